"""What a class declares, from mypy's tree. The rules of `computed.assignability` do the rest.

mypy's own subtyping would not serve. It departs from the typing specification, and an alias is computed
before mypy has analyzed the methods and the dataclasses of its module.
"""

import typing
from collections.abc import Callable, Sequence
from types import FunctionType, NoneType
from typing import Any

from mypy import types
from mypy.maptype import map_instance_to_supertype
from mypy.nodes import ARG_POS, CONTRAVARIANT, COVARIANT, VARIANCE_NOT_READY, TypeAlias, TypeInfo

from ...computed.assignability.declarations import CONSTRUCTORS, Attribute, Method, Outline
from ...computed.classes.generics import class_and_arguments
from ...computed.hints.callables import signature_parts
from ...core.hints.shapes import ELLIPSIS, generic, is_record
from ...core.inheriting import inherited_by
from ...core.jit.evaluator import value_of
from ...core.run.substitution import parts_in
from ...core.terms import Arguments, Value
from ..preserving.unread_keywords import declared_variance, has_extra_items
from ..tree.declarations import has_type_parameters
from ..tree.queries import expanded, own_instance
from .checker_members import Lookup, SignatureReader, assigned_names
from .from_mypy import Reader
from .stand_ins import Classes
from .to_mypy import Writer

#: The real classes that have another name in their stubs.
_STUB_NAMES: dict[object, str] = {NoneType: "types.NoneType", Any: "builtins.object"}
_STUB_NAMES |= dict.fromkeys([FunctionType, Callable], "builtins.function")
_KINDS: dict[type, Any] = {
    types.TypeVarType: typing.TypeVar,
    types.ParamSpecType: typing.ParamSpec,
    types.TypeVarTupleType: typing.TypeVarTuple,
}


class CheckerDeclarations:
    """The `Declarations` of each class, also of a real one such as `list`, whose stub mypy has."""

    def __init__(self, classes: Classes) -> None:
        self._classes = classes

    def _info(self, cls: Any) -> TypeInfo:
        writer = Writer(self._classes)
        if inherited_by(cls) is not None:
            return typing.cast(types.Instance, writer.write(cls)).type
        if isinstance(self._classes.sources.get(cls), types.Type):  # an atom, which is no class
            return writer.info_of(object)
        return writer.lookup(_STUB_NAMES[cls]) if cls in _STUB_NAMES else writer.info_of(cls)

    def unfolded(self, of: Value) -> Value:
        """An atom, and a generic function, are read again with the detail that the rules need."""
        sources = self._classes.sources
        written = sources.get(of)
        parts = parts_in(of, is_record) if signature_parts(of) else []
        if any(isinstance(sources.get(part), types.TypeVarType) for part in parts):
            written = Writer(self._classes).write(of)
        if isinstance(written, types.TypeAliasType):
            written = expanded(written)
        return SignatureReader(self._classes).value(written) if isinstance(written, types.Type) else of

    def outline(self, cls: type) -> Outline:
        info = self._info(cls)
        metaclass = info.metaclass_type.type if info.metaclass_type else self._info(type)
        is_rewritten = metaclass.get_containing_type_info("__call__") is not self._info(type)
        root = info.mro[-1]
        constructors = [name for name in CONSTRUCTORS if info.get_containing_type_info(name) is not root]
        return Outline(
            bases=[self._classes.plain(base.type) for base in info.bases] + [Any] * info.fallback_to_any,
            metaclass=self._classes.plain(metaclass),
            variables=tuple([_KINDS[type(each)](each.name) for each in info.defn.type_vars]),
            variances=[self._variance(each, info) for each in info.defn.type_vars],
            is_typed_dict=info.typeddict_type is not None,
            protocol_members=info.protocol_members if info.is_protocol else None,
            constructors=None if is_rewritten else constructors or ["__init__"],  # it may be generated later
            hides_extra_items=info.typeddict_type is not None and has_extra_items(info),
        )

    def _variance(self, variable: types.TypeVarLikeType, owner: TypeInfo) -> tuple[bool, bool] | None:
        if isinstance(variable, types.TypeVarType):
            known = variable.variance
        elif has_type_parameters(owner):  # mypy infers none for a `*Ts` or a ParamSpec
            known = VARIANCE_NOT_READY
        else:
            known = declared_variance(variable, self._classes.site.modules)
        return None if known == VARIANCE_NOT_READY else (known == COVARIANT, known == CONTRAVARIANT)

    def arguments_as(self, cls: type, args: Arguments, base: type) -> Arguments | None:
        info, wanted = self._info(cls), self._info(base)
        if wanted not in info.mro:
            return None
        if cls is base is tuple:
            return args
        reader = Reader(self._classes, takes_any=True)
        if info.tuple_type is not None and self._info(tuple).has_base(wanted.fullname):
            # Its base is `tuple[Any, ...]` until semantic analysis is over.
            return self.arguments_as(tuple, reader.read_in(info, args, info.tuple_type.items), base)
        found = reader.read_in(info, args, map_instance_to_supertype(own_instance(info), wanted).args)
        return (*map(value_of, found), *([ELLIPSIS] if base is tuple else []))

    def parameter_list(self, of: Value) -> Value:
        parameters = types.Parameters([Writer(self._classes).write(of)], [ARG_POS], [None])
        return self._classes.atom(parameters, str(parameters), "")

    def function_taking(self, parameter_list: Value) -> Value:
        parameters = self._classes.type_behind(parameter_list)
        if not isinstance(parameters, types.Parameters):
            return generic(Callable, [ELLIPSIS, NoneType])
        declared = parameters.arg_types, parameters.arg_kinds, parameters.arg_names
        fallback = types.Instance(self._info(FunctionType), [])
        return SignatureReader(self._classes).value(types.CallableType(*declared, types.NoneType(), fallback))

    def own_members(self, cls: type) -> Sequence[str]:
        info = self._info(cls)
        symbols = [(name, symbol) for name, symbol in info.names.items() if not symbol.plugin_generated]
        names = [name for name, symbol in symbols if not isinstance(symbol.node, TypeInfo | TypeAlias)]
        return [*names, *[name for name in assigned_names(info) if info.get(name) is None]]

    def member(self, instance: Value, name: str) -> Attribute | Method | None:
        return Lookup(self._classes, self._info(class_and_arguments(instance)[0]), instance, name).member()
