"""An interpreter.

A formula is a number, or an `add` or a `mul` of two formulas. The pattern `Integer[N]` fits a number.

Give the value of a formula.

    value[add[1, mul[2, 3]]] -> 7
"""

from __future__ import annotations

from typelist import Data, Integer, Template, Where, case_, match_, plus, times
from typelist.variables import A, B, F, N


class add(Data[A, B]): ...


class mul(Data[A, B]): ...


class value(Template[F], Where[N, A, B]):
    # Your answer:
    type: match_[
        F,
        case_[Integer[N], N],
        case_[add[A, B], plus[value[A], value[B]]],
        case_[mul[A, B], times[value[A], value[B]]],
    ]


HINT = "Write a case for each of the three kinds. A and B are formulas, so take their values first."
CHECKS = """
    value[-4] -> -4
    value[mul[add[1, 2], add[3, 4]]] -> 21
    value[add[add[mul[5, 0], 8], 1]] -> 9
"""
