"""Parts of a list. As everywhere, an index that is negative or past the end is an error."""

from typing import Literal

from ..core.declare.parameters import Integer, TypeList
from ..core.declare.statements import Template
from ..core.pytypes.variables import TypeVar, Unbound
from ..integers import less_equal, minus
from ..logic import fail, if_
from ..variables import L, N
from .indexing import _drop, _gap_index, _take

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
