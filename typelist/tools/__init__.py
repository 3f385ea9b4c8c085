"""Tools to see a metaprogram think. `python -m typelist` gives them a command line.

watching    an evaluation that reports each call; `tracing` and `profiling` listen to it
nodes       the tree of a trace, which `terminal` and `page` draw as rows of `labels`
workspace   the names of a session, and the text that is typed there (`mistakes`, `definitions`)
commands    `eval`, `trace` and `profile`, for `cli` and for the `prompt`
reference   the docstrings, as `help` and as the reference manual
sync        computed types written out in the source, for checkers that take no plugins
"""

from .nodes import Node
from .profiling import Profile, Row, profile
from .tracing import trace

__all__ = ["Node", "Profile", "Row", "profile", "trace"]
