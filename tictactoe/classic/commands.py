"""The commands of tic-tac-toe."""

from argparse import ArgumentParser, Namespace
from functools import partial

from ..inputs.settings import fresh_seed, parse_level
from ..terminal.commands import GameCommands, Inputs, add_figure_flag, seed_flag
from ..terminal.options import Commands, add_shared_flag, parsed
from .parse import BOARD_FILE, LEVELS, parse_board, read_board

_INPUTS = Inputs(BOARD_FILE, "nine cells, such as xeeeoeeex", parse_board, read_board, LEVELS)


class _ClassicCommands(GameCommands):
    def run_program(self, name: str, options: Namespace) -> None:
        is_for_mypy = vars(options).get("compiler") == "mypy"
        super().run_program(f"{name}_by_mypy" if is_for_mypy else name, options)


def add_commands(commands: Commands) -> None:
    game = _ClassicCommands(commands, "classic", _INPUTS)
    add_figure_flag(game.play_parser)
    for parser in *game.program_parsers, game.play_parser:
        about = "who computes the result from the rules (default: python)"
        add_shared_flag(parser, "compiler", about, choices=("python", "mypy"))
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
