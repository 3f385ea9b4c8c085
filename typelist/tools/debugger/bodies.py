"""One body, run a step at a time.

The interpreter is made of generators, so it can wait at each call that the body makes. The result of that
call then comes from the ordinary evaluator, or from the body that the user stepped into.
"""

from __future__ import annotations

from functools import lru_cache
from types import GeneratorType
from typing import NamedTuple, TypeAlias

from ...core.builtins import attempts, forms
from ...core.errors import LimitError, TemplateError
from ...core.jit.evaluator import evaluator
from ...core.recursion import Steps, finish
from ...core.run import session
from ...core.run.definitions import Case, Definition, Metafunction
from ...core.run.limits import Budget, meter
from ...core.terms import CELL, CLOSURE, FALSE, TRUE, Arguments, Head, Value, is_term
from ..frames import Frame
from ..hiding import Hiding
from ..watching import APPLY, BodyWatcher, Branch, Local, Site, function_run_by

#: The result of a call, or its error; or None, if that is not known.
Outcome: TypeAlias = Value | TemplateError | None


class Call:
    """The step just before a call. The whole expression is a call with no definition."""

    __slots__ = ("args", "definition", "function", "hides_calls", "is_internal", "outcome", "site")

    def __init__(self, definition: Definition | None, args: Arguments, site: Site) -> None:
        self.definition, self.args, self.site = definition, args, site
        #: What has the body that it runs: a template, or a function's code. None for a built-in operation.
        self.function = (
            definition.owner if type(definition) is Metafunction else function_run_by(definition, args)
        )
        self.is_internal = self.hides_calls = False
        self.outcome: Outcome = None

    @property
    def is_attempt(self) -> bool:
        return self.definition is not None and self.definition.kernel is attempts.is_valid

    def with_args(self, args: Arguments) -> Call:
        call = Call(self.definition, args, self.site)
        call.is_internal, call.hides_calls = self.is_internal, self.hides_calls
        return call

    def step_over(self) -> Value | TemplateError:
        """The result or the error. Call it inside an evaluation."""
        if self.outcome is None:
            assert self.definition is not None
            self.outcome = outcome_of(self.definition, self.args)
        return self.outcome


def result_of(definition: Definition, args: Arguments) -> Value:
    """By the ordinary evaluator, inside an evaluation."""
    budget = meter.budget
    return finish(evaluator.invoke(definition, args, _room_during(budget)), budget.waiting)


def outcome_of(definition: Definition, args: Arguments) -> Value | TemplateError:
    try:
        return result_of(definition, args)
    except LimitError:
        raise
    except TemplateError as error:
        return error.with_traceback(None)


@lru_cache(1)
def _room_during(budget: Budget) -> int:
    """Python's stack is slow to measure, and hardly changes during one command."""
    return session.room_on_stack()


class Place(NamedTuple):
    """A call, with all that its body needs to know of its callers."""

    call: Call
    depth: int = 0
    level: int = 0  # the number of callers that are not internal
    shown_caller: int | None = None  # the depth of the nearest of those
    is_tried: bool = False  # an `is_valid` will catch its failure

    def inside(self, call: Call) -> Place:
        is_shown = not self.call.is_internal
        shown_caller = self.depth if is_shown else self.shown_caller
        return Place(
            call, self.depth + 1, self.level + is_shown, shown_caller, self.is_tried or call.is_attempt
        )


class Entry(NamedTuple):
    """The first step of a body, when its case has been chosen."""


class Return(NamedTuple):
    value: Value


class Failure(NamedTuple):
    """`call` failed; or, if that is None, the body's own arguments or text are at fault."""

    error: TemplateError
    call: Call | None


Step: TypeAlias = Entry | Call | Branch | Local | Return | Failure

ENTRY = Entry()


