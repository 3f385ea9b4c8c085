"""Recursion on a list.

Most templates on lists have two cases: one for `empty_list`, and one for a cell, which calls the
template on the tail.

Count the items of a list. `inc[N]` is one more than `N`.

    size[[int, str, int]] -> 3
"""

from __future__ import annotations

from typing import Literal

from typelist import Template, Where, _, case_, empty_list, inc, match_, type_list
from typelist.variables import L, Tail


class size(Template[L], Where[Tail]):
    # Your answer:
    type: match_[L, case_[empty_list, Literal[0]], case_[type_list[_, Tail], inc[size[Tail]]]]


HINT = "The empty list has no items. A cell has one more than its tail."
WITHOUT = ["length", "count_if"]
CHECKS = """
    size[[]] -> 0
    size[[[1, 2], []]] -> 2
    size[iota[300]] -> 300
"""
