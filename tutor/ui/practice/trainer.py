"""Sets the trainer's questions and answers on the page."""

from __future__ import annotations

from typing import Any

import streamlit as st

from engine import Cards, Rules, View
from engine.basics.cards import SUIT_NAMES, SUIT_SIGNS, Suit
from tutor.coach.rules import rules_title
from tutor.coach.words import goal
from tutor.features.practice.trainer import bias, counting_rule, report
from tutor.features.practice.trainer.ceilings import ceilings_offered, worth_of
from tutor.features.practice.trainer.questions import CeilingQuestion, ceiling_answer
from tutor.report.content import Note, Table
from tutor.table.questions.on_table import (
    TableQuestion,
)
from tutor.table.questions.series import PracticeAttempt
from tutor.ui import charts
from tutor.ui.analyse.chart import scores_chart
from tutor.ui.focus import takes_focus
from tutor.ui.questions import Send, answering, show_question, show_verdict, suit_colours
from tutor.ui.report import show_block, show_section
from tutor.ui.widgets import card_row

_NO_BID = "No bid"
_CHARTED = 40


def show_attempt(attempt: PracticeAttempt, send: Send) -> None:
    question = attempt.question
    if isinstance(question, CeilingQuestion):
        _show_ceiling(attempt, question, send)
    elif isinstance(question, TableQuestion) and question.view:
        _show_call(attempt, question.view, send)


def _show_ceiling(attempt: PracticeAttempt, question: CeilingQuestion, send: Send) -> None:
    deal = question.deal
    with st.container(border=True):
        card_row(deal.hand, key="bidding-cards")
        if attempt.verdict is None:
            _ask(attempt, question, send)
            return
        show_verdict(attempt, send, "Next hand")
    ceiling, trump = question.offered[attempt.place.answers[-1]]
    left, right = st.columns(2, gap="large")
    with left:
        show_section(report.bids_section(deal, ceiling, trump), key="bidding-bids")
    with right:
        _show_count(*deal)
    limit = worth_of(deal).limit
    _show_chart(*deal, limit.trump, {"You": ceiling, "Worth most": limit.bid})


def _ask(attempt: PracticeAttempt, question: CeilingQuestion, send: Send) -> None:
    (hand, rules), suits, answer = question.deal, question.trumps, answering(attempt, send)
    height, suit = f"bidding-ceiling-{attempt.position}", f"bidding-trump-{attempt.position}"

    def submit() -> None:
        ceiling, trump = st.session_state[height], st.session_state.get(suit)
        if ceiling == _NO_BID or trump or not suits:
            answer(ceiling_answer(None if ceiling == _NO_BID else ceiling, trump))

    with st.form("bidding-form", border=False):
        options: list[int | str] = [_NO_BID, *ceilings_offered(hand, rules)]
        asked = "If the others keep bidding, how high will you go? That is your ceiling."
        takes_focus().select_slider(asked, options, key=height)
        if suits:
            only = suits[0] if len(suits) == 1 else None
            colours = suit_colours(attempt.store)
            st.pills(
                "With which trump?" + " You need its marriage." * rules.trump_needs_marriage,
                suits,
                format_func=lambda each: f"{SUIT_NAMES[each].capitalize()} {SUIT_SIGNS[each]}".translate(
                    colours
                ),
                default=only,
                key=suit,
            )
        if (
            st.form_submit_button("Check", type="primary", on_click=submit, key=f"{height}-check")
            and st.session_state[height] != _NO_BID
        ):
            st.warning("Choose a trump as well.")


def _show_call(attempt: PracticeAttempt, view: View, send: Send) -> None:
    show_question(
        attempt,
        send,
        key="bidding-table",
        goal=f"{rules_title(view.rules)} · {goal(view.standing, view.rules)}",
    )
    if verdict := attempt.verdict:
        left, right = st.columns(2, gap="large")
        with left:
            show_section(report.call_section(view, verdict.grade), key="bidding-call")
        with right:
            _show_count(view.hand, view.rules)
            if verdict.grade and (dissent := report.dissent(view, verdict.grade.best.action)):
                st.markdown(f"**{dissent}**")
        _show_chart(view.hand, view.rules, None, {"Next bid": report.price_of(view)})


def _show_count(hand: Cards, rules: Rules) -> None:
    if section := report.count_section(hand, rules):
        show_section(section, key="bidding-count")


def _show_chart(hand: Cards, rules: Rules, trump: Suit | None, marks: dict[str, int | None]) -> None:
    if not (outlook := report.outlook_of(hand, rules, trump)):
        return
    title = f"What the hand scores with {SUIT_NAMES[outlook.suit]} as trump"
    st.subheader(title, anchor=False)
    chart = scores_chart([outlook], rules)
    # The title names the suit, and only the bids that this page has named are marked.
    chart.layout.annotations = ()
    chart.update_traces(visible=False, selector={"type": "scatter"})
    start, end = chart.layout.xaxis.range
    for place, (name, bid) in enumerate(marks.items()):
        if bid:
            line = {"color": charts.GREY, "width": 2, "dash": charts.DASHES[place + 1]}
            chart.add_shape(type="line", x0=bid, x1=bid, y0=0, y1=1 + 0.25 * place, line=line)
            chart.add_annotation(text=f"{name} {bid}", x=bid, y=1.1 + 0.25 * place, showarrow=False)
            end = max(end, bid + (bid - start) * 0.2)
    chart.update_layout(height=260, showlegend=False, xaxis_range=[start, end], yaxis_range=[0, 1.5])
    charts.show(chart, key="bidding-chart", alt=title)
    show_block(
        Note(
            "Taller bars came up more often when you won the bid and everyone played like Standard. "
            "The scores to the right of a line make that bid, and the grey ones make no bid at all."
        )
    )


def show_rule(rules: Rules) -> None:
    with st.expander("A rule to count in your head"):
        st.markdown(counting_rule.in_words(rules))
        st.markdown("Count the suit that comes to most. Raise a step at a time up to that figure, then pass.")
        show_block(Note(report.accuracy(rules)))


def show_bias(record: bias.Record) -> None:
    st.subheader("Do you run high or low?", anchor=False)
    st.markdown(" ".join(bias.in_words(record)))
    if record.overall is None:
        return
    left, right = st.columns(2, gap="large")
    with left:
        title = "Each ceiling against the bid worth most"
        st.markdown(f"**{title}.** A bar above the line is high, and one below it is low.")
        charts.show(_bias_chart(record.overs), key="bidding-bias", alt=title)
    rows: list[tuple[str, ...]] = [
        (
            bias.GROUPS[group],
            str(lean.hands),
            f"{abs(lean.over):.0f} {lean.way}" if lean.way else "no clear lean",
        )
        for group, lean in record.by_group.items()
    ]
    with right:
        if rows:
            show_block(Table(("Kind of hand", "Hands", "You run"), rows))
        later = f"Once you have had {bias.FEWEST} hands of a kind, such as those with many aces"
        show_block(Note(f"{later}, your lean on that kind is shown here."))


def _bias_chart(overs: list[float]) -> Any:
    shown = overs[-_CHARTED:]
    chart = charts.figure(height=240, x_title="Hand", y_title="Points high or low")
    chart.add_bar(
        x=list(range(len(overs) - len(shown) + 1, len(overs) + 1)),
        y=shown,
        marker_color=[charts.AMBER if over > 0 else charts.BLUE for over in shown],
        hovertemplate="Hand %{x}: %{y:+}<extra></extra>",
    )
    chart.update_yaxes(zeroline=True)
    return chart
