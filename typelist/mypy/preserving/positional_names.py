"""The names of positional-only parameters, which neither mypy's types nor its cache keep."""

from collections.abc import Sequence

from mypy.lookup import lookup_stdlib_typeinfo
from mypy.nodes import Decorator, FuncDef, MypyFile, SymbolTable
from mypy.types import CallableType, Instance

from ..tree.declarations import module_of
from ..tree.hidden_classes import find_class, hidden_class

_KEY = "Parameters@typelist"  # a class, since only that has metadata in the cache


def note_names(names: SymbolTable, module: MypyFile, modules: dict[str, MypyFile]) -> None:
    """Call it for a module's names, and for those of its classes, after semantic analysis."""
    for symbol in list(names.values()):
        node = symbol.node if symbol.cross_ref is None else None
        function = node.func if isinstance(node, Decorator) else node
        if not isinstance(function, FuncDef) or None not in function.arg_names:
            continue
        if module_of(function, modules) is module and (written := _written(function)):
            root = Instance(lookup_stdlib_typeinfo("builtins.object", modules), [])
            hidden_class(_KEY, _KEY, root, module).metadata[function.fullname] = {"names": written}


def names_of(signature: CallableType, modules: dict[str, MypyFile]) -> Sequence[str | None]:
    """The name of each parameter, or None if it has none."""
    defined = signature.definition
    function = defined.func if isinstance(defined, Decorator) else defined
    if None not in signature.arg_names or not isinstance(function, FuncDef):
        return signature.arg_names
    module = module_of(function, modules)
    holder = find_class(_KEY, module) if module else None
    noted = holder.metadata.get(function.fullname, {}) if holder else {}
    names = _written(function) or noted.get("names")
    first = int(signature.is_bound)
    is_as_defined = function.arg_names[first:] == signature.arg_names  # a decorator may have changed it
    return names[first:] if names and is_as_defined else signature.arg_names


def _written(function: FuncDef) -> list[str]:
    """A function from the cache has no `arguments`."""
    return [each.variable.name for each in getattr(function, "arguments", ())]
