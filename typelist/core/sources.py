"""Where a template was written: its place for messages, its `type`, and the names that it can see."""

from __future__ import annotations

import os
import sys
from types import CodeType, FrameType
from typing import Any

from .errors import TemplateError
from .expressions import Quotation, read
from .terms import Value

PATH_WIDTH = 70
_CLASS_HOOKS = ("__new__", "__init_subclass__")


class Source:
    """One class statement."""

    __slots__ = ("code", "enclosing", "file", "line", "namespace", "offset", "owner")

    def __init__(self, owner: type, frame: FrameType) -> None:
        self.owner = owner
        self.file = frame.f_code.co_filename
        self.code, self.offset = frame.f_code, frame.f_lasti
        self.line: int | None = None  # found when a message needs it, since that takes a search
        self.namespace = frame.f_globals
        # Inside a function, a forward reference may name a local class that is defined later.
        self.enclosing = None if frame.f_locals is frame.f_globals else frame

    def place(self) -> str:
        if self.line is None:
            self.line = next(line for start, end, line in self.code.co_lines() if start <= self.offset < end)
        path = self.file.removeprefix(os.path.join(_current_folder(), ""))
        return f"{path if len(path) <= PATH_WIDTH else '...' + path[-PATH_WIDTH:]}:{self.line}"

    def describe(self) -> str:
        return f"{self.owner.__name__} ({self.place()})"

    def body(self) -> Value:
        """The `type` annotation, as a term."""
        try:
            written = self.owner.__annotations__["type"]
        except NameError as error:
            raise TemplateError(f"{error} at {self.place()}", self.owner.__name__) from None
        return read(written, self.namespace)

    def names(self) -> dict[str, Any]:
        """What a forward reference sees besides the globals."""
        names = dict(self.enclosing.f_locals) if self.enclosing else {}
        names[self.owner.__name__] = self.owner
        names.update((variable.__name__, variable) for variable in getattr(self.owner, "__type_params__", ()))
        return names


def has_body(cls: type) -> bool:
    try:
        return "type" in cls.__annotations__
    except NameError:  # Python 3.14 evaluates annotations only now, and a name is still to come
        return True


def statement_frame(cls: type) -> FrameType:
    """For an `__init_subclass__`: the frame that is running the class statement.

    The hooks of a metaclass or a mixin may stand between the two.
    """
    frame = sys._getframe(2)
    while frame.f_code.co_name in _CLASS_HOOKS and frame.f_back and not _defines(frame.f_code, cls):
        frame = frame.f_back
    return frame


def _defines(code: CodeType, cls: type) -> bool:
    return any(type(body) is CodeType and body.co_qualname == cls.__qualname__ for body in code.co_consts)


def unquote(quotation: Quotation, source: Source | None) -> Value:
    """The term that a forward reference spells."""
    namespace = quotation.namespace or (source.namespace if source else {})
    names = source.names() if source and source.namespace is namespace else {}
    try:
        written = eval(f"({quotation.text}\n)", namespace, names)
    except TemplateError:
        raise
    except Exception as error:
        text = quotation.text[:80]
        hint = f"; for a string constant, write Literal[{text!r}]" if "[" not in text else ""
        raise TemplateError(f"cannot read the forward reference {text!r}: {error}{hint}") from None
    return read(written, namespace)


def _current_folder() -> str:
    try:
        return os.getcwd()
    except OSError:
        return ""
