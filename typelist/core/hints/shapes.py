"""The terms for Python's own types. Each type has one form, however it was spelled.

| The type                        | Its term                           | Build it with               |
|---------------------------------|------------------------------------|-----------------------------|
| a class, `Any`                  | the class itself                   | `stand_in`, for lack of one |
| `None`, `Literal["a"]`          | `NoneType`, a constant             | `terms.constant`            |
| `dict[K, V]`                    | `GENERIC(dict, K, V)`              | `generic(dict, (K, V))`     |
| `tuple[A, B]`, `tuple[()]`      | `GENERIC(tuple, A, B)`, `(tuple)`  | `generic`                   |
| `Callable[[A, B], R]`           | `GENERIC(Callable, A, B, R)`       | `generic`                   |
| `tuple[A, ...]`                 | `OPEN(tuple, A, ELLIPSIS)`         | `generic`                   |
| `Callable[..., R]`              | `OPEN(Callable, ELLIPSIS, R)`      | `generic`                   |
| `A | B`, `Literal[1, 2]`        | `UNION(A, B)`, `UNION(1, 2)`       | `UNION.term`                |
| `Never`                         | `UNION()`                          | `NEVER`                     |
| `Annotated[T, x, y]`            | `ANNOTATED(T, x, y)`               | `ANNOTATED.term`            |
| a function with names           | `SIGNATURE(R, name, T, name, T)`   | `callables.signature`       |
| a computed TypedDict            | `TYPED_DICT(name, key, T, key, T)` | `record_terms.record_term`  |
| `NotRequired[T]`, `ReadOnly[T]` | `NOT_REQUIRED(T)`, `READ_ONLY(T)`  | `qualified`                 |
| anything else, as a `NewType`   | `OPAQUE(Held(it))`                 | `opaque`                    |

`Callable` is the one in `collections.abc`. A TypedDict that a program declares is a class like any
other. Arguments may be expressions. To take a value apart, read its `head` and `args`, or use
`members_of`, `entries_of`, `unqualified` and `held_by`. Outside an evaluation, hold `locks.building`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from types import NoneType
from typing import Any, Concatenate, TypeAlias, Unpack

from ..display import TermWriter
from ..errors import expected
from ..terms import CONSTANT, Arguments, Head, Term, Value, is_term
from . import shape_text
from .union_order import sort_key

#: The name of a field, and its type, which may be `qualified`.
Entry: TypeAlias = tuple[str, Value]


class Shape(Head):
    """The head of one of Python's own types. Pickles hold its name."""

    __slots__ = ("spelling",)

    is_python_type = True

    def __init__(self, name: str, spelling: shape_text.Spelling | None = None) -> None:
        super().__init__(name, is_data=True)
        self.spelling = spelling

    def spell(self, args: Arguments, writer: TermWriter) -> Sequence[Value]:
        return writer.python_type((self.spelling or super().spell)(args, writer))


class _Compound(Shape):
    """A subscripted type. It drops its arguments' qualifiers, which count only at the top of a field."""

    __slots__ = ()

    def value(self, args: Arguments) -> Any:
        return self.terms.get(args) or super().value(tuple(map(bare, args)))


class _Union(Shape):
    """Its members are flat, distinct and in one order, so that equal unions are one term."""

    __slots__ = ()

    is_unordered = True

    def value(self, args: Arguments) -> Any:
        members = {member for arg in args for member in members_of(bare(arg))}
        if len(members) == 1:
            return members.pop()
        return super().value(tuple(sorted(members, key=lambda member: (sort_key(member), id(member)))))


class _WrittenUnion(Shape):
    """A union whose members keep their written order. If that is the sorted order, it is a plain `UNION`."""

    __slots__ = ()

    def value(self, args: Arguments) -> Any:
        parts = [part.args if is_term(part, self) else members_of(part) for part in map(bare, args)]
        flat = [member for members in parts for member in members]
        members, usual = tuple(dict.fromkeys(flat)), UNION.value(tuple(flat))
        return usual if members == members_of(usual) else super().value(members)


class _Annotated(Shape):
    __slots__ = ()

    def value(self, args: Arguments) -> Any:
        inner, is_required, is_read_only = unqualified(args[0])
        flat = (*(inner.args if is_term(inner, self) else (inner,)), *args[1:])
        annotated = super().value(flat) if len(flat) > 1 else inner
        return qualified(annotated, is_required=is_required, is_read_only=is_read_only)


class _Qualifier(Shape):
    """`NotRequired` or `ReadOnly`. A field has each at most once, with `NotRequired` outermost."""

    __slots__ = ()

    def value(self, args: Arguments) -> Any:
        (inner,) = args
        if is_term(inner, self):
            return inner
        if is_term(inner, NOT_REQUIRED):
            return NOT_REQUIRED.value((self.value(inner.args),))
        return super().value(args)


class _Signature(Shape):
    __slots__ = ()

    has_views = True

    def views(self, term: Term) -> Iterator[Term]:
        """Each plain `Callable[...]` that the function fits, with the most parameters first."""
        types = [of for _, of in entries_of(term)]
        if any(is_term(of, KEYWORD_ONLY) for of in types):  # it has no default, so it must be named
            return
        positional = [of for of in types if kind_of(of) in (None, POSITIONAL_ONLY)]
        least = sum(not is_term(of, NOT_REQUIRED) for of in positional)
        for count in range(len(positional), least - 1, -1):
            yield generic(Callable, [*positional[:count], term.args[0]])


class _Kind(Shape):
    """Says how a parameter is passed. It stands inside `NotRequired`, which says that it has a default."""

    __slots__ = ()


