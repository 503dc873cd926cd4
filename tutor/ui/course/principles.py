"""The principles outside a lesson: the card to print, and how each stands in the learner's play."""

from __future__ import annotations

import streamlit as st

from engine import Rules
from scenarios.lesson_files import Lesson
from tutor.data.store import Store
from tutor.features.course.card import principles_card, sentence_of
from tutor.features.course.standing import FEWEST, LAST, Standing, State, standings
from tutor.features.course.syllabus import learners_rules
from tutor.plain_text import escape_markdown
from tutor.ui.page_files import page_file

_COLOURS = {State.SHAKY: "orange", State.NOT_MET: "gray", State.MASTERED: "green"}
_SHOWN = 3  # shaky principles, above the fold


def card_button(rules: Rules) -> None:
    st.download_button(
        "Card to print",
        principles_card(rules),
        "pinochle-principles.html",
        "text/html",
        icon=":material/print:",
        help="The principles of good play on one page. Opens in your browser, ready to print.",
        on_click="ignore",
    )


def principles_panel(store: Store) -> None:
    rules = learners_rules(store)
    found = standings(store, rules)
    by_state = {state: [each for each in found if each.state is state] for state in State}
    st.subheader("The principles", anchor=False)
    if any(each.met for each in found):
        mastered, shaky, not_met = (
            len(by_state[each]) for each in (State.MASTERED, State.SHAKY, State.NOT_MET)
        )
        st.write(f"In your {rules.base} play: {mastered} mastered, {shaky} shaky and {not_met} not met.")
    else:
        st.write(f"Play some {rules.base} hands, and you will see here which principles you have mastered.")
    if first := by_state[State.SHAKY][:_SHOWN]:
        for column, each in zip(st.columns(len(first), border=True), first, strict=True):
            with column:
                _standing(each, rules)
    if others := [each for each in found if each not in first]:
        with st.expander(
            f"{'The other' if first else 'All'} {len(others)} principles, the most valuable first"
        ):
            for start in range(0, len(others), _SHOWN):
                for column, each in zip(st.columns(_SHOWN), others[start:], strict=False):
                    with column:
                        _standing(each, rules)
            st.caption(
                f"Mastered is nine in ten of your last {LAST} chances, and takes at least {FEWEST}. "
                "Near ties, exceptions, lessons and moves made after a hint do not count."
            )


def _standing(standing: Standing, rules: Rules) -> None:
    principle, state = standing.principle, standing.state
    label = "Not met enough" if state is State.NOT_MET and standing.met else state
    kept = f" Kept {standing.kept} of {standing.met}." * bool(standing.met)
    with st.container(gap="xsmall"):
        st.markdown(
            f"**{escape_markdown(principle.title)}** :{_COLOURS[state]}-badge[{label}]  \n"
            f"{escape_markdown(sentence_of(principle, rules) + kept)}"
        )
        lesson_link(standing.lesson)


def lesson_link(lesson: Lesson | None) -> None:
    if lesson:
        label = f"Lesson: {escape_markdown(lesson.title)}"
        st.page_link(
            page_file("course"), label=label, icon=":material/school:", query_params={"lesson": lesson.id}
        )
