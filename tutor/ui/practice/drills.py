"""Sets a drill's question and its answer on the page."""

from __future__ import annotations

from collections.abc import Sequence

import streamlit as st

from engine.basics.cards import Card
from engine.play.position import Action
from tutor.features.practice.drills.questions import Decision, InOrder, Pick, Question, Sum
from tutor.features.practice.series import Series
from tutor.report.content import Block, Melds
from tutor.table.scene import Choice, Note
from tutor.ui.focus import takes_focus
from tutor.ui.practice import table
from tutor.ui.practice.display import show_ruling, suit_colours
from tutor.ui.report import show_block
from tutor.ui.widgets import card_row


def show_question(series: Series[Question], question: Question, goal: str) -> None:
    if isinstance(question, Decision):
        _decision(series, question, goal)
        return
    with st.container(border=True):
        if series.ruling:
            _show_answered(question)
            show_ruling(series.ruling, "Next", series.move_on)
            return
        _show_all(question.shown)
        if isinstance(question, Sum):
            _ask_sum(series, question)
        else:
            _ask_pick(series, question)


def _show_answered(question: Sum | Pick) -> None:
    if isinstance(question, Pick):
        _show_all(question.shown, question.lit)
        return
    # A list of melds brings its own copy of the hand.
    has_hand = any(isinstance(block, Melds) for block in question.working)
    _show_all([each for each in question.shown if not (has_hand and isinstance(each, InOrder))])
    for place, block in enumerate(question.working):
        show_block(block, key=f"drill-working-{place}")


def _show_all(shown: Sequence[Block | InOrder], lit: Sequence[Card] = ()) -> None:
    for place, each in enumerate(shown, 1):
        if isinstance(each, InOrder):
            card_row(each.cards, lit=lit if place == len(shown) else (), key=f"drill-cards-{place}")
        elif isinstance(each, str):
            st.markdown(f"**{each}**")
        else:
            show_block(each)


def _ask_sum(series: Series[Question], question: Sum) -> None:
    key = f"drill-sum-{series.position}"

    def submit() -> None:
        if (answer := st.session_state[key]) is not None:
            series.answer(question.rule_on(answer))

    with st.form("drill-form", border=False):
        takes_focus().number_input(question.prompt, -100_000, 100_000, None, step=1, key=key, width=420)
        if st.form_submit_button("Check", type="primary", on_click=submit):
            st.warning("Write a figure first.")


def _ask_pick(series: Series[Question], question: Pick) -> None:
    key, colours = f"drill-pick-{series.position}", suit_colours(series.store)
    names = {option: name.translate(colours) for option, name in question.options.items()}

    def submit(chosen: Sequence[str]) -> None:
        if chosen:
            series.answer(question.rule_on(chosen))

    if question.several:
        with st.form("drill-form", border=False):
            takes_focus().pills(
                question.prompt, list(names), selection_mode="multi", format_func=names.__getitem__, key=key
            )
            if st.form_submit_button("Check", type="primary", on_click=lambda: submit(st.session_state[key])):
                st.warning("Choose at least one card first.")
        return
    st.markdown(f"**{question.prompt}**")
    with takes_focus().container(horizontal=True, key="drill-options"):
        for option, name in names.items():
            st.button(name, key=f"{key}-{option}", on_click=submit, args=([option],))


def _decision(series: Series[Question], question: Decision, goal: str) -> None:
    view = question.view

    def act(action: Action) -> None:
        if action == table.NEXT:
            series.move_on()
        elif table.is_legal(view, action):
            series.decide(view, action)

    task = Note("hint", question.prompt, "Any choice that is nearly as good as the best counts as right.")
    scene = table.asking(view, series.position, goal, task)
    if series.ruling:
        scene = table.answered(scene, view, series.ruling, Choice("Next", table.NEXT, primary=True))
    table.show_table(scene, act, key="drill-table")
    table.show_story(view, series.store)
