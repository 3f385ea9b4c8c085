"""Touch, small screens, and notices that disturb nothing."""

import re

import pytest
from playwright.sync_api import expect

from .visitor import PHONE, TITLES

pytestmark = pytest.mark.slow

SMALLEST_TEXT = """Math.min(...[...document.body.querySelectorAll("*")]
  .filter((element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
  .filter((element) => element.checkVisibility())
  .map((element) => parseFloat(getComputedStyle(element).fontSize)))"""


def centre_of(visitor, name):
    box = visitor.button(name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("game", TITLES)
def test_on_a_phone_a_game_is_played_by_touch_and_its_text_fits_and_is_legible(visit, game):
    visitor = visit(**PHONE).follow(game)
    while not visitor.stored_moves(game):
        visitor.playable.last.tap()
    visitor.settle().press("Hint").press("Share")
    for summary in visitor.page.locator("#decision > details > summary").all():
        summary.tap()
    assert visitor.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert visitor.page.evaluate(SMALLEST_TEXT) >= 12


def test_a_tap_aims_a_tap_on_the_next_cell_corrects_the_aim_and_a_second_tap_plays(visit):
    visitor = visit(**PHONE).follow("gomoku", level=0)
    for cell in "k11", "l11", "l12":
        visitor.page.touchscreen.tap(*centre_of(visitor, f"{cell}, empty"))
        expect(visitor.detail).to_have_text(f"Tap {cell} again to play it.")
    assert visitor.cells() == []
    visitor.page.touchscreen.tap(*centre_of(visitor, "l12, empty"))
    assert visitor.settle().marked("black") == ["l12"]


def test_a_button_plays_the_cell_that_is_aimed_at(visit):
    visitor = visit(**PHONE).follow("gomoku", level=0)
    place = visitor.page.locator("#board").bounding_box()
    visitor.button("c3, empty").tap()
    assert visitor.page.locator("#board").bounding_box() == place
    assert visitor.press("Play").marked("black") == ["c3"]
    expect(visitor.button("Play")).to_be_hidden()


def test_a_hint_is_told_while_aiming(visit):
    visitor = visit(**PHONE).follow("gomoku")
    visitor.button("c3, empty").tap()
    expect(visitor.press("Hint").detail).to_have_text(re.compile(r"Hint: \w+\. Tap c3 again"))


def test_the_corner_of_a_cell_takes_a_click(visitor):
    visitor.follow("gomoku", level=0).button("k11, empty").click(position={"x": 1, "y": 1})
    assert visitor.settle().marked("black") == ["k11"]


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desktop", "phone"])
def test_a_notice_neither_moves_the_board_nor_drops_the_focus(visit, screen):
    visitor = visit(**screen).go().break_server(status=504)
    board, keyboard = visitor.page.locator("#board"), visitor.page.keyboard
    visitor.button("a1, empty").focus()
    place = board.bounding_box()
    keyboard.press("Enter")
    expect(visitor.button("Try now")).to_be_visible()
    expect(visitor.button("a1, X, waiting")).to_be_focused()
    assert board.bounding_box() == place

    visitor.mend_server().button("Try now").focus()
    keyboard.press("Enter")
    expect(visitor.notices).to_be_empty()
    expect(visitor.settle().button("a1, X")).to_be_focused()
    assert board.bounding_box() == place


def test_the_board_stays_in_place_when_the_panel_beside_it_gets_shorter(visitor):
    page = visitor.follow("classic", "0.4").press("Hint").page
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    place = page.locator("#board").bounding_box()
    visitor.playable.first.dispatch_event("click")  # with no scrolling to it
    visitor.settle()
    assert page.locator("#board").bounding_box() == pytest.approx(place, abs=1)


@pytest.mark.parametrize("width", [320, 360, 800])
def test_in_a_narrow_window_notices_lie_above_the_choice_of_game(visit, width):
    def expect_notice(words):
        expect(visitor.notices.get_by_text(words)).to_be_visible()
        visitor.page.evaluate("scrollTo(0, 0)")
        notices = visitor.notices.bounding_box()
        assert notices["y"] + notices["height"] <= visitor.page.get_by_role("navigation").bounding_box()["y"]

    visitor = visit(**PHONE | {"viewport": {"width": width, "height": 740}}).follow("classic", "0.4")
    visitor.follow("classic", "4.4")
    expect_notice("This link is damaged")
    visitor.follow("classic")
    expect_notice("came from a link")
    visitor.break_server().playable.first.press("Enter")
    expect_notice("cannot be reached")


@pytest.mark.parametrize(
    ("width", "height", "stops"), [(1280, 720, 15), (1366, 650, 15), (1280, 560, 10), (360, 640, 10)]
)
def test_tab_leaves_the_status_in_view(visit, width, height, stops):
    """A wide window shows it beside every control. A small one shows it with the board and its buttons."""
    visitor = visit(viewport={"width": width, "height": height}).follow("quarto", "3.15.12")
    visitor.page.locator("#games button").first.focus()
    for _ in range(stops - 1):
        visitor.page.keyboard.press("Tab")
        expect(visitor.status).to_be_in_viewport(ratio=1)


def test_on_a_phone_the_arrow_keys_follow_the_stash_as_it_is_laid_out(visit):
    visitor = visit(**PHONE).follow("quarto")
    visitor.playable.first.press("ArrowDown")
    expect(visitor.playable.nth(8)).to_be_focused()
