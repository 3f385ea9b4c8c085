"""Working out a signature for one call: its `Constant` and `Keywords` variables, and then each `Eval`.

mypy checks the arguments against the signature that comes out, as if it had been declared that way.
"""

from collections.abc import Sequence
from typing import NamedTuple

from mypy import nodes, types
from mypy.applytype import apply_generic_arguments
from mypy.checker import TypeChecker
from mypy.constraints import SUPERTYPE_OF, infer_constraints
from mypy.erasetype import erase_typevars, remove_instance_last_known_values
from mypy.expandtype import expand_type
from mypy.nodes import ARG_POS, ARG_STAR, ARG_STAR2, ArgKind, Expression, TupleExpr
from mypy.plugin import FunctionSigContext, MethodSigContext
from mypy.subtypes import is_subtype
from mypy.typeops import coerce_to_literal, make_simplified_union
from mypy.types import AnyType, CallableType, Type, TypeAliasType, TypeOfAny, TypeVarId, get_proper_type

from ...core.errors import TemplateError
from ..failures import NotReady, Unknown
from ..names import CONSTANT, EVAL, KEYWORDS, PYDANTIC_MODEL
from ..tree.queries import AliasReplacer, free_variables, has_eval, is_use_of, uses_in, without_left_out
from ..tree.sites import Site
from .reducing import Reducer

_ANY = AnyType(TypeOfAny.special_form)


class Argument(NamedTuple):
    value: Expression
    kind: ArgKind
    name: str | None


