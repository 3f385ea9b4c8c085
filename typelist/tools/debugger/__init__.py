"""The debugger. Evaluation is pure, so it keeps no recording: it runs any part again when needed.

bodies        one body, run a step at a time; the ordinary evaluator answers the calls that are stepped over
cursor        a position in the tree of bodies, and walking forwards and backwards from it
scout         running ahead of the cursor, to the next place where it may stop
quick_bodies  bodies compiled for the scout
reach         whether a call could lead to a breakpoint, or to anything that is shown
movements     where `step`, `next`, `return` and `continue` stop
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
    from ..workspace import Workspace
    from .shell import Shell  # rich is slow to import

    names = sys._getframe(1).f_globals
    Shell(read_expression(expression, names), Workspace().names | names).run()
