"""Asking mypy whether one type is assignable to another, also before it has analyzed any method.

mypy analyzes a module's aliases before its methods. So for an `Eval` in an alias, the signatures that a
protocol compares are analyzed here, ahead of time, and are put in place only while the question is asked.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from mypy import nodes
from mypy.maptype import map_instance_to_supertype
from mypy.nodes import VARIANCE_NOT_READY, Decorator, FuncDef, TypeInfo, Var
from mypy.semanal import SemanticAnalyzer
from mypy.state import state
from mypy.subtypes import find_member, infer_class_variances, is_subtype
from mypy.types import (
    Instance,
    PlaceholderType,
    Type,
    TypeAliasType,
    TypeVarType,
    UnionType,
    find_unpack_in_list,
)
from mypy.typestate import type_state

from .declarations import direct_base
from .early import signature_of
from .obstacles import NotReady
from .queries import parts_of
from .records import annotation_of
from .sites import Site


def is_assignable(source: Type, target: Type, site: Site) -> bool:
    with _members_analyzed([source, target], set(), site):
        return is_subtype(source, target)


def as_base(instance: Instance, base: TypeInfo, site: Site) -> Instance:
    with _members_analyzed([instance], set(), site):
        return map_instance_to_supertype(instance, base).copy_modified()


def call_signature(instance: Instance, site: Site) -> Type | None:
    """The type of its `__call__`, without `self`."""
    with _members_analyzed([instance], {"__call__"}, site):
        return find_member("__call__", instance, instance, is_operator=True)


@contextmanager
def _members_analyzed(roots: list[Type], names: set[str], site: Site) -> Iterator[None]:
    """Inside it, mypy can compare these types. `names` are the members that are needed besides."""
    if not isinstance(site.phase, SemanticAnalyzer):
        yield
        return
    with ExitStack() as undo, state.strict_optional_set(site.options.strict_optional):
        undo.callback(type_state.reset_all_subtype_caches)
        _EarlyAnalysis(site.phase, undo).prepare(roots, names)
        yield


class _EarlyAnalysis:
    def __init__(self, analyzer: SemanticAnalyzer, undo: ExitStack) -> None:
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
                self._undo.callback(setattr, variable, "variance", VARIANCE_NOT_READY)
        for info in self._classes:
            infer_class_variances(info)

    def _reach(self, whole: Type, names: set[str]) -> Iterator[Type]:
        """Note the classes in a type and the members of its protocols. Give the types that it leads to."""
        for part in parts_of(whole):
            if isinstance(part, PlaceholderType):
                raise NotReady
            if isinstance(part, TypeAliasType) and part.alias is not None and part.alias not in self._aliases:
                self._aliases.add(part.alias)
                yield part.alias.target
            elif isinstance(part, Instance) and part.type not in self._classes:
                self._classes[part.type] = set()
                names.update(part.type.protocol_members if part.type.is_protocol else ())
                self._fill_tuple_base(part.type)
                yield from part.type.bases

    def _fill_tuple_base(self, info: TypeInfo) -> None:
        """Until the end of semantic analysis, the base of a NamedTuple is `tuple[Any, ...]`."""
        base, row = direct_base(info, "builtins.tuple"), info.tuple_type
        if base is not None and row is not None and find_unpack_in_list(row.items) is None:
            self._undo.callback(setattr, base, "args", base.args)
            base.args = (UnionType.make_union(row.items),)

    def _member(self, info: TypeInfo, name: str) -> Type | None:
        """The member's type, unless it is the standard library's, and so leads to nothing unfinished."""
        owner, analyzer = info.get_containing_type_info(name), self._analyzer
        if owner is None or analyzer.modules[owner.module_name].is_typeshed_file(analyzer.options):
            return None
        node = owner.names[name].node
        if isinstance(node, nodes.PlaceholderNode):
            raise NotReady
        if isinstance(node, Var):
            if node.type is None and annotation_of(owner, name) is not None:
                raise NotReady
            return node.type
        function = node.func if isinstance(node, Decorator) else node
        if not isinstance(function, FuncDef) or function.type is None:
            return None
        self._set_type(function, signature_of(function, self._analyzer))
        if isinstance(node, Decorator) and node.var.type is None and not node.decorators:
            self._set_type(node.var, function.type)
        return function.type

    def _set_type(self, node: FuncDef | Var, of: Type | None) -> None:
        self._undo.callback(setattr, node, "type", node.type)
        setattr(node, "type", of)  # noqa: B010


def _unknown_variances(info: TypeInfo) -> list[TypeVarType]:
    return [
        each
        for each in info.defn.type_vars
        if isinstance(each, TypeVarType) and each.variance == VARIANCE_NOT_READY
    ]
