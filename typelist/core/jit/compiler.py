"""Turning a hot body into a Python function.

Patterns become tests, the kernel becomes Python's own operators on unboxed integers, and a branch
becomes an `if`. A template that is not remembered is inlined where it is used. Where it calls itself
last, or last but for putting cells in front of the result, it becomes a loop. The function does what
the interpreter would do, only sooner.

It has no code to word an error. A value of the wrong kind is a misfit: the function gives up, and the
interpreter does the same call again, which ends in the right error.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..builtins.arithmetic import charged
from ..errors import TemplateError, needs_itself
from ..run.definitions import Code, Definition, Metafunction
from ..run.interpreter import Interpreter
from ..run.kernel import spread
from ..run.lowering import Lambda
from ..run.meter import checkpoint, meter
from ..terms import (
    CELL,
    CLOSURE,
    FALSE,
    TRUE,
    Arguments,
    Misfit,
    Term,
    empty_list,
    list_of_values,
    new_results,
)
from .body_code import Body, BodyCompiler
from .function_source import TooLarge, Writer
from .inlining import ends_in_call_of, is_remembered
from .operands import Operand, Subjects, as_tuple, kept, named, note_samples, shared
from .pattern_code import checked
from .rewriting import bare_call

#: A bare call gets code for each argument, so one with more stays in the interpreter.
MOST_BARE_ARGUMENTS = 20


def compiled(code: Code, subject: Any, args: Arguments, evaluator: object, *, is_deep: bool) -> Any:
    """The Python function for the `code` of a template or a Lambda; or None, if it has to stay interpreted.

    `args` are those of one call. Later calls of a template are likely to pass the same functions.
    """
    template = subject if isinstance(subject, Metafunction) and code is subject.code else None
    out = Writer(template, {**_GLOBALS, "evaluator": evaluator}, is_deep=is_deep)
    try:
        if template:
            can_loop = template.arity is not None and not template.intrinsic and not is_remembered(template)
            (_Loop if can_loop else _Template)(out, template, args).write()
        elif isinstance(subject, Lambda):
            _write_function(out, subject)
        else:
            _write_bare_call(out, subject, len(args))
        return out.function()
    except (TooLarge, RecursionError, TemplateError):  # a faulty case is reported if it is chosen
        # One of the functions among the arguments may be what cannot be compiled.
        return compiled(code, subject, (), evaluator, is_deep=is_deep) if template and args else None


def _write_function(out: Writer, code: Lambda) -> None:
    compiler = BodyCompiler(out)
    with _until_misfit(out):
        out.line(f"if len(args) < {code.arity}: raise Misfit")
        compiler.count_step()
        compiler.put(code.body, Body(out, None), None)
    out.line("return evaluator.interpret(Interpreter.run_closure, closure, args, room)")


def _write_bare_call(out: Writer, definition: Definition, count: int) -> None:
    """What `apply` does when it is given this template, bare, and `count` arguments. It has no closure."""
    if count > MOST_BARE_ARGUMENTS:
        raise TooLarge
    compiler, slots = BodyCompiler(out), [Operand(f"args[{index}]") for index in range(count)]
    is_memoised = not isinstance(definition, Metafunction) or definition.is_memoised
    has_defaults = count < len(definition.signature.parameters)
    # A default or an inlined body counts no step of its own, but may apply the template again for ever.
    if has_defaults or (not is_memoised and compiler.can_inline(definition)):
        compiler.count_step()
    with _until_misfit(out):
        compiler.put(bare_call(definition, count), Body(out, slots), None)
    out.line(f"return evaluator.interpret(Interpreter.call, {out.constant(definition.owner)}, args, room)")


@contextmanager
def _until_misfit(out: Writer) -> Iterator[None]:
    """The code in this block returns. The line after it runs only after a misfit."""
    with out.block("try:"):
        yield
    with out.block("except Exception as error:"):
        out.line("if not is_misfit(error): raise")


def _is_misfit(error: Exception) -> bool:
    """Python's own operators find most misfits: `+str`, `(1).head`, `1 << -1`. No call raised those."""
    is_own = error.__traceback__ is not None and error.__traceback__.tb_next is None
    return type(error) is Misfit or (is_own and type(error) in (TypeError, AttributeError, ValueError))


