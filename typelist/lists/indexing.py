"""Items by index, counted from 0. An index that is negative or past the end is an error."""

from typing import Literal

from ..core.builtins import intrinsics
from ..core.declare.parameters import Integer, TypeList
from ..core.declare.statements import Template
from ..core.terms import empty_list
from ..integers import dec, less, less_equal
from ..logic import and_, fail, if_
from ..tuples import first, pair, second
from ..variables import Index, L, N, T
from .building import _concatenate, merge
from .cells import head, length, tail, type_list

# Cutting


class _out_of_range(Template[Index, L]):
    type: fail[Literal["the index "], Index, Literal[" is out of range for a list of length "], length[L]]


class _item_index(Template[Index, L], memoised=False):
    """Index, if L has an item there."""

    type: if_[and_[less_equal[Literal[0], Index], less[Index, length[L]]], Index, _out_of_range[Index, L]]


class _gap_index(Template[Index, L], memoised=False):
    """Index, if L can be cut there: before an item, or after the last."""

    type: if_[
        and_[less_equal[Literal[0], Index], less_equal[Index, length[L]]], Index, _out_of_range[Index, L]
    ]


class _take(Template[N, L], memoised=False):
    type: if_[N, type_list[head[L], "_take[dec[N], tail[L]]"], empty_list]


class _drop(Template[N, L], memoised=False, _intrinsic=intrinsics.drop):
    """L without its first N items, which it must have."""

    type: if_[N, "_drop[dec[N], tail[L]]", L]


class split(Template[Integer[Index], TypeList[L]]):
    """The pair of the first Index items and the rest. Index runs from 0 to the length.

    >>> to_python(split[1, type_list_n[1, 2, 3]])
    ([1], [2, 3])
    """

    type: pair[_take[_gap_index[Index, L], L], _drop[Index, L]]


class type_at(Template[Integer[Index], TypeList[L]]):
    """The item at Index, counted from 0.

    >>> to_python(type_at[1, type_list_n[10, 20, 30]])
    20
    """

    type: head[_drop[_item_index[Index, L], L]]


class erase(Template[Integer[Index], TypeList[L]]):
    """L without the item at Index.

    >>> to_python(erase[1, type_list_n[1, 2, 3]])
    [1, 3]
    """

    type: merge[first[split[_item_index[Index, L], L]], tail[second[split[Index, L]]]]


class set_at(Template[Integer[Index], T, TypeList[L]]):
    """L with T in place of the item at Index. T is one item, even if it is a list.

    >>> to_python(set_at[1, 9, type_list_n[1, 2, 3]])
    [1, 9, 3]
    """

    type: merge[first[split[_item_index[Index, L], L]], type_list[T, tail[second[split[Index, L]]]]]


class insert(Template[Integer[Index], T, TypeList[L]]):
    """L with T before the item at Index, or at the end. T is one item, even if it is a list.

    >>> to_python(insert[1, 9, type_list_n[1, 2]])
    [1, 9, 2]
    """

    type: _concatenate[_take[_gap_index[Index, L], L], type_list[T, _drop[Index, L]]]
