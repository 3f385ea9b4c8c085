"""Comparing two patterns: which is the more specific, and whether any value can fit both."""

from functools import lru_cache
from itertools import islice, product, zip_longest

from ..terms import (
    INTEGER_OF,
    ITEMS,
    LIST_OF,
    ONE_OF,
    SPREAD,
    TEXT,
    VARIABLE,
    Arguments,
    Term,
    Value,
    constant,
    is_term,
    is_text,
    is_value,
)
from .patterns import match, spread_index
from .substitution import parts_in, rewritten
from .text_patterns import parts_of

#: A pattern with more combinations of `one_of` alternatives is judged by the first of them.
MOST_ALTERNATIVES = 1000
# Examples count up from an integer and a character (a surrogate) that no pattern is expected to spell.
_UNUSUAL_INTEGER = 3**200
_UNUSUAL_CHARACTER = 0xD800

_NOT_DATA = (INTEGER_OF, ITEMS, LIST_OF, ONE_OF, TEXT, VARIABLE)


def is_more_specific(pattern: Arguments, other: Arguments) -> bool:
    """Whether `other` matches all that `pattern` does, and more."""
    return may_overlap(pattern, other) and covers(other, pattern) and not covers(pattern, other)


def covers(pattern: Arguments, other: Arguments) -> bool:
    """Whether `pattern` matches all that `other` does."""
    return all(match(pattern, example, {}) for example in _examples(other))


def may_overlap(pattern: Arguments, other: Arguments) -> bool:
    """False only if no values can match both."""
    if spread_index(pattern) is not None or spread_index(other) is not None:
        return True
    return len(pattern) == len(other) and all(map(_parts_may_overlap, pattern, other))


def _parts_may_overlap(one: Value, two: Value) -> bool:
    if is_value(one) or is_value(two):
        return match((one,), (two,), {}) if is_value(two) else match((two,), (one,), {})
    if one.head in _NOT_DATA or two.head in _NOT_DATA:
        return True
    return one.head is two.head and (one.head.is_unordered or may_overlap(one.args, two.args))


@lru_cache(maxsize=256)  # ordering a template's cases compares each with all the others
def _examples(pattern: Arguments) -> set[Arguments]:
    """What to match in place of the pattern: each of its alternatives, with and without its optional text."""
    return {_example(each, is_short) for each in _combinations(pattern) for is_short in (False, True)}


def _combinations(parts: Arguments) -> list[Arguments]:
    return list(islice(product(*map(_alternatives, parts)), MOST_ALTERNATIVES))


def _alternatives(part: Value) -> list[Value]:
    if is_value(part):
        return [part]
    if part.head is ONE_OF:
        return [each for alternative in part.args for each in _alternatives(alternative)]
    if part.head is TEXT:
        return [TEXT.term(sum(map(parts_of, args), ())) for args in _combinations(part.args)]
    return [part.head.term(args) for args in _combinations(part.args)]


def _example(pattern: Arguments, is_short: bool) -> Arguments:
    """The pattern with an unusual value for each variable that must be an integer, a list or a string."""
    whole, samples = ITEMS.term(pattern), dict[Value, Value]()
    for part in parts_in(whole, is_value):
        if is_term(part, INTEGER_OF):
            samples[part.args[0]] = _UNUSUAL_INTEGER + len(samples)
        elif is_term(part, LIST_OF):
            samples[part.args[0]] = ITEMS.term((SPREAD.term(part.args),))
        elif is_term(part, TEXT):
            for piece, following in zip_longest(part.args, part.args[1:]):
                is_empty = is_short and not is_term(following, VARIABLE)
                samples[piece] = constant("" if is_empty else chr(_UNUSUAL_CHARACTER + len(samples)))

    def filled(part: Value) -> Value:
        if is_term(part, INTEGER_OF) or is_term(part, LIST_OF):
            return part.args[0]
        if is_term(part, TEXT):
            return constant("".join(piece.args[1] for piece in part.args if is_text(piece)))
        return samples.get(part, part) if is_term(part, VARIABLE) else part

    example: Term = rewritten(whole, filled, is_value) if samples else whole
    return example.args