_GLOBALS = {
    "CLOSURE": CLOSURE,
    "FALSE": FALSE,
    "Interpreter": Interpreter,
    "Misfit": Misfit,
    "TRUE": TRUE,
    "Term": Term,
    "charged": charged,
    "checkpoint": checkpoint,
    "empty_list": empty_list,
    "is_misfit": _is_misfit,
    "list_of_values": list_of_values,
    "meter": meter,
    "new_results": new_results,
    "spread": spread,
}


class _Template(BodyCompiler):
    """The function of a template. Its callers have looked in the memo already."""

    def __init__(self, out: Writer, definition: Metafunction, sample: Arguments) -> None:
        super().__init__(out)
        self.root = definition
        self.is_remembered = is_remembered(definition)
        definition.has_lost_results |= not self.is_remembered
        self.parameters = [Operand(out.variable()) for _ in range(definition.arity or 0)]
        if definition.arity is not None:
            out.line(f"{as_tuple(self.parameters)} = key")
            note_samples(out, self.parameters, sample)

    def write(self) -> None:
        out, definition = self.out, self.root
        args: Subjects = "key" if definition.arity is None else self.parameters
        self.count_step()
        with _until_misfit(out):
            if definition.intrinsic:
                checked(out, definition, args)
                with out.block(f"if (result := {out.constant(definition.intrinsic)}(key)) is not None:"):
                    self.give_result(Operand("result"))
            self.cases(definition, args, None)
        self.give_result(Operand("evaluator.interpret(Interpreter.run_cases, definition, key, room)"))

    def give_result(self, result: Operand) -> None:
        if self.is_remembered:
            result = named(self.out, kept(self.out, result))
            key = self.parameters[0].text if self.root.arity == 1 else "key"
            self.out.line(f"{self.out.constant(self.root.memo)}[{key}] = {result.text}")
            self.out.line("new_results.append(definition)")
        super().give_result(result)


class _Loop(_Template):
    """The function of a template that is not remembered. It calls itself last by going round."""

    def write(self) -> None:
        out, args = self.out, as_tuple(self.parameters)
        self.collects_items = False  # it builds a list
        self.returns: list[int] = []  # the lines that would put those items in front of the result
        out.before_loop = out.reserve_line()
        # An error's chain shows the turn that failed, as well as the first.
        with out.inside(((self.root, args),)):
            with _until_misfit(out):
                checked(out, self.root, self.parameters)  # once; each way back checks what it changes
                with out.block("while True:"):
                    self.count_step()
                    self.cases(self.root, self.parameters, None)
            self.give_result(Operand(f"evaluator.interpret(Interpreter.run_cases, definition, {args}, room)"))
        if self.collects_items:
            out.fill(out.before_loop, "items = []", also=True)
            for line in self.returns:
                out.fill(line, "if items: return list_of_values(items, result)")

    def give_result(self, result: Operand) -> None:
        self.out.line(f"result = {kept(self.out, result).boxed}")
        self.returns.append(self.out.reserve_line())
        self.out.line("return result")

    def go_round(self, term: Term, body: Body) -> bool:
        if not ends_in_call_of(self.root, term):
            return False
        if term.head is self.root:
            self.start_again([shared(self.out, arg) for arg in self.operands(term.args, body)])
        elif term.head is CELL:
            self.collects_items = True
            self.out.line(f"items.append({kept(self.out, self.operand(term.args[0], body)).boxed})")
            self.put(term.args[1], body, None)
        elif (term, body) in self.out.known or body.computations_of(term):
            return False
        else:  # a local, which nothing else on this path has needed
            self.put(term.args[1], body, None)
        return True

    def start_again(self, args: list[Operand]) -> None:
        out = self.out
        checked(out, self.root, args)
        pairs = zip(self.parameters, args, strict=True)
        if changes := [(old, kept(out, new)) for old, new in pairs if old.text != new.text]:
            out.line(" = ".join(map(as_tuple, zip(*changes, strict=True))) + "; continue")
        else:
            out.line(f"raise {out.constant(needs_itself)}(definition.show({as_tuple(args)}))")
