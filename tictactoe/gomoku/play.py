"""`play`: the board that is shown, the prompts, and reading the answers."""

from argparse import Namespace
from collections.abc import Callable

from ..terminal.options import parsed
from ..terminal.prompts import ask, ask_figure, bare, parse_figure
from ..turns import PLAYER_WITH, Player
from .grids import Grid
from .parse import BOARD_FILE, act_for
from .render import board_text, print_move
from .replies import Reply
from .rules.turn import standing
from .spelling import DEFAULT_SIZE, name_of, parse_point, parse_size
from .turns import GomokuSoFar


class GomokuGame:
    program = f"{__package__}.move"

    def __init__(self, person: Player, grid: Grid) -> None:
        self.person = person
        self.so_far = GomokuSoFar(*grid)

    def picture(self) -> str:
        acts = self.so_far.acts
        last = self.so_far.point_of(acts[-1]) if acts else None
        return board_text(Reply.of(self.so_far.ask(standing)), last)

    def files(self) -> dict[str, str]:
        return {BOARD_FILE: f"{self.picture()}\n"}

    def ask_act(self) -> int:
        last = self.so_far.size - 1
        return ask(f"Move [a1..{name_of((last, last))}]: ", self._parse_move)

    def show_reply(self, reply: object) -> None:
        print_move(reply)

    def _parse_move(self, answer: str, source: str) -> int:
        return act_for(parse_point(bare(answer, source), self.so_far.size, source), self.so_far, source)


def game_starter(options: Namespace) -> Callable[[], GomokuGame]:
    """Check the flags now. The function returned asks for what they left out, and starts a game."""
    figure = parsed(options.figure, "--figure", parse_figure)
    grid = Grid(parsed(options.size, "--size", parse_size) or DEFAULT_SIZE, options.exactly_five)
    return lambda: GomokuGame(PLAYER_WITH[figure or ask_figure()], grid)
