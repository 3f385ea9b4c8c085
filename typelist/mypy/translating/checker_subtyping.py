"""Asking mypy whether one type is assignable to another, also before it has analyzed any method.

mypy analyzes a module's aliases before its methods. So for an `Eval` in an alias, the signatures that a
protocol compares are analyzed here, ahead of time, and are put in place only while the question is asked.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from mypy import nodes, types
from mypy.expandtype import expand_type, expand_type_by_instance
from mypy.lookup import lookup_fully_qualified
from mypy.maptype import map_instance_to_supertype
from mypy.nodes import VARIANCE_NOT_READY, Decorator, FuncDef, MemberExpr, OverloadedFuncDef, TypeInfo, Var
from mypy.semanal import SemanticAnalyzer
from mypy.server.subexpr import get_subexpressions
from mypy.state import state
from mypy.subtypes import find_member, infer_class_variances, is_subtype
from mypy.types import CallableType, Instance, Type, TypeType, TypeVarType, UnionType, get_proper_type
from mypy.typestate import type_state
from mypy.typevars import fill_typevars

from ...computed.assignability.undecided import Undecided
from ..failures import NotReady
from ..preserving.class_guards import is_frozen
from ..tree.declarations import direct_base
from ..tree.queries import parts_of
from ..tree.sites import Site
from ..tree.unanalyzed_signatures import signature_of
from .library_fields import annotation_of

_ANY = types.AnyType(types.TypeOfAny.special_form)


def is_assignable(source: Type, target: Type, site: Site) -> bool:
    """A member whose type mypy has yet to infer is tried twice: as `Any`, and as a type that fits nothing."""
    instance = get_proper_type(source)
    names = {"__init__"} if isinstance(instance, TypeType) else set()
    with _members_analyzed([source, target], names, site) as uninferred:
        verdict = _is_assignable(source, target, site)
    if verdict and uninferred:
        with _members_analyzed([source, target], names, site, is_hopeful=False):
            if not _is_assignable(source, target, site):
                raise Undecided(f"the type of {uninferred[0]}, which mypy infers too late; annotate it")
    return verdict


def _is_assignable(source: Type, target: Type, site: Site) -> bool:
    """mypy's answer, corrected where it is known to be laxer than the specification."""
    given, wanted = get_proper_type(source), get_proper_type(target)
    if isinstance(given, TypeType) and isinstance(wanted, CallableType) and not wanted.is_ellipsis_args:
        return is_subtype(given, wanted) and is_subtype(_constructor(given.item), wanted)
    if not isinstance(given, Instance) or not isinstance(wanted, Instance):
        return is_subtype(source, target)
    if given.type.has_base(wanted.type.fullname) and not wanted.type.is_protocol:
        inherited = map_instance_to_supertype(given, wanted.type)
        return _has_same_packs(inherited, wanted, site) and is_subtype(given, wanted)
    # In a protocol's methods, mypy ignores the names of the parameters.
    names = [name for name in wanted.type.protocol_members if not name.endswith("__")]
    pairs = [(find_member(name, given, given), find_member(name, wanted, given)) for name in names]
    return is_subtype(given, wanted) and all(is_subtype(one, other) for one, other in pairs if one and other)


def _constructor(item: Type) -> Type:
    """A class's constructor as a function. Against a `Callable`, mypy would ignore its parameters."""
    if isinstance(instance := get_proper_type(item), Instance):
        info, method = instance.type, get_proper_type(find_member("__init__", instance, instance))
        first = next(base for base in info.mro if {"__init__", "__new__"} & base.names.keys())
        is_generated_later = any(
            f"{maker}_tag" in base.metadata and maker not in base.metadata
            for base in info.mro
            for maker in ("dataclass", "attrs")
        )
        if isinstance(method, CallableType) and "__init__" in first.names and not is_generated_later:
            return method.copy_modified(ret_type=instance)
    raise Undecided(f"the parameters of {item}(...)")


