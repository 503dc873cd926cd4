"""Lets the owner's tablet in: a second listener, on the home network, that asks every request for a secret key.

The listener on loopback is left as it is, so nothing depends on telling where a request came from.
"""

from __future__ import annotations

import asyncio
import ipaddress
import secrets
import socket
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

import ifaddr
import uvicorn
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from tutor.runtime.folders import home
from tutor.runtime.hosting import COOKIE_SECONDS

COOKIE, KEY_FILE = "pinochle_tablet", "tablet-key-1"
NO_NETWORK = "This computer is not on a home network. Connect it to the same Wi-Fi as the tablet."
_KEY_BYTES = 16
_REFUSAL = """<!DOCTYPE html><html lang="en"><title>Pinochle Tutor</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<main style="max-width: 32em; margin: 2em auto; padding: 0 1em; font: 20px/1.5 sans-serif">
<h1>Scan the code first</h1>
<p>On the computer that runs Pinochle Tutor, choose <b>Use it on my tablet</b> on the Home page.
Then point this device's camera at the code that it shows.</p></main>"""

_offered: HomeNetwork | None = None


def addresses() -> list[str]:
    """This computer's private addresses, the likeliest to be the home network's first."""
    own = {ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)}
    parsed = map(ipaddress.IPv4Address, own)
    private = [str(ip) for ip in parsed if ip.is_private and not (ip.is_loopback or ip.is_link_local)]
    # At home the router is number 1. A computer is so only on the network of its own virtual machines.
    return sorted(private, key=lambda ip: (ip.endswith(".1"), not ip.startswith("192.168."), ip))


def kept_key(*, renew: bool = False) -> str:
    """It outlasts a restart, so that the tablet's bookmark does."""
    file = home() / KEY_FILE
    with suppress(OSError, ValueError):
        if not renew and len(kept := bytes.fromhex(file.read_text("ascii"))) == _KEY_BYTES:
            return kept.hex()
    key = secrets.token_hex(_KEY_BYTES)
    with suppress(OSError):  # it then lasts until the tutor stops
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.touch(mode=0o600)
        file.write_text(key, "ascii")
    return key


class KeyGate:
    """ASGI middleware. The key comes once in the address, and is then moved to a cookie."""

    def __init__(self, app: ASGIApp, key: str) -> None:
        self.app, self._key = app, key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, answer = HTTPConnection(scope), self.app
        if scope["type"] == "http" and self._fits(request.query_params.get("key")):
            answer = RedirectResponse("/", 303, {"cache-control": "no-store"})
            answer.set_cookie(COOKIE, self._key, COOKIE_SECONDS, httponly=True, samesite="lax")
        elif not self._fits(request.cookies.get(COOKIE)):
            answer = HTMLResponse(_REFUSAL, 403) if scope["type"] == "http" else WebSocketClose()
        await answer(scope, receive, send)

    def _fits(self, given: str | None) -> bool:
        return secrets.compare_digest((given or "").encode(errors="replace"), self._key.encode())


class _Listener(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # Ctrl+C is for the main server, which then stops this one


class HomeNetwork:
    """`links` is empty while it is closed, or if there is no network to open it to."""

    def __init__(self, app: ASGIApp, port: int, allow: Callable[[str], None]) -> None:
        self.links: list[str] = []
        self._found: list[str] = []
        self._app, self._port, self._allow = app, port, allow
        self._loop, self._changing = asyncio.get_running_loop(), asyncio.Lock()
        self._running: tuple[_Listener, asyncio.Task[None]] | None = None

    def run(self, change: Coroutine[Any, Any, None]) -> None:
        """For a page, whose thread is not the server's."""
        asyncio.run_coroutine_threadsafe(change, self._loop).result()

    async def open(self, *, new_key: bool = False) -> None:
        async with self._changing:
            if self._running and not new_key and self._found == addresses():
                return
            await self._stop()
            key, sockets, self._found = kept_key(renew=new_key), {}, addresses()
            for address in self._found:
                with suppress(OSError):  # an adapter that is switched off
                    sockets[address] = socket.create_server((address, self._port))
                    self._allow(address)
            if sockets:
                settings: dict[str, Any] = {"log_config": None, "access_log": False, "proxy_headers": False}
                gate = KeyGate(self._app, key)
                listener = _Listener(
                    uvicorn.Config(gate, lifespan="off", timeout_graceful_shutdown=1, **settings)
                )
                self._running = listener, asyncio.create_task(listener.serve(list(sockets.values())))
                self.links = [f"http://{address}:{self._port}/?key={key}" for address in sockets]

    async def close(self) -> None:
        async with self._changing:
            await self._stop()

    async def _stop(self) -> None:
        if self._running:
            (listener, task), self._running, self.links = self._running, None, []
            listener.should_exit = True
            await task


@asynccontextmanager
async def offered(app: ASGIApp, port: int, allow: Callable[[str], None]) -> AsyncIterator[HomeNetwork]:
    """For the life of the owner's server. `allow` is told each address at which the app will be asked for."""
    global _offered
    _offered = network = HomeNetwork(app, port, allow)
    try:
        yield network
    finally:
        _offered = None
        await network.close()


def current() -> HomeNetwork | None:
    """None on a club's server."""
    return _offered
