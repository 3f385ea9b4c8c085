"""Which templates some code calls."""

from contextlib import suppress

from ...errors import TemplateError
from ...terms import Head, Term, Value
from ..definitions import Metafunction, definition_of
from ..lowering import Lambda, body_of


def heads_in(code: list[Value]) -> set[Head]:
    """Every template and other head that this lowered code uses, directly or not."""
    found: set[Head] = set()
    seen: set[Term] = set()
    pending = list(code)
    while pending:
        part = pending.pop()
        if type(part) is Lambda:
            pending.append(part.body)
        elif type(part) is Term and part not in seen:
            seen.add(part)
            pending += part.args
        used = part.head if type(part) is Term else definition_of(part)
        if used is not None and used not in found:
            found.add(used)
            if isinstance(used, Metafunction):
                pending += bodies_of(used)
    return found


def bodies_of(definition: Metafunction) -> list[Value]:
    bodies = []
    for case in definition.cases:
        with suppress(TemplateError):  # a faulty case is reported if and when it is chosen
            bodies.append(body_of(case))
    return bodies
