"""Hidden classes for computed TypedDicts. mypy cannot derive from one that has no class, or let it recur."""

from typing import Any

from mypy.nodes import MypyFile, TypeInfo
from mypy.types import Instance, Type, TypedDictType

from ..core.pytypes.record_terms import UNNAMED
from .bodies import Declared, declared_in, note_declared
from .hidden import add_class, find_class

_METADATA = "typelist TypedDict"


def keys_of(record: TypedDictType) -> list[Declared]:
    return list(map(Declared, record.items)) if record.is_anonymous() else declared_in(record.fallback.type)


def is_closed(record: TypedDictType) -> bool:
    return bool(getattr(record, "is_closed", False))  # mypy 2.0 has no closed TypedDicts


def computed_name(record: TypedDictType) -> str | None:
    """The name in the term for a TypedDict. None for a declared or recursive one: its term is its class."""
    if record.is_anonymous():
        return UNNAMED
    notes = record.fallback.type.metadata.get(_METADATA, {})
    return None if notes.get("is_recursive") else notes.get("name")


def hidden_class(name: str, digest: str, base: Instance, module: MypyFile) -> TypeInfo:
    """The class for the TypedDict that the digest identifies. It is added to the module once."""
    key = f"{name if name.isidentifier() else UNNAMED}@{digest}"
    if (info := find_class(key, module)) is None:
        info = add_class(name, key, base, module)
        info.metadata[_METADATA] = {"name": name}
        info.update_typeddict_type(TypedDictType({}, set(), set(), base))
    return info


def mark_as_recursive(info: TypeInfo) -> None:
    info.metadata[_METADATA]["is_recursive"] = True


def fill_in(
    info: TypeInfo, items: dict[Declared, Type], required: set[str], read_only: set[str], *, closed: bool
) -> TypedDictType:
    """Give a hidden class its keys. The result is the type of its instances."""
    options: dict[str, Any] = {"is_closed": True} if closed else {}
    record = TypedDictType(
        {key.name: of for key, of in items.items()}, required, read_only, info.bases[0], **options
    )
    info.update_typeddict_type(record)
    note_declared(info, list(items))
    if info.metadata[_METADATA]["name"] == UNNAMED:  # in messages it is called by its keys
        keys = ", ".join(key if key in required else f"{key}?" for key in record.items)
        info.defn.name = f"{UNNAMED}[{keys}]"
    return record.copy_modified(fallback=Instance(info, []))
