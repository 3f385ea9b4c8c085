"""Which templates compiled code writes out where they are used, and which it remembers."""

from ..builtins import arithmetic, intrinsics, primitives
from ..run.definitions import Definition, Metafunction
from ..run.lowering import body_of
from ..terms import BRANCH, CELL, LOCAL, SLOT, Head, Term, Value, is_term, is_value
from .matching import matches_by_position

#: A template that does no more than this many operations in all is quicker to redo than to remember.
MOST_CHEAP_OPERATIONS = 10
#: A template that is not remembered is inlined if its own bodies have no more than this many.
MOST_INLINED_OPERATIONS = 60


def is_remembered(definition: Metafunction) -> bool:
    """Whether compiled code keeps its results."""
    return definition.is_memoised and not _is_cheap(definition)


def is_worth_inlining(definition: Metafunction) -> bool:
    if definition.intrinsic or definition.arity is None or not definition.cases or is_remembered(definition):
        return False
    operations = [part for part in _parts(_bodies(definition)) if part.head is not SLOT]
    is_recursive = any(part.head is definition for part in operations)
    return len(operations) <= MOST_INLINED_OPERATIONS and not is_recursive and matches_by_position(definition)


def is_straight(definition: Metafunction) -> bool:
    """Whether the template has no choice to make."""
    return len(definition.cases) == 1 and not is_term(body_of(definition.cases[0]), BRANCH)


def ends_in_call_of(definition: Metafunction, code: Value) -> bool:
    """Whether some path through the code ends in a call of the template, or in cells that lead to one."""
    pending = [code]
    while pending:
        term = pending.pop()
        if is_term(term, definition):
            return True
        if not is_value(term) and term.head in (BRANCH, CELL, LOCAL):
            pending += term.args[1:3]
    return False


def _is_cheap(definition: Metafunction) -> bool:
    """Whether it takes a few quick operations, those of the templates that it calls included."""
    templates, cost = [definition], 0
    for template in templates:  # the list grows as it is read; a recursion soon costs too much
        is_table = len(template.cases) > MOST_CHEAP_OPERATIONS  # choosing a case takes a test for each
        if template.intrinsic or template.arity is None or is_table or template.gains_late_cases:
            return False
        for part in _parts(_bodies(template)):
            cost += part.head is not SLOT and part.head is not LOCAL
            if cost > MOST_CHEAP_OPERATIONS:
                return False
            if isinstance(part.head, Metafunction) and part.head.intrinsic is not intrinsics.length:
                templates.append(part.head)
            elif not _is_quick(part.head):
                return False
    return True


def _is_quick(head: Head) -> bool:
    if not isinstance(head, Definition) or head.kernel is None:
        return head.is_data or isinstance(head, Metafunction) or head in (SLOT, LOCAL, BRANCH)
    return is_operator(head) and head.kernel is not arithmetic.pow_


def is_operator(head: Head) -> bool:
    """Whether it compiles to one of Python's own operators."""
    kernel = head.kernel if isinstance(head, Definition) else None
    return isinstance(kernel, arithmetic.Arithmetic | arithmetic.Comparison) or kernel is primitives.same_type


def _bodies(definition: Metafunction) -> list[Value]:
    return [body_of(case) for case in definition.cases]


def _parts(pending: list[Value]) -> set[Term]:
    """The terms of some code that take any work, but for what leads only to an error."""
    parts: set[Term] = set()
    while pending:
        term = pending.pop()
        if (
            not is_value(term)
            and term not in parts
            and getattr(term.head, "kernel", None) is not primitives.fail
        ):
            parts.add(term)
            pending += term.args
    return parts