class Call:
    def __init__(self, ctx: FunctionSigContext | MethodSigContext, reducer: Reducer) -> None:
        assert isinstance(ctx.api, TypeChecker)
        self._checker = ctx.api
        self._context = ctx.context
        self._reducer = reducer
        self._site = Site(ctx.api, ctx.context)
        self._declared = ctx.default_signature
        self._given = ctx.args  # for each parameter, the values that go to it
        self._arguments = _arguments_in(ctx)

    def signature(self) -> CallableType:
        signature = self._declared
        if signature.is_type_obj() and signature.type_object().has_base(PYDANTIC_MODEL):  # it refuses None
            signature = signature.copy_modified(arg_types=list(map(without_left_out, signature.arg_types)))
        return _with_unpacked_result(self._with_results(self._with_keywords(self._with_constants(signature))))

    # Constant

    def _with_constants(self, signature: CallableType) -> CallableType:
        constants: dict[TypeVarId, list[Type]] = {}
        for parameter, values in zip(signature.arg_types, self._given, strict=True):
            wanted = {each.id for use in uses_in(parameter, CONSTANT) for each in free_variables(use)}
            for value in values if wanted else ():
                given = self._literal_type(value)
                if self._arguments[value].kind.is_star():
                    given = self._item_type(given, self._arguments[value].kind)
                for constraint in infer_constraints(parameter, given, SUPERTYPE_OF):
                    if constraint.type_var in wanted:
                        constants.setdefault(constraint.type_var, []).append(constraint.target)
        solution = [
            make_simplified_union(constants[each.id]) if each.id in constants else None
            for each in signature.variables
        ]
        # A constant outside its variable's bound is left for mypy to infer, and to report.
        return apply_generic_arguments(signature, solution, _ignore, self._context, skip_unsatisfied=True)

    def _literal_type(self, value: Expression) -> Type:
        """The type of an argument, with a `Literal` for each constant, also in a list or a tuple."""
        inferred = self._type_of(value)
        proper = get_proper_type(inferred)
        if isinstance(value, TupleExpr) and isinstance(proper, types.TupleType):
            return proper.copy_modified(items=[coerce_to_literal(item) for item in proper.items])
        if isinstance(value, nodes.ListExpr | nodes.SetExpr) and isinstance(proper, types.Instance):
            items = get_proper_type(self._literal_type(TupleExpr(value.items)))
            if isinstance(items, types.TupleType):
                return proper.copy_modified(args=[self._item_type(items, ARG_STAR)])
        return coerce_to_literal(inferred)

    def _item_type(self, unpacked: Type, kind: ArgKind) -> Type:
        """The type of what `*unpacked` gives."""
        proper = get_proper_type(unpacked)
        if isinstance(proper, types.TupleType) and types.find_unpack_in_list(proper.items) is None:
            return make_simplified_union([coerce_to_literal(item) for item in proper.items])
        if kind is ARG_STAR2:
            return _ANY
        with self._checker.msg.filter_errors():
            return self._checker.analyze_iterable_item_type_without_expression(unpacked, self._context)[1]

    def _type_of(self, value: Expression) -> Type:
        with self._checker.local_type_map, self._checker.msg.filter_errors():  # mypy will check it again
            return self._checker.expr_checker.accept(value)

    # Keywords

    def _with_keywords(self, signature: CallableType) -> CallableType:
        rest = signature.kw_arg()
        if rest is None or not is_use_of(rest.typ, KEYWORDS) or rest.typ.args[0] not in signature.variables:
            return signature
        (variable,) = free_variables(rest.typ)
        record = self._keywords_record([self._arguments[value] for value in self._given[-1]])
        others = [each for each in signature.variables if each != variable]
        signature = signature.copy_modified(arg_types=[*signature.arg_types[:-1], _ANY])
        signature = expand_type(signature, {variable.id: record}).copy_modified(variables=others)
        bound = get_proper_type(variable.upper_bound)
        if isinstance(bound, types.TypedDictType) and not is_subtype(record, bound):
            return _unpacking(bound, signature)  # mypy then says which keyword is wrong
        return signature

    def _keywords_record(self, keywords: Sequence[Argument]) -> Type:
        items: dict[str, Type] = {}
        optional: set[str] = set()
        for value, _, name in keywords:
            given = get_proper_type(self._type_of(value))
            if name is not None:
                # A flag keeps its value, so that a result can depend on `email=False`.
                is_flag = types.is_named_instance(given, "builtins.bool")
                widen = coerce_to_literal if is_flag else remove_instance_last_known_values
                items[name] = widen(given)
            elif isinstance(given, types.TypedDictType):
                named = self._declared.arg_names[:-1]
                items |= {key: of for key, of in given.items.items() if key not in named}
                optional |= given.items.keys() - given.required_keys
            else:
                self._site.report_unknown("the keys of the ** argument are not known")
                return _ANY
        fallback = self._checker.named_type("typing._TypedDict")
        return types.TypedDictType(items, items.keys() - optional, set(), fallback)

    # Eval

    def _with_results(self, signature: CallableType) -> CallableType:
        """Compute each `Eval` before the call is checked, since mypy may lose one as it infers variables."""
        solution = self._solve(signature)
        if solution is None:
            return signature
        failed: list[Type] = []

        def result_of(use: TypeAliasType) -> Type:
            solved = expand_type(use, solution)
            assert isinstance(solved, TypeAliasType)
            try:
                return self._reducer.compute(solved, self._site)
            except (Unknown, NotReady):
                return solved
            except TemplateError:
                failed.append(solved)
                return solved

        computed = signature.accept(AliasReplacer((EVAL,), result_of))
        assert isinstance(computed, CallableType)
        if failed:
            # This may be an overload that mypy will not choose. So the error is left to the hook that
            # runs after the call is checked, which finds it in the return type.
            computed = erase_typevars(computed, {each.id for each in signature.variables})
            assert isinstance(computed, CallableType)
            return computed.copy_modified(ret_type=failed[0], variables=[])
        for checked in *computed.arg_types, computed.type_guard, computed.type_is:
            if checked is not None and has_eval(checked):
                self._reducer.reduce(checked, self._site)  # it says why the result is unknown
        return computed

    def _solve(self, signature: CallableType) -> dict[TypeVarId, Type] | None:
        """What mypy infers for the variables that the `Eval`s use. None if the arguments do not fit.

        It checks the call against a function with the same parameters, which returns those variables.
        """
        parts = [*signature.arg_types, signature.ret_type, signature.type_guard, signature.type_is]
        uses = [use for part in parts if part is not None for use in uses_in(part, EVAL)]
        used = {each.id for use in uses for each in free_variables(use)}
        variables = [each for each in signature.variables if each.id in used]
        if not variables:
            return {}
        probe = CallableType(
            signature.arg_types,
            signature.arg_kinds,
            signature.arg_names,
            self._tuple_of([self._holder(each) for each in variables]),
            self._checker.named_type("builtins.function"),
            variables=signature.variables,
            unpack_kwargs=signature.unpack_kwargs,
        )
        values = list(self._arguments)
        kinds = [argument.kind for argument in self._arguments.values()]
        names = [argument.name for argument in self._arguments.values()]
        expressions = self._checker.expr_checker
        expressions.type_context.append(None)  # so that the target of an assignment does not affect inference
        try:
            with self._checker.local_type_map, self._checker.msg.filter_errors() as errors:
                result, _ = expressions.check_call(probe, values, kinds, self._context, names)
        finally:
            expressions.type_context.pop()
        held = get_proper_type(result)
        if errors.has_new_errors() or not isinstance(held, types.TupleType):
            return None
        return {each.id: _held_in(holder, each) for each, holder in zip(variables, held.items, strict=True)}

    def _holder(self, variable: types.TypeVarLikeType) -> Type:
        """A type that holds the variable, whatever its kind."""
        if isinstance(variable, types.TypeVarTupleType):
            return self._tuple_of([types.UnpackType(variable)])
        if isinstance(variable, types.ParamSpecType):
            flavors = types.ParamSpecFlavor.ARGS, types.ParamSpecFlavor.KWARGS
            parameters = [variable.with_flavor(flavor) for flavor in flavors]
            function = self._checker.named_type("builtins.function")
            return CallableType(parameters, [ARG_STAR, ARG_STAR2], [None, None], types.NoneType(), function)
        return variable

    def _tuple_of(self, items: list[Type]) -> Type:
        return types.TupleType(items, self._checker.named_type("builtins.tuple"))


