"""Why the compiler plays as it does. The facts come from a trace, so they follow any edit to the rules."""

from collections.abc import Iterator
from typing import NamedTuple

from typelist import to_python
from typelist.tools import Node, trace

from ..kit.explanations import Explanation, listed, sentence
from .rules.moves import option
from .rules.priorities import priority_positions
from .rules.threats import is_safe
from .rules.turn import decision


class _Option(NamedTuple):
    rule: str
    moves: list[tuple[int, type]]
    #: The call that made the list of moves, if a template did.
    call: Node | None


def explanation(root: Node, level: int) -> Explanation:
    rule, reason = deciding_rule(root)
    position = to_python(root.result)[0]
    facts = {
        "Priority order": _priority_order(root, level),
        **_search_facts(root),
        "Rule": f"{rule}. {reason}",
        "Move": "none" if position < 0 else f"cell {position}",
        "Instantiations": root.instantiations,
    }
    options = list(_options(root))
    headings, rows = ["Rule", "List", "Candidates", "Instantiations"], dict(enumerate(map(_row, options)))
    return Explanation(facts, headings, rows, _chosen(rule, options))


def traced(expression: object) -> Node:
    root = trace(expression)
    if root.error:
        raise root.error
    return root


def deciding_rule(root: Node) -> tuple[str, str]:
    """The rule's name, and its reason: the docstrings of its list, and of any specialization that it used."""
    rule, _ = next(to_python(call.result) for call in root.walk() if call.template is decision)
    options = list(_options(root))
    if (chosen := _chosen(rule, options)) is None or (call := options[chosen].call) is None:
        return rule, ""
    cases = [each.specialization for each in (call, *call.children) if _is_rule(each) and each.specialization]
    return rule, " ".join(filter(None, map(sentence, [call.template, *cases])))


def _chosen(rule: str, options: list[_Option]) -> int | None:
    return next((index for index, each in enumerate(options) if each.rule == rule and each.moves), None)


def _options(node: Node) -> Iterator[_Option]:
    """Each call of `option`. Arguments are evaluated first, so the call of a rule before it made its list."""
    before: list[Node] = []
    for child in node.children:
        if child.template is option:
            rule, moves = to_python(child.result)
            call = next(filter(_is_rule, reversed(before)), None)
            yield from (found for earlier in before if earlier is not call for found in _options(earlier))
            yield _Option(rule, moves, call)
            before = []
        else:
            before.append(child)
    yield from (found for later in before for found in _options(later))


def _is_rule(call: Node) -> bool:
    return call.template is not None and call.template.__module__.partition(".")[0] != "typelist"


def _row(found: _Option) -> tuple[object, ...]:
    cells = listed("no move" if position < 0 else position for position, _ in found.moves)
    name, instantiations = (found.call.name, found.call.instantiations) if found.call else ("-", 0)
    return found.rule, name, cells, instantiations


def _priority_order(root: Node, level: int) -> str:
    """The order at this level. The trace may hold another level's too, if a rule is borrowed from it."""
    calls = [call for call in root.walk() if call.template is priority_positions]
    orders = [to_python(call.result) for call in calls if to_python(call.args[1]) == level]
    return listed(orders[0]) if orders else "not needed"


def _search_facts(root: Node) -> dict[str, str]:
    """What level 3 found out about the candidates that it searched, in the order that it did."""
    verdicts = {
        to_python(call.args[0]): to_python(call.result) for call in root.walk() if call.template is is_safe
    }
    findings = [f"{cell} {'is safe' if safe else 'loses by force'}" for cell, safe in verdicts.items()]
    return {"Search": ", ".join(findings)} if findings else {}
