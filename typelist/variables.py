"""Type variables to import, so that a program needs no `TypeVar` lines.

`A` to `Z`, `Head`, `Tail`, `Rest` and the pack `Ts` are public. Each can be a parameter, a local or a
pattern's variable: `Unbound` lets a strict checker accept a call that leaves it out.

The others are the library's own. One whose default is an operation, such as `Order = less`, stands beside the
templates that take it.
"""

from typing import TYPE_CHECKING, Literal, TypeVarTuple, Unpack

from .core.hints.type_variables import TypeVar, Unbound
from .core.terms import empty_list, empty_type

# fmt: off
__all__ = [
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T",
    "U", "V", "W", "X", "Y", "Z", "Head", "Tail", "Rest", "Ts",
]
# fmt: on

A = TypeVar("A", default=Unbound)
B = TypeVar("B", default=Unbound)
C = TypeVar("C", default=Unbound)
D = TypeVar("D", default=Unbound)
E = TypeVar("E", default=Unbound)
F = TypeVar("F", default=Unbound)
G = TypeVar("G", default=Unbound)
H = TypeVar("H", default=Unbound)
I = TypeVar("I", default=Unbound)  # noqa: E741
J = TypeVar("J", default=Unbound)
K = TypeVar("K", default=Unbound)
L = TypeVar("L", default=Unbound)
M = TypeVar("M", default=Unbound)
N = TypeVar("N", default=Unbound)
O = TypeVar("O", default=Unbound)  # noqa: E741
P = TypeVar("P", default=Unbound)
Q = TypeVar("Q", default=Unbound)
R = TypeVar("R", default=Unbound)
S = TypeVar("S", default=Unbound)
T = TypeVar("T", default=Unbound)
U = TypeVar("U", default=Unbound)
V = TypeVar("V", default=Unbound)
W = TypeVar("W", default=Unbound)
X = TypeVar("X", default=Unbound)
Y = TypeVar("Y", default=Unbound)
Z = TypeVar("Z", default=Unbound)
Head = TypeVar("Head", default=Unbound)
Tail = TypeVar("Tail", default=Unbound)
Rest = TypeVar("Rest", default=Unbound)

# To a checker, a pack may follow variables with defaults only if it has one too.
if TYPE_CHECKING:
    import typing_extensions

    Ts = typing_extensions.TypeVarTuple("Ts", default=Unpack[tuple[()]])
else:
    Ts = TypeVarTuple("Ts")

# Anything
Old = TypeVar("Old", default=Unbound)
New = TypeVar("New", default=Unbound)
Key = TypeVar("Key", default=Unbound)
State = TypeVar("State", default=Unbound)
Default = TypeVar("Default", default=empty_type)

# Lists
L1 = TypeVar("L1", default=Unbound)
L2 = TypeVar("L2", default=Unbound)
Tail1 = TypeVar("Tail1", default=Unbound)
Tail2 = TypeVar("Tail2", default=Unbound)
Keys = TypeVar("Keys", default=Unbound)
Remainder = TypeVar("Remainder", default=empty_list)

# Strings, and the ends of a string or a list
Part = TypeVar("Part", default=Unbound)
Separator = TypeVar("Separator", default=Unbound)
Prefix = TypeVar("Prefix", default=Unbound)
Suffix = TypeVar("Suffix", default=Unbound)

# Integers
Index = TypeVar("Index", default=Unbound)
Start = TypeVar("Start", default=Unbound)
Stop = TypeVar("Stop", default=Unbound)
Seed = TypeVar("Seed", default=Unbound)
From = TypeVar("From", default=Literal[0])

# Locals
Half = TypeVar("Half", default=Unbound)
Length = TypeVar("Length", default=Unbound)
Next = TypeVar("Next", default=Unbound)
Others = TypeVar("Others", default=Unbound)
Parts = TypeVar("Parts", default=Unbound)
