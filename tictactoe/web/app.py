"""The routes. The server keeps nothing between requests, and computes no moves itself."""

import asyncio
import contextlib
import json
import mimetypes
from collections.abc import AsyncIterator, Mapping
from pathlib import Path
from typing import Any

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, Field

from typelist import __version__

from ..answers import answer, games_with
from ..kit.game import Game
from ..kit.routes import Route, routes_of
from .guards import MAX_BODY_BYTES, Guard
from .pool import Pool, failure
from .schemas import answer_model, request_model

STATIC = Path(__file__).with_name("static")
MOST_CAUSES_NAMED = 5
_RETRY_SOON = {"Retry-After": "1"}


class Health(BaseModel):
    workers: int = Field(description="The searching workers that are up.")
    requests: int = Field(description="The searches that are running or waiting.")


class Refusal(BaseModel):
    detail: str = Field(description="The cause, in words.")
    move: int | None = Field(None, description="Which of a list of moves is illegal, counted from 1.")
    cause: str | None = Field(None, description="Why that move is illegal.")
    mistake: bool = Field(False, description="Whether the game's rules are at fault, not the request.")


_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal, "description": description}
    for status, description in {
        400: "The body is not text that can be read as JSON.",
        413: f"The body is over {MAX_BODY_BYTES} bytes.",
        422: "The request is malformed, or its position is illegal.",
        503: "The queue is full, or a worker stopped. Ask again.",
        504: "The search passed the server's deadline.",
    }.items()
}


def create_app(searchers: Pool, referee: Pool, files: Mapping[str, str] = {}) -> FastAPI:
    """The `referee` only replays moves, so a person's own move never waits behind a search.

    `files` has the text of each game in one file, by its path.
    """

    @contextlib.asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with searchers.running(), referee.running():
            yield

    app = FastAPI(
        title="typelist move server",
        summary="Moves for board games, each one the value of a type expression.",
        version=__version__,
        lifespan=lifespan,
        docs_url=None,  # these two pages would load scripts from a CDN
        redoc_url=None,
        exception_handlers={RequestValidationError: _malformed},
    )
    app.add_middleware(Guard)

    def add(task: str, route: Route, game: Game) -> None:
        async def ask(request: Request, body: BaseModel) -> Response:
            pool = searchers if route.searches else referee
            return await _ask(pool, {"task": task, "arguments": body.model_dump(), "files": files}, request)

        name = task.replace("/", "_")
        title = name.title().replace("_", "")
        models = {"body": request_model(title, route, game), "return": answer_model(title, route)}
        ask.__annotations__ = {"request": Request, **models}
        app.post(f"/api/{task}", operation_id=name, summary=route.summary, responses=_REFUSALS)(ask)

    for name, entry in games_with(files).items():
        game = entry.load()
        for path, route in routes_of(game).items():
            add(f"{name}/{path}", route, game)

    @app.get("/games.json", include_in_schema=False)
    async def games() -> Response:
        return _response(*answer("games", {}, files))

    @app.get("/health", operation_id="health", responses={503: {"model": Refusal}})
    async def health() -> Health:
        """200 while there are workers to answer, however busy they are."""
        if not (searchers.ready and referee.ready):
            raise HTTPException(503, "the workers are starting", _RETRY_SOON)
        return Health(workers=len(searchers.ready), requests=searchers.unanswered)

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which no browser runs
    app.mount("/static", StaticFiles(directory=STATIC))
    return app


async def _ask(pool: Pool, question: dict[str, Any], request: Request) -> Response:
    """A worker's answer. A client that leaves gives up its place in the queue."""
    asked, departure = asyncio.create_task(pool.ask(question)), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([asked, departure], return_when=asyncio.FIRST_COMPLETED)
        reply = asked.result() if asked.done() else failure(503, "the client has left")
    finally:
        asked.cancel()
        departure.cancel()
    if "bug" in reply:
        raise RuntimeError(f"a worker met a bug:\n{reply['bug']}")
    return _response(reply["status"], reply["body"])


def _response(status: int, body: object) -> Response:
    """The JSON is ASCII, since an error may quote half a surrogate pair, which UTF-8 cannot hold."""
    return Response(json.dumps(body), status, _RETRY_SOON if status == 503 else None, "application/json")


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    """Name each bad field and what is wrong with it.

    FastAPI's own answer quotes the input, which may not be valid JSON.
    """
    causes = [_cause(fault) for fault in error.errors()[:MOST_CAUSES_NAMED]]
    return _response(422, {"detail": "; ".join(causes)})


def _cause(fault: dict[str, Any]) -> str:
    path = () if fault["type"] == "json_invalid" else fault["loc"][1:]
    if not path:
        return "the body must be a JSON object, sent as application/json"
    return f"{'.'.join(map(str, path))}: {fault['msg']}"
