import itertools
from collections import Counter
from collections.abc import Sequence, Sized
from typing import Generic

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library.support import A, assert_gives, message_of, quick
from typelist import bases_first, derived_first, evaluate, inherit, repeat, reverse, to_python, unit


class Both(KeyError, ValueError): ...


RELATED = [
    object,
    Exception,
    LookupError,
    KeyError,
    IndexError,
    ValueError,
    Both,
    int,
    bool,
    list,
    Sequence,
    Sized,
]


classes = st.lists(st.sampled_from(RELATED), max_size=10)


@quick
@given(classes)
def test_no_class_is_before_its_base(written):
    for ordered in to_python(bases_first[written]), to_python(derived_first[written])[::-1]:
        assert Counter(ordered) == Counter(written)
        assert not [(a, b) for a, b in itertools.combinations(ordered, 2) if a is not b and issubclass(a, b)]
        assert_gives(bases_first[ordered], ordered)


def test_unrelated_classes_keep_their_order():
    assert_gives(bases_first[[str, bool, bytes, int]], [str, int, bool, bytes])
    assert_gives(derived_first[[str, int, bytes, bool]], [str, bytes, bool, int])


class Greets:
    def greeting(self):
        return "hello"


class Shouts:
    def greeting(self):
        return super().greeting().upper()


class Holder(Generic[A]): ...


def test_inherit_makes_a_real_class():
    made = evaluate(inherit[[Shouts, Greets]])
    assert made.__bases__ == (Shouts, Greets) and made().greeting() == "HELLO"
    assert evaluate(inherit[[]]).__bases__ == (object,)
    assert evaluate(inherit[[Holder[int], Greets]]).__orig_bases__ == (Holder[int], Greets)
    assert evaluate(inherit[[Greets, Sized]]).__abstractmethods__ == {"__len__"}


def test_the_same_bases_give_the_same_class_for_as_long_as_it_is_held():
    with unit():
        made = evaluate(inherit[[Greets, int]])
    assert evaluate(inherit[reverse[[int, Greets]]]) is made
    assert evaluate(inherit[[int, Greets]]) is not made


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        (inherit[repeat[1001, int]], "inherit: expected at most 1,000 classes, got 1001"),
        (inherit[[1]], "inherit: expected a class, got 1"),
        (inherit[[int, str, int]], "inherit: int is there twice; as_set[...] drops repeats"),
        (
            inherit[[LookupError, KeyError]],
            "inherit: KeyError comes after its base LookupError; derived_first[...] orders them",
        ),
        (inherit[[bool]], "inherit: Python refuses these bases: type 'bool' is not an acceptable base type"),
    ],
)
def test_misuse(expression, message):
    assert message_of(expression) == message
