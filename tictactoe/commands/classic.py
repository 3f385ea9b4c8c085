"""The commands of tic-tac-toe."""

import argparse
from functools import partial

from ..inl import fresh_seed, parse_level, read_level, read_seed
from ._games import (
    Inputs,
    add_explain,
    add_figure_option,
    add_play,
    add_programs,
    run_play,
    seed_flag,
    stand_in,
)
from ._options import Commands, add_input_flag, parsed

_INPUTS = Inputs("board.inl", "nine cells, such as xeeeoeeex", top_level=3)


def add_commands(commands: Commands) -> None:
    commands.parser.set_defaults(action=_move)
    programs = add_programs(commands, _INPUTS, _move, _selfplay)
    play = add_play(commands, _play, _INPUTS)
    add_figure_option(play)
    for parser in commands.parser, *programs, play:
        # With no default, a command does not undo a `--compiler` that came before its name.
        about = "who computes the result from the rules (default: python)"
        parser.add_argument("--compiler", choices=("python", "mypy"), default=argparse.SUPPRESS, help=about)
    add_explain(commands, _explain, _INPUTS)
    about = "play games between two levels, which take turns to be X, and print the score"
    _add_match_options(commands.add("match", _match, about))
    about = "roll a seed, compile the move and the self-play into generated/, print the move"
    commands.add("build", _build, about)
    commands.add("verify", _verify, "have mypy confirm the results that the last build put in generated/")


def _add_match_options(match: argparse.ArgumentParser) -> None:
    add = match.add_argument
    add("host", metavar="LEVEL", nargs="?", default="3", help="whose score it is (default: 3)")
    add("guest", metavar="OPPONENT", nargs="?", default="2", help="the other level (default: 2)")
    add("-n", "--games", metavar="N", default="100", help="how many games (default: 100)")
    add_input_flag(match, "seed", "the first game's seed, from which the others follow (default: a new one)")
    add("--show", action="store_true", help="print each game too")


def can_choose_compiler(options: argparse.Namespace) -> bool:
    return options.action in (_move, _selfplay, _play)


def _is_for_mypy(options: argparse.Namespace) -> bool:
    return vars(options).get("compiler") == "mypy"


def _take_flags(options: argparse.Namespace) -> None:
    from ..classic.reading import BOARD_FILE, LEVELS, parse_board

    stand_in(options, BOARD_FILE, parse_board, LEVELS)


def _move(options: argparse.Namespace) -> None:
    _take_flags(options)
    if _is_for_mypy(options):
        from ..classic.move_by_mypy import main
    else:
        from ..classic.move import main
    main()


def _selfplay(options: argparse.Namespace) -> None:
    _take_flags(options)
    if _is_for_mypy(options):
        from ..classic.checking import show_selfplay as main
    else:
        from ..classic.selfplay import main
    main()


def _play(options: argparse.Namespace) -> None:
    from ..classic.playing import start_game
    from ..classic.reading import LEVELS
    from ..questions import parse_figure

    figure = parsed(options.figure, "--figure", parse_figure)
    program = "tictactoe.classic.move"
    if _is_for_mypy(options):
        from ..checker import prepare

        prepare()  # before any question, and before the moves are compiled in another folder
        program = "tictactoe.classic.move_by_mypy"
    run_play(options, LEVELS, lambda: start_game(figure, program))


def _explain(options: argparse.Namespace) -> None:
    from ..classic.explaining import explain
    from ..classic.reading import LEVELS, read_board

    _take_flags(options)
    board = read_board()
    explain(read_seed(), read_level(LEVELS), board)


def _match(options: argparse.Namespace) -> None:
    from ..classic.matching import parse_games, print_match
    from ..classic.reading import LEVELS

    host = parsed(options.host, "LEVEL", partial(parse_level, LEVELS))
    guest = parsed(options.guest, "OPPONENT", partial(parse_level, LEVELS))
    games = parsed(options.games, "--games", parse_games)
    seed = seed_flag(options)
    print_match(host, guest, games, fresh_seed() if seed is None else seed, show_games=options.show)


def _build(options: argparse.Namespace) -> None:
    from ..classic.building import build

    build()


def _verify(options: argparse.Namespace) -> None:
    from ..classic.checking import verify

    verify()
