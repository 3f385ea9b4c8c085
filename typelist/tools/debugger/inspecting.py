"""Reading what is typed after `p` and `break`, with the names of the selected frame."""

import re
from typing import Any

from ...core.declare.expressions import boxed
from ...core.jit.evaluator import compute, value_of
from ...core.recursion import finish
from ...core.run import session
from ...core.run.lowering import Lowering
from ...core.run.patterns import bound_values
from ...core.terms import Value, is_value
from ..describing import frames
from ..describing.matching import named_bindings
from ..trace_steps import APPLY, Call
from ..workspace import term_in


def value_in(call: Call, index: int, text: str, names: dict[str, Any], more: dict[str, Value]) -> Value:
    """Evaluates an expression that may use the names of a call, as they are at the step with this index.

    It sees the template's parameters also in a specialization, and the values in `more` above all others.
    """
    known, declared = frames.locals_at(call, index), frames.local_variables(call)
    pending = (declared.keys() - known.keys()).intersection(re.findall(r"\w+", text))
    header = call.definition.signature.pattern if call.definition and call.definition is not APPLY else ()
    values = named_bindings(header, call.args) | frames.variables(call) | known
    values |= {name: _local(call, declared[name]) for name in pending} | more
    args = [values.pop(name) for name in list(values) if re.fullmatch(r"_\d", name)]
    names = names_in(call, names)
    for name, value in values.items():
        names[name] = tuple(map(boxed, value)) if type(value) is tuple else boxed(value)
    if type(values.get(text.strip())) is tuple:  # a pack alone
        text = f"list_of[*{text}]"
    term = term_in(text, names)
    return value_of(APPLY.term((term, *args)) if args and not is_value(term) else term)


def names_in(call: Call, names: dict[str, Any]) -> dict[str, Any]:
    """The names given, and over them, those of the call's module."""
    own = call.case.source.namespace | call.case.source.names() if call.case else {}
    return names | own


def _local(call: Call, local: Value) -> Value:
    """A local, whether or not the body has needed it yet."""
    case = call.case
    assert case is not None
    slots = bound_values(case.pattern, case.variables, call.args) or ()
    lowering = Lowering(case.source, case.variables)
    return session.run(lambda local: compute(finish(lowering.lower(local)), slots=slots), local)
