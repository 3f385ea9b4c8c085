"""Which of the names that mypy asks about need a hook."""

from collections.abc import Iterator

from mypy.nodes import Decorator, SymbolNode, SymbolTableNode, TypeAlias, TypeInfo
from mypy.types import Type, get_proper_type, is_named_instance

from .declarations import direct_base, is_notation
from .names import ACCESSOR, COMPUTED_AT_CALLS, DATA, TEMPLATE, WITH_FIELDS
from .queries import has_eval, mentions


def needs_analysis(node: SymbolNode | None) -> bool:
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


def is_computed(symbol: SymbolTableNode) -> bool:
    """Whether the type of a function, a variable or a constructor is worked out at each use."""
    return any(mentions(declared, COMPUTED_AT_CALLS) for declared in _declared_types(symbol))


def _declared_types(symbol: SymbolTableNode) -> Iterator[Type]:
    """The type of a function or a variable, or those of a class's constructors."""
    node = symbol.node
    if isinstance(node, TypeInfo):
        for constructor in filter(None, map(node.get, ("__init__", "__new__"))):
            yield from _declared_types(constructor)
    elif declared := symbol.type or (node.func.type if isinstance(node, Decorator) else None):
        yield declared


def gives_eval_to_a_base(info: TypeInfo) -> bool:
    """As in `class Patches(list[Eval[partial[T]]])`, where an inherited method may need computing."""
    return any(base.args and has_eval(base) for ancestor in info.mro for base in ancestor.bases)
