"""Taking a position away: as files, as text for a chat, and in the address."""

from __future__ import annotations

import streamlit as st

from tutor.features.analyse.position import link, report
from tutor.features.analyse.position.recorded import RecordedPosition
from tutor.features.analyse.position.session import Session
from tutor.runtime.hosting import is_hosting
from tutor.ui.position.panels import HINDSIGHT


def share(position: RecordedPosition, step: int) -> None:
    text = report.chat_text(position, step)
    page = report.html_report(position, step, hindsight=bool(st.session_state.get(HINDSIGHT)))
    files = {
        "Report to open offline": (page, "pinochle-report.html", "text/html"),
        "Record": (report.record_file(position), "pinochle-hand.json", "application/json"),
        "Chat text": (text, "pinochle-hand.txt", "text/plain"),
    }
    st.subheader("To keep or send", anchor=False)
    with st.container(horizontal=True):
        for title, file in files.items():
            st.download_button(title, *file, icon=":material/download:", on_click="ignore")
    st.caption("The report opens in any browser. The record opens here, and on the Review page.")
    st.subheader("For a chat", anchor=False)
    st.code(text, language=None, wrap_lines=True)
    st.subheader("A link", anchor=False)
    reach = (
        "for anyone who can reach this site."
        if is_hosting()
        else "but only on this computer. Somebody with their own copy of the tutor can put the part from the “?” "
        "after its Any position address."
    )
    st.markdown(f"It opens this position with the same figures, {reach}")
    st.code(link.link_to(st.context.url or "", position, step), language=None, wrap_lines=True)


def keep_in_address(session: Session, position: RecordedPosition, step: int) -> None:
    """So that a refresh loses nothing."""
    if not session.is_example and (payload := link.pack(position, step)) != st.query_params.get(
        link.PARAMETER
    ):
        st.query_params[link.PARAMETER] = session.link_seen = payload
