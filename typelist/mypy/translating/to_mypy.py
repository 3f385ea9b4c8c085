"""A value becomes a mypy type."""

import hashlib
import typing
from collections.abc import Callable, Sequence
from types import NoneType
from typing import Any

from mypy import types
from mypy.lookup import lookup_fully_qualified
from mypy.nodes import ARG_POS, ARG_STAR, ARG_STAR2, ArgKind, TypeInfo
from mypy.types import AnyType, Instance, Type, TypeOfAny

from ...computed.classes.record_fields import record_of
from ...computed.records import not_required, read_only
from ...core.display import brief
from ...core.errors import TemplateError
from ...core.hints import shapes
from ...core.inheriting import inherited_by
from ...core.run.definitions import Definition
from ...core.terms import CELL, CLOSURE, CONSTANT, Term, Value, constant, is_list, items_of
from ...lists.cells import list_of, type_list
from ..failures import Unknown
from ..preserving.annotated_metadata import with_metadata
from ..tree.declarations import omitted_arguments
from ..tree.queries import free_variables
from .from_mypy import GUARDS, OTHER_METADATA, TYPE_FORM
from .inherited_classes import class_with_bases
from .parameter_kinds import KIND_MARKS, kinds_and_names
from .stand_ins import Classes
from .typed_dicts import fill_in, recursive_use, start_class

# mypy walks a type by recursion, and visits a shared part each time that it occurs.
MOST_DEPTH = 100
MOST_PARTS = 200_000

DIGEST_LENGTH = 12

_SPELLINGS: dict[object, type] = {
    CELL: type_list,
    shapes.NOT_REQUIRED: not_required,
    shapes.READ_ONLY: read_only,
}


