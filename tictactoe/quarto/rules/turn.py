"""One turn, which is to choose a move and make it; and a whole game of them."""

from typelist import (
    Accessor, Data, Template, Where, _, _1, case_, default_, empty_list, head, if_, length, list_of, match_,
    set_at,
)  # fmt: skip

from ...rules.turns import play_out
from ...rules.variables import (
    After, Board, Cell, Decision, Gift, Hand, Legal, Level, Line, Outcome, Own, Record, Rule, Seed, Squares,
    State, Won,
)  # fmt: skip
from .board import outcome, state_of, won_lines
from .legality import fault, fault_at_turn, unless
from .levels import decide, decision
from .moves import free_cells, move
from .pieces import is_none, none
from .sets import members


class reply(Data[Cell, Gift, Rule, Board, Outcome, Line, Squares]):
    """A move and the rule that chose it; then the board that it leaves, and how that game stands.

    `Gift` is the next hand. What does not apply is `none`, and `Line` is empty unless it has won.
    """

    class cell(Accessor[Record]): ...

    class gift(Accessor[Record]): ...

    class board(Accessor[Record]): ...

    class outcome(Accessor[Record]): ...


class do_move(Template[decision[move[Cell, Gift], Rule], Squares, Board, Hand], Where[Line, Won, After]):
    """The reply that carries out a decision."""

    type: reply[Cell, Gift, Rule, After, outcome[Squares, After], Line, Squares]
    Line: if_[length[Won], members[head[Won]], empty_list]
    Won: won_lines[Squares, After]
    After: if_[is_none[Cell], Board, set_at[Cell, Hand, Board]]


class standing(Template[Squares, Board, Hand], Where[Legal]):
    """A position as it is, as a reply with no move."""

    type: do_move[decision[move[none, Hand], none], Squares, Legal, none]
    Legal: unless[fault[Squares, Board, Hand], Board]


class game(Template[Seed, Level, Squares, Board, Hand], Where[State, Legal]):
    """The compiler's `reply`. When the game is over already, it has no cell, gift or rule."""

    type: if_[
        is_none[outcome[Squares, Legal]],
        do_move[decide[Seed, Level, State, free_cells[State]], Squares, Board, Hand],
        standing[Squares, Board, none],
    ]
    State: state_of[Squares, Board, Hand]
    Legal: unless[fault_at_turn[Squares, Board, Hand], Board]


class game_from_cell(Template[Seed, Level, Cell, Squares, Board, Hand], Where[Decision, Own, State]):
    """As `game`, in the middle of a turn: the hand has gone to `Cell`, and that did not end the game.

    If the level would have placed there itself, it keeps to the gift that it had in mind.
    """

    type: do_move[Decision, Squares, Board, Hand]
    Decision: match_[
        Own, case_[decision[move[Cell, _], _], Own], default_[decide[Seed, Level, State, list_of[Cell]]]
    ]
    Own: decide[Seed, Level, State, free_cells[State]]
    State: state_of[Squares, Board, Hand]


class whole_game(Template[Seed, Level, Squares, Board, Hand]):
    """The starting position as a reply with no move, then each reply to the one before it."""

    type: play_out[
        standing[Squares, Board, Hand],
        is_none[reply.outcome[_1]],
        game[Seed, Level, Squares, reply.board[_1], reply.gift[_1]],
    ]
