"""The one interpreter that records its steps. The ordinary evaluator records nothing, so it pays nothing.

It has a memo of its own and runs no compiled code, so it sees all the work, whatever was evaluated before.
`trace` and `profile` differ in what they do at the `begin` and the `end` of a call. The debugger does not
`follow` a call, but pauses there.
"""

from typing import Any

from ..core.declare.expressions import expression_base
from ..core.errors import TemplateError, own_frames_hidden
from ..core.hints.reading import read
from ..core.hints.type_variables import Unbound
from ..core.locks import building
from ..core.recursion import Steps, finish
from ..core.run import session
from ..core.run.definitions import Case, Definition, Metafunction
from ..core.run.interpreter import Frame, Interpreter
from ..core.run.kernel import Control
from ..core.run.lowering import Lambda, lowered
from ..core.run.meter import meter
from ..core.run.sources import Restated
from ..core.terms import (
    CLOSURE,
    DELAYED_LOCAL,
    NAMED,
    Arguments,
    Head,
    Term,
    Value,
    ends_match,
    is_term,
    is_value,
)
from ..logic import fail
from .describing.call_patterns import NOWHERE
from .describing.internal_calls import Origins, functions_in, is_hidden
from .trace_steps import APPLY, IS_VALID, Branch, Call, Local

FAIL = fail.__definition__


def read_expression(expression: object, namespace: dict[str, Any]) -> Value:
    """The term to watch. For a derived class, that is the expression which it was derived from."""
    with own_frames_hidden, building:
        term = read(expression, namespace)
        base = expression_base(term.args[0]) if is_term(term, NAMED) else None
        return term if base is None else base


class Watcher(Interpreter):
    """Fills in the steps of the `current` call."""

    code: Value  # of the latest call
    slots: Arguments
    matched: Arguments  # by the latest case of a `match_`

    def __init__(self, call: Call, origins: Origins | None = None) -> None:
        self.current = call
        self.origins = Origins() if origins is None else origins
        self.memo: dict[tuple[Head, Arguments], tuple[Value, Case | None]] = {}

    def record(self, step: Call | Branch | Local) -> None:
        self.current.steps.append(step)

    def begin(self, call: Call) -> None:
        self.record(call)

    def end(self, call: Call) -> None:
        """The call has its result, unless it failed."""

    def follow(self, call: Call, room: int) -> Steps:
        """Gives the result of a call that has a body."""
        self.begin(call)
        caller, self.current = self.current, call
        try:
            call.result = yield self.run_body(room)
            return call.result
        finally:
            self.current = caller
            self.end(call)

    def watch(self) -> None:
        """Evaluates the whole expression, and gives its call a result or an error."""
        root, [term] = self.current, self.current.args
        try:
            with own_frames_hidden:
                root.result = session.run(lambda _: finish(self.run_body(0), meter.budget.waiting), term)
        except TemplateError as error:
            root.error = error

    def run_body(self, room: int) -> Value:
        """The result of the current call."""
        call = self.current
        if type(call.definition) is Metafunction:
            return self.instantiate(call.definition, call.args, room)
        if call.definition is None:
            case = Case(Restated(NOWHERE, *call.args), ())
            case.body = lowered(*call.args)
            return self.run_case(case, (), room)
        if call.definition is IS_VALID:
            return Interpreter.invoke(self, IS_VALID, call.args, room)
        # A function, or `in_unit`. That frees nothing here, since the steps hold terms.
        return Interpreter.run_closure(self, call.args[0].args, call.args[1:], room)

    # The interpreter's hooks

    def run_call(self, code: Term, args: Arguments, frame: Frame) -> Value:
        head = code.head
        if head is FAIL and ends_match(code):  # the user wrote no such call
            return super().invoke(fail.__definition__, args, 0)
        self.code, self.slots = code, frame.slots
        if isinstance(head, Definition):  # the usual kind
            return self.invoke(head, args, frame.room)
        return self.operate(head, args, frame.room)

    def invoke(self, definition: Definition, args: Arguments, room: int) -> Value:
        if definition is APPLY:  # passed bare; the call that it makes is recorded instead
            return super().invoke(definition, args, room)
        call, caller = Call(definition, args, self.code, self.slots), self.current
        if type(call.function) is Lambda:
            return self._follow_function(call, room)
        hidden = is_hidden(definition, self.code.head, caller.definition, caller.hides_steps)
        call.is_internal, call.hides_steps = hidden
        if call.function:
            return self.follow(call, room)
        self.begin(call)
        try:
            kernel: Any = definition.kernel
            is_plain = type(kernel) is not Control
            call.result = kernel.run(args) if is_plain else finish(kernel.run(self, args, room))
            return call.result
        finally:
            self.end(call)

    def run_closure(self, closure: Arguments, args: Arguments, room: int) -> Value:
        if not closure[0].arity:  # the expression in `is_valid`, whose call has been recorded
            return super().run_closure(closure, args, room)
        call = Call(APPLY, (CLOSURE.value(closure), *args), self.code, self.slots)
        return self._follow_function(call, room)

    def _follow_function(self, call: Call, room: int) -> Value:
        call.case, call.is_internal = self.origins[call.function]
        call.hides_steps = call.is_internal
        return self.follow(call, room)

    def call_checked(self, definition: Definition, args: Arguments, room: int) -> Value:
        # Fill in the defaults here. The interpreter would lower new code for the call, which has no text.
        complete = definition.complete(args)
        return super().call_checked(definition, complete if all(map(is_value, complete)) else args, room)

    def run_case(self, case: Case, slots: Arguments, room: int) -> Value:
        call = self.current
        call.case = case
        steps = Interpreter.run_case(self, case, slots, room)
        for function in functions_in(case.body):
            if not call.hides_steps or function not in self.origins:  # of equal ones, prefer one shown
                self.origins[function] = case, call.hides_steps
        return steps

    def fits(self, test: Term, values: Arguments, frame: Frame) -> bool:
        self.matched = values
        return super().fits(test, values, frame)

    def choose_branch(self, branch: Term, condition: Value, frame: Frame) -> Value:
        taken, operation = Interpreter.choose_branch(self, branch, condition, frame), branch.args[3]
        step = Branch(branch, frame.slots, condition, taken, self.matched if operation == "match_" else ())
        # `not_` has nothing to choose between, and the test for an argument that was left out is generated.
        if operation != "not_" and not (step.matched and step.pattern == (Unbound,)):
            self.record(step)
        return taken

    def compute_local(self, name: str, code: Value, frame: Frame) -> Steps:
        value = yield super().compute_local(name, code, frame)
        self.record(Local(code, frame.slots, name, value))
        return value

    def try_intrinsic(self, definition: Metafunction, key: Arguments) -> Value | None:
        return None

    def recall(self, head: Head, key: Arguments) -> Value | None:
        result, case = self.memo.get((head, key), (None, None))
        if result is not None and head is not DELAYED_LOCAL:
            self.current.from_memo, self.current.case = True, case
        return result

    def remember(self, head: Head, key: Arguments, result: Value) -> None:
        self.memo[head, key] = result, self.current.case
