"""What lies behind a move, for people to read."""

from typing import Literal, TypeAlias

from typelist import (
    Template, Where, _1, and_, case_, contains, default_, empty_type, list_of, minus, not_, pair, same_type,
    switch_, transform, true_, tuple_,
)  # fmt: skip

from ....rules.search import found
from ....rules.selective import option, progress
from ....rules.variables import Cell, Count, Moves, Position, Progress, Rule, Seed, Threats
from ..positions import gain, gain_by, passed, played
from . import rule_names
from .candidates import first_few, near, ranked
from .foresight import fitted_worths, work_per_move
from .fours import shortest_win
from .levels import deep_search, most_rounds, moves_ahead, threats_within
from .lookahead import best_of
from .safety import is_lasting, safe_moves, settled
from .threats import win_by_threats

#: How many of the best-scoring cells are shown, when there was no search.
shown_cells: TypeAlias = Literal[8]


class scored_cells(Template[Seed, Position], Where[Moves]):
    """`pair[cell, gain]` for the best-scoring cells."""

    type: transform[first_few[shown_cells, Moves, true_], pair[_1, gain[Position, _1]]]
    Moves: ranked[Seed, Position, near[Position]]


class searched_cells(Template[Seed, Position]):
    """`tuple_[cell, gain, value]` for each move that level 2 gives to alpha-beta.

    Each is searched again by itself: among the others, it was only shown to be no better than the best.
    """

    type: transform[
        safe_moves[Seed, Position, threats_within[moves_ahead]],
        tuple_[_1, gain[Position, _1], found.value[best_of[Position, list_of[_1], moves_ahead]]],
    ]


class foreseen_cells(Template[Seed, Position], Where[Moves]):
    """`pair[cell, gain]` for each move that level 3 compares, in the order that its search left them."""

    type: transform[Moves, pair[_1, gain_by[fitted_worths, Position, _1]]]
    Moves: transform[progress.options[deep_search[Seed, Position, most_rounds]], option.move]


class foreseen_value(Template[Seed, Position], Where[Progress]):
    """`pair[value, positions visited]` for level 3's search."""

    type: pair[progress.value[Progress], minus[work_per_move, progress.work[Progress]]]
    Progress: deep_search[Seed, Position, most_rounds]


class first_threat(Template[Position, Cell]):
    """The win by fours that a move threatens."""

    type: shortest_win[passed[played[Position, Cell]]]


class searching_rules(list_of[rule_names.defend_against_fours, rule_names.search, rule_names.deep_search]):
    """The rules that choose among safe moves, and among unsafe ones if they find no other."""


class unstopped_win(Template[Rule, Position, Cell], Where[Threats, Count]):
    """The kind of win against which a search found no defence: "fours", "threats" or `empty_type`."""

    type: switch_[
        case_[not_[contains[Rule, searching_rules]], empty_type],
        case_[not_[is_lasting[Position, Cell]], Literal["fours"]],
        case_[and_[same_type[Rule, rule_names.search], Threats], Literal["threats"]],
        default_[empty_type],
    ]
    Threats: win_by_threats[settled[played[Position, Cell]], Count]
    Count: threats_within[moves_ahead]
