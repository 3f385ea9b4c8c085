"""Questions about a `type` statement, or a `TypeAliasType`."""

import sys
import typing
from typing import Any, get_args, get_origin


def is_alias(thing: object) -> bool:
    kind = type(thing)
    return kind.__name__ == "TypeAliasType" and kind.__module__ in ("typing", "typing_extensions")


def takes_a_signature(alias: Any) -> bool:
    return any(isinstance(parameter, typing.ParamSpec) for parameter in alias.__type_params__)


def globals_of(alias: Any) -> dict[str, Any]:
    return getattr(sys.modules.get(alias.__module__), "__dict__", {})


def own_names(alias: Any) -> dict[str, Any]:
    """What its value can see besides the globals."""
    return {thing.__name__: thing for thing in (alias, *alias.__type_params__)}


def contains_itself(alias: Any) -> bool:
    """Whether it is like `type Json = int | list[Json]`, which has no end when it is written out."""
    return _leads_to(alias, alias.__value__, globals_of(alias), own_names(alias))


def names_itself(name: str, namespace: dict[str, Any]) -> bool:
    """The same for a plain assignment, such as `Json = int | list["Json"]`."""
    return _leads_to(namespace[name], namespace[name], namespace, {})


def _leads_to(goal: object, value: object, namespace: dict[str, Any], names: dict[str, Any]) -> bool:
    seen: set[object] = set()
    pending: list[tuple[Any, Any]] = [(None, value)]  # each with the alias that it is part of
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
                pending.append((thing, thing.__value__))
        elif type(thing) is list:
            pending += [(home, item) for item in thing]
        elif origin is not None and origin is not typing.Literal:
            args = get_args(thing)[: 1 if hasattr(thing, "__metadata__") else None]
            pending += [(home, part) for part in (origin, *args)]
    return False


def _resolve(text: str, namespace: dict[str, Any], names: dict[str, Any]) -> object:
    try:
        return eval(f"({text}\n)", namespace, names)
    except Exception:  # it is reported when the body is lowered
        return None
