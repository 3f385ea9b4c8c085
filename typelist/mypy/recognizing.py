"""Which of the names that mypy asks about need a hook."""

from collections.abc import Iterator, Sequence
from types import NoneType

from mypy.lookup import lookup_fully_qualified
from mypy.nodes import Decorator, MypyFile, SymbolNode, SymbolTableNode, TypeAlias, TypeInfo, TypeVarExpr, Var
from mypy.types import PartialType, Type, get_proper_type, is_named_instance

from .declarations import direct_base, is_notation
from .names import ACCESSOR, COMPUTED_AT_CALLS, DATA, TEMPLATE, WITH_FIELDS
from .queries import has_eval, mentions


def _needs_analysis(node: SymbolNode | None) -> bool:
    """Whether it is part of the notation, or else a generic alias or record that needs computing."""
    if isinstance(node, TypeInfo) and node.type_vars:
        if node.special_alias is not None:  # a TypedDict or a NamedTuple
            return has_eval(node.special_alias.target)
        return node.fullname in (TEMPLATE, DATA, WITH_FIELDS) or bool(
            direct_base(node, TEMPLATE, DATA, ACCESSOR)
        )
    if isinstance(node, TypeAlias) and is_with_fields(node.target):
        return True
    if isinstance(node, TypeAlias) and node.alias_tvars:
        is_template = node.python_3_12_type_alias and is_notation(get_proper_type(node.target))
        return node.fullname in COMPUTED_AT_CALLS or is_template or mentions(node.target, COMPUTED_AT_CALLS)
    return False


def is_with_fields(written: Type) -> bool:
    return is_named_instance(written, WITH_FIELDS)


class HookedNames:
    """Tells which types, functions and members need a hook.

    mypy asks about a name many times, so the answers are kept, except in the daemon.
    """

    def __init__(self, modules: dict[str, MypyFile], *, keeps_answers: bool) -> None:
        self._modules = modules
        self._keeps_answers = keeps_answers
        self._answers: dict[str, bool] = {}
        self._other_types: set[str] = set()

    def has_type(self, fullname: str) -> bool:
        if fullname in self._other_types or fullname.startswith(("builtins.", "typing.")):
            return False
        symbol = lookup_fully_qualified(fullname, self._modules)
        node = symbol.node if symbol else None
        if _needs_analysis(node):
            return True
        # The target of an alias, and so the fields of a TypedDict, may change in mypy's next pass.
        is_final = isinstance(node, Var | TypeVarExpr) or (
            isinstance(node, TypeInfo) and not node.special_alias
        )
        if self._keeps_answers and is_final:
            self._other_types.add(fullname)
        return False

    def has_function(self, fullname: str) -> bool:
        if fullname.startswith("builtins."):
            return False
        if fullname in self._answers:
            return self._answers[fullname]
        symbol = lookup_fully_qualified(fullname, self._modules)
        return symbol is None or self._answer(fullname, symbol, [])  # a local name cannot be looked up

    def has_member(self, fullname: str) -> bool:
        if fullname.startswith("builtins."):
            return False
        if fullname in self._answers:
            return self._answers[fullname]
        owner, _, name = fullname.rpartition(".")
        symbol = lookup_fully_qualified(owner, self._modules)
        if (
            symbol is None
            or not isinstance(symbol.node, TypeInfo)
            or (member := symbol.node.get(name)) is None
        ):
            return False
        # In `class Patches(list[Eval[partial[T]]])`, an inherited method needs computing too.
        bases = [base for ancestor in symbol.node.mro for base in ancestor.bases if base.args]
        return self._answer(fullname, member, bases)

    def _answer(self, fullname: str, symbol: SymbolTableNode, bases: Sequence[Type]) -> bool:
        answer = any(mentions(each, COMPUTED_AT_CALLS) for each in (*_declared_types(symbol), *bases))
        is_inferred_later = isinstance(symbol.node, Var | Decorator) and isinstance(
            symbol.type, NoneType | PartialType
        )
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
