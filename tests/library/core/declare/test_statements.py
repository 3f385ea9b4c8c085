"""Class statements: templates, their parameters, data, and named results."""

import re
import sys
import typing
from typing import Literal, TypeVarTuple

import pytest

from tests.library.support import A, B, F, L, N, assert_gives, message_of
from typelist import (
    Data,
    Function,
    Integer,
    Specialization,
    Template,
    TemplateError,
    TypeList,
    TypeVar,
    Unbound,
    _1,
    apply,
    dec,
    empty_list,
    evaluate,
    fail,
    head,
    if_,
    inc,
    length,
    list_of,
    make_pair,
    merge,
    minus,
    pair,
    plus,
    reverse,
    sort,
    stats,
    times,
    to_python,
    transform,
    tuple_,
    type_list,
    type_list_n,
)

Ts = TypeVarTuple("Ts")
Step = TypeVar("Step", default=Literal[1])


@pytest.mark.parametrize(
    ("operation", "arguments", "message"),
    [
        (plus, 1, "plus: expected 2 arguments [A, B], got 1"),
        (inc, (1, 2), "inc: expected 1 argument [A], got 2"),
        (pair, (1, 2, 3), "pair: expected 2 arguments [A, B], got 3"),
        (sort, (), "sort: expected 1 to 2 arguments [L, Order], got 0"),
        (apply, (), "apply: expected at least 1 argument [F, *Ts], got 0"),
    ],
)
def test_a_wrong_number_of_arguments_is_an_error_as_it_is_written(operation, arguments, message):
    with pytest.raises(TemplateError) as caught:
        operation[arguments]
    assert str(caught.value) == message


def test_subscripting_evaluates_nothing_and_each_way_of_asking_does():
    before = stats().instantiations
    expression = head[empty_list]
    assert stats().instantiations == before
    for ask in (evaluate, to_python, lambda e: e.type, lambda e: e.value):
        with pytest.raises(TemplateError, match="at least one item"):
            ask(expression)
    with pytest.raises(TemplateError, match="at least one item"):

        class derived(expression): ...


def test_each_instantiation_is_computed_once():
    class fibonacci(Template[N]):
        type: if_[N, if_[dec[N], plus["fibonacci[dec[N]]", "fibonacci[minus[N, 2]]"], 1], 0]

    before = stats().instantiations
    assert to_python(fibonacci[90]) == 2880067194370816120
    assert to_python(inc[fibonacci[89]]) == 1779979416004714190
    assert stats().instantiations - before == 91


def test_defaults_may_be_expressions_of_earlier_parameters():
    Limit = TypeVar("Limit", default=plus[N, Step])

    class advance(Template[N, Step, Limit]):
        type: tuple_[N, Step, Limit]

    assert_gives(advance[5], (5, 1, 6))
    assert_gives(advance[5, 2], (5, 2, 7))
    assert_gives(advance[5, 2, 0], (5, 2, 0))
    assert_gives(apply[advance, 5], (5, 1, 6))
    assert isinstance(Step, typing.TypeVar)


def test_a_default_may_be_a_placeholder_expression():
    Change = TypeVar("Change", default=times[_1, 2])

    class changed(Template[A, Function[Change]]):
        type: apply[Change, A]

    assert_gives(transform[[1, 2], changed[_1]], [2, 4])
    assert_gives(transform[[1, 2], changed], [2, 4])


def test_unbound_is_no_default():
    T = TypeVar("T", default=Unbound)

    class identity(Template[T]):
        type: T

    with pytest.raises(TemplateError, match="expected 1 argument"):
        identity[()]


@pytest.mark.parametrize(
    ("parameters", "problem"),
    [
        ((A, A), "the parameter A is given twice"),
        ((int,), "expected a TypeVar or a pattern as a parameter, got int"),
        ((Step, A), "the parameter A needs a default"),
        ((*Ts, *TypeVarTuple("Us")), "cannot be a second pack"),
    ],
)
def test_bad_parameters(parameters, problem):
    with pytest.raises(TemplateError, match=re.escape(problem)):

        class bad(Template[parameters]): ...


def test_a_bare_template_is_no_base():
    with pytest.raises(TemplateError, match="cannot derive from the bare inc"):

        class bad(inc): ...


def test_a_body_sees_only_its_own_parameters():
    class stray(Template[A]):
        type: inc[B]

    assert "the type variable B is not a parameter of stray" in message_of(stray[1])
    assert message_of(inc[B]) == "the type variable B has no value"


