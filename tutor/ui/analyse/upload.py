"""An uploaded file on the Analyse page: one hand goes into the box, and many become a table."""

from __future__ import annotations

import io
import secrets
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice

import pandas as pd
import streamlit as st

from engine import PinochleError, Rules
from engine.basics.cards import SUIT_NAMES, labels
from tutor.coach.words import per_cent, plural
from tutor.features.analyse.files.columns import Entry
from tutor.features.analyse.files.reading import OneHand, Skipped, read_hands
from tutor.features.analyse.files.results import (
    COUNTED_ROWS,
    Result,
    csv_line,
    result_columns,
    result_of,
    row_name,
)
from tutor.plain_text import escape_markdown
from tutor.ui.analyse.inputs import set_hand
from tutor.ui.report import show_problem

_FILE, _OPEN, _LIMITS = "analyse-file", "analyse-file-open", "analyse-file-limits"
_ROWS_SHOWN, _PROBLEMS_SHOWN = 1000, 10
_NOT_SHOWN = ("error", "players", "safe", "standard", "bold", "mean")
_SHORT_FILE = 100  # hands, whose limits are worth the wait without being asked for


class Batch:
    """A file's results so far. A click interrupts the page, and the next run carries on from here."""

    def __init__(self, entries: Iterator[Entry], rules: Rules, policy: str | None, skipped: Skipped) -> None:
        self.rules, self.policy, self.skipped = rules, policy, skipped
        self.count = self.bad = self.row = 0
        self.shown: list[Result] = []
        self.problems: list[str] = []
        self.csv = [csv_line(result_columns(rules, policy))]
        self._entries = entries
        self._begun: Entry | None = None
        self._lock = threading.Lock()  # the interrupted run may still be on its last hand

    def advance(self) -> bool:
        """Analyse one more hand, if there is one."""
        with self._lock:
            # A click can stop the analysis of a hand, which must then be taken up again.
            entry = self._begun = self._begun or next(self._entries, None)
            if entry is None:
                return False
            result = result_of(entry, self.rules, self.policy)
            self._begun = None
            self.count, self.row = self.count + 1, entry.row
            self.csv.append(csv_line(result.values()))
            if result["error"]:
                self.bad += 1
                self.problems = [*self.problems, f"{row_name(result)}: {result['error']}"][:_PROBLEMS_SHOWN]
            elif len(self.shown) < _ROWS_SHOWN:
                self.shown.append(result)
            return True


@dataclass
class OpenFile:
    data: bytes
    full_advice: bool
    batch: Batch | None = None
    token: str = field(default_factory=lambda: secrets.token_urlsafe(12))


@st.cache_resource(max_entries=10, ttl="6h", show_spinner=False)
def _kept(token: str, _new: OpenFile | None = None) -> OpenFile:
    """The latest files stay in the server's memory, where a refreshed page finds its own by the address."""
    if _new is None:
        raise PinochleError("Your file of hands is no longer open. Choose it again to see its results.")
    return _new


def open_file_token() -> str:
    state = st.session_state
    if _OPEN not in state:
        state[_OPEN] = None
        try:
            if token := st.query_params.get("file"):
                _open(_kept(token))
        except PinochleError as error:
            st.info(str(error))
    return state[_OPEN].token if state[_OPEN] else ""


def _open(file: OpenFile) -> None:
    st.session_state[_OPEN], st.session_state[_LIMITS] = file, file.full_advice


def file_box(on_file: Callable[[bytes], None]) -> None:
    def receive() -> None:
        _forget()
        if (file := st.session_state[_file_key()]) is not None:
            on_file(file.getvalue())

    title = "A hand’s record, or a text, CSV or Excel file of one hand or many"
    st.file_uploader(title, max_upload_size=2, key=_file_key(), on_change=receive)


