"""Matching values against patterns, and telling which of two patterns is the more specific.

A pattern is a tuple of terms made of values, data and variables, with at most one `*Ts` at each level.
"""

from __future__ import annotations

from .terms import SPREAD, VARIABLE, Arguments, Term, Value, is_term, is_value


def match(pattern: Arguments, values: Arguments, bindings: dict[Term, Value]) -> bool:
    """Whether the values fit. `bindings` gains the variables, in the order of their first appearance."""
    for index, part in enumerate(pattern):
        if type(part) is not Term or part.is_value:
            if index >= len(values) or part != values[index]:
                return False
            continue
        if part.head is SPREAD:
            rest = pattern[index + 1 :]
            end = len(values) - len(rest)
            pack = values[index:end]
            if end < index or bindings.setdefault(part.args[0], pack) != pack:
                return False
            return match(rest, values[end:], bindings)
        if index >= len(values):
            return False
        value = values[index]
        if part.head is VARIABLE:
            # A `*Ts` is among the values only when two patterns are compared.
            if bindings.setdefault(part, value) != value or (type(value) is Term and value.head is SPREAD):
                return False
        elif type(value) is not Term or value.head is not part.head:
            return False
        elif part.head.is_unordered:
            from .ordinary.matching import match_members

            if not match_members(part.args, value.args, bindings, match):
                return False
        elif not match(part.args, value.args, bindings):
            return False
    return len(pattern) == len(values)


def is_more_specific(pattern: Arguments, other: Arguments) -> bool:
    """Whether `other` matches all that `pattern` does, and more."""
    return match(other, pattern, {}) and not match(pattern, other, {})


def may_overlap(pattern: Arguments, other: Arguments) -> bool:
    """False only if no values can match both."""
    if spread_index(pattern) is not None or spread_index(other) is not None:
        return True
    if len(pattern) != len(other):
        return False
    for one, two in zip(pattern, other, strict=True):
        if one == two or is_term(one, VARIABLE) or is_term(two, VARIABLE):
            continue
        if (is_value(one) and is_value(two)) or type(one) is not Term or not is_term(two, one.head):
            return False
        if not one.head.is_unordered and not may_overlap(one.args, two.args):
            return False
    return True


def spread_index(terms: Arguments) -> int | None:
    """Where the first `*Ts` is among these terms."""
    for index, term in enumerate(terms):
        if type(term) is Term and term.head is SPREAD:
            return index
    return None
