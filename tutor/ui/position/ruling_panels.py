"""The three questions for the referee. Their boxes start from the position, if there is one."""

from __future__ import annotations

import streamlit as st

from engine import parse
from engine.basics.cards import SUITS, Suit, labels
from engine.basics.frozen import FrozenDict
from engine.rules.hands import in_order
from engine.rules.scoring import Standing, Tally
from engine.text.notation import read_card
from tutor.coach import side_name
from tutor.features.analyse.position import description, rulings
from tutor.features.analyse.position.recorded import RecordedPosition
from tutor.features.analyse.position.session import Session
from tutor.report.content import Section, suit_title
from tutor.ui.position.form import control
from tutor.ui.report import show_section

_MOST = 1_000_000


def referee(session: Session, position: RecordedPosition | None) -> None:
    questions = {"Was that play legal?": _play, "What is this meld worth?": _meld, "Who went out?": _out}
    titles = list(questions)
    asked = st.radio("Question", titles, horizontal=True, **control(session, "ruling", titles[0], titles))
    if section := questions[asked](session, position):
        with st.container(border=True):
            show_section(section, key="position-ruled")


def _cards(session: Session, name: str, title: str, default: str, example: str) -> str:
    return str(
        st.text_input(title, placeholder=f"such as {example}", **control(session, name, default))
    ).strip()


def _number(session: Session, name: str, title: str, default: int = 0, least: int = 0, step: int = 1) -> int:
    binding = control(session, name, default, range(least, _MOST + 1))
    return int(st.number_input(title, least, _MOST, step=step, **binding))


def _trump(session: Session, position: RecordedPosition | None) -> Suit:
    binding = control(session, "ruling-trump", (position and position.state.trump) or SUITS[0], SUITS)
    return str(st.selectbox("Trump suit", SUITS, format_func=suit_title, **binding))


def _play(session: Session, position: RecordedPosition | None) -> Section | None:
    rules = session.draft.rules
    held, trick, card = description.play_at(position, session.step_in(position)) if position else ("", "", "")
    held = _cards(session, "ruling-held", "The cards that the player held", held, "QS 9S AD")
    with st.container(horizontal=True):
        trick = _cards(session, "ruling-trick", "The trick so far, in order", trick, "KH AS")
        card = _cards(session, "ruling-card", "The card played", card, "AD")
        trump = _trump(session, position)
    if not (held and card):
        return None
    hand, played = parse(held, rules), in_order(trick, rules)
    opening = rules.has_auction and len(hand) == rules.hand_size
    return rulings.play_ruling(hand, played, read_card(card), trump, rules, opening)


def _meld(session: Session, position: RecordedPosition | None) -> Section | None:
    rules, own = session.draft.rules, labels(description.cards_at_meld(position) if position else ())
    text = _cards(session, "ruling-cards", "The cards, some or all", own, "KS QS JD")
    trump = _trump(session, position)
    return rulings.meld_ruling(parse(text, rules), trump, rules) if text else None


def _out(session: Session, position: RecordedPosition | None) -> Section | None:
    rules, state = session.draft.rules, position.state if position else None
    if state and state.result:
        return rulings.result_ruling(state)
    scores, tallies = {}, {}
    for side in rules.sides:
        name, score = side_name(side), state.scores[side] if state else 0
        with st.container(horizontal=True, vertical_alignment="bottom"):
            scores[side] = _number(session, f"ruling-score-{side}", f"{name}: score before", score, -_MOST)
            meld = _number(session, f"ruling-meld-{side}", f"{name}: meld")
            points = _number(session, f"ruling-points-{side}", f"{name}: trick points")
        title = f"{name} won a trick, with no points in it"
        won = points or st.checkbox(title, **control(session, f"ruling-won-{side}", False))
        tallies[side] = Tally(meld, points, int(bool(won)))
    bidders, bid = None, None
    if rules.has_auction:
        with st.container(horizontal=True):
            usual = rules.side_of(state.bidder) if state and state.bidder else rules.sides[0]
            binding = control(session, "ruling-bidders", usual, rules.sides)
            bidders = st.selectbox("The bid was won by", rules.sides, format_func=side_name, **binding)
            bid = _number(
                session, "ruling-bid", "The bid", (state and state.bid) or rules.min_bid, 1, rules.bid_step
            )
    played = state.deals_played if state else 0
    if rules.deals > 1 and st.checkbox(
        "It was the last deal", **control(session, "ruling-last", played == rules.deals - 1)
    ):
        played = rules.deals - 1
    elif played == rules.deals - 1:
        played = 0
    if not any(tally.meld or tally.trick_points for tally in tallies.values()):
        return None
    before = Standing(FrozenDict(scores), state.target if state else rules.target, deals_played=played)
    return rulings.totals_ruling(before, tallies, rules, bidders, bid)
