"""Serving others: each browser gets a secret token in a cookie, and the token names a file of its own."""

from __future__ import annotations

import hashlib
import os
import re
import secrets
from pathlib import Path

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tutor.data.store import home

HOSTING = "PINOCHLE_TUTOR_HOSTING"  # the launcher sets this variable
COOKIE = "pinochle_visitor"
ALLOWANCE = 50_000_000  # bytes for each visitor
MOST_VISITORS = 2000

_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


def is_hosting() -> bool:
    return bool(os.environ.get(HOSTING))


def visitor_file(token: str | None) -> Path | None:
    """Named by a hash, so that a listing of the folder lets nobody in. None if this is no token."""
    if token is None or not _TOKEN.fullmatch(token):
        return None
    return home() / "visitors" / f"{hashlib.sha256(token.encode()).hexdigest()}.sqlite3"


def has_room_for(file: Path) -> bool:
    try:
        return file.exists() or sum(1 for _ in file.parent.glob("*.sqlite3")) < MOST_VISITORS
    except OSError:  # the store meets the same fault, and explains it
        return True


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
    if not _TOKEN.fullmatch(token):
        token = secrets.token_urlsafe(32)
    is_https = "https" in (request.scope["scheme"], request.headers.get("x-forwarded-proto"))
    return (
        f"{COOKIE}={token}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{'; Secure' * is_https}"
    )
