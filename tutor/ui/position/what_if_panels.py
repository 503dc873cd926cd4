"""The controls that change one thing about the hand, and show what would have come of it."""

from __future__ import annotations

from collections.abc import Callable

import streamlit as st

from engine import Phase, PinochleError
from engine.analysis.changes import unseen_cards
from engine.basics.cards import Card, label
from tutor.features.analyse.position import what_if
from tutor.features.analyse.position.case import Case
from tutor.features.analyse.position.session import Session
from tutor.report.content import Section, suit_title
from tutor.ui.position.panels import run_more
from tutor.ui.report import show_problem, show_section
from tutor.ui.widgets import card_row


def what_ifs(session: Session, case: Case) -> None:
    if not what_if.starting_point(case):
        st.info("Give your own cards to try changing the hand.")
        return
    changes: dict[str, Callable[[Case], Section | None]] = {
        "A card": _another_card,
        "The trump": _another_trump,
    }
    if what_if.giving_step(case) is not None:
        changes["The cards buried" if case.rules.widow_size else "The pass"] = _another_pass
    changes |= {"A house rule": _another_rule, "Which card would help most?": _best_card}
    change = st.radio(
        "Change", list(changes), horizontal=True, key="position-change", persist_state="session"
    )
    try:
        section = changes[change](case)
    except PinochleError as error:
        show_problem(error)
        return
    if section:
        show_section(section, key="position-what-if")
        run_more(session)


def _card_to_give_up(case: Case) -> Card:
    held = what_if.starting_view(case).hand.distinct()
    return st.selectbox("In place of your", held, held.index(what_if.least_useful(case)), label)


def _another_card(case: Case) -> Section | None:
    with st.container(horizontal=True):
        out = _card_to_give_up(case)
        cards = [card for card in unseen_cards(what_if.starting_view(case)).distinct() if card != out]
        into = st.selectbox("You hold", cards, format_func=label)
    return what_if.with_card(case, out, into)


def _another_trump(case: Case) -> Section | None:
    if not case.rules.has_auction:
        view = what_if.starting_view(case)
        cards = [card for card in unseen_cards(view).distinct() if card != view.turned]
        return what_if.with_turned(case, st.selectbox("The card turned up is", cards, format_func=label))
    if suits := what_if.other_trumps(case):
        return what_if.with_trump(case, st.selectbox("Trump is", suits, format_func=suit_title))
    st.info("Trump needs a marriage, and this hand has none in another suit.")
    return None


def _another_pass(case: Case) -> Section | None:
    state = case.line[what_if.giving_step(case) or 0]
    card_row(state.hands[case.seat], small=True, key="position-giving")
    verb = "bury" if state.phase is Phase.BURY else "pass"
    text = st.text_input(f"The cards to {verb} instead", placeholder="such as AS 10H …")
    return what_if.with_pass(case, text) if text.strip() else None


def _another_rule(case: Case) -> Section | None:
    clause = st.selectbox("At a table where", list(what_if.house_rules(case)))
    with st.spinner("Trying that rule…"):
        return what_if.with_rule(case, clause)


def _best_card(case: Case) -> Section | None:
    out = _card_to_give_up(case)
    with st.spinner("Trying every card…"):
        return what_if.best_cards(case, out)
