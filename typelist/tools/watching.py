"""An evaluation that reports each call as it starts and ends.

It has a memo of its own and never runs compiled code. So it sees the whole evaluation, whatever was
evaluated before, and the ordinary evaluator pays nothing for it.
"""

from abc import ABC, abstractmethod
from typing import Any

from ..core.builtins import attempts, forms
from ..core.declare.expressions import expression_base
from ..core.errors import TemplateError, own_frames_hidden
from ..core.jit.evaluator import compute
from ..core.locks import building
from ..core.pytypes.reading import read
from ..core.recursion import Steps
from ..core.run import session
from ..core.run.definitions import Case, Definition, Metafunction
from ..core.run.interpreter import Interpreter
from ..core.run.lowering import lowered
from ..core.terms import CLOSURE, NAMED, Arguments, Head, Value, is_term
from ..functions import apply

#: The call of a placeholder expression is reported as `apply[function, *arguments]`.
APPLY = apply.__definition__


def read_expression(expression: object, namespace: dict[str, Any]) -> Value:
    """The term to watch. For a derived class, that is the expression which it was derived from."""
    with own_frames_hidden, building:
        term = read(expression, namespace)
        base = expression_base(term.args[0]) if is_term(term, NAMED) else None
        return term if base is None else base


class Watcher(Interpreter, ABC):
    """The base of the tracer and the profiler. Each `enter` is followed by its `leave`."""

    uses_intrinsics = False

    def __init__(self) -> None:
        self.memo: dict[tuple[Head, Arguments], Value] = {}
        self.is_applying = False  # the next call is of a function that was passed as an argument
        self.cases: list[Case | None] = []  # for each call in progress, the case that it chose
        self.remembered_cases: dict[tuple[Head, Arguments], Case | None] = {}

    @abstractmethod
    def enter(self, definition: Definition, args: Arguments) -> None: ...

    @abstractmethod
    def leave(self, result: Value | None, case: Case | None, from_memo: bool) -> None:
        """A call that failed has no result."""

    def watch(self, term: Value) -> tuple[Value | None, TemplateError | None]:
        """Evaluate, and give either the result or the error."""
        try:
            with own_frames_hidden:
                return session.run(lambda term: compute(lowered(term), self), term), None
        except TemplateError as error:
            return None, error
        finally:
            self.memo.clear()
            self.remembered_cases.clear()

    def call(self, function: Value, args: Arguments, room: int) -> Steps:
        self.is_applying = True
        try:
            return (yield super().call(function, args, room))
        finally:
            self.is_applying = False

    def invoke(self, definition: Definition, args: Arguments, room: int) -> Steps:
        if definition.kernel is forms.apply:  # passed bare; the call that it makes is reported instead
            return (yield super().invoke(definition, args, room))
        key = attempts.TRIED if definition.kernel is attempts.is_valid else definition, args
        result, from_memo = None, key in self.memo
        self.enter(definition, args)
        self.is_applying = False
        self.cases.append(self.remembered_cases.get(key))
        try:
            result = yield super().invoke(definition, args, room)
            return result
        finally:
            self.leave(result, self.cases.pop(), from_memo)

    def run_case(self, case: Case, slots: Arguments, room: int) -> Value:
        self.cases[-1] = case
        return super().run_case(case, slots, room)

    def run_closure(self, closure: Arguments, args: Arguments, room: int) -> Steps:
        if not closure[0].arity:  # the expression in `is_valid` or `in_unit`, which has been reported
            return (yield super().run_closure(closure, args, room))
        result = None
        self.enter(APPLY, (CLOSURE.value(closure), *args))
        self.is_applying = False
        try:
            result = yield super().run_closure(closure, args, room)
            return result
        finally:
            self.leave(result, None, False)

    def try_intrinsic(self, definition: Metafunction, key: Arguments) -> Value | None:
        return super().try_intrinsic(definition, key) if self.uses_intrinsics else None

    def recall(self, head: Head, key: Arguments) -> Value | None:
        return self.memo.get((head, key))

    def remember(self, head: Head, key: Arguments, result: Value) -> None:
        self.memo[head, key] = result
        if isinstance(head, Metafunction):
            self.remembered_cases[head, key] = self.cases[-1]


def is_attempt(definition: Definition, args: Arguments) -> bool:
    """Whether this is `is_valid` or `in_unit` of an expression that has yet to be tried."""
    return definition.kernel in (attempts.is_valid, attempts.in_unit) and attempts.is_delayed(args[0])
