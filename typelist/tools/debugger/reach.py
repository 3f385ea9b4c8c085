"""Whether a call could lead to a breakpoint, judged from its code. When in doubt, the answer is yes."""

from functools import cache, lru_cache

from ...core.run.definitions import definition_of
from ...core.run.resources.call_graph import heads_in
from ...core.terms import APPLY, CLOSURE, CONSTANT, Term, Value
from ...functions import apply
from ..trace_steps import Call

#: A value is searched for functions to this many parts. A larger one is taken to hold any function.
MOST_PARTS_SEARCHED = 200
#: A loop passes the same functions on at each turn, so the latest answers are kept.
VALUES_REMEMBERED = 100


class Reach:
    """Answers for one set of targets. Arguments are tried from the last, where functions usually are."""

    def __init__(self, targets: set[Value]) -> None:
        self._targets = targets
        self._calls = cache(self._find_calls)
        self._holds_target = lru_cache(VALUES_REMEMBERED)(self._find_target)

    def leads_to_target(self, call: Call) -> bool:
        calls_target, calls_function = self._calls(call.function)
        if calls_target or call.definition in self._targets:
            return True
        return calls_function and bool(self._targets) and any(map(self._holds_target, reversed(call.args)))

    def calls_argument(self, call: Call) -> bool:
        """Whether it could call a function that it is given."""
        return self._calls(call.function)[1] and any(map(_holds_function, reversed(call.args)))

    def _find_target(self, value: Value) -> bool:
        functions = _functions_in(value)
        return functions is None or any(self._calls(function)[0] for function in functions)

    def _find_calls(self, function: Value) -> tuple[bool, bool]:
        """Whether a template or a `Lambda` calls a target, directly or not; and whether it uses `apply`."""
        called = {function, *heads_in([function])}
        if APPLY in called:  # `apply` is lowered to a head of its own, unless it is passed bare
            called.add(apply.__definition__)
        return not called.isdisjoint(self._targets), apply.__definition__ in called


@lru_cache(VALUES_REMEMBERED)
def _holds_function(value: Value) -> bool:
    return _functions_in(value) != []


def _functions_in(value: Value) -> list[Value] | None:
    """The templates and the `Lambda`s in a value; or None, if it is too large to search."""
    functions, parts = [], [value]
    for part in parts:  # the list grows as it is read
        if type(part) is tuple:  # a pack that a function has captured
            parts += part
        elif type(part) is not Term:
            functions += [part] * (definition_of(part) is not None)
        elif part.head is CLOSURE:
            functions.append(part.args[0])
            parts += part.args[1:]
        elif part.head is not CONSTANT:
            parts += part.args
        if len(parts) > MOST_PARTS_SEARCHED:
            return None
    return functions
