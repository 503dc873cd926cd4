"""The parts of the score pad's page."""

from __future__ import annotations

from collections.abc import Callable

import streamlit as st

from tutor.features.score_pad.controller import PadController
from tutor.features.score_pad.entry import Entry, EntryError, IncompleteEntryError
from tutor.features.score_pad.pad import LONGEST_NAME, Line, Pad
from tutor.plain_text import escape_markdown
from tutor.table.settings import games_on_offer
from tutor.ui import charts
from tutor.ui.focus import takes_focus
from tutor.ui.score_pad import sheet
from tutor.ui.score_pad.form import hand_form
from tutor.ui.widgets import cribbage_board


def totals(controller: PadController) -> None:
    pad = controller.pad
    st.html(sheet.STYLE + sheet.totals_html(pad))
    if pad.standing.is_over:
        st.success(escape_markdown(pad.explain_game()), icon=":material/trophy:")
    else:
        st.caption(escape_markdown(pad.explain_game()))
    if late := [line.number for line in pad.lines if not line.counts]:
        which = f"Hand {late[0]} is" if len(late) == 1 else f"Hands {late[0]} to {late[-1]} are"
        st.warning(
            f"The game now ends with hand {late[0] - 1}. {which} kept but not counted, "
            "until a correction reopens the game."
        )


def next_hand(controller: PadController) -> None:
    pad, key = controller.pad, f"pad-{controller.form_version}"
    if pad.standing.is_over:
        st.button(
            "Play again", type="primary", width="stretch", on_click=controller.new_game, args=(pad.rules,)
        )
        return
    number = len(pad.hands) + 1
    with takes_focus().container(border=True, gap="xsmall"):
        st.subheader(f"Hand {number}", anchor=False)
        entry = hand_form(pad, pad.draft, key)
        controller.note(entry)
        if scored := _submit(pad, "Score this hand", number, lambda: pad.with_hand(entry), key):
            controller.change(scored, f"Scored hand {number}.")
            st.rerun()


def last_change(controller: PadController) -> None:
    """Why the last hand scored as it did, and the way back from the last change."""
    pad = controller.pad
    if pad.counted:
        st.markdown(f"**How hand {len(pad.counted)} scored**\n\n{_reasons(pad, pad.counted[-1])}")
    if controller.changes:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(controller.changes[-1].done, width="content")
            st.button(
                "Undo",
                icon=":material/undo:",
                on_click=controller.undo,
                key=f"pad-{controller.form_version}-undo",
            )


def board(pad: Pad) -> None:
    if pad.rules.scale == "ones" and pad.rules.deals <= 1:
        before = pad.counted[-1].before if pad.counted else pad.standing
        now, behind = ({pad.name(side): n for side, n in at.scores.items()} for at in (pad.standing, before))
        cribbage_board(now, behind, pad.standing.target)


def history(controller: PadController) -> None:
    pad = controller.pad
    if not pad.hands:
        st.caption(
            "Keep score here for a game with real cards. Enter each hand, and the pad checks the figures, "
            "applies your rules and says why. The table of hands and a chart appear after the first."
        )
        return
    st.html(sheet.hands_html(pad))
    number = st.selectbox(
        "Explain, correct or remove a hand",
        range(1, len(pad.hands) + 1),
        index=None,
        format_func=lambda n: f"Hand {n}: {sheet.summary(pad, pad.lines[n - 1])}",
        placeholder="Choose a hand",
        filter_mode=None,
        key=f"pad-{controller.form_version}-chosen",
    )
    if number:
        _correction(controller, number)
    st.markdown("**The totals, hand by hand**")
    charts.show(sheet.game_chart(pad), key="pad-chart", alt="Each side’s total after each hand")


def names_menu(controller: PadController) -> None:
    pad, key = controller.pad, f"pad-{controller.form_version}-names"
    with st.popover("Names", icon=":material/group:", key=key), st.form(f"{key}-form", border=False):
        unnamed = Pad(pad.rules)
        names = {
            side: st.text_input(unnamed.name(side), pad.names.get(side, ""), LONGEST_NAME, f"{key}-{side}")
            for side in pad.rules.sides
        }
        if st.form_submit_button("Use these names"):
            try:
                controller.change(pad.named(names), "Changed the names.")
            except EntryError as error:
                st.error(str(error))
            else:
                st.rerun()


def new_game_menu(controller: PadController) -> None:
    games, key = list(games_on_offer(controller.store).items()), f"pad-{controller.form_version}-new"
    with st.popover("New game", icon=":material/add:", key=key):
        place = st.radio(
            "Which game?",
            range(len(games)),
            format_func=lambda place: escape_markdown(games[place][0]),
            key=f"{key}-rules",
        )
        if controller.pad.hands:
            st.caption("This clears the pad. Undo brings it back, until you refresh or close the page.")
        st.button(
            "Start", type="primary", key=f"{key}-start", on_click=controller.new_game, args=(games[place][1],)
        )


def own_rules_notice(controller: PadController) -> None:
    if controller.rules_in_force() != controller.pad.rules:
        st.caption("This game keeps its own rules. To use those on the Rules page, choose New game.")


def _correction(controller: PadController, number: int) -> None:
    pad, key = controller.pad, f"pad-{controller.form_version}-hand-{number}"
    with st.container(border=True, gap="xsmall"):
        entry: Entry = hand_form(pad, pad.hands[number - 1], key)
        if corrected := _submit(
            pad, "Save the correction", number, lambda: pad.corrected(number, entry), key
        ):
            controller.change(corrected, f"Corrected hand {number}.")
            st.rerun()
        st.button(
            f"Remove hand {number}",
            icon=":material/delete:",
            key=f"{key}-remove",
            on_click=lambda: controller.change(
                controller.pad.without_hand(number), f"Removed hand {number}."
            ),
        )


def _submit(pad: Pad, label: str, number: int, attempt: Callable[[], Pad], key: str) -> Pad | None:
    """The new pad, once the button is pressed. The preview goes under it, so it never moves under a finger."""
    pressed = st.button(label, type="primary", width="stretch", key=f"{key}-submit")
    try:
        changed = attempt()
    except EntryError as error:
        say = st.caption if isinstance(error, IncompleteEntryError) and not pressed else st.error
        say(escape_markdown(pad.with_names(str(error))))
        return None
    st.markdown(_reasons(changed, changed.lines[number - 1]))
    return changed if pressed else None


def _reasons(pad: Pad, line: Line) -> str:
    return "\n".join(f"- {escape_markdown(sentence)}" for sentence in pad.explain_hand(line))