def _has_same_packs(given: Instance, wanted: Instance, site: Site) -> bool:
    """A `*Ts` or a ParamSpec in `Generic[...]` is invariant, though mypy lets it vary."""
    info = wanted.type
    others = {each.id: _ANY for each in info.defn.type_vars if isinstance(each, TypeVarType)}
    packs = expand_type(fill_typevars(info), others)
    one, other = expand_type_by_instance(packs, given), expand_type_by_instance(packs, wanted)
    if (verdict := is_subtype(one, other)) == is_subtype(other, one):
        return verdict
    symbols = [lookup_fully_qualified(each.fullname, site.modules) for each in info.defn.type_vars]
    if info.defn.type_args or not all(symbols):  # the variables are declared in the class's brackets
        raise Undecided(f"the variance of {info.name}, which mypy does not infer for a *Ts or a ParamSpec")
    return False


def as_base(instance: Instance, base: TypeInfo, site: Site) -> Instance:
    with _members_analyzed([instance], set(), site):
        return map_instance_to_supertype(instance, base).copy_modified()


def call_signature(instance: Instance, site: Site) -> Type | None:
    """The type of its `__call__`, without `self`."""
    with _members_analyzed([instance], {"__call__"}, site):
        return find_member("__call__", instance, instance, is_operator=True)


@contextmanager
def _members_analyzed(
    roots: list[Type], names: set[str], site: Site, *, is_hopeful: bool = True
) -> Iterator[list[str]]:
    """Analyze what mypy needs to compare these types, and the members in `names`. Yields untyped ones."""
    if not isinstance(site.phase, SemanticAnalyzer):
        yield []
        return
    with ExitStack() as undo, state.strict_optional_set(site.options.strict_optional):
        undo.callback(type_state.reset_all_subtype_caches)
        analysis = _EarlyAnalysis(site.phase, undo, is_hopeful)
        analysis.prepare(roots, names)
        yield analysis.uninferred


