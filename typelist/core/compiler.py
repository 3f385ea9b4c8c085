"""Turning a hot body into a Python function.

Patterns become tests, the kernel becomes Python's own operators on unboxed integers, and a branch
becomes an `if`. A template that is not memoised is inlined where it is used, and where it calls
itself last it becomes a loop. The function does what the interpreter would do, only sooner.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from . import intrinsics, primitives
from .arithmetic import CHEAP_BITS, Arithmetic, Comparison
from .budget import checkpoint, meter
from .definitions import Definition, Metafunction
from .errors import TemplateError
from .kernel import spread, too_few_arguments, truth
from .lowering import Lambda, body_of
from .operands import BOOLEAN, UNPACKED, Matcher, Operand, as_tuple, literal
from .signatures import ANY, INTEGER, LIST
from .terms import (
    APPLY,
    ARGUMENT,
    BRANCH,
    CHECKED_CALL,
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

    def cases(self, definition: Metafunction, args: Sequence[Operand] | str, target: _Target | None) -> None:
        """Choose a case, and put its result."""
        out, name = self.out, self.out.constant(definition)
        key = args if isinstance(args, str) else as_tuple(args)
        args = self.checked(definition, args, key)
        for index, (case, rivals) in enumerate(definition.order()):
            matcher = Matcher(out, case.pattern, args)
            slots = list(matcher.bindings.values())
            if not matcher.tests and len(definition.cases) == 1:
                return self.put(body_of(case), slots, target)
            with out.block(f"{'elif' if index else 'if'} {matcher.test}:"):
                for rival in rivals:
                    out.line(f"if {Matcher(out, rival.pattern, args).test}: {name}.choose({key})")  # raises
                self.put(body_of(case), slots, target)
        with out.block("else:"):
            if definition is self.root:
                out.line(f"{name}.choose({key})")  # raises
            else:  # it may have gained a case since it was inlined
                inlining, out.inlining = out.inlining, out.inlining[:-1]
                self.deliver(Operand(out.assign(f"{name}.run({key})")), target)
                out.inlining = inlining
        return None

    def checked(
        self, definition: Metafunction, args: Sequence[Operand] | str, key: str
    ) -> Sequence[Operand] | str:
        check = f"{self.out.constant(definition)}.check({key})"
        if isinstance(args, str):
            if definition.signature.checks:
                self.out.line(check)
            return args
        for index, kind in definition.signature.checks:
            text = args[index].text
            if self.refined(args[index]).kind != kind:
                not_a_list = f"{text} is not empty_list and (type({text}) is not Term or {text}.size < 0)"
                self.out.line(f"if {not_a_list if kind == LIST else f'type({text}) is not int'}: {check}")
                self.out.known["kind", text] = kind
        return [self.refined(arg) for arg in args]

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
        if self.can_inline(term.head):
            return self.inline(term.head, self.operands(term.args, slots), target)
        return self.deliver(self.operand(term, slots), target)

    def deliver(self, result: Operand, target: _Target | None) -> None:
        if target is None:
            store = "memo[key] = " if self.root is not None and self.root.is_memoised else ""
            self.out.line(f"{store}result = {result.boxed}")
            self.out.line("return result")
        elif target.condition_of is not None:
            self.out.line(f"{target.name} = {self.truth(result, target.condition_of)}")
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
        return has_room and _is_small_and_not_recursive(head)

    def inline(self, definition: Metafunction, args: list[Operand], target: _Target | None) -> None:
        out = self.out
        definition.uses = max(definition.uses, 1)
        args = [Operand(out.assign(arg.boxed), ANY if arg.kind == BOOLEAN else arg.kind) for arg in args]
        enclosing, out.inlining = out.inlining, (*out.inlining, (definition, as_tuple(args)))
        self.cases(definition, args, target)
        out.inlining = enclosing

    # Results that are used at once

    def condition(self, term: Value, slots: Slots, operation: str) -> str:
        if is_term(term, BRANCH) and term.args[1] is FALSE and term.args[2] is TRUE:
            return f"not ({self.condition(term.args[0], slots, term.args[3])})"
        if type(term) is Term and (term.head is BRANCH or self.can_inline(term.head)):
            target = _Target(self.out.variable(), operation)
            self.put(term, slots, target)
            return target.name
        return self.truth(self.operand(term, slots), operation)

    def truth(self, operand: Operand, operation: str) -> str:
        text = operand.text
        if operand.kind in (BOOLEAN, INTEGER):
            return text
        return f"{text} is TRUE or {text} is not FALSE and truth({text}, {operation!r})"

    def refined(self, operand: Operand) -> Operand:
        return Operand(operand.text, self.out.known.get(("kind", operand.text), operand.kind))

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
            return self.refined(Operand(out.assign(found.text), found.kind))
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
        return self.refined(out.known[written])

    def application(self, head: Any, args: list[Operand]) -> Operand:
        out = self.out
        if head is APPLY:
            return self.apply(args)
        if head is CHECKED_CALL:
            call = f"interpreter.call_checked({args[0].text}.__definition__, spread({as_tuple(args[1:])}))"
            return Operand(out.assign(call))
        if head.is_data:
            result = out.variable()
            out.line(f"{result} = {out.constant(head.terms)}.get(k := {as_tuple(args)})")
            out.line(f"if {result} is None: {result} = {out.constant(head.value)}(k)")
            return Operand(result)
        if head.kernel is not None:
            return self.kernel(head, args)
        if head.intrinsic is intrinsics.length:
            cells = Operand(out.assign(args[0].boxed), args[0].kind)
            self.checked(head, [cells], as_tuple([cells]))
            return Operand(out.assign(f"0 if {cells.text} is empty_list else {cells.text}.size"), INTEGER)
        if self.can_inline(head):
            target = _Target(out.variable())
            self.inline(head, args, target)
            return _collected(target)
        if head is self.root:
            return Operand(out.assign(f"run({as_tuple(args)})"))
        result = out.variable()
        call = f"f = {out.constant(head)}.run; {result} = f"  # quicker than a method call
        if head.is_memoised:  # looking first saves the call whenever the result is known
            out.line(f"{result} = {out.constant(head.memo)}.get(k := {as_tuple(args)})")
            out.line(f"if {result} is None: {call}(k)")
        else:
            out.line(f"{call}({as_tuple(args)})")
        return Operand(result)

    def apply(self, args: list[Operand]) -> Operand:
        out = self.out
        if any(arg.kind == UNPACKED for arg in args):
            return Operand(out.assign(f"interpreter.call((k := spread({as_tuple(args)}))[0], k[1:])"))
        function, rest = out.assign(args[0].boxed), out.assign(as_tuple(args[1:]))
        result, is_closure = out.variable(), f"type({function}) is Term and {function}.head is CLOSURE"
        is_template = f"(d := getattr({function}, '__definition__', None)) and d.arity == {len(args) - 1}"
        out.line(f"if {is_closure} and (f := {function}.args[0].run): {result} = f({function}.args, {rest})")
        out.line(f"elif {is_template}: f = d.run; {result} = f({rest})")
        out.line(f"else: {result} = interpreter.call({function}, {rest})")
        return Operand(result)

    def kernel(self, definition: Definition, args: list[Operand]) -> Operand:
        out, kernel = self.out, definition.kernel
        run = out.constant(definition.run)
        if isinstance(kernel, Arithmetic):
            return self.arithmetic(kernel, [self.integer(kernel, arg) for arg in args], run)
        if kernel is primitives.same_type:
            return Operand(f"({args[0].boxed} == {args[1].boxed})", BOOLEAN)
        if isinstance(kernel, Comparison):
            comparison = f"{args[0].boxed} {kernel.symbol} {args[1].boxed}"
            guard = " and ".join(f"type({arg.boxed}) is int" for arg in args if arg.kind != INTEGER)
            if not guard:
                return Operand(f"({comparison})", BOOLEAN)
            return Operand(
                out.assign(f"{comparison} if {guard} else {run}({as_tuple(args)}) is TRUE"), BOOLEAN
            )
        return Operand(out.assign(f"{run}({as_tuple(args)})"))

    def integer(self, kernel: Arithmetic, operand: Operand) -> Operand:
        out = self.out
        if operand.kind == INTEGER:
            return operand
        text = out.assign(operand.boxed)
        if ("integer", text) not in out.known:
            convert = f"{text} if type({text}) is int else {out.constant(kernel)}.integer({text})"
            out.known["integer", text] = out.assign(convert)
        return Operand(out.known["integer", text], INTEGER)

    def arithmetic(self, kernel: Arithmetic, args: list[Operand], run: str) -> Operand:
        texts = [arg.text for arg in args]
        source = kernel.source.format(*texts)
        if kernel.guard:
            source = f"{source} if {kernel.guard.format(*texts)} else {run}({as_tuple(args)})"
        result = self.out.assign(source)
        if kernel.grows:
            self.out.line(
                f"if {result}.bit_length() > {CHEAP_BITS}: {self.out.constant(kernel)}.large({result})"
            )
        return Operand(result, INTEGER)


def _collected(target: _Target) -> Operand:
    return Operand(target.name, target.kinds.pop() if len(target.kinds) == 1 else ANY)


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
