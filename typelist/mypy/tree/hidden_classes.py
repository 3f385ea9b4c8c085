"""Classes that the plugin adds to a module. An `@` in the name hides one, as it does mypy's own."""

from mypy.nodes import GDEF, Block, ClassDef, MypyFile, SymbolTable, SymbolTableNode, TypeInfo
from mypy.types import AnyType, Instance, TypeOfAny, TypeVarId, TypeVarLikeType, TypeVarType


def find_class(key: str, module: MypyFile) -> TypeInfo | None:
    info = module.names[key].node if key in module.names else None
    return info if isinstance(info, TypeInfo) else None


def new_class(name: str, key: str, base: Instance, module: str) -> TypeInfo:
    """An empty class. `name` is shown in messages, and `key` is its name in the module."""
    statement = ClassDef(name, Block([]))
    statement.fullname = f"{module}.{key}"
    info = statement.info = TypeInfo(SymbolTable(), statement, module)
    info.bases, info.mro = [base], [info, *base.type.mro]
    return info


def hidden_class(name: str, key: str, base: Instance, module: MypyFile) -> TypeInfo:
    """The module's class of this key. It is added if it is not there."""
    if (info := find_class(key, module)) is None:
        info = new_class(name, key, base, module.fullname)
        module.names[key] = SymbolTableNode(GDEF, info, module_public=False)
    return info


def new_variables(names: list[str], owner: str, anything: Instance) -> list[TypeVarLikeType]:
    """The type variables for a hidden class or alias. `anything` is `object`, their bound."""
    no_default = AnyType(TypeOfAny.from_omitted_generics)
    return [
        TypeVarType(name, name, TypeVarId(number, namespace=owner), [], anything, no_default)
        for number, name in enumerate(names, 1)
    ]
