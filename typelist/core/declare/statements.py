"""The class statements of the notation: templates, specializations, data, and the fields of data."""

from collections.abc import Callable
from contextlib import suppress
from types import GenericAlias
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, TypeVarTuple, Unpack

from ..errors import TemplateError, own_frames_hidden
from ..hints.reading import read
from ..locks import building
from ..run import session
from ..run.definitions import Case, Definition, Metafunction, Spelling
from ..run.kernel import Kernel
from ..run.substitution import variables_in
from ..terms import Arguments, Head, Value, is_value
from . import slips
from .accessors import define_accessor
from .class_sources import ClassStatement, annotated_names, has_body, statement_frame
from .expressions import boxed, read_subscript
from .parameters import ForCheckers, read_signature
from .pickling import Header
from .specializing import read_case, specialize
from .steps import filling_cases, with_steps
from .where import locals_of
from .written_patterns import PatternReader

if TYPE_CHECKING:  # the default lets `class f[N](Template)` leave the brackets out
    import typing_extensions

    _Parameters = typing_extensions.TypeVarTuple("_Parameters", default=Unpack[tuple[()]])
else:
    _Parameters = TypeVarTuple("_Parameters")
_Pattern = TypeVar("_Pattern")
_Record = TypeVar("_Record")


def _subscript(cls: Any, subscript: Any) -> Any:
    """`Template[A, B]` declares parameters; subscripting a class so declared builds an expression."""
    if cls is Template or cls is Data or cls is Accessor:
        return Header(cls, subscript)
    definition = cls.__definition__
    try:
        with building:
            args = read_subscript(subscript)
            if len(args) != definition.arity:
                args = definition.signature.as_written(args, definition.name)
            kernel = definition.kernel
            if kernel is not None and kernel.is_spelling and args and all(map(is_value, args)):
                with suppress(TemplateError):  # the error waits for evaluation: this may be an untaken branch
                    return boxed(kernel.run(args))
            return boxed(definition.term(args))
    except (TemplateError, KeyboardInterrupt):
        with own_frames_hidden:
            raise


def _refuse_call(self: object, *args: object, **keywords: object) -> None:
    if args or keywords:
        name = type(self).__name__
        with own_frames_hidden:
            raise TemplateError(f"takes square brackets; write {name}[...], not {name}(...)", name)


class Template(ForCheckers[*_Parameters]):
    """The base of a metafunction. Its parameters are type variables or patterns, and its result is `type`.

    A quoted expression is a forward reference. Results are remembered, unless they are quicker to compute
    again. With `memoised=False` they never are: such a template is inlined where it is used, and runs
    as a loop where it calls itself last.

    >>> N = TypeVar("N")
    >>> class sum_to(Template[N]):
    ...     type: if_[N, plus[N, "sum_to[dec[N]]"], Literal[0]]
    >>> to_python(sum_to[100])
    5050
    """

    __definition__: ClassVar[Definition]
    __pattern__: ClassVar[Head | None]  # what it means in a pattern
    __class_getitem__: Any = classmethod(_subscript)
    __init__ = _refuse_call

    def __init_subclass__(
        cls,
        *,
        memoised: bool = True,
        _kernel: Kernel | None = None,
        _intrinsic: Callable[[Arguments], Value] | None = None,
        _pattern: Head | None = None,
    ) -> None:
        with own_frames_hidden:
            source = ClassStatement(cls, statement_frame(cls), locals_of(cls))
            if "__type_params__" in vars(cls):
                signature = read_signature(with_steps(_declared(cls, Template), source), source)
                source.find_steps(signature.pattern, signature.parameters)
            else:
                signature = read_signature(_declared(cls, Template), source)
            if _kernel is not None:
                cls.__definition__ = Definition(cls, signature, _kernel)
            else:
                definition = cls.__definition__ = Metafunction(source, signature, is_memoised=memoised)
                definition.intrinsic = _intrinsic
                if has_body(cls):
                    definition.cases.append(Case(source, signature.pattern))
                _check_names(source, signature.pattern, signature.has_patterns)
            cls.__pattern__ = _pattern


