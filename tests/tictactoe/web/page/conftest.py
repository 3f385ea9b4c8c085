import pytest
from playwright.sync_api import expect

from tests.browsers import chromium

from .visitor import Visitor

# The pauses in Autoplay, and before a second attempt, pass ten times as fast. Longer waits are kept.
HURRY = """{
  const wait = setTimeout;
  setTimeout = (act, ms, ...more) => wait(act, ms <= 1000 ? ms / 10 : ms, ...more);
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
