"""The commands of five in a row."""

from ..terminal.commands import GameCommands, Inputs, add_figure_flag
from ..terminal.options import Commands
from .brain import serve
from .parse import BOARD_FILE, LEVELS, parse_board, read_board
from .spelling import DEFAULT_SIZE, SIZES

_INPUTS = Inputs(BOARD_FILE, "moves such as 'k11 l12', or a grid", parse_board, read_board, LEVELS)


def add_commands(commands: Commands) -> None:
    play = GameCommands(commands, "gomoku", _INPUTS).play_parser
    add_figure_flag(play)
    about = f"the side of the board, from {SIZES[0]} to {SIZES[-1]} (default: {DEFAULT_SIZE})"
    play.add_argument("--size", help=about)
    play.add_argument("--exactly-five", action="store_true", help="a row of six or more does not win")
    commands.add("brain", lambda _: serve(), "play for a Gomocup manager, on standard input and output")
