"""Adding a specialization to a template, without changing any result that was already given."""

from __future__ import annotations

from .definitions import Case, Definition, Metafunction
from .errors import TemplateError, brief
from .evaluation import value_of
from .expressions import bind, substitute, variables_in
from .interpreter import interpret, interpreter
from .lowering import Lowering, body_of
from .patterns import match, may_overlap
from .sources import Source, has_body, unquote
from .terms import (
    PLACEHOLDER,
    QUOTED,
    SPREAD,
    VARIABLE,
    Arguments,
    Term,
    Value,
    is_term,
    is_value,
    list_from,
)

_BLANK = PLACEHOLDER.term((0,))


def specialize(written: Value, source: Source) -> None:
    """Make the class at `source` the case of a template for the pattern `written`."""
    name = source.owner.__name__
    if is_term(written, QUOTED):
        written = unquote(written.args[0], source)
    definition = written.head if type(written) is Term else None
    if not isinstance(definition, Definition):
        raise TemplateError(f"expected Specialization[template[pattern]], got {brief(written)}", name)
    if not isinstance(definition, Metafunction):
        raise TemplateError(f"{definition.name} is built in, so it cannot be specialized", name)
    if not has_body(source.owner):
        raise TemplateError("a specialization needs a `type` annotation", name)
    case = Case(source, _patterns(definition, written.args, source))
    if definition.uses:
        _add_to_used(definition, case)
    else:
        definition.set_cases([*definition.cases, case])
    if source.namespace is not definition.source.namespace:
        definition.intrinsic = None  # it knows only the cases that it came with


def _patterns(definition: Definition, args: Arguments, source: Source) -> Arguments:
    if sum(is_term(arg, SPREAD) for arg in args) > 1:
        raise TemplateError("a pattern takes at most one *Ts at each level", source.owner.__name__)
    return tuple(
        [
            value_of(Lowering(source).function(arg))
            if definition.signature.takes_function(index, len(args))
            and arg is not _BLANK
            and not variables_in((arg,))
            else _pattern(arg, source)
            for index, arg in enumerate(args)
        ]
    )


def _pattern(term: Value, source: Source) -> Value:
    if is_value(term) or term.head is VARIABLE or term.head is SPREAD:
        return term
    if term is _BLANK:
        return VARIABLE.term((object(),))  # a variable of its own, which no body can name
    head = term.head
    if head is QUOTED:
        return _pattern(unquote(term.args[0], source), source)
    if head.is_data:
        if isinstance(head, Definition):
            return head.term(_patterns(head, term.args, source))
        parts = tuple([_pattern(arg, source) for arg in term.args])
        if head.is_unordered:
            from .ordinary.matching import union_pattern

            return union_pattern(parts)
        return head.term(parts)
    if isinstance(head, Metafunction) and "__alias__" in vars(head.owner):  # a `type` statement
        body = head.source.body()
        if is_value(body) or body.head.is_data:
            return _pattern(
                substitute(body, bind(variables_in(head.signature.pattern), term.args, term)), source
            )
    if isinstance(head, Definition) and head.spells_list and not any(is_term(a, SPREAD) for a in term.args):
        items = _patterns(head, term.args, source)
        if variables_in(items):
            return list_from(items)
    if variables_in((term,)):
        problem = f"{brief(term)} is not a pattern: only data such as type_list and pair can be taken apart"
        raise TemplateError(problem, source.owner.__name__)
    return value_of(term)


def _add_to_used(definition: Metafunction, case: Case) -> None:
    from .attempts import newly_valid  # few programs come here
    from .units import Scope

    cases = definition.cases
    if not definition.is_memoised and any(may_overlap(case.pattern, other.pattern) for other in cases):
        raise _too_late(case, f"results that {definition.name} has given")
    trial = Scope()
    try:
        definition.set_cases([*cases, case])
        interpret(definition)
        for args, result in list(definition.memo.items()):
            if match(case.pattern, args, {}) and _result_now(definition, args) != result:
                raise _too_late(case, f"{definition.show(args)}, which was computed as {brief(result)}")
        if (expression := newly_valid()) is not None:
            raise _too_late(case, f"is_valid[{brief(expression)}], which was computed as False")
    except BaseException:
        definition.set_cases(cases)
        interpret(definition)
        trial.free()  # what was computed with the case that is refused
        raise
    trial.keep()


def _result_now(definition: Metafunction, args: Arguments) -> Value | None:
    try:
        case, slots = definition.choose(args)
        return interpreter.compute(body_of(case), slots)
    except TemplateError:
        return None


def _too_late(case: Case, what: str) -> TemplateError:
    problem = f"the specialization at {case.source.place()} comes too late: it would change {what}"
    return TemplateError(problem, case.source.owner.__name__)
