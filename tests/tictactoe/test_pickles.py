"""Pickles of earlier releases open in a process that has imported nothing. New ones name public modules."""

import pickle
import re

import pytest

from tictactoe import classic, gomoku, load_game, quarto
from tictactoe.classic import rules
from typelist import evaluate

from .conftest import ROOT

GAMES = ("classic", "quarto", "gomoku")
#: Each module and name that a pickle may hold, and the public module that has the name today.
STORED = [
    *(
        (f"{game}.{module}", name, game)
        for game in GAMES
        for module in ("choosing", "api")
        for name in ("Move", "Verdict")
    ),
    *(("classic.rules.board", name, "classic.rules") for name in "exo"),
    *((f"{game}.rules.turn", "reply", f"{game}.rules") for game in GAMES[1:]),
    ("gomoku.rules.boards", "board", "gomoku.rules"),
]


@pytest.mark.parametrize(("module", "name", "public"), STORED)
def test_a_name_is_found_under_its_former_module(folder, module, name, public):
    script = (
        "import pickle\n"
        f"found = pickle.loads(b'ctictactoe.{module}\\n{name}\\n.')\n"
        f"from tictactoe.{public} import {name}\n"
        f"print(found is {name})"
    )
    assert folder.python("-c", script).stdout == "True\n"


def test_a_new_pickle_names_only_public_modules(folder):
    own = load_game(ROOT / "examples" / "connect_four.py")
    positions = {classic: ["xeeeeeeee"], quarto: [[1] + [None] * 15, 2], gomoku: [[(3, 3)], [(4, 4)]]}
    results = [own.choose([1], 1), own.judge([1]), rules.e, rules.o, rules.x]
    for game, position in positions.items():
        reply = evaluate(game.move_expression(*position, 1))
        results += [game.choose(*position, 1), game.judge(*position), reply]
        assert b".api" not in pickle.dumps(game.choose)
    (folder.path / "results").write_bytes(stored := pickle.dumps(results, 0))
    public = {"tictactoe", *(f"tictactoe.{game}{rules}" for game in GAMES for rules in ("", ".rules"))}
    assert set(re.findall(r"tictactoe[\w.]*", stored.decode())) == public
    done = folder.python("-c", "import pickle; print(pickle.load(open('results', 'rb')))")
    assert done.stdout == f"{results}\n"
