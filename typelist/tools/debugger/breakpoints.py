"""Breakpoints: a pattern of calls or a line, with a condition or without."""

from __future__ import annotations

import re
from collections.abc import Collection
from pathlib import PurePath
from typing import Any

from ...core.errors import LimitError, TemplateError
from ...core.run.definitions import Case, Metafunction
from ...core.run.kernel import truth
from ...core.run.lowering import Lambda, body_of
from ...core.terms import Value, live_heads
from ..describing.call_patterns import CallPattern, call_pattern
from ..describing.frames import Frame
from ..describing.internal_calls import functions_in
from ..describing.listings import listing_of
from ..describing.matching import named_bindings
from ..mistakes import Mistake, describe, report
from ..trace_steps import Call
from ..workspace import parsed, term_in
from .inspecting import value_in


class Breakpoint:
    """`break PATTERN` or `break FILE:LINE`, and perhaps `if CONDITION`."""

    pattern: CallPattern | None = None
    cases: Collection[Case] = ()  # those on its line; a class statement may have been run more than once

    def __init__(self, text: str, names: dict[str, Any]) -> None:
        # The `if` must be outside any string.
        split = re.fullmatch(r"""((?:"[^"]*"|'[^']*'|[^"'])*?)\s+if\b\s*(.*)""", text)
        place, self.condition = split.groups() if split else (text, "")
        self.names = names
        if split:
            parsed(self.condition, names)
        #: Only a call that leads to one of these definitions or functions can reach the breakpoint.
        self.targets: set[Value]
        if at_line := re.fullmatch(r"(.+):([0-9]{1,9})", place):
            self.line = int(at_line[2])
            self.cases = cases = _cases_at(at_line[1], self.line)
            self.targets = set(cases.values()).union(*[functions_in(body_of(case)) for case in cases])
        else:
            self.pattern = call_pattern(term_in(place, names))
            self.targets = {self.pattern.definition}
        self.text = str(self.pattern or place) + f" if {self.condition}" * bool(split)

    def __str__(self) -> str:
        return self.text

    def is_at_call(self, call: Call) -> bool:
        if self.pattern is None or not self.pattern.matches(call):
            return False
        return not self.condition or self._holds(call, 0, named_bindings(self.pattern.args or (), call.args))

    def is_at_line(self, call: Call, index: int) -> bool:
        """Whether this is the call's first step on the line."""
        if call.case not in self.cases:
            return False
        if type(call.function) is not Lambda and self.line in listing_of(call.case).entry_lines:
            return index == 0 and self._holds(call, index, {})
        lines = Frame(call).lines
        is_first = self.line in lines(index) and not any(self.line in lines(it) for it in range(index))
        return is_first and self._holds(call, index, {})

    def _holds(self, call: Call, index: int, bound: dict[str, Value]) -> bool:
        """A condition that fails stops the movement too, so that its error is seen."""
        try:
            return not self.condition or truth(value_in(call, index, self.condition, self.names, bound), "if")
        except LimitError:
            raise
        except (Mistake, TemplateError) as error:
            report(f"in the condition {self.condition}: {describe(error, '', self.names)}")
            return True


def _cases_at(file: str, line: int) -> dict[Case, Metafunction]:
    """The cases that are written on a line, with their templates. `file` may be any ending of its path."""
    ending = PurePath(file).parts
    found = {
        case: template
        for template in live_heads()
        if isinstance(template, Metafunction)
        for case in template.cases
        if PurePath(case.source.file).parts[-len(ending) :] == ending
        and line in listing_of(case).step_lines()
    }
    if not found:
        raise Mistake(f"no template or expression starts at {file}:{line}")
    if len(files := sorted({case.source.file for case in found})) > 1:
        raise Mistake(f"{file} could be {' or '.join(files)}; give more of its path")
    return found
