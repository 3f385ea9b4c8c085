"""The page, when the server is down, broken, busy, slow or silent."""

import pytest
from playwright.sync_api import expect

from .visitor import TITLES

pytestmark = pytest.mark.slow

WAITING = "Waiting for the server…"
#: A real answer might not come before the test's clock jumps past the time limit of the check.
ANSWER_HEALTH_AT_ONCE = """() => {
  const send = fetch;
  const healthy = () => (console.log("healthy"), { status: 200, json: async () => ({}) });
  fetch = async (url, options) => (url === "health" ? healthy() : send(url, options));
}"""


@pytest.mark.parametrize("game", TITLES)
def test_a_move_made_while_the_server_is_down_waits_and_survives_a_reload(visit, game):
    visitor = visit(is_hurried=True).go().press(TITLES[game]).choose("0 ·").break_server()
    visitor.playable.first.click()
    for show in (lambda: None), visitor.page.reload:
        show()
        expect(visitor.notices).to_contain_text("cannot be reached. Your game is kept")
        expect(visitor.detail).to_contain_text("Your move is waiting")
        expect(visitor.page.get_by_role("button", name="waiting")).to_have_count(1)
    visitor.mend_server()
    expect(visitor.notices).to_be_empty()
    assert visitor.settle().stored_moves(game)[0] == 0 and visitor.playable.count()


def test_a_waiting_move_can_be_undone(visit):
    visitor = visit(is_hurried=True).go().break_server()
    visitor.button("a1, empty").click()
    expect(visitor.status).to_have_text(WAITING)
    assert visitor.press("Undo").cells() == []
    expect(visitor.playable).to_have_count(9)


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ({"status": 500, "body": "Internal Server Error"}, "has a fault"),
        ({"status": 502, "body": "<h1>Bad Gateway</h1>"}, "has a fault"),
        ({"status": 503, "json": {"detail": "the queue is full"}}, "is busy"),
        ({"status": 200, "body": "<h1>Sign in to this network</h1>"}, "has a fault"),
    ],
    ids=["500", "502", "503", "no JSON"],
)
def test_a_failing_server_is_asked_again_until_it_answers(visit, answer, words):
    visitor = visit(is_hurried=True).go().break_server(**answer)
    visitor.button("a1, empty").click()
    expect(visitor.notices).to_contain_text(f"The server {words}. Your game is kept")
    assert len(visitor.mend_server().settle().cells()) == 2
    expect(visitor.notices).to_be_empty()


@pytest.mark.parametrize(
    ("status", "words"), [(504, "ran out of time"), (422, "did not take the request")], ids=["504", "422"]
)
@pytest.mark.parametrize("way_on", [lambda it: it.press("Try now"), lambda it: it.choose("0 ·")])
def test_a_search_that_would_fail_again_is_repeated_when_the_player_says(visitor, status, words, way_on):
    visitor.go().page.route(
        "**/replay/move", lambda it: it.fulfill(status=status, json={"detail": "raw"}), times=1
    )
    visitor.button("a1, empty").click()
    expect(visitor.notices).to_contain_text(words)
    expect(visitor.notices).not_to_contain_text("raw")
    assert len(way_on(visitor).cells()) == 2
    expect(visitor.notices).to_be_empty()


@pytest.mark.parametrize("route", ["replay", "replay/move"])
def test_a_silent_server_is_reported_and_can_be_asked_again(visitor, route):
    visitor.page.clock.install()
    visitor.page.route("**/health", lambda request: request.abort())
    held = visitor.go().hold(route)
    with visitor.page.expect_request(f"**/{route}"):
        visitor.button("a1, empty").click()
    visitor.page.clock.fast_forward(5000)
    expect(visitor.notices).to_contain_text("not answering")
    held.stop()
    assert len(visitor.press("Try now").cells()) == 2


def test_a_long_search_on_a_healthy_server_is_no_trouble_and_is_asked_for_once(visitor):
    visitor.page.clock.install()
    held = visitor.go().hold("replay/move")
    visitor.page.evaluate(ANSWER_HEALTH_AT_ONCE)
    with visitor.page.expect_request("**/replay/move"):
        visitor.button("a1, empty").click()
    for _ in range(3):
        with visitor.page.expect_event("console", lambda message: message.text == "healthy"):
            visitor.page.clock.fast_forward(60_000)
    assert (visitor.status.inner_text(), visitor.notices.inner_text()) == ("The compiler is thinking…", "")
    held.release()
    assert (len(visitor.settle().cells()), len(held.requests)) == (2, 1)


