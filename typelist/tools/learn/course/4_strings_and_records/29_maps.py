"""Maps.

A map is a list of `pair[key, value]`. `map_get[Key, M, Default]` reads one, and `map_set[Key, Value, M]`
gives a copy with that key set. A new key goes at the end.

Complete `counted`, which adds one to the count of `K`, so that `tally` counts the items of a list.

    tally[[int, str, int]] -> [pair[int, 2], pair[str, 1]]
"""

from __future__ import annotations

from typing import Literal

from typelist import Template, accumulate, empty_list, inc, map_get, map_set
from typelist.variables import K, L, M


class tally(Template[L]):
    type: accumulate[L, empty_list, counted]


class counted(Template[M, K]):
    # Your answer:
    type: map_set[K, inc[map_get[K, M, Literal[0]]], M]


HINT = "A key that is not in the map yet has the count 0."
CHECKS = """
    counted[[pair[int, 41]], int] -> [pair[int, 42]]
    tally[[]] -> []
    tally[[3, 1, 1, 3, 2, 3]] -> [pair[3, 3], pair[1, 2], pair[2, 1]]
"""
