"""The list of other games, deleting from it, and a browser that will not store them."""

import re

import pytest
from playwright.sync_api import expect

from .visitor import FILL_STORAGE, MISS_OTHER_TABS, PHONE, REFUSALS, share_storage

pytestmark = pytest.mark.slow

UNFINISHED, FINISHED = "4.0", "0.3.1.4.2"


def stored(*games):
    """Games of tic-tac-toe with these moves, by their keys. The list shows them in this order."""
    return {
        f"typelist.classic.{1_700_000_000_000 - n}": f"v=1&game=classic&moves={moves}&level=1&side=first"
        for n, moves in enumerate(games)
    }


def left_of(games, visitor):
    """The places in `games` of those that are still stored."""
    return [n for n, key in enumerate(games) if key in visitor.stored_games("classic")]


def press_in(row, name):
    row.page.bring_to_front()
    row.get_by_role("button", name=name, exact=True).click()


def test_no_game_is_dropped_to_make_room(visitor):
    games = stored(*[UNFINISHED] * 120)
    visitor.with_storage(games).press("a1, empty").press("New game").follow("classic", "8.4")
    assert games.items() <= visitor.stored_games("classic").items()
    expect(visitor.other_games()).to_have_count(121)


@pytest.mark.parametrize(
    ("game", "moves", "more", "entry"),
    [
        ("classic", "0.4", {}, "2 moves, unfinished"),
        ("classic", "2.4.7.8.0.1.5", {"called": "draw"}, "7 moves, finished"),
        ("quarto", "3.15.12.0", {}, "2 pieces placed, unfinished"),
        ("gomoku", "0.20.1.21.2.22.3.23.4", {}, "9 moves, finished"),
    ],
)
def test_the_list_counts_what_is_on_the_board_and_says_if_it_is_finished(visitor, game, moves, more, entry):
    expect(visitor.follow(game, moves, **more).press("New game").other_games().locator("span")).to_have_text(
        re.compile(f"^{entry}")
    )


def test_a_game_is_deleted_only_once_that_is_confirmed(visitor):
    games = stored(UNFINISHED, "8.4", "2.4")
    row = visitor.with_storage(games).other_games().nth(1)
    press_in(row, "Delete")
    visitor.press("Keep")
    press_in(row, "Delete")
    assert left_of(games, visitor) == [0, 1, 2]
    assert left_of(games, visitor.press("Delete for good")) == [0, 2]
    expect(visitor.reload().other_games()).to_have_count(2)


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desktop", "phone"])
@pytest.mark.parametrize("row", [0, 2], ids=["one game", "all finished"])
def test_no_number_of_clicks_or_enters_on_delete_deletes_anything(visit, screen, row):
    games = stored(FINISHED, FINISHED)
    visitor = visit(**screen).with_storage(games)
    expect(visitor.other_games()).to_have_count(3)
    visitor.button("Delete").nth(row).click(click_count=4)
    visitor.button("Delete").nth(row).focus()
    for _ in range(5):
        visitor.page.keyboard.press("Enter")
    expect(visitor.button("Keep")).to_be_focused()
    assert left_of(games, visitor) == [0, 1]


def test_the_finished_games_are_deleted_together_and_the_unfinished_stay(visitor):
    games = stored(FINISHED, UNFINISHED, FINISHED, FINISHED)
    press_in(visitor.with_storage(games).other_games().filter(has_text="All 3 finished games"), "Delete")
    assert left_of(games, visitor.press("Delete for good")) == [1]


def test_the_visitors_own_game_cannot_be_deleted(visitor):
    row = visitor.go().press("a1, empty").follow("classic", "8.4").other_games()
    expect(row).to_contain_text("Your own")
    expect(row.get_by_role("button")).to_have_text(["Resume"])


def test_undo_does_not_lead_back_to_a_deleted_game(visitor):
    press_in(visitor.go().press("a1, empty").press("New game").other_games(), "Delete")
    expect(visitor.press("Delete for good").button("Undo")).to_be_disabled()
    expect(visitor.status).to_be_focused()


@pytest.mark.parametrize("is_heard", [True, False])
def test_a_game_that_another_tab_has_played_on_meanwhile_is_not_deleted(visitor, is_heard):
    if not is_heard:
        visitor.page.add_init_script(MISS_OTHER_TABS)
    other = visitor.go().press("a1, empty").new_tab().follow("classic", "8.4")
    press_in(visitor.reload().other_games(), "Delete")
    cells = other.play_any().cells()
    share_storage(other.page, visitor.page)
    if is_heard:
        expect(visitor.button("Delete for good")).to_be_hidden()
    else:
        visitor.press("Delete for good")
    expect(visitor.other_games()).to_contain_text(f"{len(cells)} moves")


def test_a_tab_keeps_its_game_though_another_deletes_it(visitor):
    other = visitor.go().press("a1, empty").new_tab().follow("classic", "8.4")
    press_in(visitor.other_games(), "Delete")
    visitor.press("Delete for good")
    assert other.reload().marked("X") == ["c3"]


@pytest.mark.parametrize("refusal", REFUSALS)
def test_without_storage_the_address_holds_the_game_and_leaving_another_is_asked_about(visitor, refusal):
    visitor.page.add_init_script(REFUSALS[refusal])
    expect(visitor.go().notices).to_be_empty()
    cells = visitor.press("a1, empty").cells()
    expect(visitor.notices).to_contain_text("would not store your games")
    assert visitor.reload().cells() == cells
    expect(visitor.press("Dismiss").play_any().press("Quarto").notices).to_be_empty()
    with visitor.page.expect_event("dialog") as asked:
        visitor.page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()


def test_deleting_a_game_makes_room_for_the_one_that_was_refused(visitor):
    visitor.with_storage(stored(UNFINISHED)).page.evaluate(FILL_STORAGE)
    expect(visitor.press("a1, empty").notices).to_contain_text("would not store your games")
    press_in(visitor.other_games(), "Delete")
    expect(visitor.press("Delete for good").notices).to_be_empty()
    assert (visitor.stored_moves("classic"), visitor.page.url) == ([0, 4], visitor.url)
