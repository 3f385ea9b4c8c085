"""Local names, patterns as parameters, and fields by name."""

import pickle
import sys
from typing import Literal, TypeVarTuple

import pytest

from tests.library.support import A, B, L, N, assert_gives, error_of, message_of
from typelist import (
    Accessor,
    Data,
    Specialization,
    Template,
    TemplateError,
    TypeVar,
    Where,
    _,
    _1,
    apply,
    dec,
    divides,
    evaluate,
    head,
    if_,
    inc,
    is_valid,
    lambda_,
    list_of,
    pair,
    plus,
    stats,
    transform,
    type_list,
    with_field,
)

pytestmark = pytest.mark.usefixtures("each_tier")

Half, Point, ToLeft = TypeVar("Half"), TypeVar("Point"), TypeVar("ToLeft")
Ts = TypeVarTuple("Ts")


class point(Data[ToLeft, B]):
    class to_left(Accessor[Point]): ...

    class b(Accessor[Point]): ...


class adder(Template[N], Where[A]):
    type: lambda_[plus[_1, A]]
    A: inc[N]


class counted(Template[N], memoised=False):
    """N, after N steps."""

    type: if_[N, inc["counted[dec[N]]"], 0]


def steps_of(expression):
    before = stats().instantiations
    evaluate(expression)
    return stats().instantiations - before


def test_a_local_is_evaluated_only_if_it_is_needed():
    class share(Template[N], Where[A], memoised=False):
        type: if_[N, A, 0]
        A: divides[12, N]

    assert_gives(transform[[4, 0, 3, 0], share], [3, 0, 4, 0])


def test_a_local_is_evaluated_once():
    class two_to_the(Template[N], Where[Half], memoised=False):
        type: if_[N, plus[Half, Half], 1]
        Half: "two_to_the[dec[N]]"

    assert_gives(two_to_the[200], 2**200)


def test_a_local_is_evaluated_once_across_branches_that_may_not_run():
    class doubled(Template[N, B], Where[Half], memoised=False):
        type: if_[N, plus[if_[B, Half, 1], if_[N, Half, 0]], 1]
        Half: "doubled[dec[N], B]"

    assert_gives(pair[doubled[100, True], doubled[100, False]], (2**100, 101))


def test_a_local_is_evaluated_once_inside_another_that_may_be_known():
    class doubled(Template[N, B], Where[A, Half], memoised=False):
        type: if_[N, plus[plus[if_[B, inc[A], 0], A], Half], 1]
        A: inc[Half]
        Half: "doubled[dec[N], B]"

    assert_gives(doubled[100, False], 2**101 - 1)


def test_a_function_evaluates_a_local_only_if_it_needs_it_and_only_once():
    class shares(Template[N, L], Where[A, B]):
        type: transform[L, if_[_1, A, 0]]
        A: divides[counted[1000], B]
        B: N

    assert_gives(transform[[[], [0], [0, 0], [0, 0, 0]], shares[0, _1]], [[], [0], [0, 0], [0, 0, 0]])
    assert 1000 < steps_of(shares[2, [1] * 50]) < 1500
    assert_gives(shares[2, [1, 0]], [500, 0])


def test_is_valid_tries_a_local():
    class first_or_zero(Template[L], Where[A]):
        type: if_[is_valid[A], A, 0]
        A: head[L]

    assert_gives(transform[[[], [5], 7, [6]], first_or_zero], [0, 5, 0, 6])


def test_a_function_with_a_local_can_be_returned_and_pickled():
    function = evaluate(adder[2])
    assert pickle.loads(pickle.dumps(function)) is function
    assert repr(function) == "lambda_[plus[_1, inc[Literal[2]]]]"
    assert_gives(apply[function, 1], 4)


def test_a_specialization_has_locals_and_may_loop_through_one():
    class total(Template[L, N], memoised=False):
        type: N

    class total_of_cell(Specialization[total[type_list[A, B], N]], Where[Half]):
        type: Half
        Half: total[B, plus[N, A]]

    assert_gives(total[list(range(5000)), 0], 12_497_500)


def test_variables_of_the_enclosing_function_can_be_locals():
    Square = TypeVar("Square")

    class twice(Template[N], Where[Square]):
        type: plus[Square, Square]
        Square: inc[N]

    assert_gives(twice[1], 4)


@pytest.mark.skipif(sys.version_info < (3, 12), reason="needs the syntax of 3.12")
def test_type_parameters_can_be_locals():
    names = {"Template": Template, "Where": Where, "plus": plus, "inc": inc}
    exec("class twice[N, More](Template, Where[More]):\n type: plus[More, More]\n More: inc[N]", names)
    assert_gives(names["twice"][1], 4)


def test_mistakes_with_locals():
    class missing(Template[N], Where[A]):
        type: A

    assert "the local A has no value; add the line `A: ...`" in message_of(missing[1])

    with pytest.raises(TemplateError, match="N is both a parameter and a local"):

        class both(Template[N], Where[N]):
            type: N
            N: int

    class circular(Template[N], Where[A, B]):
        type: A
        A: inc[B]
        B: inc[A]

    assert message_of(circular[1]) == "circular: the local A is defined in terms of itself"
    with pytest.raises(TemplateError, match="expected a TypeVar as a local name"):
        Where[int]


def test_a_parameter_may_be_a_pattern():
    class shifted(Template[N, point[A, _]]):
        type: plus[A, N]

    class unshifted(Specialization[shifted[0, _]]):
        type: Literal["same"]

    assert_gives(transform[[1, 2, 0, 3], shifted[_1, point[5, int]]], [6, 7, "same", 8])
    for offset in (0, 1):
        assert message_of(shifted[offset, pair[1, 2]]) == "shifted: expected point[A, _], got pair[1, 2]"


def test_list_of_with_a_pack_is_a_pattern():
    class ends(Template[L]):
        type: Literal["short"]

    class of_one_or_more(Specialization[ends[list_of[A, *Ts]]]):
        type: list_of[*Ts, A]

    class of_two_or_more(Specialization[ends[list_of[A, *Ts, B]]]):
        type: pair[B, list_of[*Ts]]

    lists = [[], [1], [1, 2], [1, 2, 3, 4], type_list[1, 2], int]
    assert_gives(transform[lists, ends], ["short", [1], (2, []), (4, [2, 3]), "short", "short"])


def test_a_field_is_read_and_changed_by_name():
    points = [point[index, str] for index in range(4)]
    assert_gives(transform[points, point.to_left], [0, 1, 2, 3])
    assert_gives(transform[points, with_field[_1, point.b, 9]], [(index, 9) for index in range(4)])
    assert message_of(point.b[pair[1, 2]]) == "point.b: expected point[ToLeft, B], got pair[1, 2]"
    assert "expected point[ToLeft, B]" in error_of(with_field[1, point.b, 2]).message
    assert "expected an Accessor" in error_of(with_field[point[1, 2], inc, 2]).message
    assert pickle.loads(pickle.dumps(point.b[1])) is point.b[1]


def test_an_accessor_needs_the_name_of_a_field():
    with pytest.raises(TemplateError, match="box.width: expected the name of one of the fields A, B"):

        class box(Data[A, B]):
            class width(Accessor[Point]): ...
