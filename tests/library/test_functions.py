import pytest

from tests.library.support import A, F, assert_gives, message_of
from typelist import (
    Function,
    Template,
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
    evaluate,
    first,
    if_,
    inc,
    lambda_,
    minus,
    outer,
    pair,
    plus,
    times,
    transform,
    tuple_,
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
