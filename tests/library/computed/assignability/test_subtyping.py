"""`is_assignable` at run time: it gives the specification's answer, or says what it cannot know."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import pytest

from tests.library.computed.assignability.questions import DECLARATIONS, QUESTIONS
from tests.library.support import message_of
from typelist import Eval, WithFields, arguments_as, is_assignable, partial, to_python


@pytest.fixture
def names(module):
    return vars(module(DECLARATIONS))


@pytest.mark.parametrize("header", ["", "from __future__ import annotations"])
def test_answers(module, header):
    names = vars(module(DECLARATIONS, first_line=header))
    answers = [to_python(is_assignable[eval(one, names), eval(other, names)]) for one, other, _ in QUESTIONS]
    assert [
        question for question, answer in zip(QUESTIONS, answers, strict=True) if answer != question[2]
    ] == []


def test_what_python_cannot_see_is_named(names):
    for source, target, cause in [
        ("Built", "Sizable", "the type of Built.size, which a method assigns; annotate it"),
        ("Decorated", "Closes", "the type of Decorated.close"),
        ("io.StringIO", "Closes", "the type of StringIO.close, which has no annotations at run time"),
        ("io.StringIO", "IO[str]", "the bases of StringIO"),
        ("array.array", "Sequence[int]", "the type arguments that array gives to its bases"),
        ("queue.Queue[bool]", "queue.Queue[int]", "the variance of Queue"),
        ("queue.LifoQueue[int]", "queue.Queue[str]", "the type arguments that LifoQueue gives"),
        ("type[int]", "Callable[[str], int]", "the parameters of int(...)"),
        ("type[Built]", "Wrapped", "the type of Wrapped.copy"),
        ("TypeForm[int]", "Callable[[], int]", "what TypeForm means here"),
        ("Callable[P, int]", "Callable[[], int]", "the parameters of Callable[~P, int]"),
    ]:
        message = message_of(is_assignable[eval(source, names), eval(target, names)])
        assert message.startswith("is_assignable: cannot decide whether") and f"depends on {cause}" in message


def test_an_unreadable_annotation_matters_only_if_the_answer_depends_on_it(module):
    program = module("""
        from typing import Protocol
        class Wanted(Protocol):
            tag: str
            size: int
        class Near:
            tag: "Missing"
            size: int
        class Far:
            tag: "Missing"
            size: str
    """)
    assert to_python(is_assignable[program.Far, program.Wanted]) is False
    assert "name 'Missing' is not defined" in message_of(is_assignable[program.Near, program.Wanted])


def test_a_comparison_without_end_is_undecided(module):
    program = module("""
        from typing import Generic, Protocol, TypeVar
        T = TypeVar("T")
        class Endless(Protocol):
            def deeper(self) -> "Endless": ...
        class Nest(Generic[T]):
            def deeper(self) -> "Nest[list[T]]": ...
    """)
    assert "without end" in message_of(is_assignable[program.Nest[int], program.Endless])


def test_a_protocol_fixes_the_order_of_its_arguments(names):
    entry = names["Entry"][str, int]
    assert to_python(arguments_as[entry, names["Keyed"]]) == [int]
    assert Eval[partial[entry]].__annotations__["key"].__args__ == (str,)


def test_the_items_of_a_named_tuple(names):
    assert to_python(arguments_as[names["Place"], tuple[Any, ...]]) == [int, bool]


def test_arguments_that_only_a_stub_has_are_not_guessed():
    assert "only a stub has the arguments" in message_of(arguments_as[type(os.environ), Mapping])


def test_a_key_that_may_be_left_out_is_an_attribute_that_may_be_none(names):
    @dataclass
    class Patch(WithFields[partial[names["Plain"]]]): ...

    assert to_python(is_assignable[Patch, names["ShowsSize"]]) is False
