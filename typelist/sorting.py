"""Putting a list in order."""

from typing import Literal

from .cells import head, length, type_list
from .core.notation import Specialization, Template
from .core.parameters import Function, TypeList, TypeVar
from .core.terms import empty_list
from .functions import apply
from .integers import equal_to, less, minus, shift_right
from .lists import _drop
from .logic import and_, false_, if_, not_, true_
from .variables import L1, L2, A, B, C, L, N, Tail

Order = TypeVar("Order", default=less)


class _precedes(Template[A, B, C], memoised=False):
    """Whether A must come before B. Asking both ways makes a strict order of `<=` and its like."""

    type: and_[apply[C, A, B], not_[apply[C, B, A]]]


class sort(Template[TypeList[L], Function[Order]]):
    """The items in Order, by a stable merge sort. The order may be strict or not.

    It must rank all the items. For classes that may be unrelated, use `bases_first`.

    >>> to_python(sort[type_list_n[3, 1, 2]])
    [1, 2, 3]
    >>> evaluate(sort[type_list_n[KeyError, Exception, LookupError], super_subclass])
    type_list_n[Exception, LookupError, KeyError]
    """

    type: if_[length[L], "_sort_first[length[L], L, Order]", empty_list]


class _sort_first(Template[N, L, C], memoised=False):
    """The first N items of L, sorted. Counting them off saves copying the halves."""

    type: if_[
        equal_to[N, Literal[1]], type_list[head[L]], "_sort_halves[shift_right[N, Literal[1]], N, L, C]"
    ]


class _sort_halves(Template[A, N, L, C], memoised=False):
    type: "_interleave[_sort_first[A, L, C], _sort_first[minus[N, A], _drop[A, L], C], C]"


class _interleave(Template[TypeList[L1], TypeList[L2], C], memoised=False):
    """Two sorted lists as one. On a tie L1 goes first, which keeps the sort stable."""

    type: if_[length[L1], L1, L2]


class _interleave_cells(Specialization[_interleave[type_list[A, L1], type_list[B, L2], C]]):
    type: if_[
        _precedes[B, A, C],
        type_list[B, _interleave[type_list[A, L1], L2, C]],
        type_list[A, _interleave[L1, type_list[B, L2], C]],
    ]


class is_sorted(Template[TypeList[L], Function[Order]]):
    """Whether no item has to come before the one ahead of it.

    >>> to_python(is_sorted[type_list_n[1, 1, 2]])
    True
    """

    type: "_is_in_order[L, Order]"


class _is_in_order(Template[L, C], memoised=False):
    type: true_


class _two_are_in_order(Specialization[_is_in_order[type_list[A, type_list[B, Tail]], C]]):
    type: if_[_precedes[B, A, C], false_, _is_in_order[type_list[B, Tail], C]]
