"""Searching a game.

Two players take turns to remove stones from a heap of `N`. The list `M` says how many a move may take.
A player who cannot move loses. So a position is won if some move leaves a position that is not won.

Tell whether the player to move wins. `and_` stops at its first false argument, and `not_` negates one.

    wins[4, [1, 2, 3]] -> False
    wins[5, [1, 2, 3]] -> True
"""

from __future__ import annotations

from typelist import Template, _1, and_, any_of, less_equal, minus, not_
from typelist.variables import M, N


class wins(Template[N, M]):
    # Your answer:
    type: any_of[M, and_[less_equal[_1, N], not_[wins[minus[N, _1], M]]]]


HINT = "Use any_of over M. A move _1 must be at most N, and the opponent must not win from minus[N, _1]."
CHECKS = """
    wins[0, [1]] -> False
    wins[1, [2, 5]] -> False
    select[iota[15], not_[wins[_1, [1, 3, 4]]]] -> [0, 2, 7, 9, 14]
    wins[200, [1, 2, 3]] -> False
"""
