"""What to do next: the course, the mistakes that are due, and the themes that cost most of late."""

from __future__ import annotations

import streamlit as st

from engine.strategies.principles import PRINCIPLES
from scenarios.lesson_topics import lesson_about
from tutor.coach import THEMES
from tutor.data.progress.exercises import exercise_totals
from tutor.data.progress.exercises import exercises as answers_to
from tutor.data.progress.level import current_level
from tutor.data.progress.mistakes import mistakes_waiting
from tutor.data.progress.trends import costliest_themes
from tutor.data.store import Store
from tutor.features.course.syllabus import Syllabus, learners_rules
from tutor.features.practice.puzzles.rating import rating_after, rating_in_words
from tutor.plain_text import escape_markdown
from tutor.ui.course.principles import lesson_link
from tutor.ui.page_files import page_file
from tutor.ui.progress import clock
from tutor.ui.progress.level_panel import is_telling

_BIDDING_THEMES = {
    *("overbid", "underbid", "bid-over-partner", "bid-size", "trump-choice"),
    *(name for name, each in PRINCIPLES.items() if each.phase in ("auction", "trump")),
}
# The kind under which answers are kept, the page, and its title.
_EXERCISES = (
    ("bidding", "bidding", "Bidding trainer"),
    ("drill", "drills", "Drills"),
    ("puzzle", "puzzles", "Puzzles"),
)


def course(store: Store) -> None:
    syllabus = Syllabus.of(store)
    lessons = syllabus.lessons
    finished = [lesson for lesson in lessons if lesson.id in syllabus.done]
    st.markdown(f"**Lessons: {len(finished)} of {len(lessons)} done**")
    st.progress(len(finished) / max(len(lessons), 1))
    if following := syllabus.suggested(is_telling(current_level(store))):
        _link("course", f"Next: {following.title}", lesson=following.id)
    if finished:
        with st.expander("Lessons done"):
            for lesson in finished:
                _link("course", lesson.title, lesson=lesson.id)


def mistakes(store: Store) -> None:
    due, later = mistakes_waiting(store)
    if due:
        st.markdown(f"**{due:,} of your mistakes to try again**")
        st.write("Get one right, and it stays away for longer.")
        _link("puzzles", "Try them again", mistakes="due")
    else:
        st.markdown("**No mistakes to try again**")
        st.write(
            f"The next comes back {clock.day(later)}." if later else "Any that you make come back as puzzles."
        )
        _link("play", "Play a hand")


def exercises(store: Store) -> None:
    totals = exercise_totals(store)
    st.markdown("**Practice**")
    for kind, page, name in _EXERCISES:
        right, given = totals.get(kind, (0, 0))
        _link(page, f"{name}: {right:,} right of {given:,}" if given else name)
    if (rating := rating_after(answers_to(store, "puzzle"))).answers:
        st.write(rating_in_words(rating))


def weak_spots(store: Store) -> None:
    themes = [(key, errors) for key, errors in costliest_themes(store, 3) if key in THEMES]
    if not themes:
        return
    st.subheader("What to practise next", anchor=False)
    for column, (key, errors) in zip(st.columns(len(themes), border=True), themes, strict=True):
        with column, st.container(gap="xsmall"):
            st.markdown(f"**{THEMES[key].name}**: {errors} recent error{'s' * (errors != 1)}")
            st.write(THEMES[key].lesson)
            lesson_link(lesson_about([key], learners_rules(store)))
            if key in _BIDDING_THEMES:
                _link("bidding", "Practise bidding")
            else:
                _link("puzzles", "Puzzles on this", theme=key)


def _link(page: str, label: str, **query: str) -> None:
    st.page_link(
        page_file(page),
        label=escape_markdown(label),
        icon=":material/arrow_forward:",
        query_params=query,
    )
