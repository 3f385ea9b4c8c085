"""A pattern takes a value apart.

A pattern may hold variables, which are listed in `Where`. `case_[type_list[Head, Tail], ...]` fits a
list that has an item, and its result can use `Head` and `Tail`. `_` fits anything, and names nothing.

Give the first item of a list, or `D` if the list is empty. Use a pattern.

    head_or[0, [7, 8]] -> 7
    head_or[0, []] -> 0
"""

from __future__ import annotations

from typelist import Template, Where, _, case_, default_, match_, type_list
from typelist.variables import D, Head, L


class head_or(Template[D, L], Where[Head]):
    # Your answer:
    type: match_[L, case_[type_list[Head, _], Head], default_[D]]


HINT = "The tail is not needed, so the pattern is type_list[Head, _]."
WITHOUT = ["head", "type_at"]
CHECKS = """
    head_or[int, []] -> int
    head_or[int, [str]] -> str
    head_or[1, [[], 2]] -> []
"""
