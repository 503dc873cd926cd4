"""Any position: whatever is remembered of a hand, and what can be said about it."""

import streamlit as st

from engine import PinochleError
from tutor.features.analyse.position.contract import contract_sections
from tutor.features.analyse.position.recorded import RecordedPosition
from tutor.features.analyse.position.session import BID, OPTIONS, RULINGS, SHARE, WHAT_IF, Session
from tutor.plain_text import escape_markdown
from tutor.ui.position import form, layout, panels, sharing
from tutor.ui.position.ruling_panels import referee
from tutor.ui.position.what_if_panels import what_ifs
from tutor.ui.report import STYLE, show_problem
from tutor.ui.views import show_heading
from tutor.ui.visitor import current_store


def answers(session: Session, position: RecordedPosition) -> None:
    step = session.step_in(position)
    views = [BID] * bool(contract_sections(position)) + [OPTIONS, WHAT_IF, RULINGS, SHARE]
    view = form.choose_view(session, views, OPTIONS if position.state.play else views[0])
    if view == BID:
        panels.bid(session, position)
    elif view == WHAT_IF:
        what_ifs(session, position)
    elif view == RULINGS:
        referee(session, position)
    elif view == SHARE:
        sharing.share(session, position, step)
    else:
        panels.steps(session, position, step)


st.html(STYLE)
show_heading("position")
st.markdown("Settle last night’s hand. Give your cards, and as much of the rest as you remember.")
store = current_store()
session = form.current_session(store)
parts = layout.parts(answer_first=session.came_by_link)
too_long = parts.verdict.empty()
form.update_address(session, too_long)  # before the analysis, which a refresh may cut short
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
    form.links_players(session)
with parts.answers:
    try:
        if position:
            answers(session, position)
        else:
            st.subheader("Ask for a ruling", anchor=False)
            referee(session, None)
    except PinochleError as error:
        show_problem(error)
