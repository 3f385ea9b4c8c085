"""`match_` and its patterns, written with the common variables and no quotations."""

from __future__ import annotations

from typing import Literal, assert_type

from typelist import (
    Data,
    Eval,
    Integer,
    Specialization,
    Template,
    TypeList,
    Where,
    _,
    _1,
    as_tuple,
    case_,
    default_,
    empty_list,
    inc,
    length,
    list_of,
    match_,
    one_of,
    pair,
    plus,
    prepend,
    str_concat,
    transform,
    tuple_,
    type_list,
)
from typelist.variables import A, B, Head, L, N, Rest, S, Ts, X, Y


class point(Data[X, Y]): ...


class total(Template[L], Where[Head, Rest], memoised=False):
    type: match_[L, case_[empty_list, Literal[0]], case_[type_list[Head, Rest], plus[Head, total[Rest]]]]


class path(Template[S], Where[A, Rest]):
    type: match_[S, case_[str_concat[A, Literal["."], Rest], prepend[A, path[Rest]]], default_[list_of[S]]]


class partners(Template[A, L], Where[B, N]):
    type: transform[L, match_[_1, case_[one_of[point[A, B], point[B, A]], N], case_[_, None]]]
    N: inc[B]


class rotated(Template[L], Where[A, *Ts]):
    type: match_[L, case_[list_of[A, *Ts], list_of[*Ts, A]]]


class initial(Template[str_concat[A, Rest]]):
    type: A


class size(Template[A]):
    type: Literal["other"]


class size_of_number(Specialization[size[Integer[N]]]):
    type: N


class size_of_list(Specialization[size[TypeList[L]]]):
    type: length[L]


def use(
    sum_: Eval[total[list_of[Literal[1], Literal[2]]]],
    parts: Eval[as_tuple[path[Literal["a.b"]]]],
    found: Eval[as_tuple[partners[int, list_of[point[Literal[1], int], pair[int, int]]]]],
    turned: Eval[as_tuple[rotated[list_of[int, str, bytes]]]],
    letter: Eval[initial[Literal["fas"]]],
    sizes: Eval[as_tuple[transform[list_of[Literal[7], list_of[int], tuple_[()]], size]]],
) -> None:
    assert_type(sum_, Literal[3])
    assert_type(parts, tuple[Literal["a"], Literal["b"]])
    assert_type(found, tuple[Literal[2], None])
    assert_type(turned, tuple[str, bytes, int])
    assert_type(letter, Literal["f"])
    assert_type(sizes, tuple[Literal[7], Literal[1], Literal["other"]])


def misuse(sum_: Eval[total[int]]) -> None: ...  # type: ignore[template-error]
