"""Making a list from one or two lists, item by item."""

from __future__ import annotations

from typing import Literal

from ..core.declare.parameters import Function, Integer, TypeList
from ..core.declare.statements import Template
from ..core.declare.where import Where
from ..core.terms import empty_list
from ..functions import _1, apply
from ..integers import equal_to
from ..lists.building import _flat_map, iota
from ..lists.cells import head, length, list_of, tail, type_list
from ..logic import case_, default_, fail, if_, match_, same_type, true_
from ..tuples import pair
from ..variables import L1, L2, A, B, C, F, From, Head, L, New, Old, T, Tail, Tail1, Tail2

# One item for each item


class transform(Template[TypeList[L], Function[F]]):
    """F of each item. A result that is a list stays nested.

    >>> to_python(transform[type_list_n[1, 2], inc])
    [2, 3]
    """

    type: _map[L, F]


class _map(Template[L, F], Where[Head, Tail], memoised=False):
    type: match_[L, case_[type_list[Head, Tail], type_list[apply[F, Head], _map[Tail, F]]], default_[L]]


class transform_if(Template[TypeList[L], Function[F], Function[C]]):
    """F of each item of which C holds, and the others as they are. F is not evaluated for those.

    >>> to_python(transform_if[type_list_n[0, 2], divides[8, _], greater[_, 0]])
    [0, 4]
    """

    type: transform[L, if_[apply[C, _1], apply[F, _1], _1]]


class replace(Template[Old, New, TypeList[L]]):
    """L with New in place of each Old at the top level. New is one item, even if it is a list.

    >>> evaluate(replace[int, float, type_list_n[int, str, int]])
    type_list_n[float, str, float]
    """

    type: replace_if[New, L, same_type[_1, Old]]


class replace_if(Template[New, TypeList[L], Function[C]]):
    """L with New in place of each item of which C holds.

    >>> to_python(replace_if[0, type_list_n[1, 5, 2], greater[_, 1]])
    [1, 0, 0]
    """

    type: transform[L, if_[apply[C, _1], New, _1]]


# Two lists side by side


class transform2(Template[TypeList[L1], TypeList[L2], Function[F]]):
    """F of the items of two lists, pairwise. Unequal lengths are an error.

    >>> to_python(transform2[type_list_n[1, 2], type_list_n[10, 20], plus])
    [11, 22]
    """

    type: if_[
        equal_to[length[L1], length[L2]],
        _map2[L1, L2, F],
        fail[Literal["expected lists of equal length, got "], length[L1], Literal[" and "], length[L2]],
    ]


class _map2(Template[L1, L2, F], Where[A, B, Tail1, Tail2], memoised=False):
    type: match_[
        pair[L1, L2],
        case_[
            pair[type_list[A, Tail1], type_list[B, Tail2]], type_list[apply[F, A, B], _map2[Tail1, Tail2, F]]
        ],
        default_[empty_list],
    ]


class zip_(Template[TypeList[L1], TypeList[L2]]):
    """The pairs of the items at each index. Unequal lengths are an error.

    >>> to_python(zip_[type_list_n[1, 2], type_list_n[10, 20]])
    [(1, 10), (2, 20)]
    """

    type: transform2[L1, L2, pair]


class enumerate_(Template[TypeList[L], Integer[From]]):
    """The pair of each item's number and the item. The first number is From.

    >>> to_python(enumerate_[type_list_n[10, 20]])
    [(0, 10), (1, 20)]
    """

    type: zip_[iota[length[L], From], L]


# Several items for each item


class flat_map(Template[TypeList[L], Function[F]]):
    """The lists that F gives for the items, joined. Lists inside those stay nested.

    >>> to_python(flat_map[type_list_n[1, 2, 3], iota])
    [0, 0, 1, 0, 1, 2]
    """

    type: _flat_map[L, F]


class intersperse(Template[T, TypeList[L]]):
    """L with T between each item and the next. T is one item, even if it is a list.

    >>> to_python(intersperse[0, type_list_n[1, 2, 3]])
    [1, 0, 2, 0, 3]
    """

    type: if_[length[L], tail[flat_map[L, list_of[T, _1]]], L]


# Suffixes


class transform_tail(Template[TypeList[L], Function[F]]):
    """For each index in turn, the suffix from there becomes F of that suffix.

    >>> to_python(transform_tail[type_list_n[1, 2, 3, 4], reverse])
    [4, 1, 3, 2]
    """

    type: _map_suffixes[L, F, true_]


class transform_tail_if(Template[TypeList[L], Function[F], Function[C]]):
    """As `transform_tail`, where C holds of the item at the index. The index advances either way.

    >>> to_python(transform_tail_if[type_list_n[1, 2, 2, 3], tail, same_type[_, 2]])
    [1, 2, 3]
    """

    type: _map_suffixes[L, F, C]


class _map_suffixes(Template[L, F, C], memoised=False):
    type: if_[length[L], _past_head[if_[apply[C, head[L]], apply[F, L], L], F, C], empty_list]


class _past_head(Template[TypeList[L], F, C], memoised=False):
    """Keeps the head of a new suffix, and goes on with its tail."""

    type: if_[length[L], type_list[head[L], _map_suffixes[tail[L], F, C]], empty_list]
