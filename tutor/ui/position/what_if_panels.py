"""The controls that change one thing about the hand, and show what would have come of it."""

from __future__ import annotations

from typing import Any

import streamlit as st

from tutor.features.analyse.position import what_if
from tutor.features.analyse.position.recorded import RecordedPosition
from tutor.features.analyse.position.session import Session
from tutor.features.analyse.position.what_if import WhatIf
from tutor.ui.position.form import bound
from tutor.ui.position.panels import run_more
from tutor.ui.report import show_section
from tutor.ui.widgets import card_row


def what_ifs(session: Session, position: RecordedPosition) -> None:
    changes = what_if.changes(position)
    if not changes:
        st.info("Give your own cards to try changing the hand.")
        return
    asked = session.what_if = what_if.fitted(position, session.what_if or WhatIf())
    choose = bound("change", asked.change, lambda change: setattr(session, "what_if", WhatIf(change=change)))
    st.radio("Change", list(changes), format_func=changes.__getitem__, horizontal=True, **choose)
    _details(session, position, asked)
    with st.spinner("Trying it…"):
        section = what_if.answer(position, asked)
    if section:
        show_section(section, key="position-what-if")
        run_more(session)


def _details(session: Session, position: RecordedPosition, asked: WhatIf) -> None:
    def binding(part: str) -> dict[str, Any]:
        def receive(value: str) -> None:
            session.what_if = (session.what_if or asked).model_copy(update={part: value})

        return bound(f"{asked.change}-{part}", getattr(asked, part), receive)

    def menu(title: str, part: str, names: dict[str, str]) -> None:
        st.selectbox(title, list(names), format_func=names.__getitem__, **binding(part))

    rules = position.rules
    if asked.change == "pass":
        hand = position.line[what_if.giving_step(position) or 0].hands[position.seat]
        card_row(hand, small=True, key="position-giving")
        title = f"The cards to {'bury' if rules.widow_size else 'pass'} instead"
        st.text_input(title, placeholder="such as AS 10H …", **binding("to"))
        return
    trump = "Trump is" if rules.has_auction else "The card turned up is"
    with st.container(horizontal=True):
        if asked.out:
            menu("In place of your", "out", what_if.cards_held(position))
        if asked.to:
            title = {"card": "You hold", "trump": trump, "rule": "At a table where"}[asked.change]
            menu(title, "to", what_if.alternatives(position, asked.change, asked.out))
        elif asked.change == "trump":
            st.info("Trump needs a marriage, and this hand has none in another suit.")
