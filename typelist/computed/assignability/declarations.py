"""What assignability asks about a class. Python answers by reflection, and mypy's plugin from its tree."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from ...core.display import brief
from ...core.hints.shapes import Shape
from ...core.terms import Arguments, Value, is_term
from ..classes.generics import class_and_arguments
from ..classes.standard_generics import unknown

OVERLOADED = Shape("overloaded")  # (*its signatures)
GENERIC_METHOD = Shape("generic method")  # (its signature, *its own variables)
OWN_VARIABLE = Shape("own variable")  # (what identifies it, its bound, *its constraints)
#: A method whose `self` has a narrower annotation: (its signature, the receiver, that annotation).
NARROW_METHOD = Shape("narrow method")

ORDERINGS = ("__lt__", "__le__", "__gt__", "__ge__")
CONSTRUCTORS = ("__new__", "__init__")


class Member(NamedTuple):
    """An attribute or a method. A type that cannot be seen is `UNKNOWN`."""

    type: Value
    accepts: Value | None = None  # what may be assigned to it; None if it is read-only
    is_shared: bool = False  # it is a class variable, or a class or static method


def unknown_member(instance: Value, name: str, reason: str) -> Member:
    of = unknown(f"the type of {brief(instance)}.{name}, which {reason}")
    return Member(of, of)


def narrowed(method: Value, receiver: Value, annotation: Value) -> Value:
    """The method, for when the receiver fits the annotation of its `self`, which may use its variables."""
    if is_term(method, GENERIC_METHOD):
        return GENERIC_METHOD.term((narrowed(method.args[0], receiver, annotation), *method.args[1:]))
    return NARROW_METHOD.term((method, receiver, annotation))


def instance_of(receiver: Value) -> Value:
    """The T in `cls: type[T]`. The receiver of a metaclass's method is a class object."""
    cls, args = class_and_arguments(receiver)
    return args[0] if cls is type and args else receiver


def is_special(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")


class Declarations(ABC):
    @abstractmethod
    def unfolded(self, of: Value) -> Value:
        """What an atom stands for, such as a recursive alias. Any other type comes back as it is."""

    @abstractmethod
    def is_typed_dict(self, cls: type) -> bool: ...

    @abstractmethod
    def metaclass(self, cls: type) -> Value: ...

    @abstractmethod
    def bases(self, cls: type) -> Sequence[type]:
        """Its direct bases. `Any` is one if it is among the ancestors."""

    @abstractmethod
    def arguments_as(self, cls: type, args: Arguments, base: type) -> Arguments | None:
        """The arguments that `cls[*args]` gives to `base`. None if it is not derived from that."""

    @abstractmethod
    def variables(self, cls: type) -> tuple[Any, ...]:
        """The `TypeVar`, `ParamSpec` and `TypeVarTuple` objects that its subscript fills."""

    @abstractmethod
    def variance(self, cls: type, index: int) -> tuple[bool, bool] | None:
        """Whether a variable is covariant, and whether it is contravariant. None if that must be inferred."""

    @abstractmethod
    def parameter_list(self, of: Value) -> Value:
        """The argument `[of]`, for a ParamSpec."""

    @abstractmethod
    def function_taking(self, parameter_list: Value) -> Value:
        """`Callable[P, None]`, where this is the argument for P."""

    @abstractmethod
    def protocol_members(self, cls: type) -> Sequence[str] | None:
        """None if the class is not a protocol."""

    @abstractmethod
    def own_members(self, cls: type) -> Sequence[str]:
        """The names that its body declares, and the attributes that its methods assign."""

    @abstractmethod
    def member(self, instance: Value, name: str, receiver: Value, *, is_on_class: bool) -> Member | None:
        """That of an instance, or of its class object, or None. `receiver` is what `Self` stands for."""

    @abstractmethod
    def constructor(self, instance: Value) -> Value | None:
        """The signature of its `__init__` or its `__new__`, without `self`. None if neither tells all."""
