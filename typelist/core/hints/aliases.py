"""A `type` statement, or a `TypeAliasType`, as a template; and whether an alias is recursive."""

import sys
import typing
from collections.abc import Callable
from typing import Any, get_args, get_origin

from ..errors import TemplateError, reraise_if_from_signal
from ..run.definitions import Case, Metafunction
from ..run.parameter_lists import Parameter, Signature
from ..run.session import unlocked
from ..run.sources import Source
from ..terms import Term, Value
from .shapes import generic, opaque

_templates: dict[object, Metafunction] = {}


def is_alias(thing: object) -> bool:
    kind = type(thing)
    return kind.__name__ == "TypeAliasType" and kind.__module__ in ("typing", "typing_extensions")


def takes_a_signature(alias: Any) -> bool:
    return any(isinstance(parameter, typing.ParamSpec) for parameter in alias.__type_params__)


def written_value(alias: Any) -> Any:
    """Python evaluates it when it is first read, and that may import a module."""
    return unlocked(lambda: alias.__value__)


def globals_of(alias: Any) -> dict[str, Any]:
    return getattr(sys.modules.get(alias.__module__), "__dict__", {})


def own_names(alias: Any) -> dict[str, Any]:
    """The names that an alias's value can use besides the globals: its own, and its parameters'."""
    return {thing.__name__: thing for thing in (alias, *alias.__type_params__)}


def template_for(
    alias: Any, read: Callable[[Any], Value], read_parameter: Callable[[Any], Parameter]
) -> Metafunction:
    if alias not in _templates:
        source = _AliasSource(alias, read)
        signature = Signature([read_parameter(variable) for variable in alias.__type_params__])
        definition = Metafunction(source, signature, is_memoised=True)
        definition.cases.append(Case(source, signature.pattern))
        setattr(source.owner, "__definition__", definition)  # noqa: B010
        _templates.setdefault(alias, definition)
    return _templates[alias]


class _AliasSource(Source):
    """The alias's value is read at its first use, so it may name itself, or what is defined later."""

    def __init__(self, alias: Any, read: Callable[[Any], Value]) -> None:
        owner = type(alias.__name__, (), {"__module__": alias.__module__, "__alias__": alias})
        namespace = globals_of(alias)
        super().__init__(owner, namespace, namespace.get("__file__") or "<unknown>")
        self.alias, self.read = alias, read

    def names(self) -> dict[str, Any]:
        return own_names(self.alias)

    def body(self) -> Value:
        try:
            if not contains_itself(self.alias):
                return self.read(written_value(self.alias))
        except NameError as error:
            raise TemplateError(f"{error} at {self.place()}", self.owner.__name__) from None
        parameters = _templates[self.alias].signature.pattern  # a recursive alias stays a name
        return generic(opaque(self.alias), parameters) if parameters else opaque(self.alias)


def contains_itself(alias: Any) -> bool:
    """Whether it is like `type Json = int | list[Json]`, which has no end when it is written out."""
    return _leads_to(alias, written_value(alias), globals_of(alias), own_names(alias))


def recursive_name(name: str, namespace: dict[str, Any]) -> Term | None:
    """An atom for the name of a recursive assignment, such as `Json = int | list["Json"]`; or else None."""
    value = namespace.get(name)
    if get_origin(value) is None or not _leads_to(value, value, namespace, {}):
        return None
    return opaque(typing.ForwardRef(name, module=namespace.get("__name__")))


def _leads_to(goal: object, value: object, namespace: dict[str, Any], names: dict[str, Any]) -> bool:
    """Whether a type mentions `goal`, directly or through other aliases."""
    seen: set[object] = set()
    pending: list[tuple[Any, Any]] = [(None, value)]  # each value, after the alias that wrote it
    while pending:
        home, thing = pending.pop()
        origin = get_origin(thing)
        if isinstance(thing, str | typing.ForwardRef):
            text = thing if isinstance(thing, str) else thing.__forward_arg__
            if (home, text) not in seen:
                seen.add((home, text))
                scope = (globals_of(home), own_names(home)) if home else (namespace, names)
                if (found := _resolve(text, *scope)) is goal:
                    return True
                pending.append((home, found))
        elif is_alias(thing):
            if thing is goal:
                return True
            if thing not in seen:
                seen.add(thing)
                pending.append((thing, written_value(thing)))
        elif type(thing) is list:
            pending += [(home, item) for item in thing]
        elif origin is not None and origin is not typing.Literal:
            args = get_args(thing)[: 1 if hasattr(thing, "__metadata__") else None]
            pending += [(home, part) for part in (origin, *args)]
    return False


def _resolve(text: str, namespace: dict[str, Any], names: dict[str, Any]) -> object:
    try:
        return unlocked(lambda: eval(f"({text}\n)", namespace, names))
    except Exception as error:  # the error is reported later, when the template is first used
        reraise_if_from_signal(error)
        return None
