"""The plugin names the versions of mypy that it supports."""

import tomllib

import pytest
from mypy.errors import CompileError

from typelist.mypy import NEWEST, OLDEST, plugin

from .project import ROOT


@pytest.mark.parametrize("version", ["1.18.2", "2.6.0+dev.1a2b", "3.0.0"])
def test_another_version_is_refused_in_words(version):
    with pytest.raises(CompileError, match=r"supports mypy 2\.0 to 2\.5, and this is mypy " + version[:3]):
        plugin(version)


def test_the_extra_installs_the_same_versions():
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["optional-dependencies"]
    assert extras["mypy"] == [f"mypy>={OLDEST[0]}.{OLDEST[1]},<{NEWEST[0]}.{NEWEST[1] + 1}"]
