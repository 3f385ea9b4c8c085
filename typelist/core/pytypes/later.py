"""A forward reference for a type that needs a name which its module defines further down."""

from __future__ import annotations

import dis
import sys
import typing
from collections.abc import Callable
from types import FrameType
from typing import Any

from ..errors import TemplateError

_waiting: list[Callable[[], Any]] = []  # how to compute each type that has been put off


def is_defined_later(error: TemplateError, *, or_skipped: bool = False) -> bool:
    """Whether it is about a name in a module that is being imported, and has yet to bind that name.

    With `or_skipped`, a statement that did not run counts too, as an import under `if TYPE_CHECKING` does.
    """
    if error._undefined is None:
        return False
    module, name = error._undefined
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        if frame.f_code.co_name == "<module>" and frame.f_globals.get("__name__") == module:
            start = 0 if or_skipped else frame.f_lasti
            rest = [step for step in dis.get_instructions(frame.f_code) if step.offset > start]
            if any(step.opname in ("STORE_NAME", "STORE_GLOBAL") and step.argval == name for step in rest):
                return True
        frame = frame.f_back
    return False


def forward_reference(description: str, compute: Callable[[], Any]) -> typing.ForwardRef:
    """A `ForwardRef` that `get_type_hints` and pydantic resolve by calling `compute`."""
    _waiting.append(compute)
    return typing.ForwardRef(f"computed({description!r}, {_waiting.index(compute)})", module=__name__)


def computed(description: str, number: int) -> Any:
    """What those references call. The description is for whoever reads one."""
    try:
        return _waiting[number]()
    except TemplateError as error:
        if error._undefined is None:
            raise
        raise NameError(error.message, name=error._undefined[1]) from None  # pydantic then tries again later
