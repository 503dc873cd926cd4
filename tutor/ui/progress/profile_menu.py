"""Who is playing: switch, add and rename."""

from __future__ import annotations

import streamlit as st

from tutor.data.store import Store, profiles
from tutor.plain_text import escape_markdown
from tutor.ui.outcomes import attempt, show_outcome
from tutor.ui.visitor import switch_profile


def profile_menu(store: Store) -> None:
    names = profiles.names(store.database)
    name = names.get(store.profile, profiles.UNNAMED)
    # Keyed by profile, so that a switch closes the menu and empties its boxes.
    key = f"profile-{store.profile}"

    def switch() -> None:
        switch_profile(Store(store.database, st.session_state[f"{key}-chosen"]))

    def add() -> str:
        switch_profile(profiles.add(store.database, st.session_state[f"{key}-new"]))
        return "Started a new profile."

    def rename() -> str:
        profiles.rename(store, st.session_state[f"{key}-name"])
        return "Renamed the profile."

    with st.popover(f"Profile: {escape_markdown(name)}", icon=":material/person:", key=key):
        st.caption("Each profile has its own progress, game, score pad and rules.")
        if len(names) > 1:
            st.selectbox(
                "Switch to",
                list(names),
                index=list(names).index(store.profile) if store.profile in names else None,
                format_func=names.__getitem__,
                key=f"{key}-chosen",
                on_change=switch,
            )
        for label, value, field, button, action in (
            ("This profile's name", name, "name", "Rename", rename),
            ("A profile for someone else", "", "new", "Add", add),
        ):
            with (
                st.form(f"{key}-{field}-form", border=False),
                st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"),
            ):
                st.text_input(
                    label, value, max_chars=profiles.LONGEST_NAME, placeholder="Name", key=f"{key}-{field}"
                )
                st.form_submit_button(button, on_click=attempt, args=("profile", action), width=100)
        show_outcome("profile", in_menu=True)
