"""Taking the data away, bringing it back, and deleting it."""

from __future__ import annotations

from datetime import date

import streamlit as st

from tutor.data.progress.backup import export_all, import_all
from tutor.data.progress.backup_format import MOST_UPLOAD_MB
from tutor.data.progress.spreadsheet import decisions_csv
from tutor.data.store import Store, profiles
from tutor.plain_text import escape_markdown
from tutor.runtime.hosting import is_hosting
from tutor.table import saving
from tutor.ui.progress.outcomes import attempt, show_refusal
from tutor.ui.visitor import switch_profile

_HOSTED = (
    "It is kept on this server, and only this browser can open it. Clearing your cookies loses the way back "
    "to it, so keep a backup. A backup also takes it to another device, all but an unfinished hand."
)
_LOCAL = "It is kept on this computer and sent nowhere. A backup holds every profile."


def downloads(store: Store) -> None:
    st.write(_HOSTED if is_hosting() else _LOCAL)
    # On their own computer, the owner can open the database itself.
    edits = {saving.GAME.kind: saving.without_hand_in_play} if is_hosting() else {}
    with st.container(horizontal=True, gap="xsmall"):
        # Given as functions, the files are made only when they are asked for.
        st.download_button(
            "Download a backup",
            lambda: export_all(store.database, edits),
            f"pinochle-tutor-{date.today()}.jsonl.gz",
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
        added = import_all(store.database, st.session_state[key].getvalue())
        switch_profile(Store(store.database, added[0]))
        names = profiles.names(store.database)
        return f"Restored {', '.join(f'“{names[each]}”' for each in added)}."

    st.file_uploader(
        "Restore a backup. Its profiles are added beside yours, and nothing is replaced.",
        key=key,
        max_upload_size=MOST_UPLOAD_MB,
        on_change=attempt,
        args=("backup", read),
    )
    show_refusal("backup")


def _delete_menu(store: Store) -> None:
    name = profiles.names(store.database).get(store.profile, profiles.UNNAMED)

    def delete() -> str:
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
        show_refusal("delete")
