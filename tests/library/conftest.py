import gc
import importlib
import sys
import textwrap

import pytest

from tests.library.support import tier


@pytest.fixture(params=["interpreted", "compiled"])
def each_tier(request):
    with tier(request.param):
        yield


@pytest.fixture(autouse=True)
def rare_collections():
    """These tests make terms by the million, which the collector would walk again and again."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    yield
    gc.set_threshold(*usual)


@pytest.fixture
def module(tmp_path, monkeypatch):
    """`module(source)` imports the text as a module, with all of `typing` and `typelist` in scope."""
    monkeypatch.syspath_prepend(tmp_path)
    names, prelude = [], "from typing import *\nfrom typelist import *\n"

    def load(source, name=None, first_line=""):
        names.append(name or f"{tmp_path.name}_{len(names)}")
        (tmp_path / f"{names[-1]}.py").write_text(f"{first_line}\n{prelude}{textwrap.dedent(source)}")
        importlib.invalidate_caches()
        return importlib.import_module(names[-1])

    yield load
    for name in names:
        sys.modules.pop(name, None)
