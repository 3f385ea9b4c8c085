"""The playground in Chromium: running a program, and what that program cannot do."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks._browsing import hosting
from playground.catalog import examples, game_files
from tests.tictactoe.web.page.visitor import PHONE

from .coder import IMPORTS, Coder

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_first_visit_shows_values_and_each_opens_as_a_trace(coder):
    expect(coder.go().status).to_have_text("Done")
    expect(coder.beside.nth(2)).to_have_attribute("data-text", "55")
    coder.beside.nth(2).evaluate("value => { value.click(); value.click() }")
    trace = coder.page.frame_locator("#trace iframe")
    expect(trace.get_by_role("heading", level=1)).to_have_text("Trace of fib[10]")
    for _ in range(2):
        trace.get_by_role("button", name="Step").click()
    expect(trace.locator("aside")).to_contain_text("N = 10")
    assert coder.page.locator("#trace iframe").get_attribute("sandbox") == "allow-scripts"
    expect(coder.press("Close").status).to_have_text("Done")

    assert coder.run(IMPORTS + "inc[1]\nhead[[]]\ninc[2]") == "Error on line 3"
    expect(coder.page.locator(".failed-line")).to_have_text("head[[]]")
    expect(coder.beside.nth(1)).to_have_attribute("data-text", re.compile("head: expected a list with"))
    coder.press("Step through line 3")
    expect(trace.get_by_role("alert")).to_contain_text("expected a list with")
    trace.get_by_role("button", name="Step").press("Escape")
    expect(coder.button("Step through line 3")).to_be_focused()

    assert coder.run("import mypy") == "Error on line 1"
    expect(coder.detail).to_contain_text("mypy needs native code")


def test_every_example_runs(coder):
    coder.follow("")
    for file in examples().keys() - game_files().keys():
        coder.page.get_by_label("Drafts and examples").select_option(file)
        expect(coder.status, file).to_have_text("Done")
        assert coder.results.count() > 0, file


def test_names_are_completed_and_explained_by_keyboard(coder):
    coder.without_python().follow("").editor.press_sequentially("random_shu")
    expect(coder.page.locator(".cm-completionInfo")).to_contain_text("random_shuffle[")
    coder.page.wait_for_timeout(200)  # CodeMirror ignores a key that comes as the list opens
    coder.editor.press("Tab")
    expect(coder.editor.locator(".library-name")).to_have_text("random_shuffle")
    for key in "Escape", "Tab", "Enter":
        coder.page.keyboard.press(key)
    expect(coder.page.locator("#help pre")).to_contain_text(">>> ")
    expect(coder.page.get_by_role("link", name="In the manual")).to_be_visible()


def test_stop_ends_any_runaway_and_each_run_starts_clean(coder):
    spoil = "import typelist, random\ntypelist.inc = None\nopen('left', 'w').close()\nrandom.random()\n"
    coder.follow(spoil + "while True: print('more')").press("Run")
    expect(coder.results.last).to_contain_text("the rest is not shown")
    first_random = coder.results.first.inner_text()
    expect(coder.press("Stop").detail).to_have_text("It was at line 5.")

    coder.write(IMPORTS + "inc[1]\nfor_[0, true_, inc]").press("Run")
    expect(coder.results).to_have_text(["2"])
    expect(coder.press("Stop").status).to_have_text("Stopped")

    assert coder.run(IMPORTS + "import os, random\ninc[1]\nos.path.exists('left')\nrandom.random()") == "Done"
    *clean, second_random = coder.results.all_inner_texts()
    assert clean == ["2", "False"] and second_random != first_random


def test_deep_recursion_works_and_a_crash_costs_only_that_run(coder):
    depth = "from typelist.variables import N\nclass d(Template[N]):\n    type: if_[N, 'inc[d[dec[N]]]', 0]\n"
    assert coder.follow(IMPORTS + depth + "d[20_000]").run() == "Done"
    expect(coder.results).to_have_text(["20000"])
    assert coder.run("import os\nos._exit(3)") == "Python failed at line 2"
    assert coder.run("1 + 1") == "Done"


def test_a_program_reaches_neither_the_page_nor_its_storage_nor_another_host(browser, url, tmp_path):
    coder = Coder(browser.new_page(), url)
    with hosting(tmp_path) as (elsewhere, requests):
        coder.follow(
            f"import js\nprint({MARKUP!r})\n{MARKUP!r}\n"
            "[name for name in ('document', 'localStorage', 'sessionStorage') if hasattr(js, name)]\n"
            f"request = js.XMLHttpRequest.new()\nrequest.open('GET', {elsewhere!r}, False)\nrequest.send()\n"
            f"raise ValueError({MARKUP!r})"
        )
        assert coder.run() == "Error on line 7"
        assert not requests
    printed, value, reachable, refusal, error = coder.results.all_inner_texts()
    assert (printed, value, reachable) == (f"{MARKUP}\n", repr(MARKUP), "[]")
    assert "NetworkError" in refusal and error == f"ValueError: {MARKUP}"
    assert coder.page.locator("img:not(.cm-widgetBuffer)").count() == 0
    coder.page.close()


def test_loading_shows_progress_and_a_failure_says_why(visit):
    coder = visit(**PHONE, color_scheme="dark")
    held = []
    coder.page.route("**/python/snapshot*", lambda route: held.append(route))
    expect(coder.go().page.locator("#loading")).to_have_text(
        re.compile(r"Loading Python: [1-9]\d* of \d+ MB")
    )
    held.pop().fulfill(status=404)
    expect(coder.status).to_have_text("Python could not be loaded")
    expect(coder.detail).to_contain_text("the host answered 404 for python/snapshot")

    coder.page.route("**/python/snapshot*", lambda route: route.fulfill(body="<h1>Sign in</h1>"))
    expect(coder.press("Try again").detail).to_contain_text("incomplete or damaged")
    coder.page.unroute("**/python/snapshot*")
    coder.button("Run").tap()
    expect(coder.status).to_have_text("Done")
    assert coder.is_as_wide_as_the_screen()


def test_the_page_says_that_it_needs_a_host(browser, site):
    with browser.new_page() as page:
        page.goto((site / "index.html").as_uri())
        expect(page.locator("#detail")).to_contain_text("python3 -m http.server")
