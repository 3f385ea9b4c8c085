"""Values as text: what a pattern bound, or why a value did not fit it."""

from itertools import islice

from ...core.display import application, spelling, typed
from ...core.hints.type_variables import Unbound
from ...core.run.patterns import match, spread_index
from ...core.terms import INTEGER_OF, LIST_OF, TRUE, VARIABLE, Arguments, Value, is_list, is_term, is_value
from ..trace_steps import Branch

#: Code is cut to the first of these many characters, and a value to the second.
TEXT_WIDTH, VALUE_WIDTH = 80, 300
#: A value shares its parts, so its text may be endless in practice. An "uncut" one ends at this many pieces.
MOST_PIECES = 1_000_000


def uncut_text(value: Value) -> str:
    pieces = spelling(value)
    return "".join(islice(pieces, MOST_PIECES)) + ("..." if next(pieces, None) else "")


def value_text(value: Value) -> str:
    """The value of a variable, in a few lines at most."""
    if type(value) is tuple:
        return f"({application('', value)[1:-1]})" if value else "()"
    return typed(value, width=VALUE_WIDTH)


def named_bindings(pattern: Arguments, values: Arguments) -> dict[str, Value]:
    """The pattern's variables with their values, except `_` and the parameters that were left out."""
    bindings: dict[Value, Value] = {}
    match(pattern, values, bindings)
    return {typed(name): it for name, it in bindings.items() if typed(name) != "_" and it is not Unbound}


def bound_by(step: object) -> dict[str, Value]:
    """If the step is a case of a `match_` that fits, the variables that it gives a value."""
    if type(step) is not Branch or not step.matched or step.condition is not TRUE:
        return {}
    given = list(map(typed, step.pattern[:-1]))
    return {name: it for name, it in named_bindings(step.pattern, step.matched).items() if name not in given}


def case_text(case: Branch, pattern: str) -> str:
    """Why a case of a `match_` did or did not fit. `pattern` is its pattern as it was written."""
    subject = typed(case.matched[-1], width=TEXT_WIDTH)
    if case.condition is TRUE:
        bound = ", ".join(f"{name} = {value_text(value)}" for name, value in bound_by(case).items())
        return f"{subject} fits {pattern}" + (f" with {bound}" if bound else "")
    reason = mismatch(case.pattern, case.matched)
    is_obvious = reason == f"{subject} is not {pattern}"
    return f"{subject} does not fit {pattern}" + ("" if is_obvious else f" ({reason})")


def mismatch(pattern: Arguments, values: Arguments) -> str:
    """The innermost part of the values that does not fit its part of the pattern."""
    bindings: dict[Value, Value] = {}
    while spread_index(pattern) is None and len(pattern) == len(values):
        for part, value in zip(pattern, values, strict=True):
            before = dict(bindings)
            if not match((part,), (value,), bindings):
                break
        if (is_term(part, INTEGER_OF) and type(value) is int) or (is_term(part, LIST_OF) and is_list(value)):
            pattern, values, bindings = part.args, (value,), before
            continue
        if is_term(part, VARIABLE) and (name := typed(part)) != "_":
            return f"{name} cannot be both {value_text(before[part])} and {typed(value)}"
        part = before.get(part, part)  # a part that was computed has a variable with no name
        if is_value(part) or not is_term(value, part.head) or part.head.is_unordered:
            return f"{typed(value, width=TEXT_WIDTH)} is not {typed(part, width=TEXT_WIDTH)}"
        pattern, values, bindings = part.args, value.args, before
    return f"{value_text(values)} is not {value_text(pattern)}"
