"""The pool and the routes around it, with a worker that hangs or dies when it is asked to."""

import asyncio
import contextlib
import os
import signal
import sys

import httpx
import pytest

from tictactoe.web import pool as pool_module
from tictactoe.web import worker
from tictactoe.web.app import create_app
from tictactoe.web.pool import Pool, failure

STUB = """
import json, os, sys, time
print("{}", flush=True)
for number, line in enumerate(sys.stdin, 1):
    question = json.loads(line)
    if question["task"] == "die":
        os._exit(1)
    if question["task"].endswith(("hang", "move")):
        time.sleep(60)
    time.sleep(question.get("seconds", 0))
    answer = {"status": 422, "body": {"detail": "stub"}}
    print(json.dumps({"pid": os.getpid(), "number": number, **answer}), flush=True)
"""
ECHO = {"task": "echo"}
MOVE = {"url": "/api/classic/move", "json": {"board": "eeeeeeeee"}}


def stub_pool(size=1, queue=1, deadline=30):
    return Pool(size, queue, deadline, [sys.executable, "-S", "-c", STUB])


def with_pool(scenario, **options):
    async def run():
        pool = stub_pool(**options)
        async with asyncio.timeout(30), pool.running():
            await scenario(pool)

    asyncio.run(run())


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


@contextlib.asynccontextmanager
async def client_of(searchers):
    referee = stub_pool()
    transport = httpx.ASGITransport(create_app(searchers, referee))
    async with (
        referee.running(),
        httpx.AsyncClient(transport=transport, base_url="http://localhost") as client,
    ):
        await until(lambda: searchers.ready and referee.ready)
        yield client


@pytest.fixture(autouse=True)
def no_grace(monkeypatch):
    monkeypatch.setattr(pool_module, "GRACE_SECONDS", 0)


def test_a_worker_that_dies_at_work_is_replaced():
    async def scenario(pool):
        before = await pool.ask(ECHO)
        assert await pool.ask({"task": "die"}) == failure(503, "the worker stopped, and is being replaced")
        assert (await pool.ask(ECHO))["pid"] != before["pid"]

    with_pool(scenario)


def test_an_idle_worker_that_dies_is_replaced_unasked():
    async def scenario(pool):
        pid = (await pool.ask(ECHO))["pid"]
        os.kill(pid, signal.SIGTERM)
        await until(lambda: pool.ready - {pid})
        assert {(await pool.ask(ECHO))["pid"]} == pool.ready

    with_pool(scenario)


def test_a_worker_that_hangs_is_killed_and_replaced():
    async def scenario(pool):
        await until(lambda: pool.ready)
        [pid] = pool.ready
        assert (await pool.ask({"task": "hang"}))["status"] == 504
        pool.deadline = 30
        assert (await pool.ask(ECHO))["pid"] != pid
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)

    with_pool(scenario, deadline=0.05)


def test_an_abandoned_question_frees_its_place_and_is_not_evaluated():
    async def scenario(pool):
        slow = asyncio.create_task(pool.ask({**ECHO, "seconds": 0.2}))
        abandoned = asyncio.create_task(pool.ask({"task": "die"}))
        await asyncio.sleep(0)
        abandoned.cancel()
        await asyncio.wait([abandoned])
        assert [(await pool.ask(ECHO))["number"], (await slow)["number"]] == [2, 1]

    with_pool(scenario)


def test_the_reply_to_a_question_that_is_abandoned_at_work_goes_to_nobody_else():
    async def scenario(pool):
        pid = (await pool.ask(ECHO))["pid"]
        abandoned = asyncio.create_task(pool.ask({**ECHO, "seconds": 0.2}))
        await asyncio.sleep(0.05)
        abandoned.cancel()
        reply = await pool.ask(ECHO)
        assert (reply["pid"], reply["number"]) == (pid, 3)

    with_pool(scenario)


def test_with_a_full_queue_moves_get_503_and_all_else_is_answered():
    async def scenario(pool):
        async with client_of(pool) as client:
            stuck = [asyncio.create_task(client.post(**MOVE)) for _ in range(2)]
            await until(lambda: pool.unanswered == 2)
            refused = await client.post(**MOVE)
            assert (refused.status_code, refused.json()) == (503, {"detail": "the queue is full"})
            assert refused.headers["Retry-After"] == "1"
            assert (await client.get("/health")).json() == {"workers": 1, "requests": 2}
            assert (await client.get("/")).status_code == 200
            assert (await client.post("/api/classic/replay", json={"moves": []})).json() == {"detail": "stub"}
            assert not any(request.done() for request in stuck)

    with_pool(scenario)


def test_a_search_past_the_deadline_gets_504():
    async def scenario(pool):
        async with client_of(pool) as client:
            response = await client.post(**MOVE)
            assert response.status_code == 504
            assert "ran out of seconds" in response.json()["detail"]

    with_pool(scenario, deadline=0.05)


def test_a_real_worker_stops_its_own_search_at_the_deadline():
    position = {"own": [[9, 9], [9, 10]], "other": [[10, 10], [10, 11]], "level": 2, "seed": 1}
    reply = worker.reply("gomoku/move", position, deadline=0)
    assert (reply["status"], "ran out of seconds" in reply["body"]["detail"]) == (504, True)
