"""Level 3's searches. Each asks only whether there is a forced win, and gives up after `Limit` nodes."""

from typing import Literal

from typelist import Template, Where, _, and_, equal_to, head, if_, less_equal, push_back, tail, type_list_n

from ...rules.search import best_move, deepen, found, search
from ...rules.variables import After, Best, Cells, Depth, Depths, Limit, Move, Nodes, State, Value
from .endgame import draw, forcing_first, moves_to_end, safe_play, win
from .moves import after
from .pieces import none


class short_depths(type_list_n[Literal[1], Literal[3], Literal[5]]):
    """Odd numbers, since a win ends with a move of the winner's that leaves no safe reply."""


class win_search(Template[Limit, Depth]):
    """A search with a null window, which tells a win from anything less."""

    type: search[safe_play, Depth, draw, win, Limit]


class is_proof(Template[Limit, found[_, Value, Nodes]]):
    """Whether a search found a win within its limit."""

    type: and_[equal_to[Value, win], less_equal[Nodes, Limit]]


class proven_win(Template[Limit, State, Cells], Where[Best, Depths]):
    """A move that is proved to win, or `none`. Short wins are sought first, since they are cheap to find."""

    type: if_[is_proof[Limit, Best], found.move[Best], none]
    Best: deepen[tail[Depths], win_search[Limit, head[Depths]], State, forcing_first[State, Cells]]
    Depths: push_back[moves_to_end[State], short_depths]


class is_refuted(Template[Limit, State, Move], Where[After]):
    """Whether the opponent is proved to win after this move."""

    type: is_proof[Limit, best_move[win_search[Limit, moves_to_end[After]], After]]
    After: after[State, Move]
