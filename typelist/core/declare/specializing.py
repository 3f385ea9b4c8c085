"""Adding a specialization to a template, so that no stale result remains."""

from contextlib import suppress

from ..builtins.attempts import TRIED, succeeds
from ..display import brief
from ..errors import TemplateError
from ..jit.evaluator import compute, evaluator, forget_compiled_code, forget_results
from ..recursion import finish
from ..run.definitions import Case, Definition, Metafunction
from ..run.lowering import body_of, lowered
from ..run.patterns import match
from ..run.resources.call_graph import heads_in
from ..run.resources.units import Scope
from ..run.session import room_on_stack
from ..run.sources import Source, is_in_library
from ..run.specificity import covers, may_overlap
from ..terms import FALSE, NAMED, QUOTED, Arguments, Term, Value, is_term, live_heads
from .class_sources import has_body
from .expressions import expression_base
from .written_patterns import PatternReader


def read_case(written: Value, source: Source) -> tuple[Metafunction, Case]:
    """The template that the class at `source` specializes for the pattern `written`, and its case."""
    name = source.owner.__name__
    if is_term(written, QUOTED):
        written = written.args[0].term(source)
    definition = written.head if type(written) is Term else None
    if not isinstance(definition, Definition):
        raise TemplateError(f"expected Specialization[template[pattern]], got {brief(written)}", name)
    if not isinstance(definition, Metafunction):
        raise TemplateError(f"{definition.name} is built in, so it cannot be specialized", name)
    if not has_body(source.owner):
        raise TemplateError("a specialization needs a `type` annotation, as in `type: ...`", name)
    return definition, Case(source, PatternReader(source).read_arguments(definition, written.args))


def specialize(definition: Metafunction, case: Case) -> None:
    """Add the case. Call it inside an evaluation."""
    others = [other for other in definition.cases if not _is_same_statement(other, case)]
    is_replacement = len(others) < len(definition.cases)
    if definition.is_used and not is_replacement:
        _add_to_used(definition, case)
    else:
        _set_cases(definition, [*others, case])
    is_foreign = is_in_library(definition.owner) and not is_in_library(case.source.owner)
    lost_intrinsics = is_foreign and _drop_intrinsics_over(definition)
    # Results that the old case or an intrinsic gave cannot be checked one by one.
    if lost_intrinsics or (is_replacement and definition.is_used):
        forget_results()
        forget_compiled_code()


def _overlaps(case: Case, others: list[Case]) -> bool:
    return any(may_overlap(case.pattern, other.pattern) for other in others)


def _is_same_statement(old: Case, new: Case) -> bool:
    """Whether the statement has been run again, as by `reload` or in a notebook."""
    one, other = old.source.owner, new.source.owner
    is_general_case = hasattr(one, "__definition__")  # the template's own `type`
    if is_general_case or one.__module__ != other.__module__ or one.__qualname__ != other.__qualname__:
        return False
    return covers(old.pattern, new.pattern) and covers(new.pattern, old.pattern)


def _drop_intrinsics_over(definition: Metafunction) -> bool:
    """Drop the intrinsics that would ignore a new case of this template. Gives whether there were any."""
    fast = [head for head in live_heads() if isinstance(head, Metafunction) and head.intrinsic]
    stale = [head for head in fast if definition in heads_in([head.owner])]
    for template in stale:
        template.intrinsic = None
    return bool(stale)


def _add_to_used(definition: Metafunction, case: Case) -> None:
    """Add a case to a template that has been used, or refuse it if it would change a remembered result."""
    cases = definition.cases
    if not definition.is_memoised and _overlaps(case, cases):
        raise _too_late(case, f"results that {definition.name} has given")
    has_unchecked_results = definition.has_lost_results and _overlaps(case, cases)
    trial = Scope()
    try:
        _set_cases(definition, [*cases, case])
        _check_remembered(definition, case)
        if has_unchecked_results or TRIED.has_lost_results:
            forget_results()
            forget_compiled_code()
            definition.gains_late_cases, definition.has_lost_results = True, False
            _check_derived_classes(definition, case)
    except BaseException:
        definition.has_lost_results |= has_unchecked_results
        _set_cases(definition, cases)
        trial.free()  # what was computed with the case that is refused
        raise
    trial.keep()


def _check_remembered(definition: Metafunction, case: Case) -> None:
    for args, result in definition.remembered():
        if match(case.pattern, args, {}) and _result_now(definition, args) != result:
            raise _too_late(case, f"{definition.show(args)}, which was computed as {brief(result)}")
    # Only a False from `is_valid` can change unnoticed: a True depends on results that were checked above.
    for (expression,), answer in TRIED.remembered():
        if answer is FALSE and finish(succeeds(evaluator, expression, room_on_stack())):
            raise _too_late(case, f"is_valid[{brief(expression)}], which was computed as False")


def _check_derived_classes(definition: Metafunction, case: Case) -> None:
    """A class that was derived from an expression keeps its result, so that result must not change."""
    for (cls,) in list(NAMED.terms):
        code = result = None
        with suppress(TemplateError):
            code = lowered(expression_base(cls))
            result = compute(code) if definition in heads_in([code]) else cls.__result__
        if code is not None and result != cls.__result__:
            raise _too_late(case, f"{cls.__name__}, which was computed as {brief(cls.__result__)}")


def _set_cases(definition: Metafunction, cases: list[Case]) -> None:
    # Compiled code may have inlined a template whose body it has seen.
    if definition.is_used or any(case.body is not None for case in definition.cases):
        forget_compiled_code()
    definition.set_cases(cases)


def _result_now(definition: Metafunction, args: Arguments) -> Value | None:
    try:
        case, slots = definition.choose(args)
        return compute(body_of(case), slots=slots)
    except TemplateError:
        return None


def _too_late(case: Case, what: str) -> TemplateError:
    problem = f"the specialization at {case.source.place()} comes too late: it would change {what}"
    return TemplateError(problem, case.source.owner.__name__)
