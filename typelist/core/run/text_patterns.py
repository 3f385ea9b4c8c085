"""Matching a string against a `str_concat[...]` pattern."""

from collections.abc import Iterator

from ..errors import TemplateError
from ..terms import ONE_OF, TEXT, Arguments, Term, Value, constant, is_term, is_text
from .meter import check_budget
from .substitution import variables_in

#: With many repeated variables the search is NP-hard, so it gives up after this many states.
MOST_STATES = 1_000_000
STATES_BETWEEN_CHECKS = 1000  # of the limits on time and memory

#: Where the text of each variable starts and ends.
Spans = dict[Term, tuple[int, int]]


def splits(pattern: Term, text: str, bindings: dict[Term, Value], later: Arguments) -> Iterator[Spans]:
    """The ways that the text fits, with the shortest variables first.

    Of those that differ only in variables that the `later` patterns do not use, it gives the first.
    """

    def known_text(part: Term, spans: Spans) -> str | None:
        if part in spans:
            return text[slice(*spans[part])]
        value = bindings.get(part, part)
        return value.args[1] if value.is_value else None

    if not all(is_text(bindings[variable]) for variable in variables_in((pattern,)) if variable in bindings):
        return
    # Each has the parts that are left, where the first of them starts, and where it ends at the earliest.
    pending: list[tuple[Arguments, int, int, Spans]] = [(pattern.args, 0, 0, {})]
    seen = set()
    while pending:
        parts, start, end, spans = pending.pop()
        if not parts:
            if start == len(text):
                yield spans
            continue
        part, rest = parts[0], parts[1:]
        if (known := known_text(part, spans)) is not None:
            if text.startswith(known, start):
                pending.append((rest, start + len(known), start + len(known), spans))
            continue
        # Only what the rest can depend on is in a state, so without repeats the search is linear.
        needed = variables_in((*parts, *later))
        is_repeated = part in variables_in((*rest, *later))
        state = parts, end, start if is_repeated else None, *map(spans.get, needed)
        if state in seen:
            continue
        seen.add(state)
        if len(seen) > MOST_STATES:
            raise TemplateError(f"the pattern needs over {MOST_STATES:,} tries on this string", "str_concat")
        if len(seen) % STATES_BETWEEN_CHECKS == 0:
            check_budget()
        if part.head is ONE_OF:
            pending += [((*parts_of(each), *rest), start, start, spans) for each in reversed(part.args)]
            continue
        if not rest:
            end = len(text)
        elif (following := known_text(rest[0], spans)) is None and rest[0].head is not ONE_OF:
            end += 1
        elif (end := text.find(following or "", end)) >= 0:
            pending.append((parts, start, end + 1, spans))
        if start <= end <= len(text):
            pending.append((rest, end, end, {**spans, part: (start, end)}))


def parts_of(pattern: Value) -> Arguments:
    """The parts in a row that a pattern for a string has."""
    return pattern.args if is_term(pattern, TEXT) else (pattern,)


def texts_in(text: str, spans: Spans) -> dict[Term, Value]:
    return {variable: constant(text[start:end]) for variable, (start, end) in spans.items()}
