"""The cons cell.

A template computes a type from types. Its parameters stand in `Template[...]`, and its result is the
annotation called `type`.

A list is a chain of cells. `type_list[Head, Tail]` holds one item and the rest of the list, and
`empty_list` ends the chain. The checks write `type_list[int, empty_list]` as `[int]`, for short.

Replace the `...` below, so that `both` gives the list of its two arguments. Build it from `type_list`
and `empty_list`.

    both[int, str] -> [int, str]
"""

from __future__ import annotations

from typelist import Template, empty_list, type_list
from typelist.variables import A, B


class both(Template[A, B]):
    # Your answer:
    type: type_list[A, type_list[B, empty_list]]


HINT = (
    "The second argument of a cell is a list, not an item. So two items take two cells, one inside the other."
)
WITHOUT = ["list_of", "type_list_n"]
CHECKS = """
    both[str, int] -> [str, int]
    both[1, 1] -> [1, 1]
    both[[1], []] -> [[1], []]
"""
