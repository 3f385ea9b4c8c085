"""The four commands that every game has: `move`, `selfplay`, `play` and `explain`.

A game's `commands.py` imports a command's module only when that command runs. For `move` and `selfplay`
it must: importing them reads the player's files, which has to wait for `-C` and the other flags.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..inputs.files import overrides
from ..inputs.integers import parse_integer
from ..inputs.settings import LEVEL_FILE, SEED_FILE, parse_level
from .options import Action, Commands, add_shared_flag, parsed


class Inputs(NamedTuple):
    """What a game reads."""

    board_file: str
    #: How a position is written, for the help.
    notation: str
    parse_board: Callable[[str, str], object]
    levels: list[int]


def add_programs(commands: Commands, inputs: Inputs, move: Action, selfplay: Action) -> list[ArgumentParser]:
    """Add `move` and `selfplay`. The game's own parser is returned too, as `move` is its default command."""
    commands.parser.set_defaults(action=move)
    parsers = [
        commands.parser,
        commands.add("move", move, f"print the compiler's reply to {inputs.board_file}"),
        commands.add("selfplay", selfplay, f"let the compiler play {inputs.board_file} to its end"),
    ]
    for parser in parsers:
        _add_file_flags(parser, inputs)
    return parsers


def add_play(commands: Commands, inputs: Inputs, action: Action) -> ArgumentParser:
    play = commands.add("play", action, "play a game against the compiler")
    about = f"how well the compiler plays, from 0 to {inputs.levels[-1]} (default: ask)"
    add_shared_flag(play, "level", about)
    add_shared_flag(play, "seed", "one seed for all the compiler's moves (default: a new one for each)")
    return play


def add_figure_option(play: ArgumentParser) -> None:
    play.add_argument("--figure", help="your figure, X or O; X moves first (default: ask)")


def add_explain(commands: Commands, inputs: Inputs, action: Action) -> ArgumentParser:
    explain = commands.add(
        "explain", action, f"say why the compiler replies to {inputs.board_file} as it does"
    )
    _add_file_flags(explain, inputs)
    return explain


def _add_file_flags(parser: ArgumentParser, inputs: Inputs) -> None:
    add_shared_flag(parser, "board", f"{inputs.notation} (default: {inputs.board_file})")
    add_shared_flag(parser, "level", f"from 0 to {inputs.levels[-1]} (default: {LEVEL_FILE})")
    add_shared_flag(parser, "seed", f"a whole number (default: {SEED_FILE}, the last build's, or a new one)")


def override_files(options: Namespace, inputs: Inputs) -> None:
    """From now on, `--board`, `--level` and `--seed` are read in place of their files, if they were given."""
    board = parsed(vars(options).get("board"), "--board", inputs.parse_board)
    level = level_flag(options, inputs.levels)
    overrides.set({inputs.board_file: board, LEVEL_FILE: level, SEED_FILE: seed_flag(options)})


def level_flag(options: Namespace, levels: list[int]) -> int | None:
    return parsed(vars(options).get("level"), "--level", partial(parse_level, levels))


def seed_flag(options: Namespace) -> int | None:
    return parsed(vars(options).get("seed"), "--seed", parse_integer)
