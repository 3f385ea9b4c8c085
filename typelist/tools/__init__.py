"""Tools that show how a metaprogram is evaluated. `python -m typelist` gives them a command line.

watching    interpreters that report each step; `hiding` says which steps are the library's own
tracing     records a tree of `nodes`; `outlines` picks its rows, which `terminal` and `page` draw
profiling   counts and times the calls
debugger/   steps through an evaluation, in both directions
frames      what is told of one call: its variables, its cases, its source (`listings`), and `pictures`
workspace   the names of a session, and the text that is typed there (`mistakes`, `call_patterns`)
commands    `eval`, `trace`, `profile` and `debug`, for `cli` and for the `prompt`
redefining  defining a name again, at the prompt and in `notebooks`
reference   the docstrings, as `help` and as the reference manual; `other_names` has faslib's and Mp11's
sync/       writes computed types into source files
"""

from .debugger import debug
from .nodes import Node
from .notebooks import load_ipython_extension as load_ipython_extension
from .notebooks import unload_ipython_extension as unload_ipython_extension
from .pictures import register_picture
from .profiling import Profile, Row, profile
from .tracing import trace

__all__ = ["Node", "Profile", "Row", "debug", "profile", "register_picture", "trace"]
