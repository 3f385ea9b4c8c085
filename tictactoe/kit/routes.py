"""Any game's routes. Nothing here needs a server: `web/` and the playground both answer by it.

A route is a function whose parameters are the request's fields. In `Annotated`, a string describes a field,
and a `range` bounds its value or its length.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict
from functools import partial
from typing import Annotated, Any, NamedTuple, get_type_hints

from typelist import evaluate

from .game import Game
from .so_far import Outcome, Player
from .values import Expression, Line, RuleName, measured

Moves = Annotated[Iterable[int], "The acts so far, numbered as in a link.", range(10_001)]

_VIEW = {
    "position": Annotated[dict[str, Any], "What to send to the game's `move` route."],
    "cells": Annotated[list[str | int | None], "Row by row: a cell's owner, its Quarto piece, or its mark."],
    "movers": Annotated[list[Player], "Who made each of the moves."],
    "turn": Annotated[Player | None, "Null once the game is over."],
    "legal": Annotated[list[int], "What may be added to the moves."],
    "last": Annotated[int | None, "The cell that was filled last."],
    "outcome": Outcome,
    "line": Line,
    "lines": Annotated[list[list[int]], "Every winning line; one move can complete several."],
}
_COST = {
    "seconds": Annotated[float, "The time of the evaluation, without any wait in the queue."],
    "instantiations": Annotated[int, "The template bodies that were run."],
}
_TURN = {
    "moves": Annotated[list[int], "What to add to the moves; at least one."],
    "rule": RuleName,
    "reason": Annotated[str, "What the rule does, as a sentence."],
    "expression": Expression,
    **_COST,
}


class Route(NamedTuple):
    summary: str
    answer: Callable[..., Mapping[str, object]]
    #: The functions whose named parameters are the fields of the request; and the fields of the answer.
    takes: Sequence[Callable[..., object]]
    gives: Mapping[str, object]
    #: A search takes a `level` and a `seed`, which a request may leave out. Its answer repeats the seed.
    #: Any other route has a worker of its own, so that it never waits behind a search.
    searches: bool = True


def routes_of(game: Game) -> dict[str, Route]:
    """By their paths after the game's name."""

    def replay(moves: Moves, **variant: object) -> dict[str, object]:
        game.start_at(game.first_table(**variant)).play(moves)
        standing = {"turn": game.turn, "outcome": game.verdict, "line": game.line, "lines": game.lines}
        return {"movers": game.actors, "legal": game.legal, **standing, **game.view()}

    def turn(moves: Moves, level: int, seed: int, **variant: object) -> dict[str, object]:
        if game.start_at(game.first_table(**variant)).play(moves).turn is None:
            raise ValueError("there is no move, as the game is over")
        reply, cost = measured(partial(evaluate, game.reply(seed, level)))
        made = {"moves": game.acts_in(reply), "expression": game.reply_source(seed, level)}
        return {**made, **game.reason(seed, level, reply), **cost}

    routes = {path: _route_for(function) for path, function in game.routes().items()}
    view_fields, turn_fields = {**_VIEW, **game.view_fields}, {**_TURN, **game.reason_fields}
    routes["replay"] = Route("Replay a list of moves", replay, [replay, game.first_table], view_fields, False)
    routes["replay/move"] = Route("The compiler's next turn", turn, [turn, game.first_table], turn_fields)
    return routes


def _route_for(function: Callable[..., Any]) -> Route:
    """The function returns a dataclass, to which the answer adds the cost."""

    def answer(**request: object) -> dict[str, object]:
        result, cost = measured(partial(function, **request))
        return {**asdict(result), **cost}

    fields = get_type_hints(function.__annotations__["return"], include_extras=True)
    return Route((function.__doc__ or "").partition("\n")[0], answer, [function], {**fields, **_COST})