def _with_unpacked_result(signature: CallableType) -> CallableType:
    """Undo `analyze_unpack`, which wrote `**changes: Unpack[Eval[...]]` as `Keywords[Eval[...]]`."""
    rest = signature.kw_arg()
    record = get_proper_type(rest.typ.args[0]) if rest and is_use_of(rest.typ, KEYWORDS) else None
    return _unpacking(record, signature) if isinstance(record, types.TypedDictType) else signature


def _ignore(*details: object) -> None:
    pass


def _unpacking(record: types.TypedDictType, signature: CallableType) -> CallableType:
    """The signature with `**rest: Unpack[record]`."""
    return signature.copy_modified(arg_types=[*signature.arg_types[:-1], record], unpack_kwargs=True)


def _held_in(holder: Type, variable: types.TypeVarLikeType) -> Type:
    function = get_proper_type(holder)
    if isinstance(variable, types.ParamSpecType) and isinstance(function, CallableType):
        declared = function.arg_types, function.arg_kinds, function.arg_names
        return types.Parameters(*declared, is_ellipsis_args=function.is_ellipsis_args)
    return holder


def _arguments_in(ctx: FunctionSigContext | MethodSigContext) -> dict[Expression, Argument]:
    """The arguments as they are written. Those of an operator, or of a `for` loop, are positional."""
    given = [value for values in ctx.args for value in values]
    call = ctx.context
    if isinstance(call, nodes.CallExpr) and given and given[0] in call.args:
        return {each.value: each for each in map(Argument, call.args, call.arg_kinds, call.arg_names)}
    return {value: Argument(value, ARG_POS, None) for value in given}
