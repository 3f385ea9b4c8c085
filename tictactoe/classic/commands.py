"""The commands of tic-tac-toe."""

from argparse import ArgumentParser, Namespace
from functools import partial

from ..inputs.settings import fresh_seed, parse_level, read_level, read_seed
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
from ..terminal.options import Commands, add_shared_flag, parsed
from ..terminal.prompts import parse_figure
from .parse import BOARD_FILE, LEVELS, parse_board, read_board

_INPUTS = Inputs(BOARD_FILE, "nine cells, such as xeeeoeeex", parse_board, LEVELS)


def add_commands(commands: Commands) -> None:
    programs = add_programs(commands, _INPUTS, _move, _selfplay)
    play = add_play(commands, _INPUTS, _play)
    add_figure_option(play)
    for parser in *programs, play:
        about = "who computes the result from the rules (default: python)"
        add_shared_flag(parser, "compiler", about, choices=("python", "mypy"))
    add_explain(commands, _INPUTS, _explain)
    about = "play games between two levels, which take turns to be X, and print the score"
    _add_match_options(commands.add("match", _match, about))
    about = "roll a seed, compile the move and the self-play into generated/, print the move"
    commands.add("build", _build, about)
    commands.add("verify", _verify, "have mypy confirm the results that the last build put in generated/")


def _add_match_options(match: ArgumentParser) -> None:
    add = match.add_argument
    add("host", metavar="LEVEL", nargs="?", default="3", help="whose score it is (default: 3)")
    add("guest", metavar="OPPONENT", nargs="?", default="2", help="the other level (default: 2)")
    add("-n", "--games", metavar="N", default="100", help="how many games (default: 100)")
    add_shared_flag(match, "seed", "the first game's seed, from which the others follow (default: a new one)")
    add("--show", action="store_true", help="print each game too")


def _is_for_mypy(options: Namespace) -> bool:
    return vars(options).get("compiler") == "mypy"


def _move(options: Namespace) -> None:
    override_files(options, _INPUTS)
    if _is_for_mypy(options):
        from .move_by_mypy import main
    else:
        from .move import main
    main()


def _selfplay(options: Namespace) -> None:
    override_files(options, _INPUTS)
    if _is_for_mypy(options):
        from .with_mypy import show_selfplay as main
    else:
        from .selfplay import main
    main()


def _play(options: Namespace) -> None:
    from ..compiling.with_mypy import prepare
    from ..terminal.loop import play
    from .play import start_game

    figure = parsed(options.figure, "--figure", parse_figure)
    program = f"{__package__}.move"
    if _is_for_mypy(options):
        prepare()  # before any question, and before the moves are compiled in another folder
        program = f"{__package__}.move_by_mypy"
    play(lambda: start_game(figure, program), LEVELS, level_flag(options, LEVELS), seed_flag(options))


def _explain(options: Namespace) -> None:
    from .explain import explain

    override_files(options, _INPUTS)
    board = read_board()
    explain(read_seed(), read_level(LEVELS), board)


def _match(options: Namespace) -> None:
    from .match import parse_games, print_match

    host = parsed(options.host, "LEVEL", partial(parse_level, LEVELS))
    guest = parsed(options.guest, "OPPONENT", partial(parse_level, LEVELS))
    games = parsed(options.games, "--games", parse_games)
    seed = seed_flag(options)
    print_match(host, guest, games, fresh_seed() if seed is None else seed, show_games=options.show)


def _build(options: Namespace) -> None:
    from .build import build

    build()


def _verify(options: Namespace) -> None:
    from .with_mypy import verify

    verify()
