"""Quicksort.

`partition[L, F]` gives a pair of lists: the items for which `F` is true, and the others. `merge` joins
lists. A local is evaluated once, however often it is used, and it may use the variables of a case.

Sort a list of numbers: the items that are less than the head, sorted, then the head, then the others,
sorted. Let `P` be the partition of the tail.

    quicksort[[3, 1, 2]] -> [1, 2, 3]
"""

from __future__ import annotations

from typelist import (
    Template, Where, _1, case_, empty_list, first, less, match_, merge, partition, second, type_list,
)  # fmt: skip
from typelist.variables import Head, L, P, Tail


class quicksort(Template[L], Where[Head, Tail, P]):
    # Your answer:
    type: match_[
        L,
        case_[empty_list, empty_list],
        case_[type_list[Head, Tail], merge[quicksort[first[P]], type_list[Head, quicksort[second[P]]]]],
    ]
    P: partition[Tail, less[_1, Head]]


HINT = "Below `type`, write `P: partition[Tail, less[_1, Head]]`. Its halves are first[P] and second[P]."
WITHOUT = ["sort", "shuffle"]
CHECKS = """
    quicksort[[]] -> []
    quicksort[[2, -1, 2, 0, -1]] -> [-1, -1, 0, 2, 2]
    quicksort[[5, 8, 1, 9, 0, 3, 7, 2, 6, 4]] -> [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
"""
