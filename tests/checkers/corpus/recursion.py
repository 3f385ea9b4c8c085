"""Recursive, closed and callable results, before they are synced."""

from collections.abc import Callable
from typing import Literal, Protocol, assert_type

import sources
from typing_extensions import TypedDict

from typelist import Eval, as_callable, deep_partial, keys_of, map_erase, parameters, partial, pick


class Thread(TypedDict):
    text: str
    replies: "list[Thread]"
    order: sources.Order
    author: "Author | None"


class Pixel(TypedDict, closed=True):
    x: int
    y: int


class Find(Protocol):
    def __call__(self, db: bytes, key: int, /, limit: int = 1, *tags: str, exact: bool) -> "Author": ...


class Author(TypedDict):
    name: str


class Post(TypedDict):
    reader: "Reader"


PostPatch = Eval[partial[Post]]
ThreadPatch = Eval[deep_partial[Thread]]
EventPatch = Eval[partial[sources.Event]]
WholeEvent = Eval[pick[sources.Event, Literal["payload"]]]
Column = Eval[pick[Pixel, Literal["x"]]]
Key = Eval[keys_of[Pixel]]
Finder = Eval[as_callable[map_erase[Literal["db"], parameters[Find]], Author]]
Printer = Eval[as_callable[parameters[Callable[[int], str]], None]]


class Reader: ...


def right(post: PostPatch, find: Finder, show: Printer, key: Key) -> tuple[ThreadPatch, EventPatch]:
    assert_type(post.get("reader"), Reader | None)
    assert_type(find(1, 2, "a", exact=True), Author)
    assert_type(key, Literal["x", "y"])
    show(1)
    return {"replies": [{"replies": [{"author": {}, "order": {}}]}]}, {"payload": {"a": [1, [None]]}}


def payload_of(event: WholeEvent) -> None:
    assert_type(event["payload"], sources.Json)


def wrong(thread: ThreadPatch, event: EventPatch, pixel: Pixel, find: Finder, show: Printer) -> Column:
    thread["replies"] = [{"replies": [{"text": 1}]}]  # type: ignore
    event["payload"] = [[b"raw"]]  # type: ignore
    find(key=1, exact=True)  # type: ignore
    find(1)  # type: ignore
    show("one")  # type: ignore
    return pixel  # type: ignore
