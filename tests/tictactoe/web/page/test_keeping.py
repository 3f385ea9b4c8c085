"""Nothing that a player did is lost: tabs, links and New game."""

import pytest
from playwright.sync_api import expect

from .visitor import MISS_OTHER_TABS, TITLES, share_storage

pytestmark = pytest.mark.slow

each_game = pytest.mark.parametrize("game", TITLES)
LINKED_MOVES = {"classic": "8.4", "quarto": "7.9.2", "gomoku": "210.231"}


def begun(visitor, game):
    return visitor.go().press(TITLES[game]).choose("1 ·").play_any().play_any()


def expect_cells(visitor, cells):
    filled = visitor.page.locator("[aria-label=Board] button:not([aria-label*=', empty'])")
    expect(filled).to_have_count(len(cells))
    assert visitor.settle().cells() == cells


@each_game
def test_a_second_tab_follows_the_first(visitor, game):
    other = visitor.go().press(TITLES[game]).new_tab().go()
    expect_cells(other, begun(visitor, game).cells())
    moves = visitor.stored_moves(game)
    other.choose("0 ·")
    expect(visitor.page.get_by_role("radio", name="0 ·")).to_be_checked()
    assert visitor.stored_moves(game) == moves


@pytest.mark.parametrize("action", ["c3, empty", "New game", "Autoplay"])
def test_a_tab_that_missed_a_change_does_not_store_its_old_game(visitor, action):
    sleeper = visitor.go().new_tab()
    sleeper.page.add_init_script(MISS_OTHER_TABS)
    sleeper.go()
    cells = visitor.press("a1, empty").cells()
    share_storage(visitor.page, sleeper.page)
    sleeper.press(action)
    expect(sleeper.notices).to_contain_text("went on in another tab")
    assert sleeper.cells() == visitor.reload().cells() == cells


def test_a_second_tab_plays_the_reply_that_the_first_was_closed_before(visitor):
    other = visitor.go().new_tab().go()
    other.hold("replay/move")
    other.button("a1, empty").click()
    expect(other.status).to_have_text("The compiler is thinking…")
    other.page.close()
    expect_cells(visitor, ["a1, X", "b2, O, last move"])


def test_a_reload_keeps_the_tabs_own_game(visitor):
    cells = begun(visitor, "quarto").cells()
    visitor.new_tab().go().press("Five in a row").play_any()
    assert visitor.reload().cells() == cells


@each_game
def test_a_linked_game_and_the_visitors_own_are_both_kept(visitor, game):
    own = visitor.go().press(TITLES[game]).play_any().cells()
    linked = visitor.follow(game, LINKED_MOVES[game]).play_any().cells()
    expect(visitor.notices).to_contain_text("came from a link")
    other_title = next(title for title in TITLES.values() if title != TITLES[game])
    assert visitor.press(other_title).press(TITLES[game]).cells() == linked
    assert visitor.reload().cells() == linked
    assert visitor.press("Back to my game").cells() == own
    visitor.page.get_by_text("Other games").click()
    assert visitor.press("Resume").cells() == linked
    assert visitor.press("Resume").cells() == own


def test_new_game_in_a_linked_game_is_stored_and_can_be_undone(visitor):
    own = visitor.go().press("a1, empty").cells()
    linked = visitor.follow("classic", "8.4").cells()
    new = visitor.press("New game").press("c1, empty").cells()
    assert visitor.new_tab().go().cells() == new
    assert visitor.press("Undo").press("Undo").cells() == linked
    assert visitor.press("Back to my game").cells() == own


def test_a_finished_game_does_not_count_as_begun(visitor):
    visitor.follow("classic", "0.3.1.4").press("a3, empty").follow("classic", "8.4")
    assert visitor.stored_moves("classic") == [8, 4]
    expect(visitor.notices).to_be_empty()


@each_game
def test_new_game_is_undone_even_after_a_second_press_and_a_reload(visitor, game):
    cells = begun(visitor, game).cells()
    assert visitor.press("New game").press("New game").cells() == []
    assert visitor.reload().press("Undo").cells() == cells


def test_new_game_is_undone_after_the_compiler_has_opened(visitor):
    cells = visitor.follow("classic", "0.4.8", side="second").cells()
    assert len(visitor.press("New game").cells()) == 1
    assert visitor.press("Undo").cells() == cells


def test_autoplay_on_a_finished_game_is_undone(visit):
    visitor = visit(is_hurried=True)
    cells = visitor.follow("classic", "0.3.1.4").press("a3, empty").cells()
    assert visitor.press("Autoplay").cells() != cells
    assert visitor.press("Undo").cells() == cells
    expect(visitor.status).to_have_text("You win!")


