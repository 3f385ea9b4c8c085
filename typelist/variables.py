"""The library's type variables. `Unbound` lets every operation be passed bare under a strict checker.

A variable whose default is an operation, such as `Order = less`, stands beside the templates that take it.
"""

from typing import TYPE_CHECKING, Literal, TypeVarTuple, Unpack

from .core.pytypes.variables import TypeVar, Unbound
from .core.terms import empty_list, empty_type

# Anything
A = TypeVar("A", default=Unbound)
B = TypeVar("B", default=Unbound)
T = TypeVar("T", default=Unbound)
Old = TypeVar("Old", default=Unbound)
New = TypeVar("New", default=Unbound)
Key = TypeVar("Key", default=Unbound)
State = TypeVar("State", default=Unbound)
Default = TypeVar("Default", default=empty_type)

# Lists, and the two halves of a cons cell
L = TypeVar("L", default=Unbound)
L1 = TypeVar("L1", default=Unbound)
L2 = TypeVar("L2", default=Unbound)
Keys = TypeVar("Keys", default=Unbound)
Head = TypeVar("Head", default=Unbound)
Tail = TypeVar("Tail", default=Unbound)
Rest = TypeVar("Rest", default=empty_list)

# Strings, and the ends of a string or a list
S = TypeVar("S", default=Unbound)
Separator = TypeVar("Separator", default=Unbound)
Prefix = TypeVar("Prefix", default=Unbound)
Suffix = TypeVar("Suffix", default=Unbound)

# Integers
N = TypeVar("N", default=Unbound)
Index = TypeVar("Index", default=Unbound)
Start = TypeVar("Start", default=Unbound)
Stop = TypeVar("Stop", default=Unbound)
Seed = TypeVar("Seed", default=Unbound)
From = TypeVar("From", default=Literal[0])

# Functions, and conditions
F = TypeVar("F", default=Unbound)
G = TypeVar("G", default=Unbound)
C = TypeVar("C", default=Unbound)

# Locals
Found = TypeVar("Found", default=Unbound)
Half = TypeVar("Half", default=Unbound)
Length = TypeVar("Length", default=Unbound)
Length1 = TypeVar("Length1", default=Unbound)
Length2 = TypeVar("Length2", default=Unbound)
Next = TypeVar("Next", default=Unbound)
Others = TypeVar("Others", default=Unbound)
Parts = TypeVar("Parts", default=Unbound)

# A pack, and the variables that stand beside it, which checkers allow no default
Ts = TypeVarTuple("Ts")
Slot = TypeVar("Slot")
Called = TypeVar("Called")

# A pack that may follow variables with defaults, since to a checker it has one too
if TYPE_CHECKING:
    import typing_extensions

    More = typing_extensions.TypeVarTuple("More", default=Unpack[tuple[()]])
else:
    More = TypeVarTuple("More")
