"""Where mypy calls in. It asks about every name, so each answer of "not mine" must be quick."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from mypy.checker import TypeChecker
from mypy.nodes import Decorator, MypyFile, SymbolNode, SymbolTableNode, TypeAlias, TypeInfo
from mypy.options import Options
from mypy.plugin import (
    AnalyzeTypeContext,
    AttributeContext,
    ClassDefContext,
    FunctionContext,
    MethodContext,
    Plugin,
    ReportConfigContext,
)
from mypy.semanal import SemanticAnalyzer
from mypy.typeanal import TypeAnalyser
from mypy.types import Instance, Type, TypeAliasType, get_proper_type

from .declarations import (
    ACCESSOR,
    DATA,
    EVAL,
    SPECIALIZATION,
    TEMPLATE,
    direct_base,
    is_notation,
    notes_on,
    omitted_arguments,
    take_notes,
)
from .dependencies import LIBRARY, ImportGraph, watch_class
from .queries import has_eval
from .sites import Site
from .typed_dicts import note_key_order

if TYPE_CHECKING:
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
        take_notes(ctx.cls, ctx.reason)
        watch_class(ctx.api.cur_mod_node, ctx.cls.info)

    # Annotations and aliases

    def get_type_analyze_hook(self, fullname: str) -> Callable[[AnalyzeTypeContext], Type] | None:
        if self._is_passing_through:
            self._is_passing_through = False
            return None
        if self._are_imports_stale and fullname == _FIRST_NAME:
            return self._copy_imports
        if LIBRARY not in self._loaded or fullname.startswith(("builtins.", "typing.")):
            return None
        symbol = self.lookup_fully_qualified(fullname)
        return self._annotation if symbol is not None and _is_ours(symbol.node) else None

    def _copy_imports(self, ctx: AnalyzeTypeContext) -> Type:
        self._imports.update(_analyzer(ctx).import_map)
        self._are_imports_stale = False
        return self._as_usual(ctx)

    def _annotation(self, ctx: AnalyzeTypeContext) -> Type:
        analyzer, written = _analyzer(ctx), ctx.type
        symbol = analyzer.lookup_qualified(written.name, written)
        node = symbol.node if symbol else None
        if not written.args and not written.empty_tuple_index:
            # A bare template is a function. Left to itself, mypy would fill in its defaults, or object.
            if isinstance(node, TypeInfo):
                return Instance(node, omitted_arguments(node), written.line, written.column)
            if isinstance(node, TypeAlias) and is_notation(get_proper_type(node.target)):
                return TypeAliasType(node, omitted_arguments(node), written.line, written.column)
        progress = analyzer.track_incomplete_refs()
        analyzed = self._as_usual(ctx)
        if isinstance(node, TypeInfo) or analyzer.found_incomplete_ref(progress):  # then mypy comes back
            return analyzed
        return self._reduce(analyzed, Site(analyzer, ctx.context))

    def _as_usual(self, ctx: AnalyzeTypeContext) -> Type:
        self._is_passing_through = True
        try:
            return ctx.api.analyze_type(ctx.type)
        finally:
            self._is_passing_through = False

    # Calls and attributes. A hook hides those of other plugins, so it is given only where it is needed.

    def get_function_hook(self, fullname: str) -> Callable[[FunctionContext], Type] | None:
        if LIBRARY not in self._loaded or fullname.startswith("builtins."):
            return None
        symbol = self.lookup_fully_qualified(fullname)
        return self._call if symbol is None or _has_eval(symbol) else None  # a local name cannot be looked up

    def get_method_hook(self, fullname: str) -> Callable[[MethodContext], Type] | None:
        return self._call if LIBRARY in self._loaded and self._member_has_eval(fullname) else None

    def get_attribute_hook(self, fullname: str) -> Callable[[AttributeContext], Type] | None:
        return self._attribute if LIBRARY in self._loaded and self._member_has_eval(fullname) else None

    def _member_has_eval(self, fullname: str) -> bool:
        owner, _, name = fullname.rpartition(".")
        symbol = None if owner.startswith("builtins.") else self.lookup_fully_qualified(owner)
        member = symbol.node.get(name) if symbol and isinstance(symbol.node, TypeInfo) else None
        return member is not None and _has_eval(member)

    def _call(self, ctx: FunctionContext | MethodContext) -> Type:
        assert isinstance(ctx.api, TypeChecker)
        return self._reduce(ctx.default_return_type, Site(ctx.api, ctx.context))

    def _attribute(self, ctx: AttributeContext) -> Type:
        assert isinstance(ctx.api, TypeChecker)
        return self._reduce(ctx.default_attr_type, Site(ctx.api, ctx.context))

    # The evaluator

    def _reduce(self, whole: Type, site: Site) -> Type:
        return self._reducer.reduce(whole, site) if has_eval(whole) else whole

    @cached_property
    def _reducer(self) -> Reducer:
        from .reducing import Reducer

        return Reducer(self._imports, self._limits)

    @cached_property
    def _limits(self) -> dict[str, float]:
        from .settings import read_limits

        return read_limits(self.options.config_file)


def _analyzer(ctx: AnalyzeTypeContext) -> SemanticAnalyzer:
    assert isinstance(ctx.api, TypeAnalyser) and isinstance(ctx.api.api, SemanticAnalyzer)
    return ctx.api.api


def _is_ours(node: SymbolNode | None) -> bool:
    """Whether it is `Eval`, a template, a `Data` record, or a generic alias for one of them."""
    if isinstance(node, TypeInfo):
        return bool(node.type_vars) and (
            node.fullname in (TEMPLATE, DATA) or bool(direct_base(node, TEMPLATE, DATA, ACCESSOR))
        )
    if isinstance(node, TypeAlias) and node.alias_tvars:
        is_template = node.python_3_12_type_alias and is_notation(get_proper_type(node.target))
        return node.fullname == EVAL or is_template or has_eval(node.target)
    return False


def _has_eval(symbol: SymbolTableNode) -> bool:
    declared = symbol.type or (symbol.node.func.type if isinstance(symbol.node, Decorator) else None)
    return declared is not None and has_eval(declared)
