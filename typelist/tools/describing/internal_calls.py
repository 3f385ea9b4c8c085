"""Which calls the library makes for itself. Those are hidden unless internals are asked for.

Users see their own templates, the library's operations that those call, and the functions that they pass.
"""

from functools import lru_cache

from ...core.run.definitions import Case, Definition, Metafunction
from ...core.run.lowering import Lambda, parts_of_code
from ...core.run.sources import is_in_library
from ...core.terms import APPLY, Head, Value, live_heads


class Origins(dict[Lambda, tuple[Case | None, bool]]):
    """For each function, the case that it was written in, and whether that is hidden. If so, it is too."""

    def __missing__(self, function: Lambda) -> tuple[Case | None, bool]:
        """Its case was stepped over, or was not in this evaluation."""
        for case in [case for head in live_heads() if isinstance(head, Metafunction) for case in head.cases]:
            for written in functions_in(case.body):
                self.setdefault(written, (case, is_in_library(case.source.owner)))
        return self.setdefault(function, (None, False))


@lru_cache(4096)
def is_hidden(
    definition: Definition, called_by: Head, caller: Definition | None, is_caller_hidden: bool
) -> tuple[bool, bool]:
    """Whether a template's call is hidden, and whether its steps are. At the top, `caller` is None.

    A library operation at the top shows its body, its recursion and its private helpers. But one that takes
    a function, such as `transform`, hides its helpers, so that the calls of that function stand out.
    `called_by` is the head of the call's code, which is `APPLY` if the template was passed as a function.
    """
    if not is_in_library(definition.owner):
        return False, False
    if definition.name[0] == "_":
        takes_function = caller is not None and caller.name[0] != "_" and caller.signature.has_functions
        return (is_caller_hidden or takes_function,) * 2
    if is_caller_hidden:
        return called_by is not APPLY, True
    return False, caller not in (None, definition)


@lru_cache(4096)
def functions_in(code: Value) -> list[Lambda]:
    return [part for part in parts_of_code(code) if type(part) is Lambda]
