"""Turning a hot body into a Python function.

Patterns become tests, the kernel becomes Python's own operators on unboxed integers, and a branch
becomes an `if`. A template that is not remembered is inlined where it is used. Where it calls itself
last, or last but for putting cells in front of the result, it becomes a loop. The function does what
the interpreter would do, only sooner.
"""

from __future__ import annotations

from collections.abc import Callable

from ..errors import TemplateError, needs_itself
from ..run.definitions import Definition, Metafunction
from ..run.kernel import spread, too_few_arguments, truth
from ..run.lowering import Lambda
from ..run.meter import checkpoint, meter
from ..terms import (
    CELL,
    CLOSURE,
    FALSE,
    TRUE,
    Arguments,
    Term,
    Value,
    empty_list,
    list_of_values,
    new_results,
)
from .body_code import Body, BodyCompiler
from .function_source import TooLarge, Writer
from .inlining import ends_in_call_of, is_remembered
from .operands import Operand, Subjects, as_tuple, named, note_samples, shared
from .pattern_code import checked
from .rewriting import bare_call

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
_Write = Callable[[Writer], None]


def compile_template(
    definition: Metafunction, sample: Arguments, evaluator: object, *, is_deep: bool
) -> Compiled:
    """`sample` holds the arguments of one call. Later calls are likely to pass the same functions."""

    def write(out: Writer) -> None:
        definition.has_lost_results |= not is_remembered(definition)
        can_loop = definition.arity is not None and not definition.intrinsic and not is_remembered(definition)
        (_Loop if can_loop else _Template)(out, definition, sample).write()

    function = _compiled("instantiate", "key", write, evaluator, is_deep, definition)
    if function is None and sample:  # one of those functions may be what cannot be compiled
        return compile_template(definition, (), evaluator, is_deep=is_deep)
    return function


def compile_function(code: Lambda, evaluator: object, *, is_deep: bool) -> Compiled:
    def write(out: Writer) -> None:
        compiler = BodyCompiler(out)
        out.line(f"if len(args) < {code.arity}: raise too_few_arguments(closure, args)")
        compiler.count_step()
        compiler.put(code.body, Body(out, None), None)

    return _compiled("function", "closure, args", write, evaluator, is_deep)


def compile_bare_call(definition: Definition, count: int, evaluator: object, *, is_deep: bool) -> Compiled:
    """What `apply` does when it is given this template, bare, and `count` arguments. It has no closure."""

    def write(out: Writer) -> None:
        slots = [Operand(f"args[{index}]") for index in range(count)]
        compiler = BodyCompiler(out)
        is_memoised = not isinstance(definition, Metafunction) or definition.is_memoised
        has_defaults = count < len(definition.signature.parameters)
        # A default or an inlined body counts no step of its own, but may apply the template again for ever.
        if has_defaults or (not is_memoised and compiler.can_inline(definition)):
            compiler.count_step()
        compiler.put(bare_call(definition, count), Body(out, slots), None)

    if count > MOST_BARE_ARGUMENTS:
        return None
    return _compiled("bare_call", "closure, args", write, evaluator, is_deep)


def _compiled(
    name: str, parameters: str, write: _Write, evaluator: object, is_deep: bool, root: object = None
) -> Compiled:
    namespace = {**_GLOBALS, "evaluator": evaluator, "definition": root}
    out = Writer(name, f"{parameters}, room", namespace, is_deep=is_deep)
    try:
        write(out)
        function: Callable[..., Value] = out.function(is_recursive=root is not None)
    except (TooLarge, RecursionError, TemplateError):  # a faulty case is reported if it is chosen
        return None
    return function


class _Template(BodyCompiler):
    """The function of a template. Its callers have looked in the memo already."""

    root: Metafunction

    def __init__(self, out: Writer, definition: Metafunction, sample: Arguments) -> None:
        super().__init__(out, definition)
        self.is_remembered = is_remembered(definition)
        self.parameters = [Operand(out.variable()) for _ in range(definition.arity or 0)]
        if definition.arity is not None:
            out.line(f"{as_tuple(self.parameters)} = key")
            note_samples(out, self.parameters, sample)

    def write(self) -> None:
        out, definition = self.out, self.root
        args: Subjects = "key" if definition.arity is None else self.parameters
        self.count_step()
        if definition.intrinsic:
            checked(out, definition, args)
            with out.block(f"if (result := {out.constant(definition.intrinsic)}(key)) is not None:"):
                self.give_result(Operand("result"))
        self.cases(definition, args, None)

    def give_result(self, result: Operand) -> None:
        if self.is_remembered:
            result = named(self.out, result)
            key = self.parameters[0].text if self.root.arity == 1 else "key"
            self.out.line(f"{self.out.constant(self.root.memo)}[{key}] = {result.text}")
            self.out.line("new_results.append(definition)")
        super().give_result(result)


class _Loop(_Template):
    """The function of a template that is not remembered. It calls itself last by going round."""

    def write(self) -> None:
        out = self.out
        self.collects_items = False  # it builds a list
        self.returns: list[int] = []  # the lines that would put those items in front of the result
        checked(out, self.root, self.parameters)  # once; each way back to the start checks what it changes
        out.before_loop = out.reserve_line()
        # An error's chain shows the turn that failed, as well as the first.
        with out.block("while True:"), out.inside(((self.root, as_tuple(self.parameters)),)):
            self.count_step()
            self.cases(self.root, self.parameters, None)
        if self.collects_items:
            out.fill(out.before_loop, "items = []", also=True)
            for line in self.returns:
                out.fill(line, "if items: return list_of_values(items, result)")

    def give_result(self, result: Operand) -> None:
        self.out.line(f"result = {result.boxed}")
        self.returns.append(self.out.reserve_line())
        self.out.line("return result")

    def go_round(self, term: Term, body: Body) -> bool:
        if not ends_in_call_of(self.root, term):
            return False
        if term.head is self.root:
            self.start_again([shared(self.out, arg) for arg in self.operands(term.args, body)])
        elif term.head is CELL:
            self.collects_items = True
            self.out.line(f"items.append({self.operand(term.args[0], body).boxed})")
            self.put(term.args[1], body, None)
        elif (term, body) in self.out.known or term in body.maybe_computed:
            return False
        else:  # a local, which nothing else on this path has needed
            self.put(term.args[1], body, None)
        return True

    def start_again(self, args: list[Operand]) -> None:
        with self.out.inside(()):
            checked(self.out, self.root, args)
        changes = [(old, new) for old, new in zip(self.parameters, args, strict=True) if old.text != new.text]
        if changes:
            self.out.line(" = ".join(map(as_tuple, zip(*changes, strict=True))) + "; continue")
        else:
            self.out.line(f"raise {self.out.constant(needs_itself)}(definition.show({as_tuple(args)}))")
