import os
import shutil
import warnings

import pytest

from benchmarks._serving import serving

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


def find_browser():
    return next(filter(None, map(shutil.which, BROWSERS)), None)


@pytest.fixture(scope="session")
def server():
    with serving("--workers", "2") as running:
        yield running


@pytest.fixture(scope="module")
def client(server):
    with server.client() as connection:
        yield connection


@pytest.fixture(scope="module")
def browser():
    path = find_browser()
    if path is None:
        if os.environ.get("TYPELIST_REQUIRE_BROWSER"):
            pytest.fail(NO_BROWSER)
        warnings.warn(f"{NO_BROWSER}: they are skipped", stacklevel=1)  # shown even without `-rs`
        pytest.skip(NO_BROWSER)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=OFFLINE_FLAGS)
