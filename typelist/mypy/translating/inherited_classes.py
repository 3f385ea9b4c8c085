"""The class that `inherit` makes, as a hidden class of mypy's."""

import hashlib

from mypy.mro import MroError, calculate_mro
from mypy.nodes import GDEF, MypyFile, SymbolTableNode, TypeInfo
from mypy.types import Instance, TupleType, Type, get_proper_type

from ...core.errors import TemplateError
from ..tree.hidden_classes import find_class, new_class

_METADATA = "typelist inherit"


def class_with_bases(name: str, bases: list[Type], root: Instance, module: MypyFile) -> Instance:
    """The class, which is added to the module once. `root` is `object`, the base of one that has none."""
    key = f"inherit@{hashlib.sha256(str(bases).encode(errors='replace')).hexdigest()[:12]}"
    if (info := find_class(key, module)) is None:
        info = new_class(name, key, root, module.fullname)
        info.mro = []  # `calculate_mro` keeps one that is there
        info.bases = [_as_base(base) for base in bases] or [root]
        info.metadata[_METADATA] = {"bases": len(bases)}
        try:
            calculate_mro(info)
        except MroError:
            raise TemplateError("these bases have no consistent method resolution order", "inherit") from None
        info.metaclass_type = info.calculate_metaclass_type()
        info.fallback_to_any = any(base.type.fallback_to_any for base in info.bases)
        module.names[key] = SymbolTableNode(GDEF, info, module_public=False)
    return Instance(info, [])


def written_bases(info: TypeInfo) -> list[Instance] | None:
    """The list that `inherit` made this class from. For any other class, None."""
    return info.bases[: info.metadata[_METADATA]["bases"]] if _METADATA in info.metadata else None


def _as_base(written: Type) -> Instance:
    base = get_proper_type(written)
    base = base.partial_fallback if isinstance(base, TupleType) else base
    if not isinstance(base, Instance):
        raise TemplateError(f"mypy cannot derive a class from {base}", "inherit")
    return base
