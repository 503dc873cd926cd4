"""The bidding trainer: its steps, their questions and verdicts, and the learner's lean."""

from __future__ import annotations

import streamlit as st

from engine import PinochleError, Rules, make_rules
from engine.analysis.limit import limit_at
from engine.basics.cards import SUIT_NAMES, SUIT_SIGNS
from engine.rules.games import PRESETS
from tutor.coach import assumed_players
from tutor.coach.conventions import conventions_in_use
from tutor.coach.count import calls_rule, help_name, help_rule, tricks_rule
from tutor.coach.rules import rules_title
from tutor.coach.words import capital, goal
from tutor.data.company import company
from tutor.data.rule_sets import rules_in_force
from tutor.data.store import Store
from tutor.features.practice.trainer import bias, hands
from tutor.features.practice.trainer.calls import AuctionAttempt, calls_section
from tutor.features.practice.trainer.limits import LimitQuestion, Named, as_answer
from tutor.features.practice.trainer.questions import IN_A_ROW, Trainer
from tutor.report.content import Note
from tutor.report.limit import chance_chart, count_table
from tutor.table.questions.series import PracticeAttempt, Topic
from tutor.ui.company import ask_company
from tutor.ui.focus import takes_focus
from tutor.ui.practice.display import PRACTICE_STYLE, choose, choose_from_list, kept
from tutor.ui.practice.lean import show_lean
from tutor.ui.questions import Send, answering, sender, show_question, show_verdict, suit_colours
from tutor.ui.report import STYLE, show_block, show_problem, show_section
from tutor.ui.rules import rules_popover
from tutor.ui.widgets import card_row

_STEP = "bidding-task"
_MOST = 100_000


def show_trainer(store: Store) -> None:
    st.html(STYLE + PRACTICE_STYLE)
    trainer, rules = kept("bidding", lambda: Trainer(store)), rules_in_force(store)
    if not rules.has_auction:
        st.markdown("Two-handed has no bidding. Practise on one of the other games:")
        games = {name: name.capitalize() for name, game in PRESETS.items() if game.has_auction}
        rules = make_rules(choose("Game", games, None, key="bidding-game"))

    last_step, _, last_kind = (trainer.last_topic() or "").partition("/")
    with st.container(horizontal=True, vertical_alignment="center"):
        step = choose("What to practise", hands.steps_for(rules), last_step, key=_STEP)
        kinds = hands.kinds_for(step, rules)
        kind = (
            choose_from_list("Kind of hand", kinds, last_kind, key="bidding-kind")
            if len(kinds) > 1
            else "any"
        )
    topic = Topic(f"{step}/{kind}", rules, company(store))
    try:
        with st.spinner("Dealing"):
            attempt = trainer.attempt(topic)
    except PinochleError as error:
        show_problem(error)
        return
    record = bias.record_of(store, rules) if step in (hands.LIMIT, hands.AUCTION) else None
    # In a container, so that what follows keeps its place and is not drawn afresh for every hand.
    with st.container():
        _show_attempt(attempt, sender(lambda: trainer.attempt(topic)), step, rules, record)
        _show_progress(trainer, topic, step)
    if record:
        _show_rule(rules, step)
        show_lean(record, rules, of_calls=step == hands.AUCTION)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if record:
            ask_company(store)
        rules_popover(rules)


def _show_attempt(
    attempt: PracticeAttempt, send: Send, step: str, rules: Rules, record: bias.Record | None
) -> None:
    if isinstance(attempt, AuctionAttempt):
        _show_auction(attempt, send)
    elif isinstance(attempt.question, LimitQuestion) and record:
        _show_limit(attempt, attempt.question, send, record)
    else:
        show_question(attempt, send, key="bidding-count")
        st.markdown(_rules_of_thumb(rules)[step])


def _rules_of_thumb(rules: Rules) -> dict[str, str]:
    return {
        hands.MELD: "**Meld.** A hand’s count starts with the meld that it holds, with its best suit as trump.",
        hands.TRICKS: f"**Your tricks.** Count {tricks_rule(rules)}.",
        hands.HELP: f"**{capital(help_name(rules))}.** Count {help_rule(rules)}. {calls_rule(rules)}",
    }


