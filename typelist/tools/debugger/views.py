"""Frames and steps as text, styled by rich."""

from __future__ import annotations

from collections.abc import Iterator

from rich.syntax import Syntax
from rich.text import Text

from ...core.errors import TemplateError
from ...core.jit.evaluator import value_of
from ...core.terms import Value
from ..describing.frames import Frame
from ..describing.listings import Listing
from ..describing.matching import value_text
from ..describing.pictures import picture_of
from ..trace_steps import Branch, Call, Local
from ..tracing.terminal import STYLES
from .paused_calls import Entry, Failure, Return, Step

INDENT = "  "
MARK_STYLE = "bold underline"

Lines = Iterator[Text]


def heading(call: Call, start: str = "> ") -> Text:
    frame = Frame(call)
    place = f"  at {frame.place}" if frame.place else ""
    start += "" if frame.definition else "evaluating "
    return Text.assemble(start, (frame.title, STYLES["name"]), (place, STYLES["omitted"]))


def source(call: Call, index: int, *, is_whole: bool, has_docstring: bool = False) -> Lines:
    """The statement, or only the lines of the step with this number, with that step's part marked."""
    frame, step = Frame(call), call.steps[index]
    listing, span = frame.listing, frame.span(index - 1 if isinstance(step, Failure) and step.call else index)
    if listing is None:
        return
    text = Syntax("", "python", theme="ansi_dark").highlight(listing.text)
    start, end = span or (0, 0)
    text.stylize(MARK_STYLE, start, end)
    offset = 0
    for number, line in enumerate(text.split("\n")[: listing.text.count("\n") + 1]):
        first, last = max(start - offset, 0), min(end - offset, len(line))
        is_wanted = is_whole and (has_docstring or _is_code(listing, offset, line.plain))
        margin = "" if listing.first_line is None else listing.first_line + number
        if is_wanted or first < last:
            yield Text.assemble((f"{margin:>5}  ", STYLES["omitted"]), line)
        if first < last:
            marked = line[first:last]
            before = line[:first].cell_len + len(marked) - len(marked.plain.lstrip())
            yield Text(
                " " * (len(f"{margin:>5}  ") + before) + "^" * Text(marked.plain.strip()).cell_len, "red"
            )
        offset += len(line) + 1


def _is_code(listing: Listing, offset: int, line: str) -> bool:
    """False for an empty line, and for each line of the docstring after the first."""
    return bool(line.strip()) and not listing.docstring[0] < offset < listing.docstring[1]


def variables(call: Call, index: int, *, has_pending: bool) -> Lines:
    """The parameters, and the locals that have been computed; with `has_pending`, the others too."""
    frame = Frame(call)
    known = frame.variables() | frame.locals_at(index)
    yield from _indented("\n".join(frame.pictures()))
    for name, value in known.items():
        yield from _valued(Text.assemble(INDENT, (name, STYLES["local"]), " = "), value)
    pending = [name for name in frame.local_names() if name not in known]
    if pending and has_pending:
        yield Text(f"{INDENT}not computed here so far: {', '.join(pending)}", STYLES["omitted"])


def cases(call: Call) -> Lines:
    for name, pattern, reason, is_chosen in Frame(call).verdicts():
        yield Text(
            f"{INDENT}case {name}, for {pattern}: {reason}", STYLES["case" if is_chosen else "omitted"]
        )


def result(call: Call) -> Lines:
    """The result of a call that has been stepped over."""
    return _valued(Text(f"{Frame(call).title} = "), call.result)


def event(step: Step, call: Call, shown: Call, outermost: Call) -> Lines:
    """What happens at this step of `call`. `shown` is that call, or its nearest caller that is shown.

    An error in one of the library's private helpers is reported under the name of the `outermost` call.
    """
    arrow = Text("-> ", "bold")
    match step:
        case Entry():
            yield arrow + Text("entered" if call.definition else "at the start")
        case Call():
            yield arrow + Text(f"call {Frame(step).title}")
            yield from () if call.definition else picture(step.args)  # no frame has shown them yet
        case Branch():
            operation, said = Frame(call).branch_text(step)
            yield Text.assemble(arrow, (operation, STYLES["branch"]), f": {said}")
        case Local():
            yield from _valued(Text.assemble(arrow, (step.name, STYLES["local"]), " = "), step.value)
        case Return():
            yield from _valued(arrow + Text("returns " if call.definition else "finished: "), step.value)
        case Failure():
            failed = step.call if step.call and not step.call.is_internal else shown
            if not shown.is_internal and getattr(shown.definition, "is_internal", False):
                failed = outermost
            caught = " (is_valid catches it)" if step.is_caught else ""
            yield arrow + Text(f"error: {_message(failed, step.error)}{caught}", STYLES["failure"])


def picture(value: Value) -> Lines:
    return _indented(picture_of(value) or "")


def _indented(picture: str) -> Lines:
    return (Text(INDENT * 3 + line) for line in picture.splitlines())


def _valued(start: Text, value: Value) -> Lines:
    yield start + Text(value_text(value), STYLES["result"])
    yield from picture(value)


def _message(call: Call, error: TemplateError) -> str:
    """The error as an ordinary evaluation words it, which names an operation and not its private helper."""
    try:
        if call.definition:
            value_of(call.definition.term(call.args))
    except TemplateError as worded:
        return worded.message
    return error.message
