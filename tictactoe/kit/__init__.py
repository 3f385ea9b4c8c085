"""What every game gets, written once: commands, the play loop, matches, explanations and routes.

A game plugs in as one `Game`. Start at `game.py`.
"""