def open_hands(data: bytes, rules: Rules) -> None:
    _forget()
    try:
        found = read_hands(io.BytesIO(data), rules)
    except PinochleError:
        found = None  # reported where the results would be
    if isinstance(found, OneHand):
        set_hand(found.text, found.turned)
    else:
        new = OpenFile(data, full_advice=not any(islice(found or (), _SHORT_FILE, None)))
        _open(_kept(new.token, new))


def _file_key() -> str:
    """An uploader can be emptied only by giving it a new key."""
    return f"{_FILE}-{st.session_state.get(_FILE, 0)}"


def _close() -> None:
    _forget()
    st.session_state[_FILE] = st.session_state.get(_FILE, 0) + 1


def _forget() -> None:
    if file := st.session_state.get(_OPEN):
        _kept.clear(file.token)
    st.session_state[_OPEN] = None


def file_results(rules: Rules, players: str) -> None:
    """The results for a file of many hands, if one was uploaded."""
    file: OpenFile | None = st.session_state.get(_OPEN)
    if file is None:
        return
    file.full_advice = st.session_state.get(_LIMITS, file.full_advice)
    policy = players if file.full_advice and rules.has_auction else None
    batch = file.batch
    if batch is None or (batch.rules, batch.policy) != (rules, policy):
        try:
            found = read_hands(io.BytesIO(file.data), rules, skipped := Skipped())
        except PinochleError as error:
            show_problem(error)
            return
        if isinstance(found, OneHand):
            st.button("Analyse the hand in this file", on_click=set_hand, args=found)
            return
        batch = file.batch = Batch(found, rules, policy, skipped)
    st.subheader("The hands in your file", anchor=False)
    if rules.has_auction:
        title = "Find each hand’s limit (about ten hands a second)"
        st.checkbox(title, key=_LIMITS, persist_state="session")
    st.button("Close the file", on_click=_close)
    bar = st.empty()
    while batch.advance():
        bar.markdown(f"Working: {plural(batch.count, 'hand')} done, up to row {batch.row:,}.")
    bar.markdown(f"{plural(batch.count - batch.bad, 'hand')} analysed as {rules.base}.")
    _show(batch)
    st.divider()


def _show(batch: Batch) -> None:
    if batch.bad:
        more = ["The download lists the rest."] * (batch.bad > len(batch.problems))
        lines = [f"{plural(batch.bad, 'hand')} could not be read.", *batch.problems, *more]
        st.warning("\n\n".join(map(escape_markdown, lines)))
    if batch.skipped.count:
        st.caption(escape_markdown(str(batch.skipped)))
    if batch.shown and batch.rules.has_auction and not batch.policy:
        st.info(f"{COUNTED_ROWS} Tick the box above to find it.")
    if batch.shown:
        rows = pd.DataFrame(map(_readable, batch.shown))
        rows = rows if rows["Name"].any() else rows.drop(columns="Name")
        st.dataframe(rows, hide_index=True, placeholder="–")
    if batch.count - batch.bad > len(batch.shown):
        st.caption(f"These are the first {_ROWS_SHOWN:,}. The download has them all.")
    if batch.shown and batch.rules.has_auction:
        st.caption("The download also has each hand’s safe, Standard and bold figures.")
    # Without a byte-order mark Excel misreads accents and suit signs.
    data = "\r\n".join([*batch.csv, ""]).encode("utf-8-sig")
    st.download_button("Download the results", data, "pinochle-hands.csv", "text/csv", on_click="ignore")


def _readable(result: Result) -> Result:
    """The advice comes early, since a phone shows only the first columns."""
    worded = (
        dict.fromkeys(("row", "name", "advice"))
        | result
        | {
            "hand": labels(str(result["hand"]).split()),
            "trump": SUIT_NAMES.get(str(result["trump"])),
        }
    )
    if isinstance(chance := result.get("limit_chance"), float):
        worded["limit_chance"] = per_cent(chance)
    return {_heading(key): value for key, value in worded.items() if key not in _NOT_SHOWN}


def _heading(key: str) -> str:
    named = {"limit_chance": "Limit made"}
    return named.get(key, key.replace("_", " in ").capitalize())
