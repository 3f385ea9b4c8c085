"""Making a list from one or two lists, item by item."""

from typing import Literal

from ..core.declare.parameters import Function, Integer, TypeList
from ..core.declare.statements import Specialization, Template
from ..core.terms import empty_list
from ..functions import _1, apply
from ..integers import equal_to
from ..lists.building import Start, _concatenate, iota
from ..lists.cells import head, length, tail, type_list
from ..lists.ends import reverse
from ..logic import fail, if_, true_
from ..tuples import pair
from ..variables import L1, L2, C, F, Head, L, Tail


class transform(Template[TypeList[L], Function[F]]):
    """F of each item. A result that is a list stays nested.

    >>> to_python(transform[type_list_n[1, 2], inc])
    [2, 3]
    """

    type: "_map[L, F]"


class _map(Template[L, F], memoised=False):
    type: empty_list


class _map_cell(Specialization[_map[type_list[Head, Tail], F]]):
    type: type_list[apply[F, Head], _map[Tail, F]]


class transform_if(Template[TypeList[L], Function[F], Function[C]]):
    """F of each item of which C holds, and the others as they are. F is not evaluated for those.

    >>> to_python(transform_if[type_list_n[0, 2], divides[8, _], greater[_, 0]])
    [0, 4]
    """

    type: transform[L, if_[apply[C, _1], apply[F, _1], _1]]


class _as_long_as(Template[L1, L2], memoised=False):
    """L2, if it has the length of L1."""

    type: if_[
        equal_to[length[L1], length[L2]],
        L2,
        fail[Literal["expected lists of equal length, got "], length[L1], Literal[" and "], length[L2]],
    ]


class transform2(Template[TypeList[L1], TypeList[L2], Function[F]]):
    """F of the items of two lists, pairwise. Unequal lengths are an error.

    >>> to_python(transform2[type_list_n[1, 2], type_list_n[10, 20], plus])
    [11, 22]
    """

    type: "_map2[L1, _as_long_as[L1, L2], F]"


class _map2(Template[L1, L2, F], memoised=False):
    type: empty_list


class _map2_cell(Specialization[_map2[type_list[Head, Tail], L2, F]]):
    type: type_list[apply[F, Head, head[L2]], _map2[Tail, tail[L2], F]]


# Side by side


class zip_(Template[TypeList[L1], TypeList[L2]]):
    """The pairs of the items at each index. Unequal lengths are an error.

    >>> to_python(zip_[type_list_n[1, 2], type_list_n[10, 20]])
    [(1, 10), (2, 20)]
    """

    type: _map2[L1, _as_long_as[L1, L2], pair]


class enumerate_(Template[TypeList[L], Integer[Start]]):
    """The pair of each item's number, counted from Start, and the item.

    >>> to_python(enumerate_[type_list_n[10, 20]])
    [(0, 10), (1, 20)]
    """

    type: zip_[iota[length[L], Start], L]


# One after another


class flat_map(Template[TypeList[L], Function[F]]):
    """The lists that F gives for the items, joined. Lists inside those stay nested.

    >>> to_python(flat_map[type_list_n[1, 2, 3], iota])
    [0, 0, 1, 0, 1, 2]
    """

    type: "_join_onto[reverse[transform[L, F]], empty_list]"


class _join_onto(Template[L1, L2], memoised=False):
    """L2 behind the lists in L1, which has the last of them first."""

    type: L2


class _join_cell_onto(Specialization[_join_onto[type_list[L, L1], L2]]):
    type: _join_onto[L1, _concatenate[L, L2]]


class transform_tail(Template[TypeList[L], Function[F]]):
    """For each index in turn, the suffix from there becomes F of that suffix.

    >>> to_python(transform_tail[type_list_n[1, 2, 3, 4], reverse])
    [4, 1, 3, 2]
    """

    type: "_map_suffixes[L, F, true_]"


class transform_tail_if(Template[TypeList[L], Function[F], Function[C]]):
    """As `transform_tail`, where C holds of the item at the index. The index advances either way.

    >>> to_python(transform_tail_if[type_list_n[1, 2, 2, 3], tail, same_type[_, 2]])
    [1, 2, 3]
    """

    type: "_map_suffixes[L, F, C]"


class _map_suffixes(Template[L, F, C], memoised=False):
    type: if_[length[L], "_past_head[if_[apply[C, head[L]], apply[F, L], L], F, C]", empty_list]


class _past_head(Template[TypeList[L], F, C], memoised=False):
    type: if_[length[L], type_list[head[L], _map_suffixes[tail[L], F, C]], empty_list]
