"""Games that `serve --game FILE` adds to the page."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks._processes import ROOT
from benchmarks._serving import serving

from .visitor import ENDED, PHONE

pytestmark = pytest.mark.slow

SHELVES = Path(__file__).with_name("shelves.py")
EXAMPLES = [
    path for path in sorted(ROOT.glob("examples/*.py")) if "class verdict(" in path.read_text("utf-8")
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    faulty = tmp_path_factory.mktemp("games") / "faulty.py"
    source = SHELVES.read_text("utf-8").replace("<b>Shelves</b>", "Faulty")
    faulty.write_text(source.replace("less[A, Literal[0]], L,", "less[A, Literal[0]], skip,"), "utf-8")
    with serving("--workers", "1", *(f"--game={path}" for path in [*EXAMPLES, SHELVES, faulty])) as running:
        yield running


@pytest.mark.parametrize("game", ["classic", "quarto", "gomoku", *(path.stem for path in EXAMPLES)])
def test_every_game_is_played_to_its_end(visitor, game):
    verdict = visitor.follow(game, seed=1).play_to_the_end().status.inner_text()
    cells = visitor.cells()
    assert visitor.playable.count() == 0
    assert (visitor.reload().status.inner_text(), visitor.cells()) == (verdict, cells)


def test_any_cell_of_a_column_plays_it_by_mouse_keyboard_and_touch(visit):
    by_mouse, by_touch = visit().follow("connect_four"), visit(**PHONE).follow("connect_four")
    by_mouse.button("c2, empty").hover()
    expect(by_mouse.page.locator("#board .hovered")).to_have_count(6)
    assert by_mouse.press("c2, empty").marked("X") == ["c6"]
    expect(by_mouse.detail).to_have_text(re.compile(r"Its move: column [a-g]\."))

    by_mouse.press("Undo").button("c2, empty").focus()
    for key in "End", "ArrowLeft", "ArrowDown", "Enter":
        by_mouse.page.keyboard.press(key)
    assert by_mouse.settle().marked("X") == ["f6"]

    by_touch.button("a1, empty").tap()
    assert by_touch.settle().marked("X") == ["a6"]
    assert by_touch.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_a_hint_marks_the_column_and_a_win_marks_its_line(visitor):
    visitor.follow("connect_four", "0.6.1.6.2.5").press("Hint")
    expect(visitor.detail).to_have_text("Hint: column d.")
    expect(visitor.page.locator("#board .hint")).to_have_count(6)
    expect(visitor.page.locator("#reason")).not_to_be_empty()
    expect(visitor.press("d1, empty, hint").status).to_have_text("You win!")
    assert visitor.marked("winning line") == ["a6", "b6", "c6", "d6"]
    expect(visitor.page.locator(".overlay path")).to_have_count(1)


def test_a_game_is_shared_stored_and_finished_by_autoplay(visit):
    owner = visit(is_hurried=True).go().press("Dots and boxes").choose("1 ·").play_any()
    cells = owner.cells()
    assert visit().go(owner.link()).cells() == cells
    expect(owner.press("New game").other_games()).to_contain_text("2 moves, unfinished")
    assert owner.press("Resume").cells() == cells
    expect(owner.press("Autoplay").status).to_have_text(ENDED)


def test_a_player_who_closes_a_box_moves_again_and_undoes_one_act_at_a_time(visitor):
    visitor.follow("dots_and_boxes", "1.7.9.33").press("b3, empty")
    expect(visitor.status).to_have_text("Your move again.")
    assert visitor.marked("last move") == ["b2", "b3"]
    assert visitor.play_any().press("Undo").stored_moves("dots_and_boxes") == [1, 7, 9, 33, 15]


def test_the_title_the_rules_and_the_marks_stay_text(visitor):
    page = visitor.go().press('<b>Shelves</b> & "co"').page
    expect(page.locator("#about")).to_contain_text("the <i>last</i> one")
    assert visitor.cells() == ["a1, <img src=x>", "b1, 🙂", "c1, 12", "a2, king", "b2, X"]
    expect(visitor.playable.first).to_have_text("<img src=x>")
    expect(page.locator("body :is(b, i, img)")).to_have_count(0)


def test_the_arrow_keys_cross_uneven_rows(visitor):
    visitor.follow("shelves").button("c1, 12").press("ArrowDown")
    expect(visitor.button("b2, X")).to_be_focused()


def test_an_act_that_no_cell_means_has_a_button_and_is_stored(visitor):
    assert visitor.follow("shelves").press("Act -1").reload().stored_moves("shelves")[0] == -1


def test_the_last_act_may_lose_the_game(visitor):
    expect(visitor.follow("shelves", "0.1.2.3").press("b2, X").status).to_have_text("The compiler wins.")


def test_a_mistake_in_the_file_is_shown_and_the_game_is_kept(visitor):
    visitor.follow("faulty", "0.1").press("Act -1")
    for show in visitor.settle, visitor.reload:
        expect(show().status).to_have_text("The game’s file has a mistake.")
        expect(visitor.page.locator("#mistake")).to_contain_text("faulty.py")
    assert visitor.stored_moves("faulty") == [0, 1, -1]


def test_a_game_that_meets_the_mistake_does_not_hold_up_the_list_of_other_games(visitor):
    visitor.follow("faulty", "0.1").press("New game").follow("faulty", "1.0").press("Act -1").press(
        "New game"
    )
    expect(visitor.other_games()).to_contain_text(["cannot be opened", "unfinished"])


def test_a_link_to_a_game_that_is_not_served_names_it(visitor):
    expect(visitor.follow("chess", "1").notices).to_contain_text("no game called “chess”")
