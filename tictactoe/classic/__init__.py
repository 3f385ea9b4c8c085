"""Tic-tac-toe. `choose` gives a move to programs, `judge` an outcome, and `rules` is the game itself."""

from ..former import register_former_modules
from .api import Move, Verdict, choose, judge, move_expression

__all__ = ["Move", "Verdict", "choose", "judge", "move_expression"]

register_former_modules(__name__)
