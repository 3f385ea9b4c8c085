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
    _1,
    as_read_only,
    as_tuple,
    as_typed_dict,
    bases_first,
    deep_partial,
    evaluate,
    field_type,
    fields,
    from_python,
    from_union,
    has_metadata,
    head,
    is_assignable,
    keys_of,
    map_at,
    map_values,
    not_required,
    omit,
    pair,
    partial,
    pick,
    required,
    same_type,
    select_fields,
    str_length,
    str_upper,
    super_subclass,
    to_python,
    transform,
    transform_fields,
    transform_keys,
    unit,
    value_at,
)
from typelist.computed.classes.facts import Facts
from typelist.computed.hints.record_terms import Field
from typelist.core.hints import shapes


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


class Song(TypedDict):
    id: ReadOnly[int]
    play_count: NotRequired[int]
    secret: NotRequired[ReadOnly[Annotated[str, "secret"]]]


SECRET = Annotated[str, "secret"]


@pytest.mark.usefixtures("each_tier")
@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        (required[Song], {"id": ReadOnly[int], "play_count": int, "secret": ReadOnly[SECRET]}),
        (as_read_only[pick[Song, Literal["play_count"]]], {"play_count": NotRequired[ReadOnly[int]]}),
        (select_fields[Song, same_type[_1, int]], {"id": ReadOnly[int], "play_count": NotRequired[int]}),
        (select_fields[Song, has_metadata[_1, Literal["secret"]]], {"secret": NotRequired[ReadOnly[SECRET]]}),
        (
            transform_fields[omit[Song, Literal["play_count"]], list[_1]],
            {"id": ReadOnly[list[int]], "secret": NotRequired[ReadOnly[list[SECRET]]]},
        ),
        (
            transform_keys[omit[Song, Literal["secret"]], str_upper],
            {"ID": ReadOnly[int], "PLAY_COUNT": NotRequired[int]},
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_operations_keep_the_qualifiers(expression, expected):
    assert Eval[expression].__annotations__ == expected


def test_keys_and_values():
    assert Eval[keys_of[Song]] == Literal["id", "play_count", "secret"]
    assert Eval[keys_of[pick[Song, []]]] is typing.Never
    assert Eval[value_at[Literal["play_count"], Song]] is int
    assert Eval[value_at[keys_of[Song], Song]] == int | SECRET


def test_qualifiers_are_dropped_outside_a_field():
    count = map_at[Literal["play_count"], fields[Song]]
    assert (Eval[count], Eval[list[count]], Eval[count | None]) == (int, list[int], int | None)
    assert Eval[as_tuple[map_values[fields[Song]]]] == tuple[int, int, SECRET]


def test_deep_partial():
    class Plain:
        x: int

    @dataclasses.dataclass
    class Address:
        city: str

    class Person(pydantic.BaseModel):
        homes: dict[str, Address | None] = pydantic.Field(min_length=1)
        kind: type[Address]
        plain: list[Annotated[Plain, Address]]
        root: pydantic.RootModel[int]
        model_config = {"arbitrary_types_allowed": True}

    patch = Eval[deep_partial[Person]]
    homes = dict[str, Eval[partial[Address]] | None]
    kept = {name: Person.__annotations__[name] for name in ("kind", "plain", "root")}
    assert dict(to_python(fields[required[patch]])) == {"homes": homes, **kept}
    with pytest.raises(pydantic.ValidationError, match="at least 1 item"):
        pydantic.TypeAdapter(patch).validate_python({"homes": {}})


class Folder(TypedDict):
    name: str
    files: list["File"]


class File(TypedDict):
    folder: Folder | None


def test_deep_partial_of_records_that_hold_each_other():
    folder, file = Eval[deep_partial[Folder]], Eval[deep_partial[File]]
    assert folder.__annotations__ == {"name": NotRequired[str], "files": NotRequired[list[file]]}
    assert Eval[value_at[Literal["folder"], file]] == folder | None
    assert pickle.loads(pickle.dumps(file)) is file
    assert len(pydantic.TypeAdapter(folder).json_schema()["$defs"]) == 2
    assert_gives(pair[is_assignable[file, file], is_assignable[file, File]], (True, False))


def test_closed_and_extra_items_are_kept():
    class Closed(TypedDict, closed=True):
        x: int

    class Derived(Closed): ...

    class Extra(TypedDict, Generic[A], extra_items=list[A]):
        x: int

    assert Eval[partial[Derived]].__closed__ is True
    assert Eval[transform_keys[partial[Extra[str]], str_upper]].__extra_items__ == list[str]
    assert not Eval[partial[Stored]].__closed__


@pytest.mark.parametrize("base", [typing.TypedDict, TypedDict], ids=["typing", "extensions"])
def test_a_computed_typed_dict_is_a_base_beside_any_other(base):
    class Other(base, Generic[A]):
        other: A

    class Mixed(Eval[partial[Stored]], Other[A]):
        own: str

    class Reversed(Other[int], Eval[partial[Stored]]): ...

    assert (Mixed.__required_keys__, Mixed.__optional_keys__) == ({"other", "own"}, {"id"})
    assert to_python(fields[Mixed[int]]) == [("id", NotRequired[ReadOnly[int]]), ("other", int), ("own", str)]
    assert list(typing.get_type_hints(Reversed)) == ["other", "id"]


class Extended(Eval[partial[Stored]]):
    more: int


def test_classes_are_pickled():
    for cls in Eval[partial[Stored]], Extended:
        assert pickle.loads(pickle.dumps(cls)) is cls


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        (value_at[Literal["nmae"], User], "value_at: User has no field 'nmae'"),
        (value_at[str, User], "value_at: expected constants only, got str"),
        (keys_of[int], "keys_of: expected a record"),
        (deep_partial[list[User]], "deep_partial: expected a record"),
        (transform_keys[User, Literal["same"]], "transform_keys: the key 'same' is given twice"),
        (transform_keys[User, str_length], "transform_keys: expected a string as each new key, got 2"),
    ],
)
def test_misuse_of_the_operations(expression, message):
    assert message_of(expression).startswith(message)


def test_what_a_field_declares_has_no_bearing_on_the_order_of_a_union():
    first = dataclasses.make_dataclass("First", [("a", int, 0)])
    second = dataclasses.make_dataclass("Second", [("b", int)])
    records = [Eval[partial[first]], Eval[partial[second]]]
    assert to_python(from_union[records[1] | records[0]]) == records
