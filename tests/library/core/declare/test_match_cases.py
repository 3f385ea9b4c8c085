"""`match_`: what its variables mean, and that it costs what a specialization does."""

from __future__ import annotations

import pickle
from typing import Literal

import pytest

from tests.library.support import assert_gives, forget_results, message_of, tier
from typelist import (
    Data,
    Function,
    Specialization,
    Template,
    Where,
    _,
    _1,
    apply,
    case_,
    dec,
    default_,
    divides,
    empty_list,
    evaluate,
    if_,
    inc,
    iota,
    is_valid,
    lambda_,
    length,
    list_of,
    match_,
    one_of,
    outer,
    pair,
    plus,
    same_type,
    split,
    stats,
    str_concat,
    times,
    to_python,
    transform,
    tuple_,
    type_list,
)
from typelist.variables import A, B, C, Head, L, N, Rest, S, Ts, X, Y


class point(Data[X, Y]): ...


class partner(Template[A, L], Where[B]):
    type: match_[L, case_[pair[A, B], B], case_[pair[B, A], B], case_[pair[_, _], None]]


class nested(Template[L], Where[A, B, C]):
    type: match_[L, case_[pair[A, B], match_[B, case_[pair[A, C], C], default_[A]]]]


class local_in_each_case(Template[L], Where[A, N]):
    type: plus[match_[L, case_[pair[A, _], N]], match_[L, case_[pair[_, A], N]]]
    N: times[A, A]


class local_with_its_own_case(Template[L, S], Where[A, N]):
    type: match_[L, case_[list_of[A], pair[A, N]]]
    N: match_[S, case_[list_of[A], A]]


class local_in_a_function(Template[L], Where[A, B, N]):
    type: transform[L, match_[_1, case_[point[A, B], transform[list_of[0, A], if_[_1, N, None]]]]]
    N: divides[B, A]


class local_as_a_pattern(Template[A, B], Where[N]):
    type: match_[B, case_[N, Literal["local"]], case_[dec[A], Literal["computed"]], default_[None]]
    N: inc[A]


class rotated(Template[L], Where[A, *Ts]):
    type: match_[L, case_[list_of[A, *Ts], list_of[*Ts, A]], default_[L]]


class after_prefix(Template[L, *Ts], Where[A]):
    type: match_[L, case_[tuple_[*Ts, A], A], default_[None]]


class after(Template[A, S], Where[Rest]):
    type: match_[S, case_[str_concat[_, A, Rest], Rest], default_[None]]


class adder(Template[N], Where[A]):
    type: lambda_[match_[_1, case_[pair[N, A], plus[N, A]], case_[pair[_, _], Literal[0]]]]


