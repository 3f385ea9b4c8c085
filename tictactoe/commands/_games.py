"""The four commands that every game has, in the same words."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ..inl import LEVEL_FILE, SEED_FILE, parse_integer, parse_level, stand_ins
from ._options import Action, Commands, add_input_flag, parsed

if TYPE_CHECKING:
    from ..play import Game


class Inputs(NamedTuple):
    """What the help says of a game's input."""

    file: str
    #: How a position is written.
    board: str
    top_level: int


def add_programs(commands: Commands, inputs: Inputs, move: Action, selfplay: Action) -> list[ArgumentParser]:
    """The two commands that import a program, which reads the files."""
    programs = [
        commands.add("move", move, f"print the compiler's reply to {inputs.file}"),
        commands.add("selfplay", selfplay, f"let the compiler play {inputs.file} to its end"),
    ]
    for parser in commands.parser, *programs:  # a move needs no command
        _add_stand_ins(parser, inputs)
    return programs


def add_play(commands: Commands, action: Action, inputs: Inputs) -> ArgumentParser:
    play = commands.add("play", action, "play a game against the compiler")
    add_input_flag(play, "level", f"how well the compiler plays, from 0 to {inputs.top_level} (default: ask)")
    add_input_flag(play, "seed", "one seed for all the compiler's moves (default: a new one for each)")
    return play


def add_figure_option(play: ArgumentParser) -> None:
    play.add_argument("--figure", help="your figure, X or O; X moves first (default: ask)")


def add_explain(commands: Commands, action: Action, inputs: Inputs) -> ArgumentParser:
    explain = commands.add("explain", action, f"say why the compiler replies to {inputs.file} as it does")
    _add_stand_ins(explain, inputs)
    return explain


def _add_stand_ins(parser: ArgumentParser, inputs: Inputs) -> None:
    add_input_flag(parser, "board", f"{inputs.board} (default: {inputs.file})")
    add_input_flag(parser, "level", f"from 0 to {inputs.top_level} (default: {LEVEL_FILE})")
    add_input_flag(parser, "seed", f"a whole number (default: {SEED_FILE}, the last build's, or a new one)")


def stand_in(options: Namespace, file: str, parse: Callable[[str, str], object], levels: list[int]) -> None:
    """From now on, the flags that were given are read in place of their files."""
    board = parsed(vars(options).get("board"), "--board", parse)
    stand_ins.set({file: board, LEVEL_FILE: _level(options, levels), SEED_FILE: seed_flag(options)})


def run_play(options: Namespace, levels: list[int], start_game: Callable[[], "Game"]) -> None:
    from ..play import play

    play(start_game, levels, _level(options, levels), seed_flag(options))


def _level(options: Namespace, levels: list[int]) -> int | None:
    return parsed(vars(options).get("level"), "--level", partial(parse_level, levels))


def seed_flag(options: Namespace) -> int | None:
    return parsed(vars(options).get("seed"), "--seed", parse_integer)
