"""The signature of a function, ahead of time. mypy analyzes a module's aliases before its functions."""

from mypy.checker import TypeChecker
from mypy.errors import Errors
from mypy.lookup import lookup_stdlib_typeinfo
from mypy.nodes import Argument, Block, FuncDef, Var
from mypy.semanal import SemanticAnalyzer
from mypy.traverser import has_yield_expression
from mypy.typeops import callable_type
from mypy.types import CallableType, Instance

from ..failures import NotReady
from .declarations import module_of

_in_progress: set[FuncDef] = set()  # a signature may ask for itself, as in `def f() -> Eval[return_type[f]]`


def signature_of(function: FuncDef, main: SemanticAnalyzer | TypeChecker) -> CallableType:
    """Analyzes a copy of the function with no body. mypy reports any errors when it reaches the original."""
    written = function.type
    if not isinstance(written, CallableType):  # it has no annotations
        return callable_type(
            function, Instance(lookup_stdlib_typeinfo("builtins.function", main.modules), [])
        )
    if written.fallback.type or isinstance(main, TypeChecker):  # analysis gives it a class
        return written
    if function in _in_progress:
        raise NotReady
    parameters = [Argument(Var(each.variable.name), None, None, each.kind) for each in function.arguments]
    copy = FuncDef(function.name, parameters, Block([]), written.copy_modified(), function.type_args)
    copy.is_class, copy.is_static = function.is_class, function.is_static
    copy.is_coroutine, copy.is_async_generator = function.is_coroutine, has_yield_expression(function)
    copy.set_line(function)
    owner = function.info or None
    module = module_of(function, main.modules) or main.cur_mod_node
    ignored = Errors(main.options)
    analyzer = SemanticAnalyzer(
        main.modules, main.missing_modules, main.incomplete_namespaces, ignored, main.plugin, main.import_map
    )
    analyzer.global_decls, analyzer.nonlocal_decls = [set()], [set()]
    _in_progress.add(function)
    try:
        analyzer.refresh_partial(copy, main.patches, False, module, main.options, owner)
    finally:
        _in_progress.remove(function)
    if analyzer.deferred:
        raise NotReady
    assert isinstance(copy.type, CallableType)
    return copy.type.copy_modified(definition=function)
