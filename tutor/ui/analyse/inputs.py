"""The Analyse page's questions: which game, which cards, which trump. Answers last the whole visit."""

from __future__ import annotations

from collections.abc import Callable

import streamlit as st

from engine import Cards, NotationError, PinochleError, Rules
from engine.basics.cards import SUIT_SIGNS, SUITS, Suit, labels
from engine.rules.bidding import ladder
from engine.rules.games import PRESETS
from engine.rules.hands import game_for, whole_hand
from engine.text.notation import cards_in, dotted_form
from tutor.data.rule_sets import rule_sets, rules_in_force
from tutor.data.store import Store, StoreError
from tutor.features.analyse.examples import EXAMPLE_TURNED, example_hand
from tutor.features.analyse.hand.bidding import outlooks
from tutor.features.analyse.hand.report import usual_bid
from tutor.report.content import suit_title
from tutor.ui import address
from tutor.ui.analyse.typed_picker import typed_picker
from tutor.ui.report import show_problem

GAME, HAND, TURNED, RECEIVED = "analyse-game", "analyse-hand", "analyse-turned", "analyse-received"
_IN_FORCE, _OWN_HAND = "analyse-in-force", "analyse-own-hand"
_BEST = "Best"
_LONGEST_KEPT = 2000  # characters; a server refuses a very long address


def choose_game(store: Store) -> Rules:
    """Starts from the rules in force, and follows them when they change. Choosing here leaves them alone."""
    try:
        games, in_force = rule_sets(store), rules_in_force(store)
    except (StoreError, PinochleError) as error:
        show_problem(error)
        games, in_force = dict(PRESETS), PRESETS["partnership"]
    if in_force not in games.values():
        games[f"{in_force.base}, your house rules"] = in_force
    state = st.session_state
    address_is_news = _IN_FORCE not in state or address.came_by_history()
    if state.get(_IN_FORCE) != in_force or state.get(GAME) not in games:
        state[_IN_FORCE], state[GAME] = in_force, next(name for name in games if games[name] == in_force)
    if address_is_news:
        restore(st.query_params.to_dict(), games)
    name = st.selectbox(
        "Game",
        list(games),
        format_func=lambda name: name.capitalize() if name.partition(",")[0] in PRESETS else name,
        key=GAME,
        persist_state="session",
    )
    rules = games[name]
    if is_example():
        state[HAND] = example_hand(rules)
        if not rules.has_auction and TURNED not in state:
            state[TURNED] = EXAMPLE_TURNED
    return rules


def restore(kept: dict[str, str], games: dict[str, Rules]) -> None:
    state = st.session_state
    if kept.get("game") in games:
        state[GAME] = kept["game"]
    if "hand" in kept:
        set_hand(kept["hand"], kept.get("turned", ""))
        state[RECEIVED] = kept.get("received", "")


def keep_in_address(file_token: str) -> None:
    boxes = {"hand": HAND, "turned": TURNED, "received": RECEIVED, "game": GAME}
    wanted = boxes if not is_example() else ("game",) if file_token else ()
    texts = {name: st.session_state.get(key, "") if name in wanted else "" for name, key in boxes.items()}
    kept = {name: text if len(text) <= _LONGEST_KEPT else "" for name, text in texts.items()}
    address.keep_in_address(kept | {"file": file_token})


def is_example() -> bool:
    return not st.session_state.get(_OWN_HAND)


def set_hand(text: str, turned: str = "") -> None:
    _leave_example()
    st.session_state[HAND] = text
    if turned:
        st.session_state[TURNED] = turned


def _leave_example() -> None:
    """The example's turned-up card must not pass for the user's own."""
    state = st.session_state
    if not state.get(_OWN_HAND) and state.get(TURNED, EXAMPLE_TURNED) == EXAMPLE_TURNED:
        state[TURNED] = ""
    state[_OWN_HAND] = True


def hand_box(on_change: Callable[[], None]) -> str:
    title = "Your hand, a record or a link"
    return st.text_area(
        f"{title} (type over this example)" if is_example() else title,
        key=HAND,
        height="content",
        placeholder="such as AS KS 10H …",
        on_change=on_change,
        persist_state="session",
    )


def cards_box(title: str, key: str, example: str) -> str:
    return st.text_input(title, key=key, placeholder=f"such as {example}", persist_state="session").strip()


def picker(title: str, box: str, limit: int, rules: Rules) -> None:
    """A grid that shows what is typed in a box, and writes each tap back into it."""

    def write(cards: Cards) -> None:
        if box == HAND:
            set_hand(labels(cards))
        else:
            st.session_state[box] = labels(cards)

    with st.expander(title, key=f"{box}-grid"):
        typed_picker(lambda: st.session_state.get(box, ""), write, limit, rules, key=f"{box}-picker")


def ask_for_more(text: str, rules: Rules) -> bool:
    """If these are the first cards of a hand, which is no error, say how many are still to come."""
    cards, size = Cards(cards_in(text)), rules.hand_size
    if is_begun := 0 < len(cards) < size and rules.pack.holds(cards) and not game_for(cards):
        st.info(f"That is {len(cards)} of your {size} cards: add {size - len(cards)} more.")
    return is_begun


def read_hand(text: str, rules: Rules) -> Cards | None:
    """The hand, or None after saying what is wrong or still to do."""
    try:
        return whole_hand(text, rules)
    except NotationError as error:
        if not text.strip():
            st.info(f"Type or pick your {rules.hand_size} cards.")
        elif dotted := dotted_form(text):
            parts = zip(SUIT_SIGNS.values(), dotted.replace("10", "T").split("."), strict=True)
            suits = ", ".join(
                f"{sign}\u00a0{' '.join(part).replace('T', '10') or 'none'}" for sign, part in parts
            )
            st.info(f"No suits are given. Do you mean {suits}? You can write that as `{dotted}`.")
            st.button("Yes, that is my hand", type="primary", on_click=set_hand, args=(dotted,))
        elif not ask_for_more(text, rules):
            show_problem(error)
    if other := game_for(Cards(cards_in(text))):
        st.button(
            f"Switch to {other}", type="primary", on_click=st.session_state.update, args=({GAME: other},)
        )
    return None


def choose_trump(hand: Cards, rules: Rules) -> Suit | None:
    """None leaves the choice to the simulation. Each new hand starts there."""
    suits = [each.suit for each in outlooks(hand, rules)]
    if len(suits) < 2:
        return None
    chosen = st.pills(
        "Look at another trump",
        [_BEST, *suits],
        default=_BEST,
        required=True,
        format_func=lambda option: option if option == _BEST else suit_title(option),
        key=f"analyse-trump-{rules!r}-{hand}",
        wrap=True,
    )
    return None if chosen == _BEST else chosen


def choose_partners_trump() -> Suit:
    return st.pills(
        "Partner’s trump",
        SUITS,
        default=SUITS[0],
        required=True,
        format_func=suit_title,
        key="analyse-partners-trump",
        wrap=True,
        persist_state="session",
    )


def choose_bid(hand: Cards, rules: Rules) -> int:
    """Any legal bid, up to one that the hand all but never makes."""
    top = max(each.reached_in(1) for each in outlooks(hand, rules))
    bids = [bid for place, bid in enumerate(ladder(rules)) if bid <= top or place <= 10]
    bid: int = st.select_slider(
        "What if you bid…", bids, value=usual_bid(hand, rules), key=f"analyse-bid-{rules!r}-{hand}"
    )
    return bid
