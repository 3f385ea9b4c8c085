"""Reading the annotation of a field: written order, quoted names, type variables and recursion."""

import collections.abc
import dataclasses
import sys
import typing
from datetime import date
from typing import Annotated, Any, Concatenate, Generic, Literal, ParamSpec, Self, get_args, get_type_hints

import pydantic
import pytest
import typing_extensions
from typing_extensions import TypeAliasType, TypedDict

from tests.library.support import A, L
from typelist import (
    Eval,
    Template,
    TemplateError,
    _1,
    as_typed_dict,
    deep_partial,
    evaluate,
    fields,
    keys_of,
    map_erase,
    omit,
    partial,
    pick,
    required,
    select_fields,
    to_python,
    transform_fields,
    transform_keys,
    true_,
    value_at,
)

P = ParamSpec("P")
Callable = collections.abc.Callable
When = TypeAliasType("When", float | date)


def spelled(record):
    return {name: repr(hint) for name, hint in get_type_hints(record, include_extras=True).items()}


class Written(TypedDict):
    union: float | date
    opposite: date | float
    literal: Literal["b", "a"]
    nested: dict[str, list[None | str | int]]
    noted: Annotated[str | bytes, "note"]


class all_fields(Template[L]):
    type: fields[L]


class named_fields(fields[Written]): ...


@pytest.mark.parametrize(
    "expression",
    [
        required[partial[Written]],
        required[deep_partial[Written]],
        omit[Written, []],
        select_fields[Written, true_],
        transform_fields[Written, _1],
        transform_keys[Written, _1],
        as_typed_dict[fields[Written], Literal["Named"]],
        as_typed_dict[map_erase[Literal["other"], all_fields[Written]]],
        as_typed_dict[named_fields],
    ],
    ids=str,
)
def test_a_field_keeps_the_order_of_its_unions(expression):
    assert spelled(Eval[expression]) == spelled(Written)


def test_the_order_survives_the_caches_of_typing():
    hints = Eval[partial[Written]].__annotations__
    assert [get_args(get_args(hints[name])[0]) for name in ("union", "opposite")] == [
        (float, date),
        (date, float),
    ]


def test_the_order_is_no_part_of_a_fields_type():
    assert evaluate(value_at[Literal["union"], Written]) is evaluate(date | float)


def test_records_that_are_written_alike_are_one():
    one, other = (dataclasses.make_dataclass(name, [("x", str | int, 1)]) for name in ("One", "Other"))
    assert Eval[partial[one]] is Eval[partial[other]]


def test_the_order_inside_an_alias_and_a_quotation():
    class Entry(TypedDict):
        aliased: When
        quoted: list["float | date"]

    hints = get_type_hints(Eval[partial[Entry]])
    assert get_args(hints["aliased"]) == get_args(get_args(hints["quoted"])[0]) == (float, date)


@pytest.mark.parametrize(
    "base", [typing.TypedDict, typing_extensions.TypedDict], ids=["typing", "extensions"]
)
def test_the_grandchild_of_a_generic_typed_dict(base):
    class Page(base, Generic[A]):
        items: list[A]

    class Numbers(Page[int]): ...

    class Words(Page[str]): ...

    class Counted(Numbers):
        count: int

    assert to_python(fields[Counted]) == [("items", list[int]), ("count", int)]


def test_a_param_spec_is_filled_in():
    @dataclasses.dataclass
    class Hook(Generic[P]):
        run: Callable[P, int]
        bound: Callable[Concatenate[bytes, P], int]

    @dataclasses.dataclass
    class Single(Hook[[list[A]]], Generic[A]): ...

    def types(record):
        return [of for _, of in to_python(fields[record])]

    assert types(Hook[[int, str]]) == [Callable[[int, str], int], Callable[[bytes, int, str], int]]
    assert types(Hook)[0] == types(Hook[...])[0] == Callable[..., int]
    assert types(Single[int])[0] == Callable[[list[int]], int]


def test_self_is_the_class_that_is_asked():
    @dataclasses.dataclass
    class Node:
        parent: Self | None

    class Leaf(Node): ...

    assert to_python(fields[Leaf]) == [("parent", Leaf | None)]
    assert Eval[partial[Self]][Leaf] is Eval[partial[Leaf]]


