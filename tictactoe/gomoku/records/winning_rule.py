"""The lines that state the winning rule."""

import re
from collections.abc import Sequence

from ...inputs.statements import Statement, is_variant
from ...inputs.text import SEPARATORS, blanked, unquoted

#: Whether each rule takes exactly five to win. "Standard" and the numbers are Gomocup's names.
_RULES = {
    "five or more": False,
    **dict.fromkeys(["exactly five", "exactly 5", "exactlyfive", "exactly5", "standard", "1"], True),
    **dict.fromkeys(["freestyle", "free style", "free", "gomoku", "classic", "0"], False),
}
_OTHER_RULES = {"4": "renju", "8": "caro"}
# A rule stands by itself: at the start of a line, in brackets, between separators, or next to the size.
_RULE = re.compile(
    rf"(?:^|(?<=[\d({SEPARATORS}]))\s*+"
    rf"(?:(?:rules?|variant)(?![a-z])[\s:={SEPARATORS}]*+(?P<name>.{{1,40}}?)|(?P<bare>exactly[\s_-]*(?:five|5)))"
    rf"\.?(?=\s*(?:$|[){SEPARATORS}])|\s+(?:size|\d+[x×.)]|[a-z]\d))",
    re.IGNORECASE,
)
#: What a title may not hold, as well as the statements of any game. "Wins in exactly five" counts moves.
TERMS = (
    r"(?<!in )\b(?:exact(?:ly)?|only)\W*(?:five|5)\b(?! moves| stones)|\bfive only\b"
    r"|\b(?:renju|caro|pente|connect ?6|overlines?)\b|连珠|連珠|рэндзю|\bstandard(?= gomoku|\W*$)"
    r"|^\s*(?:black|white)\s*:\s*$|\bboard\s*[:=]\s*\d+\s*$"
)


def take_rules(lines: list[str]) -> tuple[list[str], list[Statement]]:
    """The lines without statements such as `exactly five` and `rule: 1`, and the rules that they name."""
    rest, rules = [], []
    for number, line in enumerate(lines, 1):
        for rule in _RULE.finditer(unquoted(line)):
            group = "name" if rule["name"] else "bare"
            rules.append(Statement(rule[group], (number, rule.start(group) + 1)))
            line = line[: rule.start()] + blanked(rule) + line[rule.end() :]
        rest.append(line)
    return rest, rules


def is_exact(rules: Sequence[Statement], source: str) -> bool:
    """Whether it takes exactly five to win. A rule that is not played is refused by its name."""
    return is_variant([Statement(_OTHER_RULES.get(text, text), at) for text, at in rules], _RULES, source)
