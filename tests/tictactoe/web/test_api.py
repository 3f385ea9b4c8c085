"""The routes of a real server."""

import dataclasses
import http.client
import json

import pytest

from tictactoe import classic, gomoku, quarto

JSON = {"Content-Type": "application/json"}
EMPTY = "eeeeeeeee"
THREE_TALL = [1, 3, 5] + [None] * 13
FOUR_STONES = [[x, 7] for x in range(3, 7)]
SCATTERED = [[0, 0], [2, 0], [4, 0], [2, 7]]


def ask(client, route, **body):
    response = client.post(f"/api/{route}", json=body)
    assert response.status_code == 200, response.text
    return response.json()


@pytest.mark.parametrize(
    ("game", "position", "expected"),
    [
        (classic, {"board": "xxeooeeee"}, {"cell": 2, "outcome": "x", "line": [0, 1, 2]}),
        (quarto, {"board": THREE_TALL, "hand": 7}, {"cell": 3, "outcome": "first", "line": [0, 1, 2, 3]}),
        (gomoku, {"own": FOUR_STONES, "other": SCATTERED}, {"x": 7, "y": 7, "line": [*FOUR_STONES, [7, 7]]}),
    ],
)
def test_a_move_is_what_the_rules_choose(client, game, position, expected):
    answer = ask(client, f"{game.__name__.split('.')[1]}/move", **position, level=2, seed=5)
    direct = json.loads(json.dumps(dataclasses.asdict(game.choose(**position, level=2, seed=5))))
    assert answer.items() >= (direct | expected | {"seed": 5}).items()
    assert answer["rule"] and answer["instantiations"] > 0 and answer["seconds"] > 0


def test_a_rolled_seed_is_reported_and_gives_the_same_move_again(client):
    answers = [ask(client, "classic/move", board=EMPTY, level=0) for _ in range(4)]
    assert len({answer["seed"] for answer in answers}) > 1
    for answer in answers:
        assert (
            ask(client, "classic/move", board=EMPTY, level=0, seed=answer["seed"])["cell"] == answer["cell"]
        )


def test_a_finished_game_gets_its_outcome_and_no_move(client):
    answer = ask(client, "classic/move", board="xxxooeeee")
    assert [answer[field] for field in ("cell", "rule", "outcome", "line")] == [None, None, "x", [0, 1, 2]]


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("classic/move", {"board": "xxxeeeeee"}, "legal play cannot reach"),
        ("classic/move", {"board": "xo"}, "found 2"),
        ("classic/move", {"board": EMPTY, "level": 4}, "level"),
        ("classic/move", {"board": EMPTY, "level": True}, "level"),
        ("classic/move", {"board": EMPTY, "levle": 1}, "levle"),
        ("classic/move", {"board": EMPTY, "seed": 10**30}, "seed"),
        ("classic/move", {}, "board: Field required"),
        ("classic/trace", {"board": EMPTY, "seed": 1, "path": [0, 99]}, "no call number 99"),
        ("classic/replay", {"moves": [4, 4]}, "move 2 is illegal, as 4 is not free"),
        ("classic/replay", {"moves": [9]}, "move 1 is illegal"),
        ("classic/replay", {"moves": [0, 3, 1, 4, 2, 5]}, "move 6 is illegal, as the game was over"),
        ("quarto/move", {"board": [1, 1] + [None] * 14, "hand": 2}, "more than once"),
        ("quarto/move", {"board": THREE_TALL, "hand": 5}, "already on the board"),
        ("quarto/replay", {"moves": [3, 0, 3]}, "move 3 is illegal"),
        ("gomoku/move", {"own": [[20, 0]], "other": []}, "(20, 0)"),
        ("gomoku/move", {"own": [[3, 4]], "other": [[3, 4]]}, "(3, 4)"),
        ("gomoku/replay", {"moves": [400]}, "move 1 is illegal"),
        ("gomoku/replay/move", {"moves": [7, 7]}, "move 2 is illegal"),
        ("classic/replay/move", {"moves": [0, 3, 1, 4, 2]}, "the game is over"),
    ],
)
def test_what_is_illegal_gets_422_and_its_cause(client, route, body, cause):
    response = client.post(f"/api/{route}", json=body)
    assert response.status_code == 422
    assert cause in response.json()["detail"]


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"\xff\xfe\xfd",
        b"[" * 50_000,
        b'{"board": "eeeeeeeee", "seed": NaN}',
        b'{"board": "eeeeeeeee", "seed": ' + b"9" * 5000 + b"}",
        b'{"board": "\\ud800"}',
        b'{"board": "eeeeeeeee", "\\ud800": 1}',
        b'{"board": "\\u0000"}',
    ],
    ids=lambda body: repr(body[:40]),
)
def test_a_broken_body_is_refused_in_words(client, body):
    response = client.post("/api/classic/move", content=body, headers=JSON)
    assert response.status_code in (400, 422)
    assert isinstance(response.json()["detail"], str)


