"""The commands of five in a row."""

from argparse import Namespace

from ..inputs.settings import read_level, read_seed
from ..terminal.commands import (
    Inputs,
    add_explain,
    add_figure_option,
    add_play,
    add_programs,
    level_flag,
    override_files,
    seed_flag,
)
from ..terminal.options import Commands, parsed
from ..terminal.prompts import parse_figure
from .parse import BOARD_FILE, LEVELS, parse_board, read_board
from .spelling import DEFAULT_SIZE, SIZES, parse_size

_INPUTS = Inputs(BOARD_FILE, "moves such as 'k11 l12', or a grid", parse_board, LEVELS)


def add_commands(commands: Commands) -> None:
    add_programs(commands, _INPUTS, _move, _selfplay)
    play = add_play(commands, _INPUTS, _play)
    add_figure_option(play)
    about = f"the side of the board, from {SIZES[0]} to {SIZES[-1]} (default: {DEFAULT_SIZE})"
    play.add_argument("--size", help=about)
    add_explain(commands, _INPUTS, _explain)
    commands.add("brain", _brain, "play for a Gomocup manager, on standard input and output")


def _move(options: Namespace) -> None:
    override_files(options, _INPUTS)
    from .move import main

    main()


def _selfplay(options: Namespace) -> None:
    override_files(options, _INPUTS)
    from .selfplay import main

    main()


def _play(options: Namespace) -> None:
    from ..terminal.loop import play
    from .play import start_game

    figure = parsed(options.figure, "--figure", parse_figure)
    size = parsed(options.size, "--size", parse_size) or DEFAULT_SIZE
    play(lambda: start_game(figure, size), LEVELS, level_flag(options, LEVELS), seed_flag(options))


def _explain(options: Namespace) -> None:
    from .explain import explain

    override_files(options, _INPUTS)
    board = read_board()
    explain(read_seed(), read_level(LEVELS), board)


def _brain(options: Namespace) -> None:
    from .brain import serve

    serve()
