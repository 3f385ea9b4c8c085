"""An evaluation that reports each call as it starts and ends.

It has a memo of its own and never runs compiled code. So it sees the whole evaluation, whatever was
evaluated before, and the ordinary evaluator pays nothing for it.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any

from ..core import attempts, forms, session
from ..core.budget import checkpoint, meter
from ..core.definitions import Case, Definition, Metafunction
from ..core.errors import TemplateError, own_frames_hidden
from ..core.evaluation import value_of
from ..core.expressions import read
from ..core.interpreter import Interpreter
from ..core.lowering import Lowering, body_of
from ..core.terms import CLOSURE, FALSE, NAMED, TRUE, Arguments, Head, Term, Value, is_term
from ..core.turns import building
from ..functions import apply

#: The call of a placeholder expression is reported as `apply[function, *arguments]`.
APPLY = apply.__definition__


def read_expression(expression: object, namespace: dict[str, Any]) -> Value:
    """The term to watch. For a derived class, that is the expression which it was derived from."""
    with own_frames_hidden, building:
        term = read(expression, namespace)
        if not is_term(term, NAMED):
            return term
        bases = getattr(term.args[0], "__orig_bases__", ())
        return next((read(base) for base in bases if type(base) is Term), term)


class Watcher(Interpreter, ABC):
    """The base of the tracer and the profiler. Each `enter` is followed by its `leave`."""

    uses_intrinsics = False

    def __init__(self) -> None:
        self.memo: dict[tuple[Definition, Arguments], tuple[Value, Case | None]] = {}
        self.is_applying = False  # the next call is of a function that was passed as an argument

    @abstractmethod
    def enter(self, definition: Definition, args: Arguments) -> None: ...

    @abstractmethod
    def leave(self, result: Value | None, case: Case | None, from_memo: bool) -> None:
        """A call that failed has no result."""

    def watch(self, term: Value) -> tuple[Value | None, TemplateError | None]:
        """Evaluate, and give either the result or the error."""
        try:
            with own_frames_hidden:
                return session.run(lambda term: self.compute(Lowering().lower(term)), term), None
        except TemplateError as error:
            return None, _with_chain(error, term)
        finally:
            self.memo.clear()

    def call(self, function: Value, args: Arguments) -> Value:
        self.is_applying = True
        try:
            return super().call(function, args)
        finally:
            self.is_applying = False

    def invoke(self, head: Head, args: Arguments) -> Value:
        assert isinstance(head, Definition)
        if head.kernel is forms.apply:  # passed bare, it would call the ordinary evaluator
            return self.call(args[0], args[1:])
        result, case, from_memo = None, None, False
        self.enter(head, args)
        self.is_applying = False
        try:
            if (head, args) in self.memo:
                (result, case), from_memo = self.memo[head, args], True
            elif is_attempt(head, args):  # its own kernel would call the ordinary evaluator
                if head.kernel is attempts.in_unit:
                    result = self.interpret_closure(args[0].args, ())
                else:
                    result = TRUE if attempts.succeeds(args[0], self.interpret_closure) else FALSE
                self.memo[head, args] = result, None
            elif not isinstance(head, Metafunction):
                result = head.run(args)
            else:
                meter.fuel -= 1
                if meter.fuel < 0:
                    checkpoint()
                head.check(args)
                if self.uses_intrinsics and head.intrinsic is not None:
                    result = head.intrinsic(args)
                if result is None:
                    case, slots = head.choose(args)
                    result = self.compute(body_of(case), slots)
                if head.is_memoised:
                    self.memo[head, args] = result, case
            return result
        except (TemplateError, RecursionError) as error:
            error.__traceback__ = None  # or unwinding a deep failure would keep every frame
            raise
        finally:
            self.leave(result, case, from_memo)

    def run_closure(self, closure: Arguments, args: Arguments) -> Value:
        result = None
        self.enter(APPLY, (CLOSURE.value(closure), *args))
        self.is_applying = False
        try:
            result = self.interpret_closure(closure, args)
            return result
        finally:
            self.leave(result, None, False)


def is_attempt(definition: Definition, args: Arguments) -> bool:
    """Whether this is `is_valid` or `in_unit` of an expression that has yet to be tried."""
    return definition.kernel in (attempts.is_valid, attempts.in_unit) and attempts.is_delayed(args[0])


def _with_chain(error: TemplateError, term: Value) -> TemplateError:
    """The error as `evaluate` words it. Chains are read from the ordinary evaluator's frames."""
    if type(error) is TemplateError:  # a runaway is not run twice
        try:
            value_of(term)
        except TemplateError as explained:
            return explained.with_traceback(None)
    return error
