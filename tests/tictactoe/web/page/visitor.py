"""One tab of the page. Controls are found by the roles and names that a screen reader is given."""

import re
import time
from urllib.parse import parse_qsl, urlencode

TITLES = {"classic": "Tic-tac-toe", "quarto": "Quarto", "gomoku": "Five in a row"}
#: Scripts that make the browser refuse to store anything.
REFUSALS = {
    "full": "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError') }",
    "forbidden": "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no') } })",
}
#: Uses up the storage, to the last character.
FILL_STORAGE = """() => {
  localStorage.filler = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) try { localStorage.filler += "x".repeat(size) } catch {}
}"""
#: Keeps a tab from hearing of the others' changes, as may happen in the background.
MISS_OTHER_TABS = """for (const event of ["storage", "visibilitychange"]) {
  addEventListener(event, (it) => it.stopImmediatePropagation(), { capture: true });
}"""
ENDED = re.compile(r"You win!|\w wins\.|It’s a draw\.")
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
# Playwright's own waits poll, which would take most of a game's time.
UNTIL_SETTLED = """new Promise((resolve, reject) => {
  const board = document.getElementById("board");
  const check = () => board.ariaBusy === "false" && resolve();
  new MutationObserver(check).observe(board, { attributes: true });
  AbortSignal.timeout(30_000).onabort = () => reject(new Error("the board is still busy"));
  check();
})"""
OWN_GAME = """(game) => {
  const id = localStorage[`typelist:own.${game}`] ?? "0";
  return localStorage[id === "0" ? `typelist.${game}` : `typelist.${game}.${id}`];
}"""


def fields_of(text):
    return dict(parse_qsl(text, keep_blank_values=True))


def share_storage(writer, reader):
    """Wait until one page sees all that another has stored. Chromium passes it on a little later."""
    written, give_up = writer.evaluate("({ ...localStorage })"), time.monotonic() + 30
    while reader.evaluate("({ ...localStorage })") != written:
        assert time.monotonic() < give_up


class Visitor:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.status, self.detail = page.locator("#status"), page.locator("#detail")
        self.notices = page.get_by_role("alert")
        self.playable = page.locator("#board button[aria-disabled=false]")

    def go(self, fragment=""):
        self.page.goto(self.url + fragment)
        self.page.bring_to_front()
        self.page.evaluate("new Promise(requestAnimationFrame)")  # a change of fragment alone is told late
        return self.settle()

    def follow(self, game, moves="", level=1, side="first", **more):
        return self.go(
            "#" + urlencode({"v": 1, "game": game, "moves": moves, **more, "level": level, "side": side})
        )

    def new_tab(self):
        return Visitor(self.page.context.new_page(), self.url)

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self):
        self.page.evaluate(UNTIL_SETTLED)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, control):
        self.page.bring_to_front()  # a click waits for frames, and a tab at the back draws one a second
        control.click()
        return self.settle()

    def press(self, name):
        return self.click(self.button(name))

    def choose(self, name):
        return self.click(self.page.get_by_role("radio", name=name))

    def toggle_squares(self):
        return self.click(self.page.get_by_role("checkbox"))

    def play_any(self):
        return self.click(self.playable.first)

    def play_to_the_end(self):
        while not ENDED.search(self.status.inner_text()):
            self.play_any()
        return self

    def link(self):
        """The fragment that Share gives."""
        return (
            self.press("Share")
            .page.get_by_label("Link to this position")
            .input_value()
            .removeprefix(self.url)
        )

    def cells(self):
        """The name of each cell of the board that is not empty."""
        labels = self.page.locator("[aria-label=Board] button").evaluate_all(
            "all => all.map(b => b.ariaLabel)"
        )
        return [label for label in labels if ", empty" not in label]

    def marked(self, mark):
        return [label.split(",")[0] for label in self.cells() if mark in label]

    def stored_games(self, game):
        """The text of each stored game of this kind, by its key."""
        everything = self.page.evaluate("({ ...localStorage })")
        return {key: text for key, text in everything.items() if key.startswith(f"typelist.{game}")}

    def stored(self, game):
        """The fields of the visitor's own game."""
        return fields_of(self.page.evaluate(OWN_GAME, game))

    def other_games(self):
        """Open the list of other games, and give its entries."""
        self.page.locator("#other-games").evaluate("list => list.open = true")
        return self.page.locator("#other-games li")

    def stored_moves(self, game):
        return [int(move) for move in self.stored(game)["moves"].split(".") if move]

    def with_storage(self, stored):
        """Open the page in a browser that holds these keys and values."""
        self.page.goto(self.url + "static/icon.svg")
        self.page.evaluate("stored => { Object.assign(localStorage, stored) }", stored)
        return self.go()

    def hold(self, route):
        return Held(self.page, f"**/api/*/{route}")

    def break_server(self, **answer):
        """Every request gets this answer or, with none, no connection."""
        self.page.route("**/api/**", lambda route: route.fulfill(**answer) if answer else route.abort())
        return self

    def mend_server(self):
        self.page.unroute("**/api/**")
        return self


class Held:
    """Requests that get no answer for now."""

    def __init__(self, page, pattern):
        self.requests, self.is_holding = [], True
        page.route(
            pattern, lambda route: self.requests.append(route) if self.is_holding else route.continue_()
        )

    def stop(self):
        """Let later requests through."""
        self.is_holding = False

    def release(self):
        self.stop()
        for request in self.requests:
            request.continue_()
