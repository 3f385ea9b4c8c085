"""The routes. The server keeps nothing between requests, and computes no moves itself."""

import asyncio
import contextlib
import mimetypes
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, Field

from .. import __version__
from ..games import GAMES, module_of
from ..routes.schemas import Route
from .guards import MAX_BODY_BYTES, Guard, refusal
from .pool import Overdue, Pool, Unavailable

STATIC = Path(__file__).with_name("static")
MOST_CAUSES_NAMED = 5


class Health(BaseModel):
    workers: int = Field(description="The searching workers that are up.")
    requests: int = Field(description="The searches that are running or waiting.")


class Refusal(BaseModel):
    detail: str = Field(description="The cause, in words.")
    move: int | None = Field(None, description="Which of a list of moves is illegal, counted from 1.")
    cause: str | None = Field(None, description="Why that move is illegal.")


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


def create_app(searchers: Pool, referee: Pool) -> FastAPI:
    """The `referee` only replays moves, so a person's own move never waits behind a search."""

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

    def add(task: str, route: Route) -> None:
        async def answer(request: Request, body: BaseModel) -> Any:
            pool = searchers if route.searches else referee
            return await _ask(pool, {"task": task, "arguments": body.model_dump()}, request)

        answer.__annotations__ = {"request": Request, "body": route.question, "return": route.answer}
        name = task.replace("/", "_")
        app.post(f"/api/{task}", operation_id=name, summary=route.summary, responses=_REFUSALS)(answer)

    for game in GAMES:
        for path, route in module_of(game, "schemas").ROUTES.items():
            add(f"{game}/{path}", route)

    @app.get("/health", operation_id="health", responses={503: {"model": Refusal}})
    async def health() -> Health:
        """200 while there are workers to answer, however busy they are."""
        if not (searchers.ready and referee.ready):
            raise _unavailable("the workers are starting")
        return Health(workers=len(searchers.ready), requests=searchers.unanswered)

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    @app.get("/static/games.js", include_in_schema=False)
    async def game_list() -> Response:
        """The module that gives the page its games. Each has a script of the same name."""
        imports = "".join(f'import {{ {game} }} from "./{game}.js";\n' for game in GAMES)
        source = f"{imports}export const GAMES = {{ {', '.join(GAMES)} }};\n"
        return Response(source, media_type="text/javascript")

    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which no browser runs
    app.mount("/static", StaticFiles(directory=STATIC))
    return app


async def _ask(pool: Pool, question: dict[str, Any], request: Request) -> Any:
    """A worker's result. A client that leaves gives up its place in the queue."""
    answer, departure = asyncio.create_task(pool.ask(question)), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([answer, departure], return_when=asyncio.FIRST_COMPLETED)
        if not answer.done():
            raise Unavailable("the client has left")
        return _result(answer.result())
    except Unavailable as error:
        raise _unavailable(str(error)) from None
    except Overdue as error:
        raise HTTPException(504, f"the search ran out of {error}; a lower level needs less") from None
    finally:
        answer.cancel()
        departure.cancel()


def _result(answer: dict[str, Any]) -> Any:
    match answer:
        case {"result": result}:
            return result
        case {"illegal": detail, "move": move, "cause": cause}:
            return refusal(422, detail, move=move, cause=cause)
        case {"illegal": detail}:
            return refusal(422, detail)
        case {"exceeded": resource}:
            raise Overdue(resource)
    raise RuntimeError(f"a worker met a bug:\n{answer['bug']}")


def _unavailable(cause: str) -> HTTPException:
    return HTTPException(503, cause, {"Retry-After": "1"})


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    """Name each bad field and what is wrong with it.

    FastAPI's own answer quotes the input, which may not be valid JSON.
    """
    causes = [_cause(fault) for fault in error.errors()[:MOST_CAUSES_NAMED]]
    return refusal(422, "; ".join(causes))


def _cause(fault: dict[str, Any]) -> str:
    path = () if fault["type"] == "json_invalid" else fault["loc"][1:]
    if not path:
        return "the body must be a JSON object, sent as application/json"
    return f"{'.'.join(map(str, path))}: {fault['msg']}"
