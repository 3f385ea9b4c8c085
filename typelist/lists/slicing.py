"""Parts of a list. An index that is negative or past the end is an error."""

from __future__ import annotations

from typing import Literal

from ..core.builtins import intrinsics
from ..core.declare.parameters import Integer, TypeList
from ..core.declare.statements import Template
from ..core.declare.where import Where
from ..core.terms import empty_list
from ..integers import dec, less, less_equal, min_, minus, modulus, plus
from ..logic import and_, case_, fail, if_, match_, same_type
from ..tuples import pair
from ..variables import Head, Index, L, Length, N, Parts, Prefix, Remainder, Start, Stop, T, Tail
from .building import merge
from .cells import head, length, tail, type_list

# Cutting once


class take(Template[Integer[N], TypeList[L]]):
    """The first N items.

    >>> to_python(take[2, type_list_n[1, 2, 3]])
    [1, 2]
    """

    type: _take[_gap_index[N, L], L]


class _take(Template[N, L, Remainder], memoised=False):
    """The first N items of L, which it must have, and then those of Remainder."""

    type: if_[N, type_list[head[L], _take[dec[N], tail[L], Remainder]], Remainder]


class drop(Template[Integer[N], TypeList[L]]):
    """All but the first N items.

    >>> to_python(drop[2, type_list_n[1, 2, 3]])
    [3]
    """

    type: _drop[_gap_index[N, L], L]


class _drop(Template[N, L], memoised=False, _intrinsic=intrinsics.drop):
    """L without its first N items, which it must have."""

    type: if_[N, _drop[dec[N], tail[L]], L]


class _gap_index(Template[Index, L]):
    """Index, if L can be cut there: before an item, or after the last."""

    type: if_[
        and_[less_equal[Literal[0], Index], less_equal[Index, length[L]]], Index, _out_of_range[Index, L]
    ]


class _out_of_range(Template[Index, L]):
    type: fail[Literal["the index "], Index, Literal[" is out of range for a list of length "], length[L]]


class split(Template[Integer[Index], TypeList[L]]):
    """The pair of the first Index items and the rest. Index runs from 0 to the length.

    >>> to_python(split[1, type_list_n[1, 2, 3]])
    ([1], [2, 3])
    """

    type: pair[take[Index, L], drop[Index, L]]


class split_on(Template[T, TypeList[L]], Where[Head, Tail, Parts]):
    """The list of the parts of L between the items that are T.

    >>> to_python(split_on[0, type_list_n[1, 0, 0, 2, 3]])
    [[1], [], [2, 3]]
    """

    type: match_[
        L,
        case_[empty_list, type_list[empty_list]],
        case_[type_list[T, Tail], type_list[empty_list, Parts]],
        case_[type_list[Head, Tail], type_list[type_list[Head, head[Parts]], tail[Parts]]],
    ]
    Parts: split_on[T, Tail]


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


class rotate(Template[Integer[N], TypeList[L]], Where[Index, Length]):
    """L with its first N items moved to the end. N is taken modulo the length, so it may be negative.

    >>> to_python(pair[rotate[1, type_list_n[1, 2, 3]], rotate[-1, type_list_n[1, 2, 3]]])
    ([2, 3, 1], [3, 1, 2])
    """

    type: if_[Length, merge[drop[Index, L], take[Index, L]], L]
    Index: modulus[plus[modulus[N, Length], Length], Length]  # `modulus` alone has the sign of N
    Length: length[L]


class starts_with(Template[TypeList[Prefix], TypeList[L]], Where[Length]):
    """Whether the first items of L are those of Prefix.

    >>> to_python(starts_with[type_list_n[1, 2], type_list_n[1, 2, 3]])
    True
    """

    type: and_[less_equal[Length, length[L]], same_type[take[Length, L], Prefix]]
    Length: length[Prefix]


# Cutting into pieces of N items


class windows(Template[Integer[N], TypeList[L]]):
    """Each run of N items, where N is at least 1. They overlap.

    >>> to_python(windows[2, type_list_n[1, 2, 3]])
    [[1, 2], [2, 3]]
    """

    type: _windows[_size[N], L]


class _windows(Template[N, L], memoised=False):
    type: if_[less[length[L], N], empty_list, type_list[_take[N, L], _windows[N, tail[L]]]]


class chunks(Template[Integer[N], TypeList[L]]):
    """L cut after every N items, where N is at least 1. The last chunk may be short.

    >>> to_python(chunks[2, type_list_n[1, 2, 3]])
    [[1, 2], [3]]
    """

    type: _chunks[_size[N], L]


class _chunks(Template[N, L], Where[Length], memoised=False):
    type: if_[Length, type_list[_take[Length, L], _chunks[N, _drop[Length, L]]], empty_list]
    Length: min_[N, length[L]]


class _size(Template[N]):
    """N, if it can be the length of a window or a chunk."""

    type: if_[less[N, Literal[1]], fail[Literal["expected a size of at least 1, got "], N], N]
