"""`WithFields` classes of every library, before they are synced."""

import datetime
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar, assert_type

import attrs
import msgspec
import sources
from pydantic import BaseModel, Field, field_validator
from typing_extensions import TypedDict

from typelist import WithFields, omit, partial, pick


class Book(BaseModel):
    id: int
    date: datetime.date
    copies: int = 1
    tags: list[str] = Field(default_factory=list)
    shelf: str = Field(default="A", alias="shelfMark")


class NewBook(WithFields[omit[Book, Literal["id"]]], BaseModel, extra="forbid"):
    note: str = ""

    @field_validator("tags")
    @classmethod
    def in_order(cls, tags: list[str]) -> list[str]:
        return sorted(tags)

    def year(self) -> int:
        return self.date.year

    def wrong(self) -> None:
        print(self.id)  # type: ignore


class BookPatch(WithFields[partial[pick[Book, Literal["date", "copies"]]]], BaseModel): ...


class StoredBook(WithFields[pick[Book, Literal["id"]]], NewBook):
    """Its other base has `WithFields` too."""


class Numbered(WithFields[pick[Book, Literal["id"]]], BaseModel):
    """A base of `Both`."""


class Counted(WithFields[pick[Book, Literal["copies"]]], BaseModel):
    """A base of `Both`."""


class Both(Numbered, Counted): ...


@dataclass(frozen=True)
class Spine(WithFields[pick[Book, Literal["id", "copies", "tags"]]]):
    colour: str = "red"


@dataclass
class Label(WithFields[pick[Book, Literal["id", "date"]]]):
    id: str


@attrs.define
class Loan(WithFields[pick[Book, Literal["id", "copies"]]]):
    reader: str = ""


class Row(WithFields[pick[Book, Literal["id", "copies"]]], msgspec.Struct, frozen=True):
    page: int = 0


Clashes = TypedDict("Clashes", {"Book": Book, "int": int, "other": Book, "size": int})  # noqa: UP013


class Request(WithFields[partial[sources.Headers]], TypedDict):
    path: str


class Hiding(WithFields[Clashes], BaseModel):
    """Its fields have the names of their types."""


T = TypeVar("T")


class Shelf(BaseModel, Generic[T], frozen=True):
    items: list[T]
    label: str | None = None


class Items(WithFields[omit[Shelf[T], Literal["label"]]], BaseModel, Generic[T]):
    """It is generic, and frozen as its source is."""


class ItemsDict(WithFields[omit[Shelf[T], Literal["label"]]], TypedDict, Generic[T]):
    """A generic TypedDict."""


class RowPatch(WithFields[partial[pick[Book, Literal["id"]]]], msgspec.Struct):
    """A key that is left out is `UNSET`."""


def generic(items: Items[int], plain: ItemsDict[str]) -> None:
    assert_type((items.items, plain["items"]), tuple[list[int], list[str]])
    assert_type(RowPatch().id, int | msgspec.UnsetType)
    items.items = []  # type: ignore


def right(day: datetime.date, request: Request) -> None:
    assert_type(NewBook(date=day, shelfMark="B").shelf, str)
    assert_type(BookPatch().date, datetime.date | None)
    assert_type(StoredBook(id=1, date=day).year(), int)
    assert_type(Both(id=1).copies, int)
    assert_type(Spine(1).tags, list[str])
    assert_type(Label("one", day).id, str)
    assert_type(Loan(1, 2, "Ada").copies, int)
    assert_type(Row(1, 2, 3).id, int)
    assert_type(request.get("content-type"), str | None)


def sizes(hiding: Hiding) -> None:
    assert_type((hiding.other.id, hiding.size), tuple[int, int])


def wrong(day: datetime.date, patch: BookPatch, request: Request) -> None:
    NewBook()  # type: ignore
    NewBook(date=day, copies=[1])  # type: ignore
    print(patch.tags)  # type: ignore
    print(patch.date.year)  # type: ignore
    StoredBook(date=day)  # type: ignore
    Spine(1).copies = 2  # type: ignore
    Label(day, "one")  # type: ignore
    Loan("one")  # type: ignore
    Row()  # type: ignore
    request["class"] = "first"  # type: ignore
    Request()  # type: ignore


right(datetime.date.min, {"path": "/"})
