"""What a trace is made of. A call has steps: the calls that its body makes, its branches and its locals.

Each step has its lowered `code` and the `slots` that this ran with, from which a `Listing` finds its text.
"""

from typing import Any, NamedTuple

from ..core.builtins import attempts
from ..core.errors import TemplateError
from ..core.run.definitions import Case, Metafunction
from ..core.terms import Arguments, Value
from ..functions import apply, in_unit, is_valid

#: The call of a placeholder expression is shown as `apply[function, *arguments]`.
APPLY = apply.__definition__
IS_VALID = is_valid.__definition__
#: These take an expression that has not been evaluated yet, and run it as their body.
_ATTEMPTS = {IS_VALID, in_unit.__definition__}


class Branch(NamedTuple):
    """An `if_`, a `case_` or the like, with the value of its condition and the code that it chose."""

    code: Value
    slots: Arguments
    condition: Value
    taken: Value
    matched: Arguments  # for a case of a `match_`: the values that its pattern was tried on

    @property
    def pattern(self) -> Arguments:
        """For `matched`: the variables that have a value already, and last, the case's own pattern."""
        return tuple(self.code.args[0].args[0].args[0])


class Local(NamedTuple):
    """A `Where` local that has just been computed."""

    code: Value
    slots: Arguments
    name: str
    value: Value


class Call:
    """One call. The whole expression is a call with no definition, and is its own only argument."""

    #: The template or the `Lambda` whose body it runs. None for a built-in operation.
    function: Value = None
    #: The case that was chosen; for a function, the one in which it was written.
    case: Case | None = None
    steps: Any = ()  # a list, once its body is watched
    result: Value | None = None
    error: TemplateError | None = None
    from_memo = is_internal = hides_steps = False
    calls_below = instantiations = 0  # only `trace` counts these

    def __init__(self, definition: Any, args: Arguments, code: Value = None, slots: Arguments = ()) -> None:
        self.definition, self.args = definition, args
        self.code, self.slots = code, slots
        if type(definition) is Metafunction:
            self.function = definition.owner
        elif definition is APPLY or (definition in _ATTEMPTS and attempts.is_delayed(args[0])):
            self.function = args[0].args[0]

    @property
    def calls(self) -> list["Call"]:
        return [step for step in self.steps if type(step) is Call]

    @property
    def is_instantiation(self) -> bool:
        return (self.definition is APPLY or type(self.definition) is Metafunction) and not self.from_memo

    @property
    def specialization(self) -> type | None:
        owner = self.case.source.owner if self.case and type(self.definition) is Metafunction else None
        return None if owner is self.function else owner
