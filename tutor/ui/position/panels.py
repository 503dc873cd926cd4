"""The answers on the Any position page: the verdict, the bid and each step."""

from __future__ import annotations

import streamlit as st

from engine import PinochleError
from engine.analysis.filling import filled_in
from engine.basics.cards import SEAT_NAMES
from tutor.coach import describe_action
from tutor.coach.hindsight import SOLVING
from tutor.coach.words import action_cards, capital
from tutor.features.analyse.position import options, report, rulings, story
from tutor.features.analyse.position.case import BUDGETS, Case
from tutor.features.analyse.position.contract import contract_sections, contract_verdict
from tutor.features.analyse.position.session import Session
from tutor.report.content import Note, Section
from tutor.ui.analyse.inputs import ask_for_more
from tutor.ui.play.entry import play_from
from tutor.ui.position.form import offer_other_game, wired
from tutor.ui.report import show_block, show_problem, show_section, show_verdict
from tutor.ui.widgets import card_row

HINDSIGHT = "position-hindsight"


def verdict(session: Session) -> Case | None:
    """Gives the case, or None after saying what is wrong or still to do."""
    draft = session.draft
    if not any(draft.text(f"cards.{seat}") for seat in draft.rules.seats) and not draft.text("play"):
        st.info(
            f"Type or pick your {draft.rules.hand_size} cards to begin. A ruling needs no hand: ask below."
        )
        return None
    try:
        case = session.case()
        if case.renege:
            with st.container(border=True):
                show_section(rulings.renege_ruling(case.renege), key="position-renege")
        _top(case, session.step_in(case))
    except PinochleError as error:
        if not ask_for_more(draft.text(f"cards.{draft.seat}"), draft.rules):
            show_problem(error)
        offer_other_game(session)
        return None
    return case


def _top(case: Case, step: int) -> None:
    with st.container(border=True):
        if cards := story.own_cards(case):
            card_row(cards, key="position-cards")
        show_block(Note(story.summary(case)))
        show_verdict(report.headline(case, step))


def run_more(session: Session) -> None:
    if session.samples < BUDGETS[-1]:
        st.button("Run more deals", help="Four times the deals halves the error.", on_click=session.run_more)


def bid(session: Session, case: Case) -> None:
    for place, section in enumerate(contract_sections(case)):
        show_section(section, key=f"position-bid-{place}")
    show_block(Note(report.small_print(case)))
    run_more(session)


def steps(session: Session, case: Case, step: int) -> None:
    state = case.line[step]
    if len(case.line) > 1:
        _stepper(session, case, step)
    if table := story.table_now(state):
        show_block(table)
    view, analysis = options.view_at(case, step), options.analysis_at(case, step)
    if view and analysis:
        if view.seat != case.seat:
            name = SEAT_NAMES[view.seat]
            st.caption(f"{name}’s cards. The advice speaks to {name}, and uses only what {name} could see.")
        card_row(
            view.hand, lit=action_cards(view, analysis.best.action), small=True, key="position-step-cards"
        )
    if contract_verdict(case):  # otherwise it is at the top already
        verdict = options.step_verdict(case, step)
        show_section(Section(verdict.headline, [verdict.reason]), key="position-advice")
    if section := options.options_section(case, step):
        show_section(section, key="position-options", titled=False)
    _ways_on(session, case, step)
    if options.all_cards_seen(case) and st.toggle(
        "Hindsight, with all the cards seen", key=HINDSIGHT, persist_state="session"
    ):
        with st.spinner(SOLVING, show_time=True):
            show_section(options.hindsight_section(case, step), key="position-solved", titled=False)
    if section := story.play_section(case):
        show_section(section, key="position-play")


def _stepper(session: Session, case: Case, step: int) -> None:
    def go(to: int) -> None:
        session.step = to

    count = len(case.line)
    st.selectbox(
        "Step",
        range(count),
        format_func=lambda each: f"{each + 1}. {story.step_name(case, each)}",
        **wired(f"step-{hash(case.record_json)}", step, go),
    )
    mine = {"My choice before": range(step - 1, -1, -1), "My next choice": range(step + 1, count)}
    with st.container(horizontal=True):
        st.button("Back", icon=":material/chevron_left:", disabled=not step, on_click=go, args=(step - 1,))
        st.button(
            "Next", icon=":material/chevron_right:", disabled=step == count - 1, on_click=go, args=(step + 1,)
        )
        with st.container(horizontal=True, width="content"):
            for title, ahead in mine.items():
                found = next(filter(case.is_decision, ahead), None)
                st.button(title, disabled=found is None, on_click=go, args=(found,))


def _ways_on(session: Session, case: Case, step: int) -> None:
    state, analysis = case.line[step], options.analysis_at(case, step)

    def branch(action: int | str) -> None:
        try:
            session.branch(case, step, action)
        except PinochleError as error:
            session.problem = str(error)

    with st.container(horizontal=True):
        if state.to_act:
            run_more(session)
        if analysis:
            with st.popover("Make a move here", key=f"position-branch-{session.edition}"):
                st.caption("Make this move, and drop whatever came after it.")
                for option in analysis.options:
                    st.button(
                        capital(describe_action(state, option.action)), on_click=branch, args=(option.action,)
                    )
        can_play = bool(state.to_act) and case.seat in state.hands
        tip = "Any cards that you did not give are dealt to fit what is known, and forgotten passes are made up."
        pressed = can_play and st.button("Play it out against the computer", help=tip)
    if pressed:
        try:
            play_from(filled_in(state, case.seat, case.seed, case.policy), case.seat)
        except PinochleError as error:
            show_problem(error)
