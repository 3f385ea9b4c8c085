"""The Chromium in which pages are tested."""

import os
import shutil
import warnings

import pytest
from playwright.sync_api import sync_playwright

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
NO_BROWSER = "Chromium is not on PATH, so the browser tests cannot run"
OFFLINE_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def chromium():
    """The body of a fixture."""
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        if os.environ.get("TYPELIST_REQUIRE_BROWSER"):
            pytest.fail(NO_BROWSER)
        warnings.warn(f"{NO_BROWSER}: they are skipped", stacklevel=1)  # shown even without `-rs`
        pytest.skip(NO_BROWSER)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=OFFLINE_FLAGS)
