"""Tools that show how a metaprogram is evaluated. `python -m typelist` gives them a command line.

trace_steps  what a trace is made of: calls, branches and locals
watching     the one interpreter that records those steps, for all the tools below
describing/  what is said of one call: its variables, its cases, the place of each step, and its pictures
tracing/     `trace` and `profile`, for the terminal and as a page
debugger/    a cursor over a trace that is filled in on demand
workspace    the names of a session, and reading typed text; `mistakes` words its errors
commands     `eval`, `trace`, `profile` and `debug`, for `cli` and for the prompt
prompt/      the prompt, notebooks, `help` and the reference manual
learn/       the course of exercises
sync_command `sync`, which writes computed types out for other checkers
"""

from ..pickles import pickle_from
from .debugger import debug
from .describing.pictures import register_picture
from .prompt.notebooks import load_ipython_extension as load_ipython_extension
from .prompt.notebooks import unload_ipython_extension as unload_ipython_extension
from .tracing.nodes import Node
from .tracing.profiling import Profile, Row, profile
from .tracing.recording import trace

__all__ = ["Node", "Profile", "Row", "debug", "profile", "register_picture", "trace"]

pickle_from(__name__, Profile, Row, debug, profile, register_picture, trace)
