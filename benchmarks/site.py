"""The static site on loopback, in Chromium: the first result, and a small program after that."""

import statistics
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

from playground.__main__ import build

from ._browsing import CHROMIUM, hosting, running_chromium
from ._tables import print_table

SLOW = True
VISITS, RUNS = 3, 5
#: Between two runs, a person reads or types for at least this long. The next worker starts meanwhile.
PAUSE_MS = 2000

#: The page's own clock, in seconds since it was opened, when an element first matches a selector.
UNTIL = """(selector) => new Promise((resolve) => {
  const check = () => document.querySelector(selector) && resolve(performance.now() / 1000);
  new MutationObserver(check).observe(document, { subtree: true, childList: true, attributes: true });
  check();
})"""
DONE = "#lamp[data-mood=yours]"
#: From pressing Run until every result is shown.
RUN = f"""async () => {{
  const began = performance.now() / 1000;
  document.getElementById("run").click();
  return await ({UNTIL})("{DONE}") - began;
}}"""


def run() -> None:
    if CHROMIUM is None:
        print("It needs Chromium on PATH.")
        return
    with TemporaryDirectory() as folder:
        build(site := Path(folder, "site"))
        megabytes = sum(path.stat().st_size for path in site.glob("python/*")) / 1e6
        with hosting(site) as (url, _), running_chromium() as browser:
            visits = [_visit(browser, url) for _ in range(VISITS)]
    rows = []
    for label in visits[0]:
        seconds = [each for visit in visits for each in visit[label]]
        rows.append([label, f"{statistics.median(seconds):.2f}", f"{max(seconds):.2f}"])
    print_table(["Seconds", "median", "slowest"], rows)
    print(f"Python is a download of {megabytes:.1f} MB.")


def _visit(browser: Browser, url: str) -> dict[str, list[float]]:
    """Each page is opened with an empty cache. The program is the first example."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url, wait_until="commit")
        first = page.evaluate(UNTIL, "#results .value")
        page.evaluate(UNTIL, DONE)
        times = {
            "First result, from opening the page (aim: 6)": [first],
            "A small program after that (aim: 0.3)": [_run(page, PAUSE_MS) for _ in range(RUNS)],
            "The same, with no pause between runs": [_run(page, 0) for _ in range(RUNS)],
        }
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{url}games.html#v=1&game=classic&moves=&level=2&side=second", wait_until="commit")
        times["The compiler's first move, from opening the page"] = [page.evaluate(UNTIL, ".expression")]
    return times


def _run(page: Page, pause_ms: int) -> float:
    page.wait_for_timeout(pause_ms)
    return float(page.evaluate(RUN))
