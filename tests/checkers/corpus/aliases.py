"""Aliases of every kind of result, before they are synced."""

import datetime
from typing import Literal, TypeVar, assert_type

import sources

from typelist import (
    Eval,
    _1,
    as_tuple,
    as_typed_dict,
    as_union,
    empty_list,
    from_tuple,
    list_of,
    omit,
    pair,
    partial,
    pick,
    transform,
)

T = TypeVar("T")
Decimal = "a name that the written form must not take"

Early = Eval[list[pick[sources.Order, Literal["id", "total"]]]]
Summary = Eval[pick[sources.Order, Literal["id", "total"]]]
Patch = Eval[partial[omit[sources.Order, Literal["id"]]]]
Dates = Eval[pick[sources.Order, Literal["due", "on_change"]]]
SomeHeaders = Eval[partial[sources.Headers]]
Nested = Eval[as_typed_dict[list_of[pair[Literal["orders"], list[pick[sources.Order, Literal["due"]]]]]]]
Lists = Eval[as_tuple[transform[from_tuple[T], list[_1]]]]
Columns = Lists[tuple[int, str]]
Nothing = Eval[as_union[empty_list]]


class Api:
    Reply = Eval[pick[sources.Order, Literal["status"]]]


class Signed(Summary):
    signature: str


def right(early: Early, patch: Patch, headers: SomeHeaders, nested: Nested, signed: Signed) -> Api.Reply:
    assert_type(early[0]["id"], sources.OrderId)
    assert_type(patch.get("date"), datetime.date | None)
    assert_type(headers.get("class"), int | None)
    assert_type(nested["orders"][0]["due"], datetime.date | None)
    assert_type(signed["total"].is_zero(), bool)
    print(Patch(), Dates(due=None), Dates(due=None, on_change=print))
    return {"status": 'it\'s "new"\n'}


def wrong(summary: Summary, patch: Patch, headers: SomeHeaders, nested: Nested, row: Columns) -> Nothing:
    summary["id"] = sources.OrderId(1)  # type: ignore
    print(summary["date"])  # type: ignore
    patch["due"] = "today"  # type: ignore
    patch["status"] = sources.Status.PAID  # type: ignore
    headers["content-type"] = 1  # type: ignore
    print(nested["orders"][0]["total"])  # type: ignore
    row[0].append("one")  # type: ignore
    Dates()  # type: ignore
    return None  # type: ignore


assert Patch.__optional_keys__ == {"date", "due", "total", "status", "on_change", "card"}
