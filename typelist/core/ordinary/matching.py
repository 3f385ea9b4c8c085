"""Union patterns. The members of a union have no order, so `T | None` cannot be matched by position."""

from __future__ import annotations

from collections.abc import Callable

from ..terms import SPREAD, VARIABLE, Arguments, Term, Value, is_term
from .shapes import UNION, members_of

Bindings = dict[Term, Value]


def union_pattern(parts: Arguments) -> Value:
    """The union of these patterns, with its variables last, since they take what the others leave."""
    flat = [member for part in parts for member in members_of(part)]
    return UNION.term(tuple(sorted(flat, key=lambda part: (is_term(part, SPREAD), is_term(part, VARIABLE)))))


def match_members(
    parts: Arguments,
    members: Arguments,
    bindings: Bindings,
    match: Callable[[Arguments, Arguments, Bindings], bool],
) -> bool:
    """Each part takes the first member that works out, but a variable in last place takes all the rest."""
    if not parts:
        return not members
    part, later = parts[0], parts[1:]
    if is_term(part, SPREAD):
        return match(parts, members, bindings)
    if is_term(part, VARIABLE) and not later and len(members) > 1:
        return match(parts, (UNION.term(members),), bindings)
    for index, member in enumerate(members):
        trial = dict(bindings)
        if match((part,), (member,), trial) and match_members(
            later, members[:index] + members[index + 1 :], trial, match
        ):
            bindings.update(trial)
            return True
    return False
