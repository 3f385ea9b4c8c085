"""A class's attributes and methods, from mypy's tree. What mypy has yet to infer or generate is `UNKNOWN`."""

from types import NoneType

from mypy import nodes, types
from mypy.nodes import Decorator, FuncDef, OverloadedFuncDef, TypeInfo, Var
from mypy.semanal import SemanticAnalyzer
from mypy.server.subexpr import get_subexpressions
from mypy.types import CallableType, Type, TypeVarType, get_proper_type

from ...computed.assignability import declarations
from ...computed.assignability.declarations import (
    GENERIC_METHOD,
    OVERLOADED,
    OWN_VARIABLE,
    Member,
    is_special,
)
from ...computed.assignability.structure import inherited_arguments
from ...computed.classes.standard_generics import unknown
from ...computed.hints.callables import signature_parts
from ...computed.hints.field_hints import SELF, with_self
from ...core.hints.shapes import bare, opaque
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

    def __init__(self, classes: Classes, known: dict[types.TypeVarId, Value] | None = None) -> None:
        super().__init__(classes, takes_any=True)
        self._known = dict(known or {})  # what the functions' own variables stand for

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
        variables = [
            each for each in function.variables if each.id not in self._known and not each.id.is_self()
        ]
        own = {each.id: self._own(each) for each in variables if isinstance(each, TypeVarType)}
        if len(own) < len(variables):
            return unknown(f"the ParamSpec or the *Ts of {function}")
        self._known |= own
        if function.unpack_kwargs:
            packed = types.UnpackType(function.arg_types[-1])
            function = function.copy_modified(
                arg_types=[*function.arg_types[:-1], packed], unpack_kwargs=False
            )
        signature = self._signature(function) or unknown(f"the parameters of {function}")
        return GENERIC_METHOD.term((signature, *own.values())) if own else signature

    def _own(self, variable: TypeVarType) -> Value:
        return OWN_VARIABLE.term((opaque(variable), *self.read_all([variable.upper_bound, *variable.values])))


