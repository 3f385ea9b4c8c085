"""Running lowered code directly.

The methods are written for `recursion.finish`, so no depth of recursion touches Python's stack. `room`
is the number of frames that compiled code may still put there; the interpreter only passes it on.
"""

from types import GeneratorType

from ..display import brief
from ..errors import TemplateError
from ..recursion import Steps, finish
from ..terms import (
    ALL_ARGUMENTS,
    APPLY,
    ARGUMENT,
    BOUND,
    BRANCH,
    CHECKED_CALL,
    CLOSURE,
    DELAYED_LOCAL,
    FALSE,
    FITS,
    LOCAL,
    SLOT,
    SPREAD,
    TRUE,
    Arguments,
    Head,
    Term,
    Value,
)
from .definitions import Case, Definition, Metafunction, definition_of
from .kernel import Control, spread, truth
from .lowering import Lowering, body_of
from .meter import count_step
from .patterns import bound_values

#: `yield from` is quicker than a trip through `finish`, but nests on Python's stack, so only this deep.
MOST_NESTING = 4


class Frame:
    """One run of a body."""

    __slots__ = ("args", "locals", "room", "slots")

    def __init__(self, slots: Arguments, args: Arguments, room: int) -> None:
        self.slots = slots  # a template's variables, or a function's closure
        self.args = args  # a function's arguments
        self.room = room
        #: By their code: the locals that have been needed so far, and what the tests of cases have bound.
        self.locals: dict[Term, Value] = {}


