"""TypedDicts: the order of their keys, which mypy's cache loses, and classes for the computed ones."""

import hashlib

from mypy.nodes import (
    GDEF,
    Block,
    ClassDef,
    IndexExpr,
    MypyFile,
    RefExpr,
    SymbolTable,
    SymbolTableNode,
    TypeAlias,
    TypeInfo,
)
from mypy.types import Instance, TypedDictType, get_proper_type

from .declarations import classes_in

_METADATA = "typelist TypedDict"
UNNAMED = "TypedDict"


def keys_of(record: TypedDictType) -> list[str]:
    return list(record.items) if record.is_anonymous() else declared_keys(record.fallback.type)


def declared_keys(info: TypeInfo) -> list[str]:
    """The keys of a TypedDict class: those of its bases, then its own."""
    if _METADATA in info.metadata:
        return list(info.metadata[_METADATA]["keys"])
    items = info.typeddict_type.items if info.typeddict_type else {}
    inherited: list[str] = []
    for written in info.defn.base_type_exprs:
        name = written.base if isinstance(written, IndexExpr) else written
        base = name.node if isinstance(name, RefExpr) else None
        if isinstance(base, TypeInfo):
            inherited += declared_keys(base)
        elif isinstance(base, TypeAlias) and isinstance(
            record := get_proper_type(base.target), TypedDictType
        ):
            inherited += keys_of(record)
    return [key for key in dict.fromkeys([*inherited, *items]) if key in items]


def note_key_order(module: MypyFile) -> None:
    """Call it just before the module is cached."""
    for info in classes_in(module.names, module.fullname):
        if info.typeddict_type is not None:
            info.metadata.setdefault(_METADATA, {"keys": declared_keys(info)})


def computed_name(record: TypedDictType) -> str | None:
    """The name in the term for a TypedDict; None if the program declares it as a class."""
    if record.is_anonymous():
        return UNNAMED
    name: str | None = record.fallback.type.metadata.get(_METADATA, {}).get("name")
    return name


def with_a_class(record: TypedDictType, name: str, module: MypyFile) -> TypedDictType:
    """A computed TypedDict, given a hidden class in the module: mypy cannot derive from one that has none."""
    digest = hashlib.sha256(f"{name} {record}".encode(errors="replace")).hexdigest()
    key = f"{name if name.isidentifier() else UNNAMED}@{digest[:12]}"
    info = module.names[key].node if key in module.names else None
    if not isinstance(info, TypeInfo):
        keys = ", ".join(item if item in record.required_keys else f"{item}?" for item in record.items)
        statement = ClassDef(f"{name}[{keys}]" if name == UNNAMED else name, Block([]))
        statement.fullname = f"{module.fullname}.{key}"
        info = statement.info = TypeInfo(SymbolTable(), statement, module.fullname)
        info.bases, info.mro = [record.fallback], [info, *record.fallback.type.mro]
        info.metadata[_METADATA] = {"keys": list(record.items), "name": name}
        info.update_typeddict_type(record)
        module.names[key] = SymbolTableNode(GDEF, info, module_public=False)
    return record.copy_modified(fallback=Instance(info, []))
