"""The arguments that mypy would refuse: a function for `parameters`, and a bare class for `arguments_as`."""

from mypy.erasetype import erase_typevars
from mypy.nodes import Decorator, FuncDef, SymbolNode
from mypy.semanal import SemanticAnalyzer
from mypy.server.trigger import make_trigger
from mypy.types import AnyType, Type, TypeOfAny, UnboundType

from ..failures import NotReady
from ..names import ARGUMENTS_AS, TAKE_A_FUNCTION
from ..tree.declarations import bare_class
from ..tree.unanalyzed_signatures import signature_of


def with_arguments_allowed(written: UnboundType, template: str, analyzer: SemanticAnalyzer) -> UnboundType:
    """The use of a template, with a type in place of such an argument."""
    last = written.args[-1] if template in (ARGUMENTS_AS, *TAKE_A_FUNCTION) and written.args else None
    if not isinstance(last, UnboundType) or last.args:
        return written
    symbol = analyzer.lookup_qualified(last.name, last, suppress_errors=True)
    node = symbol.node if symbol else None
    argument = bare_class(node) if template == ARGUMENTS_AS else _function(node, analyzer)
    return written if argument is None else written.copy_modified([*written.args[:-1], argument])


def _function(node: SymbolNode | None, analyzer: SemanticAnalyzer) -> Type | None:
    """As at run time, it is the signature under any decorators, with `Any` for its type variables."""
    function = node.func if isinstance(node, Decorator) else node
    if not isinstance(function, FuncDef):
        return None
    analyzer.add_plugin_dependency(make_trigger(function.fullname))
    try:
        signature = signature_of(function, analyzer)
    except NotReady:
        if analyzer.final_iteration:
            return None
        analyzer.record_incomplete_ref()
        return AnyType(TypeOfAny.special_form)
    return erase_typevars(signature.copy_modified(variables=[]))