class Interpreter:
    """The jit and the tools are subclasses: they override the step that they speed up, or watch."""

    def compute(self, term: Value, frame: Frame, nesting: int = 0) -> Steps:
        """The value of lowered code. `nesting` counts the `yield from`s that have led here."""
        if nesting > MOST_NESTING:
            return (yield self.compute(term, frame))
        while type(term) is Term and not term.is_value:
            head = term.head
            if head is SLOT:
                return frame.slots[term.args[0]]
            if head is ARGUMENT:
                return frame.args[term.args[0]]
            if head is BRANCH:
                condition = yield from self.compute(term.args[0], frame, nesting + 1)
                term = self.choose_branch(term, condition, frame)
                continue
            if head is LOCAL:
                if term not in frame.locals:
                    name, code = term.args
                    steps = self.compute_local(name, code, frame) if name else self.compute(code, frame)
                    frame.locals[term] = yield steps
                return frame.locals[term]
            if head is BOUND:
                return frame.locals[term.args[2]][term.args[1]]
            if head is ALL_ARGUMENTS:
                return frame.args
            values: list[Value] = []
            for arg in term.args:
                if type(arg) is not Term or arg.is_value:
                    values.append(arg)
                elif arg.head is SLOT:
                    values.append(frame.slots[arg.args[0]])
                elif arg.head is ARGUMENT:
                    values.append(frame.args[arg.args[0]])
                elif arg.head is SPREAD:
                    values += yield self.compute(arg.args[0], frame)
                else:
                    values.append((yield from self.compute(arg, frame, nesting + 1)))
            if head.is_data:
                return head.value(tuple(values))
            if head is FITS:
                return TRUE if self.fits(term, tuple(values[1:]), frame) else FALSE
            result = self.run_call(term, tuple(values), frame)
            return (yield result) if type(result) is GeneratorType else result
        return term

    def choose_branch(self, branch: Term, condition: Value, frame: Frame) -> Value:
        """The code that a branch goes on with."""
        _, then, otherwise, operation = branch.args
        return then if condition is TRUE or truth(condition, operation) else otherwise

    def fits(self, test: Term, values: Arguments, frame: Frame) -> bool:
        """Try one case of a `match_`. The subject is the last of the values."""
        pattern, variables = test.args[0].args
        frame.locals[test] = bound_values(pattern, variables, values)
        return frame.locals[test] is not None

    def compute_local(self, name: str, code: Value, frame: Frame) -> Value:
        """A local, at its first use."""
        return self.compute(code, frame)

    def run_call(self, code: Term, args: Arguments, frame: Frame) -> Value:
        """A call at its place in a body, which the tools point to."""
        if isinstance(code.head, Definition):  # the usual kind
            return self.invoke(code.head, args, frame.room)
        return self.operate(code.head, args, frame.room)

    def operate(self, head: Head, args: Arguments, room: int) -> Value:
        """Any kind of call, once its arguments are values."""
        if isinstance(head, Definition):
            return self.invoke(head, args, room)
        if head is APPLY:
            return self.call(args[0], spread(args[1:]), room)
        if head is CHECKED_CALL:
            return self.call_checked(args[0].__definition__, spread(args[1:]), room)
        assert head is DELAYED_LOCAL
        return self.force(args[0], args[1], room)

    def invoke(self, definition: Definition, args: Arguments, room: int) -> Value:
        """The result of a metafunction or a kernel operation."""
        if isinstance(definition, Metafunction):
            return self.instantiate(definition, args, room)
        kernel = definition.kernel
        assert kernel is not None
        return kernel.run(self, args, room) if type(kernel) is Control else kernel.run(args)

    def instantiate(self, definition: Metafunction, key: Arguments, room: int) -> Steps:
        """`definition[*key]`. `chains` finds this method's frames by its name and its parameters' names."""
        result = self.recall(definition, key)
        if result is not None:
            return result
        count_step()
        result = yield self.run_cases(definition, key, room)
        if definition.is_memoised:
            self.remember(definition, key, result)
        return result

    def run_cases(self, definition: Metafunction, args: Arguments, room: int) -> Value:
        if definition.signature.checks:
            definition.check(args)
        result = self.try_intrinsic(definition, args)
        return self.run_case(*definition.choose(args), room) if result is None else result

    def try_intrinsic(self, definition: Metafunction, key: Arguments) -> Value | None:
        return definition.intrinsic(key) if definition.intrinsic else None

    def run_case(self, case: Case, slots: Arguments, room: int) -> Value:
        return self.compute(body_of(case), Frame(slots, (), room))

    def call_checked(self, definition: Definition, args: Arguments, room: int) -> Value:
        """Use a template on values whose number was not known when the code was written."""
        complete = definition.complete(args)
        if complete is not args:  # the defaults are expressions, which may call this template again
            count_step()
            return self.compute(finish(Lowering().call(definition, complete)), Frame((), (), room))
        return definition.value(args) if definition.is_data else self.invoke(definition, args, room)

    def call(self, function: Value, args: Arguments, room: int) -> Value:
        """`apply[function, *args]`."""
        if type(function) is Term and function.head is CLOSURE:
            return self.run_closure(function.args, args, room)
        definition = definition_of(function)
        if definition is None:
            return function  # a constant
        return self.call_checked(definition, args[: definition.arity], room)  # unused arguments are fine

    def run_closure(self, closure: Arguments, args: Arguments, room: int) -> Value:
        if len(args) < closure[0].arity:
            wanted = f"has a placeholder for argument {closure[0].arity}, but was given {len(args)}"
            raise TemplateError(f"{brief(CLOSURE.value(closure))} {wanted}")
        count_step()
        return self.compute(closure[0].body, Frame(closure, args, room))

    def force(self, name: str, delayed: Term, room: int) -> Steps:
        """A local that a function has captured unevaluated. It too is evaluated only once."""
        result = self.recall(DELAYED_LOCAL, (delayed,))
        if result is None:
            result = yield self.compute_local(name, delayed.args[0].body, Frame(delayed.args, (), room))
            self.remember(DELAYED_LOCAL, (delayed,), result)
        return result

    def recall(self, head: Head, key: Arguments) -> Value | None:
        return head.recall(key)

    def remember(self, head: Head, key: Arguments, result: Value) -> None:
        head.remember(key, result)