def test_rules_that_never_end_are_asked_once_and_the_move_can_be_undone(visitor):
    visitor.page.clock.install()
    held = visitor.go().hold("replay")
    with visitor.page.expect_request("**/replay"):
        visitor.button("a1, empty").click()
    visitor.page.clock.fast_forward(60_000)
    expect(visitor.notices).to_contain_text("not answering")
    [request] = held.requests
    request.fulfill(status=504)
    expect(visitor.notices).to_contain_text("one of their templates may never end")
    held.stop()
    assert visitor.press("Undo").cells() == []


def test_trouble_is_withdrawn_once_the_search_is_running(visit):
    visitor = visit(is_hurried=True).go()
    visitor.hold("replay/move")
    visitor.page.route("**/replay/move", lambda request: request.abort(), times=1)
    visitor.button("a1, empty").click()
    expect(visitor.notices).to_contain_text("cannot be reached")
    expect(visitor.notices).to_be_empty()
    expect(visitor.status).to_have_text("The compiler is thinking…")


def test_a_link_opens_beside_the_visitors_own_game_if_the_server_cannot_say_that_it_is_finished(visitor):
    visitor.page.clock.install()
    held = visitor.follow("classic", "0.3.1.4.2").hold("replay")
    with visitor.page.expect_request("**/replay"):
        visitor.page.goto(f"{visitor.url}#v=1&game=classic&moves=8.4&level=1&side=first")
    held.stop()
    visitor.page.clock.fast_forward(30_000)
    expect(visitor.notices).to_contain_text("came from a link")
    assert visitor.settle().marked("X") == ["c3"]


def test_the_list_of_games_is_asked_for_until_it_comes(visit):
    visitor = visit(is_hurried=True)
    visitor.page.route("**/games.json", lambda request: request.abort(), times=2)
    expect(visitor.go().playable).to_have_count(9)
    expect(visitor.notices).to_be_empty()


def test_a_page_that_opens_while_the_server_is_down_shows_the_game_later(visit):
    visitor = visit(is_hurried=True).break_server()
    visitor.page.goto(f"{visitor.url}#v=1&game=classic&moves=4.0&level=1&side=first")
    expect(visitor.status).to_have_text(WAITING)
    assert visitor.mend_server().settle().marked("") == ["a1", "b2"]


def test_a_reason_that_did_not_come_can_be_asked_for_again(visitor):
    visitor.page.route("**/replay/move", lambda request: request.abort(), times=1)
    visitor.follow("classic", "0.4").press("Ask again")
    expect(visitor.page.locator("#move")).to_have_text("b2")


def test_an_undo_made_while_the_server_is_down_waits_and_survives_a_reload(visit):
    visitor = visit(is_hurried=True).follow("classic", "0.4.8.2").break_server()
    visitor.button("Undo").click()
    for show in (lambda: None), visitor.page.reload:
        show()
        expect(visitor.detail).to_contain_text("Undo is waiting: the board still shows 2 moves")
    assert visitor.mend_server().settle().marked("") == ["a1", "b2"]


def test_new_game_keeps_a_waiting_move_whichever_side_is_chosen_since(visit):
    visitor = visit(is_hurried=True).follow("gomoku").break_server()
    visitor.button("j10, empty").click()
    visitor.page.get_by_role("radio", name="White").click()
    visitor.button("New game").click()
    assert visitor.mend_server().settle().press("Undo").marked("black") == ["j10"]


def test_the_variant_chosen_while_the_server_is_down_survives_a_reload(visit):
    visitor = visit(is_hurried=True).follow("quarto").break_server()
    visitor.page.get_by_role("checkbox").click()
    visitor.page.reload()
    expect(visitor.mend_server().settle().page.get_by_role("checkbox")).to_be_checked()


def test_the_player_is_not_asked_for_a_move_that_is_on_its_way(visitor):
    visitor.go().hold("replay")
    visitor.button("a1, empty").click()
    assert visitor.status.inner_text() == "One moment…"
