"""Compiled code for a body: its cases, branches and locals, and the templates that are inlined into it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ..run.definitions import Metafunction
from ..run.lowering import body_of
from ..run.signatures import ANY
from ..terms import (
    ALL_ARGUMENTS,
    ARGUMENT,
    BRANCH,
    FALSE,
    LOCAL,
    SLOT,
    SPREAD,
    TRUE,
    Arguments,
    Term,
    Value,
    is_term,
    is_value,
)
from . import calls
from .inlining import is_straight, is_worth_inlining
from .matching import Matcher, checked
from .operands import BOOLEAN, UNPACKED, Operand, Subjects, as_tuple, literal, named, refined, truth_of
from .writer import Writer

# A function that is this long, or this deeply indented, has no more inlined into it.
MOST_INLINED_LINES = 800
MOST_INLINED_INDENT = 30


class _Target:
    """Where a result goes, if it is not returned."""

    def __init__(self, out: Writer, condition_of: str | None = None) -> None:
        self.name = out.variable()
        self.inlining = out.inlining  # who is to blame for a condition that has no truth
        self.condition_of = condition_of  # the operation that needs only its truth
        self.kinds: set[int] = set()  # of the results that were put there

    def operand(self) -> Operand:
        return Operand(self.name, self.kinds.pop() if len(self.kinds) == 1 else ANY)


class Body:
    """One use of a template's or a function's body, in the function that is being written."""

    def __init__(self, out: Writer, slots: Sequence[Operand] | None) -> None:
        self.slots = slots  # None in a function, whose slots are its closure
        self.start = out.reserve_line()
        #: The locals that were computed in an earlier branch, which may or may not have run. Each has a
        #: variable, and a line that is reserved for storing its value there, in case it is wanted again.
        self.maybe_computed: dict[Term, tuple[str, list[tuple[int, str]]]] = {}


class BodyCompiler:
    """Writes code into the function of `root`, or of a placeholder expression if there is none."""

    def __init__(self, out: Writer, root: Metafunction | None = None) -> None:
        self.out = out
        self.root = root
        self.open_branches = 0  # those around this line, after which the function goes on

    def count_step(self) -> int:
        """Gives the line of the checkpoint."""
        self.out.line("meter.fuel = fuel = meter.fuel - 1")
        line = self.out.reserve_line()
        self.out.fill(line, "if fuel < 0: checkpoint()")
        return line

    def give_result(self, result: Operand) -> None:
        self.out.line(f"return {result.boxed}")

    def go_round(self, term: Term, body: Body) -> bool:
        """If this result leads back to the start of a loop, write the way there. Gives whether it does."""
        return False

    # Cases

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
                self.put(body_of(case), Body(out, matcher.matched()), target)
            if matcher.test == "True":
                return None
            keyword = "elif"
        return out.line(f"{'else: ' if keyword == 'elif' else ''}{self.refusal(definition, args)}")

    def only_case(self, definition: Metafunction, args: Subjects) -> tuple[Value, Body]:
        """The body and its slots. It needs no block, so what it computes stays known afterwards."""
        (case,) = definition.cases
        matcher = Matcher(self.out, case.pattern, checked(self.out, definition, args))
        matcher.require(self.refusal(definition, args))
        return body_of(case), Body(self.out, matcher.matched())

    def refusal(self, definition: Metafunction, args: Subjects) -> str:
        """Raises the error for arguments that match no case, or two."""
        return f"{self.out.constant(definition)}.choose({as_tuple(args)})"

    # Results that go somewhere

    def put(self, term: Value, body: Body, target: _Target | None) -> None:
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
        if target is None and self.go_round(term, body):
            return None
        if self.can_inline(term.head) and (target is None or not is_straight(term.head)):
            with self.inlining(term.head, self.operands(term.args, body)) as args:
                return self.cases(term.head, args, target)
        return self.deliver(self.operand(term, body), target)

    def deliver(self, result: Operand, target: _Target | None) -> None:
        out = self.out
        if target is None:
            self.give_result(result)
        elif target.condition_of is not None:
            with out.inside(target.inlining):
                out.line(f"{target.name} = {truth_of(result, target.condition_of)}")
        else:
            target.kinds.add(ANY if result.kind == BOOLEAN else result.kind)
            out.line(f"{target.name} = {result.boxed}")

    @contextmanager
    def branch(self) -> Iterator[None]:
        self.open_branches += 1
        yield
        self.open_branches -= 1

    @contextmanager
    def target(self, condition_of: str | None = None) -> Iterator[_Target]:
        with self.branch():
            yield _Target(self.out, condition_of)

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

    def condition(self, term: Value, body: Body, operation: str) -> str:
        if is_term(term, BRANCH) and term.args[1] is FALSE and term.args[2] is TRUE:
            return f"not ({self.condition(term.args[0], body, term.args[3])})"
        head: Any = term.head if type(term) is Term else None
        if head is BRANCH or (self.can_inline(head) and not is_straight(head)):
            with self.target(operation) as target:
                self.put(term, body, target)
            return target.name
        return truth_of(self.operand(term, body), operation)

    def operands(self, terms: Arguments, body: Body) -> list[Operand]:
        return [self.operand(term, body) for term in terms]

    def operand(self, term: Value, body: Body) -> Operand:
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

    def local(self, term: Term, body: Body) -> Operand:
        """A local that the lines which always run before this one have not computed."""
        out = self.out
        if term not in body.maybe_computed:
            result = self.operand(term.args[1], body)
            if self.open_branches:  # the function goes on after this branch, and may want it again
                body.maybe_computed[term] = out.lasting_variable(), [(out.reserve_line(), result.boxed)]
            return result
        name, stores = body.maybe_computed[term]
        while stores:
            line, value = stores.pop()
            out.fill(line, f"{name} = {value}")
            out.fill(body.start, f"{name} = None", also=True)
        with out.block(f"if {name} is None:"), self.branch():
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
