"""Whose data this browser tab is working on."""

from __future__ import annotations

import streamlit as st

from tutor.store import Store

_STORE = "visitor store"


def current_store() -> Store:
    """The store of this visitor's current profile.

    Call it in a page or a callback; the result may be handed to any thread. Switching profile empties
    session state, so an object kept there may hold on to it. Never put it in a cache that visitors share.
    If the disk fails it carries on in memory and the app says so once, so pages need not catch `StoreError`.
    """
    if _STORE not in st.session_state:
        st.session_state[_STORE] = Store()
    store: Store = st.session_state[_STORE]
    return store


def switch_profile(profile: int) -> None:
    """Forget all that this tab holds, since any of it may be the last profile's."""
    database = current_store().database
    st.session_state.clear()
    st.session_state[_STORE] = Store(database, profile)
