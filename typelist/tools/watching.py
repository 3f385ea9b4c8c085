"""Interpreters that report what they do. The ordinary evaluator has none of this, so it pays nothing.

`BodyWatcher` reports the steps inside one body. `Watcher` adds each call as it starts and ends. It has a
memo of its own and never runs compiled code, so it sees the whole evaluation, whatever was evaluated before.
"""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import Any, NamedTuple

from ..core.builtins import attempts, forms
from ..core.declare.expressions import expression_base
from ..core.errors import TemplateError, own_frames_hidden
from ..core.jit.evaluator import compute
from ..core.locks import building
from ..core.pytypes.reading import read
from ..core.recursion import Steps
from ..core.run import session
from ..core.run.definitions import Case, Definition, Metafunction
from ..core.run.interpreter import Frame, Interpreter
from ..core.run.kernel import Control
from ..core.run.limits import count_step
from ..core.run.lowering import Lambda, lowered
from ..core.terms import CLOSURE, NAMED, Arguments, Head, Term, Value, is_term, is_value
from ..functions import apply

#: The call of a placeholder expression is reported as `apply[function, *arguments]`.
APPLY = apply.__definition__
_UNKNOWN = None, None


class Site(NamedTuple):
    """A place in a body: lowered code, with the function that it is in, if any."""

    code: Value
    function: Lambda | None


class Branch(NamedTuple):
    """An `if_`, a `case_` or the like, whose condition had this value, and the code that it went on with."""

    site: Site
    condition: Value
    taken: Value


class Local(NamedTuple):
    """A `Where` local that has just been computed."""

    site: Site
    name: str
    value: Value


def read_expression(expression: object, namespace: dict[str, Any]) -> Value:
    """The term to watch. For a derived class, that is the expression which it was derived from."""
    with own_frames_hidden, building:
        term = read(expression, namespace)
        base = expression_base(term.args[0]) if is_term(term, NAMED) else None
        return term if base is None else base


class BodyWatcher(Interpreter, ABC):
    """The base of `Watcher` and of the debugger's frames."""

    site: Site  # of the latest call
    is_applied: bool  # the latest call is of a function that was passed as an argument

    def note(self, event: Branch | Local) -> None:
        """Called for each branch that is decided, and each local that is computed."""

    def run_call(self, code: Term, args: Arguments, frame: Frame) -> Value:
        self.site, self.is_applied = _site(code, frame), False
        if isinstance(code.head, Definition):  # the usual kind
            return self.invoke(code.head, args, frame.room)
        return self.operate(code.head, args, frame.room)

    def call(self, function: Value, args: Arguments, room: int) -> Value:
        self.is_applied = True
        return super().call(function, args, room)

    def call_checked(self, definition: Definition, args: Arguments, room: int) -> Value:
        complete = definition.complete(args)  # or the call would be made from new code, which has no site
        return super().call_checked(definition, complete if all(map(is_value, complete)) else args, room)

    def choose_branch(self, branch: Term, condition: Value, frame: Frame) -> Value:
        taken = super().choose_branch(branch, condition, frame)
        if branch.args[3] != "not_":  # it has nothing to choose between
            self.note(Branch(_site(branch, frame), condition, taken))
        return taken

    def compute_local(self, name: str, code: Value, frame: Frame) -> Steps:
        value = yield super().compute_local(name, code, frame)
        self.note(Local(_site(code, frame), name, value))
        return value


def _site(code: Value, frame: Frame) -> Site:
    slots = frame.slots  # a function's first slot holds its own code
    return _shared_site(code, slots[0] if slots and type(slots[0]) is Lambda else None)


#: A trace has many calls at each site, and finding a site is quicker than making one.
_shared_site = lru_cache(4096)(Site)


class Watcher(BodyWatcher):
    """The base of the tracer and the profiler. Each `enter` is followed by its `leave`."""

    uses_intrinsics = False

    def __init__(self) -> None:
        #: Its memo. Each result has the case that gave it.
        self.results: dict[tuple[Head, Arguments], tuple[Value, Case | None]] = {}

    def begin(self, code: Value) -> None:
        """Called first, with the code of the whole expression."""

    @abstractmethod
    def enter(self, definition: Definition, args: Arguments) -> None: ...

    @abstractmethod
    def leave(self, result: Value | None, case: Case | None, from_memo: bool) -> None:
        """`result` is None if the call failed."""

    def watch(self, term: Value) -> tuple[Value | None, TemplateError | None]:
        """Evaluate, and give either the result or the error."""

        def run(term: Value) -> Value:
            code = lowered(term)
            self.begin(code)
            return compute(code, self)

        try:
            with own_frames_hidden:
                return session.run(run, term), None
        except TemplateError as error:
            return None, error
        finally:
            self.results.clear()

    def invoke(self, definition: Definition, args: Arguments, room: int) -> Value:
        kernel = definition.kernel
        if isinstance(definition, Metafunction):
            return self.instantiate(definition, args, room)
        if kernel is forms.apply:  # passed bare; the call that it makes is reported instead
            return super().invoke(definition, args, room)
        if kernel is None or type(kernel) is Control:
            return self._attempt(definition, args, room)
        result = None
        self.enter(definition, args)
        try:
            result = kernel.run(args)
            return result
        finally:
            self.leave(result, None, False)

    def instantiate(self, definition: Metafunction, key: Arguments, room: int) -> Steps:
        """As the interpreter's. Wrapping that one would take a second generator, which is much slower."""
        result, case = known = self.results.get((definition, key), _UNKNOWN)
        self.enter(definition, key)
        try:
            if result is not None:
                return result
            count_step()
            if definition.signature.checks:
                definition.check(key)
            result = self.try_intrinsic(definition, key) if self.uses_intrinsics else None
            if result is None:
                case, slots = definition.choose(key)
                result = yield self.run_case(case, slots, room)
            if definition.is_memoised:
                self.results[definition, key] = result, case
            return result
        finally:
            self.leave(result, case, known is not _UNKNOWN)

    def _attempt(self, definition: Definition, args: Arguments, room: int) -> Steps:
        result = None
        from_memo = definition.kernel is attempts.is_valid and (attempts.TRIED, args) in self.results
        self.enter(definition, args)
        try:
            result = yield super().invoke(definition, args, room)
            return result
        finally:
            self.leave(result, None, from_memo)

    def run_closure(self, closure: Arguments, args: Arguments, room: int) -> Steps:
        if not closure[0].arity:  # the expression in `is_valid` or `in_unit`, which has been reported
            return (yield super().run_closure(closure, args, room))
        result = None
        self.enter(APPLY, (CLOSURE.value(closure), *args))
        try:
            result = yield super().run_closure(closure, args, room)
            return result
        finally:
            self.leave(result, None, False)

    def recall(self, head: Head, key: Arguments) -> Value | None:
        return self.results.get((head, key), _UNKNOWN)[0]

    def remember(self, head: Head, key: Arguments, result: Value) -> None:
        self.results[head, key] = result, None


def function_run_by(definition: Definition | None, args: Arguments) -> Lambda | None:
    """The code that a call runs, if it calls a function, or is `is_valid` or `in_unit` of an expression."""
    if definition is None or definition.kernel is None:
        return None
    is_attempt = definition.kernel in (attempts.is_valid, attempts.in_unit) and attempts.is_delayed(args[0])
    return args[0].args[0] if definition is APPLY or is_attempt else None