class _EarlyAnalysis:
    def __init__(self, analyzer: SemanticAnalyzer, undo: ExitStack, is_hopeful: bool) -> None:
        self.uninferred: list[str] = []
        self._is_hopeful = is_hopeful
        self._analyzer = analyzer
        self._undo = undo
        self._classes: dict[TypeInfo, set[str]] = {}  # those reached, with the members prepared so far
        self._aliases: set[nodes.TypeAlias] = set()

    def prepare(self, roots: list[Type], names: set[str]) -> None:
        pending = list(roots)
        while pending:
            while pending:
                pending += self._reach(pending.pop(), names)
            for info, prepared in self._classes.items():
                # The variance of a Python 3.12 class is inferred from all its members.
                bases = info.mro if _unknown_variances(info) else []
                wanted = names | {name for base in bases for name in base.names}
                pending += [of for name in wanted - prepared if (of := self._member(info, name)) is not None]
                prepared |= wanted
        for info in self._classes:
            for variable in _unknown_variances(info):
                self._set(variable, "variance", VARIANCE_NOT_READY)
        for info in self._classes:
            infer_class_variances(info)

    def _reach(self, whole: Type, names: set[str]) -> Iterator[Type]:
        """Note the classes in a type and the members of its protocols. Give the types that it leads to."""
        for part in parts_of(whole):
            if isinstance(part, types.PlaceholderType):
                raise NotReady
            if isinstance(part, types.TypeAliasType) and part.alias and part.alias not in self._aliases:
                self._aliases.add(part.alias)
                yield part.alias.target
            elif isinstance(part, Instance) and part.type not in self._classes:
                self._classes[part.type] = set()
                names.update(part.type.protocol_members if part.type.is_protocol else ())
                self._fill_tuple_base(part.type)
                self._declare_implicit_attributes(part.type)
                yield from part.type.bases

    def _fill_tuple_base(self, info: TypeInfo) -> None:
        """Until the end of semantic analysis, the base of a NamedTuple is `tuple[Any, ...]`."""
        base, row = direct_base(info, "builtins.tuple"), info.tuple_type
        if base is not None and row is not None and types.find_unpack_in_list(row.items) is None:
            self._set(base, "args", (UnionType.make_union(row.items),))

    def _declare_implicit_attributes(self, info: TypeInfo) -> None:
        """mypy finds each `self.name = ...` only when it analyzes the methods."""
        for each in [] if info.is_protocol else get_subexpressions(info.defn.defs):
            match each:
                case MemberExpr(expr=nodes.NameExpr(name="self"), name=name) if info.get(name) is None:
                    self._declare(info, name)

    def _member(self, info: TypeInfo, name: str) -> Type | None:
        """The member's type. None for one of the standard library's, which is analyzed already."""
        owner, analyzer = info.get_containing_type_info(name), self._analyzer
        if owner is None or analyzer.modules[owner.module_name].is_typeshed_file(analyzer.options):
            return None
        node = owner.names[name].node
        if isinstance(node, nodes.PlaceholderNode):
            raise NotReady
        if isinstance(node, Var):
            return self._variable(node, owner)
        if isinstance(node, OverloadedFuncDef) and node.type is None:
            return self._overloaded(node, owner)
        function = node.func if isinstance(node, Decorator) else node
        if not isinstance(function, FuncDef) or function.type is None:
            return getattr(node, "type", None)
        self._set(function, "type", signature_of(function, self._analyzer))
        if isinstance(node, Decorator) and node.var.type is None:
            self._set(node.var, "type", self._uninferred(owner, name) if node.decorators else function.type)
        return function.type

    def _variable(self, node: Var, owner: TypeInfo) -> Type | None:
        if node.type is None and annotation_of(owner, node.name) is not None:
            raise NotReady
        if node.type is None:
            self._set(node, "type", self._uninferred(owner, node.name))
        if is_frozen(owner.defn, self._analyzer) and not node.is_classvar:  # mypy marks these too late
            self._set(node, "is_property", True)
        return node.type

    def _overloaded(self, node: OverloadedFuncDef, owner: TypeInfo) -> Type | None:
        """Overloads, or a property with a setter. Their decorators are not analyzed yet."""
        items = [each for each in node.unanalyzed_items if isinstance(each, Decorator)]
        decorators = [[getattr(name, "name", "") for name in each.decorators] for each in items]
        written = [signature_of(each.func, self._analyzer) for each in items]
        signatures = [each for each in written if isinstance(each, CallableType)]
        variable = self._declare(owner, node.name)
        if len(signatures) == len(items) and decorators[:2] == [["property"], ["setter"]]:
            variable.type = signatures[0].ret_type
        elif len(signatures) == len(items) and all(each == ["overload"] for each in decorators):
            variable.type = types.Overloaded(signatures)
            variable.is_initialized_in_class = variable.is_inferred = True  # so `self` is bound
            variable.is_final = True
        else:
            variable.type = self._uninferred(owner, node.name)
        return variable.type

    def _declare(self, owner: TypeInfo, name: str) -> Var:
        """A new attribute with no type, in place of any member of that name."""
        variable = Var(name)
        variable.info = owner
        self._set(owner, "names", owner.names.copy())
        owner.names[name] = nodes.SymbolTableNode(nodes.MDEF, variable)
        return variable

    def _uninferred(self, owner: TypeInfo, name: str) -> Type:
        """The type to try for a member that has none yet: `Any`, or an invariant one that fits nothing."""
        if name.startswith("_") and not name.endswith("__"):
            return _ANY
        self.uninferred.append(f"{owner.name}.{name}")
        own = [each for each in owner.defn.type_vars if isinstance(each, TypeVarType)]
        worst = self._analyzer.named_type("builtins.list", [UnionType(own)])
        return _ANY if self._is_hopeful else worst

    def _set(self, node: object, attribute: str, value: object) -> None:
        self._undo.callback(setattr, node, attribute, getattr(node, attribute))
        setattr(node, attribute, value)


def _unknown_variances(info: TypeInfo) -> list[TypeVarType]:
    variables = [each for each in info.defn.type_vars if isinstance(each, TypeVarType)]
    return [each for each in variables if each.variance == VARIANCE_NOT_READY]
