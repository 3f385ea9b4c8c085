"""A pattern that picks out calls: a breakpoint, or the filter of a trace."""

from typing import NamedTuple

from ...core.declare.statements import Specialization
from ...core.declare.written_patterns import PatternReader
from ...core.display import brief
from ...core.errors import TemplateError
from ...core.hints.reading import read
from ...core.locks import building
from ...core.run.definitions import Definition, Metafunction, definition_of
from ...core.run.patterns import match
from ...core.run.sources import Source
from ...core.terms import QUOTED, Arguments, Term, Value, is_term, live_heads
from ...logic import and_, if_, match_, not_, or_, static_assert, switch_
from ..trace_steps import Call


class CallPattern(NamedTuple):
    definition: Definition
    args: Arguments | None  # None matches any

    def matches(self, call: Call) -> bool:
        return call.definition is self.definition and (self.args is None or match(self.args, call.args, {}))

    def __str__(self) -> str:
        return self.definition.name if self.args is None else brief(self.definition.term(self.args))


class pattern:
    """Gives its name to the errors in a pattern."""


#: The source of a pattern or an expression that is in no class statement.
NOWHERE = Source(pattern, {}, "")


def declared_names() -> dict[str, type]:
    """Every template, case and record that exists. A pattern may name one that no module exports."""
    definitions = [head for head in live_heads() if isinstance(head, Definition)]
    cases = [case for head in definitions if isinstance(head, Metafunction) for case in head.cases]
    owners = [head.owner for head in definitions] + [case.source.owner for case in cases]
    return {owner.__name__: owner for owner in owners}


def call_pattern(term: Value) -> CallPattern:
    """Reads `template[pattern]`, a bare template, or a specialization, which stands for its pattern."""
    if isinstance(term, type) and Specialization in term.__bases__:
        with building:
            term = read(vars(term)["__orig_bases__"][0].__args__[0])
    if is_term(term, QUOTED):
        term = term.args[0].term(None)
    definition = term.head if type(term) is Term else definition_of(term)
    if not isinstance(definition, Definition) or definition.is_data:
        raise TemplateError(f"expected a template, or a call such as head[_], got {brief(term)}")
    if definition.owner in (if_, switch_, match_, and_, or_, not_, static_assert):
        raise TemplateError(f"{definition.name} is a branch and not a call, so no pattern matches it")
    args = PatternReader(NOWHERE).read_arguments(definition, term.args) if type(term) is Term else None
    return CallPattern(definition, args)
