"""Searching a mypy type, and replacing the uses of an alias in it."""

from collections.abc import Callable, Container, Iterator
from typing import TypeGuard

from mypy import types
from mypy.nodes import TypeAlias, TypeInfo
from mypy.types import Type, TypeAliasType
from mypy.typevars import fill_typevars

from ..names import CONSTANT, EVAL
from .declarations import as_written, notes_on


def is_use_of(part: Type, *fullnames: str) -> TypeGuard[TypeAliasType]:
    """Whether this is one of these aliases, with its arguments."""
    return isinstance(part, TypeAliasType) and part.alias is not None and part.alias.fullname in fullnames


def without_left_out(field: Type) -> Type:
    """The type of a field of `WithFields`, without the `None` or `UNSET` that it has when left out."""
    match field:
        case types.UnionType(items=[given, TypeAliasType() as last]) if is_use_of(last, CONSTANT):
            return given
    return field


def expanded(use: TypeAliasType) -> Type:
    """The alias's target with its arguments. `get_proper_type` would go on through an `Eval`, to `Any`."""
    return use._expand_once()


def own_instance(info: TypeInfo) -> types.Instance:
    """The class, with its own type variables as its arguments."""
    own = fill_typevars(info)
    return own if isinstance(own, types.Instance) else own.partial_fallback


def mentions(whole: Type, fullnames: Container[str]) -> bool:
    """Whether one of these aliases is used in it, also behind other aliases."""
    pending = [whole]
    seen: set[TypeAlias] = set()
    while pending:
        for part in parts_of(pending.pop()):
            if isinstance(part, TypeAliasType) and part.alias is not None and part.alias not in seen:
                if part.alias.fullname in fullnames:
                    return True
                if part.alias.alias_tvars:  # any other was computed where it was defined
                    seen.add(part.alias)
                    pending.append(part.alias.target)
    return False


def has_eval(whole: Type) -> bool:
    return mentions(whole, (EVAL,))


def free_variables(whole: Type) -> list[types.TypeVarLikeType]:
    """Its type variables, but for those of the generic functions inside it."""
    parts = list(parts_of(whole))
    bound = {each.id for part in parts if isinstance(part, types.CallableType) for each in part.variables}
    return [part for part in parts if isinstance(part, types.TypeVarLikeType) and part.id not in bound]


def is_open(whole: Type) -> bool:
    """Whether it has free type variables. They are `UnboundType`s while mypy first looks at an alias."""
    return bool(free_variables(whole)) or any(isinstance(part, types.UnboundType) for part in parts_of(whole))


def parts_of(whole: Type) -> Iterator[Type]:
    """The type, and all that is written inside it."""
    pending = [whole]
    while pending:
        yield (part := pending.pop())
        if isinstance(part, types.Instance) and notes_on(part.type):
            pending += as_written(part)
        elif isinstance(part, types.Instance | TypeAliasType):
            pending += part.args
        elif isinstance(part, types.CallableType):
            if not part.is_type_obj():  # a class has variables of its own
                pending += [*part.arg_types, part.ret_type]
                pending += [narrowed for narrowed in (part.type_guard, part.type_is) if narrowed is not None]
        elif isinstance(part, types.UnionType | types.TupleType | types.Overloaded):
            pending += part.items
        elif isinstance(part, types.TypedDictType):
            pending += part.items.values()
        elif isinstance(part, types.Parameters):
            pending += part.arg_types
        elif isinstance(part, types.TypeType):
            pending.append(part.item)
        elif isinstance(part, types.UnpackType):
            pending.append(part.type)


class Translator(types.TypeTranslator):
    """Copies a type. Unlike its base, it also goes into `TypeGuard[...]` and the arguments of aliases."""

    def visit_type_alias_type(self, use: TypeAliasType) -> Type:
        return use.copy_modified(args=self.translate_type_list(use.args))

    def visit_callable_type(self, function: types.CallableType) -> Type:
        return function.copy_modified(
            arg_types=self.translate_type_list(function.arg_types),
            ret_type=function.ret_type.accept(self),
            type_guard=None if function.type_guard is None else function.type_guard.accept(self),
            type_is=None if function.type_is is None else function.type_is.accept(self),
        )


class AliasReplacer(Translator):
    """Replaces each use of these aliases, also behind other aliases."""

    def __init__(self, fullnames: tuple[str, ...], replace: Callable[[TypeAliasType], Type]) -> None:
        super().__init__()
        self._fullnames = fullnames
        self._replace = replace
        self._enclosing: list[TypeAlias] = []

    def visit_type_alias_type(self, use: TypeAliasType) -> Type:
        alias = use.alias
        assert alias is not None
        if alias.fullname in self._fullnames:
            return self._replace(use)
        if not alias.alias_tvars or alias in self._enclosing or not mentions(alias.target, self._fullnames):
            return super().visit_type_alias_type(use)
        self._enclosing.append(alias)  # a recursive alias is expanded only once
        try:
            return expanded(use).accept(self)
        finally:
            self._enclosing.pop()


def uses_in(whole: Type, fullname: str) -> list[TypeAliasType]:
    """The uses of this alias in a type, also behind other aliases."""
    uses: list[TypeAliasType] = []

    def collect(use: TypeAliasType) -> Type:
        uses.append(use)
        return use

    whole.accept(AliasReplacer((fullname,), collect))
    return uses
