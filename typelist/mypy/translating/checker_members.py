"""A class's attributes and methods, from mypy's tree. What mypy has yet to infer or generate is `UNKNOWN`."""

from types import NoneType

from mypy import nodes, types
from mypy.nodes import Decorator, FuncDef, OverloadedFuncDef, TypeInfo, Var
from mypy.semanal import SemanticAnalyzer
from mypy.server.subexpr import get_subexpressions
from mypy.types import CallableType, Type, TypeVarType, get_proper_type

from ...computed.assignability.declarations import (
    GENERIC_METHOD,
    ORDERINGS,
    OVERLOADED,
    OWN_VARIABLE,
    Attribute,
    Method,
    is_special,
    unseen,
)
from ...computed.assignability.structure import inherited_arguments
from ...computed.assignability.undecided import Undecided
from ...computed.classes.standard_generics import unknown
from ...computed.hints.field_hints import SELF
from ...core.hints.shapes import opaque
from ...core.jit.evaluator import value_of
from ...core.terms import Value
from ..failures import NotReady
from ..preserving.class_guards import guards_of, is_frozen, last_name
from ..tree.unanalyzed_signatures import signature_of
from .from_mypy import Reader
from .library_fields import annotation_of, without_mapped
from .stand_ins import Classes

#: The decorators that leave a signature as it is written.
_PLAIN = {"abstractmethod", "classmethod", "deprecated", "final", "overload", "override", "staticmethod"}
_PLAIN |= {"cached_property", "deleter", "property", "setter"}
#: What mypy may add to a dataclass, an attrs class or a `total_ordering` one, after semantic analysis.
_GENERATED = ("__init__", "__attrs_attrs__", "__dataclass_fields__", "__match_args__", "__replace__")
_TOO_LATE = "mypy infers too late; annotate it in the body of the class"


class SignatureReader(Reader):
    """Also takes apart overloads and generic functions, which to a template are atoms."""

    def __init__(self, classes: Classes) -> None:
        super().__init__(classes, takes_any=True)
        self._known: dict[types.TypeVarId, Value] = {}  # the functions' own variables

    def value(self, written: Type) -> Value:
        term = self.read(written)
        self._classes.complete()
        return value_of(term)

    def read(self, written: Type) -> Value:
        if isinstance(written, TypeVarType) and (written.id.is_self() or written.id in self._known):
            return self._known.get(written.id, SELF)
        return super().read(written)

    def _function(self, function: types.FunctionLike) -> Value:
        if function.is_type_obj():
            return super()._function(function)
        if not isinstance(function, CallableType):
            return OVERLOADED.term(self.read_all(function.items))
        variables = [it for it in function.variables if it.id not in self._known and not it.id.is_self()]
        own = {each.id: self._own(each) for each in variables if isinstance(each, TypeVarType)}
        self._known |= own
        if function.unpack_kwargs:  # it stays packed, since it takes other keys too
            packed = [*function.arg_types[:-1], types.UnpackType(function.arg_types[-1])]
            function = function.copy_modified(arg_types=packed, unpack_kwargs=False)
        if len(own) < len(variables) or (signature := self._signature(function)) is None:
            raise Undecided(f"the ParamSpec or the *Ts in {function}")
        return GENERIC_METHOD.term((signature, *own.values())) if own else signature

    def _own(self, variable: TypeVarType) -> Value:
        return OWN_VARIABLE.term((opaque(variable), *self.read_all([variable.upper_bound, *variable.values])))


