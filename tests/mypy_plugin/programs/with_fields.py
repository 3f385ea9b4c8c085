"""`WithFields` gives each library's constructor the same parameters in mypy as in Python."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypedDict, assert_type

import attrs
import msgspec
from _stock import Attrs, Data, Mapper, Model, OldAttrs, Row, Struct
from pydantic import BaseModel

from typelist import Eval, WithFields, keys_of, omit, partial, pick

Counted = WithFields[pick[Mapper, Literal["id", "count"]]]


class NewModel(WithFields[omit[Model, Literal["stamp"]]], BaseModel):
    reason: str = ""


class ModelPatch(WithFields[partial[Data]], BaseModel): ...


class SignedPatch(ModelPatch):
    by: str


class Placed(WithFields[pick[Mapper, Literal["id"]]], SignedPatch): ...


class Synced(WithFields[Data], BaseModel):
    if TYPE_CHECKING:
        name: str


class Person(BaseModel):
    password: str
    friends: "list[PublicPerson]"


class PublicPerson(WithFields[omit[Person, Literal["password"]]], BaseModel): ...


@dataclass
class AsData(WithFields[Attrs]):
    note: str = ""


@dataclass
class Overridden(WithFields[Row]):
    name: bytes


@dataclass
class Aliased(Counted): ...


@attrs.define
class AsAttrs(WithFields[partial[Struct]]): ...


class AsStruct(WithFields[OldAttrs], msgspec.Struct): ...


class AsKeys(WithFields[partial[Struct]], TypedDict):
    count: str
    next: "list[AsKeys]"


class Folder(TypedDict):
    secret: str
    inside: "list[PublicFolder]"


class PublicFolder(WithFields[omit[Folder, Literal["secret"]]], TypedDict): ...


def misuse(person: PublicPerson, folder: PublicFolder, key: Eval[keys_of[NewModel]]) -> None:
    NewModel()  # type: ignore[call-arg]
    NewModel(label=1)  # type: ignore[arg-type]
    ModelPatch(name=None)  # type: ignore[arg-type]
    SignedPatch(by="Ada", name=None)  # type: ignore[arg-type]
    Synced(name="nail", count="many")  # type: ignore[arg-type]
    print(person.friends[0].password)  # type: ignore[attr-defined]
    print(folder["inside"][0]["secret"])  # type: ignore[typeddict-item]
    assert_type(folder["inside"][0]["inside"], list[PublicFolder])
    AsData()  # type: ignore[call-arg]
    AsAttrs(count="many")  # type: ignore[arg-type]
    AsStruct()  # type: ignore[call-arg]
    AsKeys(next=[])  # type: ignore[typeddict-item]
    assert_type(key, Literal["name", "count", "colours", "reason"])


assert assert_type(NewModel(label="nail").colours, list[str]) == []
assert assert_type(SignedPatch(by="Ada", count=1).name, str | None) is None
assert assert_type(Placed(by="Ada", id=1).id, int) == 1
assert assert_type(Synced(name="nail").count, int) == 0
assert PublicPerson(friends=[PublicPerson(friends=[])]).friends[0].friends == []
assert AsData("nail", 2, "bent").note == "bent"
assert assert_type(Overridden(b"nail", 2).name, bytes) == b"nail"
assert assert_type(Aliased(1).count, int) == 0
assert assert_type(AsAttrs().name, str | None) is None
assert assert_type(AsStruct("nail").count, int) == 0
assert assert_type(AsKeys(count="two", next=[]).get("name"), str | None) is None