def test_a_template_needs_a_body():
    class hollow(Template[A]): ...

    assert message_of(hollow[1]) == "hollow: has neither a `type` annotation nor a specialization"


@pytest.mark.usefixtures("each_tier")
def test_packs():
    class total(Template[*Ts]):
        type: Literal[0]

    class total_of_some(Specialization[total[A, *Ts]]):
        type: plus[A, total[*Ts]]

    class rotated(Template[A, *Ts, Integer[B]]):
        type: list_of[B, *Ts, A]

    class added(Template[*Ts]):
        type: plus[*Ts]

    assert_gives(total[*range(20)], 190)
    assert_gives(rotated[1, 2], [2, 1])
    assert_gives(rotated[1, 2, 3, 4], [4, 2, 3, 1])
    assert_gives(added[1, 2], 3)
    assert message_of(rotated[1, 2, str]) == "rotated: expected an integer, got str"
    assert message_of(added[1, 2, 3]) == "plus: expected 2 arguments [A, B], got 3"
    with pytest.raises(TemplateError, match=r"write \*Ts"):
        total[Ts]


def test_a_generic_alias_is_filled_in_order_of_appearance():
    difference = minus[B, times[A, B]]
    assert_gives(difference[10, 2], -10)
    assert_gives(transform[[1, 2], difference[_1, 3]], [-2, -4])
    with pytest.raises(TemplateError, match="has 2 type variables to fill, got 1"):
        difference[1]


def test_a_generic_alias_may_have_a_pack():
    framed = tuple_[A, *Ts, A]
    assert_gives(framed[0, 1, 2], (0, 1, 2, 0))
    assert_gives(framed[0], (0, 0))
    assert_gives(plus[*Ts][1, 2], 3)
    with pytest.raises(TemplateError, match="plus: expected 2 arguments"):
        plus[*Ts][1, 2, 3]


def test_data_evaluates_its_arguments_and_can_be_taken_apart():
    class point(Data[A, Step]): ...

    class height(Template[A]): ...

    class height_of_point(Specialization[height[point[A, B]]]):
        type: B

    assert evaluate(point[inc[1]]) is point[2, 1]
    assert_gives(height[point[0, 7]], 7)
    assert "no specialization matches" in message_of(height[pair[0, 7]])


def test_data_declares_no_checks():
    with pytest.raises(TemplateError, match="only a template can declare"):

        class bad(Data[TypeList[L]]): ...


def test_a_named_list_is_that_list():
    class corners(type_list_n[0, 2]): ...

    class same_corners(corners): ...

    assert evaluate(corners) is corners.type is evaluate(same_corners) is evaluate([0, 2])
    assert corners.value == [0, 2]
    assert_gives(type_list_n[corners, reverse[corners]], [0, 2, 2, 0])


@pytest.mark.parametrize("spelling", [empty_list, list_of[()], type_list_n[()]])
def test_a_named_empty_list_is_the_empty_list(spelling):
    class nothing(spelling): ...

    assert evaluate(nothing) is empty_list
    assert_gives(length[nothing], 0)
    assert_gives(merge[nothing, 1], [1])


def test_a_value_is_never_evaluated_again():
    class trap(Template[A]):
        type: fail[Literal["evaluated"]]

    class relay(Template[Function[F], A]):
        type: make_pair[F, type_list[A]]

    text = Literal["trap[0]"]
    assert_gives(relay[trap, text], (trap, ["trap[0]"]))
    assert_gives(transform[[trap, text], _1], [trap, "trap[0]"])


@pytest.mark.skipif(sys.version_info < (3, 12), reason="the syntax is new in Python 3.12")
def test_type_parameter_syntax():
    names = {}
    exec(
        "from typelist import *\n"
        "class final[L](Template):\n"
        "    type: if_[dec[length[L]], 'final[tail[L]]', head[L]]\n"
        "class counted[*Ts](Template):\n"
        "    type: length[list_of[*Ts]]\n"
        "class swapped[T](Template): ...\n"
        "class swapped_pair[A, B](Specialization[swapped[pair[A, B]]]):\n"
        "    type: pair[B, A]\n",
        names,
    )
    assert_gives(names["final"][[1, 2, 3]], 3)
    assert_gives(names["counted"][int, str], 2)
    assert_gives(names["swapped"][pair[1, 2]], (2, 1))
