"""Reading what is typed after `p` and `break`, with the names of the selected frame."""

from __future__ import annotations

import re
from typing import Any

from ...core.declare.expressions import boxed
from ...core.display import brief
from ...core.jit.evaluator import compute, value_of
from ...core.recursion import finish
from ...core.run import session
from ...core.run.lowering import Lowering
from ...core.run.patterns import match
from ...core.terms import Term, Value, is_value
from ..call_patterns import CallPattern, call_pattern, declared_names
from ..frames import Frame
from ..watching import APPLY
from ..workspace import term_in


def value_in(frame: Frame, known: dict[str, Value], text: str, names: dict[str, Any]) -> Value:
    """Evaluates an expression that may use the frame's names. `known` has the locals computed so far."""
    words = set(re.findall(r"\w+", text))
    values = frame.variables() | known
    values |= {name: _local(frame, name) for name in words.intersection(frame.local_names()) - known.keys()}
    args = [values.pop(name) for name in list(values) if re.fullmatch(r"_\d", name)]
    names = names_in(frame, names)
    for name, value in values.items():
        names[name] = tuple(map(boxed, value)) if type(value) is tuple else boxed(value)
    if type(values.get(text.strip())) is tuple:  # a pack alone
        text = f"list_of[*{text}]"
    term = term_in(text, names)
    return value_of(APPLY.term((term, *args)) if args and not is_value(term) else term)


def pattern_in(frame: Frame, text: str, names: dict[str, Any]) -> CallPattern:
    return call_pattern(term_in(text, names_in(frame, names)))


def names_in(frame: Frame, names: dict[str, Any]) -> dict[str, Any]:
    """Those of the frame's module, then those given, then any template, case or record that exists."""
    own = frame.case.source.namespace | frame.case.source.names() if frame.case else {}
    return declared_names() | names | own


def _local(frame: Frame, name: str) -> Value:
    """A local, whether or not the body has needed it yet."""
    case = frame.case
    assert case is not None
    bindings: dict[Term, Value] = {}
    match(case.pattern, frame.args, bindings)
    [variable] = [local for local in case.source.local_bodies() if brief(local) == name]

    def run(variable: Term) -> Value:
        code = finish(Lowering(case.source, list(bindings)).lower(variable))
        return compute(code, slots=tuple(bindings.values()))

    return session.run(run, variable)
