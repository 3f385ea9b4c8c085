"""The one interpreter that records its steps. The ordinary evaluator records nothing, so it pays nothing.

It has a memo of its own and runs no compiled code, so it sees all the work, whatever was evaluated before.
`trace`, `profile` and the debugger differ only in how they `follow` each call.
"""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import Any

from ..core.builtins import primitives
from ..core.declare.expressions import expression_base
from ..core.errors import TemplateError, own_frames_hidden
from ..core.hints.reading import read
from ..core.hints.type_variables import Unbound
from ..core.locks import building
from ..core.recursion import Steps, finish
from ..core.run import session
from ..core.run.definitions import Case, Definition, Metafunction
from ..core.run.interpreter import Frame, Interpreter
from ..core.run.lowering import Lambda, lowered
from ..core.run.meter import meter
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
from .describing.internal_calls import Hiding
from .describing.listings import WholeExpression
from .trace_steps import APPLY, Branch, Call, Local, Site

FAIL = fail.__definition__


def read_expression(expression: object, namespace: dict[str, Any]) -> Value:
    """The term to watch. For a derived class, that is the expression which it was derived from."""
    with own_frames_hidden, building:
        term = read(expression, namespace)
        base = expression_base(term.args[0]) if is_term(term, NAMED) else None
        return term if base is None else base


class Watcher(Interpreter, ABC):
    """Fills in the steps of the `current` call."""

    site: Site  # of the latest call
    is_applied: bool  # the latest call is of a function that was passed as an argument
    matched: Arguments  # by the latest case of a `match_`

    def __init__(self, call: Call, hiding: Hiding | None = None) -> None:
        self.current = call
        self.hiding = hiding or Hiding()
        self.memo: dict[tuple[Head, Arguments], tuple[Value, Case | None]] = {}

    @abstractmethod
    def follow(self, call: Call, room: int) -> Value:
        """Records a call and gives its result. To watch inside it, make it current and `run_body`."""

    def record(self, step: Call | Branch | Local) -> None:
        self.current.steps.append(step)

    def watch(self) -> None:
        """Evaluates the whole expression, and gives its call a result or an error."""
        root = self.current

        def run(term: Value) -> Value:
            return finish(self.run_body(0), meter.budget.waiting)

        try:
            with own_frames_hidden:
                root.result = session.run(run, *root.args)
        except TemplateError as error:
            root.error = error

    def run_body(self, room: int) -> Value:
        """The result of the current call."""
        call = self.current
        if type(call.definition) is Metafunction:
            return self.instantiate(call.definition, call.args, room)
        if call.definition is None:
            case = Case(WholeExpression(*call.args), ())
            case.body = lowered(*call.args)
            return self.run_case(case, (), room)
        if call.function and not call.catches_errors:  # `in_unit` frees nothing here: steps hold terms
            return super().run_closure(call.args[0].args, call.args[1:], room)
        return Interpreter.invoke(self, call.definition, call.args, room)

    # The interpreter's hooks

    def invoke(self, definition: Definition, args: Arguments, room: int) -> Value:
        if definition is APPLY:  # passed bare; the call that it makes is recorded instead
            return super().invoke(definition, args, room)
        call = Call(definition, args, self.site)
        self.hiding.classify(call, self.current, self.is_applied)
        return self.follow(call, room)

    def run_closure(self, closure: Arguments, args: Arguments, room: int) -> Value:
        if not closure[0].arity:  # the expression in `is_valid`, whose call has been recorded
            return super().run_closure(closure, args, room)
        call = Call(APPLY, (CLOSURE.value(closure), *args), self.site)
        self.hiding.classify(call, self.current, self.is_applied)
        return self.follow(call, room)

    def run_call(self, code: Term, args: Arguments, frame: Frame) -> Value:
        head = code.head
        if head is FAIL and ends_match(code):
            return primitives.fail.run(args)
        self.site, self.is_applied = _site(code, frame), False
        if isinstance(head, Definition):  # the usual kind
            return self.invoke(head, args, frame.room)
        return self.operate(head, args, frame.room)

    def call(self, function: Value, args: Arguments, room: int) -> Value:
        self.is_applied = True
        return super().call(function, args, room)

    def call_checked(self, definition: Definition, args: Arguments, room: int) -> Value:
        # Fill in the defaults here. The interpreter would lower new code for the call, and lose its site.
        complete = definition.complete(args)
        return super().call_checked(definition, complete if all(map(is_value, complete)) else args, room)

    def run_case(self, case: Case, slots: Arguments, room: int) -> Value:
        self.current.case = case
        steps = super().run_case(case, slots, room)
        self.hiding.note_functions(case, self.current.hides_steps)
        return steps

    def fits(self, test: Term, values: Arguments, frame: Frame) -> bool:
        self.matched = values
        return super().fits(test, values, frame)

    def choose_branch(self, branch: Term, condition: Value, frame: Frame) -> Value:
        taken = super().choose_branch(branch, condition, frame)
        operation, site = branch.args[3], _site(branch, frame)
        if operation == "match_":
            step = Branch(site, condition, taken, self.matched)
            if step.pattern != (Unbound,):  # that is the test for an argument that was left out
                self.record(step)
        elif operation != "not_":  # it has nothing to choose between
            self.record(Branch(site, condition, taken))
        return taken

    def compute_local(self, name: str, code: Value, frame: Frame) -> Steps:
        value = yield super().compute_local(name, code, frame)
        self.record(Local(_site(code, frame), name, value))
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


def _site(code: Value, frame: Frame) -> Site:
    slots = frame.slots  # a function's first slot holds its own code
    return _shared_site(code, slots[0] if slots and type(slots[0]) is Lambda else None)


#: A trace has many calls at each site, and finding a site is quicker than making one.
_shared_site = lru_cache(4096)(Site)
