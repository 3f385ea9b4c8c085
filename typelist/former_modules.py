"""The modules of earlier releases, which pickles still name.

Import looks in `sys.modules` again after it has loaded the parent package, so an entry there is enough.
"""

import sys
from importlib import import_module

#: Former modules, by the module that has their names now. "" is the package itself.
FORMER_MODULES = {
    "": """cells combinators ends filtering finding generators inheritance isolation loops pairs pairwise
        queries records sequences shuffling slicing sorting suffixes transforming uniqueness
        core.notation core.parameters core.units""",
    ".core.declare.expressions": "core.pickling",
    ".core.run.limits": "core.budget",
    ".core.pytypes": "core.ordinary",
    ".core.pytypes.shapes": "core.ordinary.shapes",
    ".core.pytypes.reading": "core.ordinary.literals",
}


def install() -> None:
    for present, formers in FORMER_MODULES.items():
        for former in formers.split():
            sys.modules[f"{__package__}.{former}"] = import_module(f"{__package__}{present}")
