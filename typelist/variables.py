"""The library's type variables. `Unbound` lets every operation be passed bare under a strict checker."""

from typing import TypeVarTuple

from .core.pytypes.variables import TypeVar, Unbound

# Anything
A = TypeVar("A", default=Unbound)
B = TypeVar("B", default=Unbound)
T = TypeVar("T", default=Unbound)
Ts = TypeVarTuple("Ts")

# Lists, and the two halves of a cons cell
L = TypeVar("L", default=Unbound)
L1 = TypeVar("L1", default=Unbound)
L2 = TypeVar("L2", default=Unbound)
Head = TypeVar("Head", default=Unbound)
Tail = TypeVar("Tail", default=Unbound)

# Integers
N = TypeVar("N", default=Unbound)
Index = TypeVar("Index", default=Unbound)

# Functions, and conditions
F = TypeVar("F", default=Unbound)
G = TypeVar("G", default=Unbound)
C = TypeVar("C", default=Unbound)
