"""`fields` on the classes of each library, and what a derived record keeps of them."""

import dataclasses
import pickle
import subprocess
import sys
from datetime import date
from typing import Annotated, Any, ClassVar, Generic, Literal, NotRequired, Protocol, get_args, get_type_hints

import attrs
import msgspec
import pydantic
import pytest
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter
from pydantic.alias_generators import to_camel
from sqlalchemy import ForeignKey
from sqlalchemy.orm import DeclarativeBase, Mapped, MappedAsDataclass, mapped_column, relationship
from typing_extensions import TypedDict

from tests.library.support import A, B
from typelist import (
    Eval,
    arguments_as,
    deep_partial,
    evaluate,
    fields,
    is_assignable,
    keys_of,
    omit,
    partial,
    pick,
    required,
    to_python,
)
from typelist.core.declare import pickling


def problems(record, data):
    try:
        TypeAdapter(record).validate_python(data)
    except pydantic.ValidationError as error:
        return [each["type"] for each in error.errors()]
    return []


class Plain: ...


@pytest.mark.parametrize(
    ("declare", "base"),
    [
        (lambda cls: cls, BaseModel),
        (pydantic.dataclasses.dataclass, Plain),
        (attrs.define, Plain),
        (lambda cls: cls, msgspec.Struct),
        (lambda cls: cls, Plain),
    ],
    ids=["pydantic", "pydantic dataclass", "attrs", "msgspec", "plain"],
)
def test_fields_with_inheritance_and_type_arguments(declare, base):
    @declare
    class Page(base, Generic[A]):
        size: ClassVar[int] = 20
        items: list[A]

    @declare
    class Index(Page[tuple[B, int]], Generic[B]):
        first: Annotated[B, "note"]
        title: "str | None" = None

        def method(self) -> int: ...

    assert to_python(fields[Index[str]]) == [
        ("items", list[tuple[str, int]]),
        ("first", Annotated[str, "note"]),
        ("title", str | None),
    ]


def test_a_protocol_has_its_annotations_as_fields():
    class Named(Protocol):
        name: str

        def greet(self) -> str: ...

    assert to_python(fields[Named]) == [("name", str)]


def test_attrs_without_annotations():
    @attrs.define
    class Old:
        x = attrs.field(type=int)

    assert to_python(fields[Old]) == [("x", int)]


def test_what_pydantic_does_not_count_as_a_field():
    class Model(BaseModel):
        model_config: ClassVar[ConfigDict] = ConfigDict()
        _cache: int = 0
        x: int

    assert to_python(fields[Model]) == [("x", int)]


def test_pydantic_resolves_local_names_and_nested_generic_models():
    class Inner(BaseModel, Generic[A]):
        value: A

    class Outer(BaseModel, Generic[A]):
        inner: Inner[A]
        quoted: "list[Inner[str]]"

    assert to_python(fields[Outer[int]]) == [("inner", Inner[int]), ("quoted", list[Inner[str]])]


class Thread(BaseModel, Generic[A]):
    newer: "Thread[A] | None"
    replies: "list[Reply[A]]"


class Reply(BaseModel, Generic[A]):
    body: A
    thread: Thread[A]


def test_generic_models_that_mention_themselves_or_each_other():
    thread = dict(to_python(fields[Thread[int]]))
    assert thread == {"newer": Thread[int] | None, "replies": list[Reply[int]]}
    assert to_python(fields[Reply[int]]) == [("body", int), ("thread", Thread[int])]
    patch = {"replies": [{"thread": {"newer": {}}}]}
    assert TypeAdapter(Eval[deep_partial[Thread[int]]]).validate_python(patch) == patch


def test_a_generic_model_of_a_computed_type():
    patch = Eval[partial[Reply[int]]]
    assert dict(to_python(fields[Thread[patch]]))["replies"] == list[Reply[patch]]


def test_generic_models_are_assignable_by_their_arguments():
    class Listed(Reply[list[A]], Generic[A]): ...

    class Numbers(Listed[int]): ...

    targets = Reply, Reply[Any], Reply[list[int]], Reply[list[str]], Thread[Any]
    assert [to_python(is_assignable[Numbers, target]) for target in targets] == [True] * 3 + [False] * 2
    assert not to_python(is_assignable[Reply[bool], Reply[int]])
    assert to_python(arguments_as[Numbers, Reply[Any]]) == [list[int]]


class Table(DeclarativeBase): ...


class Numbered:
    id: Mapped[int] = mapped_column(primary_key=True)


class Author(Numbered, Table):
    __tablename__ = "author"
    name: Mapped[str | None]
    posts: Mapped[list["Post"]] = relationship(back_populates="author")


class Post(Numbered, Table):
    __tablename__ = "post"
    author_id: Mapped[int] = mapped_column(ForeignKey("author.id"))
    author: Mapped[Author] = relationship(back_populates="posts")


def test_sqlalchemy():
    assert to_python(fields[Author]) == [("id", int), ("name", str | None), ("posts", list[Post])]
    patch = Eval[deep_partial[Author]]
    (post,) = get_args(get_type_hints(patch)["posts"])
    assert get_type_hints(post)["author"] is patch


def test_sqlalchemy_finds_a_related_class_in_its_registry():
    class Base(MappedAsDataclass, DeclarativeBase): ...

    class Owner(Base):
        __tablename__ = "owner"
        id: Mapped[int] = mapped_column(primary_key=True, init=False)
        pets: Mapped[list["Pet"]] = relationship(default_factory=list)

    assert Eval[keys_of[Owner]] == Literal["id", "pets"]

    class Pet(Base):
        __tablename__ = "pet"
        id: Mapped[int] = mapped_column(ForeignKey("owner.id"), primary_key=True)

    assert to_python(fields[Owner]) == [("id", int), ("pets", list[Pet])]


