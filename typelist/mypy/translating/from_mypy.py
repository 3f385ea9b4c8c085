"""A mypy type becomes a term."""

import typing
from collections.abc import Callable, Sequence
from types import NoneType
from typing import Any

from mypy import types
from mypy.expandtype import expand_type
from mypy.nodes import ARG_POS, ARG_STAR, TypeAlias, TypeInfo
from mypy.types import Type, TypeOfAny, get_proper_type
from typing_extensions import TypeForm, TypeIs

from ...algorithms.inheritance import inherit
from ...computed.classes.generics import item_types
from ...computed.hints.callables import signature
from ...computed.hints.record_terms import Record, record_term
from ...core.hints.reading import read
from ...core.hints.shapes import ANNOTATED, ELLIPSIS, NEVER, UNION, UNPACK, generic, opaque
from ...core.hints.type_variables import TypeVar
from ...core.run.definitions import definition_of
from ...core.run.patterns import spread_index
from ...core.run.substitution import bind, substitute
from ...core.terms import SPREAD, VARIABLE, Arguments, Term, Value, constant, is_term, list_from
from ..failures import NotReady, Unknown
from ..names import EVAL, UNBOUND
from ..preserving.annotated_metadata import metadata_of
from ..preserving.positional_names import names_of
from ..tree.declarations import as_written, is_notation
from ..tree.queries import expanded, is_use_of
from .inherited_classes import written_bases
from .library_guards import field_term
from .parameter_kinds import KIND_MARKS, read_parameters
from .stand_ins import Classes
from .typed_dicts import computed_name, is_closed, keys_of, rules_of, with_qualifiers

#: Stands for each item of `Annotated` metadata that is neither a class nor a constant.
OTHER_METADATA = opaque(NotImplemented)

TYPE_FORM = opaque(TypeForm)
ANY_ITEMS = generic(UNPACK, [generic(tuple, [Any, ELLIPSIS])])

#: mypy stores these return types as `bool`, and their argument in this attribute of the function's type.
GUARDS = {opaque(typing.TypeGuard): "type_guard", opaque(TypeIs): "type_is"}