_MARKS = (_Qualifier, _Kind)

GENERIC = _Compound("generic", shape_text.generic)
# A type with `...` has its own head, or the pattern `tuple[A, B]` would take `...` for B.
OPEN = _Compound("open generic", shape_text.subscripted)
UNION = _Union("Union", shape_text.union)
ANNOTATED = _Annotated("Annotated", shape_text.annotated)
TYPED_DICT = Shape("TypedDict", shape_text.typed_dict)
NOT_REQUIRED = _Qualifier("NotRequired")
READ_ONLY = _Qualifier("ReadOnly")
OPAQUE = Shape("opaque", shape_text.opaque)

# Functions; see `computed.hints.callables`.
SIGNATURE = _Signature("signature", shape_text.signature)
POSITIONAL_ONLY = _Kind("positional_only")
KEYWORD_ONLY = _Kind("keyword_only")
VAR_POSITIONAL = _Kind("var_positional")
VAR_KEYWORD = _Kind("var_keyword")

# The optional parts of a computed TypedDict; see `computed.hints.record_terms`.
NOTED = Shape("noted")  # (its name or a key, *what else is known of the record or the field)
# A type to compute later: (a record, a key) or (a template, *its arguments).
DELAYED = Shape("delayed", lambda args, writer: ["..."])
WRITTEN_UNION = _WrittenUnion("written union", shape_text.union)  # (*members)


class Held:
    """Any object as the key of a table. `1` and `1.0` differ, and it need not be hashable."""

    __slots__ = ("thing",)

    def __init__(self, thing: Any) -> None:
        self.thing = thing

    def __hash__(self) -> int:
        try:
            return hash(self.thing)
        except TypeError:
            return hash(type(self.thing))

    def __eq__(self, other: object) -> bool:
        if type(other) is not Held or type(self.thing) is not type(other.thing):
            return False
        try:
            return self.thing is other.thing or bool(self.thing == other.thing)
        except (TypeError, ValueError):  # an array compares item by item
            return False


def opaque(thing: object) -> Term:
    """An atom that stands for any object."""
    return OPAQUE.value((Held(thing),))


def held_by(atom: Term) -> Any:
    return atom.args[0].thing


ELLIPSIS = opaque(...)
UNPACK = opaque(Unpack)  # the origin of `*tuple[A, ...]`
CONCATENATE = opaque(Concatenate)
NEVER: Term = UNION.value(())


def generic(origin: Value, args: Sequence[Value]) -> Term:
    is_open = any(arg is ELLIPSIS or is_term(unpacked_by(arg), OPEN) for arg in args)
    return (OPEN if is_open else GENERIC).term((origin, *args))


def unpacked_by(value: Value) -> Value:
    """T, if this is `Unpack[T]`; or else None."""
    return value.args[1] if is_term(value, GENERIC) and value.args[0] is UNPACK else None


def members_of(value: Value) -> Arguments:
    """The members of a union. Any other type is its own only member."""
    return value.args if is_term(value, UNION) else (value,)


def is_constant(value: Value) -> bool:
    """Whether `Literal[...]` can hold it."""
    return type(value) is int or value is NoneType or is_term(value, CONSTANT)


def content_of(constant: Value) -> Any:
    """What a constant has in its `Literal[...]`. Any other value comes back as it is."""
    return constant.args[1] if is_term(constant, CONSTANT) else None if constant is NoneType else constant


def constants(operation: str, values: Arguments) -> Arguments:
    """The values, if a `Literal[...]` can hold each of them."""
    for value in values:
        if not is_constant(value):
            raise expected(operation, "constants only", value)
    return values


def entries_of(term: Term) -> list[Entry]:
    """The fields of a computed TypedDict."""
    return [(text_of(key), of) for key, of in zip(term.args[1::2], term.args[2::2], strict=True)]


def is_record(value: Value) -> bool:
    """Whether it is a computed TypedDict."""
    return is_term(value, TYPED_DICT)


def text_of(name: Term) -> str:
    """The name of a computed TypedDict, or one of its keys."""
    text: str = (name.args[0] if name.head is NOTED else name).args[1]
    return text


def qualified(value: Value, *, is_required: bool = True, is_read_only: bool = False) -> Value:
    """The type of a TypedDict's field, with what is said of its key."""
    value = READ_ONLY.term((value,)) if is_read_only else value
    return value if is_required else NOT_REQUIRED.term((value,))


def unqualified(value: Value) -> tuple[Value, bool, bool]:
    """The inverse of `qualified`: the type, whether it is required, and whether it is read-only."""
    is_required = not is_term(value, NOT_REQUIRED)
    value = value if is_required else value.args[0]
    is_read_only = is_term(value, READ_ONLY)
    return value.args[0] if is_read_only else value, is_required, is_read_only


def kind_of(parameter: Value) -> Shape | None:
    """How a parameter is passed. None means by position or by name."""
    inner = unqualified(parameter)[0]
    return inner.head if type(inner) is Term and isinstance(inner.head, _Kind) else None


def bare(value: Value) -> Value:
    """The type of a field or a parameter, without its qualifiers and its kind."""
    while type(value) is Term and isinstance(value.head, _MARKS):
        value = value.args[0]
    return value


def stand_in(name: str, module: str, ancestors: Iterable[type] = (), facts: object = None) -> type:
    """An empty class that represents one which a checker has read but must not import.

    `ancestors` are all that it derives from, real or stand-ins, for `super_subclass`. `facts` is the `Facts`
    that answers for it.
    """
    return type(name, (), {"__module__": module, "__ancestors__": {object, *ancestors}, "__facts__": facts})