def test_a_field_that_is_left_out_is_never_resolved():
    runs = []

    class Lazy:
        count = runs.append
        kept: int
        other: "Lazy.count(1)"

    assert get_type_hints(Eval[partial[pick[Lazy, Literal["kept"]]]]) == {"kept": int}
    assert evaluate(omit[Lazy, Literal["other"]]) is evaluate(pick[Lazy, Literal["kept"]])
    assert Eval[keys_of[Lazy]] == Literal["kept", "other"]
    assert Eval[value_at[Literal["kept"], Lazy]] is int
    assert not runs


@pytest.mark.parametrize("hint", ["Missing", list["Missing"], "1 +", 1.5, "date.nothing"], ids=str)  # noqa: F821
def test_a_type_that_cannot_be_read_names_its_class_and_field(hint):
    broken = type("Broken", (), {"__annotations__": {"fine": int, "bad": hint}})
    assert get_type_hints(Eval[omit[partial[broken], Literal["bad"]]]) == {"fine": int}
    for expression in fields[broken], partial[broken], deep_partial[broken]:
        with pytest.raises(TemplateError, match="cannot read the field 'bad' of Broken"):
            Eval[expression]


@pytest.mark.parametrize("header", ["", "from typing_extensions import TypedDict"])
def test_a_quoted_name_is_resolved_in_the_module_that_wrote_it(module, header):
    postal = module(
        f"{header}\nclass Base(TypedDict):\n    at: list['Address']\nclass Address: ...", "postal"
    )
    user = module(
        f"{header}\nimport postal\nclass Address: ...\nclass User(postal.Base):\n    own: 'Address'"
    )
    assert to_python(fields[user.User]) == [("at", list[postal.Address]), ("own", user.Address)]


def test_qualifiers_in_quoted_annotations(module):
    source = """
        from typing_extensions import ReadOnly, TypedDict
        class Row(TypedDict):
            x: NotRequired[ReadOnly[int]]
        """
    made = Eval[omit[module(source, first_line="from __future__ import annotations").Row, []]]
    assert made.__optional_keys__ == made.__readonly_keys__ == {"x"}


def test_a_recursive_alias_stays_a_name(module):
    program = module("""
        Json = dict[str, "Json"] | list["Json"] | int
        class Event(TypedDict):
            payload: Json
        Patch = Eval[partial[Event]]
        Many = Eval[list[Json]]
        """)
    assert "Json" in repr(get_type_hints(program.Patch)["payload"])
    assert "Json" in repr(program.Many)


RECURSIVE = """
    import dataclasses, pydantic
    from typing_extensions import TypedDict
    {declaration}
        name: str
        children: "list[Eval[{operation}[Node]]]"
    """


@pytest.mark.parametrize("operation", ["partial", "deep_partial"])
@pytest.mark.parametrize(
    "declaration",
    ["class Node(TypedDict):", "class Node(pydantic.BaseModel):", "@dataclasses.dataclass\n    class Node:"],
)
def test_a_record_that_mentions_itself_through_eval(module, declaration, operation):
    node = module(RECURSIVE.format(declaration=declaration, operation=operation)).Node
    adapter = pydantic.TypeAdapter(node)
    adapter.validate_python({"name": "a", "children": [{"children": [{"name": "c"}]}]})
    with pytest.raises(pydantic.ValidationError, match="children.0.children.0.name"):
        adapter.validate_python({"name": "a", "children": [{"children": [{"name": 1}]}]})


def test_a_recursive_result_is_a_cycle(module):
    node = module(RECURSIVE.format(declaration="class Node(TypedDict):", operation="partial")).Node
    patch = Eval[partial[node]]
    assert get_type_hints(patch)["children"] == list[patch]


def test_a_field_that_is_its_own_type_is_an_error(module):
    program = module("class Loop(TypedDict):\n    x: \"Eval[value_at[Literal['x'], Loop]]\"")
    with pytest.raises(TemplateError, match="field 'x' of Loop.*in terms of itself"):
        Eval[partial[program.Loop]]


