"""Quarto. `choose` gives a move to programs, `judge` an outcome, and `rules` is the game itself."""

from typelist.pickles import pickle_from, restore_former_modules

from .api import Move, Verdict, choose, judge, move_expression

__all__ = ["Move", "Verdict", "choose", "judge", "move_expression"]

# Pickles name this package. Those of version 0.1 may name a module that is gone.
pickle_from(__name__, Move, Verdict, choose, judge, move_expression)
restore_former_modules(__name__, {__name__: "choosing"})
