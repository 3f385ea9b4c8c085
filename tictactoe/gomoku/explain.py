"""Why the compiler plays as it does, and the debugger's pictures.

The facts come from the rules, not from a trace: a search makes far too many calls to record.
"""

from typing import Any

from typelist import _, evaluate, from_python, to_python

from ..kit.explanations import Explanation, Pictures, description
from ..kit.values import call, plain
from ..rules.selective import won
from .render import board_text, names_of
from .rules import boards, positions
from .rules.strategy import levels, reasons, rule_names
from .rules.strategy.fours import shortest_win
from .rules.strategy.safety import threatened_win
from .spelling import COLUMNS, name_of, points_in

#: In the debugger, a number is taken for a set of cells only if it is longer than this. A score is not.
MOST_BITS_OF_A_NUMBER = 64
MOST_CELLS_NAMED = 20

#: For each rule that compares cells, the template that lists them with their scores.
_CANDIDATES: dict[str, Any] = {
    to_python(rule_names.best_score): reasons.scored_cells,
    to_python(rule_names.search): reasons.searched_cells,
    to_python(rule_names.defend_against_fours): reasons.searched_cells,
    to_python(rule_names.deep_search): reasons.foreseen_cells,
}


def reason_for(board: Any, reply: object) -> str:
    """The rule's description, or a warning if its search found no safe move."""
    cell, _, rule, *_ = to_python(reply)
    unstopped = call(reasons.unstopped_win, from_python(rule), boards.position_on[board], cell)
    if kind := plain(unstopped):
        return f"No defence was found against the opponent's win by {kind}."
    return description(rule, rule_names, levels)


def explanation(seed: Any, board: Any, reply: object) -> Explanation:
    cell, figure, rule, *_ = to_python(reply)
    if not cell:
        return Explanation()
    position = evaluate(boards.position_on[board])
    facts = {
        "Rule": f"{rule}. {reason_for(board, reply)}",
        "Move": f"{figure} on {names_of(points_in(cell))}",
        **_forced_play(position, rule, cell),
        **(_deep_facts(seed, position) if rule == to_python(rule_names.deep_search) else {}),
    }
    found = to_python(_CANDIDATES[rule][seed, position]) if rule in _CANDIDATES else []
    rows = {each: (names_of(points_in(each)), gain, *map(_value_text, value)) for each, gain, *value in found}
    return Explanation(facts, ["Cell", "Score", "Search value"], rows, cell)


def _deep_facts(seed: Any, position: Any) -> dict[str, object]:
    value, visited = to_python(reasons.foreseen_value[seed, position])
    return {"Search value": _value_text(value), "Positions visited": visited} if visited else {}


def _value_text(value: int) -> str:
    if abs(value) < to_python(won):
        return f"{value:+}"
    return "wins" if value > 0 else "loses"


def _forced_play(position: Any, rule: str, cell: Any) -> dict[str, str]:
    label, win = {
        to_python(rule_names.win_by_fours): ("Win", shortest_win[position]),
        to_python(rule_names.win_by_threats): ("Threat", reasons.first_threat[position, cell]),
        to_python(rule_names.defend_against_fours): ("Opponent's win", threatened_win[position]),
    }.get(rule, ("", None))
    return {label: _win_text(cells)} if label and (cells := to_python(win)) else {}


def _win_text(win: list[int]) -> str:
    """Each four with its block in brackets, and then where the five can be made."""
    *moves, fives = map(points_in, win)
    played = [f"({names_of(cell)})" if number % 2 else names_of(cell) for number, cell in enumerate(moves)]
    return f"{' '.join(played)}, then five on {' or '.join(map(name_of, fives))}".removeprefix(", then ")


def pictures() -> Pictures:
    return [
        (_, _cell_names),
        (boards.board[_, _, _], lambda board: _picture(*to_python(board))),
        (positions.position[_, _, _, _], _position_picture),
    ]


def _position_picture(value: object) -> str:
    (own, *_), (other, *_), free, is_exact = to_python(value)
    size = 1 + max(x for x, _ in points_in(own | other | free))
    return _picture((size,) if is_exact else size, own, other)


def _picture(grid: object, own: int, other: int) -> str:
    return board_text((grid, own, other), "O" if own.bit_count() < other.bit_count() else "X")


def _cell_names(value: object) -> str | None:
    cells = to_python(value)
    if type(cells) is not int or cells < 1 << MOST_BITS_OF_A_NUMBER:
        return None
    points = points_in(cells)
    is_on_a_board = all(max(point) < len(COLUMNS) for point in points)
    more = f" and {len(points) - MOST_CELLS_NAMED} more" * (len(points) > MOST_CELLS_NAMED)
    return names_of(points[:MOST_CELLS_NAMED]) + more if is_on_a_board else None
