"""A game in one file, as the kit sees it."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from typelist import to_python

from ..kit.explanations import Explanation, description, listed, sentence
from ..kit.game import Game
from ..kit.options import Flag
from ..kit.prompts import TURNS, ask, one_of
from ..kit.so_far import GameSoFar
from ..kit.values import call, played_out
from ..rules import levels as strategy
from ..rules.matches import duel
from ..rules.selective import won
from . import render
from .api import LEVELS, LoadedGame
from .loading import GameFile
from .parse import moves_file, parse_moves, read_moves


class OwnGame(Game):
    rules: GameFile
    levels, sides = LEVELS, TURNS
    view_fields = {
        "rows": Annotated[list[list[str]], "The cells, in their rows."],
        "acts": Annotated[list[int | None], "For each cell, the legal act that picking it means, if any."],
        "changed": Annotated[list[int], "The cells whose marks the last act changed."],
    }
    reason_fields = {"picks": Annotated[list[list[int]], "For each of the moves, the cells that meant it."]}

    def __init__(self, file: GameFile) -> None:
        self.rules, self.position_file = file, moves_file(file)
        super().__init__()
        about = f"the acts so far, such as 3.3.4 (default: {self.position_file})"
        self.position_flag = Flag("--moves", about, partial(parse_moves, file))
        lines = f"{file.title}\n{file.about}".splitlines()
        self.introduction = "".join(f"{render.printable(line)}\n" for line in lines)

    def __reduce__(self) -> tuple[Any, ...]:
        return OwnGame, (self.rules,)

    def reply(self, seed: int, level: int) -> Any:
        return self.rules.reply(seed, level, self)

    def print_move(self, result: object) -> None:
        self.play(self.acts_in(result)).show_reply(result)

    def selfplay(self) -> Any:
        seed, level = self.read_files()
        return played_out(call(duel, self.contest(), level, level, seed, len(self.acts)))

    def print_game(self, result: object) -> None:
        _, turns = to_python(result)
        print(render.reply_text(self, [], None))
        for acts, (_, rule) in turns:
            print(f"\n{render.reply_text(self.play(acts), acts, rule)}")
        if self.turn:
            print("result: stopped, as the game repeats itself or does not end")

    def read_position(self) -> "OwnGame":
        return self.start_at(self.rules.start).play(read_moves(self.rules).acts)

    def picture(self) -> str:
        return render.board_text(self.ask(self.rules.cells))

    def saved(self) -> str:
        return ".".join(map(str, self.acts))

    def acts_by_cell(self) -> list[int | None]:
        legal, cells = set(self.legal), range(len(self.marks()))
        return [
            act if legal and (act := self.ask(self.rules.act_at, cell)) in legal else None for cell in cells
        ]

    def ask_act(self) -> int:
        if any(act is not None for act in self.acts_by_cell()):
            print(f"The acts, by cell:\n{render.acts_text(self.ask(self.rules.cells), self.acts_by_cell())}")
        acts = {str(act): act for act in sorted(self.legal)}
        return ask(
            f"Act [{','.join(acts)}]: ", partial(one_of, acts, f"a legal act: expected {listed(acts)}")
        )

    def show_reply(self, reply: object) -> None:
        print(render.reply_text(self, *to_python(reply)))

    def show_game(self, acts: list[int]) -> None:
        print(f"{self.play(acts).picture()}\nmoves: {self.saved()}")

    def reply_source(self, seed: int, level: int) -> str:
        return render.game_text(seed, level, self)

    def explanation(self, seed: int, level: int, reply: object) -> Explanation:
        acts, rule = to_python(reply)
        if not acts:
            return Explanation()
        facts = {"Rule": f"{rule}. {self._description(rule)}", "Move": listed(acts)}
        if rule == to_python(strategy.search):
            roll = call(strategy.roll, seed, len(self.acts))
            _, value, *_ = to_python(call(strategy.searched, self.rules.playable, roll, level, self.table))
            facts["Search value"] = (
                f"{value:+}" if abs(value) < to_python(won) else _outlook(value).split()[0]
            )
        found = to_python(call(strategy.prospects, self.game_rules, level, self.table))
        rows = {act: (act, at_once, *map(_outlook, worth)) for act, at_once, worth in found}
        return Explanation(facts, ["Act", "At once", "With best play"], rows, acts[0])

    def routes(self) -> dict[str, Callable[..., Any]]:
        return {"move": LoadedGame(self.rules).choose}

    def view(self) -> dict[str, object]:
        marks, before = self.marks(), GameSoFar(self.rules).play(self.acts[:-1]).marks()
        changed = [cell for cell, mark in enumerate(marks) if [mark] != before[cell : cell + 1]]
        return {
            "position": {"moves": self.acts},
            "cells": marks,
            "last": changed[0] if len(changed) == 1 else None,
            "rows": self.ask(self.rules.cells),
            "acts": self.acts_by_cell(),
            "changed": changed,
        }

    def reason(self, seed: int, level: int, reply: object) -> dict[str, object]:
        (acts, rule), picks = to_python(reply), []
        for act in acts:
            picks.append([cell for cell, meant in enumerate(self.acts_by_cell()) if meant == act])
            self.play([act])
        return {"rule": rule, "reason": self._description(rule), "picks": picks}

    def _description(self, rule: str) -> str:
        own = rule == to_python(strategy.own_strategy) and sentence(vars(self.rules.module)["strategy"])
        return own or description(rule, strategy)


def _outlook(worth: int) -> str:
    acts = 1 + to_python(won) - abs(worth)
    return f"{'wins' if worth > 0 else 'loses'} in {acts} act{'s' * (acts > 1)}" if worth else "draws"
