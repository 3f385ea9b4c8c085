"""Making a list from two lists, item by item."""

from .cells import head, tail, type_list
from .core.notation import Specialization, Template
from .core.parameters import Function, TypeList
from .core.terms import empty_list
from .functions import apply
from .transforming import _as_long_as
from .variables import L1, L2, F, Head, Tail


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
