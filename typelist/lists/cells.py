"""What a list is made of: cons cells that end in `empty_list`."""

from __future__ import annotations

from typing import Literal

from ..core.builtins import intrinsics, primitives
from ..core.declare.parameters import Function, TypeList
from ..core.declare.statements import Data, Specialization, Template
from ..core.declare.where import Where
from ..core.terms import CELL, ITEMS, empty_list
from ..functions import _, apply
from ..integers import inc
from ..logic import _shown, case_, default_, fail, false_, if_, match_, one_of, true_
from ..variables import F, Head, L, Remainder, T, Tail, Ts

# Writing a list


class type_list(Data[Head, Remainder], _head=CELL):
    """The cons cell: an item, and the rest of the list. With anything else there, it is improper.

    >>> to_python(type_list[1, type_list[2]])
    [1, 2]
    """


class list_of(Template[*Ts], _kernel=primitives.list_of, _pattern=ITEMS):
    """The list of the arguments as they are, for lists of lists. `list_of[A, *Ts]` is also a pattern.

    >>> to_python(list_of[1, list_of[2, 3]])
    [1, [2, 3]]
    """


class type_list_n(Template[*Ts], _pattern=ITEMS):
    """The list of the arguments, with nested lists flattened.

    >>> to_python(type_list_n[1, empty_list, type_list_n[2, 3]])
    [1, 2, 3]
    """

    type: normalize[list_of[*Ts]]


# Taking it apart


class head(Template[TypeList[L]]):
    """The first item. An error on the empty list.

    >>> to_python(head[type_list_n[1, 2, 3]])
    1
    """

    type: _needs_an_item[L]


class _head_of_cell(Specialization[head[type_list[Head, _]]]):
    type: Head


class tail(Template[TypeList[L]]):
    """All but the first item. An error on the empty list.

    >>> to_python(tail[type_list_n[1, 2, 3]])
    [2, 3]
    """

    type: _needs_an_item[L]


class _tail_of_cell(Specialization[tail[type_list[_, Tail]]]):
    type: Tail


class _needs_an_item(Template[L]):
    type: fail[Literal["expected a list with at least one item, got "], L]


class length(Template[TypeList[L]], Where[Tail], _intrinsic=intrinsics.length):
    """The number of items at the top level.

    >>> to_python(length[list_of[1, list_of[2, 3]]])
    2
    """

    type: match_[L, case_[type_list[_, Tail], inc[length[Tail]]], default_[Literal[0]]]


class unpack(Template[TypeList[L], Function[F]], Where[*Ts]):
    """Calls F with the items as its arguments.

    >>> evaluate(unpack[type_list_n[str, int], dict[_1, _2]])
    dict[str, int]
    """

    type: match_[L, case_[list_of[*Ts], apply[F, *Ts]]]


# Nested and improper lists


class is_type_list(Template[T]):
    """Whether T is the empty list or a cons cell, proper or not.

    >>> to_python(pair[is_type_list[empty_list], is_type_list[int]])
    (True, False)
    """

    type: match_[T, case_[one_of[empty_list, type_list[_, _]], true_], default_[false_]]


class is_organized(Template[L], Where[Head, Tail], memoised=False):
    """Whether L is a proper list with no list among its items.

    >>> to_python(pair[is_organized[type_list_n[1, 2]], is_organized[type_list[1, 2]]])
    (True, False)
    """

    type: match_[
        L,
        case_[empty_list, true_],
        case_[type_list[Head, Tail], if_[is_type_list[Head], false_, is_organized[Tail]]],
        default_[false_],
    ]


class organize(Template[L]):
    """The items at any depth, as one proper list. It does not look inside pairs.

    >>> to_python(organize[type_list[type_list[1, 2], type_list[3, 4]]])
    [1, 2, 3, 4]
    """

    type: if_[is_type_list[L], normalize[L], fail[Literal["expected a list, got "], _shown[L]]]


class normalize(Template[T], _intrinsic=intrinsics.normalize):
    """As `organize`, but what is not a list becomes a list of one item.

    >>> to_python(normalize[1])
    [1]
    """

    type: _normalize_onto[T, empty_list]


class _normalize_onto(Template[T, L], Where[Head, Tail], memoised=False):
    type: match_[
        T,
        case_[empty_list, L],
        case_[type_list[Head, Tail], _normalize_onto[Head, _normalize_onto[Tail, L]]],
        default_[type_list[T, L]],
    ]
