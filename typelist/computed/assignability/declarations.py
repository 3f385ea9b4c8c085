"""What assignability asks about a class. Python answers by reflection, and mypy's plugin from its tree."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from ...core.hints.shapes import Shape
from ...core.terms import Arguments, Value
from ..classes.standard_generics import unknown

OVERLOADED = Shape("overloaded")  # (*its signatures)
GENERIC_METHOD = Shape("generic method")  # (its signature, *its own variables)
OWN_VARIABLE = Shape("own variable")  # (what identifies it, its bound, *its constraints)
#: A method whose `self` has a narrower annotation: (its signature, the receiver, that annotation).
NARROW_METHOD = Shape("narrow method")

ORDERINGS = ("__lt__", "__le__", "__gt__", "__ge__")
CONSTRUCTORS = ("__new__", "__init__")


class Attribute(NamedTuple):
    type: Value
    is_read_only: bool = False
    is_class_variable: bool = False
    is_in_class: bool = False  # the class object has it too


class Method(NamedTuple):
    signatures: Sequence[Value]  # with `self`: one, or its overloads, or the getter and setter of a property
    owner: type
    decorator: str = ""  # "classmethod", "staticmethod", "property" or "cached_property"


def unseen(reason: str) -> Method:
    """A member whose type cannot be seen. The reason follows "the type of C.name, which"."""
    return Method([unknown(reason)], object)


def is_special(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")


class Outline(NamedTuple):
    """What a class statement says, apart from its members."""

    bases: Sequence[type]  # the direct ones; and `Any`, if that is an ancestor
    metaclass: type
    variables: tuple[Any, ...]  # the `TypeVar`, `ParamSpec` and `TypeVarTuple` objects that a subscript fills
    #: For each, whether it is covariant and whether it is contravariant. None if that must be inferred.
    variances: Sequence[tuple[bool, bool] | None]
    is_typed_dict: bool
    protocol_members: Sequence[str] | None  # None if it is not a protocol
    constructors: (
        list[str] | None
    )  # those of `CONSTRUCTORS` that count; None if something else takes the call
    hides_extra_items: bool = False  # it is a TypedDict whose `extra_items` cannot be read


class Declarations(Protocol):
    def outline(self, cls: type) -> Outline: ...

    def arguments_as(self, cls: type, args: Arguments, base: type) -> Arguments | None:
        """The arguments that `cls[*args]` gives to `base`. None if it is not derived from that."""

    def member(self, instance: Value, name: str) -> Attribute | Method | None:
        """Its own or an inherited one, with `Self` left in. A type may be `UNKNOWN`, as in `unseen`."""

    def own_members(self, cls: type) -> Sequence[str]:
        """The names that its body declares, and the attributes that its methods assign."""

    def unfolded(self, of: Value) -> Value:
        """What an atom stands for, such as a recursive alias. Any other type comes back as it is."""

    def parameter_list(self, of: Value) -> Value:
        """The argument `[of]`, for a ParamSpec."""

    def function_taking(self, parameter_list: Value) -> Value:
        """`Callable[P, None]`, where this is the argument for P."""
