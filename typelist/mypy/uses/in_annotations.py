"""What happens to a name of typelist's in an annotation, an alias or a base, during semantic analysis."""

from collections.abc import Callable

from mypy import types
from mypy.nodes import ClassDef, FuncDef, MypyFile, TypeAlias, TypeInfo
from mypy.plugin import AnalyzeTypeContext
from mypy.semanal import SemanticAnalyzer
from mypy.semanal_shared import PRIORITY_FALLBACKS, has_placeholder
from mypy.typeanal import TypeAnalyser
from mypy.types import CallableType, Instance, Type, TypeAliasType, UnboundType, UnpackType, get_proper_type

from ..names import COMPUTED_AT_CALLS, EVAL, KEYWORDS, WITH_FIELDS, is_in_library
from ..tree.declarations import is_notation, omitted_arguments
from ..tree.queries import has_eval, is_open, is_use_of, mentions
from ..tree.sites import Site
from .after_analysis import check_statements, make_evals_any
from .as_bases import DerivedClass
from .in_functions import prepare_function
from .reducing import Reducer
from .refused_arguments import with_arguments_allowed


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
        if isinstance(node, TypeInfo) and is_class:
            allowed = _with_defaults(allowed, node)
        analyzed = self._as_usual(AnalyzeTypeContext(allowed, ctx.context, ctx.api))
        if analyzer.found_incomplete_ref(progress):  # mypy will come back in its next pass
            return analyzed
        statement, proper = analyzer.statement, get_proper_type(analyzed)
        if types.is_named_instance(proper, WITH_FIELDS) and isinstance(statement, ClassDef):
            for base in statement.base_type_exprs:
                if (base.line, base.column) == (written.line, written.column):
                    return DerivedClass(statement, base, analyzer).add_fields(proper.args[0], self._reducer)
        if not is_class and has_eval(analyzed):
            assert isinstance(ctx.api, TypeAnalyser)
            site = Site(analyzer, ctx.context, takes_placeholder=ctx.api.allow_placeholder)
            analyzed = self._reducer.reduce(analyzed, site)
        if isinstance(statement, FuncDef) and not is_class and mentions(analyzed, COMPUTED_AT_CALLS):
            prepare_function(statement, analyzer)
        return analyzed

    def analyze_unpack(self, ctx: AnalyzeTypeContext, analyzer: SemanticAnalyzer) -> Type:
        """mypy refuses `**changes: Unpack[Eval[...]]` with variables. It is kept as `Keywords[Eval[...]]`."""
        analyzed, function = self._as_usual(ctx), analyzer.statement
        written = function.type if isinstance(function, FuncDef) else None
        rest = written.kw_arg() if isinstance(written, CallableType) else None
        is_rest = rest is not None and rest.typ is ctx.type
        if not is_rest or not isinstance(analyzed, UnpackType) or not is_use_of(analyzed.type, EVAL):
            return analyzed
        keywords = analyzer.lookup_fully_qualified(KEYWORDS).node
        assert isinstance(keywords, TypeAlias)
        return TypeAliasType(keywords, [analyzed.type])

    def _revisit_later(self, analyzer: SemanticAnalyzer) -> None:
        """Come back to this module, once, when its semantic analysis is over."""
        module, options = analyzer.cur_mod_node, analyzer.options
        if module in self._to_revisit or is_in_library(module.fullname):
            return
        if not hasattr(analyzer, "patches"):  # mypy reads the defaults of type parameters again afterwards
            return
        is_one_function = analyzer.recurse_into_functions  # the daemon may analyze one alone
        shows_errors = not is_one_function and module.path not in analyzer.errors.ignored_files

        def revisit() -> None:
            self._to_revisit.remove(module)
            make_evals_any(module)
            if shows_errors:
                with analyzer.file_context(module, options):
                    check_statements(module, self._reducer, analyzer)

        self._to_revisit.add(module)
        analyzer.schedule_patch(PRIORITY_FALLBACKS, revisit)


def _with_defaults(written: UnboundType, template: TypeInfo) -> UnboundType:
    """The call with the defaults that it leaves out, if those have no variables.

    mypy 2.0 would also put them in the given arguments, so that a recursive `total[Rest]` lost its `Rest`.
    """
    omitted = template.defn.type_vars[len(written.args) :]
    has_pack = template.has_type_var_tuple_type or any(isinstance(arg, UnpackType) for arg in written.args)
    defaults = [each.default for each in omitted if each.has_default()]
    if has_pack or len(defaults) < len(omitted) or any(is_open(it) or has_placeholder(it) for it in defaults):
        return written
    return written.copy_modified([*written.args, *defaults]) if defaults else written
