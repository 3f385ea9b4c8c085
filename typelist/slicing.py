"""Parts of a list. As everywhere, an index that is negative or past the end is an error."""

from typing import Literal

from .cells import type_list
from .core.notation import Template
from .core.parameters import Function, Integer, TypeList, TypeVar, Unbound
from .filtering import erase_if, select
from .integers import less_equal, minus
from .lists import _concatenate, _drop, _gap_index, _take
from .logic import fail, if_
from .pairs import pair
from .variables import C, Index, L, N, T

Start = TypeVar("Start", default=Unbound)
Stop = TypeVar("Stop", default=Unbound)


class take(Template[Integer[N], TypeList[L]]):
    """The first N items.

    >>> to_python(take[2, type_list_n[1, 2, 3]])
    [1, 2]
    """

    type: _take[_gap_index[N, L], L]


class drop(Template[Integer[N], TypeList[L]]):
    """All but the first N items.

    >>> to_python(drop[2, type_list_n[1, 2, 3]])
    [3]
    """

    type: _drop[_gap_index[N, L], L]


class slice_(Template[Integer[Start], Integer[Stop], TypeList[L]]):
    """The items from Start up to, but without, Stop.

    >>> to_python(slice_[1, 3, type_list_n[10, 20, 30, 40]])
    [20, 30]
    """

    type: if_[
        less_equal[_gap_index[Start, L], _gap_index[Stop, L]],
        _take[minus[Stop, Start], _drop[Start, L]],
        fail[Literal["the start "], Start, Literal[" is past the stop "], Stop],
    ]


class insert(Template[Integer[Index], T, TypeList[L]]):
    """L with T before the item at Index, or at the end. T is one item, even if it is a list.

    >>> to_python(insert[1, 9, type_list_n[1, 2]])
    [1, 9, 2]
    """

    type: _concatenate[_take[_gap_index[Index, L], L], type_list[T, _drop[Index, L]]]


class partition(Template[TypeList[L], Function[C]]):
    """The pair of the items of which C holds and the others, each in their order.

    >>> to_python(partition[type_list_n[1, 5, 2, 9], greater[_, 3]])
    ([5, 9], [1, 2])
    """

    type: pair[select[L, C], erase_if[L, C]]
