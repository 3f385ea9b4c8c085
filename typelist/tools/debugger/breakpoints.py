"""Breakpoints: a pattern of calls or a line, with a condition or without."""

import re
from collections.abc import Collection
from pathlib import PurePath
from typing import Any

from ...core.declare.listings import listing_of
from ...core.errors import LimitError, TemplateError
from ...core.run.definitions import Case, Metafunction
from ...core.run.kernel import truth
from ...core.run.lowering import Lambda, body_of
from ...core.terms import Value, live_heads
from ..describing.call_patterns import CallPattern, call_pattern
from ..describing.frames import lines
from ..describing.internal_calls import functions_in
from ..describing.matching import named_bindings
from ..mistakes import Mistake, describe, report
from ..trace_steps import IS_VALID, Call
from ..workspace import parsed, term_in
from .inspecting import value_in


class Breakpoint:
    """`break PATTERN` or `break FILE:LINE`, and perhaps `if CONDITION`; or `break on error`."""

    pattern: CallPattern | None = None
    cases: Collection[Case] = ()  # those on its line; a class statement may have been run more than once

    def __init__(self, text: str, names: dict[str, Any], number: int = 1) -> None:
        # The `if` must be outside any string.
        split = re.fullmatch(r"""((?:"[^"]*"|'[^']*'|[^"'])*?)\s+if\b\s*(.*)""", text)
        place, self.condition = split.groups() if split else (text, "")
        self.names, self.number = names, number
        if split:
            parsed(self.condition, names)
        #: It stops at the errors that `is_valid` catches. Other errors always stop a movement.
        self.is_on_error = text.strip("\"'").split() in (["on", "error"], ["error"])
        #: Only a call that leads to one of these definitions or functions can reach the breakpoint.
        self.targets: set[Value]
        if self.is_on_error:
            place, self.targets = "on error", {IS_VALID}
        elif at_line := re.fullmatch(r"(.+):([0-9]{1,9})", place):
            self.line = int(at_line[2])
            self.cases = cases = _cases_at(at_line[1], self.line)
            self.targets = set(cases.values()).union(*[functions_in(body_of(case)) for case in cases])
        else:
            self.pattern = call_pattern(term_in(place, names))
            self.targets = {self.pattern.definition}
        self.text = f"breakpoint {number}: {self.pattern or place}" + f" if {self.condition}" * bool(split)

    def is_at(self, call: Call | None, frame: Call, index: int) -> bool:
        """Whether it stops at this step of `frame`. `call` is the one to try a pattern on there, if any."""
        if self.pattern:
            return call is not None and self.pattern.matches(call) and self._holds(call, 0)
        return frame.case in self.cases and self._starts_line(frame, index) and self._holds(frame, index)

    def _starts_line(self, call: Call, index: int) -> bool:
        if type(call.function) is not Lambda and self.line in listing_of(call.case).entry_lines:
            return index == 0
        earlier = (line for before in range(index) for line in lines(call, before))
        return self.line in lines(call, index) and self.line not in earlier

    def _holds(self, call: Call, index: int) -> bool:
        """A condition that fails stops the movement too, so that its error is seen."""
        bound = named_bindings(self.pattern.args or (), call.args) if self.pattern else {}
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
