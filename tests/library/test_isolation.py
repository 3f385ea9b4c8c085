from typing import Literal

import pytest
from hypothesis import given

from tests.library.support import A, N, assert_gives, lists, message_of, numbers, quick
from typelist import (
    LimitError,
    Specialization,
    Template,
    TemplateError,
    _1,
    apply,
    divides,
    empty_list,
    evaluate,
    fail,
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
    outer,
    pair,
    stats,
    transform,
    true_,
)

pytestmark = pytest.mark.usefixtures("each_tier")


@quick
@given(lists)
def test_it_tells_whether_there_is_a_result(values):
    expected = [isinstance(value, list) and bool(value) for value in values]
    assert_gives(transform[from_python(values), is_valid[head[_1]]], expected)


@quick
@given(numbers)
def test_it_guards_a_branch(values):
    class inverse(Template[N], memoised=False):
        type: if_[is_valid[divides[6, N]], divides[6, N], None]

    assert_gives(transform[values, inverse], [int(6 / n) if n else None for n in values])


def test_it_nests_and_sees_enclosing_functions():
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
