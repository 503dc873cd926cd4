"""A visitor's tab without a browser: it sends what the browser would, over Streamlit's websocket."""

import asyncio
import json
import secrets
import time
from contextlib import asynccontextmanager

from streamlit.components.v2.bidi_component.main import _make_trigger_id
from streamlit.proto.Alert_pb2 import Alert
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import connect

from tutor.runtime.hosting import COOKIE

HOSTED = ("--host", "127.0.0.1")
PATIENCE_SECONDS = 120
_MESSAGES_KEPT = 8  # large ones, which the server then need not send again
LONGEST_WAIT = 2  # between the table's requests for a grade, as in table.js


def new_token():
    return secrets.token_urlsafe(32)


@asynccontextmanager
async def open_tab(port, page, token=None, query=""):
    async with connect(
        f"ws://127.0.0.1:{port}/_stcore/stream",
        origin=f"http://127.0.0.1:{port}",
        subprotocols=["streamlit"],
        additional_headers={"Cookie": f"{COOKIE}={token or new_token()}"},
        proxy=None,
        max_size=None,
        open_timeout=PATIENCE_SECONDS,
        ping_interval=None,
    ) as socket:
        tab = Tab(socket, page, query)
        await tab.rerun()
        yield tab


def faults_in(log):
    return log.read_text().count("Traceback")


class Tab:
    def __init__(self, socket, page, query):
        self._socket, self._page, self._query, self._page_hash = socket, page, query, ""
        self._cache, self._table, self._fragment = {}, "", ""
        self.scene, self.widgets, self.errors = None, {}, []
        self.drawn = []  # (when, kind, element), since the last request

    async def rerun(self, *states, fragment=""):
        """Ask for a run of the page, and read until it has ended."""
        request = BackMsg()
        run = request.rerun_script
        run.page_name, run.page_script_hash, run.query_string = self._page, self._page_hash, self._query
        run.fragment_id = fragment
        run.widget_states.widgets.extend(states)
        self._cache = dict(list(self._cache.items())[-_MESSAGES_KEPT:])
        run.cached_message_hashes.extend(self._cache)
        self.drawn = []
        await self._socket.send(request.SerializeToString())
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                message = ForwardMsg.FromString(await self._socket.recv())
                if message.WhichOneof("type") != "script_finished":
                    self._read(message)
                elif message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                    return

    async def press(self, label, typed=None):
        """`typed` is the text for each box, by the start of its label."""
        states = [
            WidgetState(
                id=next(id for name, id in self.widgets.items() if name.startswith(box)), string_value=text
            )
            for box, text in (typed or {}).items()
        ]
        await self.rerun(*states, WidgetState(id=self.widgets[label], trigger_value=True))

    def when_drawn(self, wanted):
        """The moment at which the last request first gave an element that `wanted(kind, element)` accepts."""
        return next((when for when, kind, element in self.drawn if wanted(kind, element)), None)

    async def click(self, kind, action=None):
        click = {"position": self.scene["position"], "kind": kind, "action": action}
        events = json.dumps([{"event": "click", "value": click}])
        state = WidgetState(id=_make_trigger_id(self._table, "events"), json_trigger_value=events)
        await self.rerun(state, fragment=self._fragment)

    def choose(self, dice):
        """Pass in the auction, and otherwise play at random."""
        turn = self.scene["turn"]
        offered = [choice["action"] for choice in turn["choices"]]
        if turn["pick"]:
            return " ".join(dice.sample(self.scene["frames"][-1]["hand"], turn["pick"]))
        if turn["playable"]:
            return dice.choice(turn["playable"])
        return "pass" if "pass" in offered else (offered or [turn["bids"][0]["action"]])[0]

    async def move(self, action):
        """A move that the table ignores is an error."""
        position = self.scene["position"]
        await self.click("act", action)
        if self.scene["position"] == position:
            self.errors.append(f"The table ignored {action!r}.")

    async def await_grades(self, deadline, enough=lambda: False):
        """Ask as the table does. Gives whether they had all come by then."""
        delay = self.scene["wait_ms"] / 1000
        while self.scene["awaits"] and not enough() and time.monotonic() + delay < deadline:
            await asyncio.sleep(delay)
            before = self.scene
            await self.click("wait")
            first = self.scene["wait_ms"] / 1000
            delay = min(delay * 1.3, max(LONGEST_WAIT, first)) if self.scene == before else first
        return not self.scene["awaits"]

    def _read(self, message):
        if message.ref_hash:
            message = self._cache[message.ref_hash] = self._cache.pop(message.ref_hash)
        elif message.metadata.cacheable:
            self._cache[message.hash] = message
        if message.HasField("navigation"):
            self._page_hash = message.navigation.page_script_hash
            self.scene, self.widgets = None, {}  # the whole page is drawn afresh
        elif message.HasField("page_info_changed"):
            self._query = message.page_info_changed.query_string
        kind = message.delta.new_element.WhichOneof("type")
        element = getattr(message.delta.new_element, kind) if kind else None
        if kind:
            self.drawn.append((time.monotonic(), kind, element))
        if kind == "bidi_component" and element.component_name == "pinochle_table":
            self.scene, self._table = json.loads(json.loads(element.json)[0]), element.id
            self._fragment = message.delta.fragment_id
        elif kind == "exception":
            self.errors.append(element.message)
        elif kind == "alert" and element.format in (Alert.ERROR, Alert.WARNING):
            self.errors.append(element.body)
        elif kind in ("button", "selectbox", "text_area"):
            self.widgets[element.label] = element.id
