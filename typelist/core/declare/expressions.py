"""Terms as users hold them: the `Expression` that a subscript gives, and classes derived from one."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeVar, Union
from weakref import ref

from ..display import brief, shortened, source
from ..errors import TemplateError, own_frames_hidden
from ..hints.filling import filled_in
from ..hints.python_values import as_python
from ..hints.reading import StandIn, read
from ..jit.evaluator import value_of
from ..locks import building
from ..run import session
from ..run.definitions import definition_of
from ..run.resources.leftovers import leftovers
from ..run.substitution import variables_in
from ..terms import CONSTANT, NAMED, VARIABLE, Arguments, Term, Value
from .class_sources import has_body, type_annotation
from .operators import Operators, refuse_test
from .pickling import PickledByPublicName, Row, flatten, unflatten
from .slips import BRANCHING, INSTEAD_OF_BRANCHING


class Expression(StandIn, Operators):
    """A term, evaluated or not. One term has one expression at a time, so `is` compares them."""

    __slots__ = ("__term__", "__weakref__")

    __iter__ = None  # or `__getitem__` would make it look like a sequence

    @property
    def type(self) -> Any:
        with own_frames_hidden:
            return boxed(value_of(read(self)))

    @property
    def value(self) -> Any:
        with own_frames_hidden:
            return python_value(read(self))

    @property
    def __parameters__(self) -> tuple[Any, ...]:
        return tuple([variable.args[0] for variable in variables_in((self.__term__,))])

    def __getitem__(self, subscript: object) -> Any:
        """`double = plus[N, N]` is a generic alias, so `double[3]` fills it in."""
        alias = self.__term__
        with own_frames_hidden, building:
            return boxed(filled_in(alias, read_subscript(subscript)))

    def __mro_entries__(self, bases: object) -> tuple[Any, ...]:
        return (Named,)

    def __bool__(self) -> bool:
        term = self.__term__
        if not term.is_value:
            advice = f"{INSTEAD_OF_BRANCHING}, and elsewhere evaluate(...)"
            refuse_test(f"{brief(term)} is not evaluated, so {BRANCHING}; {advice}")
        return term.head is not CONSTANT or bool(term.args[1])

    def __or__(self, other: Any) -> Any:
        return Union[self, other]  # noqa: UP007

    def __ror__(self, other: Any) -> Any:
        return Union[other, self]  # noqa: UP007

    def __reduce__(self) -> tuple[Any, ...]:
        return rebuild, (flatten(self.__term__),)

    def __repr__(self) -> str:
        return source(self.__term__)

    def _repr_pretty_(self, printer: Any, is_cycle: bool) -> None:
        """For IPython. It evaluates nothing."""
        printer.text(shortened(self.__term__))


def boxed(value: Value) -> Any:
    """A value as users see it: a class as itself, and anything else as an `Expression`."""
    if type(value) is not Term and type(value) is not int:
        return value
    with building:
        term = value if type(value) is Term else CONSTANT.value((int, value))
        expression = term.expression() if term.expression else None
        if expression is None:
            expression = Expression()
            expression.__term__ = term
            term.expression = ref(expression)
    leftovers.tidy_if_due()
    return expression


def python_value(term: Value) -> Any:
    """Evaluate a term, and give the result as Python's own values."""
    return session.run(lambda term: as_python(value_of(term), boxed), term)


def rebuild(rows: list[Row]) -> Any:
    """The expression that was pickled as these rows."""
    with building:
        return boxed(unflatten(rows))


def read_subscript(subscript: object) -> Arguments:
    """The arguments in `name[subscript]`, as terms.

    Call it directly from `__getitem__` or `__class_getitem__`: the user's frame must be two above it.
    """
    args: list[Value] = []
    for item in subscript if type(subscript) is tuple else (subscript,):
        # The first two branches are short cuts for what `read` does with the commonest arguments.
        if type(item) is Expression and item.__term__.head is not CONSTANT:
            args.append(item.__term__)
        elif type(item) is TypeVar and (variable := VARIABLE.terms.get((item,))) is not None:
            args.append(variable)
        else:
            namespace = sys._getframe(2).f_globals
            args.append(read(item, namespace))
            if cls := _forgotten_template(item, namespace):
                raise TemplateError(f"{cls} has a `type`, but is no template; derive it from Template[...]")
    return tuple(args)


def _forgotten_template(written: object, namespace: dict[str, Any]) -> str | None:
    """The name of a class whose `type` is an expression, but that lacks the base `Template[...]`."""
    cls = getattr(written, "__origin__", written)
    if type(cls) is not type or cls.__base__ not in (object, Generic) or hasattr(cls, "__match_args__"):
        return None  # a template, or a record that may well have a field called `type`
    body = type_annotation(cls)
    if type(body) is str and (subscript := re.match(r"\W*(\w+)\[", body)):  # a quoted body
        return cls.__name__ if definition_of(namespace.get(subscript[1])) else None
    return cls.__name__ if type(body) is Expression else None


class _PlaceholderKind(Operators, PickledByPublicName):
    """The placeholders' metaclass, through which `_1 + 1` gets the same error as `inc[_1] + 1`."""


class Placeholder(StandIn, metaclass=_PlaceholderKind):
    """The base of `_`, `_1` and the rest. They are classes, so that checkers take them as types."""


class _FromResult:
    """`.type` or `.value` of a derived class."""

    def __init__(self, convert: Callable[[Value], Any]) -> None:
        self.convert = convert

    def __get__(self, instance: object, owner: type[Named]) -> Any:
        with own_frames_hidden:
            return self.convert(owner.__result__) if owner is not Named else self


class Named(StandIn):
    """The real base of a class that is derived from an expression. The statement evaluates it."""

    __result__: ClassVar[Value]

    def __init_subclass__(cls) -> None:
        written = expression_base(cls)
        with own_frames_hidden:
            if written is not None:  # None if its base is another named class, whose result it inherits
                if has_body(cls):
                    instead = f"to specialize, derive from Specialization[{brief(written)}]"
                    raise TemplateError(f"its `type` would be ignored; {instead}", cls.__name__)
                cls.__result__ = value_of(written)
            with building:
                cls.__term__ = NAMED.term((cls,))

    type = _FromResult(boxed)
    value = _FromResult(python_value)


def expression_base(cls: type) -> Value | None:
    """The expression that a class statement had as its base, as a term."""
    bases = vars(cls).get("__orig_bases__", ())
    return next((read(base) for base in bases if type(base) is Expression), None)
