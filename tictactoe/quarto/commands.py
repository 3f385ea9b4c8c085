"""The commands of Quarto."""

from argparse import Namespace

from ..inputs.settings import read_level, read_seed
from ..terminal.commands import (
    Inputs,
    add_explain,
    add_play,
    add_programs,
    level_flag,
    override_files,
    seed_flag,
)
from ..terminal.options import Commands, add_shared_flag, parsed
from .parse import BOARD_FILE, LEVELS, parse_position, read_position, squares_requested

_INPUTS = Inputs(BOARD_FILE, "16 cells and the piece in hand", parse_position, LEVELS)


def add_commands(commands: Commands) -> None:
    programs = add_programs(commands, _INPUTS, _move, _selfplay)
    play = add_play(commands, _INPUTS, _play)
    play.add_argument("--turn", help="play first, which begins by giving a piece, or second (default: ask)")
    explain = add_explain(commands, _INPUTS, _explain)
    for parser in *programs, play, explain:
        add_shared_flag(parser, "squares", "a 2x2 block wins too", action="store_true")


def _take_flags(options: Namespace) -> None:
    squares_requested.set("squares" in options)  # first, since it decides which positions are legal
    override_files(options, _INPUTS)


def _move(options: Namespace) -> None:
    _take_flags(options)
    from .move import main

    main()


def _selfplay(options: Namespace) -> None:
    _take_flags(options)
    from .selfplay import main

    main()


def _play(options: Namespace) -> None:
    from ..terminal.loop import play
    from .play import parse_turn, start_game

    person = parsed(options.turn, "--turn", parse_turn)
    play(
        lambda: start_game(person, "squares" in options),
        LEVELS,
        level_flag(options, LEVELS),
        seed_flag(options),
    )


def _explain(options: Namespace) -> None:
    from .explain import explain

    _take_flags(options)
    position = read_position()
    explain(read_seed(), read_level(LEVELS), position)
