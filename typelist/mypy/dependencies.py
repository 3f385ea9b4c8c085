"""Which modules an `Eval[...]` can see, and having it computed again when one of them changes.

A specialization takes effect from any module that is imported, however indirectly. mypy follows only
the names that a module uses, so it has to be told.
"""

from mypy.nodes import MypyFile, TypeInfo
from mypy.options import Options
from mypy.server.trigger import make_trigger, make_wildcard_trigger

from .names import LIBRARY, is_in_library

#: The daemon records no new dependencies while it rechecks part of a module, and an edited template
#: may need new ones. So every change that may matter fires this one trigger, which rechecks every `Eval`.
_ANY_CHANGE = make_wildcard_trigger("typelist.mypy")


class ImportGraph:
    """A copy of mypy's own map of imports, whose sets mypy empties as it searches them."""

    def __init__(self) -> None:
        self._originals: dict[str, set[str]] = {}
        self._imports: dict[str, tuple[str, ...]] = {}

    def update(self, import_map: dict[str, set[str]]) -> None:
        for module, imports in import_map.items():
            if self._originals.get(module) is not imports:
                self._originals[module], self._imports[module] = imports, tuple(imports)

    def visible_from(self, tree: MypyFile, modules: dict[str, MypyFile], options: Options) -> list[MypyFile]:
        """The user's modules that importing this one would run, each after those that it imports."""
        visible: list[MypyFile] = []
        seen = {tree.fullname}
        path = [(tree, iter(self._imported_by(tree.fullname)))]
        while path:
            name = next(path[-1][1], None)
            if name is None:
                visible.append(path.pop()[0])
            elif name not in seen and name in modules:
                seen.add(name)
                if not is_in_library(name) and not modules[name].is_typeshed_file(options):
                    path.append((modules[name], iter(self._imported_by(name))))
        return visible

    def _imported_by(self, module: str) -> list[str]:
        return sorted(self._imports.get(module, ()))


def depend_on_modules(tree: MypyFile, visible: list[MypyFile]) -> None:
    tree.module_refs.add(LIBRARY)
    for module in visible:
        tree.module_refs.add(module.fullname)
        _link(tree, make_wildcard_trigger(module.fullname), _ANY_CHANGE)


def watch_class(tree: MypyFile, info: TypeInfo) -> None:
    _link(tree, make_wildcard_trigger(info.fullname), _ANY_CHANGE)
    _link(tree, make_wildcard_trigger(info.module_name), _ANY_CHANGE)


def recheck_on_change(tree: MypyFile, target: str) -> None:
    """Have the daemon check a function, or a module's top level, again after any change that may matter."""
    _link(tree, _ANY_CHANGE, target)


def recheck_users_on_change(tree: MypyFile, target: str) -> None:
    _link(tree, _ANY_CHANGE, make_trigger(target))


def _link(tree: MypyFile, trigger: str, target: str) -> None:
    tree.plugin_deps.setdefault(trigger, set()).add(target)
