"""Finding the records that a list of fields was taken from.

A `pair[name, type]` is the same term whichever record it came from, so it cannot carry a default or a
guard. `as_typed_dict` therefore searches the code of its list for each `fields[R]`. If the list is a
template's parameter, the call of that template is searched once the whole expression has been evaluated.

A list that was evaluated earlier has no code to search, and may equal that of another record. If its record
had guards, `evaluated_lists` notes that, so that a class made from the list is refused.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, TypeGuard
from weakref import WeakKeyDictionary

from ..core.declare.expressions import expression_base
from ..core.hints.shapes import is_record
from ..core.recursion import Steps
from ..core.run.definitions import Definition, Metafunction, definition_of
from ..core.run.lowering import Lowering, lowered
from ..core.run.patterns import spread_index
from ..core.run.resources.call_graph import bodies_of, heads_in
from ..core.run.sources import is_in_library
from ..core.run.substitution import parts_in, rewritten
from ..core.terms import BRANCH, CLOSURE, NAMED, SLOT, Arguments, Head, Term, Value, is_term, is_value

#: For each result that holds fields of guarded records, an origin whose rules say that the guards are lost.
evaluated_lists: WeakKeyDictionary[Term, Value] = WeakKeyDictionary()

_entered: set[Metafunction] = set()  # the templates whose bodies are being searched


def passing_origins(fields: Any, made_from: Any, *, is_wrapper: bool = False) -> Callable[..., Steps]:
    """Lowers `as_typed_dict[L, Name]` to `made_from[L, Name, *origins]`, and `w[T]` to `w[T, *origins]`."""

    def origins_of(written: Value, code: Value) -> list[Value]:
        # Lowering leaves only the result of a `class name(expression)`, so its expression is searched apart.
        names = [part.args[0] for part in parts_in(written, is_value) if is_term(part, NAMED)]
        bases = {name.__result__: base for name in names if (base := expression_base(name)) is not None}
        named = {result: origins_of(base, lowered(base)) for result, base in bases.items()}
        return _Search(fields.__definition__, made_from.__definition__, named).origins(code)

    def lower(lowering: Lowering, definition: Definition, args: Arguments) -> Steps:
        call = yield lowering.call(definition, args)
        if spread_index(args) is not None:
            return call
        if not (origins := origins_of(args[0], call.args[0])):
            return call.args[0] if is_wrapper else call
        callee = definition if is_wrapper else made_from.__definition__
        return lowering.call_lowered(callee, (*call.args, *origins))

    return lower


def wrapping_calls(expression: Value, wrapper: Any, *callees: Any) -> Value:
    """The expression with `wrapper[...]` around each call of a user's template that uses one of `callees`."""
    wanted = set(map(definition_of, callees))

    def change(part: Value) -> Value:
        is_call = type(part) is Term and _is_users(part.head) and wanted & heads_in([part.head.owner])
        return wrapper.__definition__.term((part,)) if is_call else part

    return rewritten(expression, change, is_value)


def _is_users(head: object) -> TypeGuard[Metafunction]:
    return isinstance(head, Metafunction) and not is_in_library(head.owner)


class _Search:
    """Gives the code for each R. Where it cannot tell which value is R, it gives all that might be."""

    def __init__(self, fields: Definition, made_from: Definition, named: dict[Value, list[Value]]) -> None:
        self.fields, self.made_from, self.named = fields, made_from, named
        self.known: dict[Value, list[Value]] = {}

    def origins(self, code: Value) -> list[Value]:
        found, pending = [], [code]
        while pending:
            part = pending.pop()
            if is_value(part):
                found += self._in_value(part)
            elif part.head is CLOSURE or part.head is self.made_from:
                continue  # a record that is made already has its origins
            elif part.head is self.fields:
                found.append(part.args[0])
            elif part.head is BRANCH:  # only the arm that is taken may be evaluated
                test, then, otherwise, name = part.args
                found += [BRANCH.term((test, each, Any, name)) for each in self.origins(then)]
                found += [BRANCH.term((test, Any, each, name)) for each in self.origins(otherwise)]
            else:
                found += self._in_callees(part)
                pending += reversed(part.args)
        return list(dict.fromkeys(found))

    def _in_value(self, value: Value) -> list[Value]:
        parts = parts_in(value, lambda term: is_record(term) or term in self.named)
        lost = [evaluated_lists[part] for part in parts if part in evaluated_lists and part not in self.named]
        return [*[origin for part in parts for origin in self.named.get(part, ())], *lost]

    def _in_callees(self, call: Term) -> list[Value]:
        """The origins in the template that it calls, and in the functions that it passes."""
        own, exact = self._inside(call.head), []
        if own and _has_plain_parameters(call.head):
            own, exact = [], [rewritten(code, partial(_argument_of, call), is_value) for code in own]
        unknown = [*own, *[code for arg in call.args for code in self._inside(arg)]]
        arguments = [arg for arg in call.args if unknown and type(arg) is not str and not self.origins(arg)]
        return [*exact, *filter(is_value, unknown), *arguments]

    def _inside(self, function: Any) -> list[Value]:
        """The origins in a template's or a function's code. They are in terms of its own slots."""
        if is_term(function, CLOSURE):
            return self.origins(function.args[0].body)
        template: Any = function if isinstance(function, Head) else definition_of(function)
        if template is self.fields:
            return [SLOT.term((0,))]
        if template not in self.known and _is_users(template) and template not in _entered:
            _entered.add(template)
            try:
                self.known[template] = [code for body in bodies_of(template) for code in self.origins(body)]
            finally:
                _entered.remove(template)
        return self.known.get(template, [])


def _has_plain_parameters(template: Any) -> bool:
    """Whether its slots are its arguments, and not what a pattern finds in them."""
    cases, signature = template.cases, template.signature
    is_single = len(cases) == 1 and cases[0].pattern is signature.pattern
    return is_single and signature.pack is None and not signature.has_patterns


def _argument_of(call: Term, part: Value) -> Value:
    return call.args[part.args[0]] if is_term(part, SLOT) else part
