"""A `typing` object as source text. A computed TypedDict in it is declared as a helper type."""

from __future__ import annotations

import ast
import re
import typing
from collections.abc import Callable, Iterable
from enum import Enum
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    ForwardRef,
    Literal,
    NotRequired,
    Required,
    Union,
    cast,
    get_args,
    get_origin,
)

import typing_extensions
from typing_extensions import NoExtraItems, ReadOnly

import typelist

from ...core.declare.expressions import Expression, boxed
from ...core.terms import CELL, is_list, items_of
from .errors import SyncError
from .names import Names, is_plain_name

INDENT = "    "
CONSTANT_TYPES = (NoneType, bool, int, str, bytes)
SPECIAL_FORMS = {
    getattr(module, name): name
    for name in ("Any", "Concatenate", "LiteralString", "Never", "NoReturn", "TypeGuard", "Unpack")
    for module in (typing, typing_extensions)
}


def evaluated(expression: object) -> Any:
    """`Eval[expression]`, which a checker would take for an annotation."""
    return cast(Any, typelist.Eval)[expression]


def is_computed_record(thing: object) -> bool:
    return typing_extensions.is_typeddict(thing) and "__term__" in vars(thing)


class Speller:
    """Spells the types of one file. Each helper is declared once, before its first use."""

    def __init__(self, names: Names, encoding: str, defers_annotations: bool) -> None:
        self.names = names
        self.records: dict[type, str] = {}  # the computed TypedDicts that have a name in this file
        self._encoding, self._defers_annotations = encoding, defers_annotations
        self._unfinished: set[str] = set()
        self._helpers: list[str] = []

    def take_preamble(self) -> str:
        """The imports and helpers that were needed since the last call, each followed by a blank line."""
        parts = [*self.names.take_paragraphs(), *self._helpers]
        self._helpers = []
        return "".join(f"{part}\n" for part in parts)

    def annotation(self, thing: Any, role: str) -> str:
        """For a field in a class body. `role` names any helper, as `UserAddress` does."""
        text = self.type(thing, role)
        return text if self._defers_annotations else self.quoted_if_early(text)

    def quoted_if_early(self, text: str) -> str:
        """In quotes, if it names something that is defined further down."""
        is_ready = all(self.names.is_defined(name) and name not in self._unfinished for name in _names(text))
        return text if is_ready else self.constant(text)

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
        if is_computed_record(thing):
            return self.records.get(thing) or self.helper(thing, role)
        if origin is None:
            return self._atom(thing, role)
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

    def helper(self, record: Any, role: str) -> str:
        """Declare a TypedDict that has no name in the file, and give the name that it gets."""
        has_own_name = record.__name__ != "TypedDict" and self.can_declare(record.__name__)
        name = self.records[record] = self.names.fresh(
            f"_{(record.__name__ if has_own_name else role).lstrip('_')}"
        )
        self._helpers.append(self.typed_dict(record, name))
        return name

    def typed_dict(self, record: Any, name: str) -> str:
        """The statement that declares a TypedDict: a class where its keys allow, and otherwise a call."""
        self._unfinished.add(name)
        fields = {key: unqualified(hint) for key, hint in record.__annotations__.items()}
        types = {key: self.field(key, hint, name) for key, (hint, _) in fields.items()}
        is_total = bool(record.__required_keys__) or not fields
        options = self.openness(record, name)
        base = self.names.at("typing_extensions", "TypedDict") if options else self.names.form("TypedDict")
        keywords = "".join(
            f", {key}={value}" for key, value in [("total", "False")] * (not is_total) + options
        )

        def entry(key: str, text: str) -> str:
            text = f"{self.names.form('ReadOnly')}[{text}]" if fields[key][1] else text
            is_optional = is_total and key in record.__optional_keys__
            return f"{self.names.form('NotRequired')}[{text}]" if is_optional else text

        bare = {key: entry(key, text) for key, text in types.items()}
        quoted = {key: entry(key, self.quoted_if_early(text)) for key, text in types.items()}
        self._unfinished.remove(name)
        hides_a_type = any(fields.keys() & _names(text) for text in bare.values())
        if all(map(self.can_declare, fields)) and not hides_a_type:
            lines = [f"{key}: {text}" for key, text in (bare if self._defers_annotations else quoted).items()]
            return f"class {name}({base}{keywords}):\n{_indented(lines or ['pass'])}"
        entries = _indented(f"{self.constant(key)}: {text}," for key, text in quoted.items())
        arguments = [
            f'"{name}",',
            "{",
            *entries.splitlines(),
            "},",
            *[f"{each}," for each in keywords.split(", ")[1:]],
        ]
        return f"{name} = {base}(\n{_indented(arguments)})\n"

    def field(self, key: str, hint: Any, owner: str) -> str:
        """The type of a field, not yet quoted."""
        words = re.findall(r"[A-Za-z0-9]+", key)
        try:
            return self.type(hint, owner + "".join(word[0].upper() + word[1:] for word in words))
        except SyncError as error:
            raise SyncError(f"field {key!r}: {error}") from None

    def openness(self, record: Any, name: str) -> list[tuple[str, str]]:
        """The class keywords that say what other keys a TypedDict may have (PEP 728)."""
        extra = getattr(record, "__extra_items__", NoExtraItems)
        if extra is NoExtraItems:
            return [("closed", "True")] if getattr(record, "__closed__", None) else []
        hint, is_read_only = unqualified(extra)
        text = self.quoted_if_early(self.type(hint, f"{name}Extra"))
        return [("extra_items", f"{self.names.form('ReadOnly')}[{text}]" if is_read_only else text)]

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
        """Only classes and constants are kept: a template that mypy evaluates may ask for them."""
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
        raise SyncError(f"cannot tell what {reference!r} refers to")


def unqualified(hint: Any) -> tuple[Any, bool]:
    """The type of a TypedDict's field without `Required` and its kin, and whether it is read-only."""
    origin = get_origin(hint)
    if origin not in (Required, NotRequired, ReadOnly):
        return hint, False
    inner, is_read_only = unqualified(get_args(hint)[0])
    return inner, is_read_only or origin is ReadOnly


def _names(text: str) -> set[str]:
    return {node.id for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Name)}


def _indented(lines: Iterable[str]) -> str:
    return "".join(f"{INDENT}{line}\n" for line in lines)
