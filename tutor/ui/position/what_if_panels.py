"""The controls that change one thing about the hand, and show what would have come of it."""

from __future__ import annotations

from collections.abc import Callable

import streamlit as st

from engine import Phase, PinochleError
from engine.analysis.changes import unseen_cards
from engine.basics.cards import Card, label
from tutor.features.analyse.position import what_if
from tutor.features.analyse.position.recorded import RecordedPosition
from tutor.features.analyse.position.session import Session
from tutor.report.content import Section, suit_title
from tutor.ui.position.panels import run_more
from tutor.ui.report import show_problem, show_section
from tutor.ui.widgets import card_row


def what_ifs(session: Session, position: RecordedPosition) -> None:
    if not what_if.starting_point(position):
        st.info("Give your own cards to try changing the hand.")
        return
    changes: dict[str, Callable[[RecordedPosition], Section | None]] = {
        "A card": _another_card,
        "The trump": _another_trump,
    }
    if what_if.giving_step(position) is not None:
        changes["The cards buried" if position.rules.widow_size else "The pass"] = _another_pass
    changes |= {"A house rule": _another_rule, "Which card would help most?": _best_card}
    change = st.radio(
        "Change", list(changes), horizontal=True, key="position-change", persist_state="session"
    )
    try:
        section = changes[change](position)
    except PinochleError as error:
        show_problem(error)
        return
    if section:
        show_section(section, key="position-what-if")
        run_more(session)


def _card_to_give_up(position: RecordedPosition) -> Card:
    held = what_if.starting_view(position).hand.distinct()
    return st.selectbox("In place of your", held, held.index(what_if.least_useful(position)), label)


def _another_card(position: RecordedPosition) -> Section | None:
    with st.container(horizontal=True):
        out = _card_to_give_up(position)
        cards = [card for card in unseen_cards(what_if.starting_view(position)).distinct() if card != out]
        into = st.selectbox("You hold", cards, format_func=label)
    return what_if.with_card(position, out, into)


def _another_trump(position: RecordedPosition) -> Section | None:
    if not position.rules.has_auction:
        view = what_if.starting_view(position)
        cards = [card for card in unseen_cards(view).distinct() if card != view.turned]
        return what_if.with_turned(position, st.selectbox("The card turned up is", cards, format_func=label))
    if suits := what_if.other_trumps(position):
        return what_if.with_trump(position, st.selectbox("Trump is", suits, format_func=suit_title))
    st.info("Trump needs a marriage, and this hand has none in another suit.")
    return None


def _another_pass(position: RecordedPosition) -> Section | None:
    state = position.line[what_if.giving_step(position) or 0]
    card_row(state.hands[position.seat], small=True, key="position-giving")
    verb = "bury" if state.phase is Phase.BURY else "pass"
    text = st.text_input(f"The cards to {verb} instead", placeholder="such as AS 10H …")
    return what_if.with_pass(position, text) if text.strip() else None


def _another_rule(position: RecordedPosition) -> Section | None:
    clause = st.selectbox("At a table where", list(what_if.house_rules(position)))
    with st.spinner("Trying that rule…"):
        return what_if.with_rule(position, clause)


def _best_card(position: RecordedPosition) -> Section | None:
    out = _card_to_give_up(position)
    with st.spinner("Trying every card…"):
        return what_if.best_cards(position, out)
