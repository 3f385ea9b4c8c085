"""What is written in a subscript becomes a term: a constant, a class, a quotation or a `typing` object.

The special forms are recognised by name, so that those of `typing_extensions` need no import of it.
"""

from __future__ import annotations

import builtins
import sys
import typing
from collections.abc import Callable
from enum import Enum
from types import UnionType
from typing import Any, TypeVar, TypeVarTuple, get_origin

from ..errors import TemplateError
from ..recursion import Steps, finish
from ..run.definitions import Case, Definition, Metafunction
from ..run.kernel import Kernel
from ..run.lowering import QUOTATION_WIDTH
from ..run.signatures import Parameter, Signature
from ..run.sources import Source
from ..run.substitution import bind, substitute, variables_in
from ..terms import (
    CONSTANT,
    QUOTED,
    SPREAD,
    VARIABLE,
    Arguments,
    Term,
    Value,
    constant,
    empty_list,
    is_term,
    list_from,
)
from . import aliases
from .shapes import (
    ANNOTATED,
    GENERIC,
    NEVER,
    NOT_REQUIRED,
    OPEN,
    READ_ONLY,
    UNION,
    UNPACK,
    constants,
    generic,
    is_constant,
    opaque,
    unpacked_by,
)
from .variables import written_default

#: The globals in which quoted names are looked up.
Namespace = dict[str, Any] | None

#: What a `Literal[...]` holds, when there is nothing in it to compute.
CONSTANT_TYPES = (int, str, bytes, Enum, type(None))

_TYPING_MODULES = ("typing", "typing_extensions", "types", "collections.abc")
_SENTINEL = getattr(builtins, "sentinel", None)  # PEP 661, since Python 3.15
_QUALIFIERS = {"NotRequired": NOT_REQUIRED, "ReadOnly": READ_ONLY}
_LiteralAlias: Any = type(typing.Literal[0])


class StandIn:
    """What stands for a term: an expression, a placeholder, or a class derived from an expression."""

    __slots__ = ()

    __term__: Term


def unreadable(problem: str, cause: Exception, namespace: dict[str, Any]) -> TemplateError:
    """The error for a quotation whose text raised `cause`."""
    error = TemplateError(problem)
    if isinstance(cause, NameError):
        error._undefined = namespace.get("__name__"), cause.name
    return error


class Quotation:
    """A forward reference, with the globals of the code that wrote it."""

    __slots__ = ("namespace", "text")

    def __init__(self, text: str, namespace: Namespace) -> None:
        if namespace is not None and type(namespace) is not dict:  # Python 3.14 runs annotations in a copy
            namespace = getattr(sys.modules.get(namespace.get("__name__", "")), "__dict__", namespace)
        self.text = text
        self.namespace = namespace

    def term(self, source: Source | None) -> Value:
        """The term that it spells, in the body of `source`."""
        namespace = self.namespace or (source.namespace if source else {})
        if alias := recursive_alias(self.text, namespace):
            return alias
        whole = f"({self.text}\n)"  # the brackets let it run over several lines
        try:
            is_own = source is not None and source.namespace is namespace
            written = source.evaluate(whole) if source and is_own else eval(whole, namespace, {})
        except TemplateError:
            raise
        except Exception as error:
            text = self.text[:QUOTATION_WIDTH]
            hint = f"; for a string constant, write Literal[{text!r}]" if "[" not in text else ""
            problem = f"cannot read the forward reference {text!r}: {error}{hint}"
            raise unreadable(problem, error, namespace) from None
        return read(written, namespace)


class Placeholder(Quotation):
    """A name that was not defined when Python 3.14 ran an annotation, though it may be later."""

    __slots__ = ()


def recursive_alias(name: str, namespace: dict[str, Any]) -> Term | None:
    """An atom for a name like `Json = int | list["Json"]`, which has no end when it is written out."""
    if get_origin(namespace.get(name)) is None or not aliases.names_itself(name, namespace):
        return None
    return opaque(typing.ForwardRef(name, module=namespace.get("__name__")))


