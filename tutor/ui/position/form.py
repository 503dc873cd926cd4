"""The Any position page's boxes. Each writes into the session's draft, which outlasts a change of page."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Mapping
from functools import partial
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from engine import Cards, PinochleError
from engine.basics.cards import SEAT_NAMES, SUITS, labels
from engine.play.choices import cards_to_give
from engine.rules.games import PRESETS
from tutor.coach import side_name
from tutor.coach.assumed import table_of
from tutor.coach.rules import rules_title
from tutor.coach.words import listing
from tutor.data.company import company
from tutor.data.rule_sets import rule_sets, rules_in_force
from tutor.data.store import Store
from tutor.features.analyse.position import link
from tutor.features.analyse.position.draft import AS_DEALT, IN_PLAY
from tutor.features.analyse.position.session import Session, T, example
from tutor.report.content import suit_title
from tutor.ui.address import came_by_history, keep_in_address
from tutor.ui.analyse.typed_picker import typed_picker
from tutor.ui.company import ask_company
from tutor.ui.visitor import current_store

SESSION = "position-session"


def current_session(store: Store) -> Session:
    """This tab's session, with any link in the address opened."""
    try:
        rules = rules_in_force(store)
    except PinochleError:
        rules = PRESETS["partnership"]
    payload, is_new = st.query_params.get(link.PARAMETER), SESSION not in st.session_state
    if is_new:
        st.session_state[SESSION] = Session(example(rules), is_example=True, came_by_link=bool(payload))
    session: Session = st.session_state[SESSION]
    session.follow_company(company(store))
    if payload and (is_new or came_by_history()):
        session.open_link(payload)
    session.follow(rules)
    return session


def update_address(session: Session, warning: DeltaGenerator) -> None:
    try:
        keep_in_address({link.PARAMETER: session.address()})
    except PinochleError as error:
        warning.warning(str(error))


def bound(box: str, value: object, receive: Callable[[Any], None]) -> dict[str, Any]:
    """Arguments for a widget that shows `value`. It keeps one key, since a new one would lose the focus."""
    key = f"position-box-{box}"
    if st.session_state.get(key) != value:
        st.session_state[key] = value
    return {"key": key, "on_change": lambda: receive(st.session_state[key])}


def control(session: Session, name: str, default: T, allowed: Container[T] | None = None) -> dict[str, Any]:
    """The same, for a control among the answers."""
    return bound(name, session.control(name, default, allowed), partial(session.set_control, name, default))


def _text(session: Session, box: str, title: str, example: str = "", *, tall: bool = False) -> None:
    binding = bound(box, session.draft.boxes.get(box, ""), partial(session.write, box))
    hint = example and f"such as {example}"
    if tall:
        st.text_area(title, placeholder=hint, height="content", max_chars=10_000, **binding)
    else:
        st.text_input(title, placeholder=hint, **binding)


def _seat(session: Session, box: str, title: str, if_empty: str = "Not known") -> None:
    _choice(
        session, box, title, {"": if_empty} | {seat: SEAT_NAMES[seat] for seat in session.draft.rules.seats}
    )


def _choice(session: Session, box: str, title: str, names: Mapping[str, str]) -> None:
    """The first name is what an empty box means."""
    values, now = list(names), session.draft.text(box)
    binding = bound(box, now if now in values else values[0], partial(session.write, box))
    st.selectbox(title, values, format_func=names.__getitem__, **binding)


def essentials(session: Session, store: Store) -> None:
    draft, rules = session.draft, session.draft.rules
    games = session.games(rule_sets(store))
    with st.container(horizontal=True):
        game = next(name for name in games if games[name] == rules)
        st.selectbox("Game", list(games), **bound("game", game, lambda name: session.set_rules(games[name])))
        sit = bound("seat", draft.seat, session.set_seat)
        st.selectbox("Your seat", rules.seats, format_func=SEAT_NAMES.__getitem__, width=120, **sit)
    if session.in_force and session.in_force != rules:
        offer = f"Use the rules in force: {rules_title(session.in_force)}"
        st.button(offer, type="tertiary", icon=":material/gavel:", on_click=session.use_rules_in_force)
    title = "Your cards (type over this example)" if session.is_example else "Your cards"
    _text(session, f"cards.{draft.seat}", title, "AS KS 10H …, or ♠AK ♥10 …", tall=True)
    with st.expander("Pick your cards from the pack", key="position-pack"):
        _picker(session)
    with st.container(horizontal=True):
        if rules.has_auction:
            if not draft.text("calls"):
                _text(session, "bid", "Winning bid", str(rules.min_bid))
                _seat(session, "bidder", "Won by", "You")
            _choice(session, "trump", "Trump", {"": "Not known"} | {suit: suit_title(suit) for suit in SUITS})
            if rules.first_leader == "dealers-left":
                _seat(session, "dealer", "Dealer")
        else:
            _text(session, "turned", "Turned-up card", "JH")
            _seat(session, "dealer", "Dealer")
    with st.container(horizontal=True):
        # Pressing it leaves the box, which is what sends the text.
        st.button("Analyse", type="primary")
        st.button("Start again", on_click=session.clear)
        if session.earlier:
            st.button("Back to the last position", icon=":material/undo:", on_click=session.go_back)


