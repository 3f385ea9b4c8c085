"""Running lowered code directly.

Making a Python function of a body costs about as much as fifty runs here, and most templates in a
short program are used less often than that. So each body starts here and moves to the compiler when
it is hot. Both make only Python-to-Python calls, which use no C stack, however deep they go.
"""

from __future__ import annotations

import sys
from types import MethodType
from typing import TYPE_CHECKING

from .budget import checkpoint, meter
from .definitions import Definition, Metafunction, definition_of
from .kernel import spread, too_few_arguments, truth
from .lowering import LAMBDA, Lambda, Lowering, body_of
from .terms import (
    APPLY,
    ARGUMENT,
    BRANCH,
    CHECKED_CALL,
    CLOSURE,
    SLOT,
    SPREAD,
    TRUE,
    Arguments,
    Head,
    Term,
    Value,
    live_heads,
)

if TYPE_CHECKING:
    from collections.abc import Callable

HOT = 50
#: The first body to be compiled also pays for loading the compiler, so it has to be this much hotter.
FIRST_TIME = 3


class Interpreter:
    """A subclass can watch every step by overriding `invoke` and `run_closure`."""

    def compute(self, term: Value, slots: Arguments = (), args: Arguments = ()) -> Value:
        """The value of lowered code."""
        while type(term) is Term and not term.is_value:
            head = term.head
            if head is SLOT:
                return slots[term.args[0]]
            if head is ARGUMENT:
                return args[term.args[0]]
            if head is BRANCH:
                condition, then, otherwise, operation = term.args
                holds = self.compute(condition, slots, args)
                term = then if holds is TRUE or truth(holds, operation) else otherwise
                continue
            values: list[Value] = []
            for arg in term.args:
                if type(arg) is not Term or arg.is_value:
                    values.append(arg)
                elif arg.head is SLOT:
                    values.append(slots[arg.args[0]])
                elif arg.head is SPREAD:
                    values.extend(self.compute(arg.args[0], slots, args))
                else:
                    values.append(self.compute(arg, slots, args))
            if head is APPLY:
                return self.call(values[0], spread(tuple(values[1:])))
            if head is CHECKED_CALL:
                return self.call_checked(values[0].__definition__, spread(tuple(values[1:])))
            return head.value(tuple(values)) if head.is_data else self.invoke(head, tuple(values))
        return term

    def invoke(self, head: Head, args: Arguments) -> Value:
        """The result of a metafunction or a kernel operation."""
        assert isinstance(head, Definition)
        return head.run(args)

    def call_checked(self, definition: Definition, args: Arguments) -> Value:
        """Use a template on values whose number was not known when the code was written."""
        complete = definition.complete(args)
        if complete is not args:  # the defaults are expressions
            return self.compute(Lowering().call(definition, complete))
        return definition.value(args) if definition.is_data else self.invoke(definition, args)

    def call(self, function: Value, args: Arguments) -> Value:
        """`apply[function, *args]`."""
        if type(function) is Term and function.head is CLOSURE:
            return self.run_closure(function.args, args)
        definition = definition_of(function)
        if definition is None:
            return function  # a constant
        return self.call_checked(definition, args[: definition.arity])  # unused arguments are fine

    def run_closure(self, closure: Arguments, args: Arguments) -> Value:
        code: Lambda = closure[0]
        if code.run is not None:
            return code.run(closure, args)
        code.uses += 1
        if not code.uses % HOT and _is_hot(code.uses):
            code.run = _compile_lambda(code)
        return self.interpret_closure(closure, args)

    def interpret_closure(self, closure: Arguments, args: Arguments) -> Value:
        """Call a function without its compiled code."""
        code: Lambda = closure[0]
        if len(args) < code.arity:
            raise too_few_arguments(closure, args)
        meter.fuel -= 1
        if meter.fuel < 0:
            checkpoint()
        return self.compute(code.body, closure, args)


interpreter = Interpreter()


def instantiate(definition: Metafunction, key: Arguments) -> Value:
    """`definition[*key]`, computed at most once. Error chains are read from this function's frames."""
    result = definition.memo.get(key)
    if result is not None:
        return result
    meter.fuel -= 1
    if meter.fuel < 0:
        checkpoint()
    if definition.signature.checks:
        definition.check(key)
    definition.uses += 1
    if definition.intrinsic is not None:
        result = definition.intrinsic(key)
    elif not definition.uses % HOT and _is_hot(definition.uses):
        definition.run = _compile_template(definition) or definition.run
    if result is None:
        case, slots = definition.choose(key)
        result = interpreter.compute(body_of(case), slots)
    if definition.is_memoised:
        definition.memo[key] = result
    return result


def interpret(definition: Metafunction) -> None:
    """Start, or start again, from the interpreter."""
    if definition.uses and not definition.is_memoised:  # any compiled function may have it inlined
        _drop_compiled_code()
    _start_over(definition)


def start_cold() -> list[Metafunction]:
    """Forget every result and all compiled code. Gives the templates that exist."""
    for head in live_heads():
        head.memo.clear()
    templates = _drop_compiled_code()
    for template in templates:
        template.uses = 0
    return templates


def _drop_compiled_code() -> list[Metafunction]:
    for code in LAMBDA.terms.values():
        code.uses, code.run = 0, None
    templates = [head for head in live_heads() if isinstance(head, Metafunction)]
    for template in templates:
        _start_over(template)
    return templates


def _start_over(definition: Metafunction) -> None:
    definition.uses = min(definition.uses, 1)
    definition.run = MethodType(instantiate, definition)


def _is_hot(uses: int) -> bool:
    """Whether this is the use at which a body is compiled. Ask only at multiples of HOT."""
    return uses <= HOT * FIRST_TIME and (uses == HOT * FIRST_TIME or f"{__package__}.compiler" in sys.modules)


def _compile_template(definition: Metafunction) -> Callable[[Arguments], Value] | None:
    from .compiler import compile_template

    return compile_template(definition, interpreter)


def _compile_lambda(code: Lambda) -> Callable[[Arguments, Arguments], Value] | None:
    from .compiler import compile_lambda

    return compile_lambda(code, interpreter)
