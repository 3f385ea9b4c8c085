"""`WithFields`, with each library itself."""

import abc
import dataclasses
import pickle
import typing
from typing import Annotated, Generic, Literal, get_type_hints

import attrs
import msgspec
import pydantic
import pytest
import typing_extensions
from pydantic import BaseModel, Field

from tests.library.support import A
from typelist import (
    Eval,
    TemplateError,
    WithFields,
    fields,
    omit,
    partial,
    pick,
    required,
    to_python,
)


class Book(BaseModel):
    id: int
    title: str = Field(min_length=1)
    copies: int = 1
    tags: list[str] = []


@dataclasses.dataclass
class BookData:
    id: int
    title: str
    copies: int = 1
    tags: list[str] = dataclasses.field(default_factory=list)


@attrs.define
class BookAttrs:
    id: int
    title: str
    copies: int = 1
    tags: list[str] = attrs.Factory(list)


class BookStruct(msgspec.Struct):
    id: int
    title: Annotated[str, msgspec.Meta(min_length=1)]
    copies: int = 1
    tags: list[str] = []


class Plain: ...


each_source = pytest.mark.parametrize("source", [Book, BookData, BookAttrs, BookStruct])
each_target = pytest.mark.parametrize(
    ("declare", "base"),
    [
        (lambda cls: cls, BaseModel),
        (dataclasses.dataclass, Plain),
        (dataclasses.dataclass(slots=True, frozen=True), Plain),
        (pydantic.dataclasses.dataclass, Plain),
        (attrs.define, Plain),
        (attrs.define(slots=False), Plain),
        (lambda cls: cls, msgspec.Struct),
    ],
    ids=["pydantic", "dataclass", "slots", "pydantic dataclass", "attrs", "attrs dict", "msgspec"],
)


@each_source
@each_target
def test_the_fields_come_first_with_their_defaults(source, declare, base):
    @declare
    class New(WithFields[omit[source, Literal["id"]]], base):
        note: str = ""

    one, other = New(title="Emma"), New(title="Emma", copies=2)
    assert (one.title, one.copies, one.tags, one.note, other.copies) == ("Emma", 1, [], "", 2)
    assert one.tags is not other.tags
    assert [name for name, _ in to_python(fields[New])] == ["title", "copies", "tags", "note"]
    with pytest.raises((TypeError, pydantic.ValidationError)):
        New()


@each_source
@each_target
def test_a_key_that_may_be_left_out_has_no_default_of_the_source(source, declare, base):
    @declare
    class Patch(WithFields[partial[source]], base): ...

    patch = Patch(id=3)
    blank = msgspec.UNSET if base is msgspec.Struct else None
    assert (patch.id, patch.title, patch.copies, patch.tags) == (3, blank, blank, blank)


@each_target
def test_a_field_repeated_for_checkers_keeps_its_default(declare, base):
    @declare
    class Synced(WithFields[pick[Book, Literal["id", "copies"]]], base):
        if typing.TYPE_CHECKING:
            id: int
            copies: int = 1
        note: str = ""

    assert Synced(id=3).copies == 1


@each_target
def test_the_body_overrides_a_field(declare, base):
    @declare
    class Narrow(WithFields[pick[Book, Literal["id", "copies"]]], base):
        copies: bool

    assert to_python(fields[Narrow]) == [("id", int), ("copies", bool)]
    with pytest.raises((TypeError, pydantic.ValidationError)):
        Narrow(id=1)


def test_required_drops_defaults():
    class Full(WithFields[required[Book]], BaseModel): ...

    assert Full.model_json_schema()["required"] == ["id", "title", "copies", "tags"]


class BookPatch(
    WithFields[partial[omit[Book, Literal["id"]]]], BaseModel, extra="forbid", validate_default=True
):
    @pydantic.field_validator("title")
    @classmethod
    def capitalised(cls, title):
        return title and title.capitalize()


@dataclasses.dataclass
class Spine(WithFields[pick[Book, Literal["id", "title"]]]): ...


def test_a_pydantic_model_is_an_ordinary_one():
    assert BookPatch(title="emma").model_dump(exclude_unset=True) == {"title": "Emma"}
    assert BookPatch().model_dump_json() == "{}"
    for data in {"title": ""}, {"title": None}, {"id": 1}:
        with pytest.raises(pydantic.ValidationError):
            BookPatch(**data)
    schema = BookPatch.model_json_schema()
    assert schema["title"] == "BookPatch" and "description" not in schema and "required" not in schema
    assert schema["properties"]["title"] == {"minLength": 1, "title": "Title", "type": "string"}


