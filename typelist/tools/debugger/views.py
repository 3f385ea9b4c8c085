"""Frames and steps as text, styled by rich."""

from __future__ import annotations

from collections.abc import Iterator

from rich.syntax import Syntax
from rich.text import Text

from ...core.errors import TemplateError
from ...core.run import session
from ...core.terms import Value
from ..frames import Frame, value_text
from ..listings import Listing, Span
from ..pictures import picture_of
from ..terminal import STYLES
from ..watching import Branch, Local
from .bodies import Body, Call, Entry, Failure, Return, Step, result_of

INDENT = "  "
MARK_STYLE = "bold underline"

Lines = Iterator[Text]


def heading(frame: Frame, start: str = "> ") -> Text:
    place = f"  at {frame.place}" if frame.place else ""
    start += "" if frame.definition else "evaluating "
    return Text.assemble(start, (frame.title, STYLES["name"]), (place, STYLES["omitted"]))


def source(body: Body, index: int, *, is_whole: bool, has_docstring: bool = False) -> Lines:
    """The statement, or only the lines of the step with this number, with that step's part marked."""
    listing, span = body.frame.listing, _span(body, index)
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
    """Whether a line is neither empty nor past the first line of the docstring."""
    return bool(line.strip()) and not listing.docstring[0] < offset < listing.docstring[1]


def _span(body: Body, index: int) -> Span | None:
    step = body.steps[index]
    if isinstance(step, Failure) and step.call:
        return _span(body, index - 1)
    earlier = [
        it.site if isinstance(it, Call) else it for it in body.steps[:index] if isinstance(it, Call | Branch)
    ]
    if isinstance(step, Branch):
        return body.frame.condition_span(step, earlier)
    if isinstance(step, Local):
        return body.frame.span(step.site)
    return body.frame.span(step.site, earlier) if isinstance(step, Call) else None


def variables(body: Body, index: int, *, has_pending: bool) -> Lines:
    """The parameters, and the locals that have been computed; with `has_pending`, the others too."""
    known = body.locals_at(index)
    yield from _indented("\n".join(body.frame.pictures()))
    for name, value in (body.frame.variables() | known).items():
        yield from _valued(Text.assemble(INDENT, (name, STYLES["local"]), " = "), value)
    pending = [name for name in body.frame.local_names() if name not in known]
    if pending and has_pending:
        yield Text(f"{INDENT}not computed here so far: {', '.join(pending)}", STYLES["omitted"])


def cases(frame: Frame) -> Lines:
    for name, pattern, reason, is_chosen in frame.verdicts():
        yield Text(
            f"{INDENT}case {name}, for {pattern}: {reason}", STYLES["case" if is_chosen else "omitted"]
        )


def result(call: Call) -> Lines:
    """Of a call that has been stepped over."""
    return _valued(Text(f"{_title(call)} = "), call.outcome)


def event(step: Step, body: Body, shown: Body, outermost: Call) -> Lines:
    """What happens at this step of `body`. `shown` is that body, or its nearest caller that is shown.

    An error in one of the library's helpers bears the name of the operation, which is the `outermost` call.
    """
    arrow = Text("-> ", "bold")
    match step:
        case Entry():
            yield arrow + Text("entered" if body.depth else "at the start")
        case Call():
            yield arrow + Text(f"call {_title(step)}")
            yield from () if body.depth else picture(step.args)  # no frame has shown them yet
        case Branch():
            operation, said = body.frame.branch_text(step)
            yield Text.assemble(arrow, (operation, STYLES["branch"]), f": {said}")
        case Local():
            yield from _valued(Text.assemble(arrow, (step.name, STYLES["local"]), " = "), step.value)
        case Return():
            yield from _valued(arrow + Text("returns " if body.depth else "finished: "), step.value)
        case Failure():
            failed = step.call if step.call and not step.call.is_internal else shown.made_by
            if not shown.made_by.is_internal and getattr(shown.made_by.definition, "is_internal", False):
                failed = outermost
            caught = " (is_valid catches it)" if body.is_tried else ""
            yield arrow + Text(f"error: {_message(failed, step.error)}{caught}", STYLES["failure"])


def picture(value: Value) -> Lines:
    return _indented(picture_of(value) or "")


def _indented(picture: str) -> Lines:
    return (Text(INDENT * 3 + line) for line in picture.splitlines())


def _valued(start: Text, value: Value) -> Lines:
    yield start + Text(value_text(value), STYLES["result"])
    yield from picture(value)


def _title(call: Call) -> str:
    return Frame(call.definition, call.args, None).title


def _message(call: Call, error: TemplateError) -> str:
    """The error as an ordinary evaluation words it, which names an operation and not its private helper."""
    try:
        if definition := call.definition:
            session.run(lambda _: result_of(definition, call.args), 0)
    except TemplateError as worded:
        return worded.message
    return error.message
