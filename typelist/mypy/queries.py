"""Two questions about a mypy type."""

from collections.abc import Iterator

from mypy import types
from mypy.nodes import TypeAlias
from mypy.types import Type

from .declarations import is_eval


def has_eval(whole: Type) -> bool:
    """Whether an `Eval[...]` is left in it, also behind aliases."""
    pending = [whole]
    seen: set[TypeAlias] = set()
    while pending:
        for part in _parts(pending.pop()):
            if isinstance(part, types.TypeAliasType) and part.alias is not None and part.alias not in seen:
                if is_eval(part):
                    return True
                if part.alias.alias_tvars:  # any other was reduced where it was defined
                    seen.add(part.alias)
                    pending.append(part.alias.target)
    return False


def is_open(whole: Type) -> bool:
    """Whether it has type variables. They are still unbound while mypy first looks at an alias."""
    return any(isinstance(part, types.TypeVarLikeType | types.UnboundType) for part in _parts(whole))


def _parts(whole: Type) -> Iterator[Type]:
    """The type, and all that is written inside it."""
    pending = [whole]
    while pending:
        yield (part := pending.pop())
        if isinstance(part, types.Instance | types.TypeAliasType):
            pending += part.args
        elif isinstance(part, types.CallableType):
            if not part.is_type_obj():  # a class has variables of its own
                pending += [*part.arg_types, part.ret_type]
        elif isinstance(part, types.UnionType | types.TupleType | types.Overloaded):
            pending += part.items
        elif isinstance(part, types.TypeType):
            pending.append(part.item)
        elif isinstance(part, types.UnpackType):
            pending.append(part.type)
