"""Five in a row. `choose` gives a move to programs, `judge` an outcome, and `rules` is the game itself."""

from .choosing import Move, Verdict, choose, judge, move_expression

__all__ = ["Move", "Verdict", "choose", "judge", "move_expression"]
