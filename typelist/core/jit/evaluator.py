"""The evaluator that programs use: an interpreter that compiles what runs often.

Each body can be compiled twice. One function calls others directly, on Python's stack. When that has
no more room, the other takes over: a generator, whose callers wait in a list.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

from ..builtins.attempts import TRIED
from ..recursion import finish
from ..run import session
from ..run.definitions import Code, Definition, Metafunction, definition_of
from ..run.interpreter import MOST_NESTING, Frame, Interpreter
from ..run.lowering import LAMBDA, lowered
from ..run.meter import meter
from ..terms import Arguments, Head, Value, is_value, live_heads

#: Compiling a body costs about as much as interpreting it this many times.
HOT = 30
#: The most frames that stand between compiled code and the next compiled code that it reaches through here.
FRAMES_BETWEEN = 9 + MOST_NESTING

EVALUATED = Head("evaluate")  # its memo holds the results of whole expressions
#: Each is given a whole expression and its result, and gives the result to use. Records add one.
finishers: list[Callable[[Value, Value], Value]] = []


class Evaluator(Interpreter):
    def invoke(self, definition: Definition, args: Arguments, room: int) -> Value:
        if not isinstance(definition, Metafunction):
            return super().invoke(definition, args, room)
        result = definition.recall(args)
        if result is not None:
            return result
        definition.is_used = True
        function = self._if_hot(definition.code, definition, args, room)
        return function(args, room - FRAMES_BETWEEN) if function else self.instantiate(definition, args, room)

    def run_closure(self, closure: Arguments, args: Arguments, room: int) -> Value:
        if function := self._if_hot(closure[0], closure[0], args, room):
            return function(closure, args, room - FRAMES_BETWEEN)
        return super().run_closure(closure, args, room)

    def call(self, function: Value, args: Arguments, room: int) -> Value:
        if (definition := definition_of(function)) is not None:
            code = definition.as_function.setdefault(len(args), Code())
            if bare_call := self._if_hot(code, definition, args, room):
                return bare_call(None, args, room - FRAMES_BETWEEN)
        return super().call(function, args, room)

    def interpret(self, method: Callable[..., Value], subject: Any, args: Arguments, room: int) -> Value:
        """Run a method of the interpreter to its end, for compiled code that cannot do the work itself."""
        return finish(method(self, subject, args, room - FRAMES_BETWEEN), meter.budget.waiting)

    def _if_hot(self, code: Code, subject: object, args: Arguments, room: int) -> Any:
        """Count one use. Gives the compiled function, if there is one by now."""
        code.uses += 1
        if code.uses < HOT:
            return None
        is_deep = room <= FRAMES_BETWEEN
        if is_deep not in code.compiled:
            try:
                compiler = _compiler()
            except RecursionError:  # the program's own stack leaves no room for the import
                return None
            code.compiled[is_deep] = compiler.compiled(code, subject, args, self, is_deep=is_deep)
            code.run = code.compiled.get(False)
        return code.compiled[is_deep]


evaluator = Evaluator()


@cache
def _compiler() -> Any:
    """It loads when the first body gets hot, which a short program may never see."""
    return session.unlocked(lambda: import_module(".compiler", __package__))


def compute(code: Value, interpreter: Interpreter = evaluator, slots: Arguments = ()) -> Value:
    """The value of lowered code, inside an evaluation."""
    frame = Frame(slots, (), session.room_on_stack())
    return finish(interpreter.compute(code, frame), meter.budget.waiting)


def value_of(term: Value) -> Value:
    """Evaluate a term."""
    return term if is_value(term) else session.run(_recall_or_compute, term)


def _recall_or_compute(term: Value) -> Value:
    result = EVALUATED.memo.get((term,))
    if result is None:
        result = compute(lowered(term))
        for finisher in finishers:
            result = finisher(term, result)
        EVALUATED.remember((term,), result)
    return result


def forget_results() -> None:
    for head in live_heads():
        head.has_lost_results |= bool(head.memo)
        head.memo.clear()


def forget_compiled_code() -> None:
    for function in list(LAMBDA.terms.values()):
        function.start_over()
    for head in live_heads():
        if isinstance(head, Definition):
            head.as_function.clear()
        if isinstance(head, Metafunction):
            head.code.start_over()


def start_cold() -> list[Metafunction]:
    """Return every template to its state before the first evaluation. Gives the templates."""
    forget_results()
    forget_compiled_code()
    templates = [head for head in live_heads() if isinstance(head, Metafunction)]
    for template in templates:
        template.is_used = template.has_lost_results = template.gains_late_cases = False
    TRIED.has_lost_results = False
    return templates
