"""What happens to a name of typelist's in an annotation, an alias or a base, during semantic analysis."""

from collections.abc import Callable

from mypy.nodes import ClassDef, FuncDef, MypyFile, TypeAlias, TypeInfo
from mypy.plugin import AnalyzeTypeContext
from mypy.semanal import SemanticAnalyzer
from mypy.semanal_shared import PRIORITY_FALLBACKS
from mypy.typeanal import TypeAnalyser
from mypy.types import CallableType, Instance, Type, TypeAliasType, UnboundType, UnpackType, get_proper_type

from .arguments import with_arguments_allowed
from .declarations import is_notation, omitted_arguments
from .functions import prepare_function
from .names import COMPUTED_AT_CALLS, EVAL, KEYWORDS, WITH_FIELDS, is_in_library
from .queries import has_eval, is_use_of, mentions
from .recognizing import is_with_fields
from .reducing import Reducer
from .sites import Site
from .statements import check_statements
from .values import make_evals_any
from .with_fields import add_fields


class Annotations:
    def __init__(self, reducer: Reducer, as_usual: Callable[[AnalyzeTypeContext], Type]) -> None:
        self._reducer = reducer
        self._as_usual = as_usual
        self._to_revisit: set[MypyFile] = set()

    def analyze(self, ctx: AnalyzeTypeContext, analyzer: SemanticAnalyzer) -> Type:
        self._revisit_later(analyzer)
        written = ctx.type
        symbol = analyzer.lookup_qualified(written.name, written)
        node = symbol.node if symbol else None
        is_class = isinstance(node, TypeInfo) and node.special_alias is None and node.fullname != WITH_FIELDS
        if not written.args and not written.empty_tuple_index:
            # A bare template is a function. Left to itself, mypy would fill in its defaults, or object.
            if isinstance(node, TypeInfo) and is_class:
                return Instance(node, omitted_arguments(node), written.line, written.column)
            if isinstance(node, TypeAlias) and is_notation(get_proper_type(node.target)):
                return TypeAliasType(node, omitted_arguments(node), written.line, written.column)
        progress = analyzer.track_incomplete_refs()
        allowed = with_arguments_allowed(written, node.fullname if node else "", analyzer)
        analyzed = self._as_usual(AnalyzeTypeContext(allowed, ctx.context, ctx.api))
        if analyzer.found_incomplete_ref(progress):  # mypy will come back in its next pass
            return analyzed
        if is_with_fields(analyzed):
            return self._add_fields(analyzed, written, analyzer)
        if not is_class and has_eval(analyzed):
            assert isinstance(ctx.api, TypeAnalyser)
            site = Site(analyzer, ctx.context, takes_placeholder=ctx.api.allow_placeholder)
            analyzed = self._reducer.reduce(analyzed, site)
        if isinstance(analyzer.statement, FuncDef) and not is_class and mentions(analyzed, COMPUTED_AT_CALLS):
            prepare_function(analyzer.statement, analyzer)
        return analyzed

    def analyze_unpack(self, ctx: AnalyzeTypeContext, analyzer: SemanticAnalyzer) -> Type:
        """mypy refuses `**changes: Unpack[Eval[...]]` with variables. It is kept as `Keywords[Eval[...]]`."""
        analyzed, function = self._as_usual(ctx), analyzer.statement
        written = function.type if isinstance(function, FuncDef) else None
        is_last = (
            isinstance(written, CallableType) and written.is_kw_arg and written.arg_types[-1] is ctx.type
        )
        if not is_last or not isinstance(analyzed, UnpackType) or not is_use_of(analyzed.type, EVAL):
            return analyzed
        keywords = analyzer.lookup_fully_qualified(KEYWORDS).node
        assert isinstance(keywords, TypeAlias)
        return TypeAliasType(keywords, [analyzed.type])

    def _add_fields(self, analyzed: Type, written: UnboundType, analyzer: SemanticAnalyzer) -> Type:
        statement, with_fields = analyzer.statement, get_proper_type(analyzed)
        if isinstance(statement, ClassDef) and isinstance(with_fields, Instance):
            for base in statement.base_type_exprs:
                if (base.line, base.column) == (written.line, written.column):
                    return add_fields(statement, base, with_fields.args[0], self._reducer, analyzer)
        return analyzed

    def _revisit_later(self, analyzer: SemanticAnalyzer) -> None:
        """Come back to this module, once, when its semantic analysis is over."""
        module, options = analyzer.cur_mod_node, analyzer.options
        if module in self._to_revisit or is_in_library(module.fullname):
            return
        # The daemon may analyze one function alone. An installed package shows no errors.
        shows_errors = (
            not analyzer.recurse_into_functions and module.path not in analyzer.errors.ignored_files
        )

        def revisit() -> None:
            self._to_revisit.remove(module)
            make_evals_any(module)
            if shows_errors:
                with analyzer.file_context(module, options):
                    check_statements(module, self._reducer, analyzer)

        self._to_revisit.add(module)
        analyzer.schedule_patch(PRIORITY_FALLBACKS, revisit)
