"""A `typing` object as the source text of an annotation."""

from __future__ import annotations

import ast
import sys
import typing
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, ForwardRef, Literal, Union, cast, get_args, get_origin

import typing_extensions

import typelist

from ...core.declare.expressions import Expression, boxed
from ...core.terms import CELL, is_list, items_of
from .errors import SyncError
from .names import Names, is_plain_name

CONSTANT_TYPES = (NoneType, bool, int, str, bytes)
SPECIAL_FORMS = {
    getattr(module, name): name
    for name in ("Any", "Concatenate", "LiteralString", "Never", "NoReturn", "Self", "TypeGuard", "Unpack")
    for module in (typing, typing_extensions)
}


def evaluated(expression: object) -> Any:
    """`Eval[expression]`, which a checker would take for an annotation."""
    return cast(Any, typelist.Eval)[expression]


def names_in(text: str) -> set[str]:
    return {node.id for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Name)}


class Speller:
    """Spells the types of one file. A `role`, such as `UserAddress`, names any helper that a type needs."""

    def __init__(self, names: Names, encoding: str) -> None:
        self.names, self._encoding = names, encoding

    def type(self, thing: Any, role: str) -> str:
        origin, arguments = get_origin(thing), get_args(thing)
        if thing is None or thing is NoneType:
            return "None"
        if thing is ...:
            return "..."
        if isinstance(thing, list | tuple):  # the parameters of a callable
            return f"[{self._types(thing, role)}]"
        if isinstance(thing, Expression):
            return self._data(thing, role)
        if isinstance(thing, ForwardRef | str):
            return self._reference(thing, role)
        if origin is None:
            return self._atom(thing, role)
        if reference := _alias_that_is(thing):
            return self._reference(reference, role)
        if origin is Union or origin is UnionType:
            return " | ".join(self.type(member, role) for member in arguments)
        if origin in (Literal, typing_extensions.Literal):
            return f"{self.names.form('Literal')}[{', '.join(map(self.constant, arguments))}]"
        if origin is Annotated:
            return self._annotated(arguments[0], arguments[1:], role)
        if not hasattr(thing, "__args__"):  # a bare `typing.List`
            return self.type(origin, role)
        star = "*" if getattr(thing, "__unpacked__", False) else ""
        return f"{star}{self._atom(origin, role)}[{self._types(arguments, role) or '()'}]"

    def quoted_if_early(self, text: str) -> str:
        """In quotes, if it names something that is defined further down."""
        return text if all(map(self.names.is_defined, names_in(text))) else self.constant(text)

    def constant(self, value: object) -> str:
        """Source that gives the value again, whatever characters it holds."""
        if isinstance(value, Enum) and value.name in type(value).__members__ and is_plain_name(value.name):
            return f"{self.names.of(type(value))}.{value.name}"
        if type(value) not in CONSTANT_TYPES:
            raise SyncError(f"a Literal cannot hold {value!r}")
        text = repr(value)
        if text.endswith("'") and '"' not in text:  # double quotes, as formatters prefer
            text = text.replace("'", '"')
        return text.encode(self._encoding, "backslashreplace").decode(self._encoding)

    def can_declare(self, name: str) -> bool:
        """Whether a class body in this file can have a field of this name."""
        return is_plain_name(name) and self.constant(name) == f'"{name}"'

    def _types(self, things: Iterable[Any], role: str) -> str:
        return ", ".join(self.type(thing, role) for thing in things)

    def _atom(self, thing: Any, role: str) -> str:
        if thing in SPECIAL_FORMS:
            return self.names.form(SPECIAL_FORMS[thing])
        if thing is Callable and (known := self.names.known("typing", "Callable")):
            return known
        generic = getattr(thing, "__pydantic_generic_metadata__", {})  # its `Page[int]` is a class
        if generic.get("origin"):
            return f"{self.names.of(generic['origin'])}[{self._types(generic['args'], role)}]"
        return self.names.of(thing)

    def _annotated(self, inner: Any, metadata: Iterable[object], role: str) -> str:
        """Only classes and constants are kept: they are what a template can ask mypy's plugin about."""
        notes = [
            self.names.of(note) if isinstance(note, type) else self.constant(note)
            for note in metadata
            if isinstance(note, type) or type(note) in CONSTANT_TYPES
        ]
        text = self.type(inner, role)
        return f"{self.names.form('Annotated')}[{text}, {', '.join(notes)}]" if notes else text

    def _data(self, value: Expression, role: str) -> str:
        """A list, a pair or a `Data` record, which has no spelling but the library's own."""
        term = value.__term__
        owner = typelist.type_list if term.head is CELL else getattr(term.head, "owner", None)
        if owner is None:
            raise SyncError(f"{value!r} is not a type")
        name = self.names.of(typelist.list_of if is_list(term) else owner)
        parts = items_of(term) if is_list(term) else term.args
        return f"{name}[{self._types([evaluated(boxed(part)) for part in parts], role)}]"

    def _reference(self, reference: ForwardRef | str, role: str) -> str:
        """Where a recursive alias names itself, or a type had to wait for a name further down its module."""
        text = reference if isinstance(reference, str) else reference.__forward_arg__
        tree = ast.parse(f"({text}\n)", mode="eval")
        home = sys.modules.get(getattr(reference, "__forward_module__", None) or "")
        if home is None:  # it was written in the alias itself
            return ast.unparse(tree)
        if isinstance(tree.body, ast.Call):  # it computes the type that had to wait
            return self.type(eval(text, vars(home)), role)
        for node in ast.walk(tree):
            if isinstance(node, ast.Name):
                eval(node.id, vars(home))  # or a NameError
                node.id = self.names.at(home.__name__ if node.id in vars(home) else "builtins", node.id)
        return ast.unparse(tree)


def _alias_that_is(thing: Any) -> ForwardRef | None:
    """If it is the value of a recursive alias, such as `Json`, the reference by which it names itself."""
    for reference in _references_in(thing):
        home = sys.modules.get(reference.__forward_module__ or "")
        if _shape(getattr(home, reference.__forward_arg__, None)) == _shape(thing):
            return reference
    return None


def _references_in(thing: Any) -> Iterator[ForwardRef]:
    for part in get_args(thing):
        yield from [part] if isinstance(part, ForwardRef) else _references_in(part)


def _shape(thing: Any) -> object:
    """Equal for two spellings of a type that differ in `Union` or `|`, and in how a name is quoted."""
    if isinstance(thing, ForwardRef):
        return thing.__forward_arg__
    origin = get_origin(thing)
    parts = [_shape(part) for part in get_args(thing)]
    return thing if origin is None else (Union if origin is UnionType else origin, parts)
