import os
import shutil
import warnings

import pytest
from playwright.sync_api import expect, sync_playwright

from .visitor import Visitor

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
# The pauses in Autoplay, and before a second attempt, pass ten times as fast. Longer waits are kept.
HURRY = """{
  const wait = setTimeout;
  setTimeout = (act, ms, ...more) => wait(act, ms <= 1000 ? ms / 10 : ms, ...more);
}"""

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        if os.environ.get("TYPELIST_REQUIRE_BROWSER"):
            pytest.fail(NO_BROWSER)
        warnings.warn(f"{NO_BROWSER}: they are skipped", stacklevel=1)  # shown even without `-rs`
        pytest.skip(NO_BROWSER)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=OFFLINE_FLAGS)


@pytest.fixture
def visit(browser, server):
    """Opens a browser with no history. A script error in any of its tabs fails the test."""
    contexts, errors = [], []

    def open_one(is_hurried=False, **options):
        context = browser.new_context(reduced_motion="reduce", **options)
        contexts.append(context)
        context.on("weberror", lambda error: errors.append(error.error))
        if is_hurried:
            context.add_init_script(HURRY)
        return Visitor(context.new_page(), server.url)

    yield open_one
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def visitor(visit):
    return visit()