@pytest.mark.parametrize(("body", "headers"), [('{"board": "eeeeeeeee"}', {}), ("[]", JSON), ("{", JSON)])
def test_a_body_that_is_no_json_object_is_told_what_it_must_be(client, body, headers):
    response = client.post("/api/classic/move", content=body, headers=headers)
    assert response.status_code == 422
    assert response.json() == {"detail": "the body must be a JSON object, sent as application/json"}


def test_a_board_is_never_run_as_code(client, tmp_path):
    board = f"open({str(tmp_path / 'ran')!r}, 'w')"
    assert client.post("/api/classic/move", json={"board": board}).status_code == 422
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("header", "start"),
    [
        (("Content-Length", "1000000000"), b""),
        (("Transfer-Encoding", "chunked"), b"fffff\r\n" + b" " * 70_000),
    ],
    ids=["declared", "chunked"],
)
def test_an_oversized_body_gets_413_before_it_has_all_been_sent(client, header, start):
    connection = http.client.HTTPConnection(client.base_url.host, client.base_url.port, timeout=30)
    connection.putrequest("POST", "/api/gomoku/move")
    connection.putheader(*header)
    connection.endheaders(start)
    response = connection.getresponse()
    assert (response.status, json.load(response)) == (
        413,
        {"detail": "the body is too large: the limit is 64 KiB"},
    )
    connection.close()


def test_replaying_tic_tac_toe(client):
    view = ask(client, "classic/replay", moves=[4, 0, 8])
    assert (view["turn"], view["legal"], view["last"]) == ("second", [1, 2, 3, 5, 6, 7], 8)
    assert (view["position"], view["movers"]) == ({"board": "oeeexeeex"}, ["first", "second", "first"])
    drawn = ask(client, "classic/replay", moves=[4, 0, 8, 2, 1, 7, 3, 5, 6])
    assert (drawn["turn"], drawn["legal"], drawn["outcome"]) == (None, [], "draw")


def test_a_dead_draw_is_called_by_a_move_of_its_own(client):
    moves = [2, 4, 7, 8, 0, 1, 5]
    view = ask(client, "classic/replay", moves=moves)
    assert (view["outcome"], view["legal"], view["may_call_draw"]) == (None, [3, 6], True)
    turn = ask(client, "classic/replay/move", moves=moves, level=2)
    assert (turn["moves"], turn["rule"]) == ([-1], "draw")
    assert ask(client, "classic/replay", moves=[*moves, -1])["outcome"] == "draw"


@pytest.mark.parametrize(
    ("game", "moves", "fields"),
    [("classic", [4], ["cell"]), ("quarto", [3], ["cell", "give"]), ("quarto", [], ["give"])],
)
def test_a_turn_after_moves_is_the_move_in_their_position(client, game, moves, fields):
    position = ask(client, f"{game}/replay", moves=moves)["position"]
    move = ask(client, f"{game}/move", **position, level=1, seed=7)
    turn = ask(client, f"{game}/replay/move", moves=moves, level=1, seed=7)
    assert turn["moves"] == [move[field] for field in fields]
    assert (turn["rule"], turn["expression"]) == (move["rule"], move["expression"])
    assert turn["reason"].endswith(".")


