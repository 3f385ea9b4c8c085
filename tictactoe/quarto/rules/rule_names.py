"""The rules that can decide a move. `explain` and the page give a docstring as the reason."""

from typing import Literal

from ...rules.turns import rule


class first_gift(rule[Literal["first gift"]]):
    """There is nothing to place yet, and the seed picks the gift."""


class any_move(rule[Literal["any move"]]):
    """Level 0 lets the seed pick among all the legal moves."""


class win(rule[Literal["win"]]):
    """The piece in hand completes a line."""


class last_piece(rule[Literal["last piece"]]):
    """One cell is left, and there is nothing to give."""


class no_safe_gift(rule[Literal["no safe gift"]]):
    """Every gift lets the opponent win at once, so the seed picks one."""


class safe_gift(rule[Literal["safe gift"]]):
    """The seed picks among the moves whose gift cannot win at once."""


class forced_win(rule[Literal["forced win"]]):
    """The search found that this move wins against any defence."""


class hold_the_draw(rule[Literal["hold the draw"]]):
    """The search found no forced win, and that this move cannot lose."""


class play_on(rule[Literal["play on"]]):
    """The search found that every move loses to perfect play; this one not at once."""


class keep_it_sharp(rule[Literal["keep it sharp"]]):
    """No win is proved, so this safe move keeps as many ways to win open as it can."""