class Writer:
    """Writes one result. A list is a flat `list_of[...]`, however long it is."""

    def __init__(self, classes: Classes) -> None:
        self._classes = classes
        self._site = classes.site
        self._depth = self._parts = 0
        self._unfinished: dict[Term, TypeInfo] = {}  # the TypedDicts that are being written

    def write(self, value: Value) -> Type:
        self._depth += 1
        self._parts += 1
        if self._depth > MOST_DEPTH or self._parts > MOST_PARTS:
            most = f"{MOST_DEPTH} levels" if self._depth > MOST_DEPTH else f"{MOST_PARTS:,} parts"
            raise TemplateError(f"the result has more than {most}, which is too large for mypy", "Eval")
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
            root = Instance(self.info_of(object), [])
            return class_with_bases(value.__name__, self._all(bases), root, self._site.tree)
        if "__alias__" in vars(value):
            raise _is_a_function(value)
        return self._instance(value, omitted_arguments(self.info_of(value)))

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
        if head in KIND_MARKS:
            return self._annotated(args[0], [constant(KIND_MARKS[head])])
        if term is OTHER_METADATA:
            raise Unknown("it is `Annotated` metadata that is neither a class nor a constant")
        if head is shapes.DELAYED:
            raise TemplateError("the type of a field is defined in terms of itself")
        if head is shapes.ANNOTATED:
            return self._annotated(args[0], args[1:])
        if head is shapes.TYPED_DICT:
            return self._typed_dict(term)
        if head is shapes.GENERIC or head is shapes.OPEN:
            return self._generic(args[0], args[1:])
        cls = head.owner if isinstance(head, Definition) else _SPELLINGS[head]
        return self._instance(cls, self._all(args))

    def _annotated(self, inner: Value, metadata: Sequence[Value]) -> Type:
        items = [types.UninhabitedType() if item is OTHER_METADATA else self.write(item) for item in metadata]
        return with_metadata(self.write(inner), items, self._site.tree, self._site.modules)

    def _literal(self, content: Any) -> Type:
        fallback = Instance(self.info_of(type(content)), [])
        if type(content) is bytes:
            return types.LiteralType(repr(content)[2:-1], fallback)
        return types.LiteralType(getattr(content, "_name_", content), fallback)

    def _generic(self, origin: Value, args: Sequence[Value]) -> Type:
        written = self._all([arg for arg in args if arg is not shapes.ELLIPSIS])
        is_open, anything = len(written) < len(args), AnyType(TypeOfAny.special_form)
        if origin is shapes.opaque(typing.Unpack):
            return types.UnpackType(written[0])
        if origin in GUARDS:
            return self.write(bool)
        if origin is type or origin is TYPE_FORM:
            return types.TypeType.make_normalized(written[0], is_type_form=origin is TYPE_FORM)
        if origin is tuple and not is_open:
            return types.TupleType(written, Instance(self.info_of(tuple), [anything]))
        if origin is not Callable:
            return self._instance(origin, written)
        *parameters, result = [anything, anything, *written] if is_open else written
        kinds = [ARG_STAR if isinstance(each, types.UnpackType) else ARG_POS for each in parameters]
        names = [None] * len(parameters)
        function = self._function(parameters, [ARG_STAR, ARG_STAR2] if is_open else kinds, names, result)
        return self._guarding(function.copy_modified(is_ellipsis_args=is_open), args[-1])

    def _signature(self, term: Term) -> Type:
        parameters = shapes.entries_of(term)
        written = self._all([shapes.bare(of) for _, of in parameters])
        function = self._function(written, *kinds_and_names(parameters), self.write(term.args[0]))
        return self._guarding(function, term.args[0])

    def _guarding(self, function: types.CallableType, result: Value) -> Type:
        if type(result) is Term and result.head is shapes.GENERIC and result.args[0] in GUARDS:
            setattr(function, GUARDS[result.args[0]], self.write(result.args[1]))
        return function

    def _function(
        self, parameters: list[Type], kinds: list[ArgKind], names: Sequence[str | None], result: Type
    ) -> types.CallableType:
        """A function type. It is generic in any type variables that its parameters still have."""
        variables = {each.id: each for parameter in parameters for each in free_variables(parameter)}
        fallback = Instance(self.lookup("builtins.function"), [])
        return types.CallableType(parameters, kinds, names, result, fallback, variables=[*variables.values()])

    def _typed_dict(self, term: Term) -> Type:
        if term in self._unfinished:
            return recursive_use(self._unfinished[term])
        record, base = record_of(term), Instance(self.lookup("typing._TypedDict"), [])
        info = self._unfinished[term] = start_class(record.name, self._digest(term), base, self._site.tree)
        written = fill_in(info, record, self.write)
        del self._unfinished[term]
        return written

    def _digest(self, whole: Term) -> str:
        """Identifies a term, in this run of mypy and in the next."""
        numbers: dict[Term, int] = {}  # a part that is shared is spelled out once
        words: list[str] = []
        pending: list[Any] = [whole]
        while pending:
            part = pending.pop()
            if type(part) is Term and part not in numbers:
                numbers[part] = len(numbers)
                words.append(f"{part.head.name}/{len(part.args)}")
                pending += part.args
            else:
                words.append(f"#{numbers[part]}" if type(part) is Term else self._spelling(part))
        return hashlib.sha256(repr(words).encode(errors="replace")).hexdigest()[:DIGEST_LENGTH]

    def _spelling(self, leaf: Any) -> str:
        source = self._classes.sources.get(leaf) if isinstance(leaf, type) else None
        if source is not None:
            return source.fullname if isinstance(source, TypeInfo) else str(source)
        return repr(leaf.thing if isinstance(leaf, shapes.Held) else getattr(leaf, "_name_", leaf))

    def _instance(self, cls: type, args: list[Type]) -> Type:
        info = self.info_of(cls)
        if info.special_alias is not None:  # how mypy spells a TypedDict or a NamedTuple
            return types.TypeAliasType(info.special_alias, args)
        return Instance(info, args)

    def info_of(self, cls: type) -> TypeInfo:
        source = self._classes.sources.get(cls)
        return source if isinstance(source, TypeInfo) else self.lookup(f"{cls.__module__}.{cls.__name__}")

    def lookup(self, fullname: str) -> TypeInfo:
        symbol = lookup_fully_qualified(fullname, self._site.modules)
        if symbol is None or not isinstance(symbol.node, TypeInfo):
            raise TemplateError(f"mypy does not know the class {fullname}", "Eval")
        return symbol.node


def _is_a_function(value: Value) -> TemplateError:
    return TemplateError(f"{brief(value)} is a function, and mypy has no type for it; apply it first", "Eval")
