"""The three questions for the referee. Their boxes start from the position, if there is one."""

from __future__ import annotations

import streamlit as st

from engine import Phase, PinochleError, Rules, parse
from engine.basics.cards import SUITS, Suit, labels
from engine.basics.frozen import FrozenDict
from engine.rules.bidding import ladder, stuck_bid
from engine.rules.hands import in_order
from engine.rules.scoring import Standing, Tally
from engine.text.notation import read_card
from tutor.coach import side_name
from tutor.features.analyse.position import description, rulings
from tutor.features.analyse.position.recorded import RecordedPosition
from tutor.report.content import Section, suit_title
from tutor.ui.report import show_problem, show_section

_MOST = 1_000_000


def referee(rules: Rules, position: RecordedPosition | None, step: int) -> None:
    questions = {"Was that play legal?": _play, "What is this meld worth?": _meld, "Who went out?": _out}
    asked = st.radio(
        "Question", list(questions), horizontal=True, key="position-ruling", persist_state="session"
    )
    try:
        section = questions[asked](rules, position, step)
    except PinochleError as error:
        show_problem(error)
        return
    if section:
        with st.container(border=True):
            show_section(section, key="position-ruled")


def _trump(position: RecordedPosition | None) -> Suit:
    return st.selectbox(
        "Trump suit", SUITS, SUITS.index((position and position.state.trump) or SUITS[0]), suit_title
    )


def _play(rules: Rules, position: RecordedPosition | None, step: int) -> Section | None:
    held = trick = card = ""
    state = position.line[step] if position else None
    if (
        position
        and state
        and state.phase is Phase.PLAY
        and state.to_act in state.hands
        and not state.stock_left
    ):
        held, trick = labels(state.hands[state.to_act or ""]), labels(state.trick.cards)
        chosen = (
            position.renege.card if position.renege and state is position.state else position.chosen_at(step)
        )
        card = labels([str(chosen)]) if chosen in rules.pack else ""
    held = st.text_input("The cards that the player held", held, placeholder="such as QS 9S AD")
    with st.container(horizontal=True):
        trick = st.text_input("The trick so far, in order", trick, placeholder="such as KH AS")
        card = st.text_input("The card played", card, placeholder="such as AD")
        trump = _trump(position)
    if not (held.strip() and card.strip()):
        return None
    hand, played = parse(held, rules), in_order(trick, rules)
    opening = rules.has_auction and len(hand) == rules.hand_size
    return rulings.play_ruling(hand, played, read_card(card), trump, rules, opening)


def _meld(rules: Rules, position: RecordedPosition | None, step: int) -> Section | None:
    own = description.cards_at_meld(position) if position else ()
    text = st.text_input("The cards, some or all", labels(own), placeholder="such as KS QS JD")
    trump = _trump(position)
    return rulings.meld_ruling(parse(text, rules), trump, rules) if text.strip() else None


def _out(rules: Rules, position: RecordedPosition | None, step: int) -> Section | None:
    state = position.state if position else None
    if state and state.result:
        return rulings.result_ruling(state)
    scores, tallies = {}, {}
    for side in rules.sides:
        name = side_name(side)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            scores[side] = st.number_input(
                f"{name}: score before", -_MOST, _MOST, state.scores[side] if state else 0
            )
            meld = st.number_input(f"{name}: meld", 0, _MOST, key=f"position-meld-{side}")
            points = st.number_input(f"{name}: trick points", 0, _MOST, key=f"position-points-{side}")
        won = points or st.checkbox(f"{name} won a trick, with no points in it", key=f"position-won-{side}")
        tallies[side] = Tally(meld, points, int(bool(won)))
    bidders, bid = None, None
    if rules.has_auction:
        with st.container(horizontal=True):
            at = rules.sides.index(rules.side_of(state.bidder)) if state and state.bidder else 0
            bidders = st.selectbox("The bid was won by", rules.sides, at, side_name)
            bid = st.number_input("The bid", 1, _MOST, (state and state.bid) or rules.min_bid, rules.bid_step)
        if bid not in (stuck_bid(rules), *ladder(rules)):
            raise PinochleError(f"{bid} is not a bid under these rules.")
    if not any(tally.meld or tally.trick_points for tally in tallies.values()):
        return None
    before = Standing(FrozenDict(scores), state.target if state else rules.target)
    return rulings.totals_ruling(before, tallies, rules, bidders, bid)
