"""Which templates compiled code writes out where they are used, and which it remembers."""

from functools import lru_cache
from itertools import filterfalse

from ..builtins import arithmetic, intrinsics, primitives
from ..run.definitions import Definition, Metafunction
from ..run.lowering import body_of
from ..run.substitution import open_parts
from ..terms import (
    BOUND,
    BRANCH,
    CELL,
    FITS,
    LOCAL,
    SLOT,
    Head,
    Term,
    Value,
    is_term,
    is_value,
)

#: A template that does no more than this many operations in all is quicker to redo than to remember.
MOST_CHEAP_OPERATIONS = 10
#: A template that is not remembered is inlined if that comes to no more than this many operations.
MOST_INLINED_OPERATIONS = 100
#: Calls that are nested deeper than this count as one operation each.
MOST_INLINED_DEPTH = 4


def is_remembered(definition: Metafunction) -> bool:
    """Whether compiled code keeps its results."""
    return definition.is_memoised and not _is_cheap(definition)


def is_worth_inlining(definition: Metafunction) -> bool:
    return _inlined_size(definition, ()) is not None


def _inlined_size(definition: Metafunction, callers: tuple[Metafunction, ...]) -> int | None:
    """Its operations, with those of the templates that are inlined into it. None if it is not inlined."""
    if definition.intrinsic or definition.arity is None or not definition.cases or is_remembered(definition):
        return None
    heads = [part.head for part in _parts(definition) if part.head is not SLOT and not _is_matching(part)]
    if definition in heads or definition in callers or len(callers) > MOST_INLINED_DEPTH:
        return None
    callees = {head for head in heads if isinstance(head, Metafunction)}
    sizes: dict[Head, int | None] = {each: _inlined_size(each, (*callers, definition)) for each in callees}
    size = sum(sizes.get(head) or 1 for head in heads)
    return size if size <= MOST_INLINED_OPERATIONS else None


def is_straight(definition: Metafunction) -> bool:
    """Whether the template has no choice to make."""
    if len(definition.cases) != 1:
        return False
    code = body_of(definition.cases[0])
    while is_last_case(code):
        code = code.args[1]
    return not is_term(code, BRANCH)


def is_last_case(code: Value) -> bool:
    """Whether this is a case of a `match_` after which there is only an error."""
    return is_term(code, BRANCH) and is_term(code.args[0], FITS) and _is_failure(code.args[2])


def ends_in_call_of(definition: Metafunction, code: Value) -> bool:
    """Whether some path through the code ends in a call of the template, or in cells that lead to one."""
    ends = open_parts([code], lambda part: part.args[1:3] if part.head in (BRANCH, CELL, LOCAL) else ())
    return any(part.head is definition for part in ends)


def _is_cheap(definition: Metafunction) -> bool:
    """Whether it takes a few quick operations, those of the templates that it calls included."""
    templates, cost = [definition], 0
    for template in templates:  # the list grows as it is read; a recursion soon costs too much
        if template.intrinsic or template.arity is None or template.gains_late_cases:
            return False
        parts = _parts(template)
        if len(template.cases) + sum(part.head is FITS for part in parts) > MOST_CHEAP_OPERATIONS:
            return False  # choosing a case takes a test for each
        for part in filterfalse(_is_matching, parts):
            cost += part.head is not SLOT and part.head is not LOCAL
            if cost > MOST_CHEAP_OPERATIONS:
                return False
            if isinstance(part.head, Metafunction) and part.head.intrinsic is not intrinsics.length:
                templates.append(part.head)
            elif not _is_quick(part.head):
                return False
    return True


def _is_matching(part: Term) -> bool:
    """Whether it is the work of a `match_` itself, which counts no more than choosing a specialization."""
    return part.head is FITS or part.head is BOUND or (part.head is BRANCH and is_term(part.args[0], FITS))


def _is_failure(code: Value) -> bool:
    return not is_value(code) and getattr(code.head, "kernel", None) is primitives.fail


def _is_quick(head: Head) -> bool:
    if not isinstance(head, Definition) or head.kernel is None:
        return head.is_data or isinstance(head, Metafunction) or head in (SLOT, LOCAL, BRANCH)
    return is_operator(head) and head.kernel is not arithmetic.pow_


def is_operator(head: Head) -> bool:
    """Whether it compiles to one of Python's own operators."""
    kernel = head.kernel if isinstance(head, Definition) else None
    return isinstance(kernel, arithmetic.Arithmetic | arithmetic.Comparison) or kernel is primitives.same_type


def _parts(definition: Metafunction) -> list[Term]:
    """The terms of its bodies that take any work, except those that lead only to an error."""
    return _parts_of_bodies(*map(body_of, definition.cases))


@lru_cache(maxsize=256)  # each use of a template asks again
def _parts_of_bodies(*bodies: Value) -> list[Term]:
    parts = open_parts(bodies, lambda part: () if _is_failure(part) else part.args)
    return list(filterfalse(_is_failure, parts))
