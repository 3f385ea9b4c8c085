"""Working at the ends of a list. The front takes constant time, and the back linear time."""

from __future__ import annotations

from ..core.declare.parameters import TypeList
from ..core.declare.statements import Template
from ..core.declare.where import Where
from ..logic import case_, default_, if_, match_
from ..variables import Head, L, Remainder, T, Tail
from .building import _as_list, _concatenate
from .cells import head, is_type_list, length, tail, type_list
from .slicing import _drop, _take


class prepend(Template[T, TypeList[L]]):
    """L with T before it. T is one item, even if it is a list.

    >>> to_python(prepend[type_list_n[1, 2], type_list_n[3]])
    [[1, 2], 3]
    """

    type: type_list[T, L]


class append(Template[T, TypeList[L]]):
    """L with T after it. T is one item, even if it is a list.

    This copies L. In a loop, use `prepend`, and `reverse` once at the end.

    >>> to_python(append[type_list_n[2, 3], type_list_n[1]])
    [1, [2, 3]]
    """

    type: _concatenate[L, type_list[T]]


class push_front(Template[T, TypeList[L]], memoised=False):
    """L with T before it. A list T is spliced in, as by `merge`.

    >>> to_python(push_front[1, type_list_n[2, 3]])
    [1, 2, 3]
    """

    type: if_[is_type_list[T], _concatenate[T, L], type_list[T, L]]


class push_back(Template[T, TypeList[L]]):
    """L with T after it. A list T is spliced in, as by `merge`.

    This copies L. In a loop, use `push_front`, and `reverse` once at the end.

    >>> to_python(push_back[3, type_list_n[1, 2]])
    [1, 2, 3]
    """

    type: _concatenate[L, _as_list[T]]


class last(Template[TypeList[L]]):
    """The final item. An error on the empty list.

    >>> to_python(last[type_list_n[1, 2, 3]])
    3
    """

    type: head[_drop[length[tail[L]], L]]


class pop_back(Template[TypeList[L]]):
    """All but the final item. An error on the empty list.

    >>> to_python(pop_back[type_list_n[1, 2, 3]])
    [1, 2]
    """

    type: _take[length[tail[L]], L]


class reverse(Template[TypeList[L]]):
    """The items of the top level, last first.

    >>> to_python(reverse[type_list_n[1, 2, 3]])
    [3, 2, 1]
    """

    type: _reverse_onto[L]


class _reverse_onto(Template[L, Remainder], Where[Head, Tail], memoised=False):
    type: match_[
        L,
        case_[type_list[Head, Tail], _reverse_onto[Tail, type_list[Head, Remainder]]],
        default_[Remainder],
    ]
