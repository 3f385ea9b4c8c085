"""The Chromium in which pages are tested."""

import os
import warnings

import pytest

from benchmarks._browsing import CHROMIUM, running_chromium


def require(program, name):
    """Skips a test whose program was not found. Under TYPELIST_REQUIRE_BROWSER, it fails instead."""
    if program is None:
        message = f"{name} is not on PATH, so the tests that need it cannot run"
        if os.environ.get("TYPELIST_REQUIRE_BROWSER"):
            pytest.fail(message)
        warnings.warn(f"{message}: they are skipped", stacklevel=1)  # shown even without `-rs`
        pytest.skip(message)
    return program


def chromium():
    """The body of a fixture."""
    require(CHROMIUM, "Chromium")
    with running_chromium() as browser:
        yield browser
