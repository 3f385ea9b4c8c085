"""Making a list: by joining, counting, repeating, or applying a function again and again."""

from __future__ import annotations

from typing import Literal

from ..core.declare.parameters import Function, Integer, TypeList
from ..core.declare.statements import Data, Specialization, Template
from ..core.declare.where import Where
from ..core.terms import empty_list
from ..functions import _, _1, apply
from ..integers import dec, inc, less
from ..logic import _shown, case_, default_, fail, if_, match_
from ..tuples import pair
from ..variables import L1, L2, F, From, G, Head, L, N, Remainder, T, Tail, Ts
from .cells import is_type_list, list_of, type_list

# Joining


class merge(Template[L1, L2, *Ts]):
    """The items of two or more lists, in one list. What is not a list acts as one item.

    >>> to_python(merge[type_list_n[1, 2], 3, type_list_n[4]])
    [1, 2, 3, 4]
    """

    type: flatten[list_of[L1, L2, *Ts]]


class _merge_two(Specialization[merge[L1, L2]]):
    """This shares the cells of L2, where `flatten` would copy them."""

    type: _concatenate[_as_list[L1], _as_list[L2]]


class _as_list(Template[T]):
    type: if_[is_type_list[T], T, type_list[T]]


class _concatenate(Template[TypeList[L1], TypeList[L2]], Where[Head, Tail], memoised=False):
    type: match_[L1, case_[type_list[Head, Tail], type_list[Head, _concatenate[Tail, L2]]], default_[L2]]


class flatten(Template[TypeList[L]]):
    """L with one level of nesting removed. An item that is not a list stays. `organize` removes every level.

    >>> to_python(flatten[list_of[list_of[1], 2, list_of[list_of[3], 4]]])
    [1, 2, [3], 4]
    """

    type: _flat_map[L, _as_list]


class _flat_map(Template[L, F, TypeList[Remainder]], Where[Head, Tail], memoised=False):
    """The items of Remainder, and then those of the list that F gives for each item of L."""

    type: match_[
        pair[Remainder, L],
        case_[pair[type_list[Head, Tail], _], type_list[Head, _flat_map[L, F, Tail]]],
        case_[pair[_, type_list[Head, Tail]], _flat_map[Tail, F, apply[F, Head]]],
        default_[empty_list],
    ]


# Sequences


class iota(Template[Integer[N], Integer[From]]):
    """N integers in a row, the first of which is From.

    >>> to_python(pair[iota[3], iota[3, 10]])
    ([0, 1, 2], [10, 11, 12])
    """

    type: _count_up[_count[N], From]


class _count_up(Template[N, T], memoised=False):
    type: if_[N, type_list[T, _count_up[dec[N], inc[T]]], empty_list]


class _count(Template[N]):
    """N, if it can be the length of a list."""

    type: if_[less[N, Literal[0]], fail[Literal["expected a count that is not negative, got "], N], N]


class generator(Data[T, Function[F]]):
    """The endless sequence T, `F[T]`, `F[F[T]]`, and so on, for `generate`.

    >>> to_python(generate[4, generator[1, times[_, 2]]])
    [1, 2, 4, 8]
    """


class generate(Template[Integer[N], G], Where[T, F]):
    """The first N items of a `generator`.

    >>> to_python(generate[3, generator[1, inc[_]]])
    [1, 2, 3]
    """

    type: match_[
        G,
        case_[generator[T, F], if_[_count[N], _iterate[dec[N], T, F], empty_list]],
        default_[fail[Literal["expected a generator[T, F], got "], _shown[G]]],
    ]


class _iterate(Template[N, T, F], memoised=False):
    """T and N more. F is not applied to the last."""

    type: type_list[T, if_[N, _iterate[dec[N], apply[F, T], F], empty_list]]


class repeat(Template[Integer[N], T]):
    """The list of N times T.

    >>> evaluate(repeat[2, int])
    type_list_n[int, int]
    """

    type: generate[N, generator[T, _1]]
