"""Matching values against patterns, and telling which of two patterns is the more specific.

A pattern is a tuple of terms made of values, data and variables, with at most one `*Ts` at each level.
"""

from typing import Any

from ..terms import CELL, ITEMS, SPREAD, VARIABLE, Arguments, Head, Term, Value, empty_list, is_term, is_value


def match(pattern: Arguments, values: Arguments, bindings: dict[Term, Value]) -> bool:
    """Whether the values fit. `bindings` gains the variables, in the order of their first appearance."""
    for index, part in enumerate(pattern):
        if type(part) is not Term or part.is_value:
            if index >= len(values) or (
                part != values[index] and not _match_view(part, values[index], bindings)
            ):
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
        elif part.head is ITEMS:
            items = items_to_match(value)
            if items is None or not match(part.args, items, bindings):
                return False
        elif type(value) is not Term or value.head is not part.head:
            if not _match_view(part, value, bindings):
                return False
        elif part.head.is_unordered:
            if not _match_members(part.head, part.args, value.args, bindings):
                return False
        elif not match(part.args, value.args, bindings):
            return False
    return len(pattern) == len(values)


def _match_view(part: Value, value: Value, bindings: dict[Term, Value]) -> bool:
    """Whether one of the value's `views` fits, as a function with named parameters fits a `Callable[...]`."""
    if type(value) is Term and value.head.has_views:
        head: Any = value.head
        for view in head.views(value):
            if match((part,), (view,), trial := dict(bindings)):
                bindings.update(trial)
                return True
    return False


def items_to_match(cells: Value) -> Arguments | None:
    """The items of a proper list, or of a pattern for one; or else None."""
    items = []
    while is_term(cells, CELL):
        item, cells = cells.args
        items.append(item)
    if is_term(cells, ITEMS):
        return (*items, *cells.args)
    return tuple(items) if cells is empty_list else None


def _match_members(union: Head, parts: Arguments, members: Arguments, bindings: dict[Term, Value]) -> bool:
    """Match the members of a union, in any order. A variable in last place takes all that are left."""
    if not parts:
        return not members
    part, later = parts[0], parts[1:]
    if is_term(part, SPREAD):
        return match(parts, members, bindings)
    if is_term(part, VARIABLE) and not later and len(members) > 1:
        return match(parts, (union.term(members),), bindings)
    for index, member in enumerate(members):
        trial, others = dict(bindings), members[:index] + members[index + 1 :]
        if match((part,), (member,), trial) and _match_members(union, later, others, trial):
            bindings.update(trial)
            return True
    return False


def union_pattern(union: Head, parts: Arguments) -> Value:
    """The union of these patterns, with its variables last, since they take what the others leave."""
    flat = [member for part in parts for member in (part.args if is_term(part, union) else (part,))]
    return union.term(tuple(sorted(flat, key=lambda part: (is_term(part, SPREAD), is_term(part, VARIABLE)))))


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
        if one == two or any(is_term(part, head) for part in (one, two) for head in (VARIABLE, ITEMS)):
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
