"""Hidden classes for computed TypedDicts. mypy cannot derive from one that has no class, or let it recur."""

from collections.abc import Callable
from typing import Any

from mypy.nodes import MypyFile, TypeInfo
from mypy.types import Instance, Type, TypeAliasType, TypedDictType

from ...computed.hints.record_terms import UNNAMED, Record
from ...core.hints.shapes import NEVER, qualified, unqualified
from ...core.terms import Value
from ..preserving.class_members import Declared, declared_in, note_declared
from ..tree.hidden_classes import hidden_class
from .library_guards import as_declared, rules_as_json, rules_from

_METADATA = "typelist TypedDict"


def keys_of(record: TypedDictType) -> list[Declared]:
    return list(map(Declared, record.items)) if record.is_anonymous() else declared_in(record.fallback.type)


def is_closed(record: TypedDictType) -> bool:
    return bool(getattr(record, "is_closed", False))  # new in mypy 2.2


def rules_of(record: TypedDictType) -> Value | None:
    """As `Record.rules`, for a computed TypedDict."""
    return rules_from(record.fallback.type.metadata.get(_METADATA, {}).get("rules"))


def with_qualifiers(of: Value, key: str, record: TypedDictType) -> Value:
    """The term for a key's type, marked as `NotRequired` or `ReadOnly` where the key is."""
    return qualified(of, is_required=key in record.required_keys, is_read_only=key in record.readonly_keys)


def computed_name(record: TypedDictType) -> str | None:
    """The name in the term for a TypedDict. None for a declared or recursive one: its term is its class."""
    if record.is_anonymous():
        return UNNAMED
    notes = record.fallback.type.metadata.get(_METADATA, {})
    return None if notes.get("is_recursive") else notes.get("name")


def start_class(name: str, digest: str, base: Instance, module: MypyFile) -> TypeInfo:
    """The class for the TypedDict that the digest identifies. Its items can refer to it before `fill_in`."""
    info = hidden_class(name, f"{name if name.isidentifier() else UNNAMED}@{digest}", base, module)
    if info.typeddict_type is None:
        info.metadata[_METADATA] = {"name": name}
        info.update_typeddict_type(TypedDictType({}, set(), set(), base))
    return info


def recursive_use(info: TypeInfo) -> Type:
    """The type for a TypedDict inside its own items."""
    info.metadata[_METADATA]["is_recursive"] = True
    return TypeAliasType(info.special_alias, [])


def fill_in(info: TypeInfo, record: Record, write: Callable[[Value], Type]) -> TypedDictType:
    """Give a hidden class the record's keys. The result is the type of its instances."""
    items, required, read_only = {}, set(), set()
    for field in record.fields:
        of, is_required, is_read_only = unqualified(field.type)
        items[field.name] = write(of)
        required |= {field.name} if is_required else set()
        read_only |= {field.name} if is_read_only else set()
    options: dict[str, Any] = {"is_closed": True} if record.extra_items is NEVER else {}
    written = TypedDictType(items, required, read_only, info.bases[0], **options)
    info.update_typeddict_type(written)
    note_declared(info, list(map(as_declared, record.fields)))
    info.metadata[_METADATA]["rules"] = rules_as_json(record.rules)
    if record.name == UNNAMED:  # in messages it is called by its keys
        info.defn.name = f"{UNNAMED}[{', '.join(key if key in required else f'{key}?' for key in items)}]"
    return written.copy_modified(fallback=Instance(info, []))
