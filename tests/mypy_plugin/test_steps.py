"""`class f[N, Next = inc[N]](Template)`: Python 3.13, mypy and pyright agree on it."""

import itertools
import json
import re
import runpy
import sys
from typing import Literal

import pytest

from tests.library.support import forget_results, tier
from tictactoe.classic import rules
from typelist import TemplateError, evaluate, list_of, to_python

from .project import AS_313, ROOT, revealed

GAME = ROOT / "examples" / "py313" / "one_page_game.py"
needs_313 = pytest.mark.skipif(sys.version_info < (3, 13), reason="type parameters have defaults from 3.13")

TEMPLATES = """\
from __future__ import annotations
from typing import Literal
from typelist import (
    Function, Specialization, Template, TypeList, Unbound, Where, _, case_, default_, divides, if_, inc, less,
    match_, pair, plus, times, transform, true_, type_list,
)

class next_square[N, Next = inc[N]](Template):
    type: times[Next, Next]

class ratio[A, B, Quotient = divides[A, B], Twice = doubled[Quotient]](Template):
    type: if_[B, Twice, None]

type doubled[N] = plus[N, N]

class summed[A, B = Unbound, Sum = plus[A, B]](Template[pair[A, B]]):
    type: times[Sum, Sum]

class size[N, Inverse = divides[Literal[100], N], IsSmall = less[N, Literal[10]]](Template):
    type: Inverse

class size_of_small[N, Square = times[N, N]](Specialization[size[N, _, true_]]):
    type: Square

class inverse[N, Result = divides[Literal[100], N]](Template):
    type: Result

class inverse_of_zero(Specialization[inverse[Literal[0]]]):
    type: None

class total[L, Head = Unbound, Rest = Unbound](Template, Where[Head, Rest]):
    type: match_[L, case_[type_list[Head, Rest], plus[Head, total[Rest]]], default_[Literal[0]]]

class mapped[F, L = Unbound, Result = transform[L, F]](Template[Function[F], TypeList[L]]):
    type: Result
"""
IMPORTS = "from typing import Literal\nfrom typelist import *\nfrom templates import *\n"
RESULTS = {
    "next_square[Literal[2]]": 9,
    "next_square[Literal[2], Literal[5]]": 25,
    "head[transform[list_of[Literal[1]], next_square]]": 4,
    "ratio[Literal[6], Literal[3]]": 4,
    "ratio[Literal[6], Literal[0]]": None,
    "summed[pair[Literal[1], Literal[2]]]": 9,
    "size[Literal[0]]": 0,
    "size[Literal[3]]": 9,
    "size[Literal[20]]": 5,
    "size[Literal[20], Literal[1], true_]": 400,
    "inverse[Literal[0]]": None,
    "inverse[Literal[5]]": 20,
    "total[list_of[Literal[1], Literal[2]]]": 3,
    "head[mapped[inc[_1], list_of[Literal[1]]]]": 2,
}


@pytest.fixture
def names():
    names = {"__name__": "templates"}
    exec(TEMPLATES + "from typelist import *", names)
    return names


@needs_313
@pytest.mark.parametrize("name", ["interpreted", "compiled"])
def test_python_evaluates_a_default_only_if_it_is_needed(names, name):
    with tier(name):
        for _ in range(3):
            forget_results()
            assert {use: to_python(eval(use, names)) for use in RESULTS} == RESULTS


@needs_313
def test_a_message_leaves_out_what_the_call_left_out(names):
    with pytest.raises(TemplateError, match=r"in ratio\[int, 1\] at .*\n  while evaluating ratio\[int, 1\]"):
        evaluate(names["ratio"][int, 1])


@pytest.mark.slow
def test_mypy_gives_the_same_results_from_its_cache(new_project):
    project = new_project(*AS_313, templates=TEMPLATES, game=GAME.read_text(encoding="utf-8"))
    assert project.check() == []
    uses = [f"v{number}: Eval[{use}]\nreveal_type(v{number})\n" for number, use in enumerate(RESULTS)]
    project.write(main=IMPORTS + "".join(uses))
    expected = ["None" if result is None else f"Literal[{result}]" for result in RESULTS.values()]
    assert revealed(project.check()) == expected


def test_mypy_refuses_a_default_that_leads_back_to_its_class(new_project):
    project = new_project(*AS_313, main="from typelist import *\nclass own[A, B = own[A]](Template): ...")
    expected = "leads back to its own class|possible cyclic definition"  # before 2.2, mypy says so itself
    assert any(re.search(expected, message.text) for message in project.check())


@pytest.mark.slow
def test_checkers_accept_it_with_no_plugin(new_project):
    project = new_project(templates=TEMPLATES, game=GAME.read_text(encoding="utf-8"))
    project.configure("[mypy]\nstrict = True\n")
    assert project.check(*AS_313) == []
    options = ["--outputjson", "--pythonversion", "3.13", "--pythonpath", sys.executable, "."]
    assert json.loads(project.run("-m", "pyright", *options).stdout)["generalDiagnostics"] == []


def move_of(module, level, board):
    cells = list_of[tuple(module[figure] for figure in board)]
    return repr(evaluate(module["game"][Literal[12345], level, cells]))


@needs_313
def test_the_game_on_one_page_makes_the_real_games_moves():
    one_page, compared = runpy.run_path(str(GAME)), 0
    for index, board in enumerate(itertools.islice(itertools.product("exo", repeat=9), 0, None, 7)):
        try:
            expected = move_of(vars(rules), index % 3, board)
        except TemplateError:  # no play reaches this board
            continue
        assert move_of(one_page, index % 3, board) == expected, board
        compared += 1
    assert compared > 700
