"""The text that is written for a type, and the names that it uses."""

import ast
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

ELSEWHERE = """
import datetime, enum, io, typing
from collections.abc import Callable
from typing import Annotated, Any, Generic, Literal, NewType, TypeVar

import pydantic

T = TypeVar("T")
Id = NewType("Id", int)
class Box(Generic[T]):
    class Lid: ...
class Page(pydantic.BaseModel, Generic[T]): ...
class Colour(enum.Enum):
    RED = 1
"""


def written_branch(text):
    return re.search(r"begin.*?\n(.*)\nelse:", text, re.DOTALL)[1].strip()


@pytest.mark.parametrize(
    ("given_type", "text", "imports"),
    [
        ("None", "None", ""),
        ("typing.NoReturn", "Never", ""),
        ("typing.Optional[typing.List[Any]]", "list[Any] | None", ""),
        ("tuple[()]", "tuple[()]", ""),
        ("tuple[int, *tuple[str, ...]]", "tuple[int, *tuple[str, ...]]", ""),
        ("Callable[[int], Callable[..., str]]", "Callable[[int], Callable[..., str]]", "collections.abc"),
        ("Literal[Colour.RED]", "Literal[Colour.RED]", "elsewhere"),
        ("Literal[b'a']", 'Literal[b"a"]', ""),
        ("Box[Box.Lid]", "Box[Box.Lid]", "elsewhere"),
        ("Page[Id]", "Page[Id]", "elsewhere"),
        ("type[datetime.date]", "type[date]", "datetime"),
        ("io.BytesIO", "BytesIO", "io"),
        ("pydantic.SecretStr", "SecretStr", "pydantic"),
        ("type(lambda: 0)", "FunctionType", "types"),
        ("Annotated[int, pydantic.Field(ge=0)]", "int", ""),
        ("Annotated[int, Colour, 'id', object()]", 'Annotated[int, Colour, "id"]', "elsewhere"),
    ],
)
def test_a_type_from_another_module(write, synced, given_type, text, imports):
    write(f"{ELSEWHERE}def it(): return {given_type}", "elsewhere.py", prelude="")
    branch = written_branch(synced("from elsewhere import it\nA = Eval[it()]\n"))
    assert branch.endswith(f"A: TypeAlias = {text}")
    assert set(re.findall(r"from (\S+) import", branch)) == {"typing", *imports.split()}


def test_the_librarys_own_data(synced):
    text = synced("A = Eval[list_of[pair[1, int], []]]\n")
    assert "A: TypeAlias = list_of[pair[Literal[1], int], empty_list]\n" in text


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        ("import datetime as dt", "dt.date"),
        ("from datetime import date as Day", "Day"),
        ("date = 1", "_date"),
        ("date = _date = 1", "date2"),
        ("if TYPE_CHECKING:\n    from os import name as date", "_date"),
    ],
)
def test_the_files_own_names_are_used_and_never_hidden(synced, lines, text):
    assert f"A: TypeAlias = {text}\n" in synced(f"{lines}\nA = Eval[__import__('datetime').date]\n")


def test_a_builtin_or_a_form_that_the_file_redefines(synced):
    text = synced("A = Eval[type(1)]\nint = TypeAlias = 0\n")
    assert "from builtins import int as _int\n" in text and "A: _TypeAlias = _int\n" in text


def test_a_nested_record_is_declared_once_under_a_name_of_its_own(synced):
    text = synced("""
        _TeamLead = 1
        lead, others = pair[Literal["lead"], partial[User]], pair[Literal["all"], list[partial[User]]]
        Team = Eval[as_typed_dict[[lead, others]]]
    """)
    assert written_branch(text).split("\n\n") == [
        "class _TeamLead2(TypedDict, total=False):\n        id: int\n        name: str",
        "    class Team(TypedDict):\n        lead: _TeamLead2\n        all: list[_TeamLead2]",
    ]


def test_a_record_that_has_an_alias_goes_by_it_even_from_above(synced):
    text = synced(
        "Before = Eval[list[partial[User]]]\nPatch = Eval[partial[User]]\nAfter = Eval[set[Patch]]\n"
    )
    assert 'Before: TypeAlias = "list[Patch]"\n' in text and "After: TypeAlias = set[Patch]\n" in text


def test_qualifiers(synced):
    text = synced("""
        A = Eval[as_typed_dict[[pair[Literal["a"], read_only[int]], pair[Literal["b"], not_required[str]]]]]
    """)
    assert "from typing_extensions import ReadOnly\n" in text
    assert "class A(TypedDict):\n        a: ReadOnly[int]\n        b: NotRequired[str]\n" in text


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(st.text() | st.sampled_from(["class", "ﬁ", "__x", "str", "a'b", 'a"b\\', "\nimport os", "\ud800"]))
def test_any_key_and_any_constant_stay_text(synced, text):
    source = f"A = Eval[partial[TypedDict('A', {{{text!a}: Literal[{text!a}], 'other': str}})]]\n"
    names = {}
    [block] = ast.parse(synced(source)).body
    exec("from typing import *\n" + ast.unparse(block.body), names)
    assert names["A"].__annotations__ == {text: names["Literal"][text], "other": str}
