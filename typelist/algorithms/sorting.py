"""Putting a list in order, and finding its first or last item in an order."""

from __future__ import annotations

from typing import Literal

from ..core.declare.parameters import Function, TypeList
from ..core.declare.statements import Template
from ..core.declare.where import Where
from ..core.hints.type_variables import TypeVar
from ..core.terms import empty_list
from ..functions import _, _1, _2, apply
from ..integers import less, minus, shift_right
from ..lists.cells import _needs_an_item, head, length, tail, type_list
from ..lists.slicing import _drop
from ..logic import and_, case_, default_, false_, if_, match_, not_, true_
from ..tuples import pair
from ..variables import L1, L2, A, B, C, Half, L, Length, N, Tail, Tail1, Tail2
from .loops import accumulate

Order = TypeVar("Order", default=less)


class sort(Template[TypeList[L], Function[Order]], Where[Length]):
    """The items in Order, by a stable merge sort. The order may be strict or not.

    It must rank all the items. For classes that may be unrelated, use `bases_first`.

    >>> to_python(sort[type_list_n[3, 1, 2]])
    [1, 2, 3]
    >>> evaluate(sort[type_list_n[KeyError, Exception, LookupError], super_subclass])
    type_list_n[Exception, LookupError, KeyError]
    """

    type: if_[Length, _sort_first[Length, L, Order], L]
    Length: length[L]


class _sort_first(Template[N, L, C], Where[L1, L2, Half], memoised=False):
    """The first N items of L, at least one, sorted. Counting them off saves copying the halves."""

    type: if_[Half, _interleave[L1, L2, C], type_list[head[L]]]
    L1: _sort_first[Half, L, C]
    L2: _sort_first[minus[N, Half], _drop[Half, L], C]
    Half: shift_right[N, Literal[1]]


class _interleave(Template[TypeList[L1], TypeList[L2], C], Where[A, B, Tail1, Tail2], memoised=False):
    """Two sorted lists as one. On a tie L1 goes first, which keeps the sort stable."""

    type: match_[
        pair[L1, L2],
        case_[
            pair[type_list[A, Tail1], type_list[B, Tail2]],
            if_[
                _precedes[B, A, C],
                type_list[B, _interleave[L1, Tail2, C]],
                type_list[A, _interleave[Tail1, L2, C]],
            ],
        ],
        case_[pair[empty_list, _], L2],
        default_[L1],
    ]


class _precedes(Template[A, B, C], memoised=False):
    """Whether A must come before B. Asking both ways makes a strict order of `<=` and its like."""

    type: and_[apply[C, A, B], not_[apply[C, B, A]]]


class is_sorted(Template[TypeList[L], Function[Order]]):
    """Whether no item has to come before the one ahead of it.

    >>> to_python(is_sorted[type_list_n[1, 1, 2]])
    True
    """

    type: _is_in_order[L, Order]


class _is_in_order(Template[L, C], Where[A, B, Tail], memoised=False):
    type: match_[
        L,
        case_[
            type_list[A, type_list[B, Tail]],
            if_[_precedes[B, A, C], false_, _is_in_order[type_list[B, Tail], C]],
        ],
        default_[true_],
    ]


# The extremes. Of several, the first is taken; the empty list is an error.


class min_element(Template[TypeList[L], Function[Order]]):
    """The item that `sort` would put first.

    >>> to_python(min_element[type_list_n[3, 1, 2]])
    1
    """

    type: if_[
        length[L], accumulate[tail[L], head[L], if_[_precedes[_2, _1, Order], _2, _1]], _needs_an_item[L]
    ]


class max_element(Template[TypeList[L], Function[Order]]):
    """The item that comes before no other.

    >>> to_python(max_element[list_of[iota[1], iota[3], iota[2]], less[length[_1], length[_2]]])
    [0, 1, 2]
    """

    type: if_[
        length[L], accumulate[tail[L], head[L], if_[_precedes[_1, _2, Order], _2, _1]], _needs_an_item[L]
    ]
