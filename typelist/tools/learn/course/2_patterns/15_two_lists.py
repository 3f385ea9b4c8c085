"""Matching two values at once.

Patterns nest. To match two values, put them in a `pair`, and write patterns for that pair.

Pair each item of `L` with the item of `M` in the same place. Stop at the end of the shorter list.

    zipped[[1, 2, 3], [int, str]] -> [pair[1, int], pair[2, str]]
"""

from __future__ import annotations

from typelist import Template, Where, case_, default_, empty_list, match_, pair, type_list
from typelist.variables import A, B, L, M, Rest, Tail


class zipped(Template[L, M], Where[A, B, Tail, Rest]):
    # Your answer:
    type: match_[
        pair[L, M],
        case_[pair[type_list[A, Tail], type_list[B, Rest]], type_list[pair[A, B], zipped[Tail, Rest]]],
        default_[empty_list],
    ]


HINT = (
    "One case is for two lists that both have an item: pair[type_list[A, Tail], type_list[B, Rest]]. A "
    "default_ covers the others."
)
WITHOUT = ["zip_", "transform2"]
CHECKS = """
    zipped[[], [1]] -> []
    zipped[[1], []] -> []
    zipped[[4], [5, 6]] -> [pair[4, 5]]
    zipped[[1, 2, 3], [3, 2, 1]] -> [pair[1, 3], pair[2, 2], pair[3, 1]]
"""
