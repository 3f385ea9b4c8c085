"""Which fields a class has, by the rules of its library. These mirror `core.pytypes.libraries`."""

from typing import NamedTuple

from mypy.nodes import CallExpr, RefExpr, TypeInfo, Var
from mypy.plugins.attrs import (
    attr_class_makers,
    attr_dataclass_makers,
    attr_define_makers,
    attr_frozen_makers,
)
from mypy.plugins.dataclasses import dataclass_makers
from mypy.types import Instance, Type, TypeAliasType, UnboundType, get_proper_type

from .annotated import metadata_of
from .bodies import Declared, assignments_in, declared_in
from .names import MAPPED, MSGSPEC_STRUCT, PYDANTIC_MODEL, PYDANTIC_ROOT_MODEL
from .queries import without_left_out

_DATACLASS_DECORATORS = {*dataclass_makers, "pydantic.dataclasses.dataclass"}
_ATTRS_DECORATORS = {*attr_class_makers, *attr_dataclass_makers, *attr_define_makers, *attr_frozen_makers}
#: Annotations that declare no field.
_NOT_FIELDS = ("ClassVar", "InitVar", "KW_ONLY")


class Fields(NamedTuple):
    #: For each name, the class that declares the field, and its declaration there.
    by_name: dict[str, tuple[TypeInfo, Declared]]
    is_model: bool = True  # False for a Protocol, a plain class or a RootModel


def fields_of(info: TypeInfo) -> Fields | None:
    """None if the class is not a record."""
    if info.typeddict_type is not None:
        return Fields({key.name: (info, key) for key in declared_in(info)})
    if (row := next((base for base in info.mro if "namedtuple" in base.metadata), None)) is not None:
        names = row.metadata["namedtuple"]["fields"]
        return Fields(
            {name: (row, Declared(name, _variable(row, name).has_explicit_value)) for name in names}
        )
    if info.is_enum or info.is_newtype:
        return None
    bases = info.mro[::-1]
    if info.has_base(PYDANTIC_MODEL):
        fields = _annotated([base for base in bases if base.fullname != PYDANTIC_MODEL])
        fields = {name: field for name, field in fields.items() if _is_pydantic_field(*field)}
        return Fields(fields, is_model=not info.has_base(PYDANTIC_ROOT_MODEL))
    if info.get("__tablename__") or info.get("__table__"):
        fields = {name: field for name, field in _annotated(bases).items() if _is_column(*field)}
        if fields:
            return Fields(fields)
    for is_kind in _is_attrs_class, _is_struct, _is_dataclass:
        if any(map(is_kind, bases)):
            return Fields(_annotated(list(filter(is_kind, bases))))
    fields = {name: field for name, field in _annotated(bases).items() if not name.startswith("__")}
    return Fields(fields, is_model=False) if fields else None


def type_of_field(owner: TypeInfo, name: str) -> Type | None:
    """In the type variables of the class that declares it. None until mypy has analyzed the annotation."""
    if owner.typeddict_type is not None:
        return owner.typeddict_type.items[name]
    declared = _variable(owner, name).type
    return None if declared is None else _without_mapped(without_left_out(declared))


def _without_mapped(declared: Type) -> Type:
    if isinstance(declared, TypeAliasType) and metadata_of(declared) is not None:
        return declared.copy_modified(args=[_without_mapped(declared.args[0]), declared.args[1]])
    column = get_proper_type(declared)
    return column.args[0] if isinstance(column, Instance) and column.type.fullname == MAPPED else declared


def annotation_of(owner: TypeInfo, name: str) -> Type | None:
    """As it is written, if the class is not from the cache."""
    return next((each.unanalyzed_type for target, each in assignments_in(owner) if target == name), None)


def _annotated(classes: list[TypeInfo]) -> dict[str, tuple[TypeInfo, Declared]]:
    fields = {field.name: (owner, field) for owner in classes for field in declared_in(owner)}
    return {name: field for name, field in fields.items() if _outermost_name(*field) not in _NOT_FIELDS}


def _variable(owner: TypeInfo, name: str) -> Var:
    """One with no type, if mypy has not reached it yet."""
    node = owner.names[name].node if name in owner.names else None
    return node if isinstance(node, Var) else Var(name)


def _outermost_name(owner: TypeInfo, field: Declared) -> str:
    """The name that the annotation starts with, such as "ClassVar". It is known even before the type is."""
    variable = _variable(owner, field.name)
    declared = get_proper_type(variable.type) or annotation_of(owner, field.name)
    attributes = owner.metadata.get("dataclass", {}).get("attributes", ())
    if any(each["is_init_var"] and each["name"] == field.name for each in attributes):
        return "InitVar"  # mypy has replaced the type with its argument
    if variable.is_classvar:
        return "ClassVar"
    if isinstance(declared, UnboundType):
        return declared.name.rpartition(".")[2]
    return declared.type.name if isinstance(declared, Instance) else ""


def _is_pydantic_field(owner: TypeInfo, field: Declared) -> bool:
    is_constant = field.has_default and _variable(owner, field.name).is_final
    return not field.name.startswith("_") and field.name != "model_config" and not is_constant


def _is_column(owner: TypeInfo, field: Declared) -> bool:
    return _outermost_name(owner, field).endswith("Mapped")


# mypy tags a class after its body, and an `Eval` in the body may ask sooner. So decorators count too.


def _is_attrs_class(info: TypeInfo) -> bool:
    return "attrs_tag" in info.metadata or _has_decorator(info, _ATTRS_DECORATORS)


def _is_struct(info: TypeInfo) -> bool:
    return info.has_base(MSGSPEC_STRUCT)


def _is_dataclass(info: TypeInfo) -> bool:
    return "dataclass_tag" in info.metadata or _has_decorator(info, _DATACLASS_DECORATORS)


def _has_decorator(info: TypeInfo, fullnames: set[str]) -> bool:
    named = [each.callee if isinstance(each, CallExpr) else each for each in info.defn.decorators]
    return any(isinstance(each, RefExpr) and each.fullname in fullnames for each in named)
