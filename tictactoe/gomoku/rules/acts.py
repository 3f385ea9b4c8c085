"""Five in a row under the names that every game defines. The table is the `board`.

An act is a cell, counted row by row.
"""

from typing import Literal, TypeAlias

from typelist import (
    Template, Where, _, _1, and_, bit_and, bit_or, case_, chunks, contains, default_, divides, empty_type,
    if_, in_unit, iota, list_of, match_, modulus, not_, plus, same_type, select, switch_, times, transform,
)  # fmt: skip

from ...rules.turns import drawn, first_player, opponent, second_player
from ...rules.variables import (
    Act, Board, Cell, Free, Grid, Index, Level, Os, Other, Own, Rows, Seed, Size, Xs,
)  # fmt: skip
from .boards import board, figure_to_move, free_cells, is_exact, is_over, outcome, size_of
from .cells import cell_at, each_cell, index_of_cell, no_cells, steps, stride
from .patterns import row_along
from .turn import game, reply


class first_table(Template[Grid]):
    type: board[Grid, no_cells, no_cells]


start: TypeAlias = first_table[Literal[20]]


class cell_of(Template[Grid, Act], Where[Size]):
    type: cell_at[plus[times[divides[Act, Size], stride], modulus[Act, Size]]]
    Size: size_of[Grid]


class act_of(Template[Grid, Cell], Where[Index]):
    type: plus[times[divides[Index, stride], size_of[Grid]], modulus[Index, stride]]
    Index: index_of_cell[Cell]


class every_act(Template[Grid]):
    type: iota[times[size_of[Grid], size_of[Grid]]]


class to_move(Template[Board]):
    type: if_[same_type[figure_to_move[Board], Literal["X"]], first_player, second_player]


class allows(Template[board[Grid, Own, Other], Act]):
    """Whether an act is legal. This is far cheaper than listing all the `acts`."""

    type: and_[
        contains[Act, every_act[Grid]],
        not_[bit_and[cell_of[Grid, Act], bit_or[Own, Other]]],
        not_[is_over[board[Grid, Own, Other]]],
    ]


class acts(Template[board[Grid, Own, Other]], Where[Free]):
    type: select[every_act[Grid], bit_and[cell_of[Grid, _1], Free]]
    Free: free_cells[board[Grid, Own, Other]]


class after(Template[board[Grid, Own, Other], Act]):
    type: board[Grid, Other, bit_or[Own, cell_of[Grid, Act]]]


class verdict(Template[Board]):
    type: match_[
        outcome[Board],
        case_[Literal["win"], to_move[Board]],
        case_[Literal["loss"], opponent[to_move[Board]]],
        case_[Literal["draw"], drawn],
        default_[empty_type],
    ]


class mark(Template[Xs, Os, Cell]):
    type: switch_[
        case_[bit_and[Cell, Xs], Literal["X"]], case_[bit_and[Cell, Os], Literal["O"]], default_[Literal[""]]
    ]


class cells(Template[board[Grid, Own, Other]], Where[Os, Xs]):
    type: chunks[size_of[Grid], transform[every_act[Grid], mark[Xs, Os, cell_of[Grid, _1]]]]
    Os: if_[same_type[Xs, Own], Other, Own]
    Xs: if_[same_type[to_move[board[Grid, Own, Other]], first_player], Own, Other]


class winning_lines(Template[board[Grid, _, Other]], Where[Rows]):
    type: transform[Rows, transform[each_cell[_1], act_of[Grid, _1]]]
    Rows: select[transform[steps, row_along[_1, Other, is_exact[Grid]]], _1]


class reply_at(Template[Seed, Level, Board]):
    """`in_unit` frees the search's results, which would pile up during a match."""

    type: in_unit[game[Seed, Level, Board]]


class acts_in(Template[board[Grid, _, _], reply[Cell, _, _, _, _, _]]):
    type: list_of[act_of[Grid, Cell]]
