"""Whether a call could lead to something. If not, a movement leaves it to the quick evaluator.

Each answer may be a needless yes, but is never a wrong no.
"""

from collections.abc import Collection

from ...core.run.call_graph import heads_in
from ...core.run.definitions import definition_of
from ...core.terms import APPLY, CLOSURE, CONSTANT, Arguments, Head, Term, Value
from ...functions import apply

#: Arguments are searched for functions to this many parts. Larger ones are taken to hold any function.
MOST_PARTS_SEARCHED = 200


def functions_in(args: Arguments) -> list[Value] | None:
    """The code of the functions among these values; or None, if they are too large to search."""
    functions, parts = [], list(args)
    for part in parts:  # the list grows as it is read
        if type(part) is int:
            continue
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


class Reach:
    """Answers for one set of targets."""

    def __init__(self, targets: Collection[Head]) -> None:
        self._targets = targets
        self._known: dict[Value, tuple[bool, bool]] = {}

    def mentions(self, function: Value) -> tuple[bool, bool]:
        """For a template or a function's code: whether it leads to a target, and to a call of a function."""
        if function not in self._known:
            heads = heads_in([function])
            if APPLY in heads:  # `apply` is lowered to a head of its own, unless it is passed bare
                heads.add(apply.__definition__)
            self._known[function] = not heads.isdisjoint(self._targets), apply.__definition__ in heads
        return self._known[function]

    def leads_to_target(self, function: Value, args: Arguments) -> bool:
        is_mentioned, applies = self.mentions(function)
        if is_mentioned or not applies:
            return is_mentioned
        passed = functions_in(args)
        return passed is None or any(self.mentions(function)[0] for function in passed)

    def calls_argument(self, function: Value, args: Arguments) -> bool:
        """Whether it could call a function that it is given."""
        return self.mentions(function)[1] and functions_in(args) != []
