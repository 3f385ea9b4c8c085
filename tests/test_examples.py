"""Each program in `examples/` runs. `checkers/` gives them to the type checkers."""

import runpy
from contextlib import closing
from pathlib import Path
from typing import Literal

import pytest
from fastapi.testclient import TestClient

from typelist import Eval, TemplateError, evaluate, to_python

EXAMPLES = Path(__file__).parents[1] / "examples"
PRINTED = {
    "connect_four": [],  # the games are played in tictactoe/test_every_game.py
    "dots_and_boxes": [],
    "aspects": ["1. hello", "2. goodbye", "('1. hello', '2. goodbye')", "Numbered Kept Log"],
    "brainfuck": ["typing.Literal['Hi!'] typing.Literal['desserts']"],
    "camel_case": ["{'orderId': 7, 'shipToCountry': 'NZ', 'total': 9.5}", "NZ"],
    "events": [
        "Event = __main__.Deposited | __main__.Withdrawn",
        "Handler = __main__.Credit | __main__.Debit",
        "balance: 70",
    ],
    "exception_handlers": [
        "shadowed as written: __main__.NoSuchUser | TimeoutError",
        "shadowed in order: []",
        "NoSuchUser 404",
        "IndexError 400",
        "TimeoutError 504",
        "ValueError 500",
    ],
    "injected_parameter": ["31", "-7"],
    "patch_body": [
        """{"age": 37} -> {'id': 1, 'name': 'Ada', 'age': 37}""",
        '{"age": -1} -> Input should be greater than or equal to 0',
        '{"id": 2} -> Extra inputs are not permitted',
    ],
    "routes": [
        "{'id': <class 'str'>, 'slug': <class 'str'>}",
        "post 'notes' of user 'ada'",
        "posts from 1999 up to 2000",
    ],
    "select_columns": [
        "[{'title': 'Air', 'seconds': 200}, {'title': 'Gigue', 'seconds': 160}]",
        "6.0 minutes",
    ],
    "service": [
        "NewUser has ['name', 'age', 'invitation'] and requires ['name', 'invitation']",
        "UserPatch has ['name', 'age'] and requires []",
        "PublicUser has ['id', 'name', 'age'] and requires ['id', 'name']",
    ],
    "sql_query": ["1 Ada", "2 Grace", "Compilers"],
    "typed_zip": ["(1, 'a', 'x', 0.5, 65, True)", "(2, 'b', 'y', 1.5, 66, False)"],
    "units": ["Joules = type_list_n[Literal[2], Literal[1], Literal[-2]]", "Quantity(value=50.0)"],
}


@pytest.mark.parametrize("name", sorted(path.stem for path in EXAMPLES.glob("*.py")))
def test_it_runs_and_is_listed(name, capsys):
    runpy.run_path(str(EXAMPLES / f"{name}.py"), run_name="__main__")
    assert capsys.readouterr().out.splitlines() == PRINTED[name]
    assert f"[{name}.py]({name}.py)" in (EXAMPLES / "README.md").read_text(encoding="utf-8")


def test_an_event_without_a_handler_fails_at_import(tmp_path):
    source = (EXAMPLES / "events.py").read_text(encoding="utf-8")
    (tmp_path / "events.py").write_text(source.replace("Deposited, Withdrawn]", "Deposited, Withdrawn, str]"))
    with pytest.raises(TemplateError, match=r"no specialization matches handler\[str\]"):
        runpy.run_path(str(tmp_path / "events.py"))


def loaded(name):
    return runpy.run_path(str(EXAMPLES / f"{name}.py"))


HELLO = "".join(f"[-]>{'+' * (ord(c) // 10)}[<{'+' * 10}>-]<{'+' * (ord(c) % 10)}." for c in "Hello, World!")


@pytest.mark.parametrize(
    ("program", "given", "printed"),
    [
        ("", "", ""),
        (HELLO, "", "Hello, World!"),
        ("-. wraps +.", "", "\xff\0"),
        ("<<+++[>+++[>+++++++<-]<-]>>++.", "", "A"),
        (",[.,]", "echo", "echo"),
        ("[[.]].", "", "\0"),
    ],
)
def test_brainfuck_prints(program, given, printed):
    assert to_python(loaded("brainfuck")["brainfuck"][Literal[program], Literal[given]]) == printed


@pytest.mark.parametrize(("program", "problem"), [("[[]", r"a \[ has no \]"), ("[]]", r"a \] has no \[")])
def test_brainfuck_refuses_unmatched_brackets(program, problem):
    with pytest.raises(TemplateError, match=problem):
        evaluate(loaded("brainfuck")["brainfuck"][Literal[program]])


@pytest.mark.parametrize(
    ("sql", "row"),
    [
        ("SELECT id, name AS who FROM users", {"id": int, "who": str}),
        ("SELECT email,id FROM users ORDER BY id LIMIT 1", {"email": str | None, "id": int}),
        ("SELECT *, title AS t FROM posts WHERE author = 1", {"author": int, "title": str, "t": str}),
    ],
)
def test_the_row_type_of_a_query_has_the_columns_that_sqlite_gives(sql, row):
    example = loaded("sql_query")
    with closing(example["database"]):
        assert list(example["query"](sql)[0]) == list(row)
    assert Eval[example["row"][Literal[sql]]].__annotations__ == row


@pytest.fixture
def service(tmp_path, monkeypatch):
    monkeypatch.setenv("USERS_DB", str(tmp_path / "users.db"))
    with TestClient(runpy.run_path(str(EXAMPLES / "service.py"))["app"]) as client:
        yield client


def test_the_service_creates_and_updates_a_user_and_never_shows_the_invitation(service):
    created = service.post("/users", json={"name": "ada", "invitation": "12-34"})
    assert (created.status_code, created.json()) == (201, {"id": 1, "name": "Ada", "age": None})
    assert service.patch("/users/1", json={"age": 36}).json() == {"id": 1, "name": "Ada", "age": 36}
    assert service.patch("/users/1", json={"age": None}).json() == {"id": 1, "name": "Ada", "age": None}
    assert service.patch("/users/1", json={"name": "grace"}).json()["name"] == "Grace"
    assert service.patch("/users/2", json={}).status_code == 404


@pytest.mark.parametrize("patch", [{"name": ""}, {"name": None}, {"age": -1}, {"id": 2}, {"invitation": "1"}])
def test_the_service_refuses_a_patch_that_the_model_would(service, patch):
    assert service.patch("/users/1", json=patch).status_code == 422


def test_the_services_schema_has_each_model_with_its_constraints(service):
    schema = service.get("/openapi.json").json()
    update = schema["paths"]["/users/{id}"]["patch"]
    assert update["requestBody"]["content"]["application/json"]["schema"]["$ref"].endswith("/UserPatch")
    assert update["responses"]["200"]["content"]["application/json"]["schema"]["$ref"].endswith("/PublicUser")
    models = schema["components"]["schemas"]
    assert set(models) == {"NewUser", "UserPatch", "PublicUser", "HTTPValidationError", "ValidationError"}
    assert models["UserPatch"]["additionalProperties"] is False
    assert models["UserPatch"]["properties"] == {
        "name": {"title": "Name", "type": "string", "minLength": 1},
        "age": {"title": "Age", "anyOf": [{"type": "integer", "minimum": 0}, {"type": "null"}]},
    }