class Reader:
    """Reads the types of one declaration, which share their type variables.

    With `takes_any`, a type that mypy could not work out is read as `Any`, and does not raise `Unknown`.
    """

    def __init__(self, classes: Classes, *, takes_any: bool = False) -> None:
        self._classes = classes
        self.takes_any = takes_any
        #: Whether there was an `Any` that may stand for something else, such as an untyped argument.
        self.has_met_any = False
        self._variables: dict[str, Any] = {}
        #: The variables of the generic functions that it has read. To a template they are like classes.
        self._own_variables: set[types.TypeVarId] = set()
        self._is_in_recursive_alias = False

    def read(self, written: Type) -> Value:
        if isinstance(written, types.TypeAliasType):
            return self._alias(written)
        match get_proper_type(written):
            case types.Instance() as instance:
                return self._instance(instance)
            case types.LiteralType() as literal:
                return constant(self._content(literal))
            case types.TypeVarType() as variable if variable.id in self._own_variables:
                return self._classes.atom(variable, variable.name, "")
            case types.TypeVarType() as variable:
                return VARIABLE.term((self.variable(variable),))
            case types.NoneType():
                return NoneType
            case types.UnionType(items=members):
                return UNION.term(self.read_all(members))
            case types.TupleType(partial_fallback=named) if named.type.fullname != "builtins.tuple":
                return self.read(named)
            case types.TupleType(items=items):
                return generic(tuple, self.read_all(items))
            case types.TypedDictType() as record:
                return self._typed_dict(record)
            case types.TypeType(item=item, is_type_form=is_form):
                return generic(TYPE_FORM if is_form else type, [self.read(item)])
            case types.FunctionLike() as function:
                return self._function(function)
            case types.AnyType() as anything:
                return self._any(anything)
            case types.UninhabitedType(ambiguous=False):
                return NEVER
            case types.PlaceholderType(fullname=None, args=[expression]):  # an `Eval` that was postponed
                return self.read(expression)
            case types.PlaceholderType():
                raise NotReady
            case types.UnboundType(name=name) if name in self._variables:
                # In a default, mypy leaves the arguments of a `type` alias unbound.
                return VARIABLE.term((self._variables[name],))
            case types.UnboundType(name=name):
                declaration = f'a statement of its own, as in {name} = TypeVar("{name}")'
                raise NotReady(f'mypy cannot read "{name}" as a type; a type variable needs {declaration}')
            case types.UnpackType(type=record):  # for `**kwargs`
                return generic(UNPACK, [self.read(record)])
            case types.Parameters():
                return self._classes.atom(written, str(written), "")
        raise Unknown("mypy could not infer one of its type variables")

    def variable(self, variable: types.TypeVarLikeType) -> Any:
        """The real type variable that stands for this one."""
        name = variable.name
        if name not in self._variables:
            new: Any = typing.TypeVarTuple if isinstance(variable, types.TypeVarTupleType) else TypeVar
            has_default = new is TypeVar and variable.has_default()
            options = {"default": self.read(variable.default)} if has_default else {}
            self._variables[name] = new(name, **options)
        return self._variables[name]

    def read_all(self, written: Sequence[Type]) -> Arguments:
        terms: list[Value] = []
        for item in written:
            terms += self._unpacked(item.type) if isinstance(item, types.UnpackType) else [self.read(item)]
        return tuple(terms)

    def read_in(self, owner: TypeInfo, args: Arguments, written: Sequence[Type]) -> Arguments:
        """The terms for types in the body of a class, with `args` in place of its type variables."""
        classes, variables = self._classes, owner.defn.type_vars
        terms = [VARIABLE.term((self.variable(variable),)) for variable in variables]
        if owner.fullname == "builtins.tuple":
            args = (UNION.term(tuple(item_types(args))),)
        omitted = [ANY_ITEMS if isinstance(each, types.TypeVarTupleType) else Any for each in variables]
        bindings = bind(terms, (args or tuple(omitted)) if terms else (), classes.plain(owner))
        # A template has no variable for a list of parameters, so mypy fills those in.
        signatures = {
            variable.id: classes.type_behind(bindings[term])
            for variable, term in zip(variables, terms, strict=True)
            if isinstance(variable, types.ParamSpecType)
        }
        found = self.read_all([expand_type(each, signatures) if signatures else each for each in written])
        classes.complete()
        return tuple(arg for term in found for arg in _filled(term, bindings))

    def _unpacked(self, written: Type) -> Arguments:
        pack = get_proper_type(written)
        if isinstance(pack, types.TypeVarTupleType):
            return (SPREAD.term((VARIABLE.term((self.variable(pack),)),)),)
        if isinstance(pack, types.TupleType):
            return self.read_all(pack.items)
        return (generic(UNPACK, [self.read(pack)]),)

    def _instance(self, instance: types.Instance) -> Value:
        if (bases := written_bases(instance.type)) is not None:
            return inherit.__definition__.term((list_from(self.read_all(bases)),))
        cls = self._classes.class_for(instance.type)
        if not instance.type.type_vars or _is_bare(instance.args):
            return read(cls)
        if definition_of(cls) is not None:
            return self._call(cls, as_written(instance))
        return generic(cls, [*self.read_all(instance.args), *([ELLIPSIS] if cls is tuple else [])])

    def _call(self, template: Any, written: Sequence[Type]) -> Value:
        if any(map(has_no_length, written)):
            raise Unknown("the number of arguments is not known")
        args = self.read_all([arg for arg in written if not _is_unbound(arg)])  # those that mypy filled in
        definition = template.__definition__
        return definition.term(definition.complete(args) if spread_index(args) is None else args)

    def _alias(self, use: types.TypeAliasType) -> Value:
        alias = use.alias
        assert alias is not None
        if is_use_of(use, EVAL):
            return self.read(use.args[0])
        if (metadata := metadata_of(use)) is not None:
            return self._annotated(self.read(use.args[0]), metadata)
        target = get_proper_type(use)
        if _mentions_itself(alias) and not is_notation(target) and not _is_declared_record(target):
            return self._recursive_alias(use, alias)
        takes_types = alias.alias_tvars and not alias.has_param_spec_type
        if alias.python_3_12_type_alias and takes_types:  # a template, with scopes of its own
            template = self._classes.template_for(alias)
            return template if _is_bare(use.args) else self._call(template, use.args)
        return self.read(expanded(use))

    def _recursive_alias(self, use: types.TypeAliasType, alias: TypeAlias) -> Value:
        """As at run time: a `type` statement is an atom, and an older alias is expanded once."""
        if alias.python_3_12_type_alias or self._is_in_recursive_alias:
            return self._classes.atom(use, alias.name, alias.module)
        self._is_in_recursive_alias = True
        term = self.read(expanded(use))
        self._is_in_recursive_alias = False
        return term

    def _annotated(self, inner: Value, metadata: Sequence[Type]) -> Value:
        items = [
            OTHER_METADATA if isinstance(item, types.UninhabitedType) else self.read(item)
            for item in types.get_proper_types(list(metadata))
        ]
        for kind, mark in KIND_MARKS.items():
            if items == [constant(mark)]:
                return kind.term((inner,))
        return ANNOTATED.term((inner, *items))

    def _typed_dict(self, record: types.TypedDictType) -> Value:
        if (name := computed_name(record)) is None:
            return self.read(record.fallback)
        items = {key: with_qualifiers(self.read(of), key, record) for key, of in record.items.items()}
        fields = [field_term(key, items[key.name]) for key in keys_of(record)]
        return record_term(Record(fields, name, NEVER if is_closed(record) else None, rules_of(record)))

    def _function(self, function: types.FunctionLike) -> Value:
        if function.is_type_obj():
            return generic(type, [read(self._classes.class_for(function.type_object()))])
        if not isinstance(function, types.CallableType) or not _has_only_plain_variables(function):
            return self._classes.atom(function, str(function), "")
        self._own_variables |= {variable.id for variable in function.variables}
        return self._signature(function) or self._classes.atom(function, str(function), "")

    def _signature(self, function: types.CallableType) -> Value | None:
        """None if it has both a `*Ts` and parameters that are not positional."""
        function = function.with_unpacked_kwargs().with_normalized_var_args()
        result = self.read(function.ret_type)
        for form, field in GUARDS.items():
            if (narrowed := getattr(function, field)) is not None:
                result = generic(form, [self.read(narrowed)])
        if function.is_ellipsis_args:
            return generic(Callable, [ELLIPSIS, result])
        if (rest := function.var_arg()) and isinstance(rest.typ, types.UnpackType):
            is_positional = set(function.arg_kinds) <= {ARG_POS, ARG_STAR}
            return generic(Callable, [*self.read_all(function.arg_types), result]) if is_positional else None
        parameters = read_parameters(function, names_of(function, self._classes.site.modules), self.read)
        return signature(list(parameters), result)

    def _any(self, anything: types.AnyType) -> Value:
        is_unknown = anything.type_of_any in (TypeOfAny.from_error, TypeOfAny.from_unimported_type)
        if is_unknown and not self.takes_any:
            raise Unknown("mypy does not know one of the types in it")
        self.has_met_any |= self.takes_any or anything.type_of_any != TypeOfAny.explicit
        return Any

    def _content(self, literal: types.LiteralType) -> object:
        value, info = literal.value, literal.fallback.type
        if isinstance(value, str) and info.is_enum:
            return self._classes.member(info, value)
        if isinstance(value, str) and info.fullname == "builtins.bytes":  # mypy keeps what `repr` gives
            return value.encode("ascii").decode("unicode_escape").encode("latin-1")
        return value


