"""Forward references. In this module every annotation is one."""

from __future__ import annotations

import sys
from abc import ABC
from typing import Literal

import pytest

from tests.library.support import N, assert_gives, message_of
from typelist import Specialization, Template, TypeVar, dec, if_, inc, pair


class is_even(Template[N]):
    type: if_[N, is_odd[dec[N]], Literal[True]]


class is_odd(Template[N]):
    type: if_[N, "is_even[dec[N]]", Literal[False]]  # noqa: UP037


def test_templates_may_refer_to_each_other():
    assert_gives(is_even[1001], False)


def test_local_names_are_seen_after_their_function_has_returned():
    def make(offset):
        Local = TypeVar("Local")

        class early(Template[Local]):
            type: late[Local]

        class late(Template[Local]):
            type: pair[inc[Local], offset]

        return early

    one, other = make(10), make(20)
    assert_gives(one[1], (2, 10))
    assert_gives(other[1], (2, 20))


def test_a_name_that_is_missing_is_an_error_until_it_is_defined():
    class early(Template[N]):
        type: late[N]

    assert "name 'late' is not defined" in message_of(early[1])

    class late(Template[N]):
        type: Literal["here"]

    assert_gives(early[1], "here")


def test_a_bare_string_is_a_reference_and_the_error_says_how_to_write_a_constant():
    assert_gives(inc["inc[1]"], 3)
    assert message_of(pair["word", 1]).endswith("for a string constant, write Literal['word']")


ENDLESS = inc["ENDLESS"]


def test_a_reference_may_not_stand_for_itself():
    assert message_of(ENDLESS) == "the forward reference 'ENDLESS' refers to itself"


class Announcing(type):
    def __new__(cls, name, bases, namespace):
        return super().__new__(cls, name, bases, namespace)


class Cooperating:
    def __init_subclass__(cls):
        super().__init_subclass__()


@pytest.mark.parametrize("mixin", [ABC, Announcing("Announced", (), {}), Cooperating])
def test_a_metaclass_or_a_mixin_does_not_hide_the_class_statement(mixin):
    class early(mixin, Template[N]):
        type: late[inc[N]]

    class at_zero(mixin, Specialization[early[0]]):
        type: late[-1]

    class late(Template[N]):
        type: pair[N, N]

    assert_gives(early[1], (2, 2))
    assert_gives(early[0], (-1, -1))


def test_a_class_statement_may_stand_in_a_subclass_hook():
    class label(Template[N]): ...

    class Labelled:
        def __init_subclass__(cls, number):
            class case(Specialization[label[cls]]):
                type: inc[number]

    class Widget(Labelled, number=6): ...

    assert_gives(label[Widget], 7)


@pytest.mark.skipif(sys.version_info < (3, 12), reason="the syntax is that of Python 3.12")
def test_a_template_with_type_parameters_sees_the_names_of_its_function(module):
    source = """
        def make():
            class early[N](Template):
                type: "late[N]"
            class late[N](Template):
                type: inc[N]
            return early
    """
    assert_gives(module(source).make()[1], 2)
