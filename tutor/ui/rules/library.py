"""Rules that come and go whole: named sets, the rules file and the sheet to print."""

from __future__ import annotations

from collections.abc import Callable

import streamlit as st

from engine import PinochleError
from engine.rules.house_rules import rules_from_toml, rules_to_toml
from engine.text.files import decode
from tutor.data import rule_sets
from tutor.features.rules.controller import RulesController
from tutor.features.rules.printable import rules_sheet
from tutor.plain_text import escape_markdown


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

    def save() -> str:
        name = rule_sets.save_rule_set(store, st.session_state["rules-name"], controller.in_force)
        st.session_state["rules-name"], st.session_state["rules-saved"] = "", name
        return f"Saved “{name}”." if name not in names else f"Replaced “{name}” with the rules in force."

    def load(name: str) -> str:
        controller.use(rule_sets.load_rule_set(store, name))
        return f"“{name}” is now in force."

    def delete(name: str) -> str:
        rule_sets.delete_rule_set(store, name)
        return f"Deleted “{name}”."

    typed = st.text_input(
        "Save the rules in force as",
        max_chars=rule_sets.LONGEST_NAME,
        placeholder="A name, such as Friday night",
        key="rules-name",
        live=True,
    )
    st.button(
        "Replace the set of that name" if " ".join(typed.split()) in names else "Save",
        icon=":material/save:",
        key="rules-save",
        disabled=controller.contradiction is not None,
        on_click=_attempt,
        args=("sets", save),
    )
    if names:
        name = st.selectbox("Your rule sets", names, key="rules-saved")
        with st.container(horizontal=True, gap="xsmall"):
            st.button("Load", on_click=_attempt, args=("sets", lambda: load(name)))
            with st.popover("Delete", key=f"rules-delete-{name}"):
                st.write(f"Delete “{escape_markdown(name)}” for good?")
                st.button("Delete it", on_click=_attempt, args=("sets", lambda: delete(name)))
    _report("sets")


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
        on_change=_attempt,
        args=("upload", read),
    )
    _report("upload")


def _attempt(place: str, action: Callable[[], str]) -> None:
    try:
        outcome = True, action()
    except PinochleError as error:
        outcome = False, f"{error} Nothing was changed."
    st.session_state[f"rules outcome {place}"] = outcome


def _report(place: str) -> None:
    if outcome := st.session_state.pop(f"rules outcome {place}", None):
        went_well, message = outcome
        (st.success if went_well else st.error)(escape_markdown(message))
