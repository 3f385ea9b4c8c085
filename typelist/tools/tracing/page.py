"""A trace as one HTML page. It folds without scripts; `page.js` adds stepping, the source, and the search."""

import json
from collections.abc import Iterator
from functools import cache
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from pygments.lexers.python import PythonLexer
from pygments.token import Token, is_token_subtype

from ...core.declare.listings import Listing
from ..describing import frames
from ..describing.matching import bound_by, value_text
from ..describing.pictures import picture_of
from ..trace_steps import Branch, Call, Local
from .outlines import Facts, Outline, Shown, counted, label

#: Browsers flatten elements that are nested more than about 500 deep.
DEEPEST = 400
OPEN_LEVELS = 3
#: The page's class for each kind of token that it colours.
COLOURED = {
    Token.Keyword: "case",
    Token.Name.Class: "name",
    Token.String.Doc: "omitted",
    Token.Comment: "omitted",
    Token.String: "memo",
    Token.Number: "result",
}


class Page(Outline):
    """An outline whose rows also have what the script needs, under "details"."""

    def __init__(self, only: object, namespace: dict[str, Any], internals: bool, is_uncut: bool) -> None:
        super().__init__(only, namespace, internals, branches=True, is_uncut=is_uncut)
        self.listings: dict[Listing, int] = {}
        self.value_text, self.picture_of = cache(value_text), cache(picture_of)

    def html(self, call: Call, depth: int | None, max_nodes: int) -> str:
        root = self.of(call, DEEPEST if depth is None else min(depth, DEEPEST), max_nodes)
        lines = list(_lines(root))
        data = {
            "rows": [facts["details"] for _, facts in lines if facts],
            "listings": [_tokens(listing.text) for listing in self.listings],
        }
        return Template(_part("page.html")).substitute(
            title=escape(root["expression"]),
            summary=counted(root["instantiations"], "instantiation"),
            error=f'<p class="failure" role="alert">{escape(root["error"])}</p>' if root["error"] else "",
            tree="\n".join(line for line, _ in lines),
            data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),  # so that no tag is in it
            style=_part("page.css"),
            script=_part("page.js"),
        )

    def facts(self, row: Shown, above: Call) -> Facts:
        facts, step = super().facts(row, above), row.step
        span = None if row.position is None else frames.span(above, row.position)
        details = facts["details"] = {"span": span, "local": row.local}
        if isinstance(step, Branch):
            details["bound"] = self._bindings(bound_by(step))
            return facts
        value = step.value if isinstance(step, Local) else step.result
        details.update(result=facts["result"], picture=None if value is None else self.picture_of(value))
        if not isinstance(step, Local):
            listing = frames.listing(step)
            details.update(
                title=facts["expression"],
                place=facts["place"],
                listing=listing and self.listings.setdefault(listing, len(self.listings)),
                is_open=listing is not None and (self.internals or not step.hides_steps),
                variables=self._bindings(frames.variables(step)),
                pictures=frames.pictures(step),
                cases=frames.verdicts(step),
            )
        return facts

    def _bindings(self, values: dict[str, Any]) -> list[tuple[str, str, str | None]]:
        return [(name, self.value_text(value), self.picture_of(value)) for name, value in values.items()]


def embedded(page: str) -> str:
    """A page inside a notebook's, where it shares neither styles nor scripts."""
    style = "width: 100%; height: 32rem; border: 1px solid #8884; resize: vertical"
    return f'<iframe title="Trace" sandbox="allow-scripts" style="{style}" srcdoc="{escape(page)}"></iframe>'


def _part(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _tokens(text: str) -> list[tuple[str, str]]:
    return [
        (next((role for kind, role in COLOURED.items() if is_token_subtype(token, kind)), ""), piece)
        for _, token, piece in PythonLexer().get_tokens_unprocessed(text)
    ]


def _lines(root: Facts) -> Iterator[tuple[str, Facts | None]]:
    """Each line of the tree's HTML, with the row that it draws, if any."""
    pending: list[tuple[Facts | None, int]] = [(root, 0)]
    while pending:
        facts, level = pending.pop()
        if facts is None:
            yield "</details>", None
        elif not facts["children"]:
            yield _row("div", facts), facts
        else:
            is_open = level < OPEN_LEVELS or facts["result"] is None  # so that a failure is in view
            yield f"<details{' open' if is_open else ''}>{_row('summary', facts)}", facts
            pending.append((None, level))
            pending += [(child, level + 1) for child in reversed(facts["children"])]


def _row(tag: str, facts: Facts) -> str:
    spans = "".join(f'<span class="{role}">{escape(text)}</span>' for text, role in label(facts) if text)
    tip = ", ".join(filter(None, [facts["place"], counted(facts["instantiations"], "instantiation")]))
    return f'<{tag} class="row" title="{escape(tip) if facts["kind"] == "call" else ""}">{spans}</{tag}>'