def test_instances_are_pickled():
    for instance in BookPatch(copies=2), Spine(1, "Emma"):
        assert pickle.loads(pickle.dumps(instance)) == instance


def test_pydantic_configuration_comes_from_the_source_and_then_the_class():
    class Strict(BaseModel, extra="forbid", str_to_upper=True):
        name: str

    class Stamped(BaseModel):
        at: int = 0

    class Loose(WithFields[Strict], Stamped, Generic[A], extra="ignore"):
        own: "list[Stamped]" = []
        value: A

    made = Loose[int](name="a", other=1, own=[{}], value="2")
    assert made.model_dump() == {"at": 0, "name": "A", "own": [{"at": 0}], "value": 2}


def test_a_derived_model_is_a_source_too():
    class Again(WithFields[pick[BookPatch, Literal["title"]]], BaseModel): ...

    assert Again().title is None
    with pytest.raises(pydantic.ValidationError):
        Again(title="")


def test_msgspec_options_apply_to_the_fields():
    class Labelled(BookStruct):
        tags: list[str] = msgspec.field(default_factory=list, name="labels")

    class Patch(WithFields[partial[Labelled]], msgspec.Struct, rename="upper", kw_only=True):
        reason: str

    patch = msgspec.json.decode('{"ID": 1, "labels": ["a"], "REASON": ""}', type=Patch)
    assert patch == Patch(id=1, tags=["a"], reason="")
    for title in '""', "null":
        with pytest.raises(msgspec.ValidationError):
            msgspec.json.decode(f'{{"TITLE": {title}, "REASON": ""}}', type=Patch)


def test_attrs_validators_are_kept():
    @attrs.define
    class Titled:
        title: str = attrs.field(validator=attrs.validators.min_len(1))

    @attrs.define
    class New(WithFields[partial[Titled]]): ...

    with pytest.raises(ValueError, match="Length of 'title'"):
        New(title="")
    with pytest.raises(TypeError):
        New(title=None)


@pytest.mark.parametrize(
    "base", [typing.TypedDict, typing_extensions.TypedDict], ids=["typing", "extensions"]
)
def test_a_typed_dict(base):
    class Other(base):
        other: int

    class Patch(WithFields[partial[pick[Book, Literal["id"]]]], base):
        reason: str

    class Both(WithFields[pick[Book, Literal["id"]]], Other): ...

    assert isinstance(Patch, type(Other))
    assert (get_type_hints(Patch), Patch.__optional_keys__) == ({"id": int, "reason": str}, {"id"})
    assert Both.__required_keys__ == {"id", "other"}


def test_sqlalchemy_defaults():
    from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

    class Base(DeclarativeBase): ...

    class Row(Base):
        __tablename__ = "row"
        id: Mapped[int] = mapped_column(primary_key=True)
        count: Mapped[int] = mapped_column(default=3)
        name: Mapped[str] = mapped_column(default=lambda: "new")

    class Public(WithFields[Row], BaseModel, from_attributes=True): ...

    assert Public(id=1).model_dump() == {"id": 1, "count": 3, "name": "new"}
    assert Public.model_validate(Row(id=1, count=2, name="a")).count == 2


def test_another_metaclass():
    @dataclasses.dataclass
    class Shape(WithFields[Spine], metaclass=abc.ABCMeta): ...

    assert type(Shape) is abc.ABCMeta
    assert dataclasses.astuple(Shape(1, "a")) == (1, "a")


def test_a_computed_class_as_the_record():
    @dataclasses.dataclass
    class Stock(WithFields[Eval[pick[Book, Literal["copies"]]]]): ...

    assert Stock().copies == 1


@pytest.mark.parametrize(
    ("bases", "message"),
    [
        (lambda: (BaseModel, WithFields[Book]), "it must be the first base"),
        (lambda: (WithFields[Book], WithFields[Spine]), "only once"),
        (lambda: (WithFields[int],), "WithFields: expected a record"),
        (lambda: (WithFields,), "WithFields: expected a record"),
        (lambda: (WithFields[Book, Spine],), "expected 1 argument, got 2"),
        (lambda: (WithFields[partial[A]],), "the type variable A has no value"),
    ],
)
def test_misuse(bases, message):
    with pytest.raises(TemplateError, match=message):

        class Wrong(*bases()): ...
