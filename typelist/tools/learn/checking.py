"""Checking a learner's text. It needs no file, thread or other process, so it also runs in a browser."""

import ast
import io
import linecache
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from itertools import count
from traceback import walk_tb
from types import FrameType
from typing import Any, Literal, NamedTuple

import typelist

from ... import variables
from ...core.declare.library_specializations import library_restored
from ...core.display import SCREEN_WIDTH, shortened
from ...core.errors import LimitError, TemplateError
from ...core.hints.reading import read
from ...core.jit.evaluator import value_of
from ...core.run.resources.limits import limits
from ...core.terms import Value
from ..mistakes import Mistake, describe, missing_name
from ..tracing.recording import trace
from .exercises import Exercise

#: Several times what any exercise needs, and few enough that a runaway is stopped at once.
MOST_STEPS, MOST_BYTES, MOST_OPCODES = 50_000, 100e6, 1_000_000
#: It is loaded whole now, so that `library_restored` knows every template.
_LIBRARY = {name: getattr(typelist, name) for name in typelist.__all__}


class Feedback(NamedTuple):
    """The first thing that is wrong with an answer. What does not apply is None."""

    is_solved: bool
    call: str | None = None
    expected: str | None = None
    got: str | None = None
    error: str | None = None  # in one line, in place of `got`
    line: int | None = None  # of the error
    output: str = ""  # the end of what the file printed


def check(exercise: Exercise, source: str) -> Feedback:
    """Runs the text, and tries each of the exercise's calls until one goes wrong."""
    names: dict[str, Any] = {}
    feedback = Feedback(is_solved=False)
    with redirect_stdout(io.StringIO()) as output:
        try:
            with loaded(exercise, source, names):
                for call, expected in exercise.checks:
                    feedback = Feedback(False)  # a call that cannot be built is not one to trace
                    term = term_of(call, names)
                    feedback = Feedback(False, call, expected)
                    if got := _wrong_result(exercise, term, expected, names):
                        feedback = feedback._replace(got=got)
                        break
                else:
                    feedback = Feedback(False)
                    _refuse_python_lists(exercise, source)
                    feedback = Feedback(is_solved=True)
        except (Exception, SystemExit) as error:
            line = _line(error, exercise.file)
            feedback = feedback._replace(error=_message(error, exercise.file, line, names), line=line)
    return feedback._replace(output=output.getvalue()[-SCREEN_WIDTH:])


def trace_page(exercise: Exercise, source: str, call: str) -> str:
    """The trace of the call that `check` gave, as a page to step through."""
    names: dict[str, Any] = {}
    with redirect_stdout(io.StringIO()), loaded(exercise, source, names):
        return trace(term_of(call, names)).to_html()


@contextmanager
def loaded(exercise: Exercise, source: str, names: dict[str, Any]) -> Iterator[None]:
    """Runs the text in `names`. Nothing that it defines has any effect after the `with` block."""
    file, names["__name__"] = exercise.file, "__main__"
    # Messages and the debugger look for a template's text where tracebacks do.
    linecache.cache[file] = len(source), None, io.StringIO(source, newline=None).readlines(), file
    with library_restored(), limits(steps=MOST_STEPS, memory=MOST_BYTES):
        with _python_loops_stopped(file):
            exec(compile(source, file, "exec", dont_inherit=True), names)
        yield


def term_of(text: str, names: dict[str, Any]) -> Value:
    """A check's call or result. The library's names keep their meaning, whatever the learner has defined."""
    try:
        return read(eval(text, names | _LIBRARY | {"Literal": Literal}))
    except NameError as error:
        raise Mistake(f"the checks use {error.name}, but the file does not define that name") from None
    except TypeError as error:
        raise Mistake(f"the checks cannot call {text}: {error}") from None


def _wrong_result(exercise: Exercise, term: Value, expected: str, names: dict[str, Any]) -> str | None:
    message = expected.partition("error: ")[2]
    try:
        result = value_of(term)
    except TemplateError as error:
        if message and error.problem == message:
            return None
        raise
    if message or result != value_of(term_of(expected, names)):
        return shortened(result)
    banned = [getattr(typelist, name) for name in exercise.without]
    for node in trace(term).walk() if banned else ():
        if node.template in banned and not node.is_internal:
            raise Mistake(f"the result is right, but this exercise is to do it without {node.name}")
    return None


def _refuse_python_lists(exercise: Exercise, source: str) -> None:
    """`[A, B]` is short for `list_of[A, B]`, but leaves no call in a trace."""
    bodies = [node.annotation for node in ast.walk(ast.parse(source)) if isinstance(node, ast.AnnAssign)]
    has_list = any(isinstance(part, ast.List) for body in bodies for part in ast.walk(body))
    if has_list and "list_of" in exercise.without:
        raise Mistake("the result is right, but this exercise is to do it without a list in [brackets]")


@contextmanager
def _python_loops_stopped(file: str) -> Iterator[None]:
    """`limits` holds only evaluations, so the file's ordinary Python is counted here."""
    opcodes, previous = count(), sys.gettrace()

    def count_opcode(frame: FrameType, event: str, argument: object) -> Any:
        if frame.f_code.co_filename != file:
            return None
        frame.f_trace_opcodes = True  # `while True: pass` never starts a new line
        if next(opcodes) > MOST_OPCODES:
            raise Mistake("this Python code does not end; is it a runaway?")
        return count_opcode

    sys.settrace(count_opcode)
    try:
        yield
    finally:
        sys.settrace(previous)


def _message(error: BaseException, file: str, line: int | None, names: dict[str, Any]) -> str:
    missing, lines = missing_name(error), linecache.getlines(file)
    if isinstance(error, SystemExit):
        return "the file exits before it can be checked; remove this call"
    if isinstance(error, LimitError) and error.allowance:
        return f"no result within {error.allowance}; is this a runaway, which never reaches its last case?"
    if missing and any(text.startswith(f"class {missing}(") for text in lines):
        return f"{missing} is not defined yet; write `type:` with a colon, and keep the `__future__` import"
    for module in typelist, variables:
        if missing in module.__all__:
            return f"{missing} is not imported; add it to `from {module.__name__} import ...`"
    message = describe(error, linecache.getline(file, line or 0), names).removesuffix(f" at {file}:{line}")
    chain = error.chain if isinstance(error, TemplateError) else ()
    calls = [link.partition(f" at {file}:")[0] for link in chain if f" at {file}:" in link]
    return f"{message}, {calls[0]}" if len(calls) > 1 else message  # the innermost, unless it is the check's


def _line(error: BaseException, file: str) -> int | None:
    """The innermost line of the learner's that the error names or passed through."""
    if isinstance(error, SyntaxError) and error.filename == file:
        return error.lineno
    if isinstance(error, TemplateError) and (place := re.search(rf"{re.escape(file)}:(\d+)", str(error))):
        start, missing = int(place[1]), missing_name(error)  # an undefined name is placed at its class
        below = enumerate(linecache.getlines(file)[start - 1 :], start)
        return next((line for line, text in below if missing in re.findall(r"\w+", text)), start)
    lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == file]
    return lines[-1] if lines else None
