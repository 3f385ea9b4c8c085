"""The move server, and the page that plays against it. `python -m tictactoe serve` starts them.

`app` checks a request against its game's `schemas.py`, and sends it through a `pool` to a `worker` process.
There the game's `answers.py` puts it to the rules. The HTTP interface is public; these modules are not.
"""
