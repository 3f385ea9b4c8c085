"""Keeping the `Eval[...]` in the signature of a decorated function.

`Eval` is an alias of `Any`, and mypy replaces an alias with its target whenever it infers a type variable
from it. So a decorator such as `contextmanager` would return a function without the `Eval`. To prevent that,
two more decorators go around the user's: the inner one replaces each alias with a class, and the outer one
changes it back.
"""

from functools import cache

from mypy.nodes import ARG_POS, Decorator, TempNode, TypeAlias, TypeInfo
from mypy.plugin import FunctionContext
from mypy.semanal import SemanticAnalyzer
from mypy.types import CallableType, Instance, Type, TypeAliasType, get_proper_type

from ..names import COMPUTED_AT_CALLS, LIBRARY
from ..tree.hidden_classes import new_class, new_variables
from ..tree.queries import AliasReplacer, Translator

_METADATA = "typelist alias"


def surround_decorators(decorated: Decorator, analyzer: SemanticAnalyzer) -> None:
    written = decorated.decorators  # without `classmethod`, `property` and the like
    if not written or isinstance(written[0], TempNode):
        return
    anything, function = analyzer.object_type(), analyzer.function_type()
    inner, outer = (
        TempNode(CallableType([anything], [ARG_POS], [None], anything, function, name), context=decorated)
        for name in DECORATOR_HOOKS
    )
    decorated.decorators = [outer, *written, inner]
    # The daemon may analyze the top level again without the function, and starts from this list.
    decorated.original_decorators = [outer, *decorated.original_decorators, inner]


def _hide_aliases(ctx: FunctionContext) -> Type:
    function = get_proper_type(ctx.arg_types[0][0])
    assert isinstance(function, CallableType)
    anything = ctx.api.named_generic_type("builtins.object", [])

    @cache
    def class_for(alias: TypeAlias, is_parameter: bool) -> TypeInfo:
        """`class Computed(Any, Generic[T])`. For a parameter it is an empty protocol, which accepts all."""
        info = new_class("Computed", "Computed", anything, LIBRARY)
        info.defn.type_vars = new_variables(["T"], LIBRARY, anything)
        info.add_type_vars()
        info.fallback_to_any, info.is_protocol = True, is_parameter
        info.metadata[_METADATA] = {"alias": alias}  # the class is in no module, so it is never cached
        return info

    def hidden(whole: Type, *, is_parameter: bool) -> Type:
        replace = AliasReplacer(
            COMPUTED_AT_CALLS, lambda use: Instance(class_for(use.alias, is_parameter), use.args)
        )
        return whole.accept(replace)

    return function.copy_modified(
        arg_types=[hidden(parameter, is_parameter=True) for parameter in function.arg_types],
        ret_type=hidden(function.ret_type, is_parameter=False),
    )


class _Restorer(Translator):
    def visit_instance(self, instance: Instance) -> Type:
        if _METADATA in instance.type.metadata:
            return TypeAliasType(instance.type.metadata[_METADATA]["alias"], list(instance.args))
        return super().visit_instance(instance)


#: The inner decorator and the outer one. They are defined nowhere: mypy asks for a hook by the name.
DECORATOR_HOOKS = {
    "<hide typelist's aliases>": _hide_aliases,
    "<restore typelist's aliases>": lambda ctx: ctx.arg_types[0][0].accept(_Restorer()),
}
