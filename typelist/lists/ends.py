"""Working at the ends of a list."""

from ..core.declare.parameters import TypeList
from ..core.declare.statements import Specialization, Template
from ..core.terms import empty_list
from ..integers import dec
from ..logic import if_
from ..variables import L1, L2, Head, L, T, Tail
from .building import _as_list, _concatenate
from .cells import _needs_an_item, is_type_list, length, type_list
from .indexing import type_at


class push_front(Template[T, TypeList[L]], memoised=False):
    """L with T before it. A list T is spliced in, as by `merge`.

    >>> to_python(push_front[1, type_list_n[2, 3]])
    [1, 2, 3]
    """

    type: if_[is_type_list[T], _concatenate[T, L], type_list[T, L]]


class push_back(Template[T, TypeList[L]]):
    """L with T after it. A list T is spliced in, as by `merge`.

    >>> to_python(push_back[3, type_list_n[1, 2]])
    [1, 2, 3]
    """

    type: _concatenate[L, _as_list[T]]


class reverse(Template[TypeList[L]]):
    """The items of the top level, last first.

    >>> to_python(reverse[type_list_n[1, 2, 3]])
    [3, 2, 1]
    """

    type: "_reverse_onto[L, empty_list]"


class _reverse_onto(Template[L1, L2], memoised=False):
    type: L2


class _reverse_cell_onto(Specialization[_reverse_onto[type_list[Head, Tail], L2]]):
    type: _reverse_onto[Tail, type_list[Head, L2]]


class last(Template[TypeList[L]]):
    """The final item. An error on the empty list.

    >>> to_python(last[type_list_n[1, 2, 3]])
    3
    """

    type: if_[length[L], type_at[dec[length[L]], L], _needs_an_item[L]]
