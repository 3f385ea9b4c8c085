"""Python and mypy give the same answers: to one corpus of expressions, and to positions of tic-tac-toe."""

import ast
import itertools
import random
import re
from pathlib import Path

import pytest

import typelist
from tictactoe.classic import rules
from typelist import TemplateError, evaluate

from . import declared

HERE = Path(__file__).parent
CORPUS = [line for line in (HERE / "corpus.txt").read_text("utf-8").splitlines() if line and line[0] != "#"]
IMPORTS = """\
from collections.abc import Callable, Iterable, Sequence, Sized
from typing import Annotated, Any, Literal, Never, Unpack, assert_type
from typelist import *
"""
RULES = "from tictactoe.classic.rules import e, game, o, x"
#: The public names that are no operation: they are called, or they declare.
NOT_IN_EXPRESSIONS = {
    *("evaluate", "to_python", "from_python", "limits", "stats", "unit", "LimitError", "TemplateError"),
    *("Data", "Function", "Integer", "Specialization", "Template", "TypeList", "TypeVar", "Unbound"),
    *("Accessor", "Constant", "Keywords", "UNSET", "Unset", "Where", "WithFields"),
}


def positions():
    """Boards with a legal number of each figure. Some are over already, and some cannot be reached."""
    boards = ["".join(cells) for cells in itertools.product("exo", repeat=9)]
    chance = random.Random(1)
    chosen = chance.sample([board for board in boards if board.count("x") - board.count("o") in (0, 1)], 320)
    levels = typelist.to_python(rules.priorities.levels)
    for board, level in zip(chosen, itertools.cycle(levels)):
        yield f"game[{chance.randrange(2**24)}, {level}, list_of[{', '.join(board)}]]"


POSITIONS = list(positions())


class WithLiterals(ast.NodeTransformer):
    def visit_Subscript(self, node):
        return node if ast.unparse(node.value) == "Literal" else self.generic_visit(node)

    def visit_Constant(self, node):
        return self.visit_UnaryOp(node) if isinstance(node.value, int) else node

    def visit_UnaryOp(self, node):
        return ast.Subscript(ast.Name("Literal"), node)


def checkable(expression):
    return ast.unparse(WithLiterals().visit(ast.parse(expression, mode="eval")))


def at_run_time(expression, names):
    """The result as the source of a type, or else the error."""
    try:
        text = repr(evaluate(typelist.list_of[eval(checkable(expression), names)]))
    except TemplateError as error:
        return error
    spellings = {"type_list_n[": "list_of[", "NotRequired[": "not_required[", "ReadOnly[": "read_only["}
    return re.sub("|".join(map(re.escape, spellings)), lambda found: spellings[found[0]], text)


def answers_to(expressions, project, header, imports=""):
    """Python's answer to each expression, and mypy's errors when it is told to confirm that answer."""
    names = dict(vars(declared))
    exec(IMPORTS + imports, names)
    expected = {expression: at_run_time(expression, names) for expression in expressions}
    lines = header.splitlines()
    first_line = len(lines) + 1
    for number, (expression, answer) in enumerate(expected.items()):
        body = "pass" if isinstance(answer, TemplateError) else f"assert_type(result, {answer})"
        lines.append(f"def case_{number}(result: Eval[list_of[{checkable(expression)}]]) -> None: {body}")
    project.write(main="\n".join(lines))
    errors = [message for message in project.check() if message.severity == "error"]
    assert [error for error in errors if error.module != "main" or error.line < first_line] == []
    return {
        expression: (answer, [error.text for error in errors if error.line == line])
        for line, (expression, answer) in enumerate(expected.items(), first_line)
    }


@pytest.fixture(scope="module", params=["in the same file", "cached"])
def answers(request, new_project):
    declarations = (HERE / "declared.py").read_text()
    if request.param == "in the same file":
        return answers_to(CORPUS, new_project(), declarations + IMPORTS)
    project = new_project(declared=declarations)
    assert project.check() == []
    return answers_to(CORPUS, project, IMPORTS + "from declared import *")


def assert_same(answer, errors):
    assert errors == ([f"{answer.message}  [template-error]"] if isinstance(answer, TemplateError) else [])


@pytest.mark.parametrize("expression", CORPUS)
def test_expression(answers, expression):
    assert_same(*answers[expression])


def test_positions(new_project):
    answers = answers_to(POSITIONS, new_project(), IMPORTS + RULES, RULES)
    for position in POSITIONS:
        assert_same(*answers[position])
    assert sum(not isinstance(answers[position][0], TemplateError) for position in POSITIONS) > 250


def test_each_operation_is_in_an_expression_that_has_a_result(answers):
    succeeding = [line for line in CORPUS if not isinstance(answers[line][0], TemplateError)]
    used = set(re.findall(r"\w+", " ".join(succeeding))) | {"fail"}
    assert set(typelist.__all__) - NOT_IN_EXPRESSIONS - used == set()
