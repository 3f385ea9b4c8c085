"""Which calls the library makes for itself. Those are hidden unless internals are asked for.

Users see their own templates, the library's operations that those call, and the functions that they pass.
"""

from functools import lru_cache

from ...core.run.definitions import Case, Definition, Metafunction
from ...core.run.lowering import Lambda
from ...core.run.sources import is_in_library
from ...core.terms import Term, Value, live_heads
from ..trace_steps import Call


class Hiding:
    """Classifies the calls of one evaluation. A function is hidden if the body that it was written in is."""

    def __init__(self) -> None:
        self._written_in: dict[Lambda, tuple[Case | None, bool]] = {}  # with whether that case is hidden

    def note_functions(self, case: Case, is_hidden: bool) -> None:
        """Records where functions were written. If two bodies have equal ones, a shown body is preferred."""
        for function in functions_in(case.body):
            if not is_hidden or function not in self._written_in:
                self._written_in[function] = case, is_hidden

    def classify(self, call: Call, caller: Call, is_applied: bool) -> None:
        """Sets `is_internal` and `hides_steps`, and for the call of a function, its `case`."""
        if type(call.function) is not Lambda:
            hidden = _is_hidden(call.definition, is_applied, caller.definition, caller.hides_steps)
            call.is_internal, call.hides_steps = hidden
            return
        if call.function not in self._written_in:  # its body was stepped over, or was not in this evaluation
            templates = [head for head in live_heads() if isinstance(head, Metafunction)]
            for case in (case for template in templates for case in template.cases):
                for function in functions_in(case.body):
                    self._written_in.setdefault(function, (case, is_in_library(case.source.owner)))
        call.case, call.is_internal = self._written_in.setdefault(call.function, (None, False))
        call.hides_steps = call.is_internal


@lru_cache(4096)
def _is_hidden(
    definition: Definition, is_applied: bool, caller: Definition | None, is_caller_hidden: bool
) -> tuple[bool, bool]:
    """Whether a template's call is hidden, and whether its steps are. At the top, `caller` is None.

    A library operation at the top shows its body, its recursion and its private helpers. But one that takes
    a function, such as `transform`, hides its helpers, so that the calls of that function stand out.
    """
    if not is_in_library(definition.owner):
        return False, False
    if definition.name[0] == "_":
        takes_function = caller is not None and caller.name[0] != "_" and caller.signature.has_functions
        return (is_caller_hidden or takes_function,) * 2
    if is_caller_hidden:
        return not is_applied, True
    return False, caller not in (None, definition)


@lru_cache(4096)
def functions_in(code: Value) -> list[Lambda]:
    parts, seen = [code], set()
    for part in parts:  # the list grows as it is read
        if type(part) in (Term, Lambda) and part not in seen:
            seen.add(part)
            parts += part.args
    return [part for part in seen if type(part) is Lambda]
