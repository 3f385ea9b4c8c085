"""Which of the names that mypy asks about need a hook."""

from collections.abc import Iterator, Sequence
from types import NoneType

from mypy.lookup import lookup_fully_qualified
from mypy.nodes import Decorator, MypyFile, SymbolNode, SymbolTableNode, TypeAlias, TypeInfo, Var
from mypy.types import UNPACK_TYPE_NAMES, Instance, PartialType, Type, get_proper_type, is_named_instance

from .names import COMPUTED_AT_CALLS, DATA, LIBRARY, TEMPLATE, WITH_FIELDS
from .tree.declarations import is_notation
from .tree.queries import has_eval, mentions


def _needs_analysis(node: SymbolNode | None) -> bool:
    """Whether it is part of the notation, or else a generic alias or record that needs computing."""
    if isinstance(node, TypeInfo) and node.type_vars:
        if node.special_alias is not None:  # a TypedDict or a NamedTuple
            return has_eval(node.special_alias.target)
        return node.fullname in (TEMPLATE, DATA, WITH_FIELDS) or is_notation(Instance(node, []))
    if isinstance(node, TypeAlias) and is_named_instance(node.target, WITH_FIELDS):
        return True
    if isinstance(node, TypeAlias) and node.alias_tvars:
        is_template = node.python_3_12_type_alias and is_notation(get_proper_type(node.target))
        return node.fullname in COMPUTED_AT_CALLS or is_template or mentions(node.target, COMPUTED_AT_CALLS)
    return False


class HookedNames:
    """Tells which types, functions and members need a hook. None does in a program without typelist.

    mypy asks about a name many times, so answers for functions and members are kept, except in the daemon.
    """

    def __init__(self, modules: dict[str, MypyFile], *, keeps_answers: bool) -> None:
        self._modules = modules
        self._keeps_answers = keeps_answers
        self._answers: dict[str, bool] = {}

    def has_type(self, fullname: str) -> bool:
        if LIBRARY not in self._modules or fullname.startswith("builtins."):
            return False
        symbol = lookup_fully_qualified(fullname, self._modules)
        return fullname in UNPACK_TYPE_NAMES or (symbol is not None and _needs_analysis(symbol.node))

    def has_function(self, fullname: str) -> bool:
        if LIBRARY not in self._modules or fullname.startswith("builtins."):
            return False
        if fullname in self._answers:
            return self._answers[fullname]
        symbol = lookup_fully_qualified(fullname, self._modules)
        return symbol is None or self._answer(fullname, symbol, [])  # a local name cannot be looked up

    def has_member(self, fullname: str) -> bool:
        if LIBRARY not in self._modules or fullname.startswith("builtins."):
            return False
        if fullname in self._answers:
            return self._answers[fullname]
        owner, _, name = fullname.rpartition(".")
        symbol = lookup_fully_qualified(owner, self._modules)
        info = symbol.node if symbol else None
        if not isinstance(info, TypeInfo) or (member := info.get(name)) is None:
            return False
        # In `class Patches(list[Eval[partial[T]]])`, an inherited method needs computing too.
        bases = [base for ancestor in info.mro for base in ancestor.bases if base.args]
        return self._answer(fullname, member, bases)

    def _answer(self, fullname: str, symbol: SymbolTableNode, bases: Sequence[Type]) -> bool:
        answer = any(mentions(each, COMPUTED_AT_CALLS) for each in (*_declared_types(symbol), *bases))
        is_untyped = isinstance(symbol.type, NoneType | PartialType)
        is_inferred_later = is_untyped and isinstance(symbol.node, Var | Decorator)
        if self._keeps_answers and not is_inferred_later:
            self._answers[fullname] = answer
        return answer


def _declared_types(symbol: SymbolTableNode) -> Iterator[Type]:
    """The type of a function or a variable, or those of a class's constructors."""
    node = symbol.node
    if isinstance(node, TypeInfo):
        for constructor in filter(None, map(node.get, ("__init__", "__new__"))):
            yield from _declared_types(constructor)
    elif declared := symbol.type or (node.func.type if isinstance(node, Decorator) else None):
        yield declared
