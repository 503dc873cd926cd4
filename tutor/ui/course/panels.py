"""The parts of the Course page: the list of lessons, a lesson under way, and its end."""

from __future__ import annotations

from collections.abc import Callable
from itertools import filterfalse, groupby

import streamlit as st

from scenarios.lesson_files import Lesson
from tutor.data.company import company
from tutor.data.store import Store
from tutor.features.course.attempt import LessonAttempt
from tutor.features.course.fresh_positions import NoPositionError
from tutor.features.course.mastery import RUN, LessonPractice
from tutor.features.course.practice import idea_of
from tutor.features.course.syllabus import Section, Syllabus
from tutor.plain_text import escape_markdown
from tutor.ui.course.passage import passage
from tutor.ui.course.principles import card_button
from tutor.ui.page_files import page_file
from tutor.ui.practice.display import kept
from tutor.ui.questions import sender, show_hand_so_far, show_question

# Beside the table on a laptop. Above it on a phone, where the verdict stays in view as the page scrolls.
_LESSON_STYLE = """<style>
.stMainBlockContainer { max-width: 1260px; padding-inline: clamp(6px, 2vw - 2px, 24px); padding-bottom: 1rem }
.st-key-lesson { display: grid; gap: 14px 28px; align-items: start;
  grid-template: "words table" auto "verdict table" auto "ways table" 1fr / minmax(260px, 330px) minmax(0, 1fr) }
.st-key-lesson > :nth-child(1) { grid-area: words }
.st-key-lesson > :nth-child(2) { grid-area: verdict }
.st-key-lesson > :nth-child(3) { grid-area: table }
.st-key-lesson > :nth-child(4) { grid-area: ways }
@media (max-width: 900px) {
  .st-key-lesson { display: flex; gap: 6px }
  .st-key-lesson > :nth-child(1) { padding-inline: 6px }
  .st-key-lesson > :nth-child(2) { position: sticky; top: 64px; z-index: 5 }
}
</style>"""
# A lesson's whole tile is its button.
_LIST_STYLE = """<style>
.stMainBlockContainer { max-width: 1100px }
[class*="st-key-tile-"] { position: relative; padding: 4px 14px 12px }
[class*="st-key-tile-"]:hover { background: #8881 }
[class*="st-key-tile-"] [class*="st-key-open-"] { position: static }
[class*="st-key-tile-"] button::after { content: ""; position: absolute; inset: 0; z-index: 1 }
[class*="st-key-tile-"] button p { font-size: 1.05rem; text-align: left }
</style>"""
# On a phone a long verdict goes under the table, which then stays where it is from one position to the next.
_PRACTICE_STYLE = """<style>
.st-key-lesson > :nth-child(2) { position: static; order: 1 }
.st-key-lesson > :nth-child(4) { order: 2 }
</style>"""
_WHOLE_HAND_STYLE = "<style>.st-key-lesson { display: flex; gap: 4px }</style>"


def open_lesson(store: Store, syllabus: Syllabus, lesson: Lesson) -> None:
    """An unfinished lesson opens where it was left, and a finished one at its start."""
    attempt = LessonAttempt(store, lesson, lesson.rules_for(syllabus.in_force))
    if attempt.is_finished and not (attempt.exercises and attempt.is_at_practice):
        attempt.go_to(0)
    st.query_params["lesson"] = lesson.id


def lesson_list(store: Store, syllabus: Syllabus) -> None:
    st.html(_LIST_STYLE)
    st.title("Learn", anchor=False)
    st.write("Short lessons, with cards in your hand from the first. They follow your own house rules.")
    with st.container(horizontal=True, vertical_alignment="center"):
        if lesson := syllabus.up_next:
            label = f"{'Carry on' if syllabus.has_begun else 'Start'}: {escape_markdown(lesson.title)}"
            st.button(
                label, type="primary", key="up-next", on_click=open_lesson, args=(store, syllabus, lesson)
            )
        card_button(syllabus.in_force)
        st.page_link(page_file("glossary"), label="Glossary", icon=":material/dictionary:")
        st.page_link(page_file("strategies"), label="The computer players", icon=":material/smart_toy:")
    for problem in syllabus.problems:
        st.warning(f"A lesson could not be loaded. {escape_markdown(str(problem))}")
    sections = syllabus.sections
    for section in filter(syllabus.is_own, sections):
        st.header(section.title, anchor=False)
        _section(store, syllabus, section, sections[section])
    st.header("The other games", anchor=False)
    for game, parts in groupby(filterfalse(syllabus.is_own, sections), lambda section: section.game):
        with st.expander(game.capitalize(), expanded=bool(lesson and Section.of(lesson).game == game)):
            for section in parts:
                st.subheader(section.title, anchor=False)
                _section(store, syllabus, section, sections[section])
    if syllabus.left_out:
        titles = escape_markdown("; ".join(each.title for each in syllabus.left_out))
        st.caption(f"Left out, because your house rules change what they teach: {titles}.")


def _section(store: Store, syllabus: Syllabus, section: Section, lessons: list[Lesson]) -> None:
    st.write(f"{section.about} {sum(each.id in syllabus.done for each in lessons)} of {len(lessons)} done.")
    if section.path == "core" and (game := syllabus.in_force.base) != "partnership":
        st.caption(
            f"These are played by four, with a pack of 48. The {game} lessons below say what changes in your game."
        )
    for start in range(0, len(lessons), 3):
        for number, (column, lesson) in enumerate(
            zip(st.columns(3), lessons[start:], strict=False), start + 1
        ):
            is_done = lesson.id in syllabus.done
            with column.container(border=True, gap=None, height="stretch", key=f"tile-{lesson.id}"):
                st.button(
                    f"**{number}\\. {escape_markdown(lesson.title)}**" + " :green-badge[Done]" * is_done,
                    icon=":material/check_circle:" if is_done else ":material/play_circle:",
                    type="tertiary",
                    key=f"open-{lesson.id}",
                    on_click=open_lesson,
                    args=(store, syllabus, lesson),
                )
                st.markdown(escape_markdown(lesson.about))


