"""A game in progress, as plain values. Every answer comes from the game's rules."""

from collections.abc import Iterable
from typing import Any, Literal, Self

from typelist import apply, evaluate

from ..rules import turns
from .values import call, integer, plain

Player = Literal["first", "second"]
Outcome = Literal["first", "second", "draw"] | None

#: Who has which figure, in the games of X and O.
PLAYER_WITH: dict[str, Player] = {"X": "first", "O": "second"}


class IllegalAct(ValueError):
    """The rules do not allow the act that would be `number`, counted from 1."""

    def __init__(self, number: int, cause: str) -> None:
        super().__init__(f"move {number} is illegal, as {cause}")
        self.number = number
        self.cause = cause


class GameSoFar:
    """The acts of one game, who made each, and the `table` that they have led to.

    `rules` has the names that docs/turns.md lists.
    """

    def __init__(self, rules: Any) -> None:
        self.rules = rules
        self.game_rules = call(turns.game_rules, rules.to_move, rules.acts, rules.after, rules.verdict)
        self.start_at(rules.start)

    def start_at(self, table: object) -> Self:
        self.table: Any = table
        self.acts: list[int] = []
        self.actors: list[Player] = []
        return self

    def ask(self, template: Any, *more: object) -> Any:
        """`template[table, *more]` as plain values."""
        return plain(call(apply, template, self.table, *more))

    @property
    def turn(self) -> Player | None:
        """None once the game is over."""
        player: Player | None = plain(call(turns.turn, self.game_rules, self.table))
        return player

    @property
    def verdict(self) -> Outcome:
        verdict: Outcome = self.ask(self.rules.verdict)
        return verdict

    @property
    def legal(self) -> list[int]:
        return list(plain(call(turns.legal_acts, self.game_rules, self.table)))

    @property
    def lines(self) -> list[list[int]]:
        """Every line that has won."""
        return self.ask(self.rules.winning_lines) if self.verdict else []

    @property
    def line(self) -> tuple[int, ...]:
        """The first of the `lines`, if there is one."""
        return tuple(next(iter(self.lines), ()))

    def marks(self) -> list[str]:
        """What each cell shows, row by row."""
        return [mark for row in self.ask(self.rules.cells) for mark in row]

    def allows(self, act: int) -> bool:
        if hasattr(self.rules, "allows"):  # a large board has a cheaper test than listing its acts
            return bool(self.ask(self.rules.allows, act))
        return bool(plain(call(turns.allows, self.game_rules, self.table, act)))

    def play(self, acts: Iterable[int]) -> Self:
        """Make the acts in order. Raises `IllegalAct` at the first illegal one."""
        for given in acts:
            act, actor = integer(given, "moves"), self.turn
            if actor is None or not self.allows(act):
                cause = f"{act} is not free to play" if actor else self.why_over()
                raise IllegalAct(len(self.acts) + 1, cause)
            self.table = evaluate(call(apply, self.rules.after, self.table, act))
            self.acts.append(act)
            self.actors.append(actor)
        return self

    def why_over(self) -> str:
        """The cause that is given for refusing an act after the game has ended."""
        return "the game was over"

    def acts_in(self, reply: object) -> list[int]:
        """Once the game is over, a reply has no acts: it only repeats the verdict."""
        return self.ask(self.rules.acts_in, reply) if self.turn else []

    def contest(self) -> Any:
        """The rest of this game, as `rules/matches.py` takes it."""
        from ..rules.matches import contest  # which a move does not need

        return call(contest, self.game_rules, self.table, self.rules.reply_at, self.rules.acts_in)
