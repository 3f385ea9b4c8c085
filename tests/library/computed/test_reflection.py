import enum
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Annotated, Any, Generic, Literal, LiteralString, NamedTuple, TypeVarTuple

import pytest
from typing_extensions import ReadOnly, TypedDict

from tests.library.support import A, B, message_of
from typelist import (
    arguments_as,
    has_metadata,
    is_assignable,
    limits,
    members,
    pair,
    partial,
    required,
    to_python,
)


class Box(Generic[A]): ...


class Swapped(dict[B, A], Box[list[A]], Generic[A, B]): ...


Ts = TypeVarTuple("Ts")


class Row(Generic[*Ts]): ...


class Point(NamedTuple):
    x: int
    y: str


class Open(TypedDict):
    x: int


class Closed(TypedDict, closed=True):
    x: int


class Numbers(TypedDict, extra_items=ReadOnly[float]):
    x: int


@pytest.mark.parametrize(
    ("of", "base", "expected"),
    [
        (list[int], Iterable, [int]),
        (list, Sequence, [Any]),
        (str, Iterable[Any], [str]),
        (Literal["a"], Iterable, [str]),
        (tuple[int, str], Iterable, [int | str]),
        (tuple[int, ...], Sequence, [int]),
        (Point, tuple, [int, str]),
        (Open, Mapping, [str, object]),
        (Swapped[int, str], Mapping, [str, int]),
        (Swapped[int, str], Box, [list[int]]),
        (Annotated[Box[int], "note"], Box, [int]),
        (bool, int, []),
    ],
    ids=str,
)
def test_arguments_as(of, base, expected):
    assert to_python(arguments_as[of, base]) == expected


@pytest.mark.parametrize(
    ("source", "target", "verdict"),
    [
        (Closed, Open, True),
        (Open, Closed, False),
        (Closed, Numbers, True),
        (Open, Numbers, False),
        (Closed, Mapping[str, int], True),
        (Open, Mapping[str, int], False),
        (Open, dict[str, int], False),
        (required[partial[Open]], Open, True),
        (Open, partial[Open], False),
        (Literal["a"], LiteralString, True),
        (str, LiteralString, False),
        (Row[bool, str], Row[int, str], False),
        (Row[bool, str], Row[Any, str], True),
        (tuple[*tuple[int, ...], bool], tuple[int, *tuple[int, ...]], True),
        (tuple[*tuple[str, ...], int], tuple[object, *tuple[int, ...]], False),
        (tuple[int], Hashable, True),
        (list[int], Hashable, False),
        (tuple[int, *tuple[int, ...]], tuple[int, object], False),
    ],
    ids=str,
)
def test_is_assignable_where_mypy_is_no_guide(source, target, verdict):
    assert to_python(is_assignable[source, target]) is verdict


def test_members():
    colour = enum.Enum("Colour", {"RED": 1, "GREEN": 2, "SCARLET": 1})
    assert to_python(members[colour]) == [("RED", colour.RED), ("GREEN", colour.GREEN)]


def test_has_metadata():
    verdicts = [
        to_python(has_metadata[of, Box]) for of in (Annotated[int, 1, Box], list[Annotated[int, Box]], Box)
    ]
    assert verdicts == [True, False, False]


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        (arguments_as[int, Iterable], "arguments_as: int is not derived from Iterable"),
        (arguments_as[list[int], Iterable[int]], "arguments_as: expected a class, bare or"),
        (members[int], "members: expected an Enum, got int"),
        (is_assignable[pair[int, int], int], "is_assignable: expected one of Python's own types"),
    ],
)
def test_misuse(expression, message):
    assert message_of(expression).startswith(message)


def test_records_that_all_hold_each_other_are_compared_once_each(module):
    def family(prefix):
        body = "".join(f"    key{number}: 'list[{prefix}{number}]'\n" for number in range(8))
        return "".join(f"class {prefix}{number}(TypedDict):\n{body}" for number in range(8))

    program = module(family("One") + family("Other"))
    with limits(steps=2000):
        assert to_python(is_assignable[program.One0, program.Other0])
