"""Chromium and a static host, for the site's benchmark and for the tests."""

import contextlib
import shutil
import threading
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
OFFLINE_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
#: This list replaces Playwright's own, so its first two lines repeat what matters of that.
DISABLED_FEATURES = (
    "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,LensOverlay,"
    "HttpsUpgrades,PaintHolding,DestroyProfileOnBrowserClose,AvoidUnnecessaryBeforeUnloadCheckSync,"
    # Each new window would start processes for its address bar, at a third of the cost of a short test.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"
)


@contextlib.contextmanager
def running_chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        flags = [*OFFLINE_FLAGS, f"--disable-features={DISABLED_FEATURES}"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=flags)


@contextlib.contextmanager
def hosting(folder: Path) -> Iterator[tuple[str, list[str]]]:
    """Serves a folder as plain files, under its own name. Gives its address, and a log of the requests."""
    requests: list[str] = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *details: object) -> None:
            requests.append(self.requestline)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder.parent)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.name}/", requests
        finally:
            server.shutdown()
