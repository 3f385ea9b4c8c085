"""`explain`: why the compiler plays as it does. Everything is read from a trace of the move."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from typelist import to_python
from typelist.tools import Node, trace

from ..terminal.reports import listed, print_candidates, print_facts
from .render import board_text, game_text, print_move
from .rules import game, priority_positions
from .rules.perfect import last_resort, planned_options, urgent_options
from .rules.threats import is_safe
from .rules.turn import decision, options

#: The templates whose calls are the lists of candidates.
_OPTION_MAKERS = options, urgent_options, planned_options, last_resort


@dataclass(frozen=True)
class _Option:
    rule: str
    #: The call that made the list of candidates.
    call: Node


def explain(seed: Any, level: Any, board: Any) -> None:
    root = traced(seed, level, board)
    rule, purpose = deciding_rule(root)
    position = to_python(root.result)[0]
    considered = list(_options(root))
    chosen = [option.rule for option in considered].index(rule)

    print(game_text(seed, level, board), board_text(to_python(board)), sep="\n\n", end="\n\n")
    print_candidates(["Rule", "List", "Candidates", "Instantiations"], list(map(_row, considered)), chosen)
    print_facts(
        {
            "Priority order": listed(order) if (order := _result(root, priority_positions)) else "not needed",
            **_search_facts(root),
            "Rule": f"{rule}. {purpose}",
            "Move": "none" if position < 0 else f"cell {position}",
            "Instantiations": root.instantiations,
        }
    )
    print()
    print_move(root.result)


def traced(seed: Any, level: Any, board: Any) -> Node:
    root = trace(game[seed, level, board])
    if root.error:
        raise root.error
    return root


def deciding_rule(root: Node) -> tuple[str, str]:
    """The rule's name, and what it does: the first line of the docstring of its list."""
    rule, _ = _result(root, decision)
    call = next(option.call for option in _options(root) if option.rule == rule)
    return rule, (call.template.__doc__ or "").partition("\n")[0]


def _result(root: Node, template: object) -> Any:
    """What the first call of a template gave, or None if it was never called."""
    call = root.find(template)
    return to_python(call.result) if call else None


def _options(root: Node) -> Iterator[_Option]:
    for maker in filter(None, map(root.find, _OPTION_MAKERS)):
        made = to_python(maker.result)
        lists = [call for call in maker.children if _is_rule(call)]
        for (rule, _), call in zip(made if isinstance(made, list) else [made], lists, strict=True):
            yield _Option(rule, call)


def _is_rule(call: Node) -> bool:
    return call.template is not None and call.template.__module__.startswith(f"{__package__}.")


def _row(option: _Option) -> tuple[object, ...]:
    cells = ["no move" if position < 0 else position for position, _ in to_python(option.call.result)]
    return option.rule, option.call.name, listed(cells), option.call.instantiations


def _search_facts(root: Node) -> dict[str, str]:
    """What level 3 found out about the candidates that it searched, in the order that it did."""
    verdicts = {
        to_python(call.args[0]): to_python(call.result) for call in root.walk() if call.template is is_safe
    }
    findings = [f"{cell} {'is safe' if safe else 'loses by force'}" for cell, safe in verdicts.items()]
    return {"Search": ", ".join(findings)} if findings else {}
