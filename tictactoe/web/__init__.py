"""The move server, and the page that plays against it. `python -m tictactoe serve` starts them.

`app` checks a request against the `schemas` of its route, and sends it through a `pool` to a `worker`
process, which calls `tictactoe.answers`. The HTTP interface is public; these modules are not.
"""
