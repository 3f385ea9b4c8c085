"""The annotation of a field or a parameter becomes a term.

Unlike `reading`, this looks up quoted names at once, fills in the class's type variables, and keeps the
members of a union in the order in which they were written. `canonical` then gives the type's one form.
"""

from __future__ import annotations

import sys
import threading
import typing
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from enum import Enum, auto
from types import UnionType
from typing import Any, NoReturn, ParamSpec, TypeVar, TypeVarTuple, get_origin

from ..errors import TemplateError
from ..run.substitution import bind, parts_in, rewritten, substitute, variables_in
from ..terms import SPREAD, VARIABLE, Arguments, Term, Value, constant, is_term
from . import aliases, reading
from .shapes import (
    ANNOTATED,
    ELLIPSIS,
    OPAQUE,
    UNION,
    WRITTEN_UNION,
    generic,
    held_by,
    is_record,
    opaque,
)
from .variables import written_default
from .writer import Writer

SELF = opaque(typing.Self)
_QUOTED = (str, typing.ForwardRef)

#: What type variables stand for. That of a `*Ts` is a tuple.
Bindings = Mapping[Term, Value]


class Mode(Enum):
    """What an `Eval[...]` gives while an annotation is run.

    Its expression serves as well as its type to read the annotation, and unlike the type it can be had
    for a record that mentions itself.
    """

    TYPE = auto()
    TYPE_OR_EXPRESSION = auto()  # a generic pydantic model around it needs the type
    EXPRESSION = auto()


class _Thread(threading.local):
    def __init__(self) -> None:
        self.mode = Mode.TYPE
        self.owners: list[object] = []  # those whose lazy annotations are being run


_thread = _Thread()


def mode() -> Mode:
    return _thread.mode


@contextmanager
def in_mode(new: Mode) -> Iterator[None]:
    before, _thread.mode = _thread.mode, new
    try:
        yield
    finally:
        _thread.mode = before


def own_annotations(owner: Any) -> dict[str, Any]:
    """The annotations in the body of a class, or of a function. Names that are not defined stay quoted."""
    if sys.version_info >= (3, 14):
        from annotationlib import Format, call_annotate_function, get_annotations

        if owner not in _thread.owners:
            _thread.owners.append(owner)
            try:
                with suppress(Exception), in_mode(Mode.TYPE):  # Python caches these, for everyone
                    return get_annotations(owner)
            finally:
                _thread.owners.pop()
        with in_mode(Mode.EXPRESSION):
            return call_annotate_function(owner.__annotate__, Format.FORWARDREF, owner=owner)
    else:
        # The attribute of a class might be that of a base, or of its metaclass.
        written = vars(owner).get("__annotations__") if isinstance(owner, type) else owner.__annotations__
        return written if isinstance(written, dict) else {}


def canonical(value: Value) -> Value:
    """The one form of a type whose unions are in their written order."""
    return rewritten(
        value, lambda part: UNION.term(part.args) if is_term(part, WRITTEN_UNION) else part, is_record
    )


def with_self(term: Value, cls: Value) -> Value:
    """With `cls` for each `Self`."""
    has_self = type(term) is Term and SELF in parts_in(term, is_record)
    return rewritten(term, lambda part: cls if part is SELF else part, is_record) if has_self else term


