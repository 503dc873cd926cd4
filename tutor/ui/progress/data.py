"""Taking the data away, bringing it back, and deleting it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial

import streamlit as st

from tutor.data import day_table
from tutor.data.progress.backup import duplicates, export_all, has_history, import_all
from tutor.data.progress.backup_format import MOST_UPLOAD_MB
from tutor.data.progress.spreadsheet import decisions_csv
from tutor.data.store import Store, StoreError, profiles
from tutor.plain_text import escape_markdown
from tutor.runtime.hosting import is_hosting
from tutor.table import saving
from tutor.ui.outcomes import attempt, show_outcome
from tutor.ui.visitor import switch_profile

_HOSTED = (
    "It is kept on this server, and only this browser can open it. Clearing your cookies loses the way back "
    "to it, so keep a backup. A backup also takes it to another device, all but an unfinished hand."
)
_LOCAL = "It is kept on this computer and sent nowhere."
_ASKING = "backup with duplicates"


def downloads(store: Store) -> None:
    st.write(_HOSTED if is_hosting() else _LOCAL)
    # On their own computer, the owner can open the database itself.
    edits = {saving.GAME.kind: saving.without_hand_in_play} if is_hosting() else {}
    with st.container(horizontal=True, gap="xsmall"):
        # Given as functions, the files are made only when they are asked for.
        backups: dict[str, int | None] = {"Download a backup": None}
        if len(profiles.names(store.database)) > 1:
            backups = {"Back up every profile": None, "Back up this profile": store.profile}
        for label, only in backups.items():
            st.download_button(
                label,
                partial(export_all, store.database, edits, only=only),
                f"pinochle-tutor-{'one-profile-' if only else ''}{date.today()}.jsonl.gz",
                "application/gzip",
                icon=":material/download:",
                on_click="ignore",
            )
        st.download_button(
            "Decisions as CSV",
            lambda: decisions_csv(store),
            "pinochle-decisions.csv",
            "text/csv",
            icon=":material/table:",
            on_click="ignore",
        )
        _delete_menu(store)


def restore(store: Store) -> None:
    # A fresh key empties the box.
    key = f"backup-{store.profile}-{st.session_state.setdefault('backups opened', 0)}"

    def read() -> str:
        st.session_state["backups opened"] += 1
        st.session_state.pop(_ASKING, None)
        data = st.session_state[key].getvalue()
        known = duplicates(store.database, data)
        done = _add(store, data, lambda place: place not in known)
        st.session_state[_ASKING] = data, known
        return done

    st.file_uploader(
        "Restore a backup. Profiles that are not here yet are added, and nothing is replaced.",
        key=key,
        max_upload_size=MOST_UPLOAD_MB,
        on_change=attempt,
        args=("backup", read),
    )
    show_outcome("backup")
    _offer_copies(store)


def _add(store: Store, data: bytes, wanted: Callable[[int], bool]) -> str:
    """The tab moves to a restored profile only from one in which nothing has been done."""
    added = import_all(store.database, data, wanted)
    if not added:
        return ""
    names = profiles.names(store.database)
    done = f"Restored {', '.join(f'“{names[each]}”' for each in added)}."
    if has_history(store):
        return f"{done} You are still in “{names[store.profile]}”: switch in the Profile menu, at the top."
    switch_profile(Store(store.database, added[0]))
    return f"{done} You are now in “{names[added[0]]}”."


def _offer_copies(store: Store) -> None:
    data, known = st.session_state.get(_ASKING, (b"", {}))
    if not known:
        st.session_state.pop(_ASKING, None)
        return

    def add_copy(place: int) -> str:
        done = _add(store, data, place.__eq__)
        st.session_state[_ASKING] = data, {each: known[each] for each in known if each != place}
        return done

    with st.container(border=True):
        for place, duplicate in known.items():
            renamed = f", as “{duplicate.name_here}”" * (duplicate.name_here != duplicate.name)
            lacking = f" The backup has {duplicate.lacking:,} more of its hands, decisions or answers."
            st.markdown(
                escape_markdown(
                    f"“{duplicate.name}” is already here{renamed}.{lacking * bool(duplicate.lacking)}"
                )
            )
            label = f"Add a copy of {escape_markdown(duplicate.name)}"
            st.button(label, key=f"copy-{place}", on_click=attempt, args=("backup", partial(add_copy, place)))
        st.button("No copies, thanks", type="primary", on_click=st.session_state.pop, args=(_ASKING, None))


def _delete_menu(store: Store) -> None:
    name = profiles.names(store.database).get(store.profile, profiles.UNNAMED)

    def delete() -> str:
        with suppress(
            StoreError
        ):  # a fault in the shared file must not keep anyone from deleting their own data
            day_table.leave(store)
        profiles.delete(store)
        store.database.resume()  # there may be room again
        switch_profile(profiles.last_chosen(store.database))
        if store.database.trouble:
            return f"“{name}” is gone for now, but is still in the saved data, which cannot be changed."
        return f"Deleted “{name}”."

    with st.popover("Delete this profile", icon=":material/delete:", key=f"delete-{store.profile}"):
        st.write(
            f"Delete “{escape_markdown(name)}”, with its decisions, hands, lessons, game, score pad and rules? "
            "Only a backup can bring it back."
        )
        st.button("Delete it for good", type="primary", on_click=attempt, args=("delete", delete))
        show_outcome("delete", in_menu=True)
