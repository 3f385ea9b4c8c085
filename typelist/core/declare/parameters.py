"""Declaring the parameters of a template."""

import typing
from types import GenericAlias
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from ..display import brief
from ..errors import TemplateError
from ..hints.reading import Reader
from ..locks import building
from ..run.parameter_lists import ANY, FUNCTION, INTEGER, LIST, PATTERN, Parameter, Signature
from ..run.sources import Source
from ..terms import INTEGER_OF, LIST_OF, SPREAD, VARIABLE, Term, is_term
from .written_patterns import PatternReader

if TYPE_CHECKING:
    from typing import Generic as ForCheckers
else:

    class ForCheckers:
        """Checkers see `Generic`. At run time it adds no base, which makes class statements quicker."""

        def __class_getitem__(cls, signature):
            return object


__all__ = ["ForCheckers", "Function", "Integer", "TypeList", "read_signature"]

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
    __pattern__ = None


class TypeList(_Declaration[_Variable]):
    """Declares a parameter that takes a proper list. Anything else is an error that says so.

    As a pattern, it fits a proper list.

    >>> L = TypeVar("L")
    >>> class doubled(Template[TypeList[L]]):
    ...     type: merge[L, L]
    >>> evaluate(doubled[int])
    Traceback (most recent call last):
    typelist.TemplateError: doubled: expected a list, got int
    ...
    """

    kind = LIST
    __pattern__ = LIST_OF


class Integer(_Declaration[_Variable]):
    """Declares a parameter that takes an integer. Anything else is an error that says so.

    As a pattern, it fits an integer.

    >>> N = TypeVar("N")
    >>> class is_small(Template[Integer[N]]):
    ...     type: less[N, Literal[10]]
    >>> evaluate(is_small[str])
    Traceback (most recent call last):
    typelist.TemplateError: is_small: expected an integer, got str
    ...
    """

    kind = INTEGER
    __pattern__ = INTEGER_OF


_PATTERN_HEADS = {LIST: LIST_OF, INTEGER: INTEGER_OF}

_signatures: dict[tuple[Any, ...], Signature] = {}


def read_signature(written: tuple[Any, ...], source: Source) -> Signature:
    """The signature in `Template[written]`. Many templates share one, and it is read once."""
    try:
        return _signatures[written]
    except (KeyError, TypeError):  # what cannot be hashed is refused below
        pass
    parameters: list[Parameter] = []
    for item in written:
        parameter = item if isinstance(item, Parameter) else _read_parameter(item, source)
        if problem := _clash(parameter, parameters):
            raise TemplateError(f"the parameter {brief(parameter.term)} {problem}", source.owner.__name__)
        parameters.append(parameter)
    signature = Signature(parameters)
    is_its_own = signature.has_patterns or vars(source.owner).get("__type_params__")
    return signature if is_its_own else _signatures.setdefault(written, signature)


def _read_parameter(written: Any, source: Source) -> Parameter:
    kind = ANY
    if type(written) is GenericAlias and written.__origin__ in (Function, TypeList, Integer):
        kind, written = written.__origin__.kind, written.__args__[0]
    with building:
        parameter = Reader(source.namespace).parameter(written)
    term, parameter.kind = parameter.term, kind
    if is_term(term, VARIABLE) or (is_term(term, SPREAD) and kind == ANY):
        return parameter
    if kind != FUNCTION and type(term) is Term and not term.is_value and not is_term(term, SPREAD):
        pattern = PatternReader(source).read(term)
        return Parameter(pattern if kind == ANY else _PATTERN_HEADS[kind].term((pattern,)), PATTERN)
    problem = f"expected a TypeVar or a pattern as a parameter, got {brief(term)}"
    raise TemplateError(problem, source.owner.__name__)


def _clash(parameter: Parameter, earlier: list[Parameter]) -> str | None:
    """Why the parameter may not follow the earlier ones, if it may not."""
    is_pack = is_term(parameter.term, SPREAD)
    for other in earlier:
        if other.term is parameter.term and parameter.kind != PATTERN:
            return "is given twice"
        if is_term(other.term, SPREAD) and (is_pack or parameter.default is not None):
            return f"cannot {'be a second pack' if is_pack else 'have a default'} after {brief(other.term)}"
        if other.default is not None and parameter.default is None and not is_pack:
            return f"needs a default, since {brief(other.term)} before it has one"
    return None