class Lookup:
    """One member of an instance of the class `info`."""

    def __init__(self, classes: Classes, info: TypeInfo, instance: Value, name: str, receiver: Value) -> None:
        self._classes, self._info, self._instance = classes, info, instance
        self._name, self._receiver = name, receiver
        self._owner = info.get_containing_type_info(name) or info

    def member(self, *, is_on_class: bool) -> Member | None:
        symbol = self._owner.names.get(self._name)
        for base in self._info.mro:
            if self._name in base.names:
                break
            if (implied := self._implied_by(base)) is not None:
                return implied
        match symbol and symbol.node:
            case None:
                return None if is_on_class else self._undeclared()
            case nodes.PlaceholderNode():
                raise NotReady
            case Var() as variable:
                return self._attribute(variable, is_on_class)
            case FuncDef() | Decorator() as function:
                return self._method([function], is_on_class)
            case OverloadedFuncDef(items=items):
                return self._method(items, is_on_class)
        return self._unknown("is a class or an alias")

    def _unknown(self, reason: str) -> Member:
        return declarations.unknown_member(self._instance, self._name, reason)

    def _read(self, written: Type, reader: SignatureReader | None = None) -> Value:
        args = inherited_arguments(self._instance, self._classes.plain(self._owner)) or ()
        (term,) = (reader or SignatureReader(self._classes)).read_in(self._owner, args, [written])
        return value_of(with_self(term, self._receiver))

    # What the class body does not spell out

    def _implied_by(self, base: TypeInfo) -> Member | None:
        makers = [maker for maker in ("dataclass", "attrs") if f"{maker}_tag" in base.metadata]
        is_unfinished = any(maker not in base.metadata for maker in makers)
        if self._name in declarations.ORDERINGS:
            is_unfinished |= "total_ordering" in map(last_name, base.defn.decorators)
        if is_unfinished and self._name in (*_GENERATED, *declarations.ORDERINGS):
            return self._unknown("mypy may generate later; define the class in another module")
        if (
            self._name != "__hash__"
            or self._is_frozen()
            or self._classes.site.modules[base.module_name].is_stub
        ):
            return None
        if makers:
            return self._unknown("depends on options of the class that mypy does not keep")
        return Member(NoneType) if "__eq__" in base.names else None  # as Python has it

    def _undeclared(self) -> Member | None:
        if any(self._name in assigned_names(base) for base in self._info.mro):
            return self._unknown(_TOO_LATE)
        hook = self._info.get_method("__getattr__")
        if not isinstance(hook, FuncDef) or is_special(self._name):
            return None
        self._owner = hook.info
        of = self._read(signature_of(hook, self._classes.site.phase).ret_type)
        return Member(of, of)

    # Attributes

    def _attribute(self, variable: Var, is_on_class: bool) -> Member | None:
        if variable.type is None and annotation_of(self._owner, self._name) is not None:
            raise NotReady
        is_implicit = self._owner.names[self._name].implicit  # as in `self.name = ...`
        if variable.type is None or isinstance(variable.type, types.PartialType):
            # A value in the class body has one type, whatever the type arguments are.
            holder = self._instance if is_implicit else self._classes.plain(self._owner)
            return declarations.unknown_member(holder, self._name, _TOO_LATE)
        written = without_mapped(variable.type)
        proper = get_proper_type(written)
        if isinstance(proper, types.Instance) and proper.type.get("__get__") and not is_implicit:
            return self._unknown("is a descriptor")
        is_in_class = variable.is_initialized_in_class and variable.is_inferred  # as in `size = 1`
        if is_in_class and isinstance(proper, CallableType) and not (proper.is_type_obj() or is_on_class):
            return Member(self._read(written) if proper.is_bound else self._bound(proper))
        if is_on_class and not (variable.is_classvar or variable.is_final or is_in_class):
            return None
        is_read_only = (
            variable.is_final or variable.is_property or (self._is_frozen() and not variable.is_classvar)
        )
        of = self._read(written)
        return Member(of, None if is_read_only else of, variable.is_classvar and not is_on_class)

    def _is_frozen(self) -> bool:
        phase = self._classes.site.phase
        return any(
            base.metadata.get("dataclass", {}).get("frozen")
            or "frozen" in guards_of(base).config
            or (isinstance(phase, SemanticAnalyzer) and is_frozen(base.defn, phase))
            for base in self._info.mro
        )

    # Methods

    def _method(self, items: list[FuncDef | Decorator], is_on_class: bool) -> Member:
        """One method, or its overloads, or the parts of a property."""
        marks = _marks_of(items[0])
        items = [each for each in items if "overload" in _marks_of(each)] or items
        signatures = [signature for each in items if (signature := self._signature(each))]
        if len(signatures) < len(items):
            return self._unknown("a decorator may have changed")
        if marks & {"property", "cached_property"}:
            return Member(property) if is_on_class else self._property(signatures, "cached_property" in marks)
        is_static = "staticmethod" in marks and self._name != "__new__"
        is_bound = "classmethod" in marks or not (is_static or is_on_class)
        terms = tuple(map(self._bound if is_bound else self._read, signatures))
        is_shared = is_on_class or bool(marks & {"classmethod", "staticmethod"})
        return Member(terms[0] if len(terms) == 1 else OVERLOADED.term(terms), None, is_shared)

    def _signature(self, item: FuncDef | Decorator) -> CallableType | None:
        if isinstance(item, Decorator) and item.var.type is not None and not item.func.is_property:
            decorated = get_proper_type(item.var.type)
            return decorated if isinstance(decorated, CallableType) else None
        if isinstance(item, Decorator) and not {*map(_decorator_name, item.decorators)} <= _PLAIN:
            return None
        return signature_of(item.func if isinstance(item, Decorator) else item, self._classes.site.phase)

    def _property(self, signatures: list[CallableType], is_cached: bool) -> Member:
        match [signature_parts(self._bound(each)) for each in signatures]:
            case [(_, of), ([(_, accepted)], _), *_]:
                return Member(of, bare(accepted))
            case [(_, of), *_]:
                return Member(of, of if is_cached else None)
        return self._unknown("depends on the annotation of its `self`")

    def _bound(self, method: CallableType) -> Value:
        """Without `self`. A type variable there is the older spelling of `Self`."""
        if not method.arg_types or method.arg_kinds[0].is_star():
            return self._read(method)
        written = get_proper_type(method.arg_types[0])
        first = written.item if isinstance(written, types.TypeType) else written
        rest = method.copy_modified(method.arg_types[1:], method.arg_kinds[1:], method.arg_names[1:])
        if isinstance(first, TypeVarType):
            receiver = self._receiver if first is written else declarations.instance_of(self._receiver)
            return self._read(rest, SignatureReader(self._classes, {first.id: receiver}))
        first = first.partial_fallback if isinstance(first, types.TupleType) else first
        if isinstance(first, types.Instance) and not _is_any_instance(first, self._owner):
            reader = SignatureReader(self._classes)  # the two share the method's variables
            return declarations.narrowed(self._read(rest, reader), self._receiver, self._read(first, reader))
        return self._read(rest)


def _is_any_instance(written: types.Instance, owner: TypeInfo) -> bool:
    """Whether it is the class with its own type variables, which is the type of a bare `self`."""
    variables = [each.type if isinstance(each, types.UnpackType) else each for each in written.args]
    ids = [getattr(each, "id", None) for each in variables]
    return owner.has_base(written.type.fullname) and ids == [each.id for each in written.type.defn.type_vars]


def _marks_of(item: FuncDef | Decorator) -> set[str]:
    """Its decorators. Those of overloads may be unanalyzed, and of those in the cache only flags are left."""
    function = item.func if isinstance(item, Decorator) else item
    flags = {"classmethod": function.is_class, "staticmethod": function.is_static}
    if isinstance(item, Decorator):
        flags |= {"property": function.is_property, "cached_property": item.var.is_settable_property}
        flags |= dict.fromkeys(map(_decorator_name, item.decorators), True)
    return {mark for mark, is_set in flags.items() if is_set}


def _decorator_name(decorator: nodes.Expression) -> str:
    return last_name(decorator.callee if isinstance(decorator, nodes.CallExpr) else decorator)


def assigned_names(info: TypeInfo) -> list[str]:
    """Each `self.name` in its methods. mypy finds the attributes among them only when it analyzes those."""
    functions = [getattr(symbol.node, "func", symbol.node) for symbol in info.names.values()]
    selves = {each.arg_names[0] for each in functions if isinstance(each, FuncDef) and each.arg_names} | {
        "self"
    }
    uses = [each for each in get_subexpressions(info.defn.defs) if isinstance(each, nodes.MemberExpr)]
    return [use.name for use in uses if isinstance(use.expr, nodes.NameExpr) and use.expr.name in selves]
