"""How each level chooses. Start at `levels`.

Level 1 is in `priorities`; level 2 in `fours`, `threats`, `safety` and `lookahead`; level 3 in `prospects`
and `foresight`.
"""
