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
FIRST_WAIT, LONGEST_WAIT = 0.25, 2  # how often the table asks for a grade, as in table.js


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

    async def rerun(self, *states, fragment=""):
        """Ask for a run of the page, and read until it has ended."""
        request = BackMsg()
        run = request.rerun_script
        run.page_name, run.page_script_hash, run.query_string = self._page, self._page_hash, self._query
        run.fragment_id = fragment
        run.widget_states.widgets.extend(states)
        run.cached_message_hashes.extend(self._cache)
        await self._socket.send(request.SerializeToString())
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                message = ForwardMsg.FromString(await self._socket.recv())
                if message.WhichOneof("type") != "script_finished":
                    self._read(message)
                elif message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                    return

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

    async def await_grades(self, deadline):
        """Ask as the table does. Gives whether they had all come by then."""
        delay = FIRST_WAIT
        while self.scene["awaits"] and time.monotonic() + delay < deadline:
            await asyncio.sleep(delay)
            before = self.scene
            await self.click("wait")
            delay = min(delay * 1.3, LONGEST_WAIT) if self.scene == before else FIRST_WAIT
        return not self.scene["awaits"]

    def _read(self, message):
        if message.ref_hash:
            message = self._cache[message.ref_hash]
        elif message.metadata.cacheable:
            self._cache = dict([*list(self._cache.items())[-3:], (message.hash, message)])
        if message.HasField("navigation"):
            self._page_hash = message.navigation.page_script_hash
        kind = message.delta.new_element.WhichOneof("type")
        element = getattr(message.delta.new_element, kind) if kind else None
        if kind == "bidi_component" and element.component_name == "pinochle_table":
            self.scene, self._table = json.loads(element.json), element.id
            self._fragment = message.delta.fragment_id
        elif kind == "exception":
            self.errors.append(element.message)
        elif kind == "alert" and element.format in (Alert.ERROR, Alert.WARNING):
            self.errors.append(element.body)
        elif kind in ("button", "selectbox"):
            self.widgets[element.label] = element.id
