"""The mypy plugin: `plugins = typelist.mypy` makes mypy compute `Eval[...]`.

It has no evaluator of its own, and it never imports the program that is checked. An `Eval[...]`
passes through these modules in order:

    hooks         finds it in an annotation, an alias, a call or an attribute
    reducing      waits until it is complete, evaluates it, and reports what goes wrong
    reading       mypy's types become terms
    program       the user's templates and specializations are rebuilt from mypy's tree
    classes       other classes get stand-ins, with the fields that `records` and `typed_dicts` find
    writing       the result becomes a mypy type; `inheriting` makes the class for an `inherit[...]`

`dependencies` keeps cached and daemon runs right. Whatever needs the evaluator loads at the first `Eval`.
"""

from mypy.plugin import Plugin

from . import codes as _codes  # noqa: F401
from .hooks import TypelistPlugin

__all__ = ["plugin"]


def plugin(version: str) -> type[Plugin]:
    """The entry point that mypy calls."""
    return TypelistPlugin
