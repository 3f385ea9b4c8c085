import fcntl
import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from benchmarks._browsing import hosting
from playground.sources import ROOT
from tests.browsers import chromium, require

from .coder import Coder

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    """What `make site` builds. The processes of pytest-xdist share one build."""
    require(shutil.which("node"), "Node.js")
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared
    folder = shared / "some-prefix"
    with open(shared / "site.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            printed = subprocess.check_output([sys.executable, "-m", "playground"], cwd=ROOT, text=True)
            assert "http.server" in printed
            shutil.copytree(ROOT / "build" / "site", folder)
    return folder


@pytest.fixture(scope="package")
def url(site):
    with hosting(site) as (address, _):
        yield address


@pytest.fixture(scope="package")
def browser():
    yield from chromium()


@pytest.fixture
def visit(browser, url):
    """Opens a browser with no history. A script error, or a request outside the site, fails the test."""
    contexts, errors, requests = [], [], []

    def open_one(**options):
        context = browser.new_context(reduced_motion="reduce", **options)
        contexts.append(context)
        context.on("weberror", lambda error: errors.append(error.error.message))
        context.on("request", lambda request: requests.append(request.url))
        return Coder(context.new_page(), url)

    yield open_one
    for context in contexts:
        context.close()
    assert not errors
    assert not [request for request in requests if not request.startswith((url, "blob:", "data:"))]


@pytest.fixture
def coder(visit):
    return visit()
