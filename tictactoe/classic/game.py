"""Tic-tac-toe as the kit sees it. A method imports what only it needs, so that a move loads little."""

from collections.abc import Callable
from typing import Annotated, Any

from typelist import _, from_python, list_of, to_python

from ..inputs.files import flags
from ..kit.explanations import Explanation, Pictures
from ..kit.game import Game
from ..kit.options import Command, Flag
from ..kit.prompts import ask_cell
from ..kit.so_far import PLAYER_WITH
from ..kit.values import call
from . import render
from .parse import BOARD_FILE, LEVELS, parse_board, read_board
from .rules import acts
from .rules.moves import nowhere
from .rules.turn import game

#: The act that calls a draw. The others are the cells.
CALL_DRAW: int = to_python(nowhere)

_CELL_NAMES = [row + column for row in "abc" for column in "123"]
_COMPILER = Flag("--compiler", "who computes the result", default="python", choices=("python", "mypy"))


def _build() -> None:
    from .build import build

    build()


def _verify() -> None:
    from .with_mypy import verify

    verify()


class Classic(Game):
    rules, levels, position_file = acts, LEVELS, BOARD_FILE
    position_flag = Flag("--board", f"nine cells, such as xeeeoeeex (default: {BOARD_FILE})", parse_board)
    own_flags = {_COMPILER: ("move", "selfplay", "play")}
    own_commands = {
        "build": Command("roll a seed, compile both programs into generated/, print the move", _build),
        "verify": Command("have mypy confirm the results that the last build put in generated/", _verify),
    }
    usual_games = 100
    view_fields = {"may_call_draw": Annotated[bool, "Whether -1 may be added too: no line can be completed."]}
    reason_fields = {"position": Annotated[dict[str, Any], "What to send to `trace`, with level and seed."]}
    example = {"board": "eeexoeeee", "path": [0], "moves": [4, 0]}
    print_move, print_game = staticmethod(render.print_move), staticmethod(render.print_game)

    def move(self) -> object:
        if flags["compiler"] == "mypy":
            from .with_mypy import computed

            return computed("game")
        from .move import result

        return result

    def selfplay(self) -> object:
        if flags["compiler"] == "mypy":
            from .with_mypy import computed

            return computed("whole_game")
        from .selfplay import result

        return result

    def prepare(self) -> None:
        if flags.get("compiler") == "mypy":
            from ..compiling.with_mypy import prepare

            prepare()  # before any question, and before the moves are compiled in another folder

    def read_position(self) -> object:
        return self.start_at(call(acts.table, read_board(), False))

    @property
    def board(self) -> list[type]:
        return list(to_python(self.table)[0])

    def picture(self) -> str:
        return render.board_text(self.board)

    def ask_act(self) -> int:
        expected = "0 to 8, or a row a to c and a column 1 to 3"
        return ask_cell("Move [0..8, a1..c3]: ", _CELL_NAMES, expected, self)

    def show_reply(self, reply: object) -> None:
        render.print_move(reply)
        if to_python(reply)[-1] and self.verdict == "draw":  # a move that fills the board is printed alone
            print(render.DRAW)

    def show_game(self, acts: list[int]) -> None:
        print(render.boards_in_a_row([self.play([act]).board for act in acts if act != CALL_DRAW]))

    def reply(self, seed: int, level: int) -> Any:
        return call(game, seed, level, from_python(self.board))

    def reply_source(self, seed: int, level: int) -> str:
        return render.game_text(seed, level, from_python(self.board))

    def explanation(self, seed: int, level: int, reply: object) -> Explanation:
        from .explain import explanation, traced

        return explanation(traced(self.reply(seed, level)), level)

    def debugger_pictures(self) -> Pictures:
        return [(list_of[_, _, _, _, _, _, _, _, _], render.board_picture)]

    def routes(self) -> dict[str, Callable[..., Any]]:
        from .api import choose
        from .call_tree import trace

        return {"move": choose, "trace": trace}

    def view(self) -> dict[str, object]:
        return {
            "position": {"board": "".join(figure.__name__ for figure in self.board)},
            "cells": list(map(PLAYER_WITH.get, self.marks())),
            "last": next((act for act in reversed(self.acts) if act != CALL_DRAW), None),
            "legal": [act for act in self.legal if act != CALL_DRAW],  # clients take each entry for a cell
            "may_call_draw": self.allows(CALL_DRAW),
        }

    def reason(self, seed: int, level: int, reply: object) -> dict[str, object]:
        from .explain import deciding_rule, traced

        rule, reason = deciding_rule(traced(self.reply(seed, level)))
        return {"rule": rule, "reason": reason, "position": self.view()["position"]}
