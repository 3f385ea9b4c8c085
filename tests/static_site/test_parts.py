"""The exercises, the games and the manual, in Chromium."""

import re
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

from playground.catalog import catalog, game_files
from tests.tictactoe.web.page.visitor import ENDED, PHONE, Visitor

from .coder import IMPORTS

pytestmark = pytest.mark.slow


def test_an_exercise_is_failed_traced_and_solved_and_progress_is_kept(visit):
    first, second, *_ = exercises = catalog()["exercises"]
    coder = visit(**PHONE).go("exercises.html")
    assert coder.run(first["start"].replace("...", "type_list[A, empty_list]")) == "Not yet"
    expect(coder.page.locator("#verdict dd")).to_have_text(["both[int, str]", "[int, str]", "[int]"])
    coder.press("Step through this call")
    expect(coder.page.frame_locator("#trace iframe").locator("h1")).to_have_text("Trace of both[int, str]")
    expect(coder.press("Close").press("Hint").page.locator("#advice p")).to_have_text(first["hint"])
    solution = coder.press("Show a solution").page.locator("#advice pre").inner_text()
    expect(coder.editor).to_contain_text("type_list[A, empty_list]")
    assert coder.is_as_wide_as_the_screen()
    assert coder.page.locator(".desk > .actions").evaluate("bar => bar.scrollWidth === bar.clientWidth")

    assert coder.run(first["start"] + solution) == "Solved"
    expect(coder.press("Next exercise").page.locator("#title")).to_have_text(second["title"])
    expect(coder.go("exercises.html").page.locator("#solved")).to_have_text(f"1 of {len(exercises)} solved")
    expect(coder.page.locator("#title")).to_have_text(second["title"])
    expect(coder.press("Previous").editor).to_contain_text(solution.splitlines()[-1])

    last = exercises[-1]
    coder.page.get_by_label("Exercise", exact=True).select_option(last["name"])
    assert coder.run(last["start"] + last["answer"]) == "Solved"


def test_a_game_of_each_kind_is_played_to_its_end(coder):
    player = Visitor(coder.page, coder.url + "games.html")
    for game in "classic", "quarto", "gomoku", *(file.removesuffix(".py") for file in game_files()):
        player.follow(game, seed=1).play_to_the_end()
        assert player.stored_moves(game) and player.playable.count() == 0


def test_the_games_say_why_they_did_not_load(coder):
    coder.page.route("**/python/wasm*", lambda route: route.abort())
    expect(coder.go("games.html").page.locator("#mistake")).to_contain_text("check your connection")
    coder.page.unroute("**/python/wasm*")
    expect(coder.press("Try again").status).to_have_text("Your move, as X.")


def test_a_worker_that_fails_is_replaced_and_no_server_is_blamed(coder):
    player = Visitor(coder.page, coder.url + "games.html").go()
    player.page.evaluate("""() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        post.call(this, window.isBroken && message.task ? { ...message, task: "no such task" } : message);
      };
      window.isBroken = true;
    }""")
    player.button("a1, empty").click()
    expect(player.notices).to_contain_text("Python has a fault. Your game is kept")
    expect(player.status).to_have_text("Waiting for Python…")
    assert "server" not in player.page.locator("body").inner_text()
    player.page.evaluate("window.isBroken = false")
    assert len(player.settle().cells()) == 2


def test_a_game_in_the_editor_is_played_by_its_edited_rules_and_touches_no_other(coder):
    own_game = {
        "typelist.connect_four": "v=1&game=connect_four&moves=3.3&level=1&side=first",
        "typelist.last": "connect_four",
    }
    coder.go("static/icon.svg").page.evaluate("stored => { Object.assign(localStorage, stored) }", own_game)
    game = coder.go("#example=connect_four.py").page.frame_locator("#game iframe")
    game.get_by_role("button", name="a6, empty").click()
    expect(game.locator("#detail")).to_contain_text("Its move: column")

    any_disc_wins = (
        "class verdict(Template[T]):\n    type: if_[same_type[T, start], empty_type, Literal['first']]"
    )
    assert coder.run(f"{game_files()['connect_four.py']}\n{any_disc_wins}") == "Done"
    game.get_by_role("button", name="a6, empty").click()
    expect(game.locator("#status")).to_have_text(ENDED)
    assert own_game.items() <= coder.stored().items()

    coder.press("Stop")
    assert coder.page.locator("#game iframe").count() == 0
    assert coder.run(IMPORTS + "start = acts = after = 1") == "Done"
    expect(game.locator("#mistake")).to_contain_text("to_move[Table] is not defined")


def test_the_manual_is_searched_and_its_examples_open_in_the_playground(coder):
    search = coder.go("manual/index.html").page.get_by_role("textbox", name="Search")
    search.fill("fibonacci")
    search.press("Enter")
    coder.page.locator("#search-results").get_by_role("link", name="Tutorial: from a cons cell").click()
    coder.page.locator("section[id$=self-play] section[id$=self-play] .open-example a").last.click()
    expect(coder.status).to_have_text("From a link")
    assert coder.run() == "Done"
    expect(coder.results.last).to_have_text("- x o\nx o x\no o x\nx o x\no x o\nx - -")


class Addresses(HTMLParser):
    """What a page links to, what it loads, and its anchors."""

    def __init__(self, path):
        super().__init__()
        self.links, self.loads, self.anchors = [], [], set()
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.anchors.add(attributes.get("id"))
        (self.links if tag == "a" else self.loads).extend(filter(None, map(attributes.get, ("href", "src"))))


def test_every_link_leads_somewhere_and_nothing_is_loaded_from_another_host(site):
    pages = {path: Addresses(path) for path in site.rglob("*.html")}
    broken = []
    for path, page in pages.items():
        for address in [*page.loads, *(link for link in page.links if not link.startswith("http"))]:
            parts = urlsplit(address)
            target = (path.parent / parts.path).resolve() if parts.path else path
            is_anchor = parts.fragment and target.parent.name == "manual"
            is_in_site = not parts.netloc and target.is_file() and target.is_relative_to(site)
            if not is_in_site or (is_anchor and unquote(parts.fragment) not in pages[target].anchors):
                broken.append((path.name, address))
    assert len(pages) > 15 and not broken
    for style in site.rglob("*.css"):
        assert not re.search(r"""(url\(|@import )["']?(https?:)?//""", style.read_text(encoding="utf-8")), (
            style
        )
