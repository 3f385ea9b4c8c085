"""`explain`: why the compiler plays as it does.

The facts come from the rules, not from a trace: a search makes far too many calls to record.
"""

from typing import Any

from typelist import evaluate, stats, to_python

from ..rules.selective import won
from ..terminal.reports import print_candidates, print_facts
from .render import board_text, game_text, names_of, reply_text
from .replies import Reply
from .rules.boards import position_on
from .rules.fours import shortest_win
from .rules.reasons import first_threat, foreseen_cells, foreseen_value, scored_cells, searched_cells
from .rules.safety import threatened_win
from .rules.turn import game, standing
from .spelling import Point, name_of, points_in, set_of

_BY_SEARCH = {
    "defend against fours": "The opponent threatens a win by fours; alpha-beta chose among the defences.",
    "search": "Alpha-beta chose among the best-scoring cells that give the opponent no forced win.",
}
#: What each rule does, as a sentence.
PURPOSES = _BY_SEARCH | {
    "centre": "The board is empty.",
    "any near cell": "Level 0 lets the seed pick any cell within two of a stone.",
    "five": "The move completes five in a row.",
    "block a four": "The opponent would make five here.",
    "open four": "The move threatens five in two places.",
    "stop an open three": "The opponent would make an open four, or two fours.",
    "double threat": "The move makes an open three or a four in two directions.",
    "stop a double threat": "The opponent would make threats in two directions here.",
    "best score": "No pattern applies, and this cell scores the most.",
    "win by fours": "Every reply is forced, up to the five.",
    "deep search": "A selective search chose among the cells that give the opponent no win by fours.",
    "win by threats": "The move threatens a win by fours, and every defence loses to more threats.",
}


def explain(seed: Any, level: Any, board: Any) -> None:
    before = stats().instantiations
    reply = Reply.of(to_python(game[seed, level, board]))
    instantiations = stats().instantiations - before
    position = evaluate(position_on[board])

    print(
        game_text(seed, level, reply.grid),
        board_text(Reply.of(to_python(standing[board]))),
        sep="\n\n",
        end="\n\n",
    )
    if reply.point and reply.rule:
        _print_cells(seed, position, reply.rule, reply.point)
        facts: dict[str, object] = {
            "Rule": f"{reply.rule}. {PURPOSES[reply.rule]}",
            "Move": f"{reply.figure} on {name_of(reply.point)}",
            **_forced_play(position, reply.rule, reply.point),
            **(_deep_facts(seed, position) if reply.rule == "deep search" else {}),
        }
    else:
        facts = {"Rule": "none. The game is over.", "Move": "none"}
    print_facts(facts | {"Instantiations": instantiations})
    print(f"\n{reply_text(reply)}")


def _print_cells(seed: Any, position: Any, rule: str, chosen: Point) -> None:
    if rule in _BY_SEARCH:
        headings = ["Cell", "Score", "Search value"]
        found = [
            (cell, gain, _value_text(value))
            for cell, gain, value in to_python(searched_cells[seed, position])
        ]
    elif rule == "deep search":
        headings, found = ["Cell", "Score"], to_python(foreseen_cells[seed, position])
    elif rule == "best score":
        headings, found = ["Cell", "Score"], to_python(scored_cells[seed, position])
    else:
        return
    points = [points_in(cell)[0] for cell, *_ in found]
    rows = [(name_of(point), *row[1:]) for point, row in zip(points, found, strict=True)]
    print_candidates(headings, rows, points.index(chosen))


def _deep_facts(seed: Any, position: Any) -> dict[str, object]:
    value, visited = to_python(foreseen_value[seed, position])
    return {"Search value": _value_text(value), "Positions visited": visited} if visited else {}


def _value_text(value: int) -> str:
    if abs(value) < to_python(won):
        return f"{value:+}"
    return "wins" if value > 0 else "loses"


def _forced_play(position: Any, rule: str, point: Point) -> dict[str, str]:
    cell: Any = set_of([point])
    label, win = {
        "win by fours": ("Win", shortest_win[position]),
        "win by threats": ("Threat", first_threat[position, cell]),
        "defend against fours": ("Opponent's win", threatened_win[position]),
    }.get(rule, ("", None))
    return {label: _win_text(to_python(win))} if label else {}


def _win_text(win: list[int]) -> str:
    """Each four with its block in brackets, and then where the five can be made."""
    *moves, fives = map(points_in, win)
    played = [f"({names_of(cell)})" if number % 2 else names_of(cell) for number, cell in enumerate(moves)]
    return f"{' '.join(played)}, then five on {' or '.join(map(name_of, fives))}".removeprefix(", then ")
