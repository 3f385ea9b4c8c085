"""Lines that state a rule, a size or a move. Each is obeyed or refused, and never skipped as a title."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from .errors import InputError, Place, quoted

#: A size in a sentence. The numbers in the match are the sides.
SIZE = r"\b\d{1,3} ?(?:[x×*]|by) ?\d{1,3}\b|size(?: is| of)?[\s:=,;]*\d{1,3}(?: ?[x×] ?\d{1,3})?\b"

#: As in `rule: 2`, `O goes first` and `three in a row loses`.
_RULE = (
    r"\b(?:rules?|ruleset|variant|mis[eè]re|(?:o|white) (?:starts|begins|opens|(?:\w+ )?first))\b"
    r"|\b(?:row|line|three|four|five|six) (?:loses|do(?:es)?\W?n\W?o?t)\b"
    r"|\b(?:size|width|dimensions?)\s*[:=]"
)
#: As in `Black at h8`, `X takes the centre`, `O: 2,3` and `move: 5`.
_MOVE = (
    r"\b(?:x|o|black|white)(?: +(?:at|on|to|in|the|plays?|played|takes|took|moves|moved))+"
    r" +(?:\(?[a-z]?\d|cent|middle|corner|top|bottom)\w*"
    r"|\b(?:x|o|black|white)\W+\d+, ?\d+|\bmove *[:=] *\(?\d+"
)
#: As in `O to move`, `White's turn` and `Turn: X`.
_TURN = (
    r"\b(x|o|black|white)(?:(?: is)? to (?:move|play|go)|\W?s? (?:turn|move)\b|(?: is| moves| plays) next)"
    r"|\b(?:turn|next|player|to (?:move|play)) *[:=] *(x|o|black|white)\b"
)


class Statement(NamedTuple):
    """What follows a label such as `rule:`."""

    text: str
    place: Place


def is_variant(stated: Sequence[Statement], rules: Mapping[str, bool], source: str) -> bool:
    """Whether the stated rules select the game's variant. `rules` lists the two usual names first."""
    chosen = set()
    for text, place in stated:
        name = re.sub(r"[\s_-]+", " ", text.lower()).removesuffix(".")
        if name not in rules:
            cause = f"the rule {quoted(text)} is not played here: expected {' or '.join(list(rules)[:2])}"
            raise InputError(source, cause, place)
        chosen.add(rules[name])
        if len(chosen) > 1:
            raise InputError(source, f"the rule {quoted(text)} contradicts an earlier one", place)
    return True in chosen


def check_titles(
    titles: Sequence[str], source: str, side: int, terms: str = "", shown: Collection[str] = ()
) -> None:
    """Refuse a title that states a rule, a move, or a size other than `side`.

    `titles` has an entry for each line of the file. `terms` is a regular expression for the game's own
    statements. `shown` holds those that the position already agrees with, such as the name of a taken cell.
    """
    cells = rf"\b(?:[a-{chr(ord('a') + side - 1)}][1-9]\d?)+\b"
    pattern = "|".join(filter(None, [f"(?P<size>{SIZE})", terms, _RULE, _MOVE, cells]))
    for number, title in enumerate(titles, 1):
        for found in re.finditer(pattern, title, re.IGNORECASE):
            place, text = (number, found.start() + 1), quoted(found[0].strip())
            if found["size"] and set(map(int, re.findall(r"\d+", found[0]))) != {side}:
                raise InputError(source, f"{text} does not match the board, which is {side}x{side}", place)
            if not found["size"] and found[0].lower() not in shown:
                cause = f"{text} may state a rule or a move, and cannot be followed here"
                raise InputError(source, f"{cause}: if the line is only a note, start it with #", place)


def stated_turns(titles: Sequence[str]) -> Iterator[Statement]:
    """Each "X" or "O" that a title says is to move. Black is X."""
    for number, title in enumerate(titles, 1):
        for found in re.finditer(_TURN, title, re.IGNORECASE):
            is_x = (found[1] or found[2]).lower() in ("x", "black")
            yield Statement("X" if is_x else "O", (number, found.start() + 1))
