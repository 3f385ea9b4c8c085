"""`is_assignable` in the plugin, for classes that mypy is still analyzing and for those it has finished."""

import pytest

from tests.library.computed.assignability.questions import DECLARATIONS, QUESTIONS

pytestmark = pytest.mark.slow  # mypy must read pydantic, attrs and asyncio

#: Here the plugin keeps mypy's answer, which is not the specification's.
DIFFERENT = {("Callable[[], None]", "Variadic[Any]"): "Literal[True]"}


@pytest.mark.parametrize(
    ("header", "implicit"),
    [(DECLARATIONS, "it depends on the type of Built.size"), ("from declared import *", "Literal[True]")],
    ids=["same file", "imported"],
)
def test_answers(new_project, header, implicit):
    expected = {(source, target): f"Literal[{answer}]" for source, target, answer in QUESTIONS}
    expected |= DIFFERENT | {("Built", "Sizable"): implicit}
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
