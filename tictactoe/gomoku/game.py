"""Five in a row as the kit sees it."""

from collections.abc import Callable
from typing import Any

from ..kit.explanations import Explanation
from ..kit.game import Game
from ..kit.options import Command, Flag
from ..kit.prompts import ask, bare
from ..kit.so_far import PLAYER_WITH
from ..kit.values import call, plain, played_out
from . import explain, render
from .api import ExactlyFive, Size, board_with, choose
from .brain import serve
from .parse import BOARD_FILE, LEVELS, act_for, parse_board, read_board
from .rules import acts
from .rules.boards import figure_to_move
from .rules.turn import game, whole_game
from .spelling import DEFAULT_SIZE, SIZES, Point, name_of, parse_point, parse_size, size_and_exactness

_SIZE = Flag("--size", f"the side of the board, from {SIZES[0]} to {SIZES[-1]}", parse_size, DEFAULT_SIZE)
_EXACTLY_FIVE = Flag("--exactly-five", "six or more in a row do not win", default=False, action="store_true")


class Gomoku(Game):
    rules, levels, position_file = acts, LEVELS, BOARD_FILE
    position_flag = Flag("--board", f"moves such as 'h8 i9', or a grid (default: {BOARD_FILE})", parse_board)
    own_flags = {_SIZE: ("play", "match"), _EXACTLY_FIVE: ("play", "match")}
    own_commands = {"brain": Command("play for a Gomocup manager, on standard input and output", serve)}
    example = {"own": [[10, 10]], "other": [[11, 11]], "level": 1, "moves": [210, 231]}
    print_move, print_game = staticmethod(render.print_move), staticmethod(render.print_game)
    debugger_pictures = staticmethod(explain.pictures)

    def first_table(self, size: Size = DEFAULT_SIZE, exactly_five: ExactlyFive = False) -> object:
        return board_with([], [], size, exactly_five)

    def read_position(self) -> object:
        return self.start_at(read_board())

    @property
    def size(self) -> int:
        return size_and_exactness(plain(self.table)[0])[0]

    def point_of(self, act: int) -> Point:
        return act % self.size, act // self.size

    def picture(self) -> str:
        return render.board_text(
            plain(self.table), self.ask(figure_to_move), *map(self.point_of, self.acts[-1:])
        )

    def ask_act(self) -> int:
        return ask(f"Move [a1..{name_of((self.size - 1, self.size - 1))}]: ", self._parse_move)

    def _parse_move(self, answer: str, source: str) -> int:
        return act_for(parse_point(bare(answer, source), self.size, source), self.size, self, source)

    def reply(self, seed: int, level: int) -> Any:
        return call(game, seed, level, self.table)

    def selfplay(self) -> Any:
        return played_out(call(whole_game, *self.read_files(), self.table))

    def reply_source(self, seed: int, level: int) -> str:
        return render.game_text(seed, level, plain(self.table)[0])

    def explanation(self, seed: int, level: int, reply: object) -> Explanation:
        return explain.explanation(seed, self.table, reply)

    def routes(self) -> dict[str, Callable[..., Any]]:
        return {"move": choose}

    def view(self) -> dict[str, object]:
        size, is_exact = size_and_exactness(plain(self.table)[0])
        mover = self.ask(acts.to_move)
        stones: dict[str, list[Point]] = {"own": [], "other": []}
        for act, actor in zip(self.acts, self.actors, strict=True):
            stones["own" if actor == mover else "other"].append((act % size, act // size))
        return {
            "position": {**stones, "size": size, **({"exactly_five": True} if is_exact else {})},
            "cells": list(map(PLAYER_WITH.get, self.marks())),
            "last": next(reversed(self.acts), None),
        }

    def reason(self, seed: int, level: int, reply: object) -> dict[str, object]:
        _, _, rule, *_ = plain(reply)
        return {"rule": rule, "reason": explain.reason_for(self.table, reply)}
