"""pydantic's models, with those of SQLModel and pydantic-settings; and `Field(...)`, wherever it is used."""

from __future__ import annotations

import dataclasses
import sys
from collections.abc import Mapping, Sequence
from dataclasses import MISSING
from enum import Enum
from functools import cache
from importlib import import_module
from typing import Annotated, Any, cast

from ...core.errors import TemplateError
from ..hints.field_hints import own_annotations
from .library import SUBCLASS, Declaration, Library, differences, field_object
from .options import LIMITS, OWN_DEFAULT, Options, Rules

_NOT_KEYWORDS = ("annotation", "default", "default_factory", "metadata")
_ALIASES = ("alias", "validation_alias", "serialization_alias")
_FORBIDS = "forbid_unknown_fields"
#: What a `Field(...)` can say only to a dataclass.
FOR_DATACLASSES = ("init", "init_var", "kw_only")
#: Settings that guard data when they are turned off.
_ON_BY_DEFAULT = ("allow_inf_nan", "validate_by_alias")
#: Configuration that names the source, or makes a table of it.
_OF_THE_SOURCE = ("title", "table", "registry", "read_from_attributes", "read_with_orm_mode")


class Pydantic(Library):
    NAME = "pydantic"
    WORDS = {word: word for word in (*LIMITS, "alias", "repr", "frozen")}
    WORDS |= {"kw_only": None, "forbid_unknown_fields": None}  # type: ignore[dict-item]
    HARMLESS = """
        alias_priority deprecated description examples field_title_generator json_schema_extra title
        alias_generator arbitrary_types_allowed cache_strings defer_build from_attributes ignored_types
        json_schema_mode_override json_schema_serialization_defaults_required loc_by_alias
        model_title_generator plugin_settings populate_by_name protected_namespaces serialize_by_alias
        use_attribute_docstrings validate_by_name validation_error_cause
    """.split()  # noqa: SIM905
    POST_INIT = "model_post_init"
    HOOKS = (*Library.HOOKS, POST_INIT, "__get_pydantic_core_schema__", "__pydantic_extra__", "dict", "json")
    HOOKS += ("model_dump", "model_dump_json", "model_validate", "model_validate_json")
    HOOKS += ("model_validate_strings", "settings_customise_sources")

    def owns(self) -> bool:
        return "pydantic.main" in sys.modules and hasattr(self.cls, "__pydantic_root_model__")

    def is_model(self) -> bool:
        return not self.cls.__pydantic_root_model__  # its data is the value of `root`, not a dict of it

    def _is_built(self) -> bool:
        """False while pydantic reads the annotations. An `Eval` in one may ask for the model's fields."""
        return "__pydantic_fields__" in vars(self.cls)

    def field_names(self) -> list[str]:
        if self._is_built():
            return list(self.cls.model_fields)
        base = sys.modules["pydantic.main"].BaseModel
        own = [name for name in super().field_names() if not name.startswith("_") and not hasattr(base, name)]
        return list(dict.fromkeys([*self.cls.model_fields, *own]))

    def declared(self, name: str, notes: Sequence[Any]) -> Options:
        if not self._is_built() and name in own_annotations(self.cls):
            info = merged(vars(self.cls).get(name, MISSING), notes)
        elif not (info := self.cls.model_fields[name])._complete:  # pydantic has not read its annotation yet
            info = merged(info._original_assignment, notes)
        return options_of_info(info, name, notes, ignored=FOR_DATACLASSES)

    @staticmethod
    def guards_in(note: Any) -> Mapping[str, Any]:
        kinds = {kind.__name__ for kind in type(note).__mro__}
        if is_field_info(note) or getattr(note, "__is_annotated_types_grouped_metadata__", False):
            parts = note.metadata if is_field_info(note) else note
            return {word: value for part in parts for word, value in Pydantic.guards_in(part).items()}
        if kinds & {"BaseMetadata", "PydanticMetadata"}:  # of annotated_types, and of pydantic
            names = [each.name for each in dataclasses.fields(note)] if dataclasses.is_dataclass(note) else ()
            said = {name: value for name in names or vars(note) if (value := getattr(note, name)) is not None}
            return {name if name in LIMITS else f"the constraint {name}": said[name] for name in said}
        is_enforced = hasattr(note, "__get_pydantic_core_schema__")
        return {f"the {getattr(note, '__name__', type(note).__name__)}": True} if is_enforced else {}

    def config(self) -> Options:
        return config_options(self.cls.model_config)

    def field_keys(self) -> set[str]:
        fields, prefix = self.cls.model_fields, self.cls.model_config.get("env_prefix", "").lower()
        return super().field_keys() | keys_of(fields) | {prefix + name for name in fields}

    def resolved_type(self, name: str) -> Any:
        is_resolved = vars(self.cls).get("__pydantic_complete__")
        return self.cls.model_fields[name].annotation if is_resolved else MISSING

    def markers(self, name: str) -> list[Any]:
        """The classes and constants in the field's `Annotated[...]`, which `resolved_type` lacks."""
        notes = self.cls.model_fields[name].metadata
        return [note for note in notes if isinstance(note, type | str | int | Enum)]

    @classmethod
    def left_out(cls, field: Declaration) -> Any:
        return left_out_marker()

    @classmethod
    def declare(cls, field: Declaration) -> Any:
        info = field_info(field.options.library, cls.with_default(field, cls.keywords_for(field.options)))
        info.metadata += field.options.constraints
        return info

    @classmethod
    def with_default(cls, field: Declaration, keywords: dict[str, Any]) -> dict[str, Any]:
        others = {key: value for key, value in keywords.items() if key != OWN_DEFAULT}
        unchecked = {"validate_default": False} if field.is_left_out else {}
        return others | cls.default_for(field, factory="default_factory") | unchecked

    @classmethod
    def config_for(cls, rules: Rules, fields: Mapping[str, Options]) -> dict[str, Any]:
        config: dict[str, Any] = {}
        if any("alias" in each.guards and each.library != cls.NAME for each in fields.values()):
            config |= {"populate_by_name": True, "serialize_by_alias": True}  # as msgspec's `name` works
        for each in rules.configs:
            config |= cls.keywords_for(each) | ({"extra": "forbid"} if _FORBIDS in each.guards else {})
        return config


