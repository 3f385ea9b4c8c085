"""Whole games through the page, disturbed at random moments. The oracles say what the stored moves mean."""

import random
import re
import time

import pytest

from tests.tictactoe.classic import oracle as classic
from tests.tictactoe.gomoku import oracle as gomoku
from tests.tictactoe.quarto import oracle as quarto

from .visitor import ENDED, OWN_GAME, fields_of

pytestmark = pytest.mark.slow

LEVELS = {"classic": 4, "quarto": 3, "gomoku": 3}
TRAITS = [("short", "tall"), ("white", "black"), ("square", "round"), ("hollow", "solid")]
RAW_ERROR = re.compile(r"undefined|null|NaN|\[object|Error|illegal|refused|damaged|did not take")
LOOK = """(game) => ({
  stored: (OWN_GAME)(game),
  isBusy: document.getElementById("board").ariaBusy !== "false",
  labels: [...document.querySelectorAll("[aria-label=Board] button")].map((cell) => cell.ariaLabel),
  status: document.getElementById("status").textContent,
  detail: document.getElementById("detail").textContent,
  text: document.body.innerText,
})""".replace("OWN_GAME", OWN_GAME)
#: Press Autoplay, and press it again once the page has been drawn so many times, if the game still goes on.
AUTOPLAY = """(drawings) => new Promise((resolve) => {
  const button = document.getElementById("autoplay");
  const observer = new MutationObserver(() => {
    const isOn = button.ariaPressed === "true";
    if (isOn && --drawings) return;
    observer.disconnect();
    if (isOn) button.click();
    resolve();
  });
  observer.observe(button, { attributes: true });
  button.click();
})"""


def piece_name(piece):
    return " ".join(words[piece >> bit & 1] for bit, words in enumerate(TRAITS))


def move_name(game, number, move):
    """What the page calls the move that is made after `number` others."""
    if game == "classic":
        return f"{'abc'[move // 3]}{move % 3 + 1}"
    if game == "gomoku":
        return f"{chr(ord('a') + move % 20)}{move // 20 + 1}"
    return f"place on {'abcd'[move % 4]}{move // 4 + 1}" if number % 2 else f"give {piece_name(move)}"


def position(game, moves, fields):
    """What each filled cell holds; and "win", "draw" or None."""
    if game == "quarto":
        pieces = dict(zip(moves[1::2], moves[::2], strict=False))
        outcome = quarto.outcome(tuple(map(pieces.get, range(16))), "squares" in fields)
        cells = {cell: piece_name(piece) for cell, piece in pieces.items()}
        return cells, outcome if outcome in ("draw", None) else "win"
    figures = ("X", "O") if game == "classic" else ("black", "white")
    cells = {cell: figures[number % 2] for number, cell in enumerate(moves)}
    if game == "gomoku":
        last_movers = {divmod(cell, 20) for cell in moves[::-2]}
        return cells, "win" if gomoku.in_fives(last_movers, 20) else None
    board = "".join(cells.get(cell, "e").lower() for cell in range(9))
    is_drawn = "e" not in board or ("called" in fields and classic.reply(board, 0, 0)[0] < 0)
    return cells, "win" if classic.winner(board) else "draw" if is_drawn else None


