"""Taking a function.

`Function[F]` declares a parameter that is a function, and `apply[F, A]` calls it.

Write your own `transform`.

    each[[1, 2, 3], inc] -> [2, 3, 4]
"""

from __future__ import annotations

from typelist import Function, Template, Where, apply, case_, empty_list, match_, type_list
from typelist.variables import F, Head, L, Tail


class each(Template[L, Function[F]], Where[Head, Tail]):
    # Your answer:
    type: match_[
        L,
        case_[empty_list, empty_list],
        case_[type_list[Head, Tail], type_list[apply[F, Head], each[Tail, F]]],
    ]


HINT = "The new head is apply[F, Head]. Pass F on, unchanged, with the tail."
WITHOUT = ["transform", "transform_if", "transform2", "flat_map"]
CHECKS = """
    each[[], inc] -> []
    each[[2, 5], times[_1, _1]] -> [4, 25]
    each[[[1, 2], []], reverse] -> [[2, 1], []]
"""
