"""A game in progress, as plain values. Every answer comes from the templates in `rules/turns.py`."""

from collections.abc import Iterable
from typing import Any, Literal, Self

from typelist import evaluate, to_python

from .rules import turns as rules
from .values import optional

Player = Literal["first", "second"]

#: Who has which figure, in the games of X and O.
PLAYER_WITH: dict[str, Player] = {"X": "first", "O": "second"}


class IllegalAct(ValueError):
    """The rules do not allow the act that would be `number`, counted from 1."""

    def __init__(self, number: int, cause: str) -> None:
        super().__init__(f"move {number} is illegal, as {cause}")
        self.number = number
        self.cause = cause


class GameSoFar:
    """The acts of one game, who did each, and the `table` that they have led to."""

    def __init__(self, start: object) -> None:
        self.table: Any = evaluate(start)
        self.acts: list[int] = []
        self.actors: list[Player] = []

    @property
    def turn(self) -> Player | None:
        """None once the game is over."""
        player: Player | None = optional(self.ask(rules.turn))
        return player

    @property
    def verdict(self) -> Player | Literal["draw"] | None:
        """None while the game goes on."""
        verdict: Player | Literal["draw"] | None = optional(self.ask(rules.verdict))
        return verdict

    def ask(self, template: Any, *more: object) -> Any:
        """`template[table, *more]`, as plain values."""
        return to_python(template[self.table, *more])

    def allows(self, act: int) -> bool:
        return bool(self.ask(rules.allows, act))

    def play(self, acts: Iterable[int]) -> Self:
        """Do the acts in order. Raises `IllegalAct` at the first illegal one."""
        for act in acts:
            actor = self.turn
            if actor is None or not self.allows(act):
                cause = f"{act} is not free to play" if actor else self.why_over()
                raise IllegalAct(len(self.acts) + 1, cause)
            after: Any = rules.after
            self.table = evaluate(after[self.table, act])
            self.acts.append(act)
            self.actors.append(actor)
        return self

    def why_over(self) -> str:
        """The reason that is given for refusing an act after the game has ended."""
        return "the game was over"

    def reply(self, seed: Any, level: Any) -> Any:
        """The compiler's choice for the rest of this turn, as a type. It is not played."""
        table: Any = self.table
        return evaluate(rules.reply_at[seed, level, table])

    def acts_in(self, reply: object) -> list[int]:
        acts: list[int] = self.ask(rules.acts_to_play, reply)
        return acts
