"""Making a list from a list, item by item."""

from typing import Literal

from .cells import length, type_list
from .core.notation import Specialization, Template
from .core.parameters import Function, TypeList
from .core.terms import empty_list
from .functions import _1, apply
from .integers import equal_to
from .logic import fail, if_
from .variables import L1, L2, C, F, Head, L, Tail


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
