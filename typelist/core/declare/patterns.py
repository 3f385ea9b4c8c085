"""Reading an expression as a pattern: in `Specialization[...]`, or as a parameter."""

from ..display import brief
from ..errors import TemplateError
from ..jit.evaluator import value_of
from ..recursion import finish
from ..run.definitions import Definition, Metafunction
from ..run.lowering import Lowering
from ..run.patterns import spread_index, union_pattern
from ..run.sources import Source
from ..run.substitution import bind, substitute, variables_in
from ..terms import (
    ITEMS,
    PLACEHOLDER,
    QUOTED,
    SPREAD,
    VARIABLE,
    Arguments,
    Value,
    is_term,
    is_value,
    list_from,
)

_BLANK = PLACEHOLDER.term((0,))


def read_pattern(term: Value, source: Source) -> Value:
    """The pattern that a term spells. Parts without variables are evaluated; the others must be data."""
    if is_value(term) or term.head is VARIABLE or term.head is SPREAD:
        return term
    if term is _BLANK:
        return VARIABLE.term((object(),))  # a variable of its own, which no body can name
    head = term.head
    if head is QUOTED:
        return read_pattern(term.args[0].term(source), source)
    if head.is_data:
        if isinstance(head, Definition):
            return head.term(read_patterns(head, term.args, source))
        parts = tuple([read_pattern(arg, source) for arg in term.args])
        return union_pattern(head, parts) if head.is_unordered else head.term(parts)
    if isinstance(head, Metafunction) and "__alias__" in vars(head.owner):  # a `type` statement
        body = head.source.body()
        if is_value(body) or body.head.is_data:
            bindings = bind(variables_in(head.signature.pattern), term.args, term)
            return read_pattern(substitute(body, bindings), source)
    if isinstance(head, Definition) and head.spells_list:
        items = read_patterns(head, term.args, source)
        if (pack := spread_index(items)) is not None:
            return list_from(items[:pack], ITEMS.term(items[pack:]))
        if variables_in(items):
            return list_from(items)
    if variables_in((term,)):
        problem = f"{brief(term)} is not a pattern: only data such as type_list and pair can be taken apart"
        raise TemplateError(problem, source.owner.__name__)
    return value_of(term)


def read_patterns(definition: Definition, args: Arguments, source: Source) -> Arguments:
    """The arguments of `definition` as patterns. A function without variables stands for itself."""
    if sum(is_term(arg, SPREAD) for arg in args) > 1:
        raise TemplateError("a pattern takes at most one *Ts at each level", source.owner.__name__)
    patterns = []
    for index, arg in enumerate(args):
        is_function = definition.signature.takes_function(index, len(args))
        if is_function and arg is not _BLANK and not variables_in((arg,)):
            patterns.append(value_of(finish(Lowering(source).function(arg))))
        else:
            patterns.append(read_pattern(arg, source))
    return tuple(patterns)
