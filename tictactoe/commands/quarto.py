"""The commands of Quarto."""

import argparse

from ..inl import read_level, read_seed
from ._games import Inputs, add_explain, add_play, add_programs, run_play, stand_in
from ._options import Commands, parsed

_INPUTS = Inputs("quarto.inl", "16 cells and the piece in hand", top_level=2)


def add_commands(commands: Commands) -> None:
    game = commands.add_game("quarto", _move, "play Quarto; with no command, print the reply to quarto.inl")
    game.parser.set_defaults(squares=False)
    programs = add_programs(game, _INPUTS, _move, _selfplay)
    play = add_play(game, _play, _INPUTS)
    play.add_argument("--turn", help="play first, which begins by giving a piece, or second (default: ask)")
    explain = add_explain(game, _explain, _INPUTS)
    for parser in game.parser, *programs, play, explain:
        # With no default of its own, a command keeps the flag that was given before its name.
        parser.add_argument(
            "--squares", action="store_true", default=argparse.SUPPRESS, help="a 2x2 block wins too"
        )


def _take_flags(options: argparse.Namespace) -> None:
    from ..quarto.reading import BOARD_FILE, LEVELS, parse_position, squares_requested

    squares_requested.set(options.squares)  # first, since it decides which positions are legal
    stand_in(options, BOARD_FILE, parse_position, LEVELS)


def _move(options: argparse.Namespace) -> None:
    _take_flags(options)
    from ..quarto import move

    move.main()


def _selfplay(options: argparse.Namespace) -> None:
    _take_flags(options)
    from ..quarto import selfplay

    selfplay.main()


def _play(options: argparse.Namespace) -> None:
    from ..quarto.playing import parse_turn, start_game
    from ..quarto.reading import LEVELS

    person = parsed(options.turn, "--turn", parse_turn)
    run_play(options, LEVELS, lambda: start_game(person, options.squares))


def _explain(options: argparse.Namespace) -> None:
    from ..quarto.explaining import explain
    from ..quarto.reading import LEVELS, read_position

    _take_flags(options)
    position = read_position()
    explain(read_seed(), read_level(LEVELS), position)
