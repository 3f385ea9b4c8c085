"""The commands of five in a row."""

import argparse

from ..inl import parse_integer, read_seed
from ._options import Commands, parsed


def add_commands(commands: Commands) -> None:
    about = "play five in a row; with no command, print the reply to gomoku.inl"
    add = commands.add_game("gomoku", _move, about).add
    add("move", _move, "print the compiler's reply to gomoku.inl")
    add("selfplay", _selfplay, "let the compiler play gomoku.inl to its end")
    play = add("play", _play, "play a game against the compiler")
    play.add_argument("--level", help="how well the compiler plays, from 0 to 2 (default: ask)")
    play.add_argument("--figure", help="your figure, X or O; X moves first (default: ask)")
    play.add_argument("--size", help="the side of the board, from 5 to 26 (default: 20)")
    play.add_argument("--seed", help="one seed for all the compiler's moves (default: a new one for each)")
    explain = add("explain", _explain, "say why the compiler replies to gomoku.inl as it does")
    explain.add_argument("--board", help="moves such as 'k11 l12', or a grid (default: gomoku.inl)")
    explain.add_argument("--level", help="from 0 to 2 (default: level.inl)")
    explain.add_argument("--seed", help="a whole number (default: rand.inl, as for a move)")
    add("brain", _brain, "play for a Gomocup manager, on standard input and output")


def _move(options: argparse.Namespace) -> None:
    from ..gomoku import move

    move.main()


def _selfplay(options: argparse.Namespace) -> None:
    from ..gomoku import selfplay

    selfplay.main()


def _play(options: argparse.Namespace) -> None:
    from ..gomoku.coordinates import DEFAULT_SIZE
    from ..gomoku.playing import parse_figure, start_match
    from ..gomoku.reading import parse_level, parse_size
    from ..play import play

    level = parsed(options.level, "--level", parse_level)
    figure = parsed(options.figure, "--figure", parse_figure)
    size = parsed(options.size, "--size", parse_size) or DEFAULT_SIZE
    seed = parsed(options.seed, "--seed", parse_integer)
    play(lambda: start_match(level, figure, size), seed)


def _explain(options: argparse.Namespace) -> None:
    from ..gomoku.explaining import explain
    from ..gomoku.reading import parse_board, parse_level, read_board, read_level

    seed = parsed(options.seed, "--seed", parse_integer)
    level = parsed(options.level, "--level", parse_level)
    board = parsed(options.board, "--board", parse_board) or read_board()
    explain(read_seed() if seed is None else seed, read_level() if level is None else level, board)


def _brain(options: argparse.Namespace) -> None:
    from ..gomoku.brain import serve

    serve()
