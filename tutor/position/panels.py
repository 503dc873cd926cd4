"""The answers on the Any position page: the bid, each step, what-ifs and sharing."""

from __future__ import annotations

from collections.abc import Callable

import streamlit as st

from engine import Phase, PinochleError
from engine.analysis.changes import unseen_cards
from engine.analysis.filling import filled_in
from engine.cards import SEAT_NAMES, Card, label
from tutor.analyse.content import Note, Section, suit_title
from tutor.analyse.display import show_block, show_problem, show_section, show_verdict
from tutor.coach import describe_action
from tutor.coach.words import action_cards, capital
from tutor.hosting import is_hosting
from tutor.play.entry import play_from
from tutor.position import link, options, report, story, what_if
from tutor.position.case import BUDGETS, Case
from tutor.position.contract import contract_sections, contract_verdict
from tutor.position.form import wired
from tutor.position.session import Session
from tutor.review.looking_back import SOLVING
from tutor.widgets import card_row

_HINDSIGHT = "position-hindsight"


def top(case: Case, step: int) -> None:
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
        "Hindsight, with all the cards seen", key=_HINDSIGHT, persist_state="session"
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


def share(case: Case, step: int) -> None:
    text = report.chat_text(case, step)
    page = report.html_report(case, step, hindsight=bool(st.session_state.get(_HINDSIGHT)))
    files = {
        "Report to open offline": (page, "pinochle-report.html", "text/html"),
        "Record": (report.record_file(case), "pinochle-hand.json", "application/json"),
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
    st.code(link.link_to(st.context.url or "", case, step), language=None, wrap_lines=True)


def keep_in_address(session: Session, case: Case, step: int) -> None:
    """So that a refresh loses nothing."""
    if not session.is_example and (payload := link.pack(case, step)) != st.query_params.get(link.PARAMETER):
        st.query_params[link.PARAMETER] = session.link_seen = payload
