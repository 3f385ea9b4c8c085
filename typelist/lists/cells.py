"""What a list is made of: cons cells that end in `empty_list`."""

from __future__ import annotations

from typing import Literal

from ..core.builtins import intrinsics, primitives
from ..core.declare.parameters import Function, TypeList
from ..core.declare.statements import Data, Specialization, Template
from ..core.run.definitions import CellSpelling
from ..core.terms import empty_list
from ..functions import _, apply
from ..integers import inc
from ..logic import fail, false_, if_, true_
from ..variables import Called, F, Head, L, Rest, T, Tail, Ts

# Writing a list


class type_list(Data[Head, Rest], _definition=CellSpelling):
    """The cons cell: an item, and the rest of the list. With anything else there, it is improper.

    >>> to_python(type_list[1, type_list[2]])
    [1, 2]
    """


class list_of(Template[*Ts], _kernel=primitives.list_of, _spells_list=True):
    """The list of the arguments as they are, for lists of lists. `list_of[A, *Ts]` is also a pattern.

    >>> to_python(list_of[1, list_of[2, 3]])
    [1, [2, 3]]
    """


class type_list_n(Template[*Ts], _spells_list=True):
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


class length(Template[TypeList[L]], _intrinsic=intrinsics.length):
    """The number of items at the top level.

    >>> to_python(length[list_of[1, list_of[2, 3]]])
    2
    """

    type: Literal[0]


class _length_of_cell(Specialization[length[type_list[_, Tail]]]):
    type: inc[length[Tail]]


class unpack(Template[TypeList[L], Function[F]]):
    """Calls F with the items as its arguments.

    >>> evaluate(unpack[type_list_n[str, int], dict[_1, _2]])
    dict[str, int]
    """


class _unpack_items(Specialization[unpack[list_of[*Ts], Called]]):
    type: apply[Called, *Ts]


# Nested and improper lists


class is_type_list(Template[T]):
    """Whether T is the empty list or a cons cell, proper or not.

    >>> to_python(pair[is_type_list[empty_list], is_type_list[int]])
    (True, False)
    """

    type: false_


class _empty_is_a_list(Specialization[is_type_list[empty_list]]):
    type: true_


class _cell_is_a_list(Specialization[is_type_list[type_list[_, _]]]):
    type: true_


class is_organized(Template[L], memoised=False):
    """Whether L is a proper list with no list among its items.

    >>> to_python(pair[is_organized[type_list_n[1, 2]], is_organized[type_list[1, 2]]])
    (True, False)
    """

    type: false_


class _empty_is_organized(Specialization[is_organized[empty_list]]):
    type: true_


class _cell_is_organized(Specialization[is_organized[type_list[Head, Tail]]]):
    type: if_[is_type_list[Head], false_, is_organized[Tail]]


class organize(Template[L]):
    """The items at any depth, as one proper list. It does not look inside pairs.

    >>> to_python(organize[type_list[type_list[1, 2], type_list[3, 4]]])
    [1, 2, 3, 4]
    """

    type: if_[is_type_list[L], normalize[L], fail[Literal["expected a list, got "], L]]


class normalize(Template[T], _intrinsic=intrinsics.normalize):
    """As `organize`, but what is not a list becomes a list of one item.

    >>> to_python(normalize[1])
    [1]
    """

    type: _normalize_onto[T, empty_list]


class _normalize_onto(Template[T, L], memoised=False):
    type: type_list[T, L]


class _normalize_empty(Specialization[_normalize_onto[empty_list, L]]):
    type: L


class _normalize_cell(Specialization[_normalize_onto[type_list[Head, Tail], L]]):
    type: _normalize_onto[Head, _normalize_onto[Tail, L]]
