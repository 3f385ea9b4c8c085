"""The commands of five in a row."""

import argparse

from ..inl import read_level, read_seed
from ._games import Inputs, add_explain, add_figure_option, add_play, add_programs, run_play, stand_in
from ._options import Commands, parsed

_INPUTS = Inputs("gomoku.inl", "moves such as 'k11 l12', or a grid", top_level=2)


def add_commands(commands: Commands) -> None:
    about = "play five in a row; with no command, print the reply to gomoku.inl"
    game = commands.add_game("gomoku", _move, about)
    add_programs(game, _INPUTS, _move, _selfplay)
    play = add_play(game, _play, _INPUTS)
    add_figure_option(play)
    play.add_argument("--size", help="the side of the board, from 5 to 26 (default: 20)")
    add_explain(game, _explain, _INPUTS)
    game.add("brain", _brain, "play for a Gomocup manager, on standard input and output")


def _take_flags(options: argparse.Namespace) -> None:
    from ..gomoku.reading import BOARD_FILE, LEVELS, parse_board

    stand_in(options, BOARD_FILE, parse_board, LEVELS)


def _move(options: argparse.Namespace) -> None:
    _take_flags(options)
    from ..gomoku import move

    move.main()


def _selfplay(options: argparse.Namespace) -> None:
    _take_flags(options)
    from ..gomoku import selfplay

    selfplay.main()


def _play(options: argparse.Namespace) -> None:
    from ..gomoku.playing import start_game
    from ..gomoku.reading import LEVELS
    from ..gomoku.spelling import DEFAULT_SIZE, parse_size
    from ..questions import parse_figure

    figure = parsed(options.figure, "--figure", parse_figure)
    size = parsed(options.size, "--size", parse_size) or DEFAULT_SIZE
    run_play(options, LEVELS, lambda: start_game(figure, size))


def _explain(options: argparse.Namespace) -> None:
    from ..gomoku.explaining import explain
    from ..gomoku.reading import LEVELS, read_board

    _take_flags(options)
    board = read_board()
    explain(read_seed(), read_level(LEVELS), board)


def _brain(options: argparse.Namespace) -> None:
    from ..gomoku.brain import serve

    serve()
