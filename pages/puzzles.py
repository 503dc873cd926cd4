"""Puzzles with one clear answer, and your own mistakes when they are due."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from scenarios.puzzle_files import Puzzle, load_puzzles
from tutor.data.progress import due_mistakes
from tutor.data.rule_sets import rules_in_force
from tutor.data.store import home
from tutor.features.practice.puzzles import solving
from tutor.features.practice.puzzles.attempt import PuzzleAttempt, mistake_attempt, puzzle_attempt
from tutor.ui.company import ask_company
from tutor.ui.practice import puzzles as display
from tutor.ui.practice.display import PRACTICE_STYLE, choose
from tutor.ui.questions import sender, show_hand_so_far, show_question
from tutor.ui.rules import rules_popover
from tutor.ui.visitor import current_store

st.html(PRACTICE_STYLE)
st.title("Puzzles", anchor=False)

store = current_store()
loaded, due = load_puzzles(home() / "scenarios"), due_mistakes(store, display.MOST_DUE)
game = rules_in_force(store).base
linked = display.follow_link(loaded.items, game)
display.show_problems(loaded.problems)

with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
    sources = {"puzzles": "Puzzles", "mistakes": "Your mistakes"}
    if choose("Source", sources, None, key="puzzle-source") == "mistakes":
        attempt_now: Callable[[], PuzzleAttempt | None] = partial(mistake_attempt, store)
        nothing = "Nothing is due. Mistakes from your games and reviews come back here, and again days later."
        tally = ""
    else:
        wanted = display.choose_filter(loaded.items, game)
        puzzles, outcomes = list(filter(wanted.admits, loaded.items)), solving.solved(store)
        offered = [linked] if linked and display.link_holds(linked, store, wanted) else puzzles
        attempt_now = partial(puzzle_attempt, store, offered) if offered else lambda: None
        nothing = "No puzzle fits. Widen the choice under Choose puzzles."
        tally = f"{sum(outcomes.get(each.id, False) for each in puzzles)} of {len(puzzles)} solved. "

if attempt := attempt_now():
    show_question(attempt, sender(attempt_now), key="puzzle-table")
    show_hand_so_far(attempt)
else:
    st.info(nothing)
# Under the table, so that a phone shows the cards without scrolling.
with st.container(horizontal=True, vertical_alignment="center"):
    if attempt:
        rules_popover(attempt.subject.view.rules)
    st.markdown(tally + display.due_line(due))
if attempt and isinstance(attempt.subject, Puzzle):  # a mistake keeps the table at which it was made
    ask_company(store)