class Lookup:
    """One member of an instance of the class `info`."""

    def __init__(self, classes: Classes, info: TypeInfo, instance: Value, name: str) -> None:
        self._classes, self._info, self._instance, self._name = classes, info, instance, name

    def member(self) -> Attribute | Method | None:
        for owner in self._info.mro:
            match owner.names[self._name].node if self._name in owner.names else None:
                case None:
                    if (implied := self._implied_by(owner)) is not None:
                        return implied
                case nodes.PlaceholderNode():
                    raise NotReady
                case Var() as variable:
                    return self._attribute(variable, owner)
                case FuncDef() | Decorator() as function:
                    return self._method([function], owner)
                case OverloadedFuncDef(items=items):
                    return self._method(items, owner)
                case _:
                    return unseen("is a class or an alias")
        return self._undeclared()

    def _read(self, written: Type, owner: TypeInfo) -> Value:
        args = inherited_arguments(self._instance, self._classes.plain(owner)) or ()
        return value_of(SignatureReader(self._classes).read_in(owner, args, [written])[0])

    # What the class body does not spell out

    def _implied_by(self, base: TypeInfo) -> Attribute | Method | None:
        makers = [maker for maker in ("dataclass", "attrs") if f"{maker}_tag" in base.metadata]
        is_unfinished = any(maker not in base.metadata for maker in makers)
        if self._name in ORDERINGS:
            is_unfinished |= "total_ordering" in map(last_name, base.defn.decorators)
        if is_unfinished and self._name in (*_GENERATED, *ORDERINGS):
            return unseen("mypy may generate later; define the class in another module")
        is_stub = self._classes.site.modules[base.module_name].is_stub
        if self._name != "__hash__" or is_stub or self._is_frozen():
            return None
        if makers:
            return unseen("depends on options of the class that mypy does not keep")
        return Attribute(NoneType, is_read_only=True) if "__eq__" in base.names else None  # as Python has it

    def _undeclared(self) -> Attribute | None:
        if any(self._name in assigned_names(base) for base in self._info.mro):
            return Attribute(unknown(_TOO_LATE))
        hook = self._info.get_method("__getattr__")
        if not isinstance(hook, FuncDef) or is_special(self._name):
            return None
        return Attribute(self._read(signature_of(hook, self._classes.site.phase).ret_type, hook.info))

    # Attributes

    def _attribute(self, variable: Var, owner: TypeInfo) -> Attribute | Method:
        if variable.type is None and annotation_of(owner, self._name) is not None:
            raise NotReady
        is_implicit = owner.names[self._name].implicit  # as in `self.name = ...`
        if variable.type is None or isinstance(variable.type, types.PartialType):
            return Attribute(unknown(_TOO_LATE), is_in_class=not is_implicit)
        written = without_mapped(variable.type)
        proper = get_proper_type(written)
        if isinstance(proper, types.Instance) and proper.type.get("__get__") and not is_implicit:
            return unseen("is a descriptor")
        of, is_shared = self._read(written, owner), variable.is_classvar
        is_unannotated = variable.is_inferred and not is_implicit
        if (
            is_unannotated
            and isinstance(proper, CallableType)
            and not (proper.is_type_obj() or proper.is_bound)
        ):
            return Method([of], self._classes.plain(owner))  # as in `__radd__ = __add__`
        is_read_only = variable.is_final or variable.is_property or (self._is_frozen() and not is_shared)
        return Attribute(of, is_read_only, is_shared, is_shared or variable.is_final or is_unannotated)

    def _is_frozen(self) -> bool:
        phase = self._classes.site.phase
        return any(
            base.metadata.get("dataclass", {}).get("frozen")
            or "frozen" in guards_of(base).config
            or (isinstance(phase, SemanticAnalyzer) and is_frozen(base.defn, phase))
            for base in self._info.mro
        )

    # Methods

    def _method(self, items: list[FuncDef | Decorator], owner: TypeInfo) -> Method:
        """One method, or its overloads, or the parts of a property."""
        items = [each for each in items if "overload" in _decorators_of(each)] or items
        signatures = [self._read(signature, owner) for each in items if (signature := self._signature(each))]
        if len(signatures) < len(items):
            return unseen("a decorator may have changed")
        return Method(signatures, self._classes.plain(owner), _kind_of(items[0]))

    def _signature(self, item: FuncDef | Decorator) -> CallableType | None:
        if isinstance(item, Decorator) and item.var.type is not None and not item.func.is_property:
            decorated = get_proper_type(item.var.type)
            return decorated if isinstance(decorated, CallableType) else None
        if not _decorators_of(item) <= _PLAIN:
            return None
        return signature_of(item.func if isinstance(item, Decorator) else item, self._classes.site.phase)


def _decorators_of(item: FuncDef | Decorator) -> set[str]:
    """Analysis takes out the built-in ones, but may not have reached those of an overload."""
    written = item.decorators if isinstance(item, Decorator) else []
    return {last_name(each.callee if isinstance(each, nodes.CallExpr) else each) for each in written}


def _kind_of(item: FuncDef | Decorator) -> str:
    """As `Method.decorator`."""
    function = item.func if isinstance(item, Decorator) else item
    flags = {
        "cached_property": isinstance(item, Decorator) and item.var.is_settable_property,
        "property": function.is_property,
        "classmethod": function.is_class,
        "staticmethod": function.is_static,
    }
    return next((kind for kind, is_set in flags.items() if is_set or kind in _decorators_of(item)), "")


def assigned_names(info: TypeInfo) -> list[str]:
    """Each `self.name` in its methods. mypy finds the attributes among them only when it analyzes those."""
    functions = [getattr(symbol.node, "func", symbol.node) for symbol in info.names.values()]
    selves = {"self", *[it.arg_names[0] for it in functions if isinstance(it, FuncDef) and it.arg_names]}
    uses = [each for each in get_subexpressions(info.defn.defs) if isinstance(each, nodes.MemberExpr)]
    return [use.name for use in uses if isinstance(use.expr, nodes.NameExpr) and use.expr.name in selves]
