"""The classes that make pydantic apply a derived record's rules: a model, and a TypedDict."""

from __future__ import annotations

import inspect
import sys
import types
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import update_wrapper, wraps
from typing import Annotated, Any, NotRequired, cast

from typing_extensions import NoExtraItems

from ..hints.field_hints import own_annotations
from ..unset import UNSET
from . import pydantic_decorators, sqlmodel
from .hand_written import defines, is_a_library
from .library import Declaration, can_bring_back_keys, omitted_by, refuse_losses
from .options import NO_OPTIONS, Options, Rules
from .pydantic import Pydantic, keys_of, left_out_marker
from .standard import TypedDicts


def model_members(
    fields: Mapping[str, Declaration], rules: Rules, bases: tuple[type, ...], body: dict[str, Any]
) -> tuple[dict[str, Any], list[str]]:
    """The members to add to a model, and the guards that it loses. Also sets the configuration in `body`."""
    options = {name: field.options for name, field in fields.items()}
    config = {k: v for k, v in Pydantic.config_for(rules, options).items() if not _is_set_by(bases, k)}
    if own := body.get("Config"):
        for key, value in config.items():
            setattr(own, key, getattr(own, key, value))
    else:
        body["model_config"] = config | body.get("model_config", {})
    hooks = pydantic_decorators.declared_again(options, bases)
    values = {name: Pydantic.declare(field) for name, field in fields.items() if not name.startswith("_")}
    private = [f"the field {name!r}, which is private to pydantic" for name in fields if name not in values]
    return values | hooks, private + _replaced_hooks(body, hooks)


def _is_set_by(bases: tuple[type, ...], key: str) -> bool:
    """Whether the user has configured one of these models otherwise than its library does."""
    for base in bases:
        configs = [(each.__module__, vars(each).get("model_config")) for each in base.__mro__]
        usual: Any = next((config for module, config in configs if is_a_library(module) and config), {})
        if getattr(base, "model_config", {}).get(key) != usual.get(key):
            return True
    return False


def _replaced_hooks(body: Mapping[str, Any], hooks: Mapping[str, Any]) -> list[str]:
    """A method of the same name replaces a carried one, so it must serve the same fields."""
    lost = []
    for name in hooks.keys() & body.keys():
        carried, own = hooks[name].decorator_info, getattr(body[name], "decorator_info", None)
        served = own.fields if own is not None and type(own) is type(carried) else ()
        keys = [key for key in carried.fields if key not in served and "*" not in served]
        lost += [f"{carried.decorator_repr} {name} of {key!r} (rename the new method)" for key in keys]
    return lost


def model_base(bases: tuple[type, ...], left_out: Collection[str]) -> type:
    """A first base for a model. It keeps omitted keys out, and hides what a left-out key stores."""

    class WithFields:
        __slots__ = ()
        __module__ = "typelist"

        def __init_subclass__(cls: Any, **keywords: Any) -> None:
            if can_bring_back_keys(config := getattr(cls, "model_config", {})):
                kept = [keys_of(getattr(base, "__pydantic_fields__", {})) for base in cls.__bases__]
                omitted = omitted_by(cls.__mro__).difference(*kept, own_annotations(cls))
                for name, member in _omitting(omitted, config).items():
                    setattr(cls, name, member)
            super().__init_subclass__(**keywords)

        @classmethod
        def model_construct(cls, *args: Any, **values: Any) -> Any:  # it runs no validator
            made = cast(Any, super()).model_construct(*args, **values)
            return getattr(cls, "without_omitted_keys", lambda model: model)(made)

    if not left_out:
        return WithFields
    missing = left_out_marker()
    sqlmodel.skip_left_out_keys()

    class WithLeftOutKeys(WithFields):
        __slots__ = ()
        __module__ = "typelist"

        def __init__(self, /, *args: Any, **given: Any) -> None:  # FastAPI's `Depends()` passes each default
            super().__init__(*args, **{key: value for key, value in given.items() if value is not missing})

        def __iter__(self) -> Iterator[tuple[str, Any]]:
            return (item for item in cast(Any, super()).__iter__() if item[1] is not missing)

        def __repr_args__(self) -> list[tuple[str, Any]]:
            shown = cast(Any, super()).__repr_args__()
            return [(key, None if value is missing else value) for key, value in shown]

        @classmethod
        def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
            is_built = vars(cls).get("__pydantic_complete__")
            later = cls.__mro__[cls.__mro__.index(WithFields) :]
            if defines(later, "__get_pydantic_core_schema__"):  # `BaseModel`'s own is deprecated
                schema = cast(Any, super()).__get_pydantic_core_schema__(source, handler)
            else:
                schema = handler(source)
            if not is_built:
                _hide_from_functions(handler.resolve_ref_schema(schema), cls, missing)
            return schema

    inherited: Any = next(base for base in bases if Pydantic(base).owns())
    update_wrapper(WithLeftOutKeys.__init__, inherited.__init__)  # so pydantic sees no custom `__init__`
    return WithLeftOutKeys


