"""Which templates a template uses."""

from contextlib import suppress

from ..errors import TemplateError
from ..terms import Term, Value
from .definitions import Metafunction, definition_of
from .lowering import Lambda, body_of


def templates_under(definition: Metafunction) -> set[Metafunction]:
    """Those that its bodies mention, and that theirs do, and so on. A recursive one is among its own."""
    found: set[Metafunction] = set()
    seen: set[Term] = set()
    pending = _bodies(definition)
    while pending:
        part = pending.pop()
        if type(part) is Lambda:
            pending.append(part.body)
        elif type(part) is Term and part not in seen:
            seen.add(part)
            pending += part.args
        used = part.head if type(part) is Term else definition_of(part)
        if isinstance(used, Metafunction) and used not in found:
            found.add(used)
            pending += _bodies(used)
    return found


def _bodies(definition: Metafunction) -> list[Value]:
    bodies = []
    for case in definition.cases:
        with suppress(TemplateError):  # a faulty case is reported if and when it is chosen
            bodies.append(body_of(case))
    return bodies
