"""What the three games have in common, for a player and for a program."""

import dataclasses
import gc
import inspect
import pkgutil
import re
import sys

import pytest

from tictactoe import classic, gomoku, quarto

GAMES = [classic, quarto, gomoku]
POSITIONS = {classic: ["xeeeeeeee"], quarto: [[1] + [None] * 15, 2], gomoku: [[(3, 3)], [(4, 4)]]}
MODULES = {
    "answers",
    "api",
    "commands",
    "debugging",
    "explain",
    "move",
    "parse",
    "play",
    "render",
    "rules",
    "schemas",
    "selfplay",
    "turns",
}

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.__name__)


def commands_in(printed):
    return re.findall(r"^    (\w+) ", printed.partition("commands:")[2], re.MULTILINE)


@each_game
def test_the_modules_and_the_public_names(game):
    assert {module.name for module in pkgutil.iter_modules(game.__path__)} >= MODULES
    assert game.__all__ == ["Move", "Verdict", "choose", "judge", "move_expression"]
    assert [field.name for field in dataclasses.fields(game.Verdict)] == ["outcome", "line"]
    last_fields = [field.name for field in dataclasses.fields(game.Move)][-4:]
    assert last_fields == ["outcome", "line", "rule", "expression"]
    assert inspect.signature(game.choose).parameters == inspect.signature(game.move_expression).parameters


@each_game
@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"level": "2"}, TypeError, "level: expected an integer, got str"),
        ({"seed": None}, TypeError, "seed: expected an integer, got NoneType"),
        ({"level": 4}, ValueError, "level 4 is out of range: expected 0, 1"),
    ],
)
def test_a_bad_argument_is_named(game, arguments, error, message):
    with pytest.raises(error, match=message):
        game.choose(*POSITIONS[game], **arguments)


@each_game
def test_true_is_one(game):
    assert game.choose(*POSITIONS[game], True, True) == game.choose(*POSITIONS[game], 1, 1)


@each_game
def test_new_seeds_leave_nothing_behind(game):
    def blocks_after(seeds):
        for seed in seeds:
            game.choose(*POSITIONS[game], level=1, seed=seed)
        gc.collect()
        return sys.getallocatedblocks()

    settled = blocks_after(range(100))
    assert blocks_after(range(100, 200)) - settled < 2000


def test_help_lists_the_commands_in_one_order(folder):
    shared = ["move", "selfplay", "play", "explain"]
    others = ["match", "build", "verify", "quarto", "gomoku", "serve"]
    assert commands_in(folder.output("--help")) == [*shared, *others]
    assert commands_in(folder.output("quarto", "--help")) == shared
    assert commands_in(folder.output("gomoku", "--help")) == [*shared, "brain"]


@pytest.mark.parametrize("arguments", [["--vers"], ["play", "--lev", "1"], ["quarto", "--sq"]])
def test_a_flag_is_not_abbreviated(folder, arguments):
    done = folder.run(*arguments)
    assert (done.returncode, "unrecognized arguments" in done.stderr) == (2, True)
