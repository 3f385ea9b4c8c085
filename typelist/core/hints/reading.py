"""What is written in a subscript becomes a term: a constant, a class, a quotation or a `typing` object.

The special forms are recognised by name, so that those of `typing_extensions` need no import of it.
"""

from __future__ import annotations

import builtins
import sys
import typing
from collections.abc import Callable, Iterable
from enum import Enum
from types import FunctionType, GenericAlias, UnionType
from typing import Any, TypeVar, TypeVarTuple, get_origin

from ..errors import TemplateError, reraise_if_from_signal
from ..recursion import Steps, finish
from ..run.definitions import Definition
from ..run.kernel import Kernel
from ..run.lowering import QUOTATION_WIDTH
from ..run.parameter_lists import Parameter, Signature
from ..run.session import unlocked
from ..run.sources import Source
from ..terms import (
    CONSTANT,
    QUOTED,
    SPREAD,
    VARIABLE,
    Arguments,
    Head,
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
    CONCATENATE,
    GENERIC,
    NEVER,
    NOT_REQUIRED,
    OPAQUE,
    OPEN,
    READ_ONLY,
    UNION,
    UNPACK,
    constants,
    generic,
    held_by,
    is_constant,
    opaque,
    unpacked_by,
)
from .type_variables import written_default

#: The globals in which quoted names are looked up.
Namespace = dict[str, Any] | None

#: The types of the constants that a `Literal[...]` can hold.
CONSTANT_TYPES = (int, str, bytes, Enum, type(None))

_TYPING_MODULES = ("typing", "typing_extensions", "types", "collections.abc")
_SENTINEL = getattr(builtins, "sentinel", None)  # PEP 661, since Python 3.15
_QUALIFIERS = {"NotRequired": NOT_REQUIRED, "ReadOnly": READ_ONLY}
_LiteralAlias: Any = type(typing.Literal[0])


class StandIn:
    """The base of objects that hold a term: expressions, placeholders and classes derived from those."""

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
        if alias := aliases.recursive_name(self.text, namespace):
            return alias
        text = self.text[:QUOTATION_WIDTH]
        hint = f"; for a string constant, write Literal[{text!r}]" if "[" not in text else ""
        whole = f"({self.text}\n)"  # the brackets let it run over several lines
        try:
            is_own = source is not None and source.namespace is namespace
            evaluate = source.evaluate if source and is_own else lambda text: eval(text, namespace, {})
            written = unlocked(lambda: evaluate(whole))
        except TemplateError:
            raise
        except Exception as error:
            reraise_if_from_signal(error)
            problem = f"cannot read the forward reference {text!r}: {error}{hint}"
            raise unreadable(problem, error, namespace) from None
        try:
            return read(written, namespace)
        except TemplateError as error:  # as for "id", which names a function
            error.problem += hint * (hint not in error.problem)
            raise


class UndefinedName(Quotation):
    """A name that was not defined when Python 3.14 ran an annotation, though it may be later."""

    __slots__ = ()


class Literal:
    """`Literal[...]` around what has yet to be computed. Its arguments must turn out to be constants."""

    __definition__: Definition


Literal.__definition__ = Definition(
    Literal,
    Signature([Parameter(SPREAD.term((VARIABLE.term((TypeVarTuple("Members"),)),)))]),
    Kernel(lambda args: UNION.value(constants("Literal", args))),
)


def read(written: object, namespace: Namespace = None) -> Value:
    """The term for one argument of a subscript."""
    return Reader(namespace).term(written)


def special_form(thing: object) -> str | None:
    """The name of one of `typing`'s special forms, such as "Unpack"."""
    return getattr(thing, "__name__", None) if getattr(thing, "__module__", None) in _TYPING_MODULES else None


