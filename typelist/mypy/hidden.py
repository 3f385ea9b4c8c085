"""Classes that the plugin adds to a module. An `@` in the name hides one, as it does mypy's own."""

from mypy.nodes import GDEF, Block, ClassDef, MypyFile, SymbolTable, SymbolTableNode, TypeInfo
from mypy.types import Instance


def find_class(key: str, module: MypyFile) -> TypeInfo | None:
    info = module.names[key].node if key in module.names else None
    return info if isinstance(info, TypeInfo) else None


def new_class(name: str, key: str, base: Instance, module: str) -> TypeInfo:
    """An empty class. Messages call it by its name, and the module by its key."""
    statement = ClassDef(name, Block([]))
    statement.fullname = f"{module}.{key}"
    info = statement.info = TypeInfo(SymbolTable(), statement, module)
    info.bases, info.mro = [base], [info, *base.type.mro]
    return info


def add_class(name: str, key: str, base: Instance, module: MypyFile) -> TypeInfo:
    info = new_class(name, key, base, module.fullname)
    module.names[key] = SymbolTableNode(GDEF, info, module_public=False)
    return info
