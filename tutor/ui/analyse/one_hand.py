"""Analyse a hand: the cards, the verdict on them, and then the reasons."""

from __future__ import annotations

import streamlit as st

from engine import Cards, NotationError, Rules
from engine.analysis.stock_outlook import best_order
from engine.basics.cards import Suit
from engine.play.choices import cards_to_give
from tutor.data.company import company
from tutor.data.store import Store
from tutor.features.analyse.hand import bidding, passing, report, two_handed
from tutor.plain_text import escape_markdown
from tutor.report.content import Note
from tutor.report.limit import chance_chart, count_table, pushing_section
from tutor.report.markup import report_html
from tutor.ui import charts
from tutor.ui.analyse import chart, inputs, opening, upload
from tutor.ui.company import ask_company
from tutor.ui.report import STYLE, show_block, show_problem, show_section, show_verdict
from tutor.ui.widgets import card_row


def show_one_hand(store: Store) -> None:
    opening.go_to_view()
    st.html(STYLE)
    game_column, hand_column = st.columns([1, 3])
    with game_column.container(horizontal=True):
        rules = inputs.choose_game(store)
        policy = ask_company(store) if rules.has_auction else company(store)
        turned_text = "" if rules.has_auction else inputs.cards_box("Turned-up card", inputs.TURNED, "JH")
    with hand_column:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            text, text_problem = opening.paste_box(rules)
            # Pressing it leaves the box, which is what sends the text.
            st.button("Analyse", type="primary")
        inputs.picker("Pick the cards from the pack", inputs.HAND, rules.hand_size, rules)
        if not rules.has_auction:
            inputs.picker("Pick the turned-up card", inputs.TURNED, 1, rules)
        with st.expander("Open a file", key="analyse-open-file"):
            file_problem = opening.file_box(rules)
    inputs.keep_in_address(upload.open_file_token())

    # Filled last, so that a long file does not hold up the hand below it.
    file_area = st.container()
    for problem in filter(None, (file_problem, text_problem)):
        st.error(escape_markdown(problem))
    if not text_problem and (hand := inputs.read_hand(text, rules)):
        if rules.has_auction:
            _bidding_hand(hand, rules, policy)
        else:
            _two_handed_hand(hand, turned_text, rules)
    with file_area:
        upload.file_results(rules, policy)


def _top(question: report.Question) -> None:
    with st.container(border=True):
        cards, words = st.columns(2, gap="medium", vertical_alignment="center")
        with cards:
            card_row(question.hand, key="analyse-cards")
        with words:
            show_verdict(report.verdict(question))


def _two_handed_hand(hand: Cards, written: str, rules: Rules) -> None:
    turned = None
    try:
        turned = two_handed.read_turned(written, hand, rules) if written else None
    except NotationError as error:
        show_problem(error)
    _top(report.Question(hand, rules, turned=turned))
    if turned is None:
        show_section(two_handed.any_trump_section(hand, rules), key="analyse-any")
        return
    left, right = st.columns(2, gap="large")
    with left:
        plan = best_order(hand, turned, rules)
        show_section(two_handed.order_section(hand, turned, plan, rules), key="analyse-order")
    with right:
        show_section(two_handed.draws_section(hand, turned, rules), key="analyse-draws")
    _sharing(report.Question(hand, rules, turned=turned))


def _limit(question: report.Question) -> None:
    hand, rules, found = question.hand, question.rules, question.limit
    left, right = st.columns(2, gap="large")
    with left:
        show_block(chance_chart(found))
    with right:
        show_block(count_table(found.count, rules))
    show_block(report.limit_note(question))
    if pushing := pushing_section(found, rules):
        show_section(pushing, key="analyse-pushing")
    section = bidding.bids_section(hand, rules)
    # Drawn only once it is opened, since the histogram is the slowest thing on the page.
    fold = st.expander(section.title, key="analyse-bids", on_change="rerun")
    if fold.open:
        left, right = fold.columns(2, gap="large")
        with left:
            for block in section.blocks:
                show_block(block)
            show_block(bidding.chances_table(hand, rules, inputs.choose_bid(hand, rules)))
            show_block(bidding.chances_note(rules))
        with right:
            scores = chart.scores_chart(bidding.outlooks(hand, rules), rules)
            charts.show(scores, key="analyse-scores", alt="How often each score came up, for each trump")
            show_block(Note(chart.CAPTION))


def _sharing(question: report.Question) -> None:
    with st.expander("Keep or send this analysis", key="analyse-share"):
        st.download_button(
            "Report to open offline",
            lambda: report_html(report.report(question)),
            "pinochle-report.html",
            "text/html",
            icon=":material/download:",
            on_click="ignore",
        )
        st.code(report.chat_text(question), language=None, wrap_lines=True)


def _meld_and_draws(hand: Cards, trump: Suit, rules: Rules) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        show_section(bidding.meld_section(hand, trump, rules), key="analyse-meld")
    with right:
        if conditions := bidding.conditions_section(hand, trump, rules):
            show_section(conditions, key="analyse-conditions")
        if cards_to_give(rules):
            show_section(passing.meld_draws_section(hand, trump, rules), key="analyse-hopes")


def _passes(hand: Cards, chosen: Suit | None, rules: Rules, policy: str) -> Cards | None:
    """Gives the cards received, if they were typed."""
    received = None
    st.divider()
    left, right = st.columns(2, gap="large")
    with left:
        st.subheader("If you win the bid", anchor=False)
        title = "The widow" if rules.widow_size else "The cards that partner sent"
        written = inputs.cards_box(title, inputs.RECEIVED, "AS 10H …")
        inputs.picker("Pick them from the pack", inputs.RECEIVED, cards_to_give(rules), rules)
    # With no partner, the answer has the other column to itself.
    with left if rules.pass_cards else right:
        try:
            received = passing.read_received(written, hand, rules) if written else None
        except NotationError as error:
            show_problem(error)
        else:
            show_section(
                passing.bidder_section(hand, received, chosen, rules, policy),
                key="analyse-back",
                titled=False,
            )
    if rules.pass_cards:
        with right:
            st.subheader("If partner wins the bid", anchor=False)
            section = passing.partner_section(hand, inputs.choose_partners_trump(), rules, policy)
            show_section(section, key="analyse-pass", titled=False)
    return received


def _bidding_hand(hand: Cards, rules: Rules, policy: str) -> None:
    question = report.Question(hand, rules, policy=policy)
    _top(question)
    if question.limit.prices:
        _limit(question)
    asked = inputs.choose_trump(hand, rules)
    chosen = asked or question.limit.trump
    _meld_and_draws(hand, chosen or question.limit.count.trump, rules)
    received = _passes(hand, chosen, rules, policy) if cards_to_give(rules) else None
    _sharing(question._replace(trump=asked, received=received))