class Data(ForCheckers[*_Parameters]):
    """The base of a record like `pair`. It evaluates to itself, and patterns can take it apart.

    >>> X, Y = TypeVar("X"), TypeVar("Y")
    >>> class point(Data[X, Y]): ...
    >>> evaluate(point[inc[1], 5])
    point[Literal[2], Literal[5]]
    """

    __definition__: ClassVar[Definition]
    __class_getitem__: Any = classmethod(_subscript)
    __init__ = _refuse_call

    def __init_subclass__(cls, *, _head: Head | None = None) -> None:
        with own_frames_hidden:
            signature = read_signature(_declared(cls, Data), ClassStatement(cls, statement_frame(cls)))
            if signature.checks or locals_of(cls):
                problem = "only a template can declare TypeList[...], Integer[...], a pattern or Where[...]"
                raise TemplateError(problem, cls.__name__)
            definition = (
                Spelling(cls, signature, _head) if _head else Definition(cls, signature, is_data=True)
            )
            cls.__definition__ = definition
            for member in vars(cls).values():
                if isinstance(member, type) and issubclass(member, Accessor):
                    define_accessor(vars(member)["__definition__"], definition)


class Accessor(ForCheckers[_Record]):
    """The base of a class inside a `Data` record, which reads the field that has its name.

    The name is that of the field's type variable, in lower case, with any underscores.

    >>> X, Y, Point = TypeVar("X"), TypeVar("Y"), TypeVar("Point")
    >>> class point(Data[X, Y]):
    ...     class y(Accessor[Point]): ...
    >>> to_python(point.y[point[3, 4]])
    4
    """

    __definition__: ClassVar[Metafunction]
    __class_getitem__: Any = classmethod(_subscript)
    __init__ = _refuse_call

    def __init_subclass__(cls) -> None:
        with own_frames_hidden:
            source = ClassStatement(cls, statement_frame(cls))
            source.enclosing = None
            signature = read_signature(_declared(cls, Accessor), source)
            if signature.arity != 1 or signature.checks:
                raise TemplateError("expected Accessor[Record], with one TypeVar", cls.__name__)
            cls.__definition__ = Metafunction(source, signature, is_memoised=True)


class Specialization(ForCheckers[_Pattern]):
    """The base of one case of a template. Of the patterns that match, the most specific wins.

    A pattern may take data apart, repeat a variable, and use `_` for anything. `list_of[A, B]`
    matches a list of exactly two items, and `list_of[A, *Ts]` one of at least one.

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
            if cls is not Specialization:
                raise TemplateError("is a specialization; use its template's name instead", cls.__name__)
            return GenericAlias(cls, tuple(map(boxed, read_subscript(subscript))))

    def __init_subclass__(cls) -> None:
        with own_frames_hidden:
            written = _declared(cls, Specialization)
            if len(written) != 1:
                raise TemplateError("expected Specialization[template[pattern]]", cls.__name__)
            source = ClassStatement(cls, statement_frame(cls), locals_of(cls))
            add_specialization(read(written[0]), source)


def add_specialization(pattern: Value, source: ClassStatement) -> None:
    def add(pattern: Value) -> None:
        definition, case = read_case(pattern, source)
        _check_names(source, case.pattern)
        if source.namespace.get(source.owner.__name__) is definition.owner:
            raise slips.slip(source, "a specialization would hide its template; give it a name of its own")
        source.find_steps(case.pattern)
        for each in *filling_cases(definition, case), case:
            specialize(definition, each)

    session.run(add, pattern)


def _declared(cls: type, base: type) -> tuple[Any, ...]:
    """What the class statement put in the brackets after its base."""
    if base not in cls.__bases__:
        parent = cls.__bases__[0].__name__
        problem = f"cannot derive from the bare {parent}; derive from {base.__name__}[...] or an expression"
        raise TemplateError(problem, cls.__name__)
    for written in vars(cls).get("__orig_bases__", ()):
        if isinstance(written, GenericAlias) and written.__origin__ is base:
            return written.__args__
    # With no brackets, as in `class last[L](Template)`, the class's own type parameters are meant.
    variables = () if base is Specialization else vars(cls).get("__type_params__", ())
    return tuple([variable for variable in variables if variable not in locals_of(cls)])


def _check_names(source: ClassStatement, pattern: Arguments, may_have_alternatives: bool = True) -> None:
    """Refuse a local that is also a variable of the pattern, and names that would have no effect."""
    if source.is_checked:
        return
    for variable in variables_in(pattern) if source.local_names else ():
        if variable.args[0] in source.local_names:
            raise slips.slip(source, f"{variable.args[0].__name__} is both a parameter and a local")
    if may_have_alternatives:
        PatternReader(source).check_alternatives(pattern)
    local_names = [local.__name__ for local in source.local_names]
    slips.check_statement(source, annotated_names(source.owner), local_names)