@pytest.mark.parametrize("name", ["interpreted", "compiled"])
@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        (partner[1, pair[1, 2]], 2),
        (partner[1, pair[3, 1]], 3),
        (partner[1, pair[True, 3]], None),
        (nested[pair[1, pair[1, 5]]], 5),
        (nested[pair[1, pair[2, 5]]], 1),
        (local_in_each_case[pair[2, 3]], 13),
        (local_with_its_own_case[[1], [2]], (1, 2)),
        (local_in_a_function[[point[2, 8], point[0, 8]]], [[None, 4], [None, None]]),
        (transform[[4, 2, 3], local_as_a_pattern[3, _1]], ["local", "computed", None]),
        (rotated[[1, 2, 3]], [2, 3, 1]),
        (after_prefix[tuple_[1, 2, 3], 1, 2], 3),
        (after_prefix[tuple_[1, 2, 3], 1], None),
        (after[Literal["::"], Literal["a:b::c"]], "c"),
        (after[1, Literal["1"]], None),
        (transform[[pair[1, 5], pair[2, 5]], adder[1]], [6, 0]),
        (
            transform[[1, 2], transform[[1, 2], match_[_1, case_[outer[_1], 1], case_[_, 0]]]],
            [[1, 0], [0, 1]],
        ),
        (match_[split[1, [1, 2]], case_[pair[A, B], pair[B, A]]], ([2], [1])),
        (match_[1, case_[2, divides[1, 0]], case_[1, 5], case_[divides[1, 0], 6]], 5),
        (match_[pair[1, 2], case_[pair[_, B], match_[B, case_[_, B], default_[None]]]], 2),
        (match_[1, default_[2]], 2),
        (match_[int | str | None, case_[list[A], A], case_[A | None, same_type[A, int | str]]], True),
        (is_valid[match_[1, case_[2, 0]]], False),
    ],
    ids=repr,
)
def test_it_gives(name, expression, expected):
    with tier(name):
        for _round in range(3):
            forget_results()
            assert_gives(expression, expected)


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        (
            partner[1, Literal["a"]],
            "partner: no case fits 'a'; expected pair[A, B] or pair[B, A] or pair[_, _]",
        ),
        (match_[1, case_[list_of[A, B], A]], "no case fits 1; expected list_of[A, B]"),
        (match_[1], "expected at least one case_"),
        (match_[1, default_[2], case_[1, 1]], "default_[Result] in last place, got default_[2]"),
        (match_[1, case_[inc[A], A]], "inc[A] is not a pattern"),
        (match_[1, case_[one_of[pair[A, _], 1], A]], "must bind the same variables, but only some have A"),
        (match_[1, case_[A, A], default_[A]], "the type variable A has no value"),
        (match_[1, case_[str_concat[A, 1], A]], "in a str_concat pattern, got 1"),
        (match_[inc, case_[Function[A], A]], "Function[A] declares a parameter, and is not a pattern"),
        (match_[1, case_[*Ts]], "expected case_[Pattern, Result]"),
        (apply[match_, 1], "is not a function"),
        (one_of[1, 2], "one_of: is a pattern"),
    ],
    ids=repr,
)
def test_a_mistake(expression, message):
    assert message in message_of(expression)


def test_a_function_with_a_match_keeps_its_identity_and_its_spelling():
    function = evaluate(adder[1])
    assert pickle.loads(pickle.dumps(function)) is function
    assert repr(function) == (
        "lambda_[match_[_1, case_[pair[Literal[1], A], plus[Literal[1], A]], case_[pair[_, _], Literal[0]]]]"
    )


class costly(Template[N], memoised=False):
    type: N


class many_cases(Template[N]):
    type: match_[costly[N], case_[0, 0], case_[1, 0], case_[2, 0], default_[1]]


def test_the_subject_is_evaluated_once():
    with tier("interpreted"):
        before = stats().instantiations
        assert_gives(many_cases[7], 1)
        assert stats().instantiations - before == 2


class doubled(Template[L, N], Where[Head, Rest], memoised=False):
    type: match_[
        pair[L, N],
        case_[pair[empty_list, _], empty_list],
        case_[pair[type_list[Head, Rest], _], type_list[times[Head, 2], doubled[Rest, dec[N]]]],
    ]


def test_a_recursion_in_a_case_becomes_a_loop_that_builds_no_subject():
    with tier("compiled"):
        pairs = len(pair.__definition__.terms)
        assert to_python(length[doubled[iota[5000], 0]]) == 5000
        assert len(pair.__definition__.terms) - pairs < 20
        assert "items" in doubled.__definition__.code.run.__code__.co_varnames


class front(Template[L], Where[Head]):
    type: match_[L, case_[type_list[Head, _], inc[Head]], default_[0]]


class specialized_front(Template[L]):
    type: Literal[0]


class front_of_cell(Specialization[specialized_front[type_list[Head, _]]]):
    type: inc[Head]


def test_it_is_inlined_where_a_specialization_is():
    def steps(template):
        with tier("compiled"):
            before = stats().instantiations
            evaluate(transform[iota[300], template[list_of[_1]]])
            return stats().instantiations - before

    assert steps(front) == steps(specialized_front)
