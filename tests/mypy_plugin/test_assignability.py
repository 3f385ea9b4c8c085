"""`is_assignable` in the plugin, for classes that mypy is still analyzing and for those it has finished."""

from itertools import permutations
from textwrap import dedent

import pytest

from tests.library.computed.assignability.questions import DECLARATIONS, QUESTIONS

from .project import AS_313, revealed

pytestmark = pytest.mark.slow  # mypy must read pydantic, attrs and asyncio

#: Here the plugin keeps mypy's answer, which is not the specification's.
DIFFERENT = {("Callable[[], None]", "Variadic[Any]"): "Literal[True]"}
#: Python cannot decide these, since only a stub has the facts.
FROM_STUBS = [
    ("io.StringIO", "Closes", True),
    ("type[int]", "Callable[[str], int]", True),
    ("type[int]", "Callable[[None], int]", False),
    ("array.array[int]", "Sequence[str]", False),
    ("queue.LifoQueue[int]", "queue.Queue[int]", True),
]

BRACKETS = """
    class Hook[**P]:
        def call(self, *args: P.args, **kwargs: P.kwargs) -> None: ...
    class Row[*Ts]:
        def items(self) -> tuple[*Ts]: raise NotImplementedError
    class Names[T](list[T]): ...
    class Cell[T]:
        limit = (1, 2)
        @property
        def item(self) -> T: raise NotImplementedError
"""


@pytest.mark.parametrize(
    ("header", "implicit", "generated"),
    [
        (DECLARATIONS, "it depends on the type of Built.size", "the parameters of FrozenData(...)"),
        ("from declared import *", "Literal[True]", "Literal[True]"),
    ],
    ids=["same file", "imported"],
)
def test_answers(new_project, header, implicit, generated):
    expected = {(source, target): f"Literal[{answer}]" for source, target, answer in QUESTIONS + FROM_STUBS}
    expected |= DIFFERENT | {
        ("Built", "Sizable"): implicit,
        ("type[FrozenData]", "Callable[[int], object]"): generated,
    }
    lines, questions = ["from typelist import Eval, is_assignable", *header.splitlines()], {}
    for number, (source, target) in enumerate(expected):
        lines += [f"A{number} = Eval[is_assignable[{source}, {target}]]", f"a{number}: A{number}"]
        lines += [f"reveal_type(a{number})"]
        questions |= dict.fromkeys([len(lines) - 2, len(lines)], (source, target))
    found = dict.fromkeys(expected, "")
    project = new_project(main="\n".join(lines), declared=DECLARATIONS)
    for message in project.check("--implicit-reexport", "--allow-any-generics"):
        if message.module == "main" and message.line in questions:
            found[questions[message.line]] += message.text
    assert {question: text for question, text in found.items() if expected[question] not in text} == {}


@pytest.mark.parametrize("header", [BRACKETS, "from declared import *"], ids=["same file", "cached"])
def test_inferred_variance(new_project, header):
    project = new_project(*AS_313, declared=BRACKETS)
    assert project.check() == []
    forms = ["Hook[[{}]]", "Row[{}]", "Names[{}]", "Cell[{}]"]
    pairs = [(form.format(a), form.format(b)) for form in forms for a, b in permutations(["bool", "int"])]
    questions = ", ".join(f"is_assignable[{source}, {target}]" for source, target in pairs)
    asking = f"from typelist import *\ntype A = Eval[as_tuple[list_of[{questions}]]]\na: A\nreveal_type(a)"
    project.write(main=f"{dedent(header)}\n{asking}")
    answers = [False, True, True, False, False, False, True, False]
    assert revealed(project.check()) == [f"tuple[{', '.join(f'Literal[{each}]' for each in answers)}]"]


UNREAD = """
from typing import Any, Generic
from collections.abc import Mapping
from typing_extensions import ParamSpec, TypedDict, TypeVarTuple
P = ParamSpec("P", contravariant=True)  # type: ignore
Ts = TypeVarTuple("Ts", covariant=True)  # type: ignore
class Hook(Generic[P]): ...
class Row(Generic[*Ts]): ...
class Named(TypedDict):
    name: str
class Scores(TypedDict, extra_items=int):  # type: ignore
    name: str
class More(Scores):
    year: int
"""
UNREAD_ANSWERS = {
    "Hook[[object]], Hook[[int]]": "Literal[True]",
    "Hook[[int]], Hook[[object]]": "Literal[False]",
    "Row[bool], Row[int]": "Literal[True]",
    "Row[int], Row[bool]": "Literal[False]",
    "Scores, Named": "Literal[True]",
    "Scores, str | None": "Literal[False]",
    "Scores, More": "Literal[False]",
    "More, Mapping[str, object]": "Literal[True]",
    "Named, Scores": "the extra_items of Scores, which mypy does not read",
    "More, Mapping[str, int | str]": "the extra_items of More, which mypy does not read",
}


@pytest.mark.parametrize("header", [UNREAD, "from declared import *"], ids=["same file", "cached"])
def test_keywords_that_mypy_does_not_read(new_project, header):
    project = new_project(declared=UNREAD)
    project.check()
    lines = ["from typelist import Eval, is_assignable", *header.splitlines()]
    uses = [f"a{n}: Eval[is_assignable[{pair}]]; reveal_type(a{n})" for n, pair in enumerate(UNREAD_ANSWERS)]
    project.write(main="\n".join(lines + uses))
    messages = [each for each in project.check("--implicit-reexport") if each.module == "main"]
    for line, (pair, answer) in enumerate(UNREAD_ANSWERS.items(), len(lines) + 1):
        assert any(each.line == line and answer in each.text for each in messages), (pair, messages)
