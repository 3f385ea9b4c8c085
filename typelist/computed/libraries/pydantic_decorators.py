"""Reading the methods that have pydantic's decorators, and declaring them again for the fields that are kept.

pydantic finds them on a model, and also on a dataclass or a TypedDict that it validates.
"""

from __future__ import annotations

import dataclasses
import inspect
import sys
from collections.abc import Mapping
from typing import Any

from .options import Hook, Options


def _decorators_of(cls: type) -> Any:
    """pydantic's table of the class's decorated methods. None if it has none."""
    if "__pydantic_decorators__" in vars(cls):
        return vars(cls)["__pydantic_decorators__"]
    members = [member for base in ancestry(cls) for member in vars(base).values()]
    if not any(map(_is_decorated, members)):
        return None
    table = type(sys.modules["pydantic"].BaseModel.__pydantic_decorators__)
    return table.build(cls, replace_wrapped_methods=False)


def ancestry(cls: Any) -> list[Any]:
    """The class and its bases, nearest first. The MRO of a TypedDict lacks them."""
    written = [getattr(base, "__origin__", base) for base in vars(cls).get("__orig_bases__", ())]
    bases = [each for base in written if isinstance(base, type) for each in ancestry(base)]
    return list(dict.fromkeys([cls, *bases, *cls.__mro__]))


def on_field(cls: type, name: str) -> tuple[tuple[Hook, ...], tuple[str, ...]]:
    """The field's validators and serializers; and those in the style of pydantic 1, which are not carried."""
    if (table := _decorators_of(cls)) is None:
        return (), ()

    def applies(method: Any) -> bool:
        return name in method.info.fields or "*" in method.info.fields

    methods = [*table.field_validators.values(), *table.field_serializers.values()]
    hooks = [_hook(position, method) for position, method in enumerate(methods) if applies(method)]
    return tuple(hooks), tuple(f"@validator {key}" for key, old in table.validators.items() if applies(old))


def _hook(position: int, method: Any) -> Hook:
    """A class method stays bound to the source, since it may use that class's other attributes."""
    arguments = {each.name: getattr(method.info, each.name) for each in dataclasses.fields(method.info)}
    del arguments["fields"]
    decorator = method.info.decorator_repr[1:]
    usual = 2 if method.info.mode == "wrap" else 1  # the value, and a handler
    takes_info = decorator == "field_validator" and _arity(method.func) > usual
    return Hook(position, method.cls_var_name, decorator, method.func, arguments, takes_info)


def _arity(method: Any) -> int:
    """How many arguments it needs. `inspect.signature` would run its annotations, and fail on a builtin."""
    function = inspect.unwrap(getattr(method, "__func__", method))
    if not inspect.isfunction(function):
        return 1
    return function.__code__.co_argcount - len(function.__defaults__ or ()) - inspect.ismethod(method)


def on_record(cls: type) -> list[str]:
    """The names of the validators and serializers of the whole record."""
    if (table := _decorators_of(cls)) is None:
        return []
    methods = table.root_validators | table.model_validators | table.model_serializers
    return [
        name
        for name, method in methods.items()
        if method.func.__module__ != f"{__package__}.pydantic_classes"
    ]


def declared_again(fields: Mapping[str, Options], bases: tuple[type, ...] = ()) -> dict[str, Any]:
    """The decorated methods for a new class's body. A hook that it inherits from `bases` is left out."""
    uses = sorted(
        [(hook, key) for key, options in fields.items() for hook in options.hooks],
        key=lambda use: use[0].position,
    )
    inherited_names = {name for base in bases for name in dir(base)}
    methods: dict[str, tuple[Hook, list[str]]] = {}
    for hook, key in uses:
        if any(_is_same(hook, inherited) for base in bases for inherited in on_field(base, key)[0]):
            continue
        name = hook.name
        while name in fields or (name in methods and methods[name][0] != hook) or name in inherited_names:
            name += "_"
        methods.setdefault(name, (hook, []))[1].append(key)
    return {name: _decorated(hook, keys) for name, (hook, keys) in methods.items()}


def _is_same(hook: Hook, other: Hook) -> bool:
    one, another = (inspect.unwrap(getattr(f, "__func__", f)) for f in (hook.function, other.function))
    return bool(one == another)


def _decorated(hook: Hook, keys: list[str]) -> Any:
    decorator = getattr(sys.modules["pydantic"], hook.decorator)
    return decorator(*keys, **{**hook.arguments, "check_fields": False})(staticmethod(hook.function))


def _is_decorated(member: object) -> bool:
    return type(member).__name__ == "PydanticDescriptorProxy"
