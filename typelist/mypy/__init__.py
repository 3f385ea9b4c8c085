"""The mypy plugin: `plugins = typelist.mypy` makes mypy compute `Eval[...]`.

It has no evaluator of its own, and it never imports the program that is checked. mypy calls `hooks` twice for
a module: during semantic analysis, which gives annotations their meaning, and then as it checks expressions.

    hooks, recognizing    mypy's entry points, and which names need one
    uses/                 each place where an `Eval[...]` can stand; `reducing` computes it there
    translating/          mypy's types and the user's templates as terms, and a result as a mypy type
    preserving/           what mypy would drop and an `Eval` may need, such as `Annotated` metadata
    tree/                 finding things in mypy's tree, and adding to it
    dependencies          what a cached run, or the daemon, must compute again after an edit
    configuration         the limits in mypy's config file
"""

import hashlib
from pathlib import Path

from mypy.errors import CompileError
from mypy.plugin import Plugin

__all__ = ["plugin"]

#: mypy discards its cache when this changes. The cache holds results, and the plugin's notes on every module.
__version__ = hashlib.sha256(
    b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.parent.rglob("*.py")))
).hexdigest()

#: The plugin works on mypy's own tree, which changes between releases. The `mypy` extra has the same range.
OLDEST, NEWEST = (2, 0), (2, 5)


def plugin(version: str) -> type[Plugin]:
    """The entry point that mypy calls."""
    if not OLDEST <= tuple(map(int, version.partition("+")[0].split(".")[:2])) <= NEWEST:
        supported = "{}.{} to {}.{}".format(*OLDEST, *NEWEST)
        raise CompileError([f"typelist.mypy supports mypy {supported}, and this is mypy {version}"])
    from .hooks import TypelistPlugin

    return TypelistPlugin
