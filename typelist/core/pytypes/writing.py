"""A term becomes a `typing` object, or a plain Python value."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..errors import expected_list
from ..recursion import Steps, finish
from ..run.limits import meter
from ..run.memory import BYTES_PER_ENTRY, BYTES_PER_POINTER
from ..terms import CELL, CLOSURE, Term, Value, is_list, items_of
from .shapes import (
    content_of,
    is_constant,
)
from .writer import Box, Writer


def as_annotation(value: Value, box: Box) -> Any:
    """A value as Python spells that type. Lists and other data have no other spelling, and are boxed."""
    return Writer(box, _classes).write_whole(value)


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
        meter.budget.check_time_and_memory()
        converted = []
        for part in parts:
            converted.append(part if type(part) is int else (yield convert(part)))
        return container(converted)

    return finish(convert(value))


def _classes() -> Any:
    from . import classes  # it needs typing_extensions, which a bare clone lacks

    return classes
