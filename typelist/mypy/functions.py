"""Changes to the definition of a function whose signature is computed at each call.

`Eval` is an alias of `Any`, and mypy replaces an alias with its target whenever it infers a type variable
from it. So a decorator such as `contextmanager` would return a function without the `Eval`. To prevent that,
two more decorators go around the user's: the inner one replaces each alias with a class, and the outer one
changes it back.
"""

from collections.abc import Callable

from mypy.nodes import (
    ARG_POS,
    Decorator,
    FuncDef,
    TempNode,
    TypeAlias,
    TypeInfo,
    Var,
)
from mypy.plugin import FunctionContext
from mypy.semanal import SemanticAnalyzer
from mypy.semanal_shared import PRIORITY_FALLBACKS
from mypy.types import (
    AnyType,
    CallableType,
    Instance,
    Type,
    TypeAliasType,
    TypeOfAny,
    TypeVarId,
    TypeVarType,
    UnionType,
    get_proper_type,
)

from .hidden import new_class
from .names import COMPUTED_AT_CALLS, EVAL, HIDE_ALIASES, LIBRARY, RESTORE_ALIASES
from .queries import AliasReplacer, Translator, is_use_of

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
        _surround_decorators(symbol.node, analyzer)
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


def _surround_decorators(decorated: Decorator, analyzer: SemanticAnalyzer) -> None:
    written = decorated.decorators  # without `classmethod`, `property` and the like
    if not written or isinstance(written[0], TempNode):
        return
    anything, function = analyzer.object_type(), analyzer.function_type()
    outer, inner = (
        TempNode(CallableType([anything], [ARG_POS], [None], anything, function, name), context=decorated)
        for name in (RESTORE_ALIASES, HIDE_ALIASES)  # mypy asks for a hook by the name
    )
    decorated.decorators = [outer, *written, inner]


class HiddenAliases:
    """The hooks for the two decorators, and the classes that stand for the aliases between them."""

    def __init__(self) -> None:
        self._classes: dict[tuple[TypeAlias | None, bool], TypeInfo] = {}

    def hide(self, ctx: FunctionContext) -> Type:
        function = get_proper_type(ctx.arg_types[0][0])
        assert isinstance(function, CallableType)
        anything = ctx.api.named_generic_type("builtins.object", [])

        def hidden(whole: Type, *, is_parameter: bool) -> Type:
            def replace(use: TypeAliasType) -> Type:
                key = use.alias, is_parameter
                if key not in self._classes:
                    self._classes[key] = _class_like_any(anything, accepts_anything=is_parameter)
                return Instance(self._classes[key], use.args)

            return whole.accept(AliasReplacer(COMPUTED_AT_CALLS, replace))

        return function.copy_modified(
            arg_types=[hidden(parameter, is_parameter=True) for parameter in function.arg_types],
            ret_type=hidden(function.ret_type, is_parameter=False),
        )

    def restore(self, ctx: FunctionContext) -> Type:
        aliases = {info: alias for (alias, _), info in self._classes.items()}
        return ctx.arg_types[0][0].accept(_Restorer(aliases.get))


class _Restorer(Translator):
    def __init__(self, alias_for: Callable[[TypeInfo], TypeAlias | None]) -> None:
        super().__init__()
        self._alias_for = alias_for

    def visit_instance(self, instance: Instance) -> Type:
        alias = self._alias_for(instance.type)
        if alias is None:
            return super().visit_instance(instance)
        return TypeAliasType(alias, list(instance.args))


def _class_like_any(anything: Instance, *, accepts_anything: bool) -> TypeInfo:
    """`class Computed(Any, Generic[T])`. As a protocol with no members, it also accepts every type."""
    variable = TypeVarType(
        "T", "T", TypeVarId(1, namespace=LIBRARY), [], anything, AnyType(TypeOfAny.from_omitted_generics)
    )
    info = new_class("Computed", "Computed", anything, LIBRARY)
    info.defn.type_vars = [variable]
    info.add_type_vars()
    info.fallback_to_any, info.is_protocol = True, accepts_anything
    return info
