"""Draws any question and its verdict, and passes the learner's clicks to the attempt."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

import streamlit as st

from engine.basics.cards import Card
from engine.play.position import Action
from tutor.data.store import Store
from tutor.plain_text import escape_markdown
from tutor.report.colours import markdown_signs
from tutor.report.content import Block, Melds
from tutor.table.history import hand_so_far
from tutor.table.questions.attempt import NEXT, Attempt
from tutor.table.questions.on_page import InOrder, PageQuestion
from tutor.table.questions.on_table import TableQuestion
from tutor.table.scene import Click
from tutor.ui.focus import takes_focus
from tutor.ui.report import show_block
from tutor.ui.widgets import card_row, table
from tutor.ui.widgets.look import has_four_colours

Send: TypeAlias = Callable[[Click], None]
_LAST_SENT = "question position sent"


def sender(attempt_now: Callable[[], Attempt[Any] | None]) -> Send:
    """A click goes to the attempt as it is stored by then, which another tab may have moved on."""

    def send(click: Click) -> None:
        attempt = attempt_now()
        if attempt and attempt.position == click.position:
            attempt.click(click)
        elif click.action != NEXT and click.position != st.session_state.get(_LAST_SENT):
            st.toast("You have already answered that in another tab.")
        if click.kind != "hint":
            st.session_state[_LAST_SENT] = click.position

    return send


def answering(attempt: Attempt[Any], send: Send) -> Callable[[Action], None]:
    """For a control on the page, which unlike the card table does not know the position."""
    return lambda action: send(Click(attempt.position, "act", action))


def show_question(attempt: Attempt[Any], send: Send, *, key: str, goal: str = "") -> None:
    question = attempt.question
    if not isinstance(question, PageQuestion):
        scene = attempt.scene()
        table.card_table(replace(scene, goal=goal or scene.goal), on_click=send, key=key)
        return
    with st.container(border=True):
        if attempt.verdict:
            _show_answered(question)
            show_verdict(attempt, send)
            return
        _show_all(question.shown)
        key, answer = f"{key}-{attempt.position}", answering(attempt, send)
        if question.options:
            _ask_options(question, answer, suit_colours(attempt.store), key)
        else:
            _ask_figure(question, answer, key)


def show_verdict(attempt: Attempt[Any], send: Send, button: str = "Next") -> None:
    verdict = attempt.verdict
    assert verdict
    text = "\n\n".join([f"**{escape_markdown(verdict.headline)}**", *map(escape_markdown, verdict.reasons)])
    if verdict.is_right:
        st.success(text, icon=":material/check_circle:")
    else:
        st.info(text, icon=":material/lightbulb:")
    takes_focus().button(
        button, type="primary", on_click=answering(attempt, send), args=(NEXT,), shortcut="N"
    )


def show_hand_so_far(attempt: Attempt[Any]) -> None:
    view = attempt.question.view if isinstance(attempt.question, TableQuestion) else None
    if view and (lines := hand_so_far(view)):
        with st.expander("The hand so far", expanded=bool(view.passed or view.buried)):
            st.markdown("  \n".join(map(escape_markdown, lines)).translate(suit_colours(attempt.store)))


def suit_colours(store: Store) -> dict[int, str]:
    """For `str.translate`: gives the suit signs in Markdown the colours of this profile's pack."""
    return markdown_signs(has_four_colours(store))


def _show_answered(question: PageQuestion) -> None:
    # A list of melds brings its own copy of the hand.
    has_hand = any(isinstance(block, Melds) for block in question.working)
    _show_all([each for each in question.shown if not (has_hand and isinstance(each, InOrder))], question.lit)
    for place, block in enumerate(question.working):
        show_block(block, key=f"question-working-{place}")


def _show_all(shown: Sequence[Block | InOrder], lit: Sequence[Card] = ()) -> None:
    for place, each in enumerate(shown, 1):
        if isinstance(each, InOrder):
            card_row(each.cards, lit=lit if place == len(shown) else (), key=f"question-cards-{place}")
        elif isinstance(each, str):
            st.markdown(f"**{each}**")
        else:
            show_block(each)


def _ask_figure(question: PageQuestion, answer: Callable[[Action], None], key: str) -> None:
    def submit() -> None:
        if (figure := st.session_state[key]) is not None:
            answer(figure)

    with st.form("question-form", border=False):
        least = -100_000 if question.signed else 0
        takes_focus().number_input(question.prompt, least, 100_000, None, step=1, key=key, width=420)
        if st.form_submit_button("Check", type="primary", on_click=submit, key=f"{key}-check"):
            st.warning("Write a figure first.")


def _ask_options(
    question: PageQuestion, answer: Callable[[Action], None], colours: dict[int, str], key: str
) -> None:
    names = {option: name.translate(colours) for option, name in question.options.items()}
    if not question.several:
        st.markdown(f"**{question.prompt}**")
        with takes_focus().container(horizontal=True, key="options"):
            for option, name in names.items():
                st.button(name, key=f"{key}-{option}", on_click=answer, args=(option,))
        return

    def submit() -> None:
        if chosen := st.session_state[key]:
            answer(" ".join(chosen))

    with st.form("question-form", border=False):
        takes_focus().pills(
            question.prompt, list(names), selection_mode="multi", format_func=names.__getitem__, key=key
        )
        if st.form_submit_button("Check", type="primary", on_click=submit, key=f"{key}-check"):
            st.warning("Choose at least one card first.")
