"""Any position: whatever is remembered of a hand, and what can be said about it."""

import streamlit as st

from engine import PinochleError
from tutor.features.analyse.position.case import Case
from tutor.features.analyse.position.contract import contract_sections
from tutor.features.analyse.position.session import Session
from tutor.plain_text import escape_markdown
from tutor.ui.position import form, layout, panels, sharing
from tutor.ui.position.ruling_panels import referee
from tutor.ui.position.what_if_panels import what_ifs
from tutor.ui.report import STYLE, show_problem
from tutor.ui.visitor import current_store

BID, STEPS, WHAT_IF, RULINGS, SHARE = "The bid", "Options", "What if", "Rulings", "Share"


def answers(session: Session, case: Case) -> None:
    step = session.step_in(case)
    views = [BID] * bool(contract_sections(case)) + [STEPS, WHAT_IF, RULINGS, SHARE]
    view = form.choose_view(session, views, STEPS if case.state.play else views[0])
    if view == BID:
        panels.bid(session, case)
    elif view == WHAT_IF:
        what_ifs(session, case)
    elif view == RULINGS:
        referee(case.rules, case, step)
    elif view == SHARE:
        sharing.share(case, step)
    else:
        panels.steps(session, case, step)
    sharing.keep_in_address(session, case, step)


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
    case = panels.verdict(session)
with parts.answers:
    if case:
        try:
            answers(session, case)
        except PinochleError as error:
            show_problem(error)
    else:
        st.subheader("Ask for a ruling", anchor=False)
        referee(session.draft.rules, None, 0)
