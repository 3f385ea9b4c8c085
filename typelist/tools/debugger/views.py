"""Frames and steps as lines of text. The styles are those of `terminal`."""

from collections.abc import Iterator

from rich.syntax import Syntax
from rich.text import Text

from ...core.errors import TemplateError
from ...core.jit.evaluator import value_of
from ...core.terms import Value
from ..describing import frames
from ..describing.matching import value_text
from ..describing.pictures import picture_of
from ..trace_steps import Branch, Call, Local
from .paused_calls import Entry, Failure, Return, Step

INDENT = "  "
MARGIN = 7  # for a line's number

Lines = Iterator[Text]


def heading(call: Call, start: str = "> ", index: int | None = None) -> Text:
    start += "" if call.definition else "evaluating "
    place = frames.place(call, index)
    return Text.assemble(start, (frames.title(call), "name"), (f"  at {place}" if place else "", "omitted"))


def frame(call: Call, index: int, is_in_full: bool) -> Lines:
    """A call at the step with this index. In full, it has its whole docstring and its pending locals."""
    yield heading(call)
    yield from source(call, index, is_whole=True, has_docstring=is_in_full)
    yield from variables(call, index, has_pending=is_in_full)
    yield from (Text(f"{INDENT}case {verdict}", style) for verdict, style in frames.verdicts(call))


def source(call: Call, index: int, *, is_whole: bool, has_docstring: bool = False) -> Lines:
    """The statement, or only the lines of the step with this index, with that step's part marked."""
    listing, step = frames.listing(call), call.steps[index]
    if listing is None:
        return
    start, end = frames.span(call, index - 1 if isinstance(step, Failure) and step.call else index) or (0, 0)
    text = Syntax("", "python", theme="ansi_dark").highlight(listing.text)
    text.stylize("bold underline", start, end)
    offset = 0
    for line in text.split("\n")[: listing.text.count("\n") + 1]:
        first, last = max(start - offset, 0), min(end - offset, len(line))
        is_code = line.plain.strip() and not listing.docstring[0] < offset < listing.docstring[1]
        if first < last or (is_whole and (has_docstring or is_code)):
            number = f"{listing.line_at(offset)}  " if listing.first_line else ""
            yield Text.assemble((number.rjust(MARGIN), "omitted"), line)
        if first < last:
            marks = "^" * Text(line.plain[first:last].strip()).cell_len
            yield Text(marks.rjust(MARGIN + Text(line.plain[:last].rstrip()).cell_len), "red")
        offset += len(line) + 1


def variables(call: Call, index: int, *, has_pending: bool) -> Lines:
    """The parameters, and the locals that have been computed; with `has_pending`, the others too."""
    known = frames.variables(call) | frames.locals_at(call, index)
    yield from _indented("\n".join(frames.pictures(call)))
    for name, value in known.items():
        yield from valued(Text.assemble(INDENT, (name, "local"), " = "), value)
    pending = [name for name in frames.local_variables(call) if name not in known]
    if pending and has_pending:
        yield Text(f"{INDENT}not computed here so far: {', '.join(pending)}", "omitted")


def event(step: Step, call: Call, shown: Call, outermost: Call) -> Lines:
    """What happens at this step of `call`. `shown` is that call, or its nearest caller that is shown.

    An error in one of the library's private helpers is reported under the name of the `outermost` call.
    """
    arrow = Text("-> ", "bold")
    match step:
        case Entry():
            yield arrow + Text("entered" if call.definition else "at the start")
        case Call():
            yield arrow + Text(f"call {frames.title(step)}")
            yield from () if call.definition else picture(step.args)  # no frame has shown them yet
        case Branch():
            operation, said = frames.branch_text(call, step)
            yield Text.assemble(arrow, (operation, "branch"), f": {said}")
        case Local():
            yield from valued(Text.assemble(arrow, (step.name, "local"), " = "), step.value)
        case Return():
            yield from valued(arrow + Text("returns " if call.definition else "finished: "), step.value)
        case Failure():
            failed = step.call if step.call and not step.call.is_internal else shown
            if not shown.is_internal and getattr(shown.definition, "is_internal", False):
                failed = outermost
            caught = " (is_valid catches it)" if step.is_caught else ""
            yield arrow + Text(f"error: {_message(failed, step.error)}{caught}", "failure")


def valued(start: Text | str, value: Value) -> Lines:
    yield Text.assemble(start, (value_text(value), "result"))
    yield from picture(value)


def picture(value: Value) -> Lines:
    return _indented(picture_of(value) or "")


def _indented(picture: str) -> Lines:
    return (Text(INDENT * 3 + line) for line in picture.splitlines())


def _message(call: Call, error: TemplateError) -> str:
    """The error as an ordinary evaluation words it, which names an operation and not its private helper."""
    try:
        if call.definition:
            value_of(call.definition.term(call.args))
    except TemplateError as worded:
        return worded.message
    return error.message
