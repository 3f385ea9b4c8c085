"""Which templates some code calls."""

from contextlib import suppress

from ...errors import TemplateError
from ...terms import Head, Term, Value
from ..definitions import Metafunction, definition_of
from ..lowering import body_of, parts_of_code


def heads_in(code: list[Value]) -> set[Head]:
    """Every template and other head that this lowered code uses, directly or not."""
    found: set[Head] = set()
    bodies = list(code)
    for body in bodies:  # the list grows as it is read
        for part in parts_of_code(body):
            used = part.head if type(part) is Term else definition_of(part)
            if used is not None and used not in found:
                found.add(used)
                bodies += bodies_of(used) if isinstance(used, Metafunction) else []
    return found


def bodies_of(definition: Metafunction) -> list[Value]:
    bodies = []
    for case in definition.cases:
        with suppress(TemplateError):  # a faulty case is reported if and when it is chosen
            bodies.append(body_of(case))
    return bodies
