"""Building a list.

No list is ever changed. A template builds a new one, a cell at a time, and may end it with a list that
exists already.

Join two lists.

    joined[[1, 2], [3, 4]] -> [1, 2, 3, 4]
"""

from __future__ import annotations

from typelist import Template, Where, case_, empty_list, match_, type_list
from typelist.variables import Head, L, M, Tail


class joined(Template[L, M], Where[Head, Tail]):
    # Your answer:
    type: match_[L, case_[empty_list, M], case_[type_list[Head, Tail], type_list[Head, joined[Tail, M]]]]


HINT = "Take only L apart. If it is empty, the result is M. Otherwise its head comes before the rest, joined."
WITHOUT = ["merge", "push_front", "push_back", "flatten", "type_list_n"]
CHECKS = """
    joined[[], [int]] -> [int]
    joined[[int], []] -> [int]
    joined[[], []] -> []
    joined[[[1], 2], [[3]]] -> [[1], 2, [3]]
"""
