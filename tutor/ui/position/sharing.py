"""Taking a position away: as files, as text for a chat, and as a link."""

from __future__ import annotations

import streamlit as st

from tutor.features.analyse.position import link, report, what_if
from tutor.features.analyse.position.recorded import RecordedPosition
from tutor.features.analyse.position.session import Session
from tutor.runtime.hosting import is_hosting
from tutor.ui.position.form import control
from tutor.ui.position.panels import HINDSIGHT


def share(session: Session, position: RecordedPosition, step: int) -> None:
    asked = _what_if_to_send(session, position)
    text = report.chat_text(position, step, asked)
    page = report.html_report(position, step, asked, hindsight=session.control(HINDSIGHT, False))
    files = {
        "Report to open offline": (page, "pinochle-report.html", "text/html"),
        "Record": (report.record_file(position), "pinochle-hand.json", "application/json"),
        "Chat text": (text, "pinochle-hand.txt", "text/plain"),
    }
    st.subheader("To keep or send", anchor=False)
    with st.container(horizontal=True):
        for title, file in files.items():
            st.download_button(title, *file, icon=":material/download:", on_click="ignore")
    st.caption("The report opens in any browser. The record opens on the Analyse page.")
    st.subheader("For a chat", anchor=False)
    st.code(text, language=None, wrap_lines=True)
    st.subheader("A link", anchor=False)
    reach = (
        "for anyone who can reach this site."
        if is_hosting()
        else "but only on this computer. Somebody with their own copy of the tutor can paste it into the box on its "
        "Analyse page."
    )
    st.markdown(f"It opens this position with the same figures, {reach}")
    st.code(link.link_to(st.context.url or "", position, step, asked), language=None, wrap_lines=True)


def _what_if_to_send(session: Session, position: RecordedPosition) -> what_if.WhatIf | None:
    asked = session.what_if
    if not asked or not what_if.has_answer(position, asked):
        return None
    title = f"Include “{what_if.question(position, asked)}”"
    return asked if st.checkbox(title, **control(session, "send-what-if", True)) else None
