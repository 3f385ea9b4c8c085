"""A value becomes a mypy type."""

import typing
from collections.abc import Callable, Sequence
from types import NoneType
from typing import Any

from mypy import types
from mypy.lookup import lookup_fully_qualified
from mypy.nodes import ARG_POS, ARG_STAR, ARG_STAR2, ArgKind, TypeInfo
from mypy.types import AnyType, Instance, Type, TypeOfAny

from ..core.display import brief
from ..core.errors import TemplateError
from ..core.pytypes import shapes
from ..core.pytypes.inheriting import inherited_by
from ..core.run.definitions import Definition
from ..core.terms import CELL, CLOSURE, CONSTANT, Term, Value, is_list, items_of
from ..interop.records import not_required, read_only
from ..lists.cells import list_of, type_list
from .annotated import with_metadata
from .classes import Classes
from .declarations import omitted_arguments
from .inheriting import class_with_bases
from .queries import free_variables
from .reading import OTHER_METADATA
from .signatures import kinds_and_names
from .sites import Site
from .typed_dicts import with_a_class

# mypy walks a type by recursion, and visits a shared part each time that it occurs.
MOST_DEPTH = 100
MOST_PARTS = 200_000

_SPELLINGS: dict[object, type] = {
    CELL: type_list,
    shapes.NOT_REQUIRED: not_required,
    shapes.READ_ONLY: read_only,
}


class Writer:
    """Writes one result. A list is a flat `list_of[...]`, however long it is."""

    def __init__(self, classes: Classes, site: Site) -> None:
        self._classes = classes
        self._site = site
        self._depth = self._parts = 0

    def write(self, value: Value) -> Type:
        self._depth += 1
        self._parts += 1
        if self._depth > MOST_DEPTH or self._parts > MOST_PARTS:
            most = f"{MOST_DEPTH} levels" if self._depth > MOST_DEPTH else f"{MOST_PARTS:,} parts"
            raise TemplateError(
                f"the result has more than {most}, which is too large a type for mypy", "Eval"
            )
        written = self._term(value) if type(value) is Term else self._leaf(value)
        self._depth -= 1
        return written

    def _all(self, values: Sequence[Value]) -> list[Type]:
        return [self.write(value) for value in values]

    def _leaf(self, value: Value) -> Type:
        if type(value) is int:
            return self._literal(value)
        if value is NoneType:
            return types.NoneType()
        if value is Any:
            return AnyType(TypeOfAny.special_form)
        source = self._classes.sources.get(value)
        if isinstance(source, Type):
            return source
        if (bases := inherited_by(value)) is not None:
            root = Instance(self._info(object), [])
            return class_with_bases(value.__name__, self._all(bases), root, self._site.tree)
        if "__alias__" in vars(value):
            raise _is_a_function(value)
        return self._instance(value, omitted_arguments(self._info(value)))

    def _term(self, term: Term) -> Type:
        head, args = term.head, term.args
        if head is CONSTANT:
            return self._literal(args[1])
        if is_list(term):
            return self._instance(list_of, self._all(items_of(term)))
        if head is CLOSURE:
            raise _is_a_function(term)
        if head is shapes.UNION:
            return types.UnionType.make_union(self._all(args))
        if head is shapes.SIGNATURE:
            return self._signature(term)
        if head is shapes.ANNOTATED:
            return self._annotated(args[0], args[1:])
        if head is shapes.TYPED_DICT:
            return self._typed_dict(term)
        if head is shapes.GENERIC or head is shapes.OPEN:
            return self._generic(args[0], args[1:])
        return self._instance(
            head.owner if isinstance(head, Definition) else _SPELLINGS[head], self._all(args)
        )

    def _annotated(self, inner: Value, metadata: Sequence[Value]) -> Type:
        items = [types.UninhabitedType() if item is OTHER_METADATA else self.write(item) for item in metadata]
        anything = Instance(self._info(object), [])
        row = Instance(self._info(tuple), [anything])
        return with_metadata(self.write(inner), items, self._site.tree, anything, row)

    def _literal(self, content: Any) -> Type:
        fallback = Instance(self._info(type(content)), [])
        if type(content) is bytes:
            return types.LiteralType(repr(content)[2:-1], fallback)
        return types.LiteralType(getattr(content, "_name_", content), fallback)

    def _generic(self, origin: Value, args: Sequence[Value]) -> Type:
        written = self._all([arg for arg in args if arg is not shapes.ELLIPSIS])
        is_open, anything = len(written) < len(args), AnyType(TypeOfAny.special_form)
        if origin is shapes.opaque(typing.Unpack):
            return types.UnpackType(written[0])
        if origin is type:
            return types.TypeType.make_normalized(written[0])
        if origin is tuple and not is_open:
            return types.TupleType(written, Instance(self._info(tuple), [anything]))
        if origin is not Callable:
            return self._instance(origin, written)
        *parameters, result = [anything, anything, *written] if is_open else written
        kinds = [ARG_STAR if isinstance(each, types.UnpackType) else ARG_POS for each in parameters]
        names = [None] * len(parameters)
        function = self._function(parameters, [ARG_STAR, ARG_STAR2] if is_open else kinds, names, result)
        return function.copy_modified(is_ellipsis_args=is_open)

    def _signature(self, term: Term) -> Type:
        parameters = shapes.entries_of(term)
        written = self._all([shapes.bare(of) for _, of in parameters])
        return self._function(written, *kinds_and_names(parameters), self.write(term.args[0]))

    def _function(
        self, parameters: list[Type], kinds: list[ArgKind], names: Sequence[str | None], result: Type
    ) -> types.CallableType:
        """It is generic in the variables that are left in its parameters, from a generic function."""
        variables = {each.id: each for parameter in parameters for each in free_variables(parameter)}
        fallback = Instance(self._lookup("builtins.function"), [])
        return types.CallableType(
            parameters, kinds, names, result, fallback, variables=list(variables.values())
        )

    def _typed_dict(self, term: Term) -> Type:
        items, required, frozen = {}, set(), set()
        for key, field in shapes.entries_of(term):
            value, is_required, is_read_only = shapes.unqualified(field)
            items[key] = self.write(value)
            required |= {key} if is_required else set()
            frozen |= {key} if is_read_only else set()
        fallback = Instance(self._lookup("typing._TypedDict"), [])
        record = types.TypedDictType(items, required, frozen, fallback)
        return with_a_class(record, term.args[0].args[1], self._site.tree)

    def _instance(self, cls: type, args: list[Type]) -> Type:
        info = self._info(cls)
        if info.special_alias is not None:  # how mypy spells a TypedDict or a NamedTuple
            return types.TypeAliasType(info.special_alias, args)
        return Instance(info, args)

    def _info(self, cls: type) -> TypeInfo:
        source = self._classes.sources.get(cls)
        return source if isinstance(source, TypeInfo) else self._lookup(f"{cls.__module__}.{cls.__name__}")

    def _lookup(self, fullname: str) -> TypeInfo:
        symbol = lookup_fully_qualified(fullname, self._site.modules)
        if symbol is None or not isinstance(symbol.node, TypeInfo):
            raise TemplateError(f"mypy does not know the class {fullname}", "Eval")
        return symbol.node


def _is_a_function(value: Value) -> TemplateError:
    return TemplateError(f"{brief(value)} is a function, and mypy has no type for it; apply it first", "Eval")
