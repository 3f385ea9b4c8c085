"""`explain`: why the compiler plays as it does.

The facts come from the rules, not from a trace: a search makes far too many calls to record.
"""

from typelist import evaluate, stats, to_python

from ..terminal.reports import listed, print_candidates, print_facts
from .position import Position
from .render import game_text, move_text, position_text, reply_text
from .replies import Reply
from .rules import game
from .rules.ending import whole_game
from .rules.reasons import prospects
from .spelling import CELL_NAMES, code

_BY_SEARCH = {
    "forced win": "The search found that this move wins against any defence.",
    "hold the draw": "The search found no forced win, and that this move cannot lose.",
    "play on": "The search found that every move loses to perfect play; this one not at once.",
}
#: What each rule does, as a sentence.
PURPOSES = _BY_SEARCH | {
    "first gift": "There is nothing to place yet, and the seed picks the gift.",
    "any move": "Level 0 lets the seed pick among all the legal moves.",
    "win": "The piece in hand completes a line.",
    "last piece": "One cell is left, and there is nothing to give.",
    "no safe gift": "Every gift lets the opponent win at once, so the seed picks one.",
    "safe gift": "The seed picks among the moves whose gift cannot win at once.",
    "keep it sharp": "No win is proved, so this safe move keeps as many ways to win open as it can.",
}


def explain(seed: int, level: int, position: Position) -> None:
    before = stats().instantiations
    result = evaluate(position.given_to(game, seed, level))
    instantiations = stats().instantiations - before
    reply = Reply.of(to_python(result))

    print(game_text(seed, level, position), position_text(position), sep="\n\n", end="\n\n")
    if reply.cell is not None:
        _print_prospects(position, reply.cell)
    facts: dict[str, object] = {
        "Rule": f"{reply.rule}. {PURPOSES[reply.rule]}" if reply.rule else "none. The game is over.",
        "Move": move_text(reply.cell, reply.give) or "none",
    }
    if reply.rule in _BY_SEARCH:
        facts["Best play"] = _best_play(seed, level, position)
    print_facts(facts | {"Instantiations": instantiations})
    print(f"\n{reply_text(reply)}")


def _print_prospects(position: Position, chosen: int) -> None:
    found = to_python(position.given_to(prospects))
    rows = [
        (CELL_NAMES[cell], "yes" if wins else "no", listed([] if wins else map(code, gifts)))
        for cell, wins, gifts in found
    ]
    print_candidates(["Cell", "Wins", "Safe gifts"], rows, [cell for cell, _, _ in found].index(chosen))


def _best_play(seed: int, level: int, position: Position) -> str:
    """The rest of the game as the compiler would play both sides: each cell, with the gift after it."""
    _, *replies = map(Reply.of, to_python(position.given_to(whole_game, seed, level)))
    turns = [
        CELL_NAMES[reply.cell] + ("" if reply.give is None else f" {code(reply.give)}")
        for reply in replies
        if reply.cell is not None
    ]
    outcome = replies[-1].outcome
    return f"{', '.join(turns)}; {'a draw' if outcome == 'draw' else f'the {outcome} player wins'}"
