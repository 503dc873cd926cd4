"""The cookie that tells the visitors to a club's server apart."""

from __future__ import annotations

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tutor.runtime.hosting import COOKIE, COOKIE_SECONDS, TOKEN


class VisitorCookie:
    """ASGI middleware that gives a browser its token when it loads a page, or renews the one it has."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A form posted from another site comes without the cookie, and must not cause it to be replaced.
        if scope["type"] != "http" or scope["method"] != "GET":
            await self.app(scope, receive, send)
            return
        request = HTTPConnection(scope)

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start" and "text/html" in request.headers.get("accept", ""):
                headers = MutableHeaders(scope=message)
                headers.append("set-cookie", _cookie_for(request))
                headers["cache-control"] = "private, no-store"  # or a proxy might hand one token to all
                headers["x-frame-options"] = "SAMEORIGIN"
            await send(message)

        await self.app(scope, receive, send_with_cookie)


def _cookie_for(request: HTTPConnection) -> str:
    token = request.cookies.get(COOKIE, "")
    if not TOKEN.fullmatch(token):
        token = secrets.token_urlsafe(32)
    is_https = "https" in (request.scope["scheme"], request.headers.get("x-forwarded-proto"))
    return (
        f"{COOKIE}={token}; Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{'; Secure' * is_https}"
    )
