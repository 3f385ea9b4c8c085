"""Quarto as the kit sees it."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from typelist import empty_type

from ..inputs.errors import InputError
from ..inputs.text import words
from ..kit.explanations import Explanation
from ..kit.game import Game
from ..kit.options import Flag
from ..kit.prompts import TURNS, ask, ask_cell
from ..kit.values import call, plain, played_out
from . import explain, render
from .api import Squares, choose
from .parse import BOARD_FILE, LEVELS, parse_position, read_position
from .position import Position
from .rules import acts
from .rules.reasons import safe_gifts_after, wins
from .rules.turn import game, game_from_cell, whole_game
from .spelling import CELL_NAMES, LEGEND, code, parse_piece, trait_words

_SQUARES = Flag("--squares", "a 2x2 block wins too", default=False, action="store_true")


class Quarto(Game):
    rules, levels, position_file, sides = acts, LEVELS, BOARD_FILE, TURNS
    position_flag = Flag("--board", f"16 cells and the piece in hand (default: {BOARD_FILE})", parse_position)
    own_flags = {_SQUARES: ("move", "selfplay", "play", "explain", "match")}
    introduction = f"A piece is four letters: {LEGEND}."
    view_fields = {
        "shared": Annotated[list[list[str]], "For each of `lines`, the traits that its pieces share."],
        "step": Annotated[Literal["place", "give"] | None, "Whether `legal` holds cells or pieces."],
        "hand": int | None,
        "stash": list[int],
        "harmless": Annotated[list[int], "When giving, the pieces that cannot win at once."],
    }
    reason_fields = {
        "cell": Annotated[int | None, "Which of the moves is a cell, if any."],
        "give": Annotated[int | None, "Which of the moves is a piece, if any."],
    }
    example = {"board": [0, 1, 2, *[None] * 13], "hand": 3, "moves": [4, 0]}
    print_move, print_game = staticmethod(render.print_move), staticmethod(render.print_game)
    debugger_pictures = staticmethod(explain.pictures)

    def first_table(self, squares: Squares = False) -> object:
        return call(acts.first_table, squares)

    def read_position(self) -> object:
        return self.start_at(call(acts.table, *read_position().types(), empty_type))

    @property
    def position(self) -> Position:
        """The position now. Between placing and giving, the hand is empty."""
        squares, board, hand, _ = plain(self.table)
        return Position(board, hand, squares)

    @property
    def turn_start(self) -> Position:
        """The position in which this turn began."""
        squares, board, hand, _ = self.ask(acts.turn_start)
        return Position(board, hand, squares)

    @property
    def placed(self) -> Any:
        """The cell that has been filled in this turn, or None."""
        return plain(self.table)[-1]

    @property
    def last_cell(self) -> int | None:
        return next(reversed(self.acts[1::2]), None)  # the first act is a gift

    def why_over(self) -> str:
        """Name the square that won, if any: the moves may be from a game in which squares did not count."""
        for cells, is_square, _ in plain(self.position.given_to(wins)):
            if is_square:
                return f"{' '.join(CELL_NAMES[cell] for cell in cells)} already form a square"
        return super().why_over()

    def picture(self) -> str:
        return render.position_text(self.position, self.last_cell)

    def ask_act(self) -> int:
        if (hand := self.position.hand) is not None:
            expected = "a column a to d and a row 1 to 4, or 0 to 15"
            return ask_cell(f"Place {code(hand)} [a1..d4]: ", CELL_NAMES, expected, self)
        print(f"To give:\n{render.stash_text(self.legal)}")
        return ask("Give: ", self._parse_gift)

    def _parse_gift(self, answer: str, source: str) -> int:
        piece = parse_piece(" ".join(word for word, _ in words(answer, source)), source)
        if not self.allows(piece):
            raise InputError(source, f"{code(piece)} is on the board: choose one of the pieces shown")
        return piece

    def reply(self, seed: int, level: int) -> Any:
        if self.placed is None:
            return self.turn_start.given_to(game, seed, level)
        return self.turn_start.given_to(game_from_cell, seed, level, self.placed)

    def selfplay(self) -> Any:
        seed, level = self.read_files()
        return played_out(self.turn_start.given_to(whole_game, seed, level))

    def reply_source(self, seed: int, level: int) -> str:
        return render.game_text(seed, level, self.turn_start, self.placed)

    def explanation(self, seed: int, level: int, reply: object) -> Explanation:
        return explain.explanation(seed, level, self.turn_start, reply)

    def routes(self) -> dict[str, Callable[..., Any]]:
        return {"move": choose}

    def view(self) -> dict[str, object]:
        now = self.position
        step = self.turn and ("give" if now.hand is None else "place")
        harmless = self.legal if step == "give" else []
        if step == "give" and self.placed is not None:
            harmless = plain(self.turn_start.given_to(safe_gifts_after, self.placed))
        return {
            "position": self.turn_start._asdict(),  # `move` takes whole turns
            "cells": now.board,
            "last": self.last_cell,
            "shared": [trait_words(traits) for _, _, traits in plain(now.given_to(wins))],
            "step": step,
            "hand": now.hand,
            "stash": self.ask(acts.gifts),
            "harmless": harmless,
        }

    def reason(self, seed: int, level: int, reply: object) -> dict[str, object]:
        cell, give, rule, *_ = plain(reply)
        made = {"cell": cell if self.placed is None else None, "give": give}
        return {"rule": rule, "reason": explain.reason_for(rule), **made}
