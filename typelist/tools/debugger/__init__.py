"""The debugger: a cursor over a trace that is filled in on demand, and forgotten again behind it.

paused_calls  one call, run a step at a time by the watched interpreter
cursor        a position among those calls, and walking forwards and backwards from it
movements     where `step`, `next`, `return` and `continue` stop
breakpoints   a pattern or a line, and its condition
reach         whether a call could lead to a breakpoint
inspecting    the names that `p` and `break` can see
views         frames and stops as text
shell         the commands
"""

import sys

from ..watching import read_expression


def debug(expression: object) -> None:
    """Opens the debugger at the start of an expression. It reads its commands from standard input.

    [tools.md](tools.md#debug) lists them. `limits` applies to each command, and not to the wait between two.
    """
    from ..workspace import starting_names
    from .shell import Shell  # rich is slow to import

    names = sys._getframe(1).f_globals
    Shell(read_expression(expression, names), starting_names() | names).run()
