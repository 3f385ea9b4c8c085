"""Playing on the page: the controls, and games that reach their end."""

import re

import pytest
from playwright.sync_api import expect

from .visitor import ENDED, TITLES

pytestmark = pytest.mark.slow

DEAD_DRAW = "2.4.7.8.0.1.5"


@pytest.mark.parametrize("game", TITLES)
def test_a_game_survives_a_reload_is_shared_and_is_played_to_its_end(visit, game):
    owner = visit().go().press(TITLES[game]).choose("1 ·")
    owner.play_any()
    owner.play_any()
    cells, status = owner.cells(), owner.status.inner_text()
    assert len(cells) >= 2 and len(owner.marked("last move")) == 1
    expect(owner.page.locator("#rule")).not_to_be_empty()
    expect(owner.page.locator(".expression")).to_contain_text("game[")

    assert (owner.reload().cells(), owner.status.inner_text()) == (cells, status)
    expect(owner.page.get_by_role("radio", name="1 ·")).to_be_checked()

    friend = visit().go(owner.link())
    assert (friend.cells(), friend.status.inner_text()) == (cells, status)

    owner.play_to_the_end()
    assert owner.playable.count() == 0
    assert (len(owner.marked("winning line")) >= 3) == ("win" in owner.status.inner_text())
    assert owner.press("New game").cells() == []


def test_the_player_can_win_and_undo_it(visitor):
    visitor.follow("classic", "0.3.1.4").press("a3, empty")
    expect(visitor.status).to_have_text("You win!")
    assert visitor.marked("winning line") == ["a1", "a2", "a3"]
    assert len(visitor.press("Undo").cells()) == 4
    assert visitor.press("Undo").cells() == ["a1, X", "b1, O, last move"]


def test_the_compiler_opens_when_the_player_is_second(visitor):
    assert visitor.go().choose("O, second").cells() == ["b2, X, last move"]
    expect(visitor.button("Undo")).to_be_disabled()


def test_a_hint_marks_a_cell_and_does_not_play_it(visitor):
    visitor.follow("classic", "0.3.1.4").press("Hint")
    expect(visitor.button("a3, empty, hint")).to_be_enabled()
    expect(visitor.page.locator("#rule")).to_have_text("win")


def test_quarto_by_keyboard_moves_from_placing_to_giving(visitor):
    visitor.follow("quarto", "1.0.3.1.5", side="second")
    step, keyboard = visitor.page.locator("[aria-current=step]"), visitor.page.keyboard
    expect(step).to_contain_text("Place")
    visitor.button("Five in a row").focus()
    for key in ("Tab", "ArrowUp", "ArrowUp", "ArrowUp", "Enter"):
        keyboard.press(key)
    expect(step).to_contain_text("Give")
    assert visitor.marked("last move") == ["c1"]
    keyboard.press("Space")  # on the first piece of the stash, which is hollow like the three in line
    expect(visitor.status).to_have_text("The compiler wins.")


def test_the_compiler_calls_a_dead_draw(visitor):
    visitor.follow("classic", DEAD_DRAW[:-2], level=2).press("b3, empty")
    expect(visitor.status).to_have_text("It’s a draw.")
    expect(visitor.reload().detail).to_have_text("No line can be completed any more.")
    expect(visitor.press("Undo").playable).to_have_count(3)


def test_the_hint_in_a_dead_draw_is_a_cell_since_a_player_cannot_call_a_draw(visitor):
    visitor.follow("classic", DEAD_DRAW, level=2, side="second").press("Hint")
    expect(visitor.detail).to_have_text(re.compile(r"Hint: (b1|c1)\."))
    expect(visitor.click(visitor.page.locator("#board .hint")).status).to_have_text("It’s a draw.")


def test_autoplay_on_a_fresh_page_finishes_a_game(visit):
    visitor = visit(is_hurried=True).go().press("Autoplay")
    expect(visitor.status).to_have_text(ENDED)
    expect(visitor.button("Autoplay")).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize(
    "take_over", [lambda it: it.choose("Second"), lambda it: it.button("Autoplay").click()]
)
def test_the_compiler_takes_over_a_quarto_turn_at_its_gift(visitor, take_over):
    take_over(visitor.follow("quarto", "3.15.12.0"))
    expect(visitor.detail).to_contain_text("Its move: give ")
    *before, gift = visitor.stored_moves("quarto")[:5]
    assert before == [3, 15, 12, 0] and gift not in (3, 12)


