"""Items by index, counted from 0. An index that is negative or past the end is an error."""

from __future__ import annotations

from typing import Literal

from ..core.declare.parameters import Integer, TypeList
from ..core.declare.statements import Template
from ..integers import inc, less, less_equal
from ..logic import and_, if_
from ..variables import Index, L, T
from .cells import head, length, type_list
from .slicing import _drop, _gap_index, _out_of_range, _take


class type_at(Template[Integer[Index], TypeList[L]]):
    """The item at Index, counted from 0.

    >>> to_python(type_at[1, type_list_n[10, 20, 30]])
    20
    """

    type: head[_drop[_item_index[Index, L], L]]


class _item_index(Template[Index, L]):
    """Index, if L has an item there."""

    type: if_[and_[less_equal[Literal[0], Index], less[Index, length[L]]], Index, _out_of_range[Index, L]]


class set_at(Template[Integer[Index], T, TypeList[L]]):
    """L with T in place of the item at Index. T is one item, even if it is a list.

    >>> to_python(set_at[1, 9, type_list_n[1, 2, 3]])
    [1, 9, 3]
    """

    type: _take[_item_index[Index, L], L, type_list[T, _drop[inc[Index], L]]]


class insert(Template[Integer[Index], T, TypeList[L]]):
    """L with T before the item at Index, or at the end. T is one item, even if it is a list.

    >>> to_python(insert[1, 9, type_list_n[1, 2]])
    [1, 9, 2]
    """

    type: _take[_gap_index[Index, L], L, type_list[T, _drop[Index, L]]]


class erase(Template[Integer[Index], TypeList[L]]):
    """L without the item at Index.

    >>> to_python(erase[1, type_list_n[1, 2, 3]])
    [1, 3]
    """

    type: _take[_item_index[Index, L], L, _drop[inc[Index], L]]