class Sitting:
    """One game, in one tab or two."""

    def __init__(self, visitor, game, dice):
        self.tabs, self.game, self.dice = [visitor], game, dice
        self.tab = visitor
        self.links = []

    def look(self):
        """Wait for every tab to show the stored game, and check what they say of it."""
        give_up = time.monotonic() + 30
        while True:
            looks = [tab.settle().page.evaluate(LOOK, self.game) for tab in self.tabs]
            fields = fields_of(looks[0]["stored"])
            moves = [int(move) for move in fields["moves"].split(".") if move]
            cells, outcome = position(self.game, moves, fields)
            expected = (False, looks[0]["stored"], looks[0]["status"], cells)
            shown = [(it["isBusy"], it["stored"], it["status"], filled(it["labels"])) for it in looks]
            if all(each == expected for each in shown):
                break
            assert time.monotonic() < give_up, (shown, expected)
        for look in looks:
            assert not RAW_ERROR.search(look["text"])
            assert ("draw" if "draw" in look["status"] else ENDED.search(look["status"]) and "win") == outcome
            if announced := re.fullmatch(r"Its move: (.*)\.", look["detail"]):
                names = [move_name(self.game, number, move) for number, move in enumerate(moves)]
                words = announced[1].split(", ")
                assert names[-len(words) :] == words
        return moves, outcome

    def play(self):
        """Click a cell or a piece, without waiting for the reply. Gives its number."""
        # Keeping to the first few cells fills lines, so that five in a row ends.
        choice = self.tab.playable.nth(self.dice.randrange(min(3, self.tab.playable.count())))
        move = choice.evaluate("it => [...it.closest('.grid').querySelectorAll('button')].indexOf(it)")
        choice.click()
        return move

    def press(self, name):
        # A click would wait until the button is enabled.
        self.tab.page.locator(".actions").get_by_text(name).press("Enter")

    def undo(self):
        self.press("Undo")

    def hint(self):
        self.tab.settle()
        self.press("Hint")

    def autoplay(self):
        if not self.look()[1]:  # on a finished game, it would start another
            self.tab.page.evaluate(AUTOPLAY, self.dice.randrange(1, 8))

    def change_setting(self):
        self.dice.choice(self.tab.page.locator(".settings input:visible").all()).click()

    def share(self):
        self.links.append(self.tab.settle().link())

    def visit_link(self):
        """Open a link to this game as it is or was, and act there. No game that was stored may change."""
        if self.look()[1]:  # a link would take the place of a finished game
            return
        self.share()
        stored = self.tab.stored_games(self.game)
        # A link that was opened before, and not played on, opens the same copy again.
        copies = [key for key, text in stored.items() if "copy" in fields_of(text)]
        self.tab.go(self.dice.choice(self.links))
        for act in self.dice.choices([self.undo, self.undo, self.play, self.reload, self.hint], k=3):
            if act != self.play or self.tab.playable.count():
                act()
                self.tab.settle()
        now = self.tab.stored_games(self.game)
        assert all(now[key] == text for key, text in stored.items() if key not in copies)
        self.tab.go()

    def start_another_and_undo(self):
        self.look()
        self.tab.press("New game").press("Undo")

    def reload(self):
        self.tab.page.reload()

    def change_tab(self):
        if len(self.tabs) == 1:
            self.tabs.append(self.tab.new_tab().go())
        self.tab = self.tabs[self.tab is self.tabs[0]]
        self.tab.page.bring_to_front()


def filled(labels):
    contents = [label.split(", ")[1] for label in labels]
    return {cell: content for cell, content in enumerate(contents) if content != "empty"}


@pytest.mark.parametrize("side", ["first", "second"])
@pytest.mark.parametrize(("game", "level"), [(game, n) for game in LEVELS for n in range(LEVELS[game])])
def test_every_game_ends_and_the_stored_moves_are_those_announced(visit, game, level, side):
    dice = random.Random(f"{game} {level} {side}")
    visitor = visit(is_hurried=True).follow(game, "", level, side, seed=dice.randrange(2**24))
    it = Sitting(visitor, game, dice)
    disturbances = [it.undo, it.hint, it.autoplay, it.change_setting, it.reload, it.change_tab]
    disturbances += [it.share, it.visit_link, it.visit_link, it.start_another_and_undo]
    dice.shuffle(disturbances)
    moves, outcome = it.look()
    while not outcome:
        played = [*moves, it.play()]
        disturb = disturbances.pop() if disturbances and dice.random() < 0.8 else None
        if disturb:
            disturb()
        before, (moves, outcome) = moves, it.look()
        if disturb == it.undo:
            assert moves == before
        else:
            assert moves[: len(played)] == played
    verdict = it.tab.status.inner_text()
    assert it.tab.reload().status.inner_text() == verdict
