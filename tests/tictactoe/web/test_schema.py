"""Schemathesis sends what `/openapi.json` allows and what it forbids."""

import pytest
import schemathesis
from hypothesis import given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

GAMES = ("classic", "quarto", "gomoku")
ROUTES = [
    *(f"/api/{game}/{route}" for game in GAMES for route in ("move", "replay", "replay/move")),
    "/api/classic/trace",
]
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


@pytest.fixture(scope="module")
def schema(server):
    return schemathesis.openapi.from_url(f"{server.url}openapi.json")


def test_every_route_is_described(client):
    assert set(client.get("/openapi.json").json()["paths"]) == {*ROUTES, "/health"}


@pytest.mark.parametrize("route", ROUTES)
def test_each_request_has_an_example_that_is_answered(client, route):
    described = client.get("/openapi.json").json()
    model = described["paths"][route]["post"]["requestBody"]["content"]["application/json"]["schema"]["$ref"]
    [example] = described["components"]["schemas"][model.rpartition("/")[2]]["examples"]
    assert client.post(route, json=example).status_code == 200


@pytest.mark.slow
@pytest.mark.parametrize("mode", schemathesis.GenerationMode)
@pytest.mark.parametrize("route", ROUTES)
def test_no_request_gives_a_server_error(schema, route, mode):
    @settings(max_examples=15)
    @given(schema[route]["POST"].as_strategy(mode))
    def check(case):
        case.call_and_validate(checks=CHECKS)

    check()
