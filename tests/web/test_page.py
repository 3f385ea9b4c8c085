"""The page, in Chromium, found by the roles and names that a screen reader is given."""

import re

import pytest
from playwright.sync_api import expect

TITLES = {"classic": "Tic-tac-toe", "quarto": "Quarto", "gomoku": "Five in a row"}
ENDED = re.compile("You win!|The compiler wins.|It’s a draw.")
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=30_000)


class Visitor:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.status, self.notices = page.locator("#status"), page.get_by_role("alert")
        self.playable = page.locator("#board button[aria-disabled=false]")

    def go(self, fragment=""):
        self.page.goto(self.url + fragment)
        return self.settle()

    def follow(self, game, moves="", level=1, side="first"):
        return self.go(f"#v=1&game={game}&moves={moves}&level={level}&side={side}")

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self):
        self.page.wait_for_selector("#board[aria-busy=false]")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()
        return self.settle()

    def choose(self, name):
        self.page.get_by_role("radio", name=name).click()
        return self.settle()

    def play_any(self):
        self.playable.first.click()
        self.settle()

    def cells(self):
        """The name of each cell of the board that is not empty."""
        labels = self.page.locator("[aria-label=Board] button").evaluate_all(
            "all => all.map(b => b.ariaLabel)"
        )
        return [label for label in labels if ", empty" not in label]

    def marked(self, mark):
        return [label.split(",")[0] for label in self.cells() if mark in label]


@pytest.fixture
def visit(browser, server):
    """Opens a browser with no history. A script error fails the test."""
    contexts, errors = [], []

    def open_one(**options):
        contexts.append(browser.new_context(reduced_motion="reduce", **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        return Visitor(page, server.url)

    yield open_one
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def visitor(visit):
    return visit()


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

    owner.press("Share")
    link = owner.page.get_by_label("Link to this position").input_value()
    friend = visit().go(link.removeprefix(owner.url))
    assert (friend.cells(), friend.status.inner_text()) == (cells, status)

    while not ENDED.search(owner.status.inner_text()):
        owner.play_any()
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


def test_a_quarto_hint_after_placing_marks_only_harmless_gifts(visitor):
    visitor.follow("quarto", "1.0.3.1.5.2", side="second").press("Hint")
    hinted = visitor.page.get_by_role("grid", name="Stash").get_by_role("button", name="hint").all()
    assert hinted
    assert all(re.match("short .* solid", piece.get_attribute("aria-label")) for piece in hinted)


def test_on_a_phone_nothing_overflows_and_small_cells_take_two_taps(visit):
    visitor = visit(**PHONE).go()
    for title in TITLES.values():
        assert visitor.press(title).page.evaluate("document.documentElement.scrollWidth") == 360
    visitor.choose("0 ·").button("k11, empty").tap()
    assert visitor.cells() == []
    visitor.button("k11, empty").tap()
    assert "k11, black" in visitor.settle().cells()


def test_autoplay_finishes_a_game(visitor):
    visitor.follow("classic", "4.0.8.2.1.7", level=3).button("Autoplay").click()
    expect(visitor.status).to_have_text("It’s a draw.")
    expect(visitor.button("Autoplay")).to_have_attribute("aria-pressed", "false")


def test_the_instantiation_tree_opens_branch_by_branch(visitor):
    tree = visitor.go().press("b2, empty").page.locator("#tree")
    tree.get_by_text("Instantiation tree").click()
    branch = tree.locator("details details").first
    expect(branch.locator("li")).to_have_count(0)
    branch.locator("summary").click()
    expect(branch.locator("li code").first).to_be_visible()


def test_a_link_leaves_the_visitors_own_game_alone(visitor):
    own = visitor.go().press("a1, empty").cells()
    visitor.follow("classic", "4.0")
    expect(visitor.notices).to_contain_text("came from a link")
    shared = visitor.settle().press("c3, empty").cells()
    assert visitor.reload().cells() == shared
    assert visitor.press("Back to my game").cells() == own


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
    visitor.page.evaluate("text => localStorage.setItem('typelist.classic', text)", text)
    visitor.go()
    expect(visitor.notices).to_contain_text("Your stored game is damaged")
    expect(visitor.playable).to_have_count(9)


def test_it_shows_thinking_and_ignores_a_stale_reply(visitor):
    held = []
    visitor.go().page.route("**/move", lambda route: held.append(route))
    with visitor.page.expect_request("**/move"):
        visitor.button("a1, empty").click()
    expect(visitor.status).to_have_text("The compiler is thinking…")
    assert visitor.playable.count() == 0
    visitor.press("New game")
    held[0].fulfill(json={"cell": 8})
    assert visitor.press("Share").cells() == []
    assert visitor.reload().cells() == []


@pytest.mark.parametrize("route", ["replay", "move"])
def test_the_game_waits_for_a_server_that_is_down(visitor, route):
    before = visitor.go().press("a1, empty").marked("")
    visitor.page.route(f"**/{route}", lambda request: request.abort())
    visitor.button("c3, empty").click()
    expect(visitor.notices).to_contain_text("cannot be reached. Your game is kept")
    assert set(visitor.marked("")) >= set(before)
    visitor.page.unroute(f"**/{route}")
    assert len(visitor.settle().cells()) == 4
    expect(visitor.notices).to_be_empty()