def test_no_library_is_imported_for_a_program_that_has_none():
    program = """
import sys, typelist as t
class Point:
    x: int = 0
class Copy(t.WithFields[t.partial[Point]]): ...
print(*sys.modules)
"""
    loaded = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert not {"pydantic", "attr", "msgspec", "sqlalchemy"} & set(loaded.split())


class Item(BaseModel, extra="forbid", alias_generator=to_camel, title="An item"):
    item_id: int
    title: Annotated[str, AfterValidator(lambda text: text + "!")] = Field(
        max_length=3, description="Its name"
    )
    in_stock: Annotated[int, Field(default=5, ge=0)]
    when: float | date = Field(default_factory=lambda: 0.0, alias="at")


def test_a_patch_accepts_what_its_model_does():
    patch = Eval[partial[omit[Item, Literal["item_id"]]]]
    data = {"title": "abc", "inStock": "2", "at": "86400"}
    assert TypeAdapter(patch).validate_python(data) == {"title": "abc!", "in_stock": 2, "when": 86400.0}
    assert TypeAdapter(patch).validate_python({}) == {}
    assert problems(patch, {"title": "abcd", "inStock": -1, "itemId": 1}) == [
        "string_too_long",
        "greater_than_equal",
        "extra_forbidden",
    ]
    schema = TypeAdapter(patch).json_schema()
    assert schema["properties"]["title"]["description"] == "Its name"
    assert schema["title"] != "An item"


class Folder(BaseModel):
    id: int
    name: str = Field("new", min_length=1, alias="Name")
    tags: list[str] = Field(default_factory=list)
    parent: "Eval[omit[Folder, Literal['id']]] | None" = None


def test_pydantic_fills_in_the_default_of_a_required_key():
    new = Eval[omit[Folder, Literal["id"]]]
    blank = {"name": "new", "tags": [], "parent": None}
    assert TypeAdapter(new).validate_python({"parent": {}}) == blank | {"parent": blank}
    assert problems(new, {"Name": ""}) == ["string_too_short"]
    assert new.__required_keys__ == blank.keys() and new.__annotations__["tags"] == list[str]
    assert TypeAdapter(Eval[partial[Folder]]).validate_python({}) == {}
    assert problems(Eval[required[new]], {}) == ["missing"] * 3


def test_a_subclass_of_a_computed_record_has_its_defaults():
    @dataclasses.dataclass
    class Options:
        retries: int = 3

    computed = Eval[pick[Options, Literal["retries"]]]

    class Job(computed, Generic[A], closed=True):
        input: A

    assert TypeAdapter(Job[int]).validate_python({"input": "1"}) == {"retries": 3, "input": 1}
    assert problems(Job, {"other": 1}) == ["missing", "extra_forbidden"]


def test_a_record_with_lambdas_is_pickled_by_its_source():
    patch = Eval[partial[Item]]
    assert pickle.loads(pickle.dumps(patch)) is patch
    term = evaluate(pick[Item, Literal["when"]])
    assert pickle.loads(pickle.dumps(term)) is term


def test_a_pickle_from_before_partial_took_keys():
    rows = [(partial, (Folder,), ())]
    assert pickling.unflatten(rows) is partial[Folder].__term__


def test_a_record_of_a_local_class_is_pickled_by_its_fields():
    @dataclasses.dataclass
    class Local:
        x: int = 1
        y: list[int] = dataclasses.field(default_factory=list)

    assert pickle.loads(pickle.dumps(Eval[partial[Local]])) is Eval[partial[Local]]


def test_a_pickle_does_not_name_another_class_with_an_equal_default():
    unrelated = dataclasses.make_dataclass("Unrelated", [("code", int, 5917)])
    Eval[partial[unrelated]]

    @dataclasses.dataclass
    class Local:
        size: int = 5917

    assert b"Unrelated" not in pickle.dumps(Eval[partial[Local]])


def test_the_configuration_of_a_base_typed_dict_is_kept():
    @pydantic.with_config(ConfigDict(extra="forbid"))
    class Strict(TypedDict):
        x: NotRequired[int]

    class Derived(Strict): ...

    assert problems(Eval[partial[Derived]], {"y": 1}) == ["extra_forbidden"]


def test_msgspec_constraints_are_kept():
    class Stock(msgspec.Struct):
        count: Annotated[int, msgspec.Meta(ge=0)]

    with pytest.raises(msgspec.ValidationError, match=">= 0"):
        msgspec.convert({"count": -1}, Eval[partial[Stock]])


def test_metadata_in_a_quoted_annotation_is_applied_once(module):
    source = """
        from pydantic import AfterValidator, BaseModel, Field
        class Note(BaseModel):
            text: Annotated[str, Field(pattern="^a"), AfterValidator(lambda t: t + "!")] = Field(max_length=2)
        """
    patch = Eval[partial[module(source, first_line="from __future__ import annotations").Note]]
    assert TypeAdapter(patch).validate_python({"text": "ab"}) == {"text": "ab!"}
    assert [problems(patch, {"text": text}) for text in ("b", "abc")] == [
        ["string_pattern_mismatch"],
        ["string_too_long"],
    ]


class Renamed(msgspec.Struct, rename="camel"):
    first_name: str = "Ada"


@pytest.mark.parametrize("expression", ["pick[Item, Literal['when']]", "partial[Renamed]"])
def test_a_pickle_names_only_the_package_and_opens_in_a_new_process(expression):
    stored = pickle.dumps(evaluate(eval(expression)))
    assert b"typelist." not in stored
    program = f"""
import pickle, sys
record = pickle.load(sys.stdin.buffer)
from {__name__} import *
assert record is evaluate({expression})
"""
    subprocess.run([sys.executable, "-c", program], input=stored, check=True)
