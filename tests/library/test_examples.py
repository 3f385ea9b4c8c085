"""The examples in the docstrings and in the manual, and the list of public names."""

import ast
import builtins
import doctest
import keyword
import re
from pathlib import Path
from typing import Literal

import pytest

import typelist

PACKAGE = Path(typelist.__file__).parent
DOCS = Path(__file__).parents[2] / "docs"
PUBLIC = {name: getattr(typelist, name) for name in typelist.__all__}


def docstrings_with_examples():
    for path in sorted(PACKAGE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
                text = ast.get_docstring(node) or ""
                if ">>>" in text:
                    yield pytest.param(text, id=f"{path.stem}.{getattr(node, 'name', '__doc__')}")


def run_examples(text, names):
    examples = doctest.DocTestParser().get_doctest(text, {"__name__": "example", **names}, "example", None, 0)
    report = []
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples, out=report.append)
    assert results.attempted
    assert not results.failed, "".join(report)


@pytest.mark.parametrize("text", list(docstrings_with_examples()))
def test_docstring_example(text):
    run_examples(text, {**PUBLIC, "Literal": Literal})


@pytest.mark.parametrize("page", ["notation.md", "interop.md"])
def test_manual_examples(page):
    manual = (DOCS / page).read_text(encoding="utf-8")
    run_examples("\n".join(re.findall(r"```pycon\n(.*?)```", manual, re.DOTALL)), {})


def test_every_public_operation_has_an_example():
    constants = {"true_", "false_"}
    assert {name for name, value in PUBLIC.items() if ">>>" not in (value.__doc__ or "")} == constants


def test_dir_and_star_import_give_the_public_names():
    imported = {}
    exec("from typelist import *", imported)
    assert dir(typelist) == sorted(typelist.__all__) == sorted(imported.keys() - {"__builtins__"})


def test_nothing_is_exported_without_being_listed():
    exported = {name for name, value in vars(typelist).items() if type(value) is not type(typelist)}
    assert {name for name in exported if not name.startswith("_")} <= {*PUBLIC, "TYPE_CHECKING"}


def test_no_public_name_hides_a_keyword_or_a_builtin():
    assert not (PUBLIC.keys() - {"_"}) & {*keyword.kwlist, *vars(builtins)}


@pytest.mark.parametrize(
    "folder", [path.parent for path in PACKAGE.glob("core/**/__init__.py")], ids=lambda path: path.name
)
def test_each_overview_in_the_core_names_the_modules_beside_it(folder):
    modules = {path.stem for path in folder.glob("[a-z]*.py")}
    assert modules <= set(re.findall(r"\w+", (folder / "__init__.py").read_text(encoding="utf-8")))
