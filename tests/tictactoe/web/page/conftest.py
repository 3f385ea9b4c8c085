import pytest
from playwright.sync_api import expect

from tests.browsers import chromium

from .visitor import Visitor

# The pauses in Autoplay, and before a second attempt, pass ten times as fast. Longer waits are kept.
HURRY = """{
  const wait = setTimeout;
  setTimeout = (act, ms, ...more) => wait(act, ms <= 1000 ? ms / 10 : ms, ...more);
}"""

# Under load, a healthy server may miss the page's time limits. A test of a limit installs its own clock.
PATIENCE = """{
  const timeout = AbortSignal.timeout;
  AbortSignal.timeout = (ms) => timeout(Math.max(ms, 30_000));
}"""

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def browser():
    yield from chromium()


@pytest.fixture
def visit(browser, server):
    """Opens a browser with no history. A script error in any of its tabs fails the test."""
    contexts, errors = [], []

    def open_one(is_hurried=False, **options):
        context = browser.new_context(reduced_motion="reduce", **options)
        contexts.append(context)
        context.on("weberror", lambda error: errors.append(error.error))
        context.add_init_script(PATIENCE + HURRY * is_hurried)
        return Visitor(context.new_page(), server.url)

    yield open_one
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def visitor(visit):
    return visit()
