"""The order of a union's members. It goes by how they are spelled, so that a checker and a program agree."""

from types import NoneType
from typing import Any

from ..terms import CONSTANT, Term, Value, is_value

DEPTH = 6  # how far into a member's arguments the order looks


def sort_key(value: Value, depth: int = DEPTH) -> tuple[Any, ...]:
    """Constants come first, then other types by name, and `None` last."""
    if type(value) is int:
        return 0, "int", value, ()
    if value is NoneType:
        return 2, "", "", ()
    if type(value) is not Term:
        return 1, getattr(value, "__name__", ""), getattr(value, "__module__", ""), ()
    if value.head is CONSTANT:
        kind, content = value.args
        return 0, f"{kind.__name__} constant", str(getattr(content, "_name_", content)), ()
    shape = value.head.name if value.head.is_python_type else None
    if shape == "noted":
        return sort_key(value.args[0])
    if shape == "opaque":
        thing = value.args[0].thing
        return sort_key(thing) if hasattr(thing, "__name__") else (1, "", "", ())
    parts = tuple([sort_key(arg, depth - 1) for arg in value.args if is_value(arg)]) if depth else ()
    if parts and shape in ("generic", "open generic"):
        return *parts[0][:3], parts
    return 1, value.head.name, "", parts
