"""Which fields a class has, by the rules of its library. These mirror `computed.libraries`."""

from collections.abc import Iterable
from typing import NamedTuple

from mypy.nodes import CallExpr, Decorator, RefExpr, TypeInfo, Var
from mypy.plugins import attrs
from mypy.plugins.dataclasses import dataclass_makers
from mypy.types import CallableType, Instance, Type, TypeAliasType, UnboundType, get_proper_type

from ...computed.libraries.attrs import Attrs
from ...computed.libraries.dataclasses import Dataclasses, PydanticDataclasses
from ...computed.libraries.library import Library
from ...computed.libraries.msgspec import Msgspec
from ...computed.libraries.pydantic import Pydantic, Pydantic1
from ...computed.libraries.sqlalchemy import SqlAlchemy
from ..names import MAPPED, MSGSPEC_STRUCT, PYDANTIC_1_MODEL, PYDANTIC_MODEL, PYDANTIC_ROOT_MODEL
from ..preserving.annotated_metadata import metadata_of
from ..preserving.class_members import Declared, assignments_in, declared_in
from ..tree.queries import without_left_out

_ATTRS_DECORATORS = [*attrs.attr_class_makers, *attrs.attr_dataclass_makers]
_ATTRS_DECORATORS += [*attrs.attr_define_makers, *attrs.attr_frozen_makers]
#: What marks a class as a library's: a base, a decorator, or the tag that mypy adds after the class body.
_MARKS: dict[str, type[Library]] = {
    PYDANTIC_MODEL: Pydantic,
    MSGSPEC_STRUCT: Msgspec,
    **dict.fromkeys([*_ATTRS_DECORATORS, "attrs_tag"], Attrs),
    **dict.fromkeys([*dataclass_makers, "dataclass_tag"], Dataclasses),
    "pydantic.dataclasses.dataclass": PydanticDataclasses,
}
#: Annotations that declare no field.
_NOT_FIELDS = ("ClassVar", "InitVar", "KW_ONLY")


class Fields(NamedTuple):
    #: For each name, the class that declares the field, and its declaration there.
    by_name: dict[str, tuple[TypeInfo, Declared]]
    is_model: bool = True  # False for a Protocol, a plain class or a RootModel
    library: type[Library] = Library


def fields_of(info: TypeInfo) -> Fields | None:
    """None if the class is not a record."""
    if info.typeddict_type is not None:
        return Fields({key.name: (info, key) for key in declared_in(info)})
    if (row := next((base for base in info.mro if "namedtuple" in base.metadata), None)) is not None:
        names = row.metadata["namedtuple"]["fields"]
        declared = [Declared(name, _variable(row, name).has_explicit_value) for name in names]
        return Fields({field.name: (row, field) for field in declared})
    if info.is_enum or info.is_newtype:
        return None
    if info.has_base(PYDANTIC_1_MODEL):
        return Fields({}, is_model=False, library=Pydantic1)
    bases = info.mro[::-1]
    if info.has_base(PYDANTIC_MODEL):
        fields = _annotated([base for base in bases if base.fullname != PYDANTIC_MODEL])
        fields = {name: field for name, field in fields.items() if _is_pydantic_field(*field)}
        return Fields(fields, not info.has_base(PYDANTIC_ROOT_MODEL), Pydantic)
    if info.get("__tablename__") or info.get("__table__"):
        fields = {name: field for name, field in _annotated(bases).items() if _is_column(*field)}
        for base in bases:
            fields |= {name: (base, Declared(name)) for name in base.names if _column_method(base, name)}
        if fields:
            return Fields(fields, library=SqlAlchemy)
    for library in Attrs, Msgspec, Dataclasses:
        if owners := [base for base in bases if issubclass(_library_of(base), library)]:
            return Fields(_annotated(owners), library=library)
    fields = {name: field for name, field in _annotated(bases).items() if not name.startswith("__")}
    return Fields(fields, is_model=False) if fields else None


def type_of_field(owner: TypeInfo, name: str) -> Type | None:
    """In the type variables of the class that declares it. None until mypy has analyzed the annotation."""
    if owner.typeddict_type is not None:
        return owner.typeddict_type.items[name]
    declared = _column_method(owner, name) or _variable(owner, name).type
    return None if declared is None else without_mapped(without_left_out(declared))


def without_mapped(declared: Type) -> Type:
    if isinstance(declared, TypeAliasType) and metadata_of(declared) is not None:
        return declared.copy_modified(args=[without_mapped(declared.args[0]), declared.args[1]])
    column = get_proper_type(declared)
    return column.args[0] if isinstance(column, Instance) and column.type.fullname == MAPPED else declared


def annotation_of(owner: TypeInfo, name: str) -> Type | None:
    """A field's annotation as it is written. None if it has none, or the class is from the cache."""
    return next((each.unanalyzed_type for target, each in assignments_in(owner) if target == name), None)


def _annotated(classes: list[TypeInfo]) -> dict[str, tuple[TypeInfo, Declared]]:
    fields = {field.name: (owner, field) for owner in classes for field in declared_in(owner)}
    return {name: field for name, field in fields.items() if _outermost_name(*field) not in _NOT_FIELDS}


def _variable(owner: TypeInfo, name: str) -> Var:
    """The variable for a field. If mypy has not reached it yet, a new one with no type."""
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


def _column_method(owner: TypeInfo, name: str) -> Type | None:
    """The `Mapped[...]` that a method returns, as one with `@declared_attr` does."""
    node = owner.names[name].node if name in owner.names else None
    if not isinstance(node, Decorator) or not isinstance(node.func.type, CallableType):
        return None
    result = node.func.type.ret_type
    return result if without_mapped(result) is not result else None


def _is_column(owner: TypeInfo, field: Declared) -> bool:
    return _outermost_name(owner, field).endswith("Mapped")


def library_for(bases: Iterable[TypeInfo], marks: Iterable[str | None]) -> type[Library]:
    """The library of a class with these bases and other marks; `Library` itself if there is none."""
    marks = {*marks, *[ancestor.fullname for base in bases for ancestor in base.mro]}
    return next((library for mark, library in _MARKS.items() if mark in marks), Library)


def _library_of(info: TypeInfo) -> type[Library]:
    named = [each.callee if isinstance(each, CallExpr) else each for each in info.defn.decorators]
    decorators = [each.fullname for each in named if isinstance(each, RefExpr)]
    return library_for([info], [*info.metadata, *decorators])