def read(written: object, namespace: Namespace = None) -> Value:
    """The term for one argument of a subscript."""
    thing: Any = written
    kind = type(thing)
    if kind is TypeVar:
        return VARIABLE.term((thing,))
    if kind is int or kind is Term:
        return thing
    if issubclass(kind, type):
        if issubclass(thing, StandIn) or (kind is not type and "__term__" in vars(thing)):
            return thing.__term__
        return empty_list if issubclass(thing, empty_list) else thing  # a named list may be empty
    if kind is _LiteralAlias and len(thing.__args__) == 1 and isinstance(thing.__args__[0], CONSTANT_TYPES):
        return constant(thing.__args__[0])
    if issubclass(kind, StandIn):
        term = thing.__term__
        return term.args[1] if term.head is CONSTANT and term.args[0] is int else term
    if kind is str:
        return QUOTED.term((Quotation(thing, namespace),))
    if kind is list:
        return finish(_read_list(thing, namespace))
    if thing is None or isinstance(thing, bool | bytes | Enum):
        return constant(thing)
    if kind.__module__ == "annotationlib" and not isinstance(thing, typing.ForwardRef):
        # Python 3.14's placeholder claims to have every attribute. Its `repr` is what was written.
        return QUOTED.term((Placeholder(repr(thing), namespace),))
    if getattr(thing, "__typing_is_unpacked_typevartuple__", False):
        return SPREAD.term((VARIABLE.term(thing.__args__),))
    if isinstance(thing, TypeVarTuple):
        raise TemplateError(f"{thing.__name__} stands for many types; write *{thing.__name__}")
    return _read_typing_object(thing, namespace)


def default_of(variable: object, namespace: Namespace) -> Value | None:
    """The default of a type variable. That of a `*Ts` is a tuple."""
    written = written_default(variable)
    if not written or isinstance(variable, typing.ParamSpec):
        return None
    return (
        read_arguments(written, namespace) if type(variable) is TypeVarTuple else read(written[0], namespace)
    )


def filled_in(alias: Term, args: Arguments) -> Value:
    """A generic alias with these arguments for its variables, in the order of their first appearance."""
    variables = variables_in((alias,))
    return substitute(alias, bind(variables, with_defaults(variables, args), alias))


def with_defaults(variables: list[Term], args: Arguments, namespace: Namespace = None) -> Arguments:
    """The arguments of a generic alias, and then the defaults of the variables that they leave unfilled."""
    if any(type(variable.args[0]) is TypeVarTuple for variable in variables[:-1]):
        return args
    for variable in variables[len(args) :] if args else ():
        home = sys.modules.get(getattr(variable.args[0], "__module__", ""))
        default = default_of(variable.args[0], vars(home) if home else namespace)
        if default is None:
            break
        earlier = dict(zip(variables, args, strict=False))  # a default may mention them
        args += tuple(
            [substitute(part, earlier) for part in (default if type(default) is tuple else [default])]
        )
    return args


def _read_list(written: list[Any], namespace: Namespace, enclosing: set[int] | None = None) -> Steps:
    enclosing = set() if enclosing is None else enclosing
    if id(written) in enclosing:
        raise TemplateError("a list cannot be one of its own items")
    enclosing.add(id(written))
    items = []
    for item in written:
        items.append(
            (yield _read_list(item, namespace, enclosing)) if type(item) is list else read(item, namespace)
        )
    enclosing.remove(id(written))
    return list_from(items)


# `typing` objects


def special_form(thing: object) -> str | None:
    """The name of one of `typing`'s special forms, such as "Unpack"."""
    return getattr(thing, "__name__", None) if getattr(thing, "__module__", None) in _TYPING_MODULES else None


def _read_typing_object(thing: Any, namespace: Namespace) -> Value:
    if isinstance(thing, typing.ForwardRef):
        return read(thing.__forward_arg__, namespace)
    if aliases.is_alias(thing):
        return _read_bare_alias(thing)
    if thing is typing.Never or thing is typing.NoReturn:
        return NEVER
    origin: Any = get_origin(thing)
    if origin is None or isinstance(thing, typing.ParamSpecArgs | typing.ParamSpecKwargs):
        if thing is ... or type(thing).__module__ in _TYPING_MODULES or type(thing) is _SENTINEL:
            return opaque(thing)
        raise TemplateError(f"expected a type or a constant, got {repr(thing)[:QUOTATION_WIDTH]}")
    if not hasattr(thing, "__args__"):  # a bare `typing.List`
        return origin
    if origin is typing.Literal:
        return _read_literal(thing.__args__, namespace)
    if special_form(origin) == "Annotated":
        notes = [read_metadata(note) for note in thing.__metadata__]
        return ANNOTATED.term((read(thing.__origin__, namespace), *notes))
    return read_subscripted(thing, thing.__args__, namespace)


def read_subscripted(alias: Any, args: tuple[Any, ...], namespace: Namespace) -> Value:
    """A generic alias such as `list[int]`, with these arguments, which may be terms already."""
    term = _subscripted(get_origin(alias), args, namespace)
    return generic(UNPACK, (term,)) if getattr(alias, "__unpacked__", False) else term


def open_callable(parameters: Value, result: Value) -> Value:
    """A `Callable` whose parameters are `...`, a ParamSpec or a `Concatenate[...]`."""
    return OPEN.term((Callable, parameters, result))


class Literal:
    """`Literal[...]` around what has yet to be computed. Its arguments must turn out to be constants."""

    __definition__: Definition


