"""Signatures, taken apart and rebuilt."""

from collections.abc import Callable
from typing import Any, Literal, Protocol, Unpack, assert_type

from _stock import Query, look_up
from typing_extensions import TypedDict

from typelist import (
    Constant,
    Eval,
    TypeVar,
    as_callable,
    as_tuple,
    head,
    list_of,
    map_erase,
    map_keys,
    parameters,
    return_type,
    tail,
)

F = TypeVar("F", bound=Callable[..., Any])
K = TypeVar("K")
T = TypeVar("T")
anything: Any = lambda *args, **keywords: None  # noqa: E731

Names = Eval[as_tuple[map_keys[parameters[F]]]]


class Style(TypedDict):
    bold: bool


class Formatter(Protocol):
    def __call__(self, text: "Text", *, width: int = 8) -> str: ...


class Text: ...


def without_first(function: F) -> Eval[as_callable[tail[parameters[F]], return_type[F]]]:
    return anything


def without(
    name: Constant[K],
) -> Callable[[F], Eval[as_callable[map_erase[K, parameters[F]], return_type[F]]]]:
    return lambda function: anything


def unchanged(function: T) -> Eval[head[list_of[T]]]:
    return function


@without_first
def find(database: dict[int, str], key: int, /, limit: int = 1, *more: int, exact: bool, **rest: str) -> str:
    return ""


@without("database")
async def fetch(key: int, database: dict[int, str], **style: Unpack[Style]) -> str:
    return ""


@without_first
def cached(cache: object, value: T) -> list[T]:
    return [value]


class Shelf:
    @without("database")
    def count(self, database: dict[int, str], kind: str) -> int:
        return 0


def pad(text: str, *, width: int = 8) -> bytes:
    return b""


PadParameters = Eval[parameters[pad]]
Pad = Eval[as_callable[PadParameters, int]]


def positional(query: Names[Query], function: Eval[as_tuple[map_keys[parameters[look_up]]]]) -> None:
    assert_type(query, tuple[Literal["database"], Literal["key"], Literal["limit"]])
    assert_type(function, tuple[Literal["database"], Literal["key"], Literal["limit"]])
    assert_type(without("key")(look_up)(b"", limit=2), str)


async def check(formatter: Names[Formatter], padder: Pad, result: Eval[return_type[pad]]) -> None:
    assert_type(find(1, 2, 3, exact=True, note="a"), str)
    find(1)  # type: ignore[call-arg]
    find(key=1, exact=True)  # type: ignore[call-arg, arg-type]
    find({}, 1, exact=True)  # type: ignore[arg-type]
    assert_type(await fetch(key=1, bold=True), str)
    await fetch(1, database={}, bold=True)  # type: ignore[call-arg]
    assert_type(cached(1), list[int])
    assert_type(Shelf().count(kind="books"), int)
    assert_type(unchanged(pad)(text="a", width=2), bytes)
    assert_type(formatter, tuple[Literal["text"], Literal["width"]])
    assert_type(padder("a", width=2), int)
    padder("a", 2)  # type: ignore  # the code is misc before mypy 2.2
    assert_type(result, bytes)


assert check.__annotations__["formatter"] == tuple[Literal["text"], Literal["width"]]
assert check.__annotations__["result"] is bytes
