from typing import Literal

import pytest
from hypothesis import given

from tests.library.support import A, F, N, assert_gives, lists, message_of, numbers, quick
from typelist import (
    Function,
    LimitError,
    Specialization,
    Template,
    TemplateError,
    _,
    _1,
    _2,
    _5,
    accumulate,
    apply,
    bind1st,
    bind2nd,
    compose,
    dec,
    divides,
    empty_list,
    evaluate,
    fail,
    first,
    for_,
    from_python,
    head,
    if_,
    in_unit,
    inc,
    iota,
    is_valid,
    lambda_,
    length,
    limits,
    list_of,
    minus,
    negate,
    outer,
    pair,
    plus,
    stats,
    times,
    transform,
    transform2,
    true_,
    tuple_,
    unpack,
)

pytestmark = pytest.mark.usefixtures("each_tier")


class twice(Template[Function[F], A]):
    type: apply[F, apply[F, A]]


class adder(Template[A]):
    type: lambda_[plus[A, _1]]


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        (apply[inc, 1], 2),
        (apply[inc, 1, str], 2),
        (apply[_2, 1, 2, 3], 2),
        (apply[tuple_[_, inc[_], _], 1, 2, 3], (1, 3, 3)),
        (apply[tuple_[first[_1], str], pair[1, 2]], (1, str)),
        (apply[inc[1], 9], 2),
        (apply[str, 9], str),
        (apply[if_[True, inc, dec], 9], 10),
        (apply[adder[2], 3], 5),
        (apply[bind1st[minus, 5], 1], 4),
        (apply[bind2nd[minus[_, _], 5], 1], -4),
        (apply[compose[times[_, 2], adder[3]], 1], 8),
        (transform[[0, 2], twice[inc[_1], _1]], [2, 4]),
        (transform[[[1, 2], [3]], transform[_1, inc[_1]]], [[2, 3], [4]]),
        (transform[[[1, 2], [3]], accumulate[_, 0, plus[_, _]]], [3, 3]),
        (transform[[1, 2], transform[[10, 20], minus[_1, outer[_1]]]], [[9, 19], [8, 18]]),
        (transform[[1, 2], transform[[0], outer[_1]]], [[1], [2]]),
        (apply[apply[apply[tuple_[_1, outer[_1], outer[outer[_1]]], inc[_1]], inc[_1]], 1], (3, 2, 1)),
        (transform[[inc, lambda_[times[_, 2]], adder[7]], apply[outer[_1], 5]], [6, 10, 12]),
    ],
)
def test_calling(expression, expected):
    assert_gives(expression, expected)


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        (apply[_5, 1], "lambda_[_5] has a placeholder for argument 5, but was given 1"),
        (apply[plus, 1], "plus: expected 2 arguments [A, B], got 1"),
        (inc[_1], "the placeholder _1 is outside any function"),
        (apply[outer[_1], 1], "outer: there is no enclosing function here"),
    ],
)
def test_misuse(expression, message):
    assert message in message_of(expression)


def test_equal_functions_are_one_type():
    assert evaluate(adder[inc[1]]) is evaluate(adder[2])
    assert evaluate(adder[2]) is not evaluate(adder[3])
    assert evaluate(lambda_[minus[_, _]]) is evaluate(lambda_[minus[_1, _2]])


def test_a_function_passed_as_data_is_not_filled_in_again():
    function = lambda_[inc[_1]]
    assert evaluate(apply[pair[_1, _2], function, 5]) is evaluate(pair[function, 5])
    assert evaluate(apply[bind1st[pair, function], 5]) is evaluate(pair[function, 5])


def test_compose_gives_all_the_arguments_to_its_inner_function():
    assert_gives(transform2[[1, 2, 3], [10, 20, 30], compose[negate, plus]], [-11, -22, -33])
    assert_gives(transform[[0, 1, 7], unpack[iota[inc[_1]], compose[length, list_of]]], [1, 2, 8])
    assert_gives(apply[compose[inc, compose[negate, _2]], 1, 5, 9], -4)


# `is_valid` and `in_unit`


@quick
@given(lists)
def test_is_valid_tells_whether_there_is_a_result(values):
    expected = [isinstance(value, list) and bool(value) for value in values]
    assert_gives(transform[from_python(values), is_valid[head[_1]]], expected)


@quick
@given(numbers)
def test_is_valid_guards_a_branch(values):
    class inverse(Template[N], memoised=False):
        type: if_[is_valid[divides[6, N]], divides[6, N], None]

    assert_gives(transform[values, inverse], [int(6 / n) if n else None for n in values])


def test_is_valid_nests_and_sees_enclosing_functions():
    assert_gives(is_valid[is_valid[head[[]]]], True)
    assert_gives(transform[[0, 1], transform[[1], is_valid[divides[_1, outer[_1]]]]], [[False], [True]])


def test_a_value_is_valid():
    assert_gives(is_valid[int], True)
    assert_gives(apply[is_valid, lambda_[head[_1]]], True)


def test_a_runaway_is_not_swallowed():
    with limits(steps=1000), pytest.raises(LimitError):
        evaluate(is_valid[is_valid[for_[0, true_, inc]]])


def test_a_misspelled_name_is_not_swallowed():
    class misspelled(Template[N]):
        type: "icn[N]"  # noqa: F821

    assert "name 'icn' is not defined" in message_of(is_valid[misspelled[1]])


@pytest.mark.parametrize("memoised", [True, False])
def test_a_specialization_that_would_change_the_answer_is_refused(memoised):
    class size(Template[A], memoised=memoised): ...

    class size_of_int(Specialization[size[int]]):
        type: Literal[4]

    class twice(Template[A]):
        type: pair[size[A], size[A]]

    assert_gives(transform[[int, int, int, str], is_valid[twice[_1]]], [True, True, True, False])
    with pytest.raises(TemplateError, match=r"too late: it would change is_valid\[twice\[str\]\], which was"):

        class size_of_str(Specialization[size[str]]):
            type: Literal[8]

    assert "no specialization matches" in message_of(twice[str])

    class size_of_bytes(Specialization[size[bytes]]):
        type: Literal[1]

    assert_gives(twice[bytes], (1, 1))


def test_a_specialization_that_leaves_it_invalid_is_accepted():
    class size(Template[A]): ...

    assert_gives(is_valid[size[str]], False)

    class size_of_str(Specialization[size[str]]):
        type: fail[Literal["it varies"]]

    assert message_of(size[str]) == "size: it varies"


def test_in_unit_keeps_the_result_and_frees_the_steps():
    class spelled_out(Template[N]):
        type: iota[N]

    class counted(Template[N]):
        type: in_unit[pair[N, length[spelled_out[N]]]]

    sizes = list(range(200))  # enough for the compiler
    result = evaluate(transform[from_python(sizes), counted])
    assert result is evaluate(transform[from_python(sizes), pair[_1, _1]])
    before = stats().instantiations
    evaluate(spelled_out[150])
    assert stats().instantiations - before > 150


def test_an_error_comes_through_in_unit():
    assert message_of(in_unit[head[empty_list]]).startswith("head: expected a list with at least one item")
