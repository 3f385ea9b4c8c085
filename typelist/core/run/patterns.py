"""Matching values against patterns.

A pattern is a tuple of terms made of values, data, variables and the pattern heads of `terms`, with at most
one `*Ts` at each level. To compare two patterns, `specificity` gives one of them as the values.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from ..terms import (
    CELL,
    INTEGER_OF,
    ITEMS,
    LIST_OF,
    ONE_OF,
    SPREAD,
    TEXT,
    VARIABLE,
    Arguments,
    Head,
    Term,
    Value,
    empty_list,
    is_list,
    is_term,
    is_text,
    is_value,
)
from .meter import check_budget, hasten_checkpoint
from .substitution import variables_in
from .text_patterns import STATES_BETWEEN_CHECKS, splits, texts_in

Bindings = dict[Term, Value]
#: The parts that can fit in more than one way, each with its value. They wait until the others have fitted.
Choices = list[tuple[Term, Value]]


def match(pattern: Arguments, values: Arguments, bindings: Bindings) -> bool:
    """Whether the values fit. `bindings` gains the variables."""
    choices: Choices = []
    return _match(pattern, values, bindings, choices) and (not choices or _choose(choices, bindings, set()))


def bound_values(pattern: Arguments, variables: Sequence[Term], values: Arguments) -> Arguments | None:
    """What these variables of the pattern stand for, or None if the values do not fit."""
    bindings: Bindings = {}
    return tuple(map(bindings.get, variables)) if match(pattern, values, bindings) else None


def _match(pattern: Arguments, values: Arguments, bindings: Bindings, choices: Choices) -> bool:
    for index, part in enumerate(pattern):
        if type(part) is not Term or part.is_value:
            if index >= len(values) or (
                part != values[index] and not _match_view(part, values[index], bindings)
            ):
                return False
            continue
        head = part.head
        if head is SPREAD:
            rest = pattern[index + 1 :]
            end = len(values) - len(rest)
            pack = values[index:end]
            if end < index or bindings.setdefault(part.args[0], pack) != pack:
                return False
            return _match(rest, values[end:], bindings, choices)
        if index >= len(values) or is_term(value := values[index], SPREAD):
            return False
        if head is VARIABLE:
            if bindings.setdefault(part, value) != value:
                return False
        elif head is ITEMS:
            items = items_to_match(value)
            if items is None or not _match(part.args, items, bindings, choices):
                return False
        elif head is ONE_OF or head is TEXT:
            choices.append((part, value))
        elif head is INTEGER_OF or head is LIST_OF:
            has_kind = type(value) is int if head is INTEGER_OF else _is_list_or_pattern_of_one(value)
            if not has_kind or not _match(part.args, (value,), bindings, choices):
                return False
        elif type(value) is not Term or value.head is not head:
            if not _match_view(part, value, bindings):
                return False
        elif head.is_unordered:
            if not _match_members(head, part.args, value.args, bindings):
                return False
        elif not _match(part.args, value.args, bindings, choices):
            return False
    return len(pattern) == len(values)


def _is_list_or_pattern_of_one(value: Value) -> bool:
    """`type_list[Head, Tail]` counts as one, which makes it more specific than `TypeList[L]`."""
    return is_list(value) or (not is_value(value) and value.head in (CELL, ITEMS))


def _choose(choices: Choices, bindings: Bindings, tried: set[Arguments]) -> bool:
    """Find the first way for all the choices to fit. `tried` spares it an exponential search."""
    parts = tuple([part for part, _ in choices])
    state = *choices, *map(bindings.get, variables_in(parts))
    if state in tried:
        return False
    tried.add(state)
    if len(tried) % STATES_BETWEEN_CHECKS == 0:
        check_budget()
    for trial, inner in _ways(*choices[0], bindings, parts[1:]):
        if not (rest := inner + choices[1:]) or _choose(rest, trial, tried):
            bindings.update(trial)
            return True
    return False


def _ways(
    part: Term, value: Value, bindings: Bindings, later: Arguments
) -> Iterator[tuple[Bindings, Choices]]:
    """Each way that one choice fits, with the choices inside it."""
    if part.head is ONE_OF:
        for alternative in part.args:
            trial, inner = dict(bindings), Choices()
            if _match((alternative,), (value,), trial, inner):
                yield trial, inner
    elif is_text(value):
        for spans in splits(part, value.args[1], bindings, later):
            yield bindings | texts_in(value.args[1], spans), []


def _match_view(part: Value, value: Value, bindings: Bindings) -> bool:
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
    hasten_checkpoint(len(items))
    if is_term(cells, ITEMS):
        return (*items, *cells.args)
    return tuple(items) if cells is empty_list else None


def _match_members(union: Head, parts: Arguments, members: Arguments, bindings: Bindings) -> bool:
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


def spread_index(terms: Arguments) -> int | None:
    """Where the first `*Ts` is among these terms."""
    for index, term in enumerate(terms):
        if type(term) is Term and term.head is SPREAD:
            return index
    return None
