"""The hooks that mypy calls. It asks about every name, so each answer of "not mine" must be quick."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from mypy.checker import TypeChecker
from mypy.nodes import MypyFile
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
from mypy.typeanal import TypeAnalyser
from mypy.types import ANNOTATED_TYPE_NAMES, UNPACK_TYPE_NAMES, CallableType, Type

from .annotated import keep_metadata
from .declarations import direct_base, notes_on, take_notes
from .dependencies import ImportGraph, watch_class
from .names import (
    ACCESSOR,
    COMPUTED_AT_CALLS,
    DATA,
    HIDE_ALIASES,
    LIBRARY,
    RESTORE_ALIASES,
    SPECIALIZATION,
    TEMPLATE,
)
from .queries import has_eval, mentions
from .recognizing import HookedNames
from .sites import Site

if TYPE_CHECKING:
    from .annotations import Annotations
    from .functions import HiddenAliases
    from .reducing import Reducer

_BASES = (TEMPLATE, DATA, SPECIALIZATION, ACCESSOR)
#: mypy reads this name first in every module, as the type of its `__name__`.
_FIRST_NAME = "builtins.str"
#: The types that are hooked even in a program that does not import typelist.
_IN_EVERY_MODULE = frozenset([_FIRST_NAME, *ANNOTATED_TYPE_NAMES])


class TypelistPlugin(Plugin):
    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self._loaded: dict[str, MypyFile] = {}
        self._imports = ImportGraph()
        self._are_imports_stale = True
        self._is_passing_through = False
        self._analyzer: SemanticAnalyzer | None = None

    def set_modules(self, modules: dict[str, MypyFile]) -> None:
        super().set_modules(modules)
        self._loaded = modules
        self._names = HookedNames(modules, keeps_answers=not self.options.fine_grained_incremental)

    # The cache

    def get_additional_deps(self, file: MypyFile) -> list[tuple[int, str, int]]:
        self._are_imports_stale = True  # a file was parsed
        return []

    def report_config_data(self, ctx: ReportConfigContext) -> Any:
        """Every module with an `Eval` depends on `typelist`, so this rechecks those, and no others."""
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
        if fullname not in _IN_EVERY_MODULE and LIBRARY not in self._loaded:
            return None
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
        if fullname in UNPACK_TYPE_NAMES:
            return self._unpack
        return self._annotation if self._names.has_type(fullname) else None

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
        if module is not None and "__name__" not in module.names:
            from .keeping import start_module

            start_module(module, analyzer)

    def _annotated(self, ctx: AnalyzeTypeContext) -> Type:
        analyzed, analyzer = self._as_usual(ctx), _phase(ctx)
        if not isinstance(analyzer, SemanticAnalyzer):
            return analyzed
        return keep_metadata(analyzed, ctx.type, analyzer)

    def _annotation(self, ctx: AnalyzeTypeContext) -> Type:
        analyzer = _phase(ctx)
        if not isinstance(analyzer, SemanticAnalyzer):
            return self._as_usual(ctx)
        return self._annotations.analyze(ctx, analyzer)

    def _unpack(self, ctx: AnalyzeTypeContext) -> Type:
        analyzer = _phase(ctx)
        if not isinstance(analyzer, SemanticAnalyzer) or analyzer.is_stub_file:
            return self._as_usual(ctx)
        return self._annotations.analyze_unpack(ctx, analyzer)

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
        return self._signature if LIBRARY in self._loaded and self._names.has_function(fullname) else None

    def get_method_signature_hook(self, fullname: str) -> Callable[[MethodSigContext], CallableType] | None:
        return self._signature if LIBRARY in self._loaded and self._names.has_member(fullname) else None

    def get_function_hook(self, fullname: str) -> Callable[[FunctionContext], Type] | None:
        if LIBRARY not in self._loaded or not self._names.has_function(fullname):
            return None
        if fullname == HIDE_ALIASES:
            return self._hidden_aliases.hide
        return self._hidden_aliases.restore if fullname == RESTORE_ALIASES else self._result

    def get_method_hook(self, fullname: str) -> Callable[[MethodContext], Type] | None:
        return self._result if LIBRARY in self._loaded and self._names.has_member(fullname) else None

    def get_attribute_hook(self, fullname: str) -> Callable[[AttributeContext], Type] | None:
        return self._attribute if LIBRARY in self._loaded and self._names.has_member(fullname) else None

    def _signature(self, ctx: FunctionSigContext | MethodSigContext) -> CallableType:
        signature = ctx.default_signature
        # To `mentions`, a constructor is a class and has no parts.
        if not any(mentions(part, COMPUTED_AT_CALLS) for part in (signature, *signature.arg_types)):
            return signature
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
    def _annotations(self) -> Annotations:
        from .annotations import Annotations

        return Annotations(self._reducer, self._as_usual)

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
