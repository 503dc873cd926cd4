"""The answers on the Any position page: the verdict, the bid and each step."""

from __future__ import annotations

import streamlit as st

from engine import PinochleError
from engine.analysis.filling import filled_in
from engine.basics.cards import SEAT_NAMES
from engine.rules.games import PRESETS
from tutor.coach import describe_action
from tutor.coach.hindsight import SOLVING
from tutor.coach.words import action_cards, capital
from tutor.features.analyse.position import description, options, report, rulings
from tutor.features.analyse.position.contract import contract_sections, contract_verdict
from tutor.features.analyse.position.judged import judged_at
from tutor.features.analyse.position.recorded import BUDGETS, RecordedPosition
from tutor.features.analyse.position.session import Session
from tutor.report.content import Note, Section
from tutor.ui.analyse.inputs import ask_for_more
from tutor.ui.play.entry import play_from
from tutor.ui.position.form import bound, control
from tutor.ui.report import show_block, show_problem, show_section, show_verdict
from tutor.ui.widgets import card_row

HINDSIGHT = "hindsight"


def verdict(session: Session) -> RecordedPosition | None:
    """Gives the position, or None after saying what is wrong or still to do."""
    draft = session.draft
    if not draft.is_begun:
        st.info(
            f"Type or pick your {draft.rules.hand_size} cards to begin. A ruling needs no hand: ask below."
        )
        return None
    try:
        position = session.position()
        if position.renege:
            with st.container(border=True):
                show_section(rulings.renege_ruling(position.renege), key="position-renege")
        _top(position, session.step_in(position))
    except PinochleError as error:
        if not ask_for_more(draft.own_cards, draft.rules):
            show_problem(error)
        if other := draft.other_game():
            st.button(
                f"Switch to {other}", type="primary", on_click=session.set_rules, args=(PRESETS[other],)
            )
        return None
    return position


def _top(position: RecordedPosition, step: int) -> None:
    with st.container(border=True):
        if cards := description.own_cards(position):
            card_row(cards, key="position-cards")
        show_block(Note(description.summary(position)))
        show_verdict(report.headline(position, step))


def run_more(session: Session) -> None:
    if session.samples < BUDGETS[-1]:
        st.button("Run more deals", help="Four times the deals halves the error.", on_click=session.run_more)


def bid(session: Session, position: RecordedPosition) -> None:
    for place, section in enumerate(contract_sections(position)):
        show_section(section, key=f"position-bid-{place}")
    show_block(Note(report.small_print(position)))
    run_more(session)


def steps(session: Session, position: RecordedPosition, step: int) -> None:
    state = position.line[step]
    if len(position.line) > 1:
        _stepper(session, position, step)
    if table := description.table_now(state):
        show_block(table)
    if judgement := judged_at(position, step):
        view = judgement.view
        if view.seat != position.seat:
            name = SEAT_NAMES[view.seat]
            st.caption(f"{name}’s cards. The advice speaks to {name}, and uses only what {name} could see.")
        card_row(view.hand, lit=action_cards(view, judgement.move), small=True, key="position-step-cards")
    if contract_verdict(position):  # otherwise it is at the top already
        verdict = options.step_verdict(position, step)
        show_section(Section(verdict.headline, [verdict.reason]), key="position-advice")
    if section := options.options_section(position, step):
        show_section(section, key="position-options", titled=False)
    _ways_on(session, position, step)
    if options.all_cards_seen(position) and st.toggle(
        "Hindsight, with all the cards seen", **control(session, HINDSIGHT, False)
    ):
        with st.spinner(SOLVING, show_time=True):
            show_section(options.hindsight_section(position, step), key="position-solved", titled=False)
    if section := description.play_section(position):
        show_section(section, key="position-play")


def _stepper(session: Session, position: RecordedPosition, step: int) -> None:
    def go(to: int) -> None:
        session.step = to

    count = len(position.line)
    st.selectbox(
        "Step",
        range(count),
        format_func=lambda each: f"{each + 1}. {description.step_name(position, each)}",
        **bound(f"step-{hash(position.record_json)}", step, go),
    )
    mine = {"My choice before": range(step - 1, -1, -1), "My next choice": range(step + 1, count)}
    with st.container(horizontal=True):
        st.button("Back", icon=":material/chevron_left:", disabled=not step, on_click=go, args=(step - 1,))
        st.button(
            "Next", icon=":material/chevron_right:", disabled=step == count - 1, on_click=go, args=(step + 1,)
        )
        with st.container(horizontal=True, width="content"):
            for title, ahead in mine.items():
                found = next(filter(position.is_decision, ahead), None)
                st.button(title, disabled=found is None, on_click=go, args=(found,))


def _ways_on(session: Session, position: RecordedPosition, step: int) -> None:
    state, judgement = position.line[step], judged_at(position, step)
    with st.container(horizontal=True):
        if state.to_act:
            run_more(session)
        if judgement:
            with st.popover("Make a move here", key=f"position-branch-{session.edition}"):
                st.caption("Make this move, and drop whatever came after it.")
                for option in judgement.options:
                    title = capital(describe_action(state, option.action))
                    st.button(title, on_click=session.branch, args=(position, step, option.action))
        can_play = bool(state.to_act) and position.seat in state.hands
        tip = "Any cards that you did not give are dealt to fit what is known, and forgotten passes are made up."
        pressed = can_play and st.button("Play it out against the computer", help=tip)
    if pressed:
        try:
            play_from(filled_in(state, position.seat, position.seed, position.policy), position.seat)
        except PinochleError as error:
            show_problem(error)
