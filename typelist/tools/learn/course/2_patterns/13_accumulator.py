"""An accumulator.

A recursion can carry its result so far in a parameter of its own. Here that is `R`, the items that have
been passed, with the latest first.

Complete `moved_onto`, so that `backwards` reverses a list.

    moved_onto[[2, 3], [1]] -> [3, 2, 1]
    backwards[[1, 2, 3]] -> [3, 2, 1]
"""

from __future__ import annotations

from typelist import Template, Where, case_, empty_list, match_, type_list
from typelist.variables import Head, L, R, Tail


class backwards(Template[L]):
    type: moved_onto[L, empty_list]


class moved_onto(Template[L, R], Where[Head, Tail]):
    # Your answer:
    type: match_[L, case_[empty_list, R], case_[type_list[Head, Tail], moved_onto[Tail, type_list[Head, R]]]]


HINT = "Move the head of L to the front of R, and go on with the tail. When L is empty, R is the result."
WITHOUT = ["reverse"]
CHECKS = """
    backwards[[]] -> []
    backwards[[[1, 2], int]] -> [int, [1, 2]]
    moved_onto[[], [4, 5]] -> [4, 5]
    backwards[iota[300]] -> reverse[iota[300]]
"""