def more(session: Session) -> None:
    """Everything else is optional."""
    rules, seat = session.draft.rules, session.draft.seat
    parts: list[tuple[str, Callable[[Session], None], str]] = [
        ("Calls and score" if rules.has_auction else "The score", _calls_and_score, "calls|score|deal$"),
        ("The widow" if rules.widow_size else "Cards passed", _passes, "passed|returned|widow|buried"),
        (
            "Other hands and meld" if rules.has_auction else "Your opponent’s cards",
            _others,
            rf"shown|cards\.[^{seat}]",
        ),
        ("Tricks played", _play, "play|drawn|melds"),
        ("Open a file", _file, "file"),
        ("Players to assume", _settings, "players"),
    ]
    # What the tab arrived with is in sight, or a refresh would seem to have lost it.
    filled = st.session_state.setdefault("position-filled", list(session.draft.boxes))
    st.markdown("**Add whatever else you remember**")
    for title, fill, boxes in parts:
        if fill is not _passes or cards_to_give(rules):
            is_open = any(re.match(boxes, box) for box in filled)
            with st.expander(title, is_open, key=f"position-part{fill.__name__}"):
                fill(session)
    if kept := session.draft.kept_names():
        st.caption(f"The record also has {listing(kept)}.")
        st.button("Leave that out", on_click=session.forget_kept)


def _picker(session: Session) -> None:
    rules, box = session.draft.rules, f"cards.{session.draft.seat}"

    def write(cards: Cards) -> None:
        session.write(box, labels(cards))

    typed_picker(lambda: session.draft.text(box), write, rules.hand_size, rules, key="position-picker")


def _calls_and_score(session: Session) -> None:
    rules = session.draft.rules
    if rules.has_auction:
        if rules.first_leader == "bidder":
            _seat(session, "dealer", "Dealer")
        _text(session, "calls", "Calls, from the dealer’s left", f"{rules.min_bid}, pass, …")
        st.caption("Skip anyone who has passed. If you forget some calls, give just the winning bid above.")
    with st.container(horizontal=True):
        for side in rules.sides:
            _text(session, f"score.{side}", f"{side_name(side)}’s score")
    if rules.deals > 1:
        _choice(
            session,
            "deal",
            "This is deal",
            {str(n): f"{n} of {rules.deals}" for n in range(1, rules.deals + 1)},
        )


def _passes(session: Session) -> None:
    draft = session.draft
    names = {AS_DEALT: "As they were dealt", IN_PLAY: "As they were when play began"}
    _choice(session, f"when.{draft.seat}", "The cards that you gave above are", names)
    boxes = {"passed": "Passed to the bidder", "returned": "Passed back"}
    for box, title in (
        {"widow": "The widow", "buried": "Buried"} if draft.rules.widow_size else boxes
    ).items():
        _text(session, box, title, "AS 10H …")
    st.caption("If you forget these, give your cards as they were when play began.")


def _others(session: Session) -> None:
    draft = session.draft
    for seat in draft.rules.seats:
        if seat != draft.seat:
            name = SEAT_NAMES[seat] + " (partner)" * (seat == draft.rules.partner_of(draft.seat))
            _text(session, f"cards.{seat}", f"{name} held", "JS AC")
            if draft.rules.has_auction:
                _text(session, f"shown.{seat}", f"{name} melded", "KH QH, or none")
    st.caption(
        "Advice assumes any few cards that you list. A whole hand serves for rulings and hindsight, "
        "and is hidden from the advice."
        + " Give all of a player’s meld, or leave it empty."
        * draft.rules.has_auction
    )


def _play(session: Session) -> None:
    _text(session, "play", "Every card played, in order", "Trick 1: AS JS 9S QS", tall=True)
    if not session.draft.rules.has_auction:
        _text(session, "drawn", "The cards that you drew, in order", "KD 9C …")
        _text(session, "melds", "Melds by either player, after their trick", "3: KS QS; 5: dix")


def _file(session: Session) -> None:
    key = f"position-file-{session.edition}"

    def receive() -> None:
        if file := st.session_state[key]:
            session.open_file(file.getvalue())

    st.file_uploader("A record, a rules file or a hand", max_upload_size=1, key=key, on_change=receive)


def _settings(session: Session) -> None:
    ask_company(current_store())
    reseed = bound("seed", session.seed, partial(setattr, session, "seed"))
    st.number_input("Seed: another number tries other deals", 0, 2**32 - 1, **reseed)


def links_players(session: Session) -> None:
    """Says so if a link assumes other players than the user's own."""
    if session.policy != session.company:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(f"This link assumes that you play with {table_of(session.policy)}.", width="content")
            st.button("Assume my usual table", on_click=setattr, args=(session, "policy", session.company))


def choose_view(session: Session, views: list[str], usual: str) -> str:
    view = session.view if session.view in views else usual
    choose = bound("view", view, partial(setattr, session, "view"))
    st.pills("More about this hand", views, required=True, wrap=True, **choose)
    return view