class Body(BodyWatcher):
    """The steps of one call, so far. Make it, and ask it for steps, inside an evaluation."""

    def __init__(self, place: Place, hiding: Hiding, case: Case | None = None) -> None:
        self.place = place
        self.made_by, self.depth, self.level, self.shown_caller, self.is_tried = place
        self.hiding = hiding
        self.case = case
        self.steps: list[Step] = [ENTRY]
        self._captured_locals: dict[Arguments, Value] = {}
        self._waiting: list[Steps] = [self._start()]
        self._resume(None)

    @property
    def frame(self) -> Frame:
        return Frame(self.made_by.definition, self.made_by.args, self.case)

    def locals_at(self, index: int) -> dict[str, Value]:
        """Those that have been computed by this step."""
        return {step.name: step.value for step in self.steps[: index + 1] if type(step) is Local}

    def has_step(self, index: int) -> bool:
        """Runs up to that step, if there is one, stepping over the calls before it."""
        while index >= len(self.steps) and self._waiting:
            call = self.steps[-1]
            assert type(call) is Call
            outcome = call.step_over()
            if isinstance(outcome, TemplateError):
                self._fail(outcome, call)
            else:
                self._resume(outcome)
        return index < len(self.steps)

    def _start(self) -> Steps:
        definition, args = self.made_by.definition, self.made_by.args
        if isinstance(definition, Metafunction):
            return (yield self.instantiate(definition, args, 0))
        if function := function_run_by(definition, args):
            self.case = home.case if (home := self.hiding.home(function)) else None
            return (yield super().run_closure(args[0].args, args[1:], 0))
        assert self.case is not None
        return (yield self.run_case(self.case, (), 0))

    def _resume(self, value: Value) -> None:
        """As `recursion.finish`, but it pauses at each call."""
        waiting = self._waiting
        try:
            while waiting:
                try:
                    value = waiting[-1].send(value)
                except StopIteration as returned:
                    waiting.pop()
                    value = returned.value
                    continue
                if type(value) is GeneratorType:
                    waiting.append(value)
                    value = None
                elif type(value) is Call:
                    return self.steps.append(value)
        except LimitError:
            raise
        except TemplateError as error:
            return self._fail(error.with_traceback(None), None)
        self.steps.append(Return(TRUE if self.made_by.is_attempt else value))

    def _fail(self, error: TemplateError, call: Call | None) -> None:
        self._waiting.clear()
        self.steps.append(Failure(error, call))
        if self.made_by.is_attempt and not error._is_in_source:
            self.steps.append(Return(FALSE))

    def _pause_at(self, definition: Definition, args: Arguments) -> Steps:
        call, caller = Call(definition, args, self.site), self.made_by
        call.is_internal, call.hides_calls = self.hiding.judge(
            definition, args, self.is_applied, caller.definition, caller.hides_calls
        )
        if caller.outcome is not None and isinstance(caller.definition, Metafunction):
            call.outcome = self._result_in_last_place()
        return (yield call)

    def _result_in_last_place(self) -> Value | None:
        """The result of the latest call, if it is this body's known result, or the rest of that list.

        Without this, going backwards into a loop would run the rest of the loop again at each turn.
        """
        assert self.case is not None
        taken = {step.site: step.taken for step in self.steps if type(step) is Branch}
        site = Site(self.case.body, None)
        result: Value = self.made_by.outcome
        while site != self.site:
            if site in taken:
                site = Site(taken[site], None)
            elif is_term(site.code, CELL) and is_term(result, CELL):
                site, result = Site(site.code.args[1], None), result.args[1]
            else:
                return None
        return None if isinstance(result, TemplateError) else result

    # The interpreter's hooks

    def note(self, event: Branch | Local) -> None:
        self.steps.append(event)

    def invoke(self, definition: Definition, args: Arguments, room: int) -> Value:
        if definition.kernel is forms.apply:  # passed bare; the call that it makes is the step
            return super().invoke(definition, args, room)
        return self._pause_at(definition, args)

    def run_closure(self, closure: Arguments, args: Arguments, room: int) -> Value:
        return self._pause_at(APPLY, (CLOSURE.value(closure), *args))

    def run_case(self, case: Case, slots: Arguments, room: int) -> Value:
        self.case = case
        steps = super().run_case(case, slots, room)
        self.hiding.notice(case, self.made_by.hides_calls)
        return steps

    def try_intrinsic(self, definition: Metafunction, key: Arguments) -> None:
        return None

    def recall(self, head: Head, key: Arguments) -> Value | None:
        """A template's body is run even if its result is known. A captured local is computed once."""
        return None if isinstance(head, Metafunction) else self._captured_locals.get(key)

    def remember(self, head: Head, key: Arguments, result: Value) -> None:
        if not isinstance(head, Metafunction):
            self._captured_locals[key] = result
