"""Any position: whatever is remembered of a hand, and what can be said about it."""

import streamlit as st

from engine import PinochleError
from tutor.features.analyse.position.contract import contract_sections
from tutor.features.analyse.position.recorded import RecordedPosition
from tutor.features.analyse.position.session import Session
from tutor.plain_text import escape_markdown
from tutor.ui.position import form, layout, panels, sharing
from tutor.ui.position.ruling_panels import referee
from tutor.ui.position.what_if_panels import what_ifs
from tutor.ui.report import STYLE, show_problem
from tutor.ui.visitor import current_store

BID, STEPS, WHAT_IF, RULINGS, SHARE = "The bid", "Options", "What if", "Rulings", "Share"


def answers(session: Session, position: RecordedPosition) -> None:
    step = session.step_in(position)
    views = [BID] * bool(contract_sections(position)) + [STEPS, WHAT_IF, RULINGS, SHARE]
    view = form.choose_view(session, views, STEPS if position.state.play else views[0])
    if view == BID:
        panels.bid(session, position)
    elif view == WHAT_IF:
        what_ifs(session, position)
    elif view == RULINGS:
        referee(position.rules, position, step)
    elif view == SHARE:
        sharing.share(position, step)
    else:
        panels.steps(session, position, step)
    sharing.keep_in_address(session, position, step)


st.html(STYLE)
st.title("Any position", anchor=False)
st.markdown("Settle last night’s hand. Give your cards, and as much of the rest as you remember.")
store = current_store()
session = form.current_session(store)
parts = layout.parts(answer_first=session.came_by_link)
with parts.essentials:
    form.essentials(session, store)
with parts.more:
    form.more(session)
with parts.verdict:
    if session.problem:
        st.error(escape_markdown(session.problem))
    if session.notice:
        st.info(escape_markdown(session.notice))
    position = panels.verdict(session)
with parts.answers:
    if position:
        try:
            answers(session, position)
        except PinochleError as error:
            show_problem(error)
    else:
        st.subheader("Ask for a ruling", anchor=False)
        referee(session.draft.rules, None, 0)
