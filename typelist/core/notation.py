"""The class statements of the notation: templates, specializations, data, and named results."""

from __future__ import annotations

from types import GenericAlias
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, TypeVarTuple

from . import session
from .definitions import Case, Definition, Metafunction
from .errors import TemplateError, brief, own_frames_hidden
from .evaluation import boxed, to_python, value_of
from .expressions import StandIn, read, read_subscript
from .interpreter import interpret
from .parameters import read_signature
from .patterns import spread_index
from .sources import Source, has_body, statement_frame
from .specializing import specialize
from .terms import NAMED, Arguments, Term, Value, is_value
from .turns import building

if TYPE_CHECKING:
    from collections.abc import Callable

    from .kernel import Kernel

_Parameters = TypeVarTuple("_Parameters")
_Pattern = TypeVar("_Pattern")


if TYPE_CHECKING:
    from typing import Generic as _Generic
else:  # a checker needs the generic base; at run time it would only slow each class statement down

    class _Generic:
        def __class_getitem__(cls, signature):
            return object


def _subscript(cls: Any, subscript: Any) -> Any:
    """`Template[A, B]` declares parameters; subscripting a class that was declared so builds a term."""
    if cls is Template or cls is Data:
        return GenericAlias(cls, subscript)
    definition = cls.__definition__
    try:
        with building:
            args = read_subscript(subscript)
            if len(args) != definition.arity and spread_index(args) is None:
                args = definition.complete(args)
            kernel = definition.kernel
            if kernel is not None and kernel.is_spelling and args and all(map(is_value, args)):
                return boxed(kernel.run(args))
            return definition.term(args)
    except (TemplateError, KeyboardInterrupt):
        with own_frames_hidden:
            raise


class Template(_Generic[*_Parameters]):
    """The base of a metafunction. Its parameters are type variables, and its result is `type`.

    A quoted expression is a forward reference. With `memoised=False` results are not remembered,
    which suits what is cheaper to redo than to look up: such a template is inlined where it is used,
    and runs as a loop where it calls itself last.

    >>> N = TypeVar("N")
    >>> class sum_to(Template[N]):
    ...     type: if_[N, plus[N, "sum_to[dec[N]]"], Literal[0]]
    >>> to_python(sum_to[100])
    5050
    """

    __definition__: ClassVar[Definition]
    __class_getitem__: Any = classmethod(_subscript)

    def __init_subclass__(
        cls,
        *,
        memoised: bool = True,
        _kernel: Kernel | None = None,
        _intrinsic: Callable[[Arguments], Value] | None = None,
        _spells_list: bool = False,
    ) -> None:
        with own_frames_hidden:
            frame = statement_frame(cls)
            signature = read_signature(cls, _declared(cls, Template), frame.f_globals)
            if _kernel is not None:
                definition = cls.__definition__ = Definition(cls, signature)
                definition.kernel, definition.run = _kernel, _kernel.run
            else:
                source = Source(cls, frame)
                definition = cls.__definition__ = Metafunction(source, signature, is_memoised=memoised)
                definition.intrinsic = _intrinsic
                interpret(definition)
                if has_body(cls):
                    definition.cases.append(Case(source, signature.pattern))
            definition.spells_list = _spells_list


class Data(_Generic[*_Parameters]):
    """The base of a record like `pair`. It evaluates to itself, and patterns can take it apart.

    >>> X, Y = TypeVar("X"), TypeVar("Y")
    >>> class point(Data[X, Y]): ...
    >>> evaluate(point[inc[1], 5])
    point[Literal[2], Literal[5]]
    """

    __definition__: ClassVar[Definition]
    __class_getitem__: Any = classmethod(_subscript)

    def __init_subclass__(cls, *, _definition: type[Definition] = Definition) -> None:
        with own_frames_hidden:
            signature = read_signature(cls, _declared(cls, Data), statement_frame(cls).f_globals)
            cls.__definition__ = _definition(cls, signature, is_data=True)
            if signature.checks:
                raise TemplateError("only a template can declare TypeList[...] or Integer[...]", cls.__name__)


class Specialization(_Generic[_Pattern]):
    """The base of one case of a template. Of the patterns that match, the most specific wins.

    A pattern may take data apart, repeat a variable, and use `_` for anything. `list_of[A, B]`
    matches a list of exactly two items.

    >>> A, B = TypeVar("A"), TypeVar("B")
    >>> class are_twins(Template[A]):
    ...     type: false_
    >>> class twins(Specialization[are_twins[pair[A, A]]]):
    ...     type: true_
    >>> to_python(pair[are_twins[pair[int, int]], are_twins[pair[int, str]]])
    (True, False)
    """

    def __class_getitem__(cls, subscript: Any) -> Any:
        with own_frames_hidden, building:
            return GenericAlias(cls, read_subscript(subscript))

    def __init_subclass__(cls) -> None:
        with own_frames_hidden:
            written = _declared(cls, Specialization)
            if len(written) != 1:
                raise TemplateError("expected Specialization[template[pattern]]", cls.__name__)
            source = Source(cls, statement_frame(cls))
            session.run(lambda pattern: specialize(pattern, source), written[0], is_brief=True)


class _Reading:
    """`.type` or `.value` of a derived class."""

    def __init__(self, read: Callable[[Any], Any]) -> None:
        self.read = read

    def __get__(self, instance: object, owner: type[Named]) -> Any:
        return self.read(owner.__result__) if owner is not Named else self


class Named(StandIn):
    """The real base of a class that is derived from an expression. The statement evaluates it."""

    __result__: ClassVar[Value]

    def __init_subclass__(cls) -> None:
        expressions = [base for base in vars(cls).get("__orig_bases__", ()) if type(base) is Term]
        with own_frames_hidden:
            if expressions:  # or else it is derived from a class that has its result already
                if has_body(cls):
                    raise _not_a_specialization(cls, expressions[0])
                cls.__result__ = value_of(read(expressions[0]))
            with building:
                cls.__term__ = NAMED.term((cls,))

    type = _Reading(boxed)
    value = _Reading(to_python)


def _not_a_specialization(cls: type, base: Term) -> TemplateError:
    problem = f"its `type` would be ignored; to specialize, derive from Specialization[{brief(base)}]"
    return TemplateError(problem, cls.__name__)


def _declared(cls: type, base: type) -> tuple[Any, ...]:
    """What the class statement put in the brackets after its base."""
    if base not in cls.__bases__:
        parent = cls.__bases__[0].__name__
        problem = f"cannot derive from the bare {parent}; derive from {base.__name__}[...] or an expression"
        raise TemplateError(problem, cls.__name__)
    for written in vars(cls).get("__orig_bases__", ()):
        if type(written) is GenericAlias and written.__origin__ is base:
            return written.__args__
    type_parameters: tuple[Any, ...] = vars(cls).get("__type_params__", ())  # class last[L](Template)
    return () if base is Specialization else type_parameters
