"""Which `Where` locals a function may capture as values.

A local is evaluated only if it is needed, but a function captures values when it is made, and may never
be called. So a captured local has to be delayed, unless the code around the function needs it anyway.
"""

from ..recursion import Steps, each, finish
from ..terms import BOUND, BRANCH, CLOSURE, LOCAL, Term, Value, is_term, is_value

Locals = frozenset[Term]


def captured_too_soon(body: Value) -> set[str]:
    """The locals that a function in this lowered body captures, though they may not be needed."""
    needs: dict[Term, Locals] = {}
    found: set[str] = set()
    pending: list[tuple[Value, Locals]] = [(body, frozenset())]
    seen = set()
    while pending:
        term, needed = place = pending.pop()
        if type(term) is not Term or (term.is_value and term.head is not CLOSURE) or place in seen:
            continue
        seen.add(place)
        needed |= finish(_always_needed(term, needs))
        if term.head is CLOSURE:
            found |= {arg.args[0] for arg in term.args if is_term(arg, LOCAL) and arg not in needed}
            pending.append((term.args[0].body, frozenset()))  # a `match_` in a function has locals there
        pending += [(arg, needed) for arg in term.args]
    return found


def _always_needed(term: Value, needs: dict[Term, Locals]) -> Steps:
    """The locals that are evaluated on every path through `term`. `needs` remembers the answers."""
    if is_value(term) or term.head is CLOSURE or term.head is BOUND:
        return frozenset()
    if term not in needs:
        parts = yield from each(lambda arg: _always_needed(arg, needs), term.args)
        if term.head is BRANCH:
            needs[term] = parts[0] | (parts[1] & parts[2])
        else:
            needs[term] = frozenset([term] if term.head is LOCAL else ()).union(*parts)
    return needs[term]
