"""The guards that mypy can see, as the `Options` and `Rules` that `computed.libraries` judges."""

from typing import Any

from mypy.nodes import TypeInfo

from ...computed.hints.record_terms import Field
from ...computed.libraries.attrs import Attrs
from ...computed.libraries.dataclasses import Dataclasses
from ...computed.libraries.hand_written import is_a_library
from ...computed.libraries.library import Library
from ...computed.libraries.msgspec import Msgspec
from ...computed.libraries.options import NO_OPTIONS, Hook, Options, Rules, options_of, rules_in
from ...computed.libraries.pydantic import FOR_DATACLASSES, Pydantic, config_guards
from ...core.hints.shapes import opaque
from ...core.terms import Value
from ..names import PYDANTIC_MODEL
from ..preserving.class_guards import guards_of
from ..preserving.class_members import Declared

#: By the package of the function that describes a field.
_LIBRARIES = {"pydantic": Pydantic, "sqlmodel": Pydantic, "attr": Attrs, "attrs": Attrs, "msgspec": Msgspec}


def field_term(declared: Declared, of: Value, owner: TypeInfo | None = None) -> Field:
    """`owner` is the class whose methods may guard the field. A computed TypedDict has none."""
    said = declared.options or {}
    options = _options_from(said["computed"]) if "computed" in said else _described(said, owner)
    for base in _own_classes(owner):
        for method, decorator, keys in guards_of(base).field_hooks:
            if decorator == "validates" and declared.name in keys:
                options = options._replace(lost=(*options.lost, f"@validates {method}"))
            elif declared.name in keys or "*" in keys:
                options = options._replace(hooks=(*options.hooks, _hook(method, decorator)))
    held = None if options == NO_OPTIONS else opaque(options)
    return Field(declared.name, of, declared.has_default, options=held)


def _described(said: dict[str, Any], owner: TypeInfo | None) -> Options:
    package, keywords = said.get("package"), said.get("keywords", {})
    if package == "sqlalchemy":
        keywords = {key: keywords[key] for key in keywords if key == "repr"}
    if owner is not None and owner.has_base(PYDANTIC_MODEL):
        keywords = {key: keywords[key] for key in keywords if key not in FOR_DATACLASSES}
    return _LIBRARIES.get(package or "", Dataclasses).described(keywords)


def rules_term(info: TypeInfo, library: type[Library]) -> Value | None:
    classes = [guards_of(base) for base in _own_classes(info)]
    hooks = [name for each in classes for name in each.methods if name in library.HOOKS]
    hooks += [name for each in classes for name in each.record_hooks]
    config = {key: value for each in classes for key, value in each.config.items() if key != "kw_only"}
    guards = config_guards(config) if library is Pydantic else library.described(config).guards
    configs = (Options(library=library.NAME, keywords=config, guards=guards),) if config else ()
    rules = Rules(configs if library in (Pydantic, Msgspec) else (), tuple(dict.fromkeys(hooks)))
    return None if rules == Rules() else opaque(rules)


def _own_classes(info: TypeInfo | None) -> list[TypeInfo]:
    """Those of the MRO that the user wrote, farthest first."""
    return [base for base in reversed(info.mro if info else []) if not is_a_library(base.module_name)]


# A computed TypedDict's hidden class holds its options and rules as JSON, for mypy's cache.


def as_declared(field: Field) -> Declared:
    options = {"computed": _as_json(options_of(field))} if field.options else None
    return Declared(field.name, field.has_default, options)


def rules_as_json(note: Value | None) -> Any:
    rules = rules_in(note)
    return None if note is None else [list(map(_as_json, rules.configs)), list(rules.hooks)]


def rules_from(stored: Any) -> Value | None:
    return None if stored is None else opaque(Rules(tuple(map(_options_from, stored[0])), tuple(stored[1])))


def _as_json(options: Options) -> list[Any]:
    hooks = [[hook.name, hook.decorator] for hook in options.hooks]
    return [options.library, dict(options.keywords), dict(options.guards), hooks, list(options.lost)]


def _options_from(stored: list[Any]) -> Options:
    library, keywords, guards, hooks, lost = stored
    methods = tuple([_hook(*hook) for hook in hooks])
    return Options(library=library, keywords=keywords, guards=guards, hooks=methods, lost=tuple(lost))


def _hook(method: str, decorator: str) -> Hook:
    return Hook(0, method, decorator, NotImplemented, {})
