"""The places where mypy could lose an `Eval` that waits for a type variable."""

import functools
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, ParamSpec, Protocol, Self, TypedDict, TypeGuard, assert_type

from typing_extensions import TypeIs

from typelist import (
    Constant,
    Eval,
    TypeVar,
    as_tuple,
    as_union,
    fields,
    from_tuple,
    head,
    last,
    list_of,
    map_at,
    partial,
    reverse,
)

K = TypeVar("K")
P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T")
anything: Any = None

Flipped = Eval[as_tuple[reverse[from_tuple[T]]]]
Row = tuple[int, str]


class Track(TypedDict):
    title: str


def logged(function: Callable[P, R]) -> Callable[P, R]:
    return function


def retried(times: int) -> Callable[[Callable[P, R]], Callable[P, R | None]]:
    return lambda function: function


@logged
def read(record: T, key: Constant[K], changes: Eval[partial[T]]) -> Eval[map_at[K, fields[T]]]:
    return anything


@retried(3)
@logged
def flip(row: T) -> Flipped[T]:
    return anything


@contextmanager
def flipping(row: T) -> Iterator[Flipped[T]]:
    yield anything


@asynccontextmanager
async def flipping_later(row: T) -> AsyncIterator[Flipped[T]]:
    yield anything


def ends(row: T) -> Eval[head[from_tuple[T]]] | Eval[last[from_tuple[T]]]:
    return anything


def paired_with(first: K) -> Callable[[T], Eval[as_tuple[list_of[K, T]]]]:
    return lambda second: (first, second)


def is_flipped(value: object, row: T) -> TypeGuard[Flipped[T]]:
    return True


def is_cell(value: object, row: T) -> TypeIs[Eval[as_union[from_tuple[T]]]]:
    return True


class Rows(Generic[T]):
    def __iter__(self) -> Iterator[Flipped[T]]:
        return iter([])

    def __enter__(self) -> Flipped[T]:
        return anything

    def __exit__(self, *details: object) -> None: ...

    def at(self, index: int) -> Flipped[T]:
        return anything

    def holds(self, value: object) -> TypeGuard[Flipped[T]]:
        return True

    @classmethod
    def flip(cls, row: K) -> Flipped[K]:
        return anything

    @functools.cached_property
    def top(self) -> Flipped[T]:
        return anything

    @contextmanager
    def locked(self) -> Iterator[Flipped[T]]:
        yield anything


class Pairs(Rows[Row]):
    def at(self, index: int) -> tuple[str, int]:
        assert_type(super().at(index), tuple[str, int])
        return "a", 1


class Indexed(Protocol[R]):  # type: ignore[misc]
    def at(self, index: int) -> R: ...


def first_in(source: Indexed[R]) -> R:
    return source.at(0)


class Stack(list[Flipped[T]]): ...


class Envelope(TypedDict, Generic[T]):
    body: Flipped[T]


class Reply(NamedTuple, Generic[T]):
    body: Flipped[T]


@dataclass
class Model:
    def changes(self) -> Eval[partial[Self]]:
        return anything

    def apply(self, changes: Eval[partial[Self]]) -> Self:
        return self


@dataclass
class Album(Model):
    year: int


async def decorated(track: Track, row: Row) -> None:
    assert_type(read(track, "title", {}), str)
    read(track, "title", {"title": 1})  # type: ignore[typeddict-item]
    assert_type(flip(row), tuple[str, int] | None)
    with flipping(row) as now:
        assert_type(now, tuple[str, int])
    async with flipping_later(row) as later:
        assert_type(later, tuple[str, int])

    @logged
    def local(row: T) -> Flipped[T]:
        return anything

    assert_type(local(row), tuple[str, int])


def nested(row: Row, envelope: Envelope[Row], reply: Reply[Row], stack: Stack[Row]) -> None:
    assert_type(ends(row), int | str)
    assert_type(paired_with(1)("a"), tuple[int, str])
    assert_type(envelope["body"], tuple[str, int])
    assert_type(reply.body, tuple[str, int])
    assert_type(reply[0], tuple[str, int])
    assert_type(stack.pop(), tuple[str, int])


def narrowed(value: object, cell: int | str | bytes, row: Row, rows: Rows[Row]) -> None:
    if is_flipped(value, row) or rows.holds(value):
        assert_type(value, tuple[str, int])
    if not is_cell(cell, row):
        assert_type(cell, bytes)


def methods(rows: Rows[Row], row: Row, album: Album) -> None:
    assert_type([each for each in rows if each], list[tuple[str, int]])
    assert_type(list(rows), list[tuple[str, int]])
    assert_type(next(map(rows.at, [0])), tuple[str, int])
    assert_type(first_in(rows), tuple[str, int])
    assert_type(Rows.flip(row), tuple[str, int])
    assert_type(rows.top, tuple[str, int])
    with rows as entered, rows.locked() as locked:
        assert_type((entered, locked), tuple[tuple[str, int], tuple[str, int]])
    wrong: Iterable[Row] = rows  # type: ignore[assignment]  # noqa: F841
    assert_type(album.changes().get("year"), int | None)
    album.apply({"year": "1971"})  # type: ignore[typeddict-item]
