"""`fields` finds the same fields in each library's classes, and what is computed from them is the same."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Literal, ParamSpec, Self, assert_type, get_args

from _stock import Attrs, Bin, Data, ExplicitAttrs, Mapper, Model, Named, OldAttrs, Plain, Row, Struct
from pydantic import RootModel
from typing_extensions import TypedDict

from typelist import (
    Eval,
    TypeVar,
    as_tuple,
    deep_partial,
    fields,
    map_keys,
    map_values,
    omit,
    partial,
    same_type,
    value_at,
)

P = ParamSpec("P")
T = TypeVar("T")

Names = Eval[as_tuple[map_keys[fields[T]]]]
Types = Eval[as_tuple[map_values[fields[T]]]]
NameAndCount = tuple[Literal["name"], Literal["count"]]


class Tree(TypedDict):
    size: int
    branches: "list[Tree]"
    leaf: "Leaf"


@dataclass
class Leaf:
    colour: str
    tree: Tree


@dataclass
class Note:
    colour: str
    edits: "list[Eval[partial[Note]]]"


class Thread(TypedDict):
    text: str
    edits: "list[Eval[partial[Thread]]]"
    quoted: "Eval[omit[Thread, Literal['quoted', 'edits']]]"


@dataclass
class Hook(Generic[P, T]):
    run: Callable[P, T]
    next: Self


@dataclass
class TextHook(Hook[[int], str]): ...


class Exact(TypedDict, closed=True):  # type: ignore[call-arg, unused-ignore]  # new in mypy 2.2
    size: int


class Tagged(TypedDict):
    tags: RootModel[list[str]]


TreePatch = Eval[deep_partial[Tree]]
ExactPatch = Eval[partial[Exact]]


def libraries(
    model: Names[Model],
    mapper: Names[Mapper],
    row: Names[Row],
    others: Names[Data] | Names[Attrs] | Names[OldAttrs] | Names[Struct] | Names[Named] | Names[Plain],
    explicit: Names[ExplicitAttrs],
    model_types: Types[Model],
    mapper_types: Types[Mapper],
    hook_types: Types[TextHook],
) -> list[Any]:
    return [
        assert_type(model, tuple[Literal["stamp"], Literal["name"], Literal["count"], Literal["colours"]]),
        assert_type(
            mapper, tuple[Literal["id"], Literal["name"], Literal["count"], Literal["added"], Literal["bin"]]
        ),
        assert_type(row, tuple[Literal["name"], Literal["amount"]]),
        assert_type(others, NameAndCount),
        assert_type(explicit, NameAndCount),
        assert_type(model_types, tuple[int, str, int, list[str]]),
        assert_type(mapper_types, tuple[int, str | None, int, str, Bin]),
        assert_type(hook_types, tuple[Callable[[int], str], TextHook]),
    ]


def recursive(
    patch: TreePatch,
    thread: Thread,
    note: Note,
    inner: Eval[value_at[Literal["branches"], TreePatch]],
    is_kept: Eval[same_type[ExactPatch, partial[Exact]]],
) -> None:
    assert_type(patch["branches"][0]["leaf"]["tree"].get("size"), int | None)
    patch = {"branches": [{"branches": [{"size": "large"}]}]}  # type: ignore[typeddict-item]
    assert_type(thread["edits"][0]["edits"][0].get("text"), str | None)
    assert_type(thread["quoted"]["text"], str)
    assert_type(note.edits[0]["edits"][0].get("colour"), str | None)
    assert_type(inner[0].get("size"), int | None)
    assert_type(is_kept, Literal[True])


def a_root_model_is_no_nested_record(patch: Eval[deep_partial[Tagged]]) -> None:
    assert_type(patch["tags"], RootModel[list[str]])


def names_in(hint: Any) -> list[str]:
    return [get_args(key)[0] for key in get_args(hint)]


hints = libraries.__annotations__
assert names_in(hints["model"]) == ["stamp", "name", "count", "colours"]
assert names_in(hints["mapper"]) == ["id", "name", "count", "added", "bin"]
assert names_in(hints["row"]) == ["name", "amount"]
assert names_in(hints["others"]) == names_in(hints["explicit"]) == ["name", "count"]
assert get_args(hints["model_types"]) == (int, str, int, list[str])
assert get_args(hints["mapper_types"]) == (int, str | None, int, str, Bin)
assert get_args(hints["hook_types"]) == (Callable[[int], str], TextHook)
