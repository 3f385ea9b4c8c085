"""Declaring the parameters of a template."""

from __future__ import annotations

import sys
import typing
from types import GenericAlias
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from .errors import TemplateError, brief
from .expressions import read
from .signatures import ANY, FUNCTION, INTEGER, LIST, Parameter, Signature
from .terms import SPREAD, VARIABLE, is_term
from .turns import building

_NO_DEFAULT: Any = getattr(typing, "NoDefault", object())

if TYPE_CHECKING:
    from typing_extensions import TypeVar as TypeVar
else:

    def TypeVar(name, *constraints, default=_NO_DEFAULT, **options):
        """A `typing.TypeVar` that takes a `default` on every supported Python.

        >>> N, Step = TypeVar("N"), TypeVar("Step", default=Literal[1])
        >>> class advance(Template[N, Step]):
        ...     type: plus[N, Step]
        >>> to_python(pair[advance[10], advance[10, 5]])
        (11, 15)
        """
        if default is not _NO_DEFAULT and sys.version_info >= (3, 13):
            options["default"] = default
        variable = typing.TypeVar(name, *constraints, **options)
        variable.__module__ = sys._getframe(1).f_globals.get("__name__")
        if default is not _NO_DEFAULT and "default" not in options:
            variable.__default__ = default
        return variable


class Unbound:
    """A default that only type checkers see. The argument is still required.

    A strict checker accepts a bare template as an argument only if all its variables have defaults.

    >>> N = TypeVar("N", default=Unbound)
    >>> class double(Template[N]):
    ...     type: plus[N, N]
    >>> to_python(transform[type_list_n[1, 2], double])
    [2, 4]
    """


_Variable = typing.TypeVar("_Variable")


class _Declaration(Generic[_Variable]):
    kind: ClassVar[int]

    def __class_getitem__(cls, variable: Any) -> Any:
        return GenericAlias(cls, variable)


class Function(_Declaration[_Variable]):
    """Declares a parameter that takes a function. Its argument is a placeholder scope of its own.

    >>> F, X = TypeVar("F"), TypeVar("X")
    >>> class twice(Template[Function[F], X]):
    ...     type: apply[F, apply[F, X]]
    >>> to_python(twice[times[_1, 3], 2])
    18
    """

    kind = FUNCTION


class TypeList(_Declaration[_Variable]):
    """Declares a parameter that takes a proper list. Anything else is an error that says so.

    >>> L = TypeVar("L")
    >>> class doubled(Template[TypeList[L]]):
    ...     type: merge[L, L]
    >>> evaluate(doubled[int])
    Traceback (most recent call last):
    typelist.TemplateError: doubled: expected a list, got int
    ...
    """

    kind = LIST


class Integer(_Declaration[_Variable]):
    """Declares a parameter that takes an integer. Anything else is an error that says so.

    >>> N = TypeVar("N")
    >>> class is_small(Template[Integer[N]]):
    ...     type: less[N, Literal[10]]
    >>> evaluate(is_small[str])
    Traceback (most recent call last):
    typelist.TemplateError: is_small: expected an integer, got str
    ...
    """

    kind = INTEGER


_signatures: dict[tuple[Any, ...], Signature] = {}


def read_signature(owner: type, written: tuple[Any, ...], namespace: dict[str, Any]) -> Signature:
    """The signature in `Template[written]`. Many templates share one, and it is read once."""
    try:
        return _signatures[written]
    except (KeyError, TypeError):  # what cannot be hashed is refused below
        pass
    signature = Signature(_read_parameters(owner, written, namespace))
    return _signatures.setdefault(written, signature)


def _read_parameters(owner: type, written: tuple[Any, ...], namespace: dict[str, Any]) -> list[Parameter]:
    parameters: list[Parameter] = []
    for item in written:
        kind = ANY
        if type(item) is GenericAlias and item.__origin__ in (Function, TypeList, Integer):
            kind, item = item.__origin__.kind, item.__args__[0]
        with building:
            term = read(typing.Unpack[item] if type(item) is typing.TypeVarTuple else item)
            default = default_of(item, namespace)
        if not is_term(term, VARIABLE) and not (is_term(term, SPREAD) and kind == ANY):
            raise TemplateError(f"expected a TypeVar as a parameter, got {brief(term)}", owner.__name__)
        parameter = Parameter(term, kind, default)
        if problem := _clash(parameter, parameters):
            raise TemplateError(f"the parameter {brief(term)} {problem}", owner.__name__)
        parameters.append(parameter)
    return parameters


def default_of(variable: Any, namespace: dict[str, Any]) -> Any:
    if type(variable) is not typing.TypeVar:
        return None
    default = getattr(variable, "__default__", Unbound)
    if default is Unbound or type(default).__name__ == "NoDefaultType":
        return None
    return read(default, namespace)


def _clash(parameter: Parameter, earlier: list[Parameter]) -> str | None:
    is_pack = parameter.term.head is SPREAD
    for other in earlier:
        if other.term is parameter.term:
            return "is given twice"
        if other.term.head is SPREAD and (is_pack or parameter.default is not None):
            return f"cannot {'be a second pack' if is_pack else 'have a default'} after {brief(other.term)}"
        if other.default is not None and parameter.default is None and not is_pack:
            return f"needs a default, since {brief(other.term)} before it has one"
    return None
