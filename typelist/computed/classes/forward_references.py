"""A forward reference for a type that needs a name which its module defines further down."""

from __future__ import annotations

import ast
import dis
import inspect
import sys
import typing
from collections.abc import Callable
from functools import cache
from types import FrameType
from typing import Any

from ...core.errors import TemplateError

_waiting: list[Callable[[], Any]] = []  # how to compute each type that has been put off


def is_defined_later(error: TemplateError, *, or_skipped: bool = False) -> bool:
    """Whether the error is for an undefined name that a module being imported will bind further down.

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


def is_for_checkers(error: TemplateError) -> bool:
    """Whether the error is for a name whose import did not run, as under `if TYPE_CHECKING`."""
    module, name = error._undefined or ("", "")
    return name in _imported_names(sys.modules.get(module or ""))


@cache
def _imported_names(module: Any) -> set[str]:
    try:
        tree = ast.parse(inspect.getsource(module))
    except (OSError, TypeError):  # it has no source file
        return set()
    aliases = [node for node in ast.walk(tree) if isinstance(node, ast.alias)]
    return {alias.asname or alias.name.partition(".")[0] for alias in aliases}


def forward_reference(description: str, compute: Callable[[], Any]) -> typing.ForwardRef:
    """A `ForwardRef` that `get_type_hints` and pydantic resolve by calling `compute`."""
    _waiting.append(compute)
    return typing.ForwardRef(f"_compute({description!r}, {_waiting.index(compute)})", module=__name__)


def _compute(description: str, number: int) -> Any:
    """Called when such a reference is resolved. `description` only makes its text readable."""
    try:
        return _waiting[number]()
    except TemplateError as error:
        if error._undefined is None:
            raise
        raise NameError(error.message, name=error._undefined[1]) from None  # pydantic then tries again later