def test_a_change_of_variant_leaves_a_finished_game_finished_and_applies_to_the_next(visitor):
    visitor.follow("quarto", "8.0.11.1.13.4.14.5", squares=1).toggle_squares()
    expect(visitor.notices).to_contain_text("applies to the next one")
    expect(visitor.status).to_have_text("You win!")
    assert visitor.stored("quarto")["squares"] == "1"
    assert "squares" not in visitor.press("New game").stored("quarto")
    expect(visitor.notices).to_be_empty()


@pytest.mark.parametrize("is_compilers_turn", [False, True])
def test_the_square_rule_is_declined_where_a_square_has_been_passed(visitor, is_compilers_turn):
    visitor.follow("quarto", "13.5.0.1.12.6.1.2.11.7", level=2, side="second")
    if is_compilers_turn:
        held = visitor.hold("replay/move")
        visitor.playable.first.click()
        expect(visitor.status).to_have_text("The compiler is thinking…")
        held.stop()
    visitor.toggle_squares()
    expect(visitor.notices).to_contain_text("b1 c1 b2 c2 already form a square")
    expect(visitor.page.get_by_role("checkbox")).not_to_be_checked()
    expect(visitor.press("Undo").notices).to_be_empty()
    visitor.play_to_the_end()


@pytest.mark.parametrize("level", range(3))
def test_quartos_hinted_gift_stays_marked_once_the_piece_is_placed(visitor, level):
    advice = visitor.follow("quarto", "3.15.12", level).press("Hint").detail.inner_text()
    cell, piece = re.fullmatch(r"Hint: place on (..), give (.*)\.", advice).groups()
    visitor.press(f"{cell}, empty, hint")
    expect(visitor.detail).to_have_text(f"Hint: give {piece}.")
    expect(visitor.button(f"{piece}, hint")).to_be_enabled()
    expect(visitor.press(f"{piece}, hint").page.locator("#board .hint")).to_have_count(0)


def test_placing_on_another_cell_than_the_hinted_one_gives_a_new_hint_for_the_gift(visitor):
    visitor.follow("quarto", "1.0.3.1.5", side="second", seed=1).press("Hint").press("c1, empty")
    expect(visitor.detail).to_have_text(re.compile("Hint: give short .* solid"))


def test_a_quarto_hint_after_any_cell_is_a_harmless_gift(visitor):
    visitor.follow("quarto", "1.0.3.1.5.2", side="second").press("Hint")
    expect(visitor.detail).to_have_text(re.compile("Hint: give short .* solid"))


@pytest.mark.parametrize(
    ("finish", "verdict"),
    [("a3, empty", "You win!"), ("c3, empty", "The compiler wins."), ("Autoplay", "X wins.")],
)
def test_the_verdict_stays_through_a_change_of_side_and_a_reload(visitor, finish, verdict):
    expect(visitor.follow("classic", "0.3.1.4").press(finish).status).to_have_text(verdict)
    expect(visitor.choose("O, second").status).to_have_text(verdict)
    expect(visitor.reload().status).to_have_text(verdict)


def test_the_verdict_of_a_link_that_names_no_winner_stays_through_a_change_of_side(visitor):
    expect(visitor.follow("classic", "0.3.1.4.2").choose("O, second").status).to_have_text("You win!")


def test_a_reply_to_autoplay_that_wins_names_its_side(visitor):
    expect(visitor.follow("classic", "0.3.1.4.8", by="autoplay").status).to_have_text("O wins.")


def test_the_players_own_win_is_not_called_the_compilers_move(visitor):
    visitor.follow("classic", "0.3.1.4.2", side="second", by="you")
    expect(visitor.page.locator("#decision")).to_contain_text("will appear here")
    expect(visitor.detail).to_have_text("Last move: a3.")


def test_it_shows_thinking_and_ignores_a_stale_reply(visitor):
    held = visitor.go().hold("replay/move")
    visitor.button("a1, empty").click()
    expect(visitor.status).to_have_text("The compiler is thinking…")
    assert visitor.playable.count() == 0
    visitor.press("New game")
    held.release()
    assert visitor.press("Share").cells() == []
    assert visitor.reload().cells() == []
