"""The hooks that mypy calls. It asks about every name, so each answer of "not mine" must be quick.

The modules that need the evaluator are imported at their first use, so other programs do not pay for them.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from mypy import plugin
from mypy.checker import TypeChecker
from mypy.nodes import MypyFile
from mypy.options import Options
from mypy.semanal import SemanticAnalyzer
from mypy.typeanal import TypeAnalyser
from mypy.types import ANNOTATED_TYPE_NAMES, UNPACK_TYPE_NAMES, CallableType, Type

from .dependencies import ImportGraph, watch_class
from .names import ACCESSOR, COMPUTED_AT_CALLS, DATA, LIBRARY, SPECIALIZATION, TEMPLATE
from .preserving.annotated_metadata import keep_metadata
from .preserving.decorated_functions import DECORATOR_HOOKS
from .preserving.every_module import start_module
from .recognizing import HookedNames
from .tree.declarations import direct_base, notes_on, take_notes
from .tree.queries import has_eval, mentions
from .tree.sites import Site

if TYPE_CHECKING:
    from .uses.in_annotations import Annotations
    from .uses.reducing import Reducer

Hook = Callable[[Any], Any] | None

#: mypy has no hook for the start of a module. But it reads this name first, as the type of `__name__`.
_FIRST_NAME = "builtins.str"
#: The types that are hooked even in a program that does not import typelist.
_IN_EVERY_PROGRAM = {_FIRST_NAME, *ANNOTATED_TYPE_NAMES}


class TypelistPlugin(plugin.Plugin):
    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self._imports = ImportGraph()
        self._is_passing_through = False
        #: None from when a file is parsed until its imports have been copied from the analyzer.
        self._analyzer: SemanticAnalyzer | None = None

    def set_modules(self, modules: dict[str, MypyFile]) -> None:
        super().set_modules(modules)
        self._names = HookedNames(modules, keeps_answers=not self.options.fine_grained_incremental)

    @cached_property
    def _reducer(self) -> Reducer:
        from .uses.reducing import Reducer

        return Reducer(self._imports, self.options.config_file)

    @cached_property
    def _annotations(self) -> Annotations:
        from .uses.in_annotations import Annotations

        return Annotations(self._reducer, self._as_usual)

    # The cache

    def get_additional_deps(self, file: MypyFile) -> list[tuple[int, str, int]]:
        self._analyzer = None
        return []

    def report_config_data(self, ctx: plugin.ReportConfigContext) -> Any:
        """Every module with an `Eval` depends on `typelist`, so a new limit rechecks only those."""
        if ctx.id != LIBRARY:
            return None
        from .configuration import read_limits

        return repr(read_limits(self.options.config_file))

    # Class statements

    def get_base_class_hook(self, fullname: str) -> Hook:
        return self._declare if fullname in (TEMPLATE, DATA, SPECIALIZATION, ACCESSOR) else None

    def _declare(self, ctx: plugin.ClassDefContext) -> None:
        assert isinstance(ctx.api, SemanticAnalyzer)
        is_new_case = notes_on(ctx.cls.info) is None and direct_base(ctx.cls.info, SPECIALIZATION)
        if is_new_case and "_reducer" in vars(self):
            self._reducer.forget_program()
        take_notes(ctx.cls)
        watch_class(ctx.api.cur_mod_node, ctx.cls.info)

    # Annotations and aliases

    def get_type_analyze_hook(self, fullname: str) -> Hook:
        if self._is_passing_through:
            self._is_passing_through = False
            return None
        if fullname == _FIRST_NAME and self._analyzer is not None:
            start_module(self._analyzer)
            return None
        is_hooked = fullname in _IN_EVERY_PROGRAM or self._names.has_type(fullname)
        return partial(self._analyze, fullname) if is_hooked else None

    def _analyze(self, fullname: str, ctx: plugin.AnalyzeTypeContext) -> Type:
        assert isinstance(ctx.api, TypeAnalyser)
        analyzer = ctx.api.api
        if not isinstance(analyzer, SemanticAnalyzer):  # the checker is reading the argument for a `TypeForm`
            return self._as_usual(ctx)
        if fullname == _FIRST_NAME:
            self._analyzer = analyzer
            self._imports.update(analyzer.import_map)
            start_module(analyzer)
            return self._as_usual(ctx)
        if fullname in ANNOTATED_TYPE_NAMES:
            return keep_metadata(self._as_usual(ctx), ctx.type, analyzer)
        if fullname in UNPACK_TYPE_NAMES and analyzer.is_stub_file:
            return self._as_usual(ctx)
        if fullname in UNPACK_TYPE_NAMES:
            return self._annotations.analyze_unpack(ctx, analyzer)
        return self._annotations.analyze(ctx, analyzer)

    def _as_usual(self, ctx: plugin.AnalyzeTypeContext) -> Type:
        """What mypy makes of the type without this plugin."""
        self._is_passing_through = True
        try:
            return ctx.api.analyze_type(ctx.type)
        finally:
            self._is_passing_through = False

    # Calls and attributes. A hook hides those of other plugins, so it is given only where it is needed.

    def get_function_signature_hook(self, fullname: str) -> Hook:
        return self._signature if self._names.has_function(fullname) else None

    def get_method_signature_hook(self, fullname: str) -> Hook:
        return self._signature if self._names.has_member(fullname) else None

    def get_function_hook(self, fullname: str) -> Hook:
        return DECORATOR_HOOKS.get(fullname, self._result) if self._names.has_function(fullname) else None

    def get_method_hook(self, fullname: str) -> Hook:
        return self._result if self._names.has_member(fullname) else None

    get_attribute_hook = get_method_hook

    def _signature(self, ctx: plugin.FunctionSigContext | plugin.MethodSigContext) -> CallableType:
        signature = ctx.default_signature
        # `mentions` does not look inside a constructor, so the parameters are searched one by one.
        if not any(mentions(part, COMPUTED_AT_CALLS) for part in (signature, *signature.arg_types)):
            return signature
        from .uses.at_calls import Call

        return Call(ctx, self._reducer).signature()

    def _result(self, ctx: plugin.FunctionContext | plugin.MethodContext | plugin.AttributeContext) -> Type:
        assert isinstance(ctx.api, TypeChecker)
        whole = ctx.default_attr_type if isinstance(ctx, plugin.AttributeContext) else ctx.default_return_type
        return self._reducer.reduce(whole, Site(ctx.api, ctx.context)) if has_eval(whole) else whole
