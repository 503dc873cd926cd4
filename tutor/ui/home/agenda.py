"""Home for someone who has been here before: how they stand, and what to do now."""

from __future__ import annotations

import streamlit as st

from scenarios.lesson_files import Lesson
from tutor.coach.words import capital, listing
from tutor.data.progress.level import current_level, level_in_words
from tutor.data.progress.mistakes import mistakes_waiting
from tutor.data.progress.streak import days_in_a_row, has_a_past
from tutor.data.store import Store
from tutor.features.course.syllabus import Syllabus
from tutor.features.ten_minutes import Plan, Step, plan_for, steps_for
from tutor.features.today.scorecard import Scorecard, scorecard_on
from tutor.features.today.wording import day_in_words
from tutor.plain_text import escape_markdown
from tutor.table import saving
from tutor.ui.home import ten_minutes
from tutor.ui.page_files import page_file
from tutor.ui.progress import clock
from tutor.ui.progress.level_panel import is_telling

_STYLE = """<style>
.st-key-now { padding: 18px 22px; border: 4px solid #5b3a20; border-radius: 18px; color: #fff;
  background: radial-gradient(ellipse at 50% 38%, #1d6b45, #14553a 70%, #0f452f) }
.st-key-now h2 { padding: 0 0 14px; color: #fff }
.st-key-now p { font-size: 1.1rem }
.st-key-now button, .st-key-now button:is(:hover, :focus, :active) { border: 0; background: #f6e7b4; color: #1c2b22 }
.st-key-now button p { font-weight: 700 }
[class*="st-key-to-do-"] h3 { padding: 0 0 14px; font-size: 1.2rem }
</style>"""


def is_returning(store: Store, syllabus: Syllabus) -> bool:
    return syllabus.has_begun or bool(store.names(saving.GAME.kind)) or has_a_past(store)


def show_agenda(store: Store, syllabus: Syllabus) -> None:
    card, (due, later) = scorecard_on(store, clock.today()), mistakes_waiting(store)
    level = level_in_words(store) if is_telling(current_level(store)) else ""
    days = days_in_a_row(store, clock.offset())
    lesson, facts = syllabus.suggested(bool(level)), [level, f"{days} days in a row" * (days > 1)]
    st.html(_STYLE)
    st.write(" ".join(["Welcome back.", *(f"**{each}.**" for each in facts if each)]))
    _ten_minutes(store, _steps(lesson, due, card))
    game, deals, mistakes, lessons = st.columns(4, border=True)
    with game:
        if under_way := saving.game_in_words(store):
            _to_do("Your game", under_way, "Back to your game", "play")
        else:
            _to_do("A game", "Against the computer, with the coach beside you", "Sit down and play", "play")
    with deals:
        about = day_in_words(card) if card.deals else "Four, the same for everyone, scored against Veteran"
        _to_do("Today’s deals", about, "See your score" if card.is_closed else "Play today’s deals", "today")
    with mistakes:
        if due:
            _to_do("Your mistakes", f"{due:,} to try again", "Try them again", "puzzles", source="mistakes")
        else:
            about = f"The next comes back {clock.day(later)}" if later else "None to try again"
            _to_do("Your mistakes", about, "Solve a puzzle", "puzzles", source="puzzles")
    with lessons:
        if lesson:
            _to_do("Next lesson", lesson.title, "Open the lesson", "course", lesson=lesson.id)
        else:
            _to_do("Lessons", "You have done them all", "See all the lessons", "course")


def _steps(lesson: Lesson | None, due: int, card: Scorecard) -> tuple[Step, ...]:
    return steps_for(
        due,
        Step(kind="lesson", lesson=lesson.id, title=lesson.title) if lesson else None,
        knows_the_rules=not lesson or lesson.path != "core",
        has_deals_left=not card.is_complete,
    )


def _ten_minutes(store: Store, steps: tuple[Step, ...]) -> None:
    begun = plan_for(store, clock.today())
    with st.container(key="now", gap="xsmall"):
        st.header("Ten minutes" + ": done for today" * bool(begun and not begun.step), anchor=False)
        left = begun.steps[begun.place :] if begun and begun.step else steps
        to_do = listing([each.name for each in left])
        st.write(escape_markdown(f"Next: {to_do}." if begun and not begun.step else f"{capital(to_do)}."))
        if begun and begun.step:
            if st.button("Carry on", icon=":material/timer:", key="start"):
                ten_minutes.open_step(begun)
        elif st.button("Ten more" if begun else "Start", icon=":material/timer:", key="start"):
            ten_minutes.go_to(store, Plan(day=clock.today(), steps=steps), 0)


def _to_do(title: str, about: str, label: str, page: str, **query: str) -> None:
    with st.container(key=f"to-do-{page}", height="stretch", gap="xsmall"):
        st.subheader(title, anchor=False)
        st.container(height="stretch").write(escape_markdown(about))
        if st.button(label, width="stretch", key=page):
            st.switch_page(page_file(page), query_params=query)
