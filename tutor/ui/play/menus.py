"""The controls under the table: a new game, the table's options, and the finished hand's record."""

from __future__ import annotations

import json
import re
from dataclasses import asdict, replace
from typing import get_args

import streamlit as st

import engine
from engine import PinochleError
from engine.play.dealer import DEAL_NUMBERS
from tutor.plain_text import escape_markdown
from tutor.table.controller import TableController
from tutor.table.game import TableState
from tutor.table.settings import Bot, Bots, Mode, Options, Pace, Yardstick, games_on_offer
from tutor.ui.visitor import current_store
from tutor.ui.widgets.look import pack_switch

_DIGITS = len(str(DEAL_NUMBERS - 1))
_MODES: dict[Mode, tuple[str, str]] = {
    "warn": ("Warn me first", "Stops an error before it stands."),
    "comment": ("Comment after each move", "Play never waits. The grade follows the move."),
    "silent": ("Silent until the review", "Your choices are still graded for Progress."),
}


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


def games_dealt() -> int:
    """From the menu, on this visit. Each one summons the table."""
    return int(st.session_state.get("games_dealt", 0))


def new_game_menu(controller: TableController, table: TableState) -> None:
    games = games_on_offer(controller.store)

    def deal() -> None:
        chosen = st.session_state
        try:
            number = read_deal_number(chosen["deal_number"])
        except PinochleError as error:
            chosen["deal_problem"] = str(error)
            return
        bots = Bots(chosen["opponents"], chosen["partner"])
        controller.new_game(chosen["game"], games[chosen["game"]], bots, number)
        chosen["new_game"], chosen["deal_number"], chosen["games_dealt"] = False, "", games_dealt() + 1

    menu = st.popover("New game", icon=":material/playing_cards:", key="new_game", on_change="rerun")
    with menu, st.form("new_game_form", border=False):
        # After a select box in a popover, Tab sometimes skips the rest of the form.
        st.radio("Game", list(games), format_func=escape_markdown, horizontal=True, key="game")
        bots = get_args(Bot)
        for key, label in (("opponents", "Opponents"), ("partner", "Partner, in a game of four")):
            now = bots.index(getattr(table.bots, key))
            st.radio(label, bots, index=now, format_func=str.capitalize, horizontal=True, key=key)
        st.caption(
            "Random plays any legal card, Standard follows simple rules, Veteran plays like a good club "
            "regular, and Expert thinks ahead."
        )
        st.text_input(
            "Deal number, to replay a hand", placeholder="Leave empty for a fresh deal", key="deal_number"
        )
        if problem := st.session_state.pop("deal_problem", ""):
            st.error(problem)
        st.form_submit_button("Deal", type="primary", on_click=deal, key="deal")
        st.caption("This replaces the game on the table.")
        if controller.rules_are_unnamed():
            st.caption("Your house rules have no name, so they stay in force whichever game you deal here.")


def options_menus(controller: TableController, table: TableState) -> None:
    options = asdict(table.options)

    def keep() -> None:
        chosen = Options(**{key: st.session_state[f"table_{key}"] for key in options})
        controller.change(lambda now: replace(now, options=chosen))

    def turn_cards() -> None:
        controller.change(lambda now: now.with_face_up(st.session_state["table_face_up"]))

    def choose(label: str, key: str, among: object) -> None:
        st.radio(
            label,
            get_args(among),
            format_func=str.capitalize,
            horizontal=True,
            key=f"table_{key}",
            on_change=keep,
        )

    st.session_state.update({f"table_{key}": value for key, value in options.items()})
    with st.popover("Coach", icon=":material/school:"):
        st.radio(
            "When the coach speaks",
            list(_MODES),
            format_func=lambda mode: _MODES[mode][0],
            captions=[caption for _, caption in _MODES.values()],
            key="table_mode",
            on_change=keep,
        )
        choose("Grade me against", "yardstick", Yardstick)
        st.caption(
            "A move as good as this player's is never marked as an error. Standard is the gentlest judge and "
            "Expert the hardest. The hints, and what a move costs, are the same whichever you choose."
        )
    with st.popover("Options", icon=":material/tune:"):
        choose("Pace of the other players", "pace", Pace)
        st.toggle("Hide the running count of trick points", key="table_hide_count", on_change=keep)
        st.session_state["table_face_up"] = table.face_up
        st.toggle("Practice: all hands face up", key="table_face_up", on_change=turn_cards)
        st.caption(
            "From then on this hand is not counted in Progress. The other players and the coach still see only "
            "what they would at a real table."
        )
        pack_switch(current_store())
        st.caption(
            "Click the table to catch up with the other players. By keyboard: the left and right arrows move "
            "along your hand, Enter plays, the up arrow goes to the buttons, H asks for a hint, U undoes, "
            "M shows the meld and K shows what you know."
        )


def rules_changed_notice(controller: TableController, table: TableState) -> None:
    title, in_force = next(iter(games_on_offer(controller.store).items()))
    if in_force != table.game.rules and not table.parked:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown("This game keeps the rules that it began with, which are not the rules in force.")
            st.button(
                "Start a game under the rules in force",
                on_click=controller.new_game,
                args=(title, in_force, table.bots),
            )


def veteran_offer(controller: TableController, table: TableState) -> None:
    def answer(accepted: bool) -> None:
        controller.change(lambda now: now.with_offer_answered(accepted=accepted))

    if table.options.offer_veteran:
        with st.container(horizontal=True, vertical_alignment="center", border=True):
            st.markdown(
                "**Veteran** is a new computer player: much stronger than Standard, with a reason that you "
                "can learn for every move. Shall it take Standard's place at your table and in your grades?"
            )
            st.button("Switch to Veteran", type="primary", on_click=answer, args=(True,))
            st.button("Keep Standard", on_click=answer, args=(False,))


def way_back(controller: TableController, table: TableState) -> None:
    if table.parked and not table.is_scored:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown("This hand is for practice. Your own game is waiting.", width="content")
            st.button(
                "Back to your game", on_click=controller.change, args=(TableState.resume,), key="resume"
            )


def record_download(table: TableState) -> None:
    """Only for a finished hand: the record holds everyone's cards."""
    if table.is_scored:
        st.download_button(
            "Download this hand",
            json.dumps(engine.to_record(table.hand), indent=2),
            file_name=f"pinochle-{'hand' if table.parked else table.game.numbers[-1]}.json",
            mime="application/json",
            icon=":material/download:",
            on_click="ignore",
        )
