"""Joining, cutting and indexing lists.

Most helpers here have one shape: a body for the empty list, and a specialization for a cons cell.
"""

from typing import Literal

from .cells import head, is_type_list, length, tail, type_list
from .core import intrinsics
from .core.notation import Specialization, Template
from .core.parameters import Integer, TypeList
from .core.terms import empty_list
from .integers import dec, less, less_equal
from .logic import and_, fail, if_
from .pairs import first, pair, second
from .variables import L1, L2, Head, Index, L, N, T, Tail

# Joining


class merge(Template[L1, L2]):
    """The items of L1, then those of L2. What is not a list acts as one item.

    >>> to_python(merge[type_list_n[1, 2], 3])
    [1, 2, 3]
    """

    type: "_concatenate[_as_list[L1], _as_list[L2]]"


class _as_list(Template[T], memoised=False):
    type: if_[is_type_list[T], T, type_list[T]]


class _concatenate(Template[TypeList[L1], TypeList[L2]], memoised=False):
    type: L2


class _concatenate_cell(Specialization[_concatenate[type_list[Head, Tail], L2]]):
    type: type_list[Head, _concatenate[Tail, L2]]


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


# Indexing. An index that is negative or past the end is an error.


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
