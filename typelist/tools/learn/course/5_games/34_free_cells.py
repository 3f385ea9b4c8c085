"""The free cells.

The cells of a board are numbered from 0 to 8. `iota[N]` lists the numbers below `N`, `type_at[I, L]` is
the item at an index, and `same_type[A, B]` compares any two types.

List the numbers of the empty cells.

    free_cells[[x, o, e, e, x, o, o, x, e]] -> [2, 3, 8]
"""

from __future__ import annotations

from typing import Literal

from typelist import Template, _1, iota, same_type, select, type_at
from typelist.variables import B


class e: ...


class x: ...


class o: ...


class free_cells(Template[B]):
    # Your answer:
    type: select[iota[Literal[9]], same_type[type_at[_1, B], e]]


HINT = "Select from iota[Literal[9]]. The function looks up the cell _1 on the board."
CHECKS = """
    free_cells[[e, e, e, e, e, e, e, e, e]] -> [0, 1, 2, 3, 4, 5, 6, 7, 8]
    free_cells[[x, o, x, x, o, o, o, x, x]] -> []
    free_cells[[e, x, x, o, e, o, x, e, o]] -> [0, 4, 7]
"""
