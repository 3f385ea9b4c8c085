"""Links and stored games, as the releases 8d22391 and 671941a wrote them."""

import pytest
from playwright.sync_api import expect

from .visitor import TITLES

pytestmark = pytest.mark.slow

# What 671941a stored after a1, New game, c3, opening a link, and New game.
STORED = {
    ".1798603860665": "moves=0.4&seed=10473597&by=compiler&reason=1.2&level=2",
    ".1798603861804": "moves=1.4&seed=14971829&level=1",
    ".1798603862281": "moves=8.4&seed=8218476&by=compiler&reason=1.2&earlier=1798603860665&level=2",
    "": "moves=&seed=2015834&earlier=1798603862281&linked=1798603861804&level=1",
}


@pytest.mark.parametrize(
    ("text", "cells", "status"),
    [
        ("v=1&game=classic&moves=&level=3&side=first", [], "Your move, as X."),
        ("v=1&game=classic&moves=6.0.7.1.8&level=0&side=first", ["a1", "a2", "c1", "c2", "c3"], "You win!"),
        ("v=1&game=quarto&moves=9.6.2&squares=1&level=2&side=first", ["c2"], "Place the piece in hand."),
        ("v=1&game=quarto&moves=9.6.2&level=3&side=first", ["c2"], "Place the piece in hand."),
        ("v=1&game=quarto&moves=9.6.2.15&level=0&side=first", ["c2", "d4"], "Give the compiler a piece."),
        (
            "x=y&v=1&game=gomoku&moves=19.380.21&level=1&side=second",
            ["t1", "b2", "a20"],
            "Your move, as white.",
        ),
    ],
)
def test_a_game_of_8d22391_opens_as_a_link_and_from_storage(visit, text, cells, status):
    game = next(game for game in TITLES if game in text)
    for visitor in (
        visit().go(f"#{text}"),
        visit().with_storage({f"typelist.{game}": text, "typelist.last": game}),
    ):
        assert (visitor.marked(""), visitor.status.inner_text()) == (cells, status)


def test_a_game_of_671941a_opens_with_the_reason_for_its_last_move(visit):
    text = "v=1&game=quarto&moves=0.8.15.0.1.4.5&squares=1&seed=4932834"
    text += "&by=compiler&reason=5.1&level=3&side=first"
    for visitor in (
        visit().go(f"#{text}"),
        visit().with_storage({"typelist.quarto": text, "typelist.last": "quarto"}),
    ):
        assert visitor.marked("") == ["a1", "a2", "a3"]
        expect(visitor.detail).to_have_text("Its move: place on a2, give tall white round hollow.")
        expect(visitor.page.locator(".expression")).to_contain_text("game[4932834, 1, True, ")
        expect(visitor.page.get_by_role("radio", name="3 ·")).to_be_checked()


def test_the_other_games_of_671941a_are_listed_and_undo_goes_back_through_them(visitor):
    stored = {
        f"typelist.classic{key}": f"v=1&game=classic&{fields}&side=first" for key, fields in STORED.items()
    }
    expect(visitor.with_storage(stored).other_games()).to_contain_text(["2 moves, unfinished"] * 3)
    assert visitor.press("Undo").marked("X") == ["a2"]
    assert visitor.press("Back to my game").marked("X") == ["c3"]
    assert visitor.stored_games("classic") == stored
    assert visitor.press("Undo").press("Undo").marked("X") == ["a1"]
