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
import os

from mypy.errors import CompileError
from mypy.plugin import Plugin

__all__ = ["plugin"]


def _digest_of_source() -> str:
    digest = hashlib.sha256()
    for folder, subfolders, files in os.walk(os.path.dirname(os.path.dirname(__file__))):
        subfolders[:] = sorted(set(subfolders) - {"__pycache__", "tools"})  # no result depends on these
        for name in sorted(name for name in files if name.endswith(".py")):
            with open(os.path.join(folder, name), "rb") as file:
                digest.update(file.read())
    return digest.hexdigest()


#: mypy discards its cache when this changes. The cache holds results, and the plugin's notes on every module.
__version__ = _digest_of_source()

#: The plugin works on mypy's own tree, which changes between releases. The `mypy` extra has the same range.
OLDEST, NEWEST = (2, 0), (2, 5)


def plugin(version: str) -> type[Plugin]:
    """The entry point that mypy calls."""
    if not OLDEST <= tuple(map(int, version.partition("+")[0].split(".")[:2])) <= NEWEST:
        supported = "{}.{} to {}.{}".format(*OLDEST, *NEWEST)
        raise CompileError([f"typelist.mypy supports mypy {supported}, and this is mypy {version}"])
    from .hooks import TypelistPlugin

    return TypelistPlugin
