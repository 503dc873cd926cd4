"""The controls under the table: a new game, the table's options, and the finished hand's record."""

from __future__ import annotations

import json
import re
from dataclasses import replace
from typing import get_args

import streamlit as st

import engine
from engine import PinochleError
from engine.dealer import DEAL_NUMBERS
from tutor.play.keeper import Keeper
from tutor.play.sitting import Bots, Pace, Sitting

_DIGITS = len(str(DEAL_NUMBERS - 1))


def read_deal_number(text: str) -> int | None:
    """None for an empty box, which asks for a fresh deal."""
    digits = re.sub(r"[\s,]", "", text)
    if not digits:
        return None
    if not re.fullmatch(f"[0-9]{{1,{_DIGITS}}}", digits):
        raise PinochleError(
            f"A deal number is a whole number of up to {_DIGITS} digits, as on a score sheet."
        )
    return int(digits)


def new_game_menu(keeper: Keeper, sitting: Sitting) -> None:
    games = keeper.games()

    def deal() -> None:
        chosen = st.session_state
        try:
            number = read_deal_number(chosen["deal_number"])
        except PinochleError as error:
            chosen["deal_problem"] = str(error)
            return
        keeper.new_game(chosen["game"], games[chosen["game"]], chosen["bots"], number)
        chosen["new_game"], chosen["deal_number"] = False, ""

    menu = st.popover("New game", icon=":material/playing_cards:", key="new_game", on_change="rerun")
    with menu, st.form("new_game_form", border=False):
        # A select box shows its options as plain text, so a rule set's name cannot turn into markup.
        st.selectbox("Game", list(games), key="game")
        bots = get_args(Bots)
        st.radio(
            "The other players",
            bots,
            index=bots.index(sitting.bots),
            format_func=str.capitalize,
            captions=["Play by the rules that the coach teaches.", "Play any legal card."],
            key="bots",
        )
        st.text_input(
            "Deal number, to replay a hand", placeholder="Leave empty for a fresh deal", key="deal_number"
        )
        if problem := st.session_state.pop("deal_problem", ""):
            st.error(problem)
        st.form_submit_button("Deal", type="primary", on_click=deal, key="deal")
        st.caption("This replaces the game on the table.")


def options_menu(keeper: Keeper, sitting: Sitting) -> None:
    def keep() -> None:
        chosen = st.session_state
        keeper.change(lambda now: replace(now, pace=chosen["pace"], hide_count=chosen["hide_count"]))

    st.session_state["pace"], st.session_state["hide_count"] = sitting.pace, sitting.hide_count
    with st.popover("Options", icon=":material/tune:"):
        st.radio(
            "Pace of the other players",
            get_args(Pace),
            format_func=str.capitalize,
            key="pace",
            on_change=keep,
        )
        st.toggle("Hide the running count of trick points", key="hide_count", on_change=keep)
        st.caption(
            "Click the table to catch up with the other players. By keyboard: ← and → move along your "
            "hand, Enter plays, ↑ goes to the buttons, H asks for a hint, U undoes and M shows the meld."
        )


def rules_changed_notice(keeper: Keeper, sitting: Sitting) -> None:
    title, in_force = next(iter(keeper.games().items()))
    if in_force != sitting.game.rules:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown("The rules in force have changed. This game keeps the rules that it began with.")
            st.button(
                "Start a game under the new rules",
                on_click=keeper.new_game,
                args=(title, in_force, sitting.bots),
            )


def record_download(sitting: Sitting) -> None:
    """Only for a finished hand: the record holds everyone's cards."""
    if sitting.is_scored:
        st.download_button(
            "Download this hand",
            json.dumps(engine.to_record(sitting.hand), indent=2),
            file_name=f"pinochle-{sitting.game.numbers[-1]}.json",
            mime="application/json",
            icon=":material/download:",
            on_click="ignore",
        )
