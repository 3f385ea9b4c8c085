"""The mypy plugin: `plugins = typelist.mypy` makes mypy compute `Eval[...]`.

It has no evaluator of its own, and it never imports the program that is checked. mypy calls `hooks` twice for
a module: during semantic analysis, which gives annotations their meaning, and then as it checks expressions.

Where an `Eval[...]` is found:

    hooks, recognizing    mypy's entry points, and which names need one
    annotations           annotations, aliases and bases; with `arguments`, `statements` and `values`
    with_fields           `WithFields[...]` as a base
    calls, functions      a signature at each call, and what its definition needs for that

How it is computed:

    reducing              waits until it is complete, evaluates it, and reports what goes wrong at its `sites`
    reading, writing      mypy's types become terms, and the result becomes a mypy type
    program               the user's templates and specializations are rebuilt from mypy's tree
    classes, facts        other classes get stand-ins, which answer from `records` and `subtyping`

What mypy would lose, and `keeping` saves in every module:

    annotated, quoting    the metadata of `Annotated[...]`
    bodies                the order of a class's fields, and which have defaults
    positional            the names of positional-only parameters

`dependencies` keeps cached and daemon runs right. Whatever needs the evaluator loads at the first `Eval`.
"""

from mypy.plugin import Plugin

from .. import __version__ as __version__  # mypy discards its whole cache when this or this file changes
from . import codes as _codes  # noqa: F401
from .hooks import TypelistPlugin

__all__ = ["plugin"]


def plugin(version: str) -> type[Plugin]:
    """The entry point that mypy calls."""
    return TypelistPlugin
