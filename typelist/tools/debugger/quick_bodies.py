"""A body compiled for the scout: a generator that yields its calls, numbered as `Body` numbers its steps.

It inlines nothing and remembers nothing. It does built-in operations itself, but for those with a breakpoint.
"""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from ...core.errors import TemplateError
from ...core.jit import bodies
from ...core.jit.compiler import finished, new_writer
from ...core.jit.evaluator import evaluator
from ...core.jit.matching import matches_by_position
from ...core.jit.operands import Operand, as_tuple, truth_of
from ...core.jit.writer import Writer
from ...core.recursion import Steps
from ...core.run.definitions import Definition, Metafunction, definition_of
from ...core.run.kernel import Control, spread
from ...core.run.lowering import Lambda
from ...core.terms import APPLY, BRANCH, CHECKED_CALL, CLOSURE, DELAYED_LOCAL, Arguments, Head, Term, Value
from .. import watching
from ..hiding import Hiding
from .bodies import Body, Call, Failure, Place, Return

#: What a call runs: its definition, the code of its function if it has one, and whether it was passed in.
Callee = tuple[Definition, Lambda | None, bool]


class Request(NamedTuple):
    """What a quick body yields, as a plain tuple. It is sent the result."""

    step: int
    callee: Callee
    args: Arguments
    is_tail_call: bool


def quick_body(call: Call, targets: Collection[Head], hiding: Hiding) -> Callable[[Arguments], Steps]:
    """For any call like this one: a function from its arguments to its generator."""
    definition, function = call.definition, call.function
    interpreted = partial(_interpreted, call, hiding)
    template = definition if isinstance(definition, Metafunction) else None

    def write(out: Writer) -> None:
        compiler = _Compiler(out, template, targets, interpreted)
        compiler.count_step()
        if template:
            parameters = [Operand(out.variable()) for _ in range(template.arity or 0)]
            out.line("step = 0" if template.arity is None else f"step = 0; {as_tuple(parameters)} = key")
            compiler.cases(template, "key" if template.arity is None else parameters, None)
        else:
            assert isinstance(function, Lambda)
            out.line("step, closure, args = 0, key[0].args, key[1:]")
            out.line(f"if len(args) < {function.arity}: raise too_few_arguments(closure, args)")
            compiler.put(function.body, bodies.Body(out, None), None)
        out.line("yield")  # never reached, but a body with no call has to be a generator too

    if template and not matches_by_position(template):
        return interpreted
    out = new_writer("instantiate", "key", evaluator, False, template)
    compiled = finished(out, write)
    for case in template.cases if template and compiled else ():
        if case.body is not None:
            hiding.notice(case, call.hides_calls)
    return partial(compiled, room=0) if compiled else interpreted


def _interpreted(model: Call, hiding: Hiding, args: Arguments, steps_done: int = 0) -> Steps:
    """The rest of a body, for what is too rare to compile."""
    body = Body(Place(model.with_args(args)), hiding)
    body.has_step(steps_done + 1)
    while type(call := body.steps[-1]) is Call:
        assert call.definition is not None
        callee = _callee(call.definition, call.args, body.is_applied)
        call.outcome = yield Request(len(body.steps) - 1, callee, call.args, False)
        body.has_step(len(body.steps))
    end = next(step for step in body.steps if isinstance(step, Return | Failure))
    if isinstance(end, Failure):
        raise end.error
    return end.value


def _callee(definition: Definition, args: Arguments, is_applied: bool = False) -> Callee:
    return definition, watching.function_run_by(definition, args), is_applied


def _applied(step: int, function: Value, args: Arguments) -> tuple[int, Callee, Arguments, bool] | None:
    """The request for `apply[function, *args]`; or None, unless that is exactly one call."""
    if type(function) is Term and function.head is CLOSURE:
        return step, (watching.APPLY, function.args[0], True), (function, *spread(args)), False
    definition = definition_of(function)
    if definition is None or definition.is_data or type(definition.kernel) is Control:
        return None
    try:
        args = args[: definition.arity]
        is_complete = definition.complete(args) is args
    except TemplateError:
        return None
    return (step, (definition, None, True), args, False) if is_complete else None


class _Compiler(bodies.BodyCompiler):
    def __init__(
        self, out: Writer, root: Metafunction | None, targets: Collection[Head], rest: Callable[..., Steps]
    ) -> None:
        super().__init__(out, root)
        self.targets = targets
        self.interpret_rest = f"return (yield from {out.constant(rest)}(key, step))"
        self.locals: dict[tuple[Term, bodies.Body], str] = {}

    def can_inline(self, head: object) -> bool:
        return False

    def condition(self, term: Value, body: bodies.Body, operation: str) -> str:
        test = truth_of(self.operand(term, body), operation)
        if operation != "not_":
            self.out.line("step += 1")
        return test

    def local(self, term: Term, body: bodies.Body) -> Operand:
        out = self.out
        if (term, body) not in self.locals:
            self.locals[term, body] = out.lasting_variable()
            out.fill(body.start, f"{self.locals[term, body]} = None", also=True)
        name = self.locals[term, body]
        with out.block(f"if {name} is None:"):
            out.line(f"{name} = {self.operand(term.args[1], body).boxed}; step += 1")
        return Operand(name)

    def go_round(self, term: Term, body: bodies.Body) -> bool:
        """A body that is not remembered need not wait for its last call."""
        if not self.root or self.root.is_memoised or not isinstance(term.head, Metafunction):
            return False
        self.give_result(self.request(term.head, as_tuple(self.operands(term.args, body)), is_tail_call=True))
        return True

    def operand(self, term: Value, body: bodies.Body) -> Operand:
        out = self.out
        if type(term) is not Term or term.is_value or term.head.is_data or term.head is BRANCH:
            return super().operand(term, body)
        head = term.head
        if head is APPLY:
            function, *args = self.operands(term.args, body)
            request = f"{out.constant(_applied)}(step + 1, {function.boxed}, {as_tuple(args)})"
            out.line(f"if (k := {request}) is None: {self.interpret_rest}")
            return self.result_of("yield k")
        if head in (CHECKED_CALL, DELAYED_LOCAL, watching.APPLY):
            out.line(self.interpret_rest)
            return Operand(out.variable())
        if not isinstance(head, Definition):
            return super().operand(term, body)
        if isinstance(head, Metafunction) or type(head.kernel) is Control or head in self.targets:
            return self.request(head, as_tuple(self.operands(term.args, body)))
        result = super().operand(term, body)
        out.line("step += 1")
        return result

    def request(self, definition: Definition, args: str, is_tail_call: bool = False) -> Operand:
        out = self.out
        out.line(f"k = {args}")
        callee = out.constant((definition, None, False))
        if type(definition.kernel) is Control:
            callee = f"{out.constant(_callee)}({out.constant(definition)}, k)"
        return self.result_of(f"yield step + 1, {callee}, k, {is_tail_call}")

    def result_of(self, expression: str) -> Operand:
        result = self.out.variable()
        self.out.line(f"{result} = {expression}; step += 1")
        return Operand(result)