class Pydantic1(Library):
    """A model of pydantic 1 is refused. Read as a plain class, it would lose defaults and validators."""

    def owns(self) -> bool:
        return type(self.cls).__module__.startswith("pydantic.") and hasattr(self.cls, "__config__")

    def is_model(self) -> bool:
        return False

    def field_names(self) -> list[str]:
        raise self.refusal(self.cls.__name__)

    @staticmethod
    def refusal(name: str) -> TemplateError:
        return TemplateError(
            f"{name} is a model of pydantic 1, which cannot be read; use pydantic 2", "fields"
        )


def left_out_marker() -> Any:
    """What is stored for a key that was left out. pydantic leaves it out of dumps and schemas."""
    if not hasattr(core := import_module("pydantic_core"), "MISSING"):
        raise TemplateError("a key that may be left out needs pydantic 2.12 or later", "WithFields")
    return core.MISSING


def config_options(config: Mapping[str, Any]) -> Options:
    settings = sys.modules.get("pydantic_settings")
    known = sys.modules["pydantic"].ConfigDict.__annotations__
    usual = settings.BaseSettings.model_config if settings else {}
    keywords = {
        name: value
        for name, value in config.items()
        if name not in _OF_THE_SOURCE and (name in known or value != usual.get(name, MISSING))
    }
    return Options(library=Pydantic.NAME, keywords=keywords, guards=config_guards(keywords))


def config_guards(config: Mapping[str, Any]) -> dict[str, Any]:
    def is_a_check(name: str, value: Any) -> bool:
        if name in _ON_BY_DEFAULT:
            return not value
        return type(value) is int or (bool(value) and value not in ("ignore", "forbid"))

    said = {name: value for name, value in config.items() if is_a_check(name, value)}
    forbids = {_FORBIDS: True} if config.get("extra") == "forbid" else {}
    return {**Pydantic.described(said).guards, **forbids}


def keys_of(fields: Mapping[str, Any]) -> set[str]:
    """Each key under which one of these fields is read or dumped."""
    aliases = [getattr(info, name) for info in fields.values() for name in _ALIASES]
    choices = [choice for alias in aliases for choice in getattr(alias, "choices", [alias])]
    return {*fields, *[getattr(choice, "path", [choice])[0] for choice in choices if choice]}


def field_info(source: str, keywords: dict[str, Any]) -> Any:
    """The field object for these keywords, which have come from the library `source`."""
    is_translated = "alias" in keywords and source != Pydantic.NAME
    aliases = dict.fromkeys(_ALIASES, keywords["alias"]) if is_translated else {}
    return field_object(import_module("pydantic.fields").FieldInfo, keywords | aliases)


