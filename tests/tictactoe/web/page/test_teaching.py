"""What the page says about the rules, and about the compiler's reasons."""

import re

import pytest
from playwright.sync_api import expect

from .visitor import TITLES

pytestmark = pytest.mark.slow


def decision(visitor):
    expect(visitor.page.locator("#reason")).not_to_be_empty()
    return visitor.page.locator(".expression, #reason, #move, #rule").all_inner_texts()


@pytest.mark.parametrize("game", TITLES)
def test_the_last_moves_reason_is_there_after_a_reload_a_link_and_a_hint(visit, game):
    visitor = visit().go().press(TITLES[game]).choose("1 ·").play_any()
    shown = decision(visitor)
    assert decision(visitor.choose("0 ·").reload()) == shown
    assert decision(visit().go(visitor.link())) == shown
    assert decision(visitor.press("Hint")) != shown
    assert decision(visitor.press("Its last move")) == shown


def test_after_a_change_of_level_undo_explains_the_earlier_move_at_its_own_level(visitor):
    shown = decision(visitor.follow("classic", level=0).press("a1, empty"))
    visitor.choose("3 ·").play_any()
    assert decision(visitor.press("Undo")) == decision(visitor.reload()) == shown


def test_after_a_change_of_side_undo_explains_no_move_of_the_players(visitor):
    shown = decision(visitor.follow("classic", level=3).press("a1, empty"))
    visitor.choose("O, second").press("Undo")
    expect(visitor.page.locator("#decision")).to_contain_text("will appear here")
    expect(visitor.detail).to_have_text("Last move: a1.")
    assert decision(visitor.choose("X, first")) == shown


def test_a_move_is_explained_under_the_variant_in_which_it_was_made(visitor):
    shown = decision(visitor.follow("quarto").play_any())
    assert decision(visitor.toggle_squares()) == decision(visitor.reload()) == shown


def test_a_turn_that_was_partly_taken_back_says_so(visitor):
    visitor.follow("quarto").play_any().choose("Second").press("Undo")
    expect(visitor.page.locator("#decision")).to_contain_text("The end of this turn was taken back.")
    expect(visitor.detail).to_contain_text("Last move")


@pytest.mark.parametrize("level", [2, 3])
def test_five_in_a_row_says_when_it_found_no_defence(visitor, level):
    visitor.follow("gomoku", "210.0.211.19.232.380.252.399", level, seed=3).press("m11, empty")
    expect(visitor.page.locator("#reason")).to_contain_text("No defence was found")
    expect(visitor.press("Hint").page.locator("#rule")).to_have_text("win by fours")


@pytest.mark.parametrize("moves", ["0.1", "0.4"])
def test_a_move_of_unknown_origin_is_not_passed_off_as_the_compilers(visitor, moves):
    panel = visitor.follow("classic", moves).page.locator("#decision")
    expect(panel).to_contain_text("This is what the compiler would play in its place")
    expect(panel.locator("#move")).to_have_text("b2")


@pytest.mark.parametrize(
    ("game", "arguments", "numbering"),
    [
        ("classic", "game[Seed, Level, Board]", "5 b3"),
        ("quarto", "game[Seed, Level, Squares, Board, Hand]", "6 c2"),
        ("gomoku", "game[Seed, Level, Board]", "b2 is bit 28"),
    ],
)
def test_the_expression_has_a_key_and_each_level_says_what_it_does(visitor, game, arguments, numbering):
    page = visitor.follow(game).play_any().page
    page.get_by_text("Key to the expression").click()
    expect(page.locator("#key")).to_contain_text(arguments)
    expect(page.locator("#key")).to_contain_text(numbering)
    assert len({visitor.choose(f"{n} ·").page.locator("#level-does").inner_text() for n in range(3)}) == 3


def test_the_tree_opens_branch_by_branch_and_a_cut_result_can_be_expanded(visitor):
    tree = visitor.go().press("b2, empty").page.locator("#tree")
    tree.get_by_text("Instantiation tree").click()
    expect(tree.locator("details details").first.locator("li")).to_have_count(0)
    tree.locator("summary", has_text=re.compile(r"^decision\[")).click()
    cut = tree.locator("li:has(> .expander)").last
    expect(cut).to_contain_text("...")
    cut.get_by_role("button", name="Show all").click()
    expect(cut).not_to_contain_text("...")


@pytest.mark.parametrize(
    ("moves", "more", "cause"),
    [
        ("0.8.3.9.5.10.6.11", {}, "a3–d3: all hollow."),
        ("1.3.3.6.5.9.7.12", {}, "d1–a4: all tall and hollow."),
        ("8.0.11.1.13.4.14.5", {"squares": 1}, "a1 b1 a2 b2: all solid."),
    ],
)
def test_quarto_says_why_a_line_won(visitor, moves, more, cause):
    expect(visitor.follow("quarto", moves, **more).detail).to_have_text(cause)


def test_two_fives_are_both_marked(visitor):
    visitor.follow("gomoku", "1.210.2.212.3.214.4.216.20.250.40.252.60.254.80.256").press("a1, empty")
    expect(visitor.detail).to_have_text("Five in a row on a1–e1 and on a1–a5.")
    assert len(visitor.marked("winning line")) == 9
    expect(visitor.page.locator(".overlay path")).to_have_count(2)
