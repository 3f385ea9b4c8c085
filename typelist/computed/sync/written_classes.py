"""The class statements that stand for computed classes: TypedDicts, Protocols, and what `inherit` makes."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterable, Sequence

from ...core.declare.expressions import boxed
from ...core.errors import TemplateError
from ...core.hints.python_values import as_annotation
from ...core.hints.shapes import NEVER, SIGNATURE, bare, entries_of, is_record, text_of, unqualified
from ...core.inheriting import inherited_by
from ...core.terms import Term, Value, is_term
from ..classes.record_fields import record_of
from ..hints.record_terms import UNNAMED, Field, Record
from .annotation_text import Speller, names_in
from .checker_names import import_as_checkers_do
from .imported_names import Names
from .sync_error import SyncError

INDENT = "    "


def is_computed_class(value: Value) -> bool:
    return is_record(value) or is_term(value, SIGNATURE) or inherited_by(value) is not None


def checked_record(record: Value) -> Record:
    """With the types of all its fields, even those that are imported only for checkers."""
    while True:
        try:
            return record_of(record)
        except TemplateError as error:
            if error._undefined is None or not import_as_checkers_do(*error._undefined):
                raise


def written_type(field: Field) -> Value:
    """Without its qualifiers, and with its unions in their written order."""
    return bare(field.type) if field.spelling is None else field.spelling


class Declarer(Speller):
    """Also spells computed classes. One that has no name in the file is declared once, as a helper."""

    def __init__(self, names: Names, encoding: str, defers_annotations: bool) -> None:
        super().__init__(names, encoding)
        self.declared: dict[Value, str] = {}
        self._role = ""
        self._defers_annotations = defers_annotations
        self._helpers: list[str] = []

    def take_preamble(self) -> str:
        """The imports and helpers that were needed since the last call, each followed by a blank line."""
        paragraphs = [*self.names.take_paragraphs(), *self._helpers]
        self._helpers = []
        return "".join(f"{paragraph}\n" for paragraph in paragraphs)

    def type(self, value: Value, role: str) -> str:
        """The role, such as `UserAddress`, names any helper class that the type needs."""
        outer, self._role = self._role, role
        text = "".join(self.pieces(value))
        self._role = outer
        return text

    def parts(self, value: Value) -> Sequence[Value]:
        if not is_computed_class(value):
            return super().parts(value)
        if value not in self.declared:
            name = text_of(value.args[0]) if is_record(value) else UNNAMED
            has_name = name != UNNAMED and self.can_declare(name)
            self.declared[value] = self.helper_name(name if has_name else self._role)
            self.add_helper(self.declaration(value, self.declared[value]))
        return [self.declared[value]]

    def helper_name(self, role: str) -> str:
        return self.names.fresh(f"_{role.lstrip('_')}")

    def add_helper(self, statement: str) -> None:
        self._helpers.append(statement)

    def declaration(self, computed: Value, name: str) -> str:
        if (bases := inherited_by(computed)) is not None:
            written = ", ".join(self.type(base, f"{name}Base") for base in bases)
            return f"class {name}{f'({written})' if bases else ''}:\n{_indented(['pass'])}"
        if is_record(computed):
            record = checked_record(computed)
            return self.typed_dict(name, record.fields, record.extra_items)
        return self._protocol(name, computed)

    def field(self, key: str, of: Value, owner: str) -> str:
        """The type of a field, not yet quoted."""
        words = re.findall(r"[A-Za-z0-9]+", key)
        try:
            return self.type(of, owner + "".join(word[0].upper() + word[1:] for word in words))
        except SyncError as error:
            raise SyncError(f"field {key!r}: {error}") from None

    def annotation(self, text: str) -> str:
        return text if self._defers_annotations else self.quoted_if_early(text)

    def typed_dict(
        self, name: str, fields: Sequence[Field], extra_items: Value | None, variables: str = ""
    ) -> str:
        """A class statement, or a call where no class can have these keys. `variables` is like `[K, V]`."""
        is_total = not fields or any(unqualified(field.type)[1] for field in fields)
        keywords = [] if is_total else ["total=False"]
        if extra_items is NEVER:
            keywords.append("closed=True")
        elif extra_items is not None:
            text = self.quoted_if_early(self.type(bare(extra_items), f"{name}Extra"))
            keywords.append(f"extra_items={self._wrapped('ReadOnly', text, unqualified(extra_items)[2])}")
        is_new = extra_items is not None
        base = self.names.at("typing_extensions", "TypedDict") if is_new else self.names.form("TypedDict")
        with self.names.defining(name):
            types = {field.name: self.field(field.name, written_type(field), name) for field in fields}
            hides_a_type = any(types.keys() & names_in(text) for text in types.values())
            is_class = all(map(self.can_declare, types)) and not hides_a_type
            for field in fields:
                _, is_required, is_read_only = unqualified(field.type)
                text = (self.annotation if is_class else self.quoted_if_early)(types[field.name])
                text = self._wrapped("ReadOnly", text, is_read_only)
                types[field.name] = self._wrapped("NotRequired", text, is_total and not is_required)
        if is_class:
            keywords[:0] = [self.names.form("Generic") + variables] if variables else []
            lines = [f"{key}: {text}" for key, text in types.items()]
            return f"class {name}({', '.join([base, *keywords])}):\n{_indented(lines or ['pass'])}"
        entries = [f"{INDENT}{self.constant(key)}: {text}," for key, text in types.items()]
        arguments = [f'"{name}",', "{", *entries, "},", *[f"{keyword}," for keyword in keywords]]
        return f"{name} = {base}(\n{_indented(arguments)})\n"

    def _protocol(self, name: str, signature: Term) -> str:
        def written(key: str, of: Value) -> _Source:
            return _Source(self.annotation(self.field(key, bare(of), name)))

        this, *others = inspect.signature(as_annotation(signature, boxed).__call__).parameters.values()
        with self.names.defining(name):
            parameters = [
                each.replace(
                    annotation=written(*entry),
                    default=each.empty if each.default is each.empty else _Source("..."),
                )
                for each, entry in zip(others, entries_of(signature), strict=True)
            ]
            result = written("result", signature.args[0])
        method = f"def __call__{inspect.Signature([this, *parameters], return_annotation=result)}: ..."
        return f"class {name}({self.names.form('Protocol')}):\n{_indented([method])}"

    def _wrapped(self, qualifier: str, text: str, is_needed: bool) -> str:
        return f"{self.names.form(qualifier)}[{text}]" if is_needed else text


class _Source(str):
    """Code that `inspect.Signature` prints as it is."""

    def __repr__(self) -> str:
        return str(self)


def _indented(lines: Iterable[str]) -> str:
    return "".join(f"{INDENT}{line}\n" for line in lines)
