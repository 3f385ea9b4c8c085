"""The fields of a dataclass or NamedTuple in mypy's tree, in the order of their declaration."""

from mypy.expandtype import expand_type_by_instance
from mypy.maptype import map_instance_to_supertype
from mypy.nodes import TypeInfo, Var
from mypy.types import Instance, Type, get_proper_type
from mypy.typevars import fill_typevars

from .declarations import annotated_names
from .obstacles import NotReady

_NOT_FIELDS = ("dataclasses.InitVar", "dataclasses.KW_ONLY")


def attribute_fields(info: TypeInfo) -> list[tuple[str, Type]] | None:
    """The fields of a dataclass or NamedTuple, in its own type variables; None if it is neither."""
    own = fill_typevars(info)
    instance = own if isinstance(own, Instance) else own.partial_fallback
    fields: dict[str, Type] | None = None
    for base in reversed(info.mro):
        if (declared := _own_fields(base)) is not None:
            as_base = map_instance_to_supertype(instance, base)
            fields = (fields or {}) | {name: expand_type_by_instance(of, as_base) for name, of in declared}
    return None if fields is None else list(fields.items())


def _own_fields(info: TypeInfo) -> list[tuple[str, Type]] | None:
    if "namedtuple" in info.metadata and info.tuple_type is not None:
        return list(zip(info.metadata["namedtuple"]["fields"], info.tuple_type.items, strict=True))
    if "dataclass" in info.metadata:
        attributes = info.metadata["dataclass"]["attributes"]
        names = [
            each["name"] for each in attributes if not each["is_init_var"] and each["name"] in info.names
        ]
    elif "dataclass_tag" in info.metadata:  # mypy lists the fields only after all annotations are read
        names = annotated_names(info.defn)
    else:
        return None
    fields = []
    for name in names:
        variable = info.names[name].node if name in info.names else None
        if not isinstance(variable, Var) or variable.type is None:
            raise NotReady
        declared = get_proper_type(variable.type)
        is_marker = isinstance(declared, Instance) and declared.type.fullname in _NOT_FIELDS
        if not variable.is_classvar and not is_marker:
            fields.append((name, variable.type))
    return fields
