"""Recursion.

A template has no loop, but it may call itself. The `from __future__` line lets its body use its own
name. `dec[N]` is one less than `N`, and `equal_to[A, B]` compares two numbers.

List the numbers from `N` down to 1.

    countdown[3] -> [3, 2, 1]
"""

from __future__ import annotations

from typing import Literal

from typelist import Template, dec, empty_list, equal_to, if_, type_list
from typelist.variables import N


class countdown(Template[N]):
    # Your answer:
    type: if_[equal_to[N, Literal[0]], empty_list, type_list[N, countdown[dec[N]]]]


HINT = "The countdown from 0 is empty_list. Any other is a cell that holds N and a shorter countdown."
WITHOUT = ["iota"]
CHECKS = """
    countdown[0] -> []
    countdown[1] -> [1]
    length[countdown[500]] -> 500
"""
