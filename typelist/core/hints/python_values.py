"""A term becomes a `typing` object, or a plain Python value."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..display import brief
from ..errors import TemplateError, expected_list
from ..recursion import Steps, finish
from ..run.meter import checkpoint, hasten_checkpoint, meter
from ..run.resources.memory import BYTES_PER_ENTRY, BYTES_PER_POINTER
from ..run.substitution import parts_in
from ..terms import CELL, CLOSURE, Term, Value, empty_type, is_list, items_of
from .shapes import NOTED, content_of, is_constant
from .typing_objects import Box, Writer


def as_annotation(value: Value, box: Box) -> Any:
    """A value as Python spells that type. Lists and other data have no other spelling, and are boxed."""
    return Writer(box, Writer.load_classes).write_whole(value)


def check_annotation(value: Value) -> Value:
    """The value, unless `empty_type` stands in it as one of Python's types. That means "no type"."""
    if empty_type in parts_in(value, lambda term: term.head is NOTED or not term.head.is_python_type):
        place = "" if value is empty_type else f" in {brief(value)}"
        causes = "a switch_ with no default_ gives that when no case holds, and so does a search that fails"
        raise TemplateError(f"expected a type, got empty_type{place}; {causes}")
    return value


def as_python(value: Value, box: Box) -> Any:
    """A list as a list, other data as a tuple, and a constant as itself. Call it inside an evaluation."""

    def convert(value: Value) -> Any:
        if is_constant(value):
            return content_of(value)
        if is_list(value):
            return convert_all(list, items_of(value))
        if type(value) is not Term:
            return value
        if value.head.is_python_type:
            return as_annotation(value, box)
        if value.head is CELL:
            raise expected_list("to_python", value)
        return box(value) if value.head is CLOSURE else convert_all(tuple, value.args)

    def convert_all(container: type, parts: Sequence[Value]) -> Steps:
        # Parts are shared, so a small term can unfold without end.
        meter.budget.other_bytes += BYTES_PER_ENTRY + BYTES_PER_POINTER * len(parts)
        hasten_checkpoint(len(parts) + 1)
        if meter.fuel < 0:
            checkpoint()
        converted = []
        for part in parts:
            converted.append(part if type(part) is int else (yield convert(part)))
        return container(converted)

    return finish(convert(value))
