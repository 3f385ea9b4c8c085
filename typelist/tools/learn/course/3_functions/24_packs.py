"""Any number of arguments.

The parameter `*Ts` is a pack: it takes any number of arguments. In the body, `*Ts` stands for all of
them, so `list_of[*Ts]` is the list of the arguments.

Give the mean of the arguments, rounded towards zero. `accumulate[L, Literal[0]]` adds up a list, and
`length` counts it.

    mean[2, 4, 9] -> 5
"""

from __future__ import annotations

from typing import Literal

from typelist import Template, accumulate, divides, length, list_of
from typelist.variables import Ts


class mean(Template[*Ts]):
    # Your answer:
    type: divides[accumulate[list_of[*Ts], Literal[0]], length[list_of[*Ts]]]


HINT = "Divide the sum of list_of[*Ts] by its length."
CHECKS = """
    mean[8] -> 8
    mean[1, 2] -> 1
    mean[10, 20, 30, 40, 50, 60] -> 35
"""
