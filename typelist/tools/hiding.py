"""Which calls the library makes for itself. Those are hidden unless internals are asked for.

Users see their own templates, the library's operations that those call, and the functions that they pass.
"""

from typing import NamedTuple

from ..core.run.definitions import Case, Definition, Metafunction
from ..core.run.kernel import Control
from ..core.run.lowering import Lambda
from ..core.run.sources import is_in_library
from ..core.terms import Arguments, Term, Value, live_heads
from .watching import function_run_by


class Home(NamedTuple):
    """The body in which a function was written."""

    case: Case
    is_hidden: bool


class Hiding:
    """Decides for one evaluation. It has to be told of each body that runs, to learn its functions."""

    def __init__(self) -> None:
        self._functions: dict[Case, list[Lambda]] = {}
        self._homes: dict[Lambda, Home] = {}
        self._judged: dict[object, tuple[bool, bool]] = {}

    def notice(self, case: Case, is_hidden: bool) -> None:
        """Equal functions are one object. Its home is the latest body to run that has it and is shown."""
        functions = self._functions.get(case)
        if functions is None:
            functions = self._functions[case] = _functions_in(case.body)
        for function in functions:
            if not is_hidden or function not in self._homes:
                self._homes[function] = Home(case, is_hidden)

    def home(self, function: Lambda) -> Home | None:
        """None if it was made by another expression, as in a named result."""
        if function not in self._homes:  # the debugger has stepped over the body that made it
            for head in live_heads():
                for case in head.cases if isinstance(head, Metafunction) else ():
                    if case.body is not None and case not in self._functions:
                        self.notice(case, is_in_library(case.source.owner))
        return self._homes.get(function)

    def judge(
        self,
        definition: Definition,
        args: Arguments,
        is_applied: bool,
        caller: Definition | None,
        is_caller_hidden: bool,
    ) -> tuple[bool, bool]:
        """Whether a call is hidden, and whether the steps of its body are. At the top, `caller` is None."""
        if type(definition.kernel) is Control and (function := function_run_by(definition, args)):
            home = self.home(function)
            return (home.is_hidden,) * 2 if home else (False, False)
        key = definition, is_applied, caller, is_caller_hidden
        return self._judged.get(key) or self._judged.setdefault(key, _judge_template(*key))


def _judge_template(
    definition: Definition, is_applied: bool, caller: Definition | None, is_caller_hidden: bool
) -> tuple[bool, bool]:
    """Whoever watches a library operation itself sees its body, its recursion and its private helpers.

    The steps of one that takes a function, such as `transform`, are the calls of that function.
    """
    if not is_in_library(definition.owner):
        return False, False
    if definition.name[0] == "_":
        takes_function = caller is not None and caller.name[0] != "_" and caller.signature.has_functions
        return (is_caller_hidden or takes_function,) * 2
    if is_caller_hidden:
        return not is_applied, True
    return False, caller not in (None, definition)


def _functions_in(code: Value) -> list[Lambda]:
    parts, seen = [code], set()
    for part in parts:  # the list grows as it is read
        if type(part) in (Term, Lambda) and part not in seen:
            seen.add(part)
            parts += part.args
    return [part for part in seen if type(part) is Lambda]
