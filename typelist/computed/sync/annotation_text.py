"""A term as the source text of an annotation. It extends the writer that `repr` and messages use."""

from __future__ import annotations

import ast
import typing
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from itertools import groupby
from types import NoneType
from typing import Any, ForwardRef

from ...core.display import TermWriter, brief
from ...core.hints import shapes
from ...core.hints.reading import special_form
from ...core.hints.shapes import (
    ANNOTATED,
    NEVER,
    OPAQUE,
    UNION,
    WRITTEN_UNION,
    content_of,
    held_by,
    is_constant,
)
from ...core.run.substitution import parts_in
from ...core.terms import CELL, Term, Value, is_list, is_term, items_of
from ...lists.cells import list_of, type_list
from ..classes.generics import generic_and_arguments
from ..hints.field_hints import AnnotationReader, canonical
from .checker_names import CheckerName
from .imported_names import Names, is_plain_name
from .sync_error import SyncError

CONSTANT_TYPES = (NoneType, bool, int, str, bytes)
_READER = AnnotationReader({}, {}, {})


def names_in(text: str) -> set[str]:
    return {node.id for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Name)}


class Speller(TermWriter):
    """Spells the types of one file, by the names that the file has or can import."""

    def __init__(self, names: Names, encoding: str) -> None:
        super().__init__()
        self.names, self._encoding = names, encoding

    def parts(self, value: Value) -> Sequence[Value]:
        if is_constant(value):
            return self._union([value])
        if type(value) is not Term:
            return self._class(value)
        value = _recursive_name(value) or value
        head, args = value.head, value.args
        if head is OPAQUE:
            return self._object(held_by(value))
        if head is UNION or head is WRITTEN_UNION:
            return [self.names.form("Never")] if value is NEVER else self._union(args)
        if head is ANNOTATED:
            return self._annotated(args[0], args[1:])
        if (unpacked := shapes.unpacked_by(value)) is not None:
            return ["*", unpacked]
        if head is shapes.NOT_REQUIRED or head is shapes.READ_ONLY:
            return self.subscript(self.names.form(head.name), args)
        if head.is_python_type:
            return super().parts(value) if shapes.bare(value) is value else args
        if is_list(value):
            return self.subscript(self.names.of(list_of), items_of(value))
        if head is CELL or hasattr(head, "owner"):  # a pair, or a `Data` record
            return self.subscript(self.names.of(getattr(head, "owner", type_list)), args)
        raise SyncError(f"{brief(value)} is not a type")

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

    def _union(self, members: Iterable[Value]) -> list[Value]:
        pieces: list[Value] = []
        for are_literals, run in groupby(members, lambda each: is_constant(each) and each is not NoneType):
            if are_literals:
                contents = [self.constant(content_of(each)) for each in run]
                pieces += [" | ", *self.subscript(self.names.form("Literal"), contents)]
            else:
                pieces += [piece for each in run for piece in (" | ", "None" if each is NoneType else each)]
        return pieces[1:]

    def _class(self, cls: Any) -> Sequence[Value]:
        origin, args = generic_and_arguments(cls)
        if args:  # pydantic's `Page[int]`
            return self.subscript(self.names.of(origin), args)
        if cls is Callable and (known := self.names.known("typing", "Callable")):
            return [known]
        return self._object(vars(cls).get("__alias__", cls))

    def _object(self, thing: Any) -> Sequence[Value]:
        if thing is ...:
            return ["..."]
        if isinstance(thing, tuple):  # it fills a ParamSpec
            return self.subscript("", _READER.arguments(thing)) if thing else ["[]"]
        if isinstance(thing, ForwardRef):
            return [self.names.at(thing.__forward_module__ or "", thing.__forward_arg__)]
        if (name := special_form(thing)) and thing.__module__.startswith("typing") and hasattr(typing, name):
            return [self.names.form(name)]
        return [self.names.of(thing)]

    def _annotated(self, inner: Value, notes: Sequence[Value]) -> Sequence[Value]:
        """Only classes and constants are kept: they are what a template can ask mypy's plugin about."""
        for mark in [held_by(note) for note in reversed(notes) if is_term(note, OPAQUE)]:
            if isinstance(mark, CheckerName) and _unannotated(mark.at_run_time) is canonical(inner):
                name = self.names.for_checkers(mark.home)
                return self.subscript(name, mark.args) if mark.args else [name]
        kept = [
            self.constant(content_of(note)) if is_constant(note) else note
            for note in notes
            if isinstance(note, type) or type(content_of(note)) in CONSTANT_TYPES
        ]
        return self.subscript(self.names.form("Annotated"), [inner, *kept]) if kept else [inner]


def _unannotated(of: Value) -> Value:
    return of.args[0] if is_term(of, ANNOTATED) else of


def _recursive_name(term: Term) -> Value | None:
    """If the term is the value of a recursive alias, such as `Json`, the atom for that name."""
    atoms = [part for part in parts_in(term, shapes.is_record) if is_term(part, OPAQUE)]
    names = [atom for atom in atoms if isinstance(held_by(atom), ForwardRef)]
    return next((name for name in names if canonical(_READER.read(held_by(name))) is canonical(term)), None)
