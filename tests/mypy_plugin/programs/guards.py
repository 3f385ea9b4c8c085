"""mypy reports the refusals that Python raises, and sees what a derived class keeps."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, Literal, TypedDict, TypeVar, assert_type

import attrs
import msgspec
from _guarded import Badge, Batch, Guest, Hive, Shed, Stay, Trip, Wallet
from pydantic import BaseModel, model_validator

from typelist import (
    UNSET,
    Eval,
    TemplateError,
    Unset,
    WithFields,
    deep_partial,
    fields_only,
    keys_of,
    omit,
    partial,
    pick,
)

T = TypeVar("T")
Dates = Eval[omit[Stay, Literal["id"]]]


@contextmanager
def refused() -> Iterator[None]:
    try:
        yield
    except TemplateError:
        return
    raise AssertionError("it was accepted")


with refused():

    class Unchecked(WithFields[Dates], BaseModel): ...  # type: ignore[template-error]


with refused():

    @dataclass
    class Unmasked(WithFields[pick[Wallet, Literal["card"]]]): ...  # type: ignore[template-error]


with refused():

    class Shown(WithFields[pick[Wallet, Literal["pin"]]], msgspec.Struct): ...  # type: ignore[template-error]


with refused():

    class Nested(WithFields[deep_partial[Guest]], msgspec.Struct): ...  # type: ignore[template-error]


with refused():

    class Settable(WithFields[Trip], BaseModel): ...  # type: ignore[template-error]


with refused():

    class Untrimmed(WithFields[Shed], BaseModel): ...  # type: ignore[template-error]


class Checked(WithFields[Dates], BaseModel):
    @model_validator(mode="after")
    def in_order(self) -> "Checked":
        return self


@dataclass
class Bare(WithFields[fields_only[Wallet]]): ...


class Frozen(WithFields[Wallet], BaseModel): ...


@dataclass
class NewTrip(WithFields[Trip]): ...


@attrs.define
class NewBadge(WithFields[Badge]): ...


@dataclass
class DataPatch(WithFields[partial[pick[Guest, Literal["name", "phone"]]]]): ...


class StructPatch(WithFields[partial[Guest]], msgspec.Struct): ...


class LastBatch(WithFields[omit[Batch[T], Literal["cursor"]]], BaseModel, Generic[T]): ...


class Rows(WithFields[omit[Batch[T], Literal["cursor"]]], TypedDict, Generic[T]): ...


class Stale(WithFields[pick[Guest, Literal["phone"]]], BaseModel):
    if TYPE_CHECKING:  # typelist sync: begin (do not edit)
        phone: str
        # typelist sync: end


if TYPE_CHECKING:  # typelist sync: begin (do not edit)
    StaleKeys = Literal["name"]
else:  # typelist sync: end
    StaleKeys = Eval[keys_of[Hive]]


if TYPE_CHECKING:  # typelist sync: begin (do not edit)

    class Copied(BaseModel):
        phone: str = 1  # type: ignore[assignment]

else:  # typelist sync: end

    class Copied(WithFields[pick[Guest, Literal["phone"]]], BaseModel):
        def digits(self) -> int:
            return len(self.phone or "")


assert assert_type(Copied(phone=None).digits(), int) == 0


def misuse(key: StaleKeys, column: Eval[keys_of[Shed]], rows: Rows[int]) -> None:
    Frozen(card="1", pin=1).pin = 2  # type: ignore[misc]
    NewTrip("Oslo", 2)  # type: ignore  # the code is misc before mypy 2.2
    NewTrip("Oslo", state="done")  # type: ignore[call-arg]
    NewBadge(holder="Ann")  # type: ignore[call-arg]
    LastBatch[int](rows=["a"])  # type: ignore[list-item]
    assert_type(key, Literal["id"])
    assert_type(column, Literal["id", "label", "owner_id"])
    assert_type(rows["rows"], list[int])


assert (NewTrip("Oslo", seats=2).state, NewBadge(who="Ann").holder, Bare("1", 1).card) == ("new", "Ann", "1")
assert assert_type(DataPatch().name, str | None) is None
assert assert_type(DataPatch().phone, str | None | Unset) is UNSET
assert assert_type(StructPatch().name, str | msgspec.UnsetType) is msgspec.UNSET
assert assert_type(LastBatch[int](rows=[1]).rows, list[int]) == [1]
assert assert_type(Stale(phone=None).phone, str | None) is None
