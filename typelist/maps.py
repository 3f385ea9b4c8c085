"""Maps: lists of `pair[key, value]` with no key twice. They keep their order as a `dict` does.

Making or changing a map takes linear time, so build a large one with `as_map`, and not key by key. Looking up
many keys in one map takes constant time for each.
"""

from __future__ import annotations

from typing import Literal

from .algorithms.filtering import erase_if
from .algorithms.searching import all_of, contains, find_if
from .algorithms.transforming import transform
from .core.builtins import indexes
from .core.declare.parameters import Function, TypeList
from .core.declare.statements import Template
from .functions import _, _1, apply
from .lists.building import merge
from .lists.cells import is_type_list
from .lists.ends import reverse
from .logic import _shown, and_, case_, default_, fail, false_, if_, match_, same_type, true_
from .sets import as_set, is_set
from .tuples import first, pair, second
from .variables import L1, L2, Default, F, Key, L, T

# What a map is


class is_map(Template[L]):
    """Whether L is a list of pairs, with no key twice.

    >>> to_python(is_map[list_of[pair[int, 1], pair[int, 2]]])
    False
    """

    type: and_[is_type_list[L], all_of[L, _is_pair], is_set[transform[L, first]]]


class _is_pair(Template[T]):
    type: match_[T, case_[pair[_, _], true_], default_[false_]]


class _checked(Template[L]):
    """L, if it is a map."""

    type: if_[is_map[L], L, fail[Literal["expected a list of pairs with no key twice, got "], L]]


class as_map(Template[TypeList[L]]):
    """The map of a list of pairs. A key stays where it came first, and has the value that came last.

    >>> to_python(as_map[list_of[pair[1, 10], pair[2, 20], pair[1, 30]]])
    [(1, 30), (2, 20)]
    """

    type: if_[
        all_of[L, _is_pair],
        transform[as_set[transform[L, first]], _entry[_1, reverse[L]]],
        fail[Literal["expected a list of pairs, got "], L],
    ]


class _entry(Template[Key, L], _intrinsic=indexes.entry):
    """The first pair with this key, which L must have."""

    type: find_if[L, same_type[first[_1], Key]]


# Reading


class map_keys(Template[TypeList[L]]):
    """The list of the keys.

    >>> to_python(map_keys[list_of[pair[1, 10], pair[2, 20]]])
    [1, 2]
    """

    type: _keys[L]


class _keys(Template[L]):
    type: transform[_checked[L], first]


class map_values(Template[TypeList[L]]):
    """The list of the values.

    >>> to_python(map_values[list_of[pair[1, 10], pair[2, 20]]])
    [10, 20]
    """

    type: transform[_checked[L], second]


class map_contains(Template[Key, TypeList[L]]):
    """Whether the map has this key.

    >>> to_python(map_contains[int, list_of[pair[int, 4]]])
    True
    """

    type: contains[Key, _keys[L]]


class map_at(Template[Key, TypeList[L]]):
    """The value of this key. An error if the map lacks it.

    >>> to_python(map_at[int, list_of[pair[int, 4]]])
    4
    """

    type: if_[contains[Key, _keys[L]], second[_entry[Key, L]], _missing[Key, L]]


class _missing(Template[Key, L]):
    type: fail[Literal["the key "], _shown[Key], Literal[" is not among "], _keys[L]]


class map_get(Template[Key, TypeList[L], Default]):
    """The value of this key, or else the Default, which is `empty_type` if none is given.

    >>> to_python(map_get[str, list_of[pair[int, 4]], 0])
    0
    """

    type: if_[contains[Key, _keys[L]], second[_entry[Key, L]], Default]


# Changing


class map_set(Template[Key, T, TypeList[L]]):
    """The map with T as the value of this key. A new key goes last.

    >>> to_python(map_set[1, 11, list_of[pair[1, 10], pair[2, 20]]])
    [(1, 11), (2, 20)]
    """

    type: as_map[merge[_checked[L], pair[Key, T]]]


class map_update(Template[Key, TypeList[L], Function[F]]):
    """The map with F applied to the value of this key. An error if the map lacks it.

    >>> to_python(map_update[1, list_of[pair[1, 10], pair[2, 20]], inc])
    [(1, 11), (2, 20)]
    """

    type: if_[contains[Key, _keys[L]], map_set[Key, apply[F, map_at[Key, L]], L], _missing[Key, L]]


class map_erase(Template[Key, TypeList[L]]):
    """The map without this key, which it need not have.

    >>> to_python(map_erase[1, list_of[pair[1, 10], pair[2, 20]]])
    [(2, 20)]
    """

    type: erase_if[_checked[L], same_type[first[_1], Key]]


class map_merge(Template[TypeList[L1], TypeList[L2]]):
    """The keys of both. Where both have one, L2 gives its value.

    >>> to_python(map_merge[list_of[pair[1, 10]], list_of[pair[2, 20], pair[1, 11]]])
    [(1, 11), (2, 20)]
    """

    type: as_map[merge[_checked[L1], _checked[L2]]]