def _filled(term: Value, bindings: dict[Term, Value]) -> Arguments:
    return bindings[term.args[0]] if is_term(term, SPREAD) else (substitute(term, bindings),)


def _is_bare(args: Sequence[Type]) -> bool:
    """Whether these are only what mypy fills in for a name that has no subscript."""
    return bool(args) and (_is_unbound(args[0]) or all(map(_is_omitted, args)))


def _is_unbound(arg: Type) -> bool:
    return types.is_named_instance(arg, UNBOUND)


def _is_omitted(arg: Type) -> bool:
    proper = get_proper_type(arg)
    pack = get_proper_type(proper.type) if isinstance(proper, types.UnpackType) else None
    if isinstance(pack, types.Instance):
        return _is_omitted(pack.args[0])
    return isinstance(proper, types.AnyType) and proper.type_of_any == TypeOfAny.from_omitted_generics


def has_no_length(arg: Type) -> bool:
    """Whether it is like `*tuple[int, ...]`."""
    return isinstance(arg, types.UnpackType) and isinstance(get_proper_type(arg.type), types.Instance)


def _has_only_plain_variables(function: types.CallableType) -> bool:
    return all(isinstance(variable, types.TypeVarType) for variable in function.variables)


def _is_declared_record(target: types.ProperType) -> bool:
    if isinstance(target, types.TupleType):
        return target.partial_fallback.type.fullname != "builtins.tuple"
    return isinstance(target, types.TypedDictType) and not target.is_anonymous()


def _mentions_itself(alias: TypeAlias) -> bool:
    """Like `is_recursive`, but mypy caches that answer even while the alias is incomplete."""
    return alias in alias.target.accept(types.CollectAliasesVisitor())
