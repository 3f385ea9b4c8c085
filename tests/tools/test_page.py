"""The HTML trace, in a real browser."""

from typing import Literal

import pytest

import typelist as t
from tests.browsers import chromium
from typelist import Specialization, Template, TypeVar, Where
from typelist.tools import register_picture, trace
from typelist.tools.describing import pictures

pytestmark = pytest.mark.slow

N, Half = TypeVar("N"), TypeVar("Half")

MARKUP = "</script><img src=x onerror=alert(1)>🙂"


class bits(Template[N], Where[Half]):
    type: t.if_[t.less[N, 0], t.fail[N], t.inc[Half]]
    Half: "bits[t.divides[N, 2]]"


class no_bits(Specialization[bits[0]]):
    type: Literal[0]


class tagged(Template[N]):
    """</script><img src=x onerror=alert(1)>🙂"""

    type: t.pair[N, t.inc[1]]


@pytest.fixture(scope="module")
def browser():
    yield from chromium()


@pytest.fixture
def show(browser, tmp_path):
    """Opens the page of a trace from a file. It may have no script error, and may ask for no other file."""
    page, errors, requests = browser.new_page(), [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requests.append(request.url))
    file = tmp_path / "trace.html"

    def open_page(html):
        file.write_text(html, encoding="utf-8")
        page.goto(file.as_uri())
        return page

    yield open_page
    page.close()
    assert not errors and requests == [file.as_uri()]


def press(page, keys):
    """What the frame says after each key. A capital is a reverse movement."""
    said = []
    for key in keys:
        page.keyboard.press(f"Shift+{key}" if key.isupper() else key)
        said.append(page.inner_text("aside [role=status]").removeprefix("→ "))
    return said


def test_stepping_in_both_directions(show):
    page = show(trace(bits[2]).to_html())
    steps = ["call bits[2]", "entered", "call less[2, 0]", "if_: less[N, 0] is False, so inc[Half]"]
    assert press(page, "ssss") == steps and page.inner_text("mark") == "t.less[N, 0]"
    assert press(page, "SSS") == steps[-2::-1]
    assert press(page, "snnnn")[3:] == ["call divides[2, 2]", "call bits[1]"]
    assert page.inner_text("mark") == "bits[t.divides[N, 2]]" and "Half =" not in page.inner_text("aside")
    assert press(page, "n") == ["call inc[1]"] and page.inner_text(".here") == "inc[1] = 2"
    assert "Half = 1" in page.inner_text("aside") and "no match: 2 is not 0" in page.inner_text("aside")
    assert press(page, "rRcC") == ["returns 2", "entered", "returns 2", "entered"]


def test_continue_goes_to_what_was_found_and_unfolds_it(show):
    page = show(trace(bits[64]).to_html())
    page.fill("#search", "via no_bits")
    page.keyboard.press("Enter")
    assert press(page, "c") == ["entered"] and page.inner_text("aside h2") == "bits[0]"
    assert page.is_visible(".here") and "class no_bits(" in page.inner_text("#source")
    assert press(page, "uud") == ["call bits[0]", "call bits[1]", "call bits[0]"]
    page.click("text=Return")
    assert page.inner_text("aside [role=status]") == "→ returns 1"


def test_continue_stops_at_the_failure_and_not_at_one_that_is_caught(show):
    page = show(trace(t.pair[t.is_valid[bits[-1]], bits[-2]]).to_html())
    assert press(page, "c") == ["call fail[-2]"] and page.inner_text("mark") == "t.fail[N]"


def test_a_click_goes_to_a_row_and_users_text_stays_text(show, monkeypatch):
    monkeypatch.setattr(pictures, "_drawers", {})
    register_picture(Literal[MARKUP], lambda value: f"drawn {MARKUP}")
    page = show(trace(tagged[Literal[MARKUP]]).to_html())
    page.click(".row:has-text('inc[1] = 2')")
    assert page.inner_text("mark") == "t.inc[1]" and page.locator("img").count() == 0
    assert page.inner_text("aside").count(MARKUP) == 4  # the title, the docstring, the value and its picture


def test_a_match_shows_each_case_and_what_it_bound(show):
    class halved(Template[N], Where[Half]):
        type: t.match_[N, t.case_[0, 0], t.case_[t.pair[Half, Half], t.inc[Half]]]

    page = show(trace(halved[t.pair[4, 4]]).to_html())
    assert press(page, "ssss")[2:] == [
        "match_: pair[4, 4] does not fit 0",
        "match_: pair[4, 4] fits pair[Half, Half] with Half = 4, so inc[Half]",
    ]
    assert page.inner_text("mark") == "t.pair[Half, Half]"
    assert press(page, "s") == ["call inc[4]"] and "Half = 4" in page.inner_text("aside")


def test_it_steps_inside_a_notebooks_frame(show):
    frame = show(trace(bits[1])._repr_html_()).frame_locator("iframe")
    frame.get_by_text("Step").click()
    assert frame.locator("aside [role=status]").inner_text() == "→ call bits[1]"
