"""Three in a row.

`lines` lists the eight lines, each as the numbers of its three cells. `any_of[L, F]` and `all_of[L, F]`
tell whether a function is true of any item, or of all.

Tell whether the figure `F` has a whole line on the board `B`.

    has_won[x, [x, x, x, o, o, e, e, e, e]] -> True
    has_won[o, [x, x, x, o, o, e, e, e, e]] -> False
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import (
    Template, _1, all_of, any_of, chunks, iota, list_of, merge, outer, same_type, transform, type_at,
)  # fmt: skip
from typelist.variables import B, F


class e: ...


class x: ...


class o: ...


rows: TypeAlias = chunks[Literal[3], iota[Literal[9]]]
columns: TypeAlias = transform[iota[Literal[3]], transform[rows, type_at[outer[_1], _1]]]
diagonals: TypeAlias = list_of[
    list_of[Literal[0], Literal[4], Literal[8]], list_of[Literal[2], Literal[4], Literal[6]]
]
lines: TypeAlias = merge[rows, columns, diagonals]


class has_won(Template[F, B]):
    # Your answer:
    type: any_of[lines, all_of[_1, same_type[type_at[_1, B], F]]]


HINT = (
    "Any of the lines must have all of its cells equal to F. In all_of[_1, ...], the first _1 is a line, "
    "and a _1 in the second argument is the number of a cell."
)
CHECKS = """
    has_won[o, [x, o, x, e, o, x, e, o, e]] -> True
    has_won[x, [o, o, x, e, x, e, x, e, e]] -> True
    has_won[x, [x, o, x, x, o, o, o, x, x]] -> False
    has_won[x, [e, x, x, x, o, o, e, e, e]] -> False
"""
