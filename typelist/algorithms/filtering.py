"""Filtering a list, which keeps the order of its items, and counting them."""

from __future__ import annotations

from ..core.builtins import intrinsics
from ..core.declare.parameters import Function, TypeList
from ..core.declare.statements import Template
from ..core.declare.where import Where
from ..core.terms import empty_list
from ..functions import _1, apply
from ..lists.cells import length, type_list
from ..logic import case_, default_, if_, match_, not_, same_type
from ..tuples import pair
from ..variables import C, Head, L, Others, T, Tail


class select(Template[TypeList[L], Function[C]]):
    """The items of which C holds.

    >>> to_python(select[type_list_n[1, 2, 3], greater[_, 1]])
    [2, 3]
    """

    type: _select[L, C]


class _select(Template[L, C], Where[Head, Tail, Others], memoised=False):
    type: match_[
        L,
        case_[type_list[Head, Tail], if_[apply[C, Head], type_list[Head, Others], Others]],
        default_[empty_list],
    ]
    Others: _select[Tail, C]


class erase_if(Template[TypeList[L], Function[C]]):
    """The items of which C does not hold.

    >>> to_python(erase_if[type_list_n[1, 2, 3], greater[_, 1]])
    [1]
    """

    type: select[L, not_[apply[C, _1]]]


class partition(Template[TypeList[L], Function[C]]):
    """The pair of the items of which C holds and the others, each in their order.

    >>> to_python(partition[type_list_n[1, 5, 2, 9], greater[_, 3]])
    ([5, 9], [1, 2])
    """

    type: pair[select[L, C], erase_if[L, C]]


# Counting


class count_if(Template[TypeList[L], Function[C]]):
    """The number of items of which C holds.

    >>> to_python(count_if[type_list_n[1, 5, 9], greater[_, 3]])
    2
    """

    type: length[select[L, C]]


class type_count(Template[T, TypeList[L]], _intrinsic=intrinsics.type_count):
    """How many times T is at the top level of L.

    >>> to_python(type_count[1, type_list_n[1, True, inc[0]]])
    2
    """

    type: count_if[L, same_type[_1, T]]


class count(Template[T, TypeList[L]]):
    """`type_count`, under the name that goes with `count_if`.

    >>> to_python(count[int, type_list_n[int, str, int]])
    2
    """

    type: type_count[T, L]