def _show_rule(rules: Rules, step: str) -> None:
    with st.expander("How to count a hand"):
        st.markdown("\n\n".join(_rules_of_thumb(rules).values()))
        st.markdown(
            "Add the three, in the suit that comes to most. Go that high against an opponent, and no higher. "
            f"Pass if it is under {rules.min_bid}, or if you have no ace, no long suit and next to no meld."
            + f" Your side also needs {rules.min_meld} meld."
            * bool(rules.min_meld)
        )
    if step == hands.AUCTION and (conventions := conventions_in_use(rules)):
        with st.expander("What calls mean at this table"):
            st.markdown("\n\n".join(f"**{name}.** {meaning}" for name, meaning in conventions.items()))


def _show_progress(trainer: Trainer, topic: Topic, step: str) -> None:
    steps = hands.steps_for(topic.rules)
    following = dict(zip(steps, list(steps)[1:], strict=False)).get(step)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(trainer.tally(topic), width="content")
        if following and trainer.has_learned(topic):
            st.button(
                f"Go on to step {steps[following]}",
                icon=":material/arrow_forward:",
                help=f"Your last {IN_A_ROW} answers were right.",
                on_click=st.session_state.update,
                args=({_STEP: following},),
            )


def _show_limit(attempt: PracticeAttempt, question: LimitQuestion, send: Send, record: bias.Record) -> None:
    with st.container(border=True):
        card_row(question.hand, key="bidding-cards")
        if attempt.verdict is None:
            _ask_limit(attempt, question, send)
            _say_lean(record, question.rules)
            return
        show_verdict(attempt, send, "Next hand")
        _say_lean(record, question.rules)
    found = question.limit
    left, right = st.columns(2, gap="large")
    with left:
        show_block(count_table(found.count, question.rules))
    with right:
        if found.prices:
            show_block(chance_chart(found))
            show_block(Note(assumed_players(question.policy, question.rules)))


def _say_lean(record: bias.Record, rules: Rules) -> None:
    words = bias.lean_in_words(record, rules)
    if record.overall and record.overall.way:
        st.markdown(f"**{words}**")
    else:
        st.caption(words)


def _ask_limit(attempt: PracticeAttempt, question: LimitQuestion, send: Send) -> None:
    rules, suits, answer = question.rules, question.trumps, answering(attempt, send)
    key, state = f"bidding-limit-{attempt.position}", st.session_state
    parts = ("Meld", "Your tricks", capital(help_name(rules)))

    def lacking() -> str:
        if state[key] is None:
            return "Write your limit first, or press Pass."
        return "Choose a trump as well." * bool(
            suits and state[key] >= rules.min_bid and not state[f"{key}-trump"]
        )

    def submit(is_pass: bool) -> None:
        if is_pass or not lacking():
            working = tuple(state[f"{key}-{part}"] for part in parts)
            named = Named(None if is_pass else state[key], state.get(f"{key}-trump"), working)
            answer(as_answer(question.hand, named))

    with st.form("bidding-form", border=False):
        if suits:
            colours = suit_colours(attempt.store)
            takes_focus().pills(
                "Which trump?" + " You need its marriage." * rules.trump_needs_marriage,
                suits,
                format_func=lambda each: f"{capital(SUIT_NAMES[each])} {SUIT_SIGNS[each]}".translate(colours),
                default=suits[0] if len(suits) == 1 else None,
                key=f"{key}-trump",
            )
        box = st if suits else takes_focus()
        asked = "If an opponent keeps bidding, how high will you go?"
        box.number_input(asked, 0, _MOST, None, step=rules.bid_step, key=key, width=420)
        with st.container(horizontal=True):
            is_checked = st.form_submit_button(
                "Check", type="primary", on_click=submit, args=(False,), key=f"{key}-check"
            )
            st.form_submit_button("Pass", on_click=submit, args=(True,), key=f"{key}-pass")
        if is_checked and lacking():
            st.warning(lacking())
        with (
            st.expander("Write down your count, to have each part checked"),
            st.container(horizontal=True),
        ):
            for part in parts:
                st.number_input(part, 0, _MOST, None, step=rules.scaled(10), key=f"{key}-{part}", width=170)


def _show_auction(attempt: AuctionAttempt, send: Send) -> None:
    dealt = attempt.asked.auction.dealt
    aim = f"{rules_title(dealt.rules)} · {goal(dealt.standing, dealt.rules)}"
    show_question(attempt, send, key="bidding-table", goal=aim)
    if attempt.verdict is None:
        return
    view, verdict = attempt.key_call
    found = limit_at(view, attempt.asked.policy)
    assert verdict.grade
    left, right = st.columns(2, gap="large")
    with left:
        show_block(count_table(found.count, view.rules))
    with right:
        if found.prices:
            show_block(chance_chart(found))
    show_section(calls_section(view, verdict.grade), key="bidding-calls")
