"""Keeping pickles loadable when files move. A pickle names each class and function by its module.

A new pickle of a type, a result or a public function names only public modules. Those of version 0.1 name
modules that are gone: `FORMER_MODULES`.
"""

import sys
from collections.abc import Mapping
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any

#: For a module of today, the former modules whose names it has. A former package is listed too.
FORMER_MODULES = {
    "typelist": """
        cells combinators ends filtering finding generators inheritance isolation lists loops pairs pairwise
        queries records sequences shuffling slicing sorting suffixes transforming uniqueness
        core.notation core.parameters core.units core.budget core.run.limits core.run.units core.pickling
        core.ordinary core.ordinary.literals core.ordinary.shapes
        core.pytypes core.pytypes.shapes core.pytypes.variables
        interop interop.calls interop.classes interop.evaluating interop.records interop.reflection
        interop.signatures interop.unions
    """,
    "typelist.computed.libraries.options": "core.pytypes.options",
    "typelist.computed.classes.runtime_facts": "core.pytypes.reflection",
    "typelist.tools": "tools.nodes tools.profiling",
}


def restore_former_modules(package: str, table: Mapping[str, str]) -> None:
    """Import looks in `sys.modules` again after it has loaded a package, so an entry there is enough."""
    for present, formers in table.items():
        for former in formers.split():
            name = f"{package}.{former}"
            vars(sys.modules.setdefault(name, ModuleType(name)))["__getattr__"] = partial(_moved_to, present)


def _moved_to(module: str, name: str) -> Any:
    if name.startswith("__"):  # tools ask every module for `__file__` and the like
        raise AttributeError(name)
    names = import_module(module)
    return getattr(names, name if hasattr(names, name) else f"_{name}")


def pickle_from(package: str, *things: Any) -> None:
    """Have pickles look for these in a package. One that it does not export is put there as `_name`.

    Templates and `Data` need none of this: see `core.declare.pickling`.
    """
    names = vars(sys.modules[package])
    for thing in things:
        thing.__module__ = package
        if thing.__name__ not in names["__all__"]:
            thing.__qualname__ = f"_{thing.__name__}"
            names[thing.__qualname__] = thing
