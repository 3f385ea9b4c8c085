"""A `type` statement, or a `TypeAliasType`, becomes a template."""

from __future__ import annotations

import sys
import typing
from typing import Any, get_args, get_origin

import typing_extensions

from ..definitions import Case, Metafunction
from ..errors import TemplateError
from ..expressions import read
from ..interpreter import interpret
from ..parameters import read_signature
from ..patterns import spread_index
from ..sources import Source
from ..terms import Arguments, Value
from .shapes import generic, opaque

_ALIAS_TYPES = (typing_extensions.TypeAliasType, getattr(typing, "TypeAliasType", ()))

_definitions: dict[object, Metafunction] = {}


def is_alias(thing: object) -> bool:
    return type(thing) in _ALIAS_TYPES


def read_bare(alias: Any) -> Value:
    """An alias with parameters is a function, as a bare template is."""
    if _takes_a_signature(alias):
        return opaque(alias)
    return _definition(alias).owner if alias.__type_params__ else read_call(alias, ())


def read_call(alias: Any, args: Arguments) -> Value:
    if _takes_a_signature(alias):
        return generic(opaque(alias), args)
    definition = _definition(alias)
    return definition.term(definition.complete(args) if spread_index(args) is None else args)


def _takes_a_signature(alias: Any) -> bool:
    return any(isinstance(parameter, typing.ParamSpec) for parameter in alias.__type_params__)


def _definition(alias: Any) -> Metafunction:
    if alias not in _definitions:
        source = _AliasSource(alias)
        signature = read_signature(source.owner, alias.__type_params__, source.namespace)
        definition = Metafunction(source, signature, is_memoised=True)
        definition.cases.append(Case(source, signature.pattern))
        interpret(definition)
        setattr(source.owner, "__definition__", definition)  # noqa: B010
        _definitions.setdefault(alias, definition)
    return _definitions[alias]


class _AliasSource(Source):
    """Its value is read at its first use, so it may name itself, or what is defined later."""

    __slots__ = ("alias",)

    def __init__(self, alias: Any) -> None:
        self.alias = alias
        self.owner = type(alias.__name__, (), {"__module__": alias.__module__, "__alias__": alias})
        self.namespace = getattr(sys.modules.get(alias.__module__), "__dict__", {})
        self.file, self.line, self.enclosing = self.namespace.get("__file__") or "<unknown>", 0, None

    def place(self) -> str:
        return super().place().removesuffix(":0")  # an alias does not know its line

    def names(self) -> dict[str, Any]:
        return {thing.__name__: thing for thing in (self.alias, *self.alias.__type_params__)}

    def body(self) -> Value:
        try:
            if not self.contains_itself():
                return read(self.alias.__value__, self.namespace)
        except NameError as error:
            raise TemplateError(f"{error} at {self.place()}", self.owner.__name__) from None
        parameters = _definitions[self.alias].signature.pattern
        return generic(opaque(self.alias), parameters) if parameters else opaque(self.alias)

    def contains_itself(self) -> bool:
        """Whether it is like `type Json = int | list[Json]`, which no template ends. That stays a name."""
        seen, pending = set(), [(self, self.alias.__value__)]
        while pending:
            source, thing = pending.pop()
            origin = get_origin(thing)
            if isinstance(thing, str | typing.ForwardRef):
                text = thing if isinstance(thing, str) else thing.__forward_arg__
                if (source.alias, text) not in seen:
                    seen.add((source.alias, text))
                    pending.append((source, source.resolve(text)))
            elif thing is self.alias:
                return True
            elif is_alias(thing) and thing not in seen:
                seen.add(thing)
                pending.append((_AliasSource(thing), thing.__value__))
            elif type(thing) is list:
                pending += [(source, item) for item in thing]
            elif origin is not None and origin is not typing.Literal:
                args = get_args(thing)[: 1 if hasattr(thing, "__metadata__") else None]
                pending += [(source, part) for part in (origin, *args)]
        return False

    def resolve(self, text: str) -> object:
        try:
            return eval(f"({text}\n)", self.namespace, self.names())
        except Exception:  # it is reported when the body is lowered
            return None