class AnnotationReader:
    """Reads the annotations that one class, function or alias wrote.

    A quoted name is looked up in `names`, and then in `namespace`, the globals of the module.
    """

    def __init__(self, namespace: dict[str, Any], names: Mapping[str, Any], bindings: Bindings) -> None:
        self.namespace = namespace
        self.names = names
        self.bindings = bindings

    def resolve(self, hint: Any) -> Any:
        """The object that a quoted annotation spells. Any other stays as it is."""
        seen = []
        while isinstance(hint, _QUOTED) and hint not in seen:
            seen.append(hint)
            with in_mode(Mode.EXPRESSION if mode() is Mode.EXPRESSION else Mode.TYPE_OR_EXPRESSION):
                hint = self._run(hint)
        return hint

    def _run(self, quoted: Any) -> Any:
        if isinstance(quoted, str):
            return eval(f"({quoted}\n)", self.namespace, self.names)
        if sys.version_info >= (3, 14) and quoted.__forward_module__ is None:
            try:
                return quoted.evaluate()  # it may know the variables of the function that made the class
            except NameError:
                pass
        return eval(f"({quoted.__forward_arg__}\n)", self._home_of(quoted), self.names)

    def _home_of(self, quoted: Any) -> dict[str, Any]:
        module = sys.modules.get(getattr(quoted, "__forward_module__", None) or "")
        return vars(module) if module else self.namespace

    def read(self, hint: Any) -> Value:
        """The term for a whole annotation. It may still need evaluating."""
        if not isinstance(hint, _QUOTED):
            return self._part(hint)
        reader = AnnotationReader(self._home_of(hint), self.names, self.bindings)
        return reader._part(self.resolve(hint))

    def _part(self, hint: Any) -> Value:
        if type(hint) is type:  # the most common case
            return reading.read(hint)
        if isinstance(hint, _QUOTED):
            text = hint if isinstance(hint, str) else hint.__forward_arg__
            return reading.recursive_alias(text, self._home_of(hint)) or self.read(hint)
        origin: Any = get_origin(hint)
        if aliases.is_alias(origin or hint) and _can_be_written_out(origin or hint, hint):
            return self.written_out(origin or hint, self._all(hint.__args__) if origin else ())
        if origin is None or not hasattr(hint, "__args__"):
            return self._leaf(hint)
        if origin is typing.Literal:
            if not all(isinstance(each, reading.CONSTANT_TYPES) for each in hint.__args__):
                return self._leaf(hint)
            return WRITTEN_UNION.term(tuple(map(constant, hint.__args__)))
        if origin is typing.Union or origin is UnionType:
            return WRITTEN_UNION.term(self._all(hint.__args__))
        if reading.special_form(origin) == "Annotated":
            notes = [self._filled(reading.read_metadata(note)) for note in hint.__metadata__]
            return ANNOTATED.term((self._part(hint.__origin__), *notes))
        if origin is Callable and reading.is_parameter_list(hint.__args__[0]):
            return self._callable(hint)
        if _is_column(origin):
            return self._part(hint.__args__[0])
        args = self._all(hint.__args__)
        if aliases.is_alias(origin) or "__pending__" in vars(origin if isinstance(origin, type) else object):
            args = tuple(map(canonical, args))  # a template will take them apart
        return reading.read_subscripted(hint, args, self.namespace)

    def _all(self, hints: tuple[Any, ...]) -> Arguments:
        terms: list[Value] = []
        for hint in hints:
            if getattr(hint, "__typing_is_unpacked_typevartuple__", False):
                variable = VARIABLE.term(hint.__args__)
                terms += self.bindings.get(variable, [SPREAD.term((variable,))])
            elif type(hint) is tuple:  # it fills a ParamSpec
                terms.append(opaque(self._all(hint) if _has_variables(hint) else hint))
            else:
                terms.append(self._part(hint))
        return tuple(terms)

    def _leaf(self, hint: Any) -> Value:
        if hint is typing.Final:  # bare, it names no type
            return Any
        if isinstance(hint, TypeVar | ParamSpec) and VARIABLE.term((hint,)) in self.bindings:
            return self.bindings[VARIABLE.term((hint,))]
        if isinstance(hint, type) and "__pydantic_generic_metadata__" in vars(hint):
            hint = self._filled_model(hint)
        return self._filled(reading.read(hint, self.namespace))

    def _filled_model(self, model: Any) -> Any:
        """pydantic's `Inner[T]` is a class, not an alias, so only a subscript can fill in its variables."""
        variables = model.__pydantic_generic_metadata__["parameters"]
        if not variables or not all(VARIABLE.term((variable,)) in self.bindings for variable in variables):
            return model

        def refuse(*term: Term) -> NoReturn:
            raise TemplateError(f"the argument of {model.__name__} must be a type; put Eval[...] around it")

        writer = Writer(box=refuse, classes=refuse)
        return model[tuple([writer.write_whole(self._leaf(variable)) for variable in variables])]

    def _filled(self, term: Value) -> Value:
        """An expression, with the variables that are known filled in."""
        known = {}
        for variable in variables_in((term,)):
            if (value := self.bindings.get(variable)) is not None:
                known[variable] = tuple(map(canonical, value)) if type(value) is tuple else canonical(value)
        return substitute(term, known) if known else term

    def _callable(self, hint: Any) -> Value:
        """`Callable[P, R]` or `Callable[Concatenate[A, P], R]`."""
        written, result = hint.__args__[0], self._part(hint.__args__[1])
        *first, rest = self._all(written.__args__ if get_origin(written) else (written,))
        if is_term(rest, OPAQUE) and type(held_by(rest)) is tuple:
            return generic(Callable, [*first, *self._all(held_by(rest)), result])
        parameters = generic(opaque(typing.Concatenate), [*first, rest]) if first else rest
        return reading.open_callable(parameters, result)

    def written_out(self, alias: Any, args: Arguments) -> Value:
        """The value of a `type` statement, with these arguments."""
        namespace = aliases.globals_of(alias)
        bindings = bindings_for(alias.__type_params__, args, opaque(alias), namespace)
        return AnnotationReader(namespace, aliases.own_names(alias), bindings).read(alias.__value__)


def bindings_for(
    parameters: tuple[Any, ...], args: Arguments, owner: Value, namespace: dict[str, Any]
) -> Bindings:
    """What the variables of a class or an alias stand for. With no arguments, defaults or `Any`."""
    variables = [VARIABLE.term((parameter,)) for parameter in parameters]
    if args:
        return bind(variables, reading.with_defaults(variables, args, namespace), owner)
    bindings: dict[Term, Value] = {}
    reader = AnnotationReader(namespace, {}, bindings)
    for variable, parameter in zip(variables, parameters, strict=True):
        default = written_default(parameter)
        if isinstance(parameter, TypeVarTuple):
            bindings[variable] = reading.read_arguments(
                default or (_forms.Unpack[tuple[Any, ...]],), namespace
            )
        elif default:
            (bindings[variable],) = reader._all(tuple([tuple(d) if type(d) is list else d for d in default]))
        else:
            bindings[variable] = ELLIPSIS if isinstance(parameter, ParamSpec) else Any
    return bindings


_forms: Any = typing  # a checker would take their subscripts for annotations


def _has_variables(hints: tuple[Any, ...]) -> bool:
    return bool(variables_in(reading.read_arguments(hints, None)))


def _can_be_written_out(alias: Any, use: Any) -> bool:
    is_bare_function = use is alias and alias.__type_params__
    return not is_bare_function and not aliases.contains_itself(alias)


def _is_column(origin: object) -> bool:
    """Whether it is SQLAlchemy's `Mapped`, which an instance's attribute does not have around its type."""
    orm = sys.modules.get("sqlalchemy.orm")
    return orm is not None and origin is orm.Mapped
