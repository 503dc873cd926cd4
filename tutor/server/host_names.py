"""Says why when a club's server is asked for under a name that it was not given."""

from __future__ import annotations

from collections.abc import Sequence
from fnmatch import fnmatchcase

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

_MISDIRECTED = 421
_REFUSAL = (
    "Pinochle Tutor does not answer to the name or address that you typed.\n"
    "Whoever runs it can allow that name by starting it with --allow-host.\n"
)


class KnownNames:
    """ASGI middleware. Streamlit refuses only the websocket, which leaves a page that loads for ever."""

    def __init__(self, app: ASGIApp, names: Sequence[str]) -> None:
        self.app, self._names = app, [name.lower() for name in names]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_refused = scope["type"] == "http" and not self._knows(Headers(scope=scope).get("host", ""))
        await (PlainTextResponse(_REFUSAL, _MISDIRECTED) if is_refused else self.app)(scope, receive, send)

    def _knows(self, host: str) -> bool:
        asked = host.partition(":")[0].rstrip(".").lower()
        return any(fnmatchcase(asked, name) for name in self._names)
