"""The Python interface of a game in one file, which takes and returns ordinary values."""

import os
from dataclasses import dataclass
from typing import Annotated

from typelist import unit
from typelist.pickles import pickle_from

from ..inputs.settings import DEFAULT_LEVEL
from ..kit.routes import Moves
from ..kit.so_far import GameSoFar, Outcome
from ..kit.values import Expression, Line, RuleName, plain, seed_and_level
from ..rules.levels import levels
from .loading import GameFile, read_game
from .render import game_text

LEVELS: list[int] = plain(levels)


@dataclass(frozen=True)
class Verdict:
    """Whether a game is over, and how it ended."""

    outcome: Outcome
    line: Line


@dataclass(frozen=True)
class Move:
    """The compiler's turn, the rule that chose its first act, and the outcome after it."""

    acts: Annotated[tuple[int, ...], "The rest of the turn; empty if the game was over already."]
    outcome: Outcome
    line: Line
    rule: RuleName
    expression: Expression


class LoadedGame:
    """`moves` are the acts so far. An illegal one, or a bad level, is a `ValueError` that gives the cause."""

    def __init__(self, file: GameFile) -> None:
        self._file = file
        self.name, self.title, self.about = file.name, file.title, file.about

    def choose(self, moves: Moves, level: int = DEFAULT_LEVEL, seed: int = 1) -> Move:
        """The compiler's acts for the rest of the turn."""
        seed, level = seed_and_level(LEVELS, seed, level)
        with unit():
            game = GameSoFar(self._file).play(moves)
            expression = game_text(seed, level, game)
            acts, rule = plain(self._file.reply(seed, level, game))
            game.play(acts)
            return Move(tuple(acts), game.verdict, game.line, rule, expression)

    def judge(self, moves: Moves) -> Verdict:
        """How the game stands. No move is made."""
        with unit():
            game = GameSoFar(self._file).play(moves)
            return Verdict(game.verdict, game.line)


def load_game(path: str | os.PathLike[str]) -> LoadedGame:
    """Run a game's file, as Python. A file that does not load is a `ValueError` that names the line."""
    return LoadedGame(read_game(path))


pickle_from("tictactoe", Move, Verdict, load_game)
