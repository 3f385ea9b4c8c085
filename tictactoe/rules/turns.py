"""Taking turns, in any game.

A *table* is the whole state of a game. An *act* is one thing that a player does, as an integer. A turn is
one act or more. The templates here take a game as a `game_rules`, which holds the game's own templates.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from typelist import (
    Data, Function, Template, _, _1, _2, accumulate, apply, contains, empty_list, empty_type, for_, if_, last,
    list_of, not_, push_back, same_type,
)  # fmt: skip

from .variables import Act, Acts, After, GoesOn, Player, Reply, Rule, Rules, Start, Table, ToMove, Verdict

first_player: TypeAlias = Literal["first"]
second_player: TypeAlias = Literal["second"]
drawn: TypeAlias = Literal["draw"]


class opponent(Template[Player]):
    """The other player."""

    type: if_[same_type[Player, first_player], second_player, first_player]


class rule(Template[Rule]):
    """The name of a rule. Derive a class from it, whose docstring is the reason that `explain` gives."""

    type: Rule


class game_rules(Data[Function[ToMove], Function[Acts], Function[After], Function[Verdict]]):
    """A game's `to_move`, `acts`, `after` and `verdict`."""


class mover_at(Template[game_rules[ToMove, _, _, _], Table], memoised=False):
    """The player who acts next, if the game goes on."""

    type: apply[ToMove, Table]


class verdict_at(Template[game_rules[_, _, _, Verdict], Table], memoised=False):
    """The player who has won, or `drawn`; `empty_type` while the game goes on."""

    type: apply[Verdict, Table]


class is_over(Template[Rules, Table], memoised=False):
    type: not_[same_type[verdict_at[Rules, Table], empty_type]]


class turn(Template[Rules, Table], memoised=False):
    """The player whose turn it is; `empty_type` once the game is over."""

    type: if_[is_over[Rules, Table], empty_type, mover_at[Rules, Table]]


class legal_acts(Template[game_rules[_, Acts, _, Verdict], Table], memoised=False):
    """All that the player whose turn it is may do: nothing, once the game is over."""

    type: if_[same_type[apply[Verdict, Table], empty_type], apply[Acts, Table], empty_list]


class allows(Template[Rules, Table, Act]):
    type: contains[Act, legal_acts[Rules, Table]]


class after_act(Template[game_rules[_, _, After, _], Table, Act], memoised=False):
    type: apply[After, Table, Act]


class after_acts(Template[Rules, Table, Acts]):
    type: accumulate[Acts, Table, after_act[Rules, _1, _2]]


class play_out(Template[Start, Function[GoesOn], Function[Reply]]):
    """`Start`, then the `Reply` to the last result, for as long as the game `GoesOn` after it."""

    type: for_[list_of[Start], apply[GoesOn, last[_1]], push_back[apply[Reply, last[_1]], _1]]
