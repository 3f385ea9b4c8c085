"""Finding the records that a list of fields was taken from.

A `pair[name, type]` is the same term whichever record it came from, so it cannot carry a default or a
constraint. `as_typed_dict` therefore looks at how its list is written, for each `fields[R]` in it.
"""

from __future__ import annotations

from collections.abc import Callable

from ..errors import TemplateError
from ..recursion import Steps
from ..run.definitions import Definition, Metafunction
from ..run.lowering import Lowering, body_of, lowered
from ..run.patterns import spread_index
from ..run.sources import is_in_library
from ..run.substitution import parts_in
from ..terms import BRANCH, CLOSURE, NAMED, SLOT, Arguments, Term, Value, is_term, is_value
from .reading import read

_entered: set[Metafunction] = set()  # the templates whose bodies are being searched


def passing_origins(fields: Definition, to: Definition) -> Callable[[Lowering, Definition, Arguments], Steps]:
    """Lowers `as_typed_dict[L, Name]` to `to[L, Name, *records]`."""

    def lower(lowering: Lowering, definition: Definition, args: Arguments) -> Steps:
        call = yield lowering.call(definition, args)
        if spread_index(args) is not None:
            return call
        origins = [
            record for code in (call.args[0], *_named_in(args[0])) for record in _origins(code, fields)
        ]
        return to.term((*call.args, *dict.fromkeys(origins))) if origins else call

    return lower


def _named_in(written: Value) -> list[Value]:
    """The code of each `class name(expression)` that it mentions, since lowering leaves only the result."""
    named = [
        part.args[0] for part in parts_in(written, lambda term: term.head is NAMED) if is_term(part, NAMED)
    ]
    expressions = [read(base) for cls in named for base in vars(cls).get("__orig_bases__", ())]
    return [code for expression in expressions for code in (lowered(expression), *_named_in(expression))]


def _origins(code: Value, fields: Definition) -> list[Value]:
    """The code for each R. Functions and the arms of branches are left out, since they may never run."""
    found, pending = [], [code]
    while pending:
        part = pending.pop()
        if type(part) is not Term or part.is_value or part.head is CLOSURE or part.head is BRANCH:
            continue
        if part.head is fields:
            found.append(part.args[0])
            continue
        if isinstance(part.head, Metafunction):
            found += _origins_inside(part.head, part.args, fields)
        pending += reversed(part.args)
    return found


def _origins_inside(template: Metafunction, args: Arguments, fields: Definition) -> list[Value]:
    """The arguments that a user's template of one case gives to `fields`."""
    cases, signature = template.cases, template.signature
    is_plain = len(cases) == 1 and cases[0].pattern is signature.pattern and signature.pack is None
    if not is_plain or signature.has_patterns or is_in_library(template.owner) or template in _entered:
        return []
    _entered.add(template)
    try:
        inner = _origins(body_of(cases[0]), fields)
    except TemplateError:  # it is reported if the template is used
        return []
    finally:
        _entered.remove(template)
    return [
        args[code.args[0]] if is_term(code, SLOT) else code
        for code in inner
        if is_term(code, SLOT) or is_value(code)
    ]
