"""Turning a hot body into a Python function.

Patterns become tests, the kernel becomes Python's own operators on unboxed integers, and a branch
becomes an `if`. A template that is not memoised is inlined where it is used, and where it calls
itself last it becomes a loop. The function does what the interpreter would do, only sooner.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from . import operations
from .budget import checkpoint, meter
from .definitions import Metafunction
from .errors import TemplateError
from .kernel import spread, too_few_arguments, truth
from .lowering import Lambda, body_of
from .operands import (
    BOOLEAN,
    UNPACKED,
    Matcher,
    Operand,
    Subjects,
    as_tuple,
    checked,
    literal,
    matches_by_position,
    named,
    refined,
    truth_of,
)
from .signatures import ANY
from .terms import (
    ARGUMENT,
    BRANCH,
    CLOSURE,
    FALSE,
    SLOT,
    SPREAD,
    TRUE,
    Arguments,
    Term,
    Value,
    empty_list,
    is_term,
    is_value,
)
from .writer import TooLarge, Writer

MOST_INLINED_TERMS = 60  # in one template
MOST_INLINED_LINES = 400  # a function that is this long takes no more
MOST_INLINED_INDENT = 30

_GLOBALS = {
    "CLOSURE": CLOSURE,
    "FALSE": FALSE,
    "TRUE": TRUE,
    "Term": Term,
    "checkpoint": checkpoint,
    "empty_list": empty_list,
    "meter": meter,
    "spread": spread,
    "too_few_arguments": too_few_arguments,
    "truth": truth,
}


def compile_template(definition: Metafunction, interpreter: object) -> Callable[[Arguments], Value] | None:
    """The function for `definition.run`, or None if the template has to stay in the interpreter."""
    if not matches_by_position(definition):
        return None
    compiler = _Compiler("def run(key):", interpreter, definition)
    return compiler.finish(lambda: compiler.template(definition))


def compile_lambda(code: Lambda, interpreter: object) -> Callable[[Arguments, Arguments], Value] | None:
    compiler = _Compiler("def run(closure, args):", interpreter, None)
    return compiler.finish(lambda: compiler.function(code))


class _Target:
    """Where a result goes, if it is not returned."""

    def __init__(self, name: str, condition_of: str | None = None) -> None:
        self.name = name
        self.condition_of = condition_of  # the operation that needs only its truth
        self.kinds: set[int] = set()  # of the results that were put there


Slots = Sequence[Operand] | None  # None in a function, whose slots are its closure


class _Compiler:
    def __init__(self, header: str, interpreter: object, root: Metafunction | None) -> None:
        self.out = Writer(header, {**_GLOBALS, "interpreter": interpreter, "definition": root})
        self.root = root
        self.parameters: list[Operand] = []

    def finish(self, write: Callable[[], None]) -> Callable[..., Value] | None:
        try:
            write()
            function: Callable[..., Value] = self.out.function()
        except (TooLarge, TemplateError):  # a faulty case is reported if and when it is chosen
            return None
        if self.root is not None:
            self.out.namespace["run"] = function
        return function

    # Whole functions

    def template(self, definition: Metafunction) -> None:
        out = self.out
        if definition.is_memoised:
            out.namespace["memo"] = definition.memo
            out.line("result = memo.get(key)")
            out.line("if result is not None: return result")
        if definition.arity is not None:
            self.parameters = [Operand(out.variable()) for _ in range(definition.arity)]
            out.line(f"{as_tuple(self.parameters)} = key")
        if self.is_loop:
            with out.block("while True:"):
                self.count_step()
                self.cases(definition, self.parameters, None)
        else:
            self.count_step()
            self.cases(definition, self.parameters if definition.arity is not None else "key", None)

    @property
    def is_loop(self) -> bool:
        return self.root is not None and not self.root.is_memoised and self.root.arity is not None

    def function(self, code: Lambda) -> None:
        self.out.line(f"if len(args) < {code.arity}: raise too_few_arguments(closure, args)")
        self.count_step()
        self.put(code.body, None, None)

    def count_step(self) -> None:
        self.out.line("meter.fuel = fuel = meter.fuel - 1")
        self.out.line("if fuel < 0: checkpoint()")

    def cases(self, definition: Metafunction, args: Subjects, target: _Target | None) -> None:
        """Choose a case, and put its result."""
        if len(definition.cases) == 1:
            return self.put(*self.only_case(definition, args), target)
        out, args = self.out, checked(self.out, definition, args)
        for index, (case, rivals) in enumerate(definition.order()):
            matcher = Matcher(out, case.pattern, args)
            with out.block(f"{'elif' if index else 'if'} {matcher.test}:"):
                for rival in rivals:
                    out.line(f"if {Matcher(out, rival.pattern, args).test}: {self.refusal(definition, args)}")
                self.put(body_of(case), matcher.matched(), target)
        return out.line(f"else: {self.refusal(definition, args)}")

    def only_case(self, definition: Metafunction, args: Subjects) -> tuple[Value, Slots]:
        """The body and its slots. It needs no block, so what it computes stays known afterwards."""
        (case,) = definition.cases
        matcher = Matcher(self.out, case.pattern, checked(self.out, definition, args))
        if matcher.tests and self.out.learn(matcher.test):
            self.out.line(f"if not ({matcher.test}): {self.refusal(definition, args)}")
        return body_of(case), matcher.matched()

    def refusal(self, definition: Metafunction, args: Subjects) -> str:
        """Raises the error for arguments that match no case, or two."""
        return f"{self.out.constant(definition)}.choose({as_tuple(args)})"

    # Results that go somewhere

    def put(self, term: Value, slots: Slots, target: _Target | None) -> None:
        out = self.out
        while is_term(term, BRANCH):
            condition, then, term, operation = term.args
            with out.block(f"if {self.condition(condition, slots, operation)}:"):
                self.put(then, slots, target)
            if target is not None:
                with out.block("else:"):
                    return self.put(term, slots, target)
        if is_value(term):
            return self.deliver(literal(out, term), target)
        if term.head is self.root and target is None and self.is_loop:
            out.line(f"{as_tuple(self.parameters)} = {as_tuple(self.operands(term.args, slots))}")
            return out.line("continue")
        if self.can_inline(term.head) and (target is None or not _is_straight(term.head)):
            with self.inlining(term.head, self.operands(term.args, slots)) as args:
                return self.cases(term.head, args, target)
        return self.deliver(self.operand(term, slots), target)

    def deliver(self, result: Operand, target: _Target | None) -> None:
        if target is None:
            store = "memo[key] = " if self.root is not None and self.root.is_memoised else ""
            self.out.line(f"{store}result = {result.boxed}")
            self.out.line("return result")
        elif target.condition_of is not None:
            self.out.line(f"{target.name} = {truth_of(result, target.condition_of)}")
        else:
            target.kinds.add(ANY if result.kind == BOOLEAN else result.kind)
            self.out.line(f"{target.name} = {result.boxed}")

    def can_inline(self, head: object) -> bool:
        if not isinstance(head, Metafunction) or head.is_memoised or head.intrinsic or head.arity is None:
            return False
        out = self.out
        if head is self.root or any(head is inlined for inlined, _ in out.inlining):
            return False
        has_room = len(out.lines) < MOST_INLINED_LINES and out.indent < MOST_INLINED_INDENT
        return has_room and matches_by_position(head) and _is_small_and_not_recursive(head)

    @contextmanager
    def inlining(self, definition: Metafunction, args: list[Operand]) -> Iterator[list[Operand]]:
        """Gives the arguments, each in a variable, where an error's chain can find them."""
        out = self.out
        definition.uses = max(definition.uses, 1)
        args = [named(out, arg) for arg in args]
        enclosing, out.inlining = out.inlining, (*out.inlining, (definition, as_tuple(args)))
        yield args
        out.inlining = enclosing

    # Results that are used at once

    def condition(self, term: Value, slots: Slots, operation: str) -> str:
        if is_term(term, BRANCH) and term.args[1] is FALSE and term.args[2] is TRUE:
            return f"not ({self.condition(term.args[0], slots, term.args[3])})"
        head: Any = term.head if type(term) is Term else None
        if head is BRANCH or (self.can_inline(head) and not _is_straight(head)):
            target = _Target(self.out.variable(), operation)
            self.put(term, slots, target)
            return target.name
        return truth_of(self.operand(term, slots), operation)

    def operands(self, terms: Arguments, slots: Slots) -> list[Operand]:
        return [self.operand(term, slots) for term in terms]

    def operand(self, term: Value, slots: Slots) -> Operand:
        out = self.out
        if is_value(term):
            return literal(out, term)
        head = term.head
        if head is SLOT or head is ARGUMENT:
            index = term.args[0]
            found = slots[index] if slots else Operand(f"{'closure' if head is SLOT else 'args'}[{index}]")
            return refined(out, Operand(out.assign(found.text), found.kind))
        if head is SPREAD:
            return Operand(self.operand(term.args[0], slots).text, UNPACKED)
        if head is BRANCH:
            target = _Target(out.variable())
            self.put(term, slots, target)
            return _collected(target)
        args = self.operands(term.args, slots)
        written = head, tuple(arg.text for arg in args)
        if written not in out.known:
            out.known[written] = self.application(head, args)
        return refined(out, out.known[written])

    def application(self, head: Any, args: list[Operand]) -> Operand:
        if head is self.root:
            return Operand(self.out.assign(f"run({as_tuple(args)})"))
        if not self.can_inline(head):
            return operations.application(self.out, head, args)
        with self.inlining(head, args) as args:
            if _is_straight(head):
                return self.operand(*self.only_case(head, args))
            target = _Target(self.out.variable())
            self.cases(head, args, target)
            return _collected(target)


def _collected(target: _Target) -> Operand:
    return Operand(target.name, target.kinds.pop() if len(target.kinds) == 1 else ANY)


def _is_straight(definition: Metafunction) -> bool:
    """Whether the template has no choice to make."""
    return len(definition.cases) == 1 and not is_term(body_of(definition.cases[0]), BRANCH)


def _is_small_and_not_recursive(definition: Metafunction) -> bool:
    pending = [body_of(case) for case in definition.cases]
    size = 0
    while pending and size <= MOST_INLINED_TERMS:
        term = pending.pop()
        if not is_value(term) and term.head is not SLOT:
            if term.head is definition:
                return False
            size += 1
            pending.extend(term.args)
    return bool(definition.cases) and not pending
