"""Computed parameters, `Constant` and `Keywords`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic, Literal, TypedDict, TypeVarTuple, Unpack, assert_type, overload

from typelist import (
    Constant,
    Eval,
    Keywords,
    TypeVar,
    as_literal,
    as_tuple,
    field_type,
    fields,
    from_tuple,
    head,
    list_of,
    map_at,
    map_keys,
    pair,
    partial,
    pick,
    reverse,
)

K = TypeVar("K")
R = TypeVar("R")
T = TypeVar("T")
Ts = TypeVarTuple("Ts")
anything: Any = None


class Track(TypedDict):
    title: str
    seconds: int


class Side(Enum):
    A = 1
    B = 2


class Paging(TypedDict, total=False):
    limit: int


Page = TypeVar("Page", bound=Paging)
Word = TypeVar("Word", bound=str)


def edit(record: T, changes: Eval[partial[T]]) -> T:
    return record


def edit_many(
    record: type[T], *changes: Eval[partial[T]], last: list[Eval[partial[T]]] | None = None
) -> None: ...


def replaced(record: T, /, **changes: Unpack[Eval[partial[T]]]) -> T:
    return record


def on_change(record: T, listener: Callable[[Eval[partial[T]]], R]) -> list[R]:
    return []


def mirror(row: tuple[*Ts], backwards: Eval[as_tuple[reverse[list_of[*Ts]]]]) -> None: ...


def read(record: T, key: Constant[K]) -> Eval[field_type[pair[K, map_at[K, fields[T]]]]]:
    return anything


def only(record: T, *keys: Constant[K]) -> Eval[pick[T, K]]:
    return anything


def listed(record: T, keys: Sequence[Constant[K]] | None) -> Eval[pick[T, K]]:
    return anything


def exactly(value: Constant[K]) -> list[K]:
    return [value]


def word(value: Constant[Word]) -> list[Word]:
    return [value]


def gather(first: int = 0, **rest: Keywords[K]) -> K:
    raise NotImplementedError


def names(**rest: Keywords[K]) -> Eval[as_literal[map_keys[fields[K]]]]:
    return anything


def paged(**rest: Keywords[Page]) -> Page:
    raise NotImplementedError


@overload
def either(record: int, changes: str) -> int: ...
@overload
def either(record: tuple[*Ts], changes: Eval[head[list_of[*Ts]]]) -> str: ...
@overload
def either(record: T, changes: Eval[partial[T]]) -> T: ...
def either(record: Any, changes: Any) -> Any: ...


class Table(Generic[T]):
    def __init__(self, record: type[T], defaults: Eval[partial[T]]) -> None: ...

    def update(self, changes: Eval[partial[T]]) -> None: ...

    def __getitem__(self, key: Constant[K]) -> Eval[map_at[K, fields[T]]]:
        return anything


@dataclass
class Change(Generic[T]):
    before: T
    after: Eval[partial[T]]


def parameters(track: Track) -> None:
    assert_type(edit(track, {"seconds": 1}), Track)
    edit(changes={"seconds": 1}, record=track)
    edit(track, {"seconds": "long"})  # type: ignore[typeddict-item]
    edit(track, {"artist": "Bach"})  # type: ignore[typeddict-unknown-key]
    edit(3, {})  # type: ignore[template-error]
    edit(anything, {"artist": "Bach"})
    edit(edit(edit(track, {}), {}), {"title": 1})  # type: ignore[typeddict-item]
    edit_many(Track, {}, {"title": "Air"}, last=[{}])
    edit_many(Track, {}, {"title": 1})  # type: ignore[typeddict-item]
    edit_many(Track, last=[{"title": 1}])  # type: ignore[typeddict-item]
    assert_type(on_change(track, lambda changes: changes.get("seconds")), list[int | None])
    assert_type(replaced(track, seconds=1), Track)
    replaced(track, seconds="long")  # type: ignore[arg-type]
    replaced(track, artist="Bach")  # type: ignore[call-arg]
    mirror((1, "a"), ("a", 1))
    mirror((1, "a"), (1, "a"))  # type: ignore[arg-type]
    assert_type(either(1, "a"), int)
    assert_type(either((1, "a"), 2), str)
    assert_type(either(track, {"title": "Air"}), Track)


def constants(track: Track, key: Literal["title", "seconds"], text: str) -> None:
    assert_type(read(track, "title"), str)
    assert_type(read(key="seconds", record=track), int)
    read(track, "artist")  # type: ignore[template-error]
    read(track, text)  # type: ignore[template-error]
    assert_type(only(track, "title", "seconds")["seconds"], int)
    only(track, "title")["seconds"]  # type: ignore[typeddict-item]
    only(track, *("title",))["seconds"]  # type: ignore[typeddict-item]
    listed(track, ["title"])["seconds"]  # type: ignore[typeddict-item]
    assert_type(listed(track, ("title", "seconds"))["title"], str)
    assert_type(exactly(-1), list[Literal[-1]])
    assert_type(exactly(Side.A), list[Literal[Side.A]])
    assert_type(exactly(key), list[Literal["title", "seconds"]])
    assert_type(exactly((True, b"b")), list[tuple[Literal[True], Literal[b"b"]]])
    assert_type(word("a"), list[Literal["a"]])
    word(1)  # type: ignore[type-var]


def keywords(track: Track, loose: dict[str, int]) -> None:
    gathered = gather(first=1, size=2, wide=False)
    assert_type(gathered["size"], int)
    assert_type(gathered["wide"], Literal[False])
    gathered["first"]  # type: ignore[misc]
    assert_type(names(artist="Bach", **track), Literal["artist", "title", "seconds"])
    assert_type(names(**loose), Any)
    assert_type(paged(limit=1)["limit"], int)
    paged(limit="all")  # type: ignore[arg-type]


def methods(track: Track) -> None:
    table = Table(Track, {"title": "Air"})
    Table(Track, {"title": 1})  # type: ignore[typeddict-item]
    table.update({"seconds": 1})
    table.update({"seconds": "long"})  # type: ignore[typeddict-item]
    assert_type(table["seconds"], int)
    table["artist"]  # type: ignore[template-error]
    Change(track, {"title": 1})  # type: ignore[typeddict-item]
    assert_type(Change(track, {}).after.get("title"), str | None)


assert Eval[as_tuple[reverse[from_tuple[tuple[int, str]]]]] == tuple[str, int]
