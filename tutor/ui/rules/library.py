"""Rules that come and go whole: named sets, the rules file and the sheet to print."""

from __future__ import annotations

import streamlit as st

from engine.rules.house_rules import rules_from_toml, rules_to_toml
from engine.text.files import decode
from tutor.data import rule_sets
from tutor.features.rules.controller import RulesController
from tutor.features.rules.printable import rules_sheet
from tutor.plain_text import escape_markdown
from tutor.ui.outcomes import attempt, show_outcome


def downloads(controller: RulesController) -> None:
    rules = controller.in_force
    with st.container(horizontal=True, gap="xsmall"):
        st.download_button(
            "Sheet to print",
            rules_sheet(rules),
            f"{rules.base}-rules.html",
            "text/html",
            icon=":material/print:",
            on_click="ignore",
        )
        st.download_button(
            "Rules file",
            rules_to_toml(rules),
            f"{rules.base}-rules.toml",
            "application/toml",
            icon=":material/download:",
            on_click="ignore",
        )


def saved_sets(controller: RulesController) -> None:
    store = controller.store
    names = rule_sets.saved_names(store)

    def save(typed: str) -> str:
        name = rule_sets.save_rule_set(store, typed, controller.in_force)
        st.session_state["rules-name"], st.session_state["rules-saved"] = "", name
        return f"Saved “{name}”." if name not in names else f"Replaced “{name}” with the rules in force."

    def submit() -> None:
        typed = " ".join(st.session_state["rules-name"].split())
        if typed in names:
            st.session_state["rules name taken"] = typed
        else:
            attempt("sets", lambda: save(typed))

    def load(name: str) -> str:
        controller.use(rule_sets.load_rule_set(store, name))
        return f"“{name}” is now in force."

    def delete(name: str) -> str:
        rule_sets.delete_rule_set(store, name)
        return f"Deleted “{name}”."

    with st.form("rules-save-form", border=False):
        st.text_input(
            "Save the rules in force as",
            max_chars=rule_sets.LONGEST_NAME,
            placeholder="A name, such as Friday night",
            key="rules-name",
        )
        is_blocked = controller.contradiction is not None
        st.form_submit_button(
            "Save", icon=":material/save:", key="rules-save", disabled=is_blocked, on_click=submit
        )
    if taken := st.session_state.pop("rules name taken", ""):
        st.warning(
            f"There is already a set called “{escape_markdown(taken)}”. Replace it, or type another name."
        )
        st.button("Replace it", on_click=attempt, args=("sets", lambda: save(taken)))
    if names:
        name = st.selectbox("Your rule sets", names, key="rules-saved")
        with st.container(horizontal=True, gap="xsmall"):
            st.button("Load", on_click=attempt, args=("sets", lambda: load(name)))
            with st.popover("Delete", key=f"rules-delete-{name}"):
                st.write(f"Delete “{escape_markdown(name)}” for good?")
                st.button("Delete it", on_click=attempt, args=("sets", lambda: delete(name)))
    show_outcome("sets")


def upload(controller: RulesController) -> None:
    # A fresh key empties the box, so that the same file can be opened again.
    key = f"rules-upload-{st.session_state.setdefault('rules uploads', 0)}"

    def read() -> str:
        st.session_state["rules uploads"] += 1
        file = st.session_state[key]
        controller.use(rules_from_toml(decode(file.getvalue())))
        return f"The rules in {file.name} are now in force."

    st.file_uploader(
        "Open a rules file",
        ["toml", "txt"],
        key=key,
        max_upload_size=1,
        on_change=attempt,
        args=("upload", read),
    )
    show_outcome("upload")
