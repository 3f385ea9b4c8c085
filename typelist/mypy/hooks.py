"""The hooks that mypy calls. It asks about every name, so each answer of "not mine" must be quick."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

from mypy.checker import TypeChecker
from mypy.nodes import Decorator, FuncDef, MypyFile, SymbolNode, SymbolTableNode, TypeAlias, TypeInfo
from mypy.options import Options
from mypy.plugin import (
    AnalyzeTypeContext,
    AttributeContext,
    ClassDefContext,
    FunctionContext,
    FunctionSigContext,
    MethodContext,
    MethodSigContext,
    Plugin,
    ReportConfigContext,
)
from mypy.semanal import SemanticAnalyzer
from mypy.semanal_shared import PRIORITY_FALLBACKS
from mypy.typeanal import TypeAnalyser
from mypy.types import ANNOTATED_TYPE_NAMES, CallableType, Instance, Type, TypeAliasType, get_proper_type

from . import names
from .annotated import keep_metadata
from .annotated_aliases import protect_metadata
from .declarations import direct_base, is_notation, notes_on, omitted_arguments, take_notes
from .dependencies import ImportGraph, watch_class
from .names import ACCESSOR, COMPUTED_AT_CALLS, DATA, LIBRARY, SPECIALIZATION, TEMPLATE
from .queries import has_eval, mentions
from .sites import Site
from .typed_dicts import note_key_order

if TYPE_CHECKING:
    from .functions import HiddenAliases
    from .reducing import Reducer

_BASES = (TEMPLATE, DATA, SPECIALIZATION, ACCESSOR)
#: mypy reads this name first in every module, as the type of its `__name__`.
_FIRST_NAME = "builtins.str"


class TypelistPlugin(Plugin):
    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self._loaded: dict[str, MypyFile] = {}
        self._imports = ImportGraph()
        self._are_imports_stale = True
        self._is_passing_through = False
        self._to_revisit: set[MypyFile] = set()
        self._analyzer: SemanticAnalyzer | None = None

    def set_modules(self, modules: dict[str, MypyFile]) -> None:
        super().set_modules(modules)
        self._loaded = modules

    # The cache

    def get_additional_deps(self, file: MypyFile) -> list[tuple[int, str, int]]:
        self._are_imports_stale = True  # a file was parsed
        return []

    def report_config_data(self, ctx: ReportConfigContext) -> Any:
        """Every module with an `Eval` depends on `typelist`, so this rechecks those, and no others."""
        module = None if ctx.is_check else self._loaded.get(ctx.id)
        if module is not None and not module.is_typeshed_file(self.options):
            note_key_order(module)
        if ctx.id != LIBRARY:
            return None
        from .settings import library_fingerprint

        return {"source": library_fingerprint(), "limits": repr(self._limits)}

    # Class statements

    def get_base_class_hook(self, fullname: str) -> Callable[[ClassDefContext], None] | None:
        return self._declare if fullname in _BASES else None

    def _declare(self, ctx: ClassDefContext) -> None:
        assert isinstance(ctx.api, SemanticAnalyzer)
        is_new_case = notes_on(ctx.cls.info) is None and direct_base(ctx.cls.info, SPECIALIZATION)
        if is_new_case and "_reducer" in vars(self):
            self._reducer.forget_program()
        take_notes(ctx.cls)
        watch_class(ctx.api.cur_mod_node, ctx.cls.info)

    # Annotations and aliases

    def get_type_analyze_hook(self, fullname: str) -> Callable[[AnalyzeTypeContext], Type] | None:
        if self._is_passing_through:
            self._is_passing_through = False
            return None
        if fullname == _FIRST_NAME:
            if self._analyzer is None or self._are_imports_stale:
                return self._start_analysis
            self._notice_module(self._analyzer)
            return None
        if fullname in ANNOTATED_TYPE_NAMES:
            return self._annotated
        if LIBRARY not in self._loaded or fullname.startswith(("builtins.", "typing.")):
            return None
        symbol = self.lookup_fully_qualified(fullname)
        return self._annotation if symbol is not None and _is_ours(symbol.node) else None

    def _start_analysis(self, ctx: AnalyzeTypeContext) -> Type:
        if isinstance(analyzer := _phase(ctx), SemanticAnalyzer):
            self._analyzer = analyzer
            self._imports.update(analyzer.import_map)
            self._are_imports_stale = False
            self._notice_module(analyzer)
        return self._as_usual(ctx)

    def _notice_module(self, analyzer: SemanticAnalyzer) -> None:
        """mypy has no hook for the start of a module, so this is called for each `str` that it reads."""
        module = self._loaded.get(analyzer.cur_mod_id)
        if module is not None and "__name__" not in module.names and not analyzer.is_typeshed_stub_file:
            protect_metadata(module)

    def _annotated(self, ctx: AnalyzeTypeContext) -> Type:
        analyzed, analyzer = self._as_usual(ctx), _phase(ctx)
        return (
            keep_metadata(analyzed, ctx.type, analyzer)
            if isinstance(analyzer, SemanticAnalyzer)
            else analyzed
        )

    def _annotation(self, ctx: AnalyzeTypeContext) -> Type:
        analyzer, written = _phase(ctx), ctx.type
        if not isinstance(analyzer, SemanticAnalyzer):
            return self._as_usual(ctx)
        self._revisit_values(analyzer)
        symbol = analyzer.lookup_qualified(written.name, written)
        node = symbol.node if symbol else None
        if not written.args and not written.empty_tuple_index:
            # A bare template is a function. Left to itself, mypy would fill in its defaults, or object.
            if isinstance(node, TypeInfo) and node.special_alias is None:
                return Instance(node, omitted_arguments(node), written.line, written.column)
            if isinstance(node, TypeAlias) and is_notation(get_proper_type(node.target)):
                return TypeAliasType(node, omitted_arguments(node), written.line, written.column)
        progress = analyzer.track_incomplete_refs()
        analyzed = self._as_usual(ctx)
        is_template = isinstance(node, TypeInfo) and node.special_alias is None
        if is_template or analyzer.found_incomplete_ref(progress):  # then mypy comes back
            return analyzed
        assert isinstance(ctx.api, TypeAnalyser)
        reduced = self._reduce(
            analyzed, Site(analyzer, ctx.context, takes_placeholder=ctx.api.allow_placeholder)
        )
        if isinstance(analyzer.statement, FuncDef) and mentions(reduced, COMPUTED_AT_CALLS):
            from .functions import prepare_function

            prepare_function(analyzer.statement, analyzer)
        return reduced

    def _revisit_values(self, analyzer: SemanticAnalyzer) -> None:
        """Have `make_evals_any` run on this module, once, when its semantic analysis is over."""
        module = analyzer.cur_mod_node
        if module not in self._to_revisit and not names.is_in_library(module.fullname):
            from .values import make_evals_any

            def revisit() -> None:
                self._to_revisit.remove(module)
                make_evals_any(module)

            self._to_revisit.add(module)
            analyzer.schedule_patch(PRIORITY_FALLBACKS, revisit)

    def _as_usual(self, ctx: AnalyzeTypeContext) -> Type:
        """What mypy makes of the type without this plugin."""
        self._is_passing_through = True
        try:
            return ctx.api.analyze_type(ctx.type)
        finally:
            self._is_passing_through = False

    # Calls and attributes. A hook hides those of other plugins, so it is given only where it is needed.

    def get_function_signature_hook(
        self, fullname: str
    ) -> Callable[[FunctionSigContext], CallableType] | None:
        return self._signature if self._is_computed_function(fullname) else None

    def get_method_signature_hook(self, fullname: str) -> Callable[[MethodSigContext], CallableType] | None:
        return self._signature if self._is_computed_member(fullname) else None

    def get_function_hook(self, fullname: str) -> Callable[[FunctionContext], Type] | None:
        if not self._is_computed_function(fullname):
            return None
        if fullname == names.HIDE_ALIASES:
            return self._hidden_aliases.hide
        return self._hidden_aliases.restore if fullname == names.RESTORE_ALIASES else self._result

    def get_method_hook(self, fullname: str) -> Callable[[MethodContext], Type] | None:
        return self._result if self._is_computed_member(fullname) else None

    def get_attribute_hook(self, fullname: str) -> Callable[[AttributeContext], Type] | None:
        return self._attribute if self._is_computed_member(fullname) else None

    def _is_computed_function(self, fullname: str) -> bool:
        if LIBRARY not in self._loaded or fullname.startswith("builtins."):
            return False
        symbol = self.lookup_fully_qualified(fullname)
        return symbol is None or _is_computed(symbol)  # a local name cannot be looked up

    def _is_computed_member(self, fullname: str) -> bool:
        if LIBRARY not in self._loaded or fullname.startswith("builtins."):
            return False
        owner, _, name = fullname.rpartition(".")
        symbol = self.lookup_fully_qualified(owner)
        if symbol is None or not isinstance(symbol.node, TypeInfo):
            return False
        member = symbol.node.get(name)
        return member is not None and (_is_computed(member) or _gives_eval_to_a_base(symbol.node))

    def _signature(self, ctx: FunctionSigContext | MethodSigContext) -> CallableType:
        from .calls import Call

        return Call(ctx, self._reducer).signature()

    def _result(self, ctx: FunctionContext | MethodContext) -> Type:
        assert isinstance(ctx.api, TypeChecker)
        return self._reduce(ctx.default_return_type, Site(ctx.api, ctx.context))

    def _attribute(self, ctx: AttributeContext) -> Type:
        assert isinstance(ctx.api, TypeChecker)
        return self._reduce(ctx.default_attr_type, Site(ctx.api, ctx.context))

    # What is loaded at its first use

    def _reduce(self, whole: Type, site: Site) -> Type:
        return self._reducer.reduce(whole, site) if has_eval(whole) else whole

    @cached_property
    def _reducer(self) -> Reducer:
        from .reducing import Reducer

        return Reducer(self._imports, self._limits)

    @cached_property
    def _hidden_aliases(self) -> HiddenAliases:
        from .functions import HiddenAliases

        return HiddenAliases()

    @cached_property
    def _limits(self) -> dict[str, float]:
        from .settings import read_limits

        return read_limits(self.options.config_file)


def _phase(ctx: AnalyzeTypeContext) -> object:
    """The semantic analyzer; or a part of the checker, which reads the argument for a `TypeForm`."""
    assert isinstance(ctx.api, TypeAnalyser)
    return ctx.api.api


def _is_ours(node: SymbolNode | None) -> bool:
    """Whether it is part of the notation, or else a generic alias or record that needs computing."""
    if isinstance(node, TypeInfo) and node.type_vars:
        if node.special_alias is not None:  # a TypedDict or a NamedTuple
            return has_eval(node.special_alias.target)
        return node.fullname in (TEMPLATE, DATA) or bool(direct_base(node, TEMPLATE, DATA, ACCESSOR))
    if isinstance(node, TypeAlias) and node.alias_tvars:
        is_template = node.python_3_12_type_alias and is_notation(get_proper_type(node.target))
        return node.fullname in COMPUTED_AT_CALLS or is_template or mentions(node.target, COMPUTED_AT_CALLS)
    return False


def _is_computed(symbol: SymbolTableNode) -> bool:
    return any(mentions(declared, COMPUTED_AT_CALLS) for declared in _declared_types(symbol))


def _declared_types(symbol: SymbolTableNode) -> Iterator[Type]:
    """The type of a function or a variable, or those of a class's constructors."""
    node = symbol.node
    if isinstance(node, TypeInfo):
        for constructor in filter(None, map(node.get, ("__init__", "__new__"))):
            yield from _declared_types(constructor)
    elif declared := symbol.type or (node.func.type if isinstance(node, Decorator) else None):
        yield declared


def _gives_eval_to_a_base(info: TypeInfo) -> bool:
    """As in `class Patches(list[Eval[partial[T]]])`, where an inherited method may need computing."""
    return any(base.args and has_eval(base) for ancestor in info.mro for base in ancestor.bases)
