"""Putting a list in order, and finding its first or last item in an order."""

from typing import Literal

from ..core.builtins import indexes
from ..core.declare.parameters import Function, TypeList
from ..core.declare.statements import Specialization, Template
from ..core.pytypes.variables import TypeVar
from ..core.terms import empty_list
from ..functions import _1, _2, apply
from ..integers import equal_to, less, minus, shift_right
from ..lists.building import merge
from ..lists.cells import _needs_an_item, head, length, type_list
from ..lists.ends import reverse
from ..lists.indexing import _drop
from ..logic import and_, false_, if_, not_, super_subclass, true_
from ..tuples import pair
from ..variables import L1, L2, A, B, C, Head, L, N, T, Tail
from .filtering import partition
from .loops import accumulate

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


# The extremes. Of several, the first is taken; the empty list is an error.


class min_element(Template[TypeList[L], Function[Order]]):
    """The item that `sort` would put first.

    >>> to_python(min_element[type_list_n[3, 1, 2]])
    1
    """

    type: accumulate[L, "_first_item[L]", if_[_precedes[_2, _1, Order], _2, _1]]


class max_element(Template[TypeList[L], Function[Order]]):
    """The item that comes before no other.

    >>> to_python(max_element[list_of[iota[1], iota[3], iota[2]], less[length[_1], length[_2]]])
    [0, 1, 2]
    """

    type: accumulate[L, "_first_item[L]", if_[_precedes[_1, _2, Order], _2, _1]]


class _first_item(Template[L], memoised=False):
    type: if_[length[L], head[L], _needs_an_item[L]]


class bases_first(Template[TypeList[L]], _intrinsic=indexes.bases_first):
    """The classes in their order, except that each pulls its bases in front of itself.

    >>> evaluate(bases_first[type_list_n[KeyError, int, LookupError, str, Exception]])
    type_list_n[Exception, LookupError, KeyError, int, str]
    """

    type: empty_list


class _bases_first_of_cell(Specialization[bases_first[type_list[Head, Tail]]]):
    type: "_between[Head, partition[Tail, _precedes[_1, Head, super_subclass]]]"


class _between(Template[T, L], memoised=False):
    """T between its bases and the other classes, which come as a pair."""


class _between_two(Specialization[_between[T, pair[L1, L2]]]):
    type: merge[bases_first[L1], type_list[T, bases_first[L2]]]


class derived_first(Template[TypeList[L]]):
    """The classes in their order, except that each pushes its bases behind itself, as `except` clauses need.

    >>> evaluate(derived_first[type_list_n[Exception, int, LookupError, KeyError]])
    type_list_n[int, KeyError, LookupError, Exception]
    """

    type: reverse[bases_first[reverse[L]]]
