"""Changes to the definition of a function whose signature is computed at each call."""

from mypy.nodes import Decorator, FuncDef, Var
from mypy.semanal import SemanticAnalyzer
from mypy.semanal_shared import PRIORITY_FALLBACKS
from mypy.types import Type, UnionType, get_proper_type

from ..names import EVAL
from ..preserving.decorated_functions import surround_decorators
from ..tree.queries import AliasReplacer, Translator, is_use_of

_CONSTRUCTORS = ("__init__", "__new__", "__init_subclass__", "__class_getitem__")


def prepare_function(function: FuncDef, analyzer: SemanticAnalyzer) -> None:
    """Call it while its signature is analyzed, any number of times."""

    def join_unions() -> None:
        if function.type is not None:
            function.type = get_proper_type(function.type.accept(_UnionJoiner()))

    analyzer.schedule_patch(PRIORITY_FALLBACKS - 1, join_unions)
    is_method = analyzer.is_class_scope()
    if is_method:  # `lookup` finds only what is above it in the class
        symbol = function.info.names.get(function.name)
    else:
        symbol = analyzer.lookup(function.name, function, suppress_errors=True)
    if symbol is None:
        return
    if isinstance(symbol.node, Decorator) and symbol.node.func is function:
        surround_decorators(symbol.node, analyzer)
    elif symbol.node is function and is_method and function.name not in _CONSTRUCTORS:
        body = function.info.defn.defs.body
        if function in body:
            symbol._node = body[body.index(function)] = _as_decorated(function, analyzer)


class _UnionJoiner(Translator):
    """Makes `Eval[A] | Eval[B]` into `Eval[A | B]`. mypy would see `Any` twice, and keep only one."""

    def visit_union_type(self, union: UnionType) -> Type:
        uncover = AliasReplacer((EVAL,), lambda use: use)  # it expands the aliases that have an `Eval`
        members = [member.accept(uncover).accept(self) for member in union.items]
        uses = [member for member in members if is_use_of(member, EVAL)]
        if len(uses) > 1:
            joined = uses[0].copy_modified(args=[UnionType([use.args[0] for use in uses])])
            members = [joined, *[member for member in members if member not in uses]]
        return UnionType.make_union(members, union.line, union.column)


def _as_decorated(method: FuncDef, analyzer: SemanticAnalyzer) -> Decorator:
    """The method, with an empty list of decorators.

    mypy calls the attribute hook for a decorated method, and not for a plain one. That hook computes the
    result where the method is not called by name: when it is passed on, or matched against a protocol.
    """
    variable = Var(method.name)
    variable._fullname, variable.info, variable.is_initialized_in_class = method.fullname, method.info, True
    method.is_decorated = True
    decorated = Decorator(method, [], variable)
    for node in variable, decorated:
        node.set_line(method)

    def set_type() -> None:
        variable.type = method.type

    analyzer.schedule_patch(PRIORITY_FALLBACKS, set_type)  # for when its signature has been analyzed
    return decorated
