"""Compiled code for a body: its cases, branches and locals, and the templates that are inlined into it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cache
from typing import Any

from ..run.definitions import Metafunction
from ..run.lowering import body_of
from ..terms import (
    ALL_ARGUMENTS,
    APPLY,
    ARGUMENT,
    BOUND,
    BRANCH,
    FALSE,
    FITS,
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
from . import call_code
from .function_source import Writer
from .inlining import is_last_case, is_straight, is_worth_inlining
from .operands import (
    UNPACKED,
    Operand,
    Subjects,
    as_tuple,
    common_kind,
    kept,
    literal,
    named,
    note_samples,
    refined,
    sample_of,
    shared,
    truth_of,
)
from .pattern_code import Matcher, checked, is_record
from .rewriting import applied_code, nested

# A function that is this long, or this deeply indented, has no more inlined into it.
MOST_INLINED_LINES = 800
MOST_INLINED_INDENT = 30


class _Target:
    """Where a result goes, if it is not returned."""

    def __init__(self, out: Writer, is_condition: bool) -> None:
        self.name = out.variable()
        self.is_condition = is_condition  # only the truth of the result is needed
        self.kinds: set[int] = set()  # of the results that were put there

    def operand(self) -> Operand:
        return Operand(self.name, common_kind(self.kinds))


class _Computation:
    """A local that was computed in a branch, and may be wanted again after it."""

    def __init__(self, out: Writer, local: Term, result: Operand) -> None:
        self.local = local
        self.result = kept(out, result)
        self.line = out.reserve_line()  # for storing the result, if it comes to that


class Body:
    """One use of a template's or a function's body, in the function that is being written."""

    def __init__(self, out: Writer, slots: Sequence[Operand] | None) -> None:
        self.slots = slots  # None in a function, whose slots are its closure
        self.start = out.reserve_line()
        self.computations: list[_Computation] = []  # those in earlier branches, which may have run
        self.stored_in: dict[Term, str] = {}  # the variable of each local that was wanted again

    def computations_of(self, local: Term) -> list[_Computation]:
        return [each for each in self.computations if each.local is local]


class BodyCompiler:
    def __init__(self, out: Writer) -> None:
        self.out = out
        self.is_worth_inlining = cache(is_worth_inlining)  # no template changes during one compilation
        self.guessed: list[Value] = []  # the functions that are being inlined
        self.open_branches = 0  # those around this line, after which the function goes on

    def count_step(self) -> None:
        self.out.line("meter.fuel = fuel = meter.fuel - 1")
        self.out.line("if fuel < 0: checkpoint()")

    def give_result(self, result: Operand) -> None:
        self.out.line(f"return {kept(self.out, result).boxed}")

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
                    out.line(f"if {Matcher(out, rival.pattern, args).test}: raise Misfit")
                self.put(body_of(case), Body(out, matcher.matched()), target)
            if matcher.test == "True":
                return None
            keyword = "elif"
        return out.line("else: raise Misfit" if keyword == "elif" else "raise Misfit")

    def only_case(self, definition: Metafunction, args: Subjects) -> tuple[Value, Body]:
        """The body and its slots. It needs no block, so what it computes stays known afterwards."""
        (case,) = definition.cases
        matcher = Matcher(self.out, case.pattern, checked(self.out, definition, args))
        matcher.require()
        return body_of(case), Body(self.out, matcher.matched())

    # Results that go somewhere

    def put(self, term: Value, body: Body, target: _Target | None) -> None:
        out = self.out
        while is_term(term := self.past_last_case(term, body), BRANCH):
            if (simpler := nested(term)) is not None:
                term = simpler
                continue
            condition, then, term, _ = term.args
            matcher = self.matcher(condition, body) if is_term(condition, FITS) else None
            test = matcher.test if matcher else self.condition(condition, body)
            if test == "False":
                continue
            if target and target.is_condition and then is TRUE and term is FALSE:
                return out.line(f"{target.name} = {test}")
            before = body.computations.copy()
            with nullcontext() if test == "True" else out.block(f"if {test}:"):
                if matcher:
                    out.known[condition, body] = matcher.matched()
                self.put(then, body, target)
            if test == "True":
                return None
            # What one way has computed, the other cannot have.
            body.computations, in_first_way = before, body.computations[len(before) :]
            if target is not None:
                with out.block("else:"):
                    self.put(term, body, target)
                return body.computations.extend(in_first_way)
        if is_value(term):
            return self.deliver(literal(out, term), target)
        if target is None and self.go_round(term, body):
            return None
        if self.can_inline(term.head) and (target is None or not is_straight(term.head)):
            with self.inlining(term.head, self.operands(term.args, body)) as args:
                return self.cases(term.head, args, target)
        return self.deliver(self.operand(term, body), target)

    def past_last_case(self, term: Value, body: Body) -> Value:
        """The result of a `match_` case that has to fit. As `only_case`, it needs no block."""
        while is_last_case(term):
            condition, term = term.args[:2]
            matcher = self.matcher(condition, body)
            matcher.require()
            self.out.known[condition, body] = matcher.matched()
        return term

    def matcher(self, test: Term, body: Body) -> Matcher:
        """For a case of a `match_`. A record that is written only to be taken apart is never built."""
        (*pattern, part), (*given, subject) = test.args[0].args[0], test.args[1:]
        if is_record(part) and is_record(subject) and part.head is subject.head:
            pattern, given = [*pattern, *part.args], [*given, *subject.args]
        else:
            pattern, given = [*pattern, part], [*given, subject]
        subjects = [shared(self.out, operand) for operand in self.operands(tuple(given), body)]
        return Matcher(self.out, tuple(pattern), subjects)

    def deliver(self, result: Operand, target: _Target | None) -> None:
        out = self.out
        if target is None:
            self.give_result(result)
        elif target.is_condition:
            out.line(f"{target.name} = {truth_of(out, result)}")
        else:
            target.kinds.add(result.kind)
            out.line(f"{target.name} = {kept(out, result).boxed}")

    @contextmanager
    def branch(self) -> Iterator[None]:
        self.open_branches += 1
        yield
        self.open_branches -= 1

    @contextmanager
    def target(self, *, is_condition: bool = False) -> Iterator[_Target]:
        with self.branch():
            yield _Target(self.out, is_condition)

    def can_inline(self, head: object) -> bool:
        out = self.out
        if not isinstance(head, Metafunction) or head is out.template:
            return False
        has_room = len(out.lines) < MOST_INLINED_LINES and out.indent < MOST_INLINED_INDENT
        return (
            has_room
            and all(head is not inlined for inlined, _ in out.inlining)
            and self.is_worth_inlining(head)
        )

    @contextmanager
    def inlining(self, definition: Metafunction, args: list[Operand]) -> Iterator[list[Operand]]:
        """Gives the arguments, each in a variable, where an error's chain can find them."""
        definition.is_used = definition.has_lost_results = True
        args = [shared(self.out, arg) for arg in args]
        with self.out.inside((*self.out.inlining, (definition, as_tuple(args)))):
            yield args

    # Results that are used at once

    def condition(self, term: Value, body: Body) -> str:
        if is_term(term, BRANCH) and term.args[1] is FALSE and term.args[2] is TRUE:
            return f"not ({self.condition(term.args[0], body)})"
        head: Any = term.head if type(term) is Term else None
        if head is BRANCH or (self.can_inline(head) and not is_straight(head)):
            with self.target(is_condition=True) as target:
                self.put(term, body, target)
            return target.name
        return truth_of(self.out, self.operand(term, body))

    def operands(self, terms: Arguments, body: Body) -> list[Operand]:
        return [self.operand(term, body) for term in terms]

    def operand(self, term: Value, body: Body) -> Operand:
        out, term = self.out, self.past_last_case(term, body)
        if is_value(term):
            return literal(out, term)
        head = term.head
        if head is SLOT or head is ARGUMENT:
            index = term.args[0]
            place = f"{'closure' if head is SLOT else 'args'}[{index}]"
            found = body.slots[index] if body.slots else Operand(place)
            return refined(out, shared(out, found))
        if head is BOUND:
            return refined(out, shared(out, out.known[term.args[2], body][term.args[1]]))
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
        if not body.computations_of(term):
            result = self.operand(term.args[1], body)
            if self.open_branches:  # the function goes on after this branch, and may want it again
                body.computations.append(_Computation(out, term, result))
            return result
        if term not in body.stored_in:
            body.stored_in[term] = out.lasting_variable()
            out.fill(body.start, f"{body.stored_in[term]} = None", also=True)
        name = body.stored_in[term]
        with out.block(f"if {name} is None:"), self.branch():
            result = self.operand(term.args[1], body)
            body.computations.append(_Computation(out, term, result))
            sample = sample_of(out, result)
        note_samples(out, [Operand(name)], [sample])
        for computation in (computations := body.computations_of(term)):
            out.fill(computation.line, f"{name} = {computation.result.boxed}")
        return Operand(name, common_kind({each.result.kind for each in computations}))

    def guessed_apply(self, args: list[Operand]) -> Operand | None:
        """An `apply` that has the function of the sample call inlined, and tests whether it is that one."""
        out, function = self.out, sample_of(self.out, args[0])
        if function in self.guessed or len(args) == 1 or any(arg.kind == UNPACKED for arg in args):
            return None
        if (code := applied_code(function, len(args) - 1)) is None:
            return None
        args = [named(out, arg) for arg in args]
        with self.target() as target:
            with out.block(f"if {args[0].text} is {out.constant(function)}:"):
                self.guessed.append(function)
                self.put(code, Body(out, args[1:]), target)
                self.guessed.pop()
            with out.block("else:"):
                self.deliver(call_code.application(out, APPLY, args), target)
        return target.operand()

    def application(self, head: Any, args: list[Operand]) -> Operand:
        if (result := call_code.folded(head, args)) is not None:
            return literal(self.out, result)
        if head is APPLY and (result := self.guessed_apply(args)):
            return result
        if not self.can_inline(head):
            return call_code.application(self.out, head, args)
        with self.inlining(head, args) as args:
            if is_straight(head):
                return self.operand(*self.only_case(head, args))
            with self.target() as target:
                self.cases(head, args, target)
            return target.operand()
