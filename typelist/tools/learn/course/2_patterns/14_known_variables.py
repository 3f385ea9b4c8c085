"""A variable that has a value.

In a pattern, a variable that has a value already fits only that value. So with the parameter `T`, the
pattern `type_list[T, Tail]` fits only a list that starts with `T`.

Remove the first `T` from a list, if there is one.

    without_one[2, [1, 2, 3, 2]] -> [1, 3, 2]
"""

from __future__ import annotations

from typelist import Template, Where, case_, default_, empty_list, match_, type_list
from typelist.variables import Head, L, T, Tail


class without_one(Template[T, L], Where[Head, Tail]):
    # Your answer:
    type: match_[
        L,
        case_[type_list[T, Tail], Tail],
        case_[type_list[Head, Tail], type_list[Head, without_one[T, Tail]]],
        default_[empty_list],
    ]


HINT = (
    "There are three cases: the list starts with T, it starts with something else, or it is empty. Their "
    "order matters."
)
WITHOUT = ["erase"]
CHECKS = """
    without_one[int, [int, int]] -> [int]
    without_one[5, [1, 2]] -> [1, 2]
    without_one[5, []] -> []
    without_one[1, [True, 1]] -> [True]
"""