def test_in_the_middle_of_a_quarto_turn_only_the_gift_is_left(client):
    turn = ask(client, "quarto/replay/move", moves=[3, 15, 12, 0], seed=1)
    assert (turn["moves"], turn["cell"]) == ([turn["give"]], None)
    assert turn["give"] not in (3, 12)


def test_an_illegal_move_is_given_by_number_and_cause(client):
    body = {"moves": [13, 5, 0, 1, 12, 6, 1, 2, 11, 7], "squares": True}
    refusal = client.post("/api/quarto/replay", json=body).json()
    assert (refusal["move"], refusal["cause"]) == (9, "b1 c1 b2 c2 already form a square")


def test_quarto_has_a_level_3(client):
    assert ask(client, "quarto/move", board=[None] * 16, hand=7, level=3)["rule"] == "keep it sharp"
    assert "ways to win" in ask(client, "quarto/replay/move", moves=[3, 15], level=3)["reason"]


def test_replaying_quarto_act_by_act(client):
    moves = [1, 0, 3, 1, 5, 2, 7, 3]
    views = [ask(client, "quarto/replay", moves=moves[:count]) for count in range(len(moves) + 1)]
    assert [view["step"] for view in views] == ["give", "place"] * 4 + [None]
    assert [view["turn"] for view in views] == ["first", "second", "second", "first"] * 2 + [None]
    assert views[6]["position"] == views[5]["position"]
    assert views[6]["harmless"] == [8, 10, 12, 14]  # the line is tall and hollow
    assert (views[8]["outcome"], views[8]["line"], views[8]["last"]) == ("first", [0, 1, 2, 3], 3)
    assert views[8]["shared"] == [["tall", "hollow"]]


def test_a_block_wins_quarto_only_with_squares(client):
    moves = [1, 0, 3, 1, 5, 4, 7, 5]
    outcomes = [ask(client, "quarto/replay", moves=moves, squares=on)["outcome"] for on in (False, True)]
    assert outcomes == [None, "first"]


def test_five_in_a_row_has_level_3_and_exactly_five(client):
    own, other = [[x, 0] for x in (0, 1, 2, 4, 5)], [[x, 9] for x in range(4)]
    move = ask(client, "gomoku/move", own=own, other=other, level=3, exactly_five=True)
    assert (move["x"], move["y"], move["outcome"]) == (4, 9, None)


def test_replaying_five_in_a_row(client):
    moves = [0, 22, 2, 43, 4, 64, 6, 85, 8, 106]
    view = ask(client, "gomoku/replay", moves=moves[:3])
    assert (view["turn"], len(view["legal"])) == ("second", 397)
    assert view["position"] == {"own": [[2, 1]], "other": [[0, 0], [2, 0]], "size": 20}
    won = ask(client, "gomoku/replay", moves=moves)
    assert (won["outcome"], won["line"], won["legal"]) == ("second", moves[1::2], [])


def test_five_in_a_row_is_replayed_in_any_variant(client):
    view = ask(client, "gomoku/replay", moves=[7], size=6, exactly_five=True)
    assert view["position"] == {"own": [], "other": [[1, 1]], "size": 6, "exactly_five": True}
    assert ask(client, "gomoku/move", **view["position"], level=1)["x"] in range(6)


def test_the_tree_can_be_followed_down_to_a_leaf(client):
    request, path = {"board": "xxeooeeee", "seed": 1}, [0]
    [top] = ask(client, "classic/trace", **request)["calls"]
    assert top["call"].startswith("game[1, 2, ")
    while (call := ask(client, "classic/trace", **request, path=path)["calls"][0])["has_calls"]:
        path.append(0)
    assert len(path) > 1 and call["result"]


def test_nothing_is_loaded_from_elsewhere(client):
    assert client.get("/").headers["Content-Security-Policy"].startswith("default-src 'self'")
    assert [client.get(page).status_code for page in ("/docs", "/redoc")] == [404, 404]
