"""What a trace is made of. A call has steps: the calls that its body makes, its branches and its locals."""

from __future__ import annotations

from typing import Any, NamedTuple

from ..core.builtins import attempts
from ..core.errors import TemplateError
from ..core.run.definitions import Case, Metafunction
from ..core.run.lowering import Lambda
from ..core.terms import Arguments, Value
from ..functions import apply, in_unit, is_valid

#: The call of a placeholder expression is shown as `apply[function, *arguments]`.
APPLY = apply.__definition__
#: These take an expression that has not been evaluated yet, and run it as their body.
_ATTEMPTS = {is_valid.__definition__, in_unit.__definition__}


class Site(NamedTuple):
    """A place in a body: lowered code, with the function that it is in, if any."""

    code: Value
    function: Lambda | None


class Branch(NamedTuple):
    """An `if_`, a `case_` or the like, with the value of its condition and the code that it chose."""

    site: Site
    condition: Value
    taken: Value
    matched: Arguments = ()  # for a case of a `match_`: the values that its pattern was tried on

    @property
    def pattern(self) -> Arguments:
        """For `matched`: the variables that have a value already, and last, the case's own pattern."""
        return tuple(self.site.code.args[0].args[0].args[0])


class Local(NamedTuple):
    """A `Where` local that has just been computed."""

    site: Site
    name: str
    value: Value


class Call:
    """One call. The whole expression is a call with no definition, and is its own only argument."""

    #: The template or the `Lambda` whose body it runs. None for a built-in operation.
    function: Value = None
    #: The case that was chosen; for a function, the one in which it was written.
    case: Case | None = None
    result: Value | None = None
    error: TemplateError | None = None
    from_memo = is_internal = hides_steps = False
    calls_below = instantiations = 0  # only `trace` counts these

    def __init__(self, definition: Any, args: Arguments, site: Site | None = None) -> None:
        self.definition, self.args, self.site = definition, args, site
        self.steps: list[Any] = []
        if type(definition) is Metafunction:
            self.function = definition.owner
        elif definition is APPLY or (definition in _ATTEMPTS and attempts.is_delayed(args[0])):
            self.function = args[0].args[0]

    @property
    def calls(self) -> list[Call]:
        return [step for step in self.steps if type(step) is Call]

    @property
    def catches_errors(self) -> bool:
        return self.definition is is_valid.__definition__

    @property
    def is_instantiation(self) -> bool:
        return (self.definition is APPLY or type(self.definition) is Metafunction) and not self.from_memo

    @property
    def specialization(self) -> type | None:
        owner = self.case.source.owner if self.case and type(self.definition) is Metafunction else None
        return None if owner is self.function else owner
