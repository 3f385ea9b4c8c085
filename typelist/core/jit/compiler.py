"""Turning a hot body into a Python function.

Patterns become tests, the kernel becomes Python's own operators on unboxed integers, and a branch
becomes an `if`. A template that is not remembered is inlined where it is used. Where it calls itself
last, or last but for putting cells in front of the result, it becomes a loop. The function does what
the interpreter would do, only sooner.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ..errors import TemplateError
from ..recursion import finish
from ..run.definitions import Definition, Metafunction
from ..run.kernel import spread, too_few_arguments, truth
from ..run.limits import checkpoint, meter
from ..run.lowering import Lambda, Lowering, body_of
from ..run.signatures import ANY
from ..terms import (
    ALL_ARGUMENTS,
    ARGUMENT,
    BRANCH,
    CELL,
    CLOSURE,
    FALSE,
    LOCAL,
    SLOT,
    SPREAD,
    TRUE,
    VARIABLE,
    Arguments,
    Term,
    Value,
    empty_list,
    is_term,
    is_value,
    list_of_values,
    new_results,
)
from . import calls
from .inlining import ends_in_call_of, is_remembered, is_straight, is_worth_inlining
from .matching import Matcher, checked, matches_by_position
from .operands import BOOLEAN, UNPACKED, Operand, Subjects, as_tuple, literal, named, refined, truth_of
from .writer import TooLarge, Writer

# A function that is this long, or this deeply indented, has no more inlined into it.
MOST_INLINED_LINES = 800
MOST_INLINED_INDENT = 30
#: A bare call gets code for each argument, so one with more stays in the interpreter.
MOST_BARE_ARGUMENTS = 20

_GLOBALS = {
    "CLOSURE": CLOSURE,
    "FALSE": FALSE,
    "TRUE": TRUE,
    "Term": Term,
    "checkpoint": checkpoint,
    "empty_list": empty_list,
    "list_of_values": list_of_values,
    "meter": meter,
    "new_results": new_results,
    "spread": spread,
    "too_few_arguments": too_few_arguments,
    "truth": truth,
}

#: A Python function; or None, if the body has to stay in the interpreter.
Compiled = Callable[..., Value] | None


def compile_template(definition: Metafunction, evaluator: object, *, is_deep: bool) -> Compiled:
    compiler = _Compiler("instantiate", "key", evaluator, is_deep, definition)
    return compiler.finish(lambda: compiler.template(definition)) if matches_by_position(definition) else None


def compile_function(code: Lambda, evaluator: object, *, is_deep: bool) -> Compiled:
    compiler = _Compiler("function", "closure, args", evaluator, is_deep)
    return compiler.finish(lambda: compiler.function(code))


def compile_bare_call(definition: Definition, count: int, evaluator: object, *, is_deep: bool) -> Compiled:
    """What `apply` does when it is given this template, bare, and `count` arguments. It has no closure."""
    if count > MOST_BARE_ARGUMENTS:
        return None
    compiler = _Compiler("bare_call", "closure, args", evaluator, is_deep)
    return compiler.finish(lambda: compiler.bare_call(definition, count))


class _Target:
    """Where a result goes, if it is not returned."""

    def __init__(self, out: Writer, condition_of: str | None = None) -> None:
        self.name = out.variable()
        self.inlining = out.inlining  # who is to blame for a condition that has no truth
        self.condition_of = condition_of  # the operation that needs only its truth
        self.kinds: set[int] = set()  # of the results that were put there

    def operand(self) -> Operand:
        return Operand(self.name, self.kinds.pop() if len(self.kinds) == 1 else ANY)


class _Body:
    """One use of a template's or a function's body, in the function that is being written."""

    def __init__(self, out: Writer, slots: Sequence[Operand] | None) -> None:
        self.slots = slots  # None in a function, whose slots are its closure
        self.start = out.reserve_line()
        #: The locals that were computed in an earlier branch, which may or may not have run:
        #: the value of each, and a line for keeping it, which is written if it is wanted again.
        self.maybe_computed: dict[Term, tuple[str, list[tuple[int, str]]]] = {}


class _Compiler:
    def __init__(
        self, name: str, parameters: str, evaluator: object, is_deep: bool, root: Metafunction | None = None
    ) -> None:
        namespace = {**_GLOBALS, "evaluator": evaluator, "definition": root}
        self.out = Writer(name, f"{parameters}, room", namespace, is_deep=is_deep)
        self.root = root
        self.parameters: list[Operand] = []
        self.is_remembered = self.is_loop = False
        self.collects_items = False  # it is a loop that builds a list
        self.returns: list[int] = []  # the lines that would put those items in front of the result
        self.steps_line = 0
        self.open_targets = 0

    def finish(self, write: Callable[[], None]) -> Compiled:
        try:
            write()
            function: Callable[..., Value] = self.out.function(is_recursive=self.root is not None)
        except (TooLarge, RecursionError, TemplateError):  # a faulty case is reported if it is chosen
            return None
        return function

    # Whole functions

    def template(self, definition: Metafunction) -> None:
        out = self.out
        self.is_remembered = is_remembered(definition)
        definition.is_inlined |= not self.is_remembered
        out.namespace["memo"] = definition.memo
        args: Subjects = "key"
        if definition.arity is not None:
            args = self.parameters = [Operand(out.variable()) for _ in range(definition.arity)]
            out.line(f"{as_tuple(args)} = key")
        self.is_loop = not self.is_remembered and definition.arity is not None and not definition.intrinsic
        if not self.is_loop:
            self.count_step()
            if definition.intrinsic:
                checked(out, definition, args)
                with out.block(f"if (result := {out.constant(definition.intrinsic)}(key)) is not None:"):
                    self.deliver(Operand("result"), None)
            return self.cases(definition, args, None)
        checked(out, definition, args)  # once; each way back to the start checks what it changes
        start = out.before_loop = out.reserve_line()
        with out.block("while True:"):
            self.count_step()
            self.cases(definition, args, None)
        if self.collects_items:
            out.fill(start, "items = []", also=True)
            out.fill(self.steps_line, "if fuel < 0: checkpoint(items)")
            for line in self.returns:
                out.fill(line, "if items: result = list_of_values(items, result)")
        return None

    def function(self, code: Lambda) -> None:
        self.out.line(f"if len(args) < {code.arity}: raise too_few_arguments(closure, args)")
        self.count_step()
        self.put(code.body, _Body(self.out, None), None)

    def bare_call(self, definition: Definition, count: int) -> None:
        variables = [VARIABLE.term((index,)) for index in range(count)]
        call = definition.term(definition.complete(tuple(variables[: definition.arity])))
        slots = [Operand(f"args[{index}]") for index in range(count)]
        self.put(finish(Lowering(None, variables).lower(call)), _Body(self.out, slots), None)

    def count_step(self) -> None:
        self.out.line("meter.fuel = fuel = meter.fuel - 1")
        self.steps_line = self.out.reserve_line()
        self.out.fill(self.steps_line, "if fuel < 0: checkpoint()")

    def cases(self, definition: Metafunction, args: Subjects, target: _Target | None) -> None:
        """Choose a case, and put its result."""
        if len(definition.cases) == 1:
            return self.put(*self.only_case(definition, args), target)
        out, args = self.out, checked(self.out, definition, args)
        keyword = "if"
        for case, rivals in definition.order():
            matcher = Matcher(out, case.pattern, args)
            if matcher.test == "False":
                continue
            with out.block(f"{keyword} {matcher.test}:"):
                for rival in rivals:
                    out.line(f"if {Matcher(out, rival.pattern, args).test}: {self.refusal(definition, args)}")
                self.put(body_of(case), _Body(out, matcher.matched()), target)
            if matcher.test == "True":
                return None
            keyword = "elif"
        return out.line(f"{'else: ' if keyword == 'elif' else ''}{self.refusal(definition, args)}")

    def only_case(self, definition: Metafunction, args: Subjects) -> tuple[Value, _Body]:
        """The body and its slots. It needs no block, so what it computes stays known afterwards."""
        (case,) = definition.cases
        matcher = Matcher(self.out, case.pattern, checked(self.out, definition, args))
        matcher.require(self.refusal(definition, args))
        return body_of(case), _Body(self.out, matcher.matched())

    def refusal(self, definition: Metafunction, args: Subjects) -> str:
        """Raises the error for arguments that match no case, or two."""
        return f"{self.out.constant(definition)}.choose({as_tuple(args)})"

    # Results that go somewhere

    def put(self, term: Value, body: _Body, target: _Target | None) -> None:
        out = self.out
        while is_term(term, BRANCH):
            condition, then, term, operation = term.args
            test = self.condition(condition, body, operation)
            if test in ("True", "False"):
                term = then if test == "True" else term
                continue
            with out.block(f"if {test}:"):
                self.put(then, body, target)
            if target is not None:
                with out.block("else:"):
                    return self.put(term, body, target)
        if is_value(term):
            return self.deliver(literal(out, term), target)
        if target is None and self.is_loop and self.go_round(term, body):
            return None
        if self.can_inline(term.head) and (target is None or not is_straight(term.head)):
            with self.inlining(term.head, self.operands(term.args, body)) as args:
                return self.cases(term.head, args, target)
        return self.deliver(self.operand(term, body), target)

    def go_round(self, term: Term, body: _Body) -> bool:
        """If the result of a loop's body leads back to the loop, write the way there."""
        out = self.out
        assert self.root is not None
        if term.head is self.root:
            args = [named(out, arg) for arg in self.operands(term.args, body)]
            with out.inside(()):
                checked(out, self.root, args)
            changes = [
                pair for pair in zip(self.parameters, args, strict=True) if pair[0].text != pair[1].text
            ]
            if changes:
                out.line(" = ".join(map(as_tuple, zip(*changes, strict=True))))
            out.line("continue")
        elif not ends_in_call_of(self.root, term):
            return False
        elif term.head is CELL:
            self.collects_items = True
            out.line(f"items.append({self.operand(term.args[0], body).boxed})")
            self.put(term.args[1], body, None)
        elif (term, body) in out.known or term in body.maybe_computed:
            return False
        else:  # a local, which nothing else on this path has needed
            self.put(term.args[1], body, None)
        return True

    def deliver(self, result: Operand, target: _Target | None) -> None:
        out = self.out
        if target is None:
            out.line(f"result = {result.boxed}")
            if self.is_remembered:
                out.line("memo[key] = result; new_results.append(definition)")
            self.returns.append(out.reserve_line())
            out.line("return result")
        elif target.condition_of is not None:
            with out.inside(target.inlining):
                out.line(f"{target.name} = {truth_of(result, target.condition_of)}")
        else:
            target.kinds.add(ANY if result.kind == BOOLEAN else result.kind)
            out.line(f"{target.name} = {result.boxed}")

    @contextmanager
    def target(self, condition_of: str | None = None) -> Iterator[_Target]:
        self.open_targets += 1
        yield _Target(self.out, condition_of)
        self.open_targets -= 1

    def can_inline(self, head: object) -> bool:
        out = self.out
        if not isinstance(head, Metafunction) or head is self.root:
            return False
        has_room = len(out.lines) < MOST_INLINED_LINES and out.indent < MOST_INLINED_INDENT
        return (
            has_room and all(head is not inlined for inlined, _ in out.inlining) and is_worth_inlining(head)
        )

    @contextmanager
    def inlining(self, definition: Metafunction, args: list[Operand]) -> Iterator[list[Operand]]:
        """Gives the arguments, each in a variable, where an error's chain can find them."""
        definition.is_used = definition.is_inlined = True
        args = [named(self.out, arg) for arg in args]
        with self.out.inside((*self.out.inlining, (definition, as_tuple(args)))):
            yield args

    # Results that are used at once

    def condition(self, term: Value, body: _Body, operation: str) -> str:
        if is_term(term, BRANCH) and term.args[1] is FALSE and term.args[2] is TRUE:
            return f"not ({self.condition(term.args[0], body, term.args[3])})"
        head: Any = term.head if type(term) is Term else None
        if head is BRANCH or (self.can_inline(head) and not is_straight(head)):
            with self.target(operation) as target:
                self.put(term, body, target)
            return target.name
        return truth_of(self.operand(term, body), operation)

    def operands(self, terms: Arguments, body: _Body) -> list[Operand]:
        return [self.operand(term, body) for term in terms]

    def operand(self, term: Value, body: _Body) -> Operand:
        out = self.out
        if is_value(term):
            return literal(out, term)
        head = term.head
        if head is SLOT or head is ARGUMENT:
            index = term.args[0]
            place = f"{'closure' if head is SLOT else 'args'}[{index}]"
            found = body.slots[index] if body.slots else Operand(place)
            return refined(out, named(out, found))
        if head is ALL_ARGUMENTS:
            return Operand("args")
        if head is SPREAD:
            return Operand(self.operand(term.args[0], body).text, UNPACKED)
        if head is BRANCH:
            with self.target() as target:
                self.put(term, body, target)
            return target.operand()
        if head is LOCAL:
            if (term, body) not in out.known:
                out.known[term, body] = self.local(term, body)
            return refined(out, out.known[term, body])
        args = self.operands(term.args, body)
        written = head, tuple(arg.text for arg in args)
        if written not in out.known:
            out.known[written] = self.application(head, args)
        return refined(out, out.known[written])

    def local(self, term: Term, body: _Body) -> Operand:
        """A local that the lines which always run before this one have not computed."""
        out = self.out
        if term not in body.maybe_computed:
            result = self.operand(term.args[1], body)
            if self.open_targets:  # the function goes on after this branch, and may want it again
                body.maybe_computed[term] = out.lasting_variable(), [(out.reserve_line(), result.boxed)]
            return result
        name, stores = body.maybe_computed[term]
        while stores:
            line, value = stores.pop()
            out.fill(line, f"{name} = {value}")
            out.fill(body.start, f"{name} = None", also=True)
        with out.block(f"if {name} is None:"):
            out.line(f"{name} = {self.operand(term.args[1], body).boxed}")
        return Operand(name)

    def application(self, head: Any, args: list[Operand]) -> Operand:
        if (result := calls.folded(head, args)) is not None:
            return literal(self.out, result)
        if not self.can_inline(head):
            return calls.application(self.out, head, args, self.root)
        with self.inlining(head, args) as args:
            if is_straight(head):
                return self.operand(*self.only_case(head, args))
            with self.target() as target:
                self.cases(head, args, target)
            return target.operand()
