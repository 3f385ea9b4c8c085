"""The commands of Quarto."""

from argparse import Namespace

from ..terminal.commands import GameCommands, Inputs
from ..terminal.options import Commands, add_shared_flag
from .parse import BOARD_FILE, LEVELS, parse_position, read_position, squares_requested

_INPUTS = Inputs(BOARD_FILE, "16 cells and the piece in hand", parse_position, read_position, LEVELS)


class _QuartoCommands(GameCommands):
    def take_flags(self, options: Namespace) -> None:
        squares_requested.set("squares" in options)  # first, since it decides which positions are legal
        super().take_flags(options)


def add_commands(commands: Commands) -> None:
    game = _QuartoCommands(commands, "quarto", _INPUTS)
    about = "play first, which begins by giving a piece, or second (default: ask)"
    game.play_parser.add_argument("--turn", help=about)
    for parser in *game.program_parsers, game.play_parser, game.explain_parser:
        add_shared_flag(parser, "squares", "a 2x2 block wins too", action="store_true")