class Reader:
    """Reads what one module wrote. Quoted names and type variables are left for the evaluator."""

    union_head: Head = UNION

    def __init__(self, namespace: Namespace) -> None:
        self.namespace = namespace

    def term(self, thing: Any) -> Value:
        kind = type(thing)
        if kind is TypeVar:
            return VARIABLE.term((thing,))
        if kind is int or kind is Term:
            return thing
        if issubclass(kind, type):
            if issubclass(thing, StandIn) or (kind is not type and "__term__" in vars(thing)):
                return thing.__term__
            return empty_list if issubclass(thing, empty_list) else thing  # a named list may be empty
        if kind is _LiteralAlias:
            return self._literal(thing.__args__)
        if issubclass(kind, StandIn):
            term = thing.__term__
            return term.args[1] if term.head is CONSTANT and term.args[0] is int else term
        if kind is str:
            return QUOTED.term((Quotation(thing, self.namespace),))
        if kind is list:
            return finish(self._list(thing, set()))
        if thing is None or isinstance(thing, bool | bytes | Enum):
            return constant(thing)
        if isinstance(thing, typing.ForwardRef):
            return self.term(thing.__forward_arg__)
        if kind.__module__ == "annotationlib":
            # Python 3.14's placeholder claims to have every attribute. Its `repr` is what was written.
            return QUOTED.term((UndefinedName(repr(thing), self.namespace),))
        if is_pack(thing):
            return SPREAD.term((VARIABLE.term(thing.__args__),))
        if isinstance(thing, TypeVarTuple):
            raise TemplateError(f"{thing.__name__} stands for many types; write *{thing.__name__}")
        return self._typing_object(thing)

    def arguments(self, written: Iterable[Any]) -> Arguments:
        """The terms for the arguments of a generic type. `*tuple[A, B]` gives two."""
        args: list[Value] = []
        for item in written:
            arg = opaque(item) if type(item) is tuple else self.term(item)  # a tuple fills a ParamSpec
            inner: Value = unpacked_by(arg)
            args += inner.args[1:] if is_term(inner, GENERIC) and inner.args[0] is tuple else [arg]
        return tuple(args)

    def template_arguments(self, written: Iterable[Any]) -> Arguments:
        """The same, for arguments that a template will take apart."""
        return self.arguments(written)

    def metadata(self, note: Any) -> Value:
        """Constants, classes and expressions are open to patterns. Any other object is kept as it is."""
        if note is None or type(note) in (int, bool, str, bytes) or isinstance(note, Enum):
            return constant(note)
        is_readable = is_pack(note) or isinstance(note, StandIn | TypeVar | type)
        return self.term(note) if is_readable else opaque(note)

    def default(self, variable: object) -> Value | None:
        """The default of a type variable. That of a `*Ts` is a tuple."""
        written = written_default(variable)
        if not written or isinstance(variable, typing.ParamSpec):
            return None
        return self.arguments(written) if type(variable) is TypeVarTuple else self.term(written[0])

    def parameter(self, variable: Any) -> Parameter:
        """A type variable as a template's parameter, with its default."""
        term = self.term(next(iter(variable)) if type(variable) is TypeVarTuple else variable)
        if is_term(term, SPREAD):
            return Parameter(term, default_pack=self.default(term.args[0].args[0]) or ())
        return Parameter(term, default=self.default(variable))

    def _list(self, written: list[Any], enclosing: set[int]) -> Steps:
        if id(written) in enclosing:
            raise TemplateError("a list cannot be one of its own items")
        enclosing.add(id(written))
        items = []
        for item in written:
            items.append((yield self._list(item, enclosing)) if type(item) is list else self.term(item))
        enclosing.remove(id(written))
        return list_from(items)

    def _literal(self, written: tuple[Any, ...]) -> Value:
        if len(written) == 1 and isinstance(written[0], CONSTANT_TYPES):  # the commonest case
            return constant(written[0])
        members = [constant(it) if isinstance(it, CONSTANT_TYPES) else self.term(it) for it in written]
        head = self.union_head if all(map(is_constant, members)) else Literal.__definition__
        return head.term(tuple(members))

    def _typing_object(self, thing: Any) -> Value:
        origin: Any = get_origin(thing)
        if type(thing) is GenericAlias and thing.__unpacked__:  # `*tuple[int, ...]`
            return generic(UNPACK, [self.term(GenericAlias(origin, thing.__args__))])
        if aliases.is_alias(origin or thing):
            return self._alias(origin or thing, self.template_arguments(thing.__args__) if origin else None)
        if thing is typing.Never or thing is typing.NoReturn:
            return NEVER
        if origin is None or isinstance(thing, typing.ParamSpecArgs | typing.ParamSpecKwargs):
            if thing is ... or type(thing).__module__ in _TYPING_MODULES or type(thing) is _SENTINEL:
                return opaque(thing)
            problem = f"expected a type or a constant, got {repr(thing)[:QUOTATION_WIDTH]}"
            if type(thing) is FunctionType:
                problem += "; write a function with placeholders, as in inc[_1]"
            raise TemplateError(problem)
        if not hasattr(thing, "__args__"):  # a bare `typing.List`
            return origin
        if special_form(origin) == "Annotated":
            return ANNOTATED.term((self.term(thing.__origin__), *map(self.metadata, thing.__metadata__)))
        return self._subscripted(origin, thing.__args__)

    def _subscripted(self, origin: Any, written: tuple[Any, ...]) -> Value:
        if origin is typing.Literal:
            return self._literal(written)
        if origin is Callable and _is_parameter_list(written[0]):
            return self._open_callable(*written)
        if isinstance(origin, type) and "__pending__" in vars(origin):  # an `Eval[...]` with type variables
            return vars(origin)["__pending__"](self.template_arguments(written))
        args, form = self.arguments(written), special_form(origin)
        if origin is typing.Union or origin is UnionType:
            return self.union_head.term(args)
        if form in ("Required", "Final"):
            return args[0]
        if form in _QUALIFIERS:
            return _QUALIFIERS[form].term(args)
        if isinstance(origin, type):
            return generic(origin, args)
        return generic(UNPACK if form == "Unpack" else opaque(origin), args)

    def _open_callable(self, parameters: Any, result: Any) -> Value:
        """`Callable[P, R]` or `Callable[Concatenate[A, P], R]`."""
        *first, rest = self.arguments(parameters.__args__ if get_origin(parameters) else [parameters])
        if is_term(rest, OPAQUE) and type(held_by(rest)) is tuple:  # P has been filled in
            return generic(Callable, self.arguments([*first, *held_by(rest), result]))
        listed = generic(CONCATENATE, [*first, rest]) if first else rest
        return OPEN.term((Callable, listed, self.term(result)))

    def _alias(self, alias: Any, args: Arguments | None) -> Value:
        """A `type` statement is a template. With no subscript, one that has parameters is a function."""
        if aliases.takes_a_signature(alias):
            return opaque(alias) if args is None else generic(opaque(alias), args)
        home = Reader(aliases.globals_of(alias))
        template = aliases.template_for(alias, home.term, home.parameter)
        if args is None and alias.__type_params__:
            return template.owner
        return template.term(template.signature.as_written(args or (), template.name))


def is_pack(thing: object) -> bool:
    return getattr(thing, "__typing_is_unpacked_typevartuple__", False) is True


def _is_parameter_list(written: object) -> bool:
    return isinstance(written, typing.ParamSpec) or get_origin(written) is typing.Concatenate