Literal.__definition__ = Definition(
    Literal,
    Signature([Parameter(SPREAD.term((VARIABLE.term((TypeVarTuple("Members"),)),)))]),
    Kernel(lambda args: UNION.value(constants("Literal", args))),
)


def _read_literal(written: tuple[Any, ...], namespace: Namespace) -> Value:
    members = [constant(it) if isinstance(it, CONSTANT_TYPES) else read(it, namespace) for it in written]
    head = UNION if all(map(is_constant, members)) else Literal.__definition__
    return head.term(tuple(members))


def _subscripted(origin: Any, written: tuple[Any, ...], namespace: Namespace) -> Value:
    args, form = read_arguments(written, namespace), special_form(origin)
    if origin is typing.Union or origin is UnionType:
        return UNION.term(args)
    if aliases.is_alias(origin):
        return _read_alias(origin, args)
    if form in ("Required", "Final"):
        return args[0]
    if form in _QUALIFIERS:
        return _QUALIFIERS[form].term(args)
    if origin is Callable and is_parameter_list(written[0]):
        return open_callable(*args)
    if isinstance(origin, type):
        pending = vars(origin).get("__pending__")  # an `Eval[...]` that waits for its type variables
        return pending(args) if pending else generic(origin, args)
    return generic(UNPACK if form == "Unpack" else opaque(origin), args)


def read_arguments(written: tuple[Any, ...], namespace: Namespace) -> Arguments:
    args: list[Value] = []
    for item in written:
        arg = opaque(item) if type(item) is tuple else read(item, namespace)  # a tuple fills a ParamSpec
        inner: Value = unpacked_by(arg)
        if is_term(inner, GENERIC) and inner.args[0] is tuple:
            args.extend(inner.args[1:])
        else:
            args.append(arg)
    return tuple(args)


def is_parameter_list(written: object) -> bool:
    return isinstance(written, typing.ParamSpec) or get_origin(written) is typing.Concatenate


def read_metadata(note: Any) -> Value:
    """Constants, classes and expressions are open to patterns. Any other object is kept as it is."""
    if note is None or type(note) in (int, bool, str, bytes) or isinstance(note, Enum):
        return constant(note)
    is_pack = getattr(note, "__typing_is_unpacked_typevartuple__", False) is True
    if is_pack or isinstance(note, StandIn | TypeVar | type):
        return read(note)
    return opaque(note)


# `type` statements, which become templates

_alias_templates: dict[object, Metafunction] = {}


def _read_bare_alias(alias: Any) -> Value:
    """An alias with parameters is a function, as a bare template is."""
    if aliases.takes_a_signature(alias):
        return opaque(alias)
    return _template_for(alias).owner if alias.__type_params__ else _read_alias(alias, ())


def _read_alias(alias: Any, args: Arguments) -> Value:
    if aliases.takes_a_signature(alias):
        return generic(opaque(alias), args)
    definition = _template_for(alias)
    return definition.term(definition.signature.as_written(args, definition.name))


def _template_for(alias: Any) -> Metafunction:
    if alias not in _alias_templates:
        source = _AliasSource(alias)
        parameters = [read_variable(variable, source.namespace) for variable in alias.__type_params__]
        definition = Metafunction(source, Signature(parameters), is_memoised=True)
        definition.cases.append(Case(source, definition.signature.pattern))
        setattr(source.owner, "__definition__", definition)  # noqa: B010
        _alias_templates.setdefault(alias, definition)
    return _alias_templates[alias]


def read_variable(variable: Any, namespace: Namespace) -> Parameter:
    """A type variable as a parameter, with its default."""
    unpack: Any = typing.Unpack
    term = read(unpack[variable] if type(variable) is TypeVarTuple else variable, namespace)
    if is_term(term, SPREAD):
        return Parameter(term, default_pack=default_of(term.args[0].args[0], namespace) or ())
    return Parameter(term, default=default_of(variable, namespace))


class _AliasSource(Source):
    """Its value is read at its first use, so it may name itself, or what is defined later."""

    def __init__(self, alias: Any) -> None:
        owner = type(alias.__name__, (), {"__module__": alias.__module__, "__alias__": alias})
        namespace = aliases.globals_of(alias)
        super().__init__(owner, namespace, namespace.get("__file__") or "<unknown>")
        self.alias = alias

    def names(self) -> dict[str, Any]:
        return aliases.own_names(self.alias)

    def body(self) -> Value:
        try:
            if not aliases.contains_itself(self.alias):
                return read(self.alias.__value__, self.namespace)
        except NameError as error:
            raise TemplateError(f"{error} at {self.place()}", self.owner.__name__) from None
        parameters = _alias_templates[
            self.alias
        ].signature.pattern  # it cannot be written out, so stays a name
        return generic(opaque(self.alias), parameters) if parameters else opaque(self.alias)
