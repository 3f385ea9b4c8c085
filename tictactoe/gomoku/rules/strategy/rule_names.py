"""The rules that can decide a move. `explain` and the page give a docstring as the reason."""

from typing import Literal

from ....rules.turns import rule


class centre(rule[Literal["centre"]]):
    """The board is empty."""


class any_near_cell(rule[Literal["any near cell"]]):
    """Level 0 lets the seed pick any cell within two of a stone."""


class five(rule[Literal["five"]]):
    """The move completes five in a row."""


class block_a_four(rule[Literal["block a four"]]):
    """The opponent would make five here."""


class open_four(rule[Literal["open four"]]):
    """The move threatens five in two places."""


class stop_an_open_three(rule[Literal["stop an open three"]]):
    """The opponent would make an open four, or two fours."""


class double_threat(rule[Literal["double threat"]]):
    """The move makes an open three or a four in two directions."""


class stop_a_double_threat(rule[Literal["stop a double threat"]]):
    """The opponent would make threats in two directions here."""


class best_score(rule[Literal["best score"]]):
    """No pattern applies, and this cell scores the most."""


class win_by_fours(rule[Literal["win by fours"]]):
    """Every reply is forced, up to the five."""


class win_by_threats(rule[Literal["win by threats"]]):
    """The move threatens a win by fours, and every defence loses to more threats."""


class defend_against_fours(rule[Literal["defend against fours"]]):
    """The opponent threatens a win by fours; alpha-beta chose among the defences."""


class search(rule[Literal["search"]]):
    """Alpha-beta chose among the best-scoring cells that give the opponent no forced win."""


class deep_search(rule[Literal["deep search"]]):
    """A selective search chose among the cells that give the opponent no win by fours."""
