"""Taking turns: who acts, what they may do, what follows, and how the game ends.

A *table* is the whole state of a game. An *act* is one thing that a player does, as a number: a cell
to move on or, in Quarto, also a piece to give. A turn is one act or more.

Each game's `acts.py` has its own kind of table, and specializes for it the templates that have no body.
The page and the terminal know a game only through this module.
"""

from typing import Literal, TypeAlias

from typelist import Template, _1, and_, contains, empty_list, empty_type, if_, not_, same_type, select

from .variables import Act, Level, Player, Reply, Seed, Table

first_player: TypeAlias = Literal["first"]
second_player: TypeAlias = Literal["second"]
drawn: TypeAlias = Literal["draw"]


class opponent(Template[Player]):
    """The other player."""

    type: if_[same_type[Player, first_player], second_player, first_player]


# What each game defines.


class next_player(Template[Table]):
    """The player who acts next, if the game goes on."""


class all_acts(Template[Table]):
    """Every act that the game has, legal or not."""


class is_available(Template[Table, Act]):
    """Whether the next player may do one of those acts, if the game goes on."""


class after(Template[Table, Act]):
    """The table that a legal act leaves."""


class verdict(Template[Table]):
    """The player who has won, or `drawn`; `empty_type` while the game goes on."""


class winning_lines(Template[Table]):
    """Every line that has won, each as a list of its cells."""


class reply_at(Template[Seed, Level, Table]):
    """The compiler's choice for the rest of this turn, in the form that the game's `game` gives."""


class acts_in(Template[Table, Reply]):
    """The acts that carry out such a reply."""


# What follows from those, in any game.


class is_over(Template[Table]):
    """Whether the game has a verdict."""

    type: not_[same_type[verdict[Table], empty_type]]


class turn(Template[Table]):
    """The player whose turn it is; `empty_type` once the game is over."""

    type: if_[is_over[Table], empty_type, next_player[Table]]


class allows(Template[Table, Act]):
    """Whether an act is legal."""

    type: and_[not_[is_over[Table]], contains[Act, all_acts[Table]], is_available[Table, Act]]


class legal_acts(Template[Table]):
    """All that the player whose turn it is may do."""

    type: select[all_acts[Table], allows[Table, _1]]


class acts_to_play(Template[Table, Reply]):
    """What the compiler does in a reply. Once the game is over, a reply only repeats the verdict."""

    type: if_[is_over[Table], empty_list, acts_in[Table, Reply]]
