"""Why the compiler plays as it does, and the debugger's pictures.

The facts come from the rules, not from a trace: a search makes far too many calls to record.
"""

from typelist import _, to_python, type_list

from ..kit.explanations import Explanation, Pictures, description, listed
from ..kit.values import plain
from .position import Position
from .render import move_text, position_text
from .rules import levels, rule_names
from .rules.reasons import prospects
from .rules.turn import whole_game
from .spelling import CELL_NAMES, CELLS, code

_BY_SEARCH = [
    to_python(rule) for rule in (rule_names.forced_win, rule_names.hold_the_draw, rule_names.play_on)
]


def reason_for(rule: str) -> str:
    return description(rule, rule_names, levels)


def explanation(seed: int, level: int, position: Position, reply: object) -> Explanation:
    chosen, give, rule, *_ = plain(reply)
    if rule is None:
        return Explanation()
    facts = {"Rule": f"{rule}. {reason_for(rule)}", "Move": move_text(chosen, give)}
    if rule in _BY_SEARCH:
        facts["Best play"] = _best_play(seed, level, position)
    rows = {
        cell: (CELL_NAMES[cell], "yes" if wins else "no", listed([] if wins else map(code, gifts)))
        for cell, wins, gifts in ([] if chosen is None else plain(position.given_to(prospects)))
    }
    return Explanation(facts, ["Cell", "Wins", "Safe gifts"], rows, chosen)


def _best_play(seed: int, level: int, position: Position) -> str:
    """The rest of the game as the compiler would play both sides: each cell, with the gift after it."""
    _, *replies = plain(position.given_to(whole_game, seed, level))
    turns = [CELL_NAMES[cell] + ("" if give is None else f" {code(give)}") for cell, give, *_ in replies]
    *_, outcome, _, _ = replies[-1]
    return f"{', '.join(turns)}; {'a draw' if outcome == 'draw' else f'the {outcome} player wins'}"


def pictures() -> Pictures:
    return [(type_list[_, _], _board_picture)]


def _board_picture(items: object) -> str | None:
    """A full board is not drawn: it could as well be a list of all the cells, or of all the pieces."""
    board = plain(items)
    is_board = len(board) == len(CELLS) and None in board and all(it is None or it in CELLS for it in board)
    return position_text(Position(board)) if is_board else None
