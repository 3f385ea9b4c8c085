"""The shape of the import graph, read from the source. An import inside a function counts too."""

import ast
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def running_nodes(node):
    """Every node of the tree, but for the code under `if TYPE_CHECKING:`."""
    yield node
    is_for_checkers = isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING")
    is_for_checkers = is_for_checkers and not isinstance(node.test, ast.UnaryOp)
    for child in node.orelse if is_for_checkers else ast.iter_child_nodes(node):
        yield from running_nodes(child)


def imported_by(path, package, modules):
    for node in running_nodes(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                yield f"{base}.{alias.name}" if f"{base}.{alias.name}" in modules else base


def import_graph(root, *packages):
    """For each module of the packages, those of them that it imports."""
    paths = [
        path.relative_to(root) for package in packages for path in sorted((root / package).rglob("*.py"))
    ]
    modules = {".".join(path.with_suffix("").parts).removesuffix(".__init__"): path for path in paths}
    return {
        name: set(imported_by(root / path, ".".join(path.parent.parts), modules)) & set(modules)
        for name, path in modules.items()
    }


def cycle_in(graph):
    """The modules of one circle, each importing the next; or an empty list."""
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return []


@pytest.fixture(scope="module")
def graph():
    return import_graph(ROOT, "typelist", "tictactoe")


def test_no_import_runs_in_a_circle(graph):
    assert " -> ".join(cycle_in(graph)) == ""


@pytest.mark.parametrize(
    ("importer", "forbidden"),
    [("typelist", "tictactoe"), ("typelist.tools", "typelist.mypy"), ("typelist.mypy", "typelist.tools")],
)
def test_a_package_does_not_know_those_built_on_it_or_beside_it(graph, importer, forbidden):
    imports = [(name, other) for name in graph if name.startswith(importer) for other in graph[name]]
    assert imports
    assert [(name, other) for name, other in imports if other.startswith(forbidden)] == []


def test_the_core_imports_only_itself(graph):
    imported = {other for name in graph if name.startswith("typelist.core") for other in graph[name]}
    assert {".".join(name.split(".")[:2]) for name in imported} == {"typelist.core"}


@pytest.mark.parametrize(
    ("source", "circle"),
    [
        ("def later():\n    from . import one", {"pack.one", "pack.two"}),
        ("if not TYPE_CHECKING:\n    import pack.one", {"pack.one", "pack.two"}),
        ("if TYPE_CHECKING:\n    from .one import name", set()),
    ],
)
def test_which_imports_count(tmp_path, source, circle):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "one.py").write_text("from .two import name")
    (tmp_path / "pack" / "two.py").write_text(source)
    assert set(cycle_in(import_graph(tmp_path, "pack"))) == circle
