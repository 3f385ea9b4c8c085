"""Conditions.

`if_[Condition, Then, Otherwise]` chooses between two results, and evaluates only the one that it
chooses. `less[A, B]` and `greater[A, B]` compare numbers.

Keep the number `N` between `A` and `B`: a number outside that range becomes the nearer end.

    clamp[0, 10, 15] -> 10
    clamp[0, 10, 7] -> 7
"""

from __future__ import annotations

from typelist import Template, greater, if_, less
from typelist.variables import A, B, N


class clamp(Template[A, B, N]):
    # Your answer:
    type: if_[less[N, A], A, if_[greater[N, B], B, N]]


HINT = "There are three results, so put a second if_ in the last place of the first."
CHECKS = """
    clamp[0, 10, -3] -> 0
    clamp[5, 8, 2] -> 5
    clamp[5, 8, 9] -> 8
    clamp[3, 3, 3] -> 3
"""
