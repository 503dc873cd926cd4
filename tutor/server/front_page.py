"""Adds the tutor's own scripts to Streamlit's one HTML page, and answers what they ask."""

from __future__ import annotations

from pathlib import Path

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit.runtime import Runtime

from engine import warm_up

_WEB = Path(__file__).with_name("web")
STREAMLITS_TITLE = b"<title>Streamlit</title>"
_HEAD = b"<title>Pinochle Tutor</title><script>%b</script><script>%b</script>%b" % tuple(
    (_WEB / name).read_bytes() for name in ("old_browsers.js", "every_page.js", "compiling.html")
)
# With these the page could come back compressed, in part, or as "not modified".
_SHORT_CUTS = {b"accept-encoding", b"range", b"if-none-match", b"if-modified-since"}


class OwnScripts:
    """ASGI middleware. A script added by a page would come too late: Streamlit's must have worked by then."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not _asks_for_page(scope):
            await self.app(scope, receive, send)
            return
        start: Message = {}
        page = bytearray()

        async def send_with_scripts(message: Message) -> None:
            if message["type"] == "http.response.start":
                start.update(message)
                return
            page.extend(message.get("body", b""))
            if not message.get("more_body"):
                body = bytes(page).replace(STREAMLITS_TITLE, _HEAD, 1)
                MutableHeaders(scope=start)["content-length"] = str(len(body))
                await send(start)
                await send({"type": "http.response.body", "body": body})

        headers = [header for header in scope["headers"] if header[0] not in _SHORT_CUTS]
        await self.app({**scope, "headers": headers}, receive, send_with_scripts)


def _asks_for_page(scope: Scope) -> bool:
    return (
        scope["type"] == "http"
        and scope["method"] == "GET"
        and "text/html" in Headers(scope=scope).get("accept", "")
        and "/media/" not in scope["path"]  # a download
    )


async def _compiling(_: Request) -> JSONResponse:
    return JSONResponse(warm_up.progress())


async def _has_session(request: Request) -> JSONResponse:
    return JSONResponse(Runtime.instance().is_active_session(request.headers.get("x-session", "")))


ROUTES = [Route("/_tutor/compiling", _compiling), Route("/_tutor/has-session", _has_session)]