def lesson_under_way(store: Store, syllabus: Syllabus, lesson: Lesson) -> None:
    def attempt_now() -> LessonAttempt:
        return LessonAttempt(store, lesson, lesson.rules_for(syllabus.in_force))

    attempt = attempt_now()
    if attempt.is_at_practice:
        _practice(store, attempt)
        return
    if attempt.is_finished:
        _lesson_end(store, syllabus, attempt)
        return
    exercise, verdict, rules = attempt.exercise, attempt.verdict, attempt.rules
    st.html(_LESSON_STYLE + _WHOLE_HAND_STYLE * (exercise.question is None))
    with st.container(key="lesson"):
        steps = (attempt.index, len(attempt.exercises))
        passage(attempt.words, rules, title=lesson.title, steps=steps, key="words")
        if verdict and verdict.is_right:
            title = "The answer" if attempt.place.is_shown else "✓ Right"
            passage(verdict.text, rules, title=title, tone="right", key="verdict")
        else:
            passage(verdict.text if verdict else "", rules, title="Not quite", tone="wrong", key="verdict")
        show_question(attempt, sender(attempt_now), key="lesson-table")
        with st.container(horizontal=True):
            _to_the_list()
            if attempt.index:
                _step_back(lambda: attempt_now().go_to(attempt.index - 1))
            if rules.base != (game := syllabus.in_force.base):
                st.caption(
                    f"This lesson is played as {rules.base} Pinochle. Your own game, {game}, differs in places."
                )


def _practice(store: Store, steps: LessonAttempt) -> None:
    lesson, rules = steps.lesson, steps.rules
    practice = kept("lesson practice", lambda: LessonPractice(store))
    try:
        with st.spinner("Dealing"):
            attempt = practice.attempt_at(lesson, rules, company(store))
    except NoPositionError as error:
        st.title(escape_markdown(lesson.title), anchor=False)
        passage(idea_of(lesson, rules), rules, title="The idea", key="words")
        st.info(str(error))
        st.button("Finish the lesson", type="primary", key="finish", on_click=steps.end_practice)
        return
    verdict = attempt.verdict
    st.html(_LESSON_STYLE + _PRACTICE_STYLE)
    with st.container(key="lesson"):
        passage(
            idea_of(lesson, rules),
            rules,
            title=lesson.title,
            steps=(attempt.run, RUN),
            scrolls=False,
            key="words",
        )
        is_right = bool(verdict and verdict.is_right)
        title, text = "✓ Right" if is_right else "Not quite", verdict.text if verdict else ""
        passage(text, rules, title=title, tone="right" if is_right else "wrong", key="verdict")
        send = sender(lambda: practice.attempt_at(lesson, rules, company(store)))
        show_question(attempt, send, key="practice-table")
        with st.container():
            show_hand_so_far(attempt)
            with st.container(horizontal=True):
                _to_the_list()
                if steps.exercises:
                    _step_back(lambda: steps.go_to(len(steps.exercises) - 1))


def _lesson_end(store: Store, syllabus: Syllabus, attempt: LessonAttempt) -> None:
    lesson, following, rules = attempt.lesson, syllabus.following(attempt.lesson), attempt.rules
    section, is_practised = Section.of(lesson), bool(lesson.practised_under(rules))
    st.html("<style>.stMainBlockContainer { max-width: 760px }</style>")
    st.title(escape_markdown(lesson.title), anchor=False)
    if attempt.exercises or is_practised:
        st.success("Lesson done.", icon=":material/check_circle:")
        if lesson in (lessons := syllabus.sections.get(section, [])):
            done = sum(each.id in syllabus.done for each in lessons)
            st.progress(done / len(lessons), f"{section.title}: {done} of {len(lessons)} lessons")
    else:
        st.info("None of this lesson's steps holds under your house rules.")
    if is_practised:
        passage(idea_of(lesson, rules), rules, title="The idea", key="idea")
    if any(each.step.do == "trumps-out" for each in attempt.exercises):
        label, drill = "Count cards in fresh deals", {"drill": "counting"}
        st.page_link(page_file("drills"), label=label, icon=":material/arrow_forward:", query_params=drill)
    if following:
        label = f"Next: {escape_markdown(following.title)}"
        st.button(label, type="primary", key="next", on_click=open_lesson, args=(store, syllabus, following))
    if not following or Section.of(following) != section:
        st.write(
            "That is the end of this path. " * (lesson in syllabus.lessons)
            + "The best practice now is a game."
        )
        if st.button("Play against the computer", icon=":material/playing_cards:", key="play"):
            st.switch_page(page_file("play"))
    with st.container(horizontal=True):
        _to_the_list()
        if attempt.exercises or is_practised:
            st.button(
                "Practise it again" if is_practised else "Take it again",
                icon=":material/replay:",
                type="tertiary",
                key="again",
                on_click=attempt.go_to,
                args=(len(attempt.exercises) if is_practised else 0,),
            )


def _step_back(go: Callable[[], None]) -> None:
    st.button("Step back", icon=":material/undo:", type="tertiary", key="back", on_click=go)


def _to_the_list() -> None:
    st.button(
        "All lessons", icon=":material/list:", type="tertiary", key="list", on_click=st.query_params.clear
    )
