"""The questions on the Rules page, as widgets."""

from __future__ import annotations

from typing import Any

import streamlit as st

from engine import make_rules
from engine.rules.games import COMBINATIONS, PRESETS, preset
from engine.rules.house_rules import LARGEST_FIGURE, ContradictionError
from engine.rules.ways import WAYS
from tutor.coach.rules import MULTIPLES, meld_rows
from tutor.coach.words import capital
from tutor.features.rules.answers import answer_in, is_asked, meld_key
from tutor.features.rules.controller import RulesController
from tutor.features.rules.questions import (
    BIDDING,
    COMMON,
    MELD,
    PLAY,
    WINNING,
    Answer,
    Question,
    most_disputed,
    questions,
)
from tutor.plain_text import escape_markdown
from tutor.ui.first_question import QUESTION
from tutor.ui.rules.popover import HOUSE_BADGE
from tutor.ui.widgets.number_box import number_box

# Not Markdown's bold, whose asterisks a screen reader would be given as part of the question.
STYLE = """<style>
.st-key-rules-questions [data-testid="stWidgetLabel"] p { font-size: 1rem; font-weight: 600 }
.st-key-rules-questions .st-key-rules-melds [data-testid="stWidgetLabel"] p { font-size: .875rem; font-weight: 400 }
.st-key-rules-way [role="radiogroup"] { display: grid; grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
  gap: .75rem 1rem; align-items: start; width: 100% }
</style>"""

_LONGEST_LADDER = 120


def game_question(controller: RulesController) -> None:
    if st.session_state.get("rules-way") != controller.answers.way:
        st.session_state["rules-way"] = controller.answers.way
    st.radio(
        QUESTION,
        list(WAYS),
        format_func=lambda way: WAYS[way].name,
        captions=[way.about for way in WAYS.values()],
        key="rules-way",
        width="stretch",
        on_change=lambda: controller.keep(controller.answers.choosing(st.session_state["rules-way"])),
    )


def house_questions(controller: RulesController) -> None:
    asked = {question.key: question for question in questions(controller.answers.unchecked)}
    st.subheader(COMMON, anchor=False)
    with st.container():
        for key in most_disputed(WAYS[controller.answers.way].rules):
            if key in asked:
                _ask(controller, asked.pop(key))
    st.subheader("Everything else", anchor=False)
    for topic in (BIDDING, MELD, PLAY, WINNING):
        if here := [question for question in asked.values() if question.topic == topic]:
            with st.expander(topic, key=f"rules-{topic}"):
                for question in here:
                    _ask(controller, question)
                if topic == MELD:
                    _meld_figures(controller)


def contradiction_notice(controller: RulesController) -> None:
    error = controller.contradiction
    if error is None:
        return
    reason = str(error)
    if isinstance(error, ContradictionError):
        asked = {question.key: question.text for question in questions(controller.answers.unchecked)}
        meld = error.key.removeprefix("meld_values.").replace("_", " ")
        reason = f"See “{asked.get(error.key, f'{capital(meld)}, under Meld')}” {capital(error.reason)}."
    st.error(
        f"**One answer cannot be used.** {escape_markdown(reason)} "
        "Your answers are kept. Until this is put right, the last rules that worked stay in force."
    )


def reset_button(controller: RulesController) -> None:
    base = controller.answers.base
    if controller.answers.games.get(base):
        with st.popover("Clear the house rules", icon=":material/restart_alt:"):
            st.write(f"Every answer for {base} goes back to the usual one. Saved rule sets stay.")
            st.button("Clear them", on_click=controller.use, args=(make_rules(base),))


def _ask(controller: RulesController, question: Question) -> None:
    answers, key = controller.answers, question.key
    answer = answers.answer(key)
    usual = answer_in(PRESETS[answers.base] if key == "scale" else preset(answers.base, answers.scale), key)
    with st.container(gap="xxsmall"):
        if question.choices:
            st.radio(
                question.text,
                list(question.choices),
                format_func=lambda choice: question.choices[choice],
                horizontal=sum(map(len, question.choices.values())) < 40,
                **_bound(controller, key, answer),
            )
        elif isinstance(answer, str):
            st.text_input(question.text, max_chars=_LONGEST_LADDER, **_bound(controller, key, answer))
        else:
            step = 1 if key == "deals" else preset(answers.base, answers.scale).scaled(10)
            _figure(controller, question.text, key, question.least, step, most=question.most)
        if answer != usual:
            said = question.choices.get(usual, str(usual) or "No")
            st.markdown(f"{HOUSE_BADGE} :small[Usually: {said}]")
        if question.note:
            st.caption(question.note)
        if key == "scale":
            _rescaling_notice(controller)
        _reason_beside(controller, key.removesuffix(".1"))


def _rescaling_notice(controller: RulesController) -> None:
    answers, lines = controller.answers, []
    labels = {question.key: question.text for question in questions(answers.unchecked)}
    for row in meld_rows(answers.unchecked):
        for sets, multiple in enumerate(MULTIPLES[: len(row.figures)], 1):
            labels[meld_key(row.kind, sets)] = f"{multiple} {row.name.lower()}:"
    for key, typed in controller.before_rescaling.items():
        if typed and key in labels:
            now = answers.answer(key)
            lines.append(
                f"- {labels[key]} "
                + (f"Still **{now}**." if now == typed else f"Was {typed}, now **{now}**.")
            )
    if lines:
        st.info("\n".join(["Check the figures that you typed:", *lines]))


def _meld_figures(controller: RulesController) -> None:
    rules = controller.answers.unchecked
    st.markdown("**What is each meld worth?** Enter 0 for one that you do not count.")
    melds = st.container(key="rules-melds")
    for row in (row for row in meld_rows(rules) if row.kind not in COMBINATIONS):
        with melds.container(gap="xxsmall"):
            st.markdown(f"**{row.name}** :gray[({row.cards})] {HOUSE_BADGE * row.is_house}")
            with st.container(horizontal=True, gap="xsmall", vertical_alignment="bottom"):
                for sets, multiple in enumerate(MULTIPLES[: len(row.figures)], 1):
                    if is_asked(row.kind, sets, rules):
                        label = f"{multiple} {row.name.lower()}"
                        _figure(controller, label, meld_key(row.kind, sets), 0, rules.scaled(10), width=145)
            _reason_beside(controller, f"meld_values.{row.kind}")


def _figure(
    controller: RulesController,
    label: str,
    key: str,
    least: int,
    step: int,
    width: Any = "stretch",
    most: int = LARGEST_FIGURE,
) -> None:
    answer = int(controller.answers.answer(key))
    number_box(label, least, max(most, answer), step=step, width=width, **_bound(controller, key, answer))


def _reason_beside(controller: RulesController, key: str) -> None:
    error = controller.contradiction
    if isinstance(error, ContradictionError) and error.key == key:
        st.error(f"This cannot be used yet: {error.reason}.")


def _bound(controller: RulesController, key: str, answer: Answer) -> dict[str, Any]:
    """The arguments that make a widget show the kept answer, and keep any new one."""
    answers = controller.answers
    widget = f"rules-{answers.base}-{key}"
    # Setting it on every run would wipe what is being typed.
    if st.session_state.get(widget) != answer:
        st.session_state[widget] = answer

    def keep() -> None:
        if controller.answers.base == answers.base:
            controller.keep(controller.answers.answering(key, st.session_state[widget]))

    return {"key": widget, "on_change": keep}
