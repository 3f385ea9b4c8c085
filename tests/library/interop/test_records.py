import collections
import dataclasses
import pickle
import typing
from typing import Annotated, Any, ClassVar, Generic, Literal, NamedTuple, NotRequired, Required

import pydantic
import pytest
from hypothesis import given
from hypothesis import strategies as st
from typing_extensions import ReadOnly, TypedDict, is_typeddict

from tests.library.support import A, B, assert_gives, message_of, quick
from typelist import (
    Eval,
    as_typed_dict,
    bases_first,
    evaluate,
    field_type,
    fields,
    from_python,
    head,
    not_required,
    omit,
    pair,
    partial,
    pick,
    super_subclass,
    to_python,
    transform,
    unit,
)
from typelist.core.pytypes import shapes
from typelist.core.pytypes.facts import Facts
from typelist.core.pytypes.record_terms import Field


class Stored(TypedDict):
    id: ReadOnly[int]


class User(Stored, total=False):
    name: "Required[str]"
    age: Annotated[int, pydantic.Field(ge=0)]


records = st.dictionaries(
    st.sampled_from(["a", "b", "c", "not a name"]),
    st.tuples(st.sampled_from([int, list[str], int | None, Literal["x"]]), st.booleans()),
)


def hints(record):
    return {name: of if is_required else NotRequired[of] for name, (of, is_required) in record.items()}


@quick
@given(records, st.data())
def test_pick_omit_and_partial(record, data):
    declared = TypedDict("Declared", hints(record))
    names = data.draw(st.lists(st.sampled_from(list(record)))) if record else []
    assert evaluate(fields[declared]) is evaluate([pair[Literal[k], of] for k, of in hints(record).items()])
    for expression, expected in [
        (as_typed_dict[fields[declared]], record),
        (pick[declared, from_python(names)], {k: v for k, v in record.items() if k in names}),
        (omit[declared, from_python(names)], {k: v for k, v in record.items() if k not in names}),
        (partial[partial[declared]], {k: (of, False) for k, (of, _) in record.items()}),
    ]:
        made = Eval[expression]
        assert is_typeddict(made)
        assert list(made.__annotations__.items()) == list(hints(expected).items())
        assert made.__required_keys__ == {k for k, (_, is_required) in expected.items() if is_required}


def test_inherited_and_qualified_keys():
    age = User.__annotations__["age"]
    assert to_python(fields[User]) == [("id", ReadOnly[int]), ("name", str), ("age", NotRequired[age])]
    assert to_python(transform[fields[partial[User]], field_type]) == [int, str, age]
    assert Eval[partial[User]].__readonly_keys__ == {"id"}


def test_a_qualifier_may_be_written_at_any_depth():
    class one(typing.TypedDict):
        x: Annotated[ReadOnly[NotRequired[int]], "note"]

    class other(TypedDict):
        x: NotRequired[ReadOnly[Annotated[int, "note"]]]

    assert evaluate(fields[one]) is evaluate(fields[other])


def test_dataclasses_and_named_tuples():
    @dataclasses.dataclass
    class Node:
        count: ClassVar[int]
        seed: dataclasses.InitVar[int]
        children: "list[Node]"
        _: dataclasses.KW_ONLY
        label: head[[str]] = ""

    class Point(NamedTuple):
        x: int
        y: float = 0

    assert to_python(fields[Node]) == [("children", list[Node]), ("label", str)]
    assert to_python(fields[Point]) == [("x", int), ("y", float)]
    assert to_python(fields[collections.namedtuple("Bare", "x")]) == [("x", Any)]


@pytest.mark.parametrize(("declare", "bases"), [(dataclasses.dataclass, ()), (lambda cls: cls, (TypedDict,))])
def test_type_arguments_reach_the_fields(declare, bases):
    @declare
    class Page(*bases, Generic[A]):
        items: list[A]

    @declare
    class Index(Page[tuple[A, B]], Generic[A, B]):
        first: A

    assert to_python(fields[Index[int, str]]) == [("items", list[tuple[int, str]]), ("first", int)]
    assert to_python(fields[Page]) == [("items", list[Any])]


def test_a_computed_typed_dict_is_one_class_and_is_read_as_its_term():
    with unit():
        made = Eval[omit[User, Literal["id"]]]
    assert made is Eval[pick[User, Literal["age", "name"]]]
    assert evaluate(made) is evaluate(omit[User, Literal["id"]])

    class Extended(made):
        more: int

    assert [name for name, _ in to_python(fields[Extended])] == ["name", "age", "more"]
    small = evaluate(partial[Stored])
    assert pickle.loads(pickle.dumps(small)) is small


def test_pydantic_validates_a_patch():
    patch = pydantic.TypeAdapter(
        Eval[as_typed_dict[fields[partial[omit[User, Literal["id"]]]], Literal["Patch"]]]
    )
    assert patch.validate_python({"age": "3"}) == {"age": 3}
    assert patch.json_schema()["title"] == "Patch"
    with pytest.raises(pydantic.ValidationError, match="greater than or equal to 0"):
        patch.validate_python({"age": -1})


def test_stand_ins_have_bases_and_fields():
    class PageFacts(Facts):
        def field_names(self):
            return ["items"]

        def field(self, name, args):
            return Field(name, shapes.generic(list, args))

    base = shapes.stand_in("Base", "app")
    page = shapes.stand_in("Page", "app", [base], PageFacts())
    assert_gives(pair[super_subclass[base, page], super_subclass[page, base]], (True, False))
    assert_gives(bases_first[[page, base, object]], [object, base, page])
    made = evaluate(partial[shapes.generic(page, [int])])
    assert shapes.entries_of(made.__term__) == [("items", evaluate(not_required[list[int]]).__term__)]
    assert (
        message_of(fields[base])
        == "fields: expected a record, such as a TypedDict, a dataclass or a pydantic model, got Base"
    )


class Dangling(TypedDict):
    x: "Missing"  # noqa: F821


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        (
            fields[int],
            "fields: expected a record, such as a TypedDict, a dataclass or a pydantic model, got int",
        ),
        (fields[Dangling], "fields: cannot read the field 'x' of Dangling: name 'Missing' is not defined"),
        (pick[User, Literal["nmae"]], "pick: User has no field 'nmae'"),
        (omit[User, Literal["id", "nmae"]], "omit: User has no field 'nmae'"),
        (
            as_typed_dict[[pair[1, int]]],
            "as_typed_dict: expected a pair of a string and a type, got pair[1, int]",
        ),
        (as_typed_dict[[pair[Literal["a"], int]] * 2], "as_typed_dict: the key 'a' is given twice"),
        (as_typed_dict[[], 1], "as_typed_dict: expected a string as the name, got 1"),
    ],
)
def test_misuse(expression, message):
    assert message_of(expression) == message
