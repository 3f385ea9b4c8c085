"""The move server, and the page that plays against it. `python -m tictactoe serve` starts them.

A request goes from `app`, which checks its shape against `schemas`, through a `pool` to a `worker`
process, where one of the `games` puts it to the rules. Only the workers evaluate types, and only
the server imports FastAPI. The HTTP interface is public; these modules are not.
"""

__all__: list[str] = []
