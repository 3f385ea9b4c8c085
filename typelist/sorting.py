"""Putting a list in order, and out of it."""

from typing import Literal

from .cells import head, length, type_list
from .core import intrinsics
from .core.notation import Specialization, Template
from .core.parameters import Function, Integer, TypeList, TypeVar, Unbound
from .core.terms import empty_list
from .functions import _1, _2, apply
from .integers import equal_to, less, minus, rand, shift_right
from .lists import _drop
from .logic import and_, false_, if_, not_, true_
from .loops import generate, generator
from .pairs import first, pair, second
from .transforming import _as_long_as, transform, transform2
from .variables import L1, L2, A, B, C, L, N, Tail

Order = TypeVar("Order", default=less)
Keys = TypeVar("Keys", default=Unbound)
Seed = TypeVar("Seed", default=Unbound)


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


class shuffle(Template[TypeList[L], TypeList[Keys]], _intrinsic=intrinsics.shuffle):
    """The items by ascending key. Ties keep their order, and unequal lengths are an error.

    >>> to_python(shuffle[type_list_n[1, 2, 3, 4], type_list_n[10, 2, 44, 7]])
    [2, 4, 1, 3]
    """

    type: transform[sort[transform2[L, _as_long_as[L, Keys], pair], less[second[_1], second[_2]]], first]


class random_shuffle(Template[Integer[Seed], TypeList[L]]):
    """`shuffle` with the keys `rand[Seed]`, `rand[rand[Seed]]`, and so on.

    >>> to_python(random_shuffle[12345, type_list_n[1, 2, 3, 4]])
    [2, 3, 4, 1]
    """

    type: shuffle[L, generate[length[L], generator[rand[Seed], rand]]]
