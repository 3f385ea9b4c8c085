"""A trace as one HTML page. It folds without scripts, which only add the buttons and the search."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape
from pathlib import Path
from string import Template

from .labels import Facts, counted, label

#: Browsers flatten elements that are nested more than about 500 deep.
DEEPEST = 400
OPEN_LEVELS = 3


def page_of(root: Facts) -> str:
    frame = Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
    return frame.substitute(
        title=escape(root["expression"]),
        summary=counted(root["instantiations"], "instantiation"),
        error=f'<p class="failure" role="alert">{escape(root["error"])}</p>' if root["error"] else "",
        tree="\n".join(_lines(root)),
    )


def _lines(root: Facts) -> Iterator[str]:
    pending: list[tuple[Facts | None, int]] = [(root, 0)]
    while pending:
        facts, level = pending.pop()
        if facts is None:
            yield "</details>"
        elif not facts["children"]:
            yield _row("div", facts)
        else:
            is_open = level < OPEN_LEVELS or facts["result"] is None  # the way to a failure is laid open
            yield f"<details{' open' if is_open else ''}>{_row('summary', facts)}"
            pending.append((None, level))
            pending += [(child, level + 1) for child in reversed(facts["children"])]


def _row(tag: str, facts: Facts) -> str:
    spans = "".join(f'<span class="{role}">{escape(text)}</span>' for text, role in label(facts) if text)
    tip = ", ".join(filter(None, [facts["place"], counted(facts["instantiations"], "instantiation")]))
    return f'<{tag} class="row" title="{escape(tip)}">{spans}</{tag}>'