def is_field_info(thing: object) -> bool:
    fields = sys.modules.get("pydantic.fields")
    return fields is not None and isinstance(thing, fields.FieldInfo)


def gives_a_default(note: Any) -> bool:
    """Whether this metadata is like `Field(default=1)`."""
    return is_field_info(note) and not note.is_required()


def without_default(note: Any) -> Any:
    """A copy of `Field(default=1, ...)` without the default. None if nothing else is left."""
    options = options_of_info(note, "", ()).without_default()
    return None if options.is_only_a_default else Pydantic.declare(Declaration(Any, options))


def options_of_default(default: Any, name: str, notes: Sequence[Any]) -> Options:
    """For a class that is not pydantic's, but may use its `Field(...)`."""
    if not is_field_info(default) and not any(map(gives_a_default, notes)):
        return Options(default)
    return options_of_info(merged(default, notes), name, notes)


def merged(default: Any, notes: Sequence[Any]) -> Any:
    """The field object that pydantic makes of `name: Annotated[T, *notes] = default`."""
    fields, annotated = sys.modules["pydantic.fields"], cast(Any, Annotated)
    hint = annotated[Any, *notes] if notes else Any
    if default is MISSING or default is fields.PydanticUndefined:
        return fields.FieldInfo.from_annotation(hint)
    return fields.FieldInfo.from_annotated_attribute(hint, default)


def options_of_info(info: Any, name: str, notes: Sequence[Any], ignored: Sequence[str] = ()) -> Options:
    """The options of a `FieldInfo`, without the constraints from `notes`, which stay in the type."""
    blank, constraints = _blank(), list(info.metadata)
    keywords = differences(info, blank, _NOT_KEYWORDS)
    for note in notes:
        for part in note.metadata if is_field_info(note) else [note]:
            _remove_like(part, constraints)
    # pydantic reads the factory's signature, which is slow for a built-in class.
    if info.default_factory not in (None, list, dict, set) and info.default_factory_takes_validated_data:
        keywords[OWN_DEFAULT] = info.default_factory
    said = {key: value for key, value in keywords.items() if key not in ignored and value != name}
    if keywords.get("validation_alias") == keywords.get("serialization_alias") == keywords.get("alias"):
        said = {key: value for key, value in said.items() if key not in _ALIASES[1:]}
    if said.get("validate_default") is False:  # it turns a check off, as for each key that may be left out
        del said["validate_default"]
    if type(info).__module__.startswith("sqlmodel."):  # what it adds describes a column
        del said[SUBCLASS]
    default = MISSING if info.is_required() or info.default_factory else info.default
    guards = {**Pydantic.described(said).guards}
    for constraint in constraints:
        guards |= Pydantic.guards_in(constraint)
    if guards.pop("frozen", False):  # the shared word is for a whole record
        guards["frozen=True"] = True
    for note in filter(is_field_info, notes):  # `= Field(title=None)` takes back what the annotation says
        keywords |= {
            key: getattr(info, key) for key in differences(note, blank, _NOT_KEYWORDS) if key != SUBCLASS
        }
    return Options(default, info.default_factory, Pydantic.NAME, keywords, tuple(constraints), guards)


@cache
def _blank() -> Any:
    return sys.modules["pydantic.fields"].FieldInfo()


def _remove_like(part: Any, constraints: list[Any]) -> None:
    """Remove the constraint most like `part`. `==` would miss one from a quoted annotation, run twice."""
    alike = [index for index, other in enumerate(constraints) if type(other) is type(part)]
    if alike:
        del constraints[max(alike, key=lambda index: (repr(constraints[index]) == repr(part), index))]


def as_metadata(options: Options, notes: Sequence[Any]) -> list[Any]:
    """The keywords of `= Field(...)` that `notes` lack, as metadata. A TypedDict has no `=`."""
    in_notes = [note for note in notes if is_field_info(note)]
    keywords = {
        key: value
        for key, value in (options.keywords if options.library == Pydantic.NAME else {}).items()
        if key not in (SUBCLASS, OWN_DEFAULT, *FOR_DATACLASSES)
        and not any(getattr(note, key) == value for note in in_notes)
    }
    return [sys.modules["pydantic.fields"].FieldInfo(**keywords)] if keywords else []