def test_names_that_are_defined_further_down(module):
    program = module("""
        import pydantic
        class User(pydantic.BaseModel):
            home: "Address"
            changes: Eval[partial["Address"]]
        Patch = Eval[partial[User]]
        class Address(pydantic.BaseModel):
            city: str
        """)
    assert get_type_hints(program.Patch) == {
        "home": program.Address,
        "changes": Eval[partial[program.Address]],
    }
    assert program.User(home={"city": "Rome"}, changes={}).changes == {}


def test_a_name_that_is_never_defined_is_an_error_at_once(module):
    with pytest.raises(TemplateError, match="name 'Adress' is not defined"):
        module("Patch = Eval[partial['Adress']]\nclass Address: ...")


@pytest.mark.skipif(sys.version_info < (3, 14), reason="needs annotations that are evaluated lazily")
def test_an_unquoted_name_that_is_defined_further_down(module):
    program = module("""
        import dataclasses, pydantic
        @dataclasses.dataclass
        class Early:
            count: ClassVar[int]
            a: Eval[partial[Later]]
        class Model(pydantic.BaseModel):
            a: Eval[pick[Later, Literal["x"]]]
        class Keys(TypedDict):
            a: NotRequired[Eval[partial[Later]]]
            own: list[Eval[omit[Keys, Literal["own"]]]]
        class Mixed(WithFields[partial[Early]], pydantic.BaseModel):
            b: Later
        @dataclasses.dataclass
        class Later:
            x: int
        """)
    patch = Eval[partial[program.Later]]
    assert [field.name for field in dataclasses.fields(program.Early)] == ["a"]
    assert get_type_hints(program.Early)["a"] is get_type_hints(program.Keys)["a"] is patch
    assert to_python(fields[program.Early]) == [("a", patch)]
    assert program.Model(a={"x": "1"}).a == program.Mixed(a={"x": "1"}, b={"x": 2}).a == {"x": 1}
    assert program.Keys.__optional_keys__ == {"a"}


def test_a_missing_annotation_is_any():
    assert to_python(fields[collections.namedtuple("Bare", "x")]) == [("x", Any)]


@pytest.mark.parametrize("first_line", ["", "from __future__ import annotations"])
def test_eval_in_a_generic_model_in_an_annotation(module, first_line):
    source = """
        import dataclasses, pydantic
        T = TypeVar("T")
        class User(pydantic.BaseModel):
            name: str
        class Page(pydantic.BaseModel, Generic[T]):
            item: T
            changes: Eval[partial[T]]
        @dataclasses.dataclass
        class Reply:
            whole: Page[User]
            part: Page[Eval[partial[User]]]
        """
    program = module(source, first_line=first_line)
    whole, part = get_type_hints(Eval[partial[program.Reply]]).values()
    assert (whole, part) == (program.Page[program.User], program.Page[Eval[partial[program.User]]])
    assert whole(item={"name": "Ada"}, changes={}).changes == part(item={}, changes={}).item == {}


def test_many_records_that_all_mention_each_other(module):
    names = [f"Record{number}" for number in range(5)]
    body = "".join(f"    {name.lower()}: 'Eval[partial[{name}]]'\n" for name in names)
    program = module("".join(f"class {name}(TypedDict):\n{body}" for name in names))
    first = Eval[partial[program.Record0]]
    assert get_type_hints(get_type_hints(first)["record4"])["record0"] is first


def test_a_name_that_only_checkers_import(module):
    program = module("""
        if TYPE_CHECKING:
            from pstats import FunctionProfile
        def update(changes: Eval[partial["FunctionProfile"]]): ...
        class Run(TypedDict):
            profile: "FunctionProfile"
        Changes = Eval[partial[Run]]  # it does not need the type
        try:
            Eval[value_at[Literal['profile'], Run]]
        except TemplateError as error:
            problem = error.problem
        """)
    assert program.Changes.__optional_keys__ == {"profile"}
    assert program.problem.startswith("cannot read the field 'profile' of Run")
    with pytest.raises((NameError, TemplateError), match="FunctionProfile"):  # 3.14 runs `Eval` only now
        get_type_hints(program.update)