def _hide_from_functions(schema: Any, model: type, missing: object) -> None:
    """Keep left-out keys out of the data that the validators and default factories in a core schema see."""

    def given(data: Mapping[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in data.items() if value is not missing}

    def hiding(function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def call(*args: Any) -> Any:
            *others, info = args
            if isinstance(info, dict):  # a default factory gets the data itself
                return function(given(info))
            if not info.data or len(given(info.data)) == len(info.data):
                return function(*args)
            rest = {name: getattr(info, name) for name in dir(info) if not name.startswith("_")}
            return function(*others, types.SimpleNamespace(**rest | {"data": given(info.data)}))

        return call

    pending = [schema]
    while pending:
        part = pending.pop()
        if isinstance(part, list | tuple):
            pending += part
        elif isinstance(part, dict) and (part.get("type") != "model" or part["cls"] is model):
            if part.get("type") == "with-info":
                part["function"] = hiding(part["function"])
            elif part.get("default_factory_takes_data") is True:
                part["default_factory"] = hiding(part["default_factory"])
            pending += [value for key, value in part.items() if key != "default" or part.get("type") != key]


def read_as_none(model: Any) -> None:
    """Have each key that was left out read as None."""
    for name in model.__left_out__:
        setattr(model, name, _NoneIfLeftOut(name, vars(model).get(name)))


class _NoneIfLeftOut:
    def __init__(self, name: str, deprecation: Any) -> None:
        self.name, self.deprecation = name, deprecation  # the descriptor of a deprecated field, which warns
        self.missing = left_out_marker()

    def __get__(self, instance: object, owner: type) -> Any:
        if instance is None or self.name not in vars(instance):  # pydantic would take it for a default
            raise AttributeError(self.name)
        value = self.deprecation.__get__(instance, owner) if self.deprecation else vars(instance)[self.name]
        if value is not self.missing:
            return value
        reader = sys._getframe(1)
        sqlmodel.refuse_to_erase(self.name, reader)
        if reader.f_globals.get("__name__", "").partition(".")[0] in ("pydantic", "sqlmodel"):
            raise AttributeError(self.name)  # `from_attributes` would take None for a value that was given
        return None

    def __set__(self, instance: object, value: object) -> None:
        vars(instance)[self.name] = value


def _omitting(keys: Collection[str], config: Any) -> dict[str, Any]:
    """Take these keys out of the configuration's examples, and give the members that drop them as extras."""
    if keys and config.get("json_schema_extra"):
        config["json_schema_extra"] = _without_in_examples(keys, config["json_schema_extra"])
    if not keys or config.get("extra") != "allow":
        return {}

    def without_omitted_keys(record: Any) -> Any:
        extras = record if isinstance(record, dict) else getattr(record, "__pydantic_extra__", vars(record))
        for key in [key for key in keys if key in (extras or ())]:
            del extras[key]
            getattr(record, "__pydantic_fields_set__", set()).discard(key)
        return record

    validator = sys.modules["pydantic"].model_validator(mode="after")
    return {"without_omitted_keys": validator(staticmethod(without_omitted_keys))}


def _without_in_examples(keys: Collection[str], extra: Any) -> Any:
    def clean(example: Any) -> Any:
        if isinstance(example, list):
            return list(map(clean, example))
        if isinstance(example, dict):
            return {key: example[key] for key in example if key not in keys}
        return example

    def cleaned(schema: Mapping[str, Any]) -> dict[str, Any]:
        return {name: clean(schema[name]) for name in ("example", "examples") if name in schema}

    def update(schema: dict[str, Any], cls: type) -> None:
        extra(*(schema, cls)[: len(inspect.signature(extra).parameters)])
        schema.update(cleaned(schema))

    return update if callable(extra) else extra | cleaned(extra)


def members_for(
    fields: Mapping[str, Options], rules: Rules, omitted: Collection[str], bases: tuple[type, ...]
) -> dict[str, Any]:
    """What pydantic reads in the body of a dataclass or a TypedDict, besides the fields."""
    config = Pydantic.config_for(rules, fields)
    members = pydantic_decorators.declared_again(fields, bases)
    if "pydantic" in sys.modules:
        members |= _omitting(omitted, config)
    return members | ({"__pydantic_config__": config} if config else {})


def refusing_another_config(config: Collection[str]) -> Any:
    """A schema hook for a dataclass, since a `config=` in its decorator replaces all of these settings."""

    def schema(cls: Any, source: Any, handler: Any) -> Any:
        dropped = [key for key in config if key not in cls.__pydantic_config__]
        lost = [f"the configuration {key} (give it to the decorator too)" for key in dropped]
        refuse_losses(None, cls.__name__, {}, Rules(), bool, lost)
        return handler(source)

    return classmethod(schema)


def typed_dict_for_pydantic(cls: Any) -> Any:
    """A TypedDict has no place for a default or a validator, so pydantic is shown a subclass with them."""
    library, bases = TypedDicts(cls), pydantic_decorators.ancestry(cls)
    library.refuse_losses(Pydantic)
    fields, rules = library.key_options(), library.rules(takes_other_keys=False)
    omitted = (rules.keys | omitted_by(bases)).difference(fields)
    members = members_for(fields, rules, omitted, ())
    body = {key: members[key] for key in members if key == "__pydantic_config__" or not defines(bases, key)}
    if any(getattr(base, "__extra_items__", NoExtraItems) is not NoExtraItems for base in bases):
        body |= _omitting(omitted, {"extra": "allow"})
    hints = {key: _key_for_pydantic(cls, key, options) for key, options in fields.items()}
    body |= {"__annotations__": hints, "__module__": cls.__module__, "__doc__": cls.__doc__}
    base = cls[cls.__parameters__] if getattr(cls, "__parameters__", ()) else cls
    made: Any = types.new_class(library.title(), (base,), exec_body=lambda namespace: namespace.update(body))
    for attribute in "__closed__", "__extra_items__":
        setattr(made, attribute, getattr(cls, attribute, getattr(made, attribute)))
    return made


def _key_for_pydantic(cls: Any, key: str, options: Options) -> Any:
    """Only a required key gets its default. One that may be left out stays out, as a patch needs."""
    hint, is_required = (
        cls.__annotations__[key],
        key in cls.__required_keys__ and options.default is not UNSET,
    )
    options = options if is_required else options.without_default()
    if options.library == Pydantic.NAME:  # the annotation says the rest
        options = Options(options.default, options.factory)
    if options != NO_OPTIONS:
        hint = cast(Any, Annotated)[hint, Pydantic.declare(Declaration(Any, options))]
    return hint if is_required else cast(Any, NotRequired)[hint]
