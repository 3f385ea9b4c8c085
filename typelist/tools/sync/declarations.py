"""The class statements that stand for computed classes: TypedDicts, Protocols, and what `inherit` makes."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterable, Mapping
from typing import Any, NotRequired, Required, get_args, get_origin

from typing_extensions import NoExtraItems, ReadOnly, is_protocol, is_typeddict

from ...core.declare.expressions import boxed
from ...core.pytypes.inheriting import inherited_by
from ...core.pytypes.record_terms import UNNAMED
from .errors import SyncError
from .names import Names
from .spelling import Speller, evaluated, names_in

INDENT = "    "


def is_computed_class(thing: object) -> bool:
    if inherited_by(thing) is not None:
        return True
    return (
        isinstance(thing, type) and "__term__" in vars(thing) and (is_typeddict(thing) or is_protocol(thing))
    )


def unqualified(hint: Any) -> tuple[Any, bool]:
    """The type of a TypedDict's field without `Required` and its kin, and whether it is read-only."""
    origin = get_origin(hint)
    if origin not in (Required, NotRequired, ReadOnly):
        return hint, False
    inner, is_read_only = unqualified(get_args(hint)[0])
    return inner, is_read_only or origin is ReadOnly


class Declarer(Speller):
    """Also spells computed classes. One that has no name in the file is declared once, as a helper."""

    def __init__(self, names: Names, encoding: str, defers_annotations: bool) -> None:
        super().__init__(names, encoding)
        self.declared: dict[type, str] = {}
        self._defers_annotations = defers_annotations
        self._helpers: list[str] = []

    def take_preamble(self) -> str:
        """The imports and helpers that were needed since the last call, each followed by a blank line."""
        paragraphs = [*self.names.take_paragraphs(), *self._helpers]
        self._helpers = []
        return "".join(f"{paragraph}\n" for paragraph in paragraphs)

    def type(self, thing: Any, role: str) -> str:
        if not is_computed_class(thing):
            return super().type(thing, role)
        if thing not in self.declared:
            has_name = is_typeddict(thing) and thing.__name__ != UNNAMED and self.can_declare(thing.__name__)
            name = self.declared[thing] = self.helper_name(thing.__name__ if has_name else role)
            self.add_helper(self.declaration(thing, name))
        return self.declared[thing]

    def helper_name(self, role: str) -> str:
        return self.names.fresh(f"_{role.lstrip('_')}")

    def add_helper(self, statement: str) -> None:
        self._helpers.append(statement)

    def declaration(self, computed: Any, name: str) -> str:
        if (bases := inherited_by(computed)) is not None:
            written = self._types([evaluated(boxed(base)) for base in bases], f"{name}Base")
            return f"class {name}{f'({written})' if bases else ''}:\n{_indented(['pass'])}"
        if is_typeddict(computed):
            return self.typed_dict(name, computed.__annotations__, computed, self.openness(computed, name))
        return self._protocol(name, inspect.signature(computed.__call__))

    def field(self, key: str, hint: Any, owner: str) -> str:
        """The type of a field, not yet quoted."""
        words = re.findall(r"[A-Za-z0-9]+", key)
        try:
            return self.type(hint, owner + "".join(word[0].upper() + word[1:] for word in words))
        except SyncError as error:
            raise SyncError(f"field {key!r}: {error}") from None

    def annotation(self, text: str) -> str:
        return text if self._defers_annotations else self.quoted_if_early(text)

    def openness(self, record: Any, name: str) -> dict[str, str]:
        """The class keywords that say what other keys a TypedDict may have (PEP 728)."""
        extra = getattr(record, "__extra_items__", NoExtraItems)
        if extra is NoExtraItems:
            return {"closed": "True"} if getattr(record, "__closed__", None) else {}
        hint, is_read_only = unqualified(extra)
        text = self.quoted_if_early(self.type(hint, f"{name}Extra"))
        return {"extra_items": self._wrapped("ReadOnly", text, is_read_only)}

    def typed_dict(self, name: str, hints: Mapping[str, Any], record: Any, openness: dict[str, str]) -> str:
        """A class statement for these fields of the record; or a call, where a class cannot have its keys."""
        base = self.names.at("typing_extensions", "TypedDict") if openness else self.names.form("TypedDict")
        is_total = not hints or not hints.keys() <= record.__optional_keys__
        keywords = [*([] if is_total else ["total=False"]), *map("=".join, openness.items())]
        with self.names.defining(name):
            types = {key: self.field(key, unqualified(hint)[0], name) for key, hint in hints.items()}
            hides_a_type = any(hints.keys() & names_in(text) for text in types.values())
            is_class = all(map(self.can_declare, hints)) and not hides_a_type
            for key, text in types.items():
                text = self.annotation(text) if is_class else self.quoted_if_early(text)
                text = self._wrapped("ReadOnly", text, unqualified(hints[key])[1])
                types[key] = self._wrapped("NotRequired", text, is_total and key in record.__optional_keys__)
        if is_class:
            fields = [f"{key}: {text}" for key, text in types.items()]
            return f"class {name}({', '.join([base, *keywords])}):\n{_indented(fields or ['pass'])}"
        entries = [f"{INDENT}{self.constant(key)}: {text}," for key, text in types.items()]
        arguments = [f'"{name}",', "{", *entries, "},", *[f"{keyword}," for keyword in keywords]]
        return f"{name} = {base}(\n{_indented(arguments)})\n"

    def _protocol(self, name: str, signature: inspect.Signature) -> str:
        def written(key: str, hint: object) -> _Source:
            return _Source(self.annotation(self.field(key, hint, name)))

        this, *others = signature.parameters.values()
        with self.names.defining(name):
            parameters = [
                each.replace(
                    annotation=written(each.name, each.annotation),
                    default=each.empty if each.default is each.empty else _Source("..."),
                )
                for each in others
            ]
            result = written("result", signature.return_annotation)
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
