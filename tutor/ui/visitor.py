"""Whose data this browser tab is working on, and the one notice when it is not being saved."""

from __future__ import annotations

import threading
from pathlib import Path
from weakref import WeakValueDictionary

import streamlit as st
from streamlit.delta_generator import DeltaGenerator
from streamlit.runtime.scriptrunner import get_script_run_ctx

from tutor.data import visitors
from tutor.data.store import Database, Store, home, profiles
from tutor.data.store.database import FILE_NAME
from tutor.plain_text import escape_markdown
from tutor.runtime import hosting

_STORE, _TOLD = "visitor store", "visitor was told"
_NO_COOKIE = (
    "This browser did not keep the cookie that tells your data from other people's. Allow it, and reload."
)
_CARRY_ON = "You can carry on, but what you do may be lost when you leave."
_NO_ROOM = "This server has no room for another visitor. Tell whoever runs it."

# One visitor's tabs share a database, and so share its stand-in when the disk fails.
_databases: WeakValueDictionary[Path, Database] = WeakValueDictionary()
_lock = threading.Lock()


class _Unsaved(Database):
    """For a visitor who has no file, and must not be given anyone else's."""

    def __init__(self, why: str) -> None:
        super().__init__(home() / "unsaved", allowance=visitors.ALLOWANCE // 10)
        self.keep_in_memory(why)

    def resume(self) -> None:
        pass


def current_store() -> Store:
    """The store of this visitor's current profile.

    Call it in a page or a callback; the result may be handed to any thread. Switching profile empties
    session state, so an object kept there may hold on to it. Never put it in a cache that visitors share.
    If the disk fails it carries on in memory and the app says so once, so pages need not catch `StoreError`.
    """
    if _STORE not in st.session_state:
        st.session_state[_STORE] = profiles.last_chosen(_visitors_database())
    store: Store = st.session_state[_STORE]
    return store


def switch_profile(store: Store) -> None:
    """Move this tab, and those opened later, to another profile."""
    profiles.choose(store)
    _start_afresh(store)


def follow_profile() -> None:
    """Leave a profile that has been deleted, here or in another tab."""
    store = current_store()
    if store.profile not in profiles.names(store.database):
        _start_afresh(profiles.last_chosen(store.database))


def show_trouble(place: DeltaGenerator) -> bool:
    """Say so if nothing is being saved. Gives whether it did."""
    database = current_store().database
    st.session_state[_TOLD] = database.trouble
    if not database.trouble:
        return False
    with place.container(gap="xsmall"):
        st.warning(_notice(database.trouble), icon=":material/sync_problem:")
        if not isinstance(database, _Unsaved):
            st.button("Try saving again", on_click=database.resume, key="visitor-resume")
    return True


def stop_if_abandoned() -> None:
    """In a page's run, raises if the visitor has clicked again or left."""
    if run := get_script_run_ctx(suppress_warning=True):
        run.yield_check()


def _start_afresh(store: Store) -> None:
    st.session_state.clear()  # any of it may be the last profile's
    st.session_state[_STORE] = store


def _visitors_database() -> Database:
    if not hosting.is_hosting():
        return _shared(home() / FILE_NAME, None)
    file = visitors.visitor_file(st.context.cookies.get(hosting.COOKIE))
    if file is None:
        return _Unsaved(_NO_COOKIE)
    return _shared(file, visitors.ALLOWANCE) if visitors.has_room_for(file) else _Unsaved(_NO_ROOM)


def _shared(file: Path, allowance: int | None) -> Database:
    with _lock:
        return _databases.setdefault(file, Database(file, on_trouble=_say_at_once, allowance=allowance))


def _say_at_once(trouble: str) -> None:
    """A move at the table reruns only a fragment, which does not draw the notice above the page."""
    run = get_script_run_ctx(suppress_warning=True)
    if run and run.fragment_ids_this_run and trouble and st.session_state.get(_TOLD) != trouble:
        st.session_state[_TOLD] = trouble
        st.toast(_notice(trouble), icon=":material/sync_problem:", duration="infinite")


def _notice(trouble: str) -> str:
    return f"**Nothing is being saved.** {escape_markdown(trouble)} {_CARRY_ON}"