def test_three_quick_presses_undo_three_turns_on_a_slow_network(visitor):
    held = visitor.follow("gomoku", "0.399.2.397.4.395.6.393").hold("replay")
    for _ in range(3):
        visitor.button("Undo").click()
    held.release()
    assert visitor.settle().marked("") == ["a1", "t20"]


def test_quick_presses_undo_new_game_and_then_turns_on_a_slow_network(visitor):
    held = visitor.follow("gomoku", "0.399.2.397.4.395").press("New game").hold("replay")
    for _ in range(3):
        visitor.button("Undo").click()
    held.release()
    assert visitor.settle().marked("") == ["a1", "t20"]


def test_a_link_that_is_followed_just_as_the_game_is_stored_still_opens(visitor):
    visitor.go().page.evaluate("""() => {
      location.hash = "v=1&game=classic&moves=8.4&level=1&side=first";
      document.querySelector("#board button").click();
    }""")
    expect_cells(visitor, ["b2, O, last move", "c3, X"])
    assert visitor.press("Back to my game").marked("X") == ["a1"]


def test_a_link_that_is_too_long_for_the_server_is_damaged(visitor):
    expect(visitor.follow("classic", ".".join("0" * 40_000)).notices).to_contain_text("This link is damaged")


@pytest.mark.parametrize(
    "text",
    [
        "v=1&game=classic&moves=4.4&level=2&side=first",
        "v=1&game=classic&moves=4.0&level=2&side=fir",
        "v=9&game=classic&moves=4.0&level=2&side=first",
        "%<b>nonsense",
    ],
)
def test_a_damaged_link_or_stored_game_gives_a_message_and_a_fresh_board(visitor, text):
    visitor.go(f"#{text}")
    expect(visitor.notices).to_contain_text("This link is damaged")
    expect(visitor.playable).to_have_count(9)
    expect(visitor.press("a1, empty").notices).to_be_empty()
    visitor.with_storage({"typelist.classic": text})
    expect(visitor.notices).to_contain_text("Your stored game is damaged")
    expect(visitor.playable).to_have_count(9)
    assert visitor.press("a1, empty").cells() == visitor.reload().cells()
    assert visitor.stored_games("classic")["typelist.classic"] == text


@pytest.mark.parametrize("moves", ["4.4", "4.x"])
def test_a_damaged_link_leaves_the_visitors_own_game_alone(visitor, moves):
    own = visitor.go().press("a1, empty").cells()
    expect(visitor.follow("classic", moves).notices).to_contain_text("This link is damaged")
    assert visitor.press("Back to my game").cells() == own


@pytest.mark.parametrize("moves", ["4.4", "4.x"])
def test_a_damaged_link_does_not_replace_a_finished_game(visitor, moves):
    own = visitor.follow("classic", "0.3.1.4").press("a3, empty").stored("classic")
    expect(visitor.follow("classic", moves).notices).to_contain_text("This link is damaged")
    assert visitor.stored("classic") == own


def test_a_link_without_a_seed_is_kept_once_however_often_it_is_opened(visitor):
    visitor.go().press("a1, empty")
    for _ in range(3):
        visitor.follow("classic", "8.4").press("Back to my game")
    expect(visitor.page.locator("#other-games li")).to_have_count(1)


def test_a_tab_follows_its_linked_game_when_another_resumes_it(visitor):
    visitor.go().press("a1, empty").follow("classic", "8.4")
    other = visitor.new_tab().go()
    other.page.get_by_text("Other games").click()
    expect_cells(visitor, other.press("Resume").press("a2, empty").cells())
    expect(visitor.notices).to_be_empty()


def test_a_second_tab_follows_new_game(visitor):
    other = visitor.go().press("a1, empty").new_tab().go()
    expect_cells(other, visitor.press("New game").press("c3, empty").cells())


def test_undo_in_a_shared_link_changes_no_other_game(visitor):
    link = visitor.go().press("a1, empty").press("New game").press("c3, empty").link()
    own = visitor.press("New game").play_any().play_any().cells()
    stored = visitor.stored_games("classic")
    visitor.go(link).press("Undo").button("Undo").press("Enter")
    assert visitor.settle().cells() == []
    assert len(stored) == 3 and stored.items() <= visitor.stored_games("classic").items()
    assert visitor.press("Back to my game").cells() == own


def test_play_on_a_link_to_the_visitors_own_game_leaves_that_game_alone(visitor):
    own = visitor.go().press("a1, empty").cells()
    assert visitor.go(visitor.link()).press("Undo").press("Back to my game").cells() == own
