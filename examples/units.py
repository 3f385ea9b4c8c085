"""Units of measure as lists of exponents. mypy works out the unit of each product and quotient."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, Literal, TypeVar, assert_type

from typelist import Eval, list_of, minus, plus, transform2

# The exponents of metres, kilograms and seconds
Metres = list_of[Literal[1], Literal[0], Literal[0]]
Kilograms = list_of[Literal[0], Literal[1], Literal[0]]
Seconds = list_of[Literal[0], Literal[0], Literal[1]]
Newtons = list_of[Literal[1], Literal[1], Literal[-2]]
if TYPE_CHECKING:  # typelist sync: begin (do not edit)
    from typing import TypeAlias

    Joules: TypeAlias = list_of[Literal[2], Literal[1], Literal[-2]]
else:  # typelist sync: end
    Joules = Eval[transform2[Newtons, Metres, plus]]

U = TypeVar("U")
V = TypeVar("V")


@dataclass(frozen=True)
class Quantity(Generic[U]):
    value: float

    def __add__(self, other: "Quantity[U]") -> "Quantity[U]":
        return Quantity(self.value + other.value)

    def __mul__(self, other: "Quantity[V]") -> "Quantity[Eval[transform2[U, V, plus]]]":
        return Quantity(self.value * other.value)

    def __truediv__(self, other: "Quantity[V]") -> "Quantity[Eval[transform2[U, V, minus]]]":
        return Quantity(self.value / other.value)


def work(mass: Quantity[Kilograms], distance: Quantity[Metres], time: Quantity[Seconds]) -> Quantity[Joules]:
    force = mass * distance / (time * time)
    assert_type(force, Quantity[Newtons])
    return force * distance


def misuse(force: Quantity[Newtons], time: Quantity[Seconds]) -> Quantity[Joules]:
    return force * time  # type: ignore  # that is momentum


if __name__ == "__main__":
    print("Joules =", Joules)
    print(work(Quantity(2), Quantity(10), Quantity(2)))
