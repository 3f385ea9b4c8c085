"""What every request passes through: a limit on its body, and headers on its response."""

import json

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY_BYTES = 64 * 1024

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",  # or a browser could mix the page's modules from two versions
}


def refusal(status: int, detail: str, **facts: object) -> Response:
    """An error response. It is ASCII, since a cause may quote half a surrogate pair."""
    return Response(json.dumps({"detail": detail, **facts}), status, media_type="application/json")


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        whole = await _whole_request(scope, receive)
        if whole is None:
            too_large = refusal(413, f"the body is too large: the limit is {MAX_BODY_BYTES // 1024} KiB")
            return await too_large(scope, receive, send_with_headers)
        unread = [whole]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send_with_headers)


async def _whole_request(scope: Scope, receive: Receive) -> Message | None:
    """The body as one message; None as soon as it is known to be too large, without reading on."""
    if int(Headers(scope=scope).get("content-length", 0)) > MAX_BODY_BYTES:
        return None
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > MAX_BODY_BYTES:
            return None
        if not message.get("more_body"):
            return {"type": "http.request", "body": bytes(body)}
    return message  # the client has left
