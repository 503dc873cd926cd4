"""Puzzles with one clear answer, and your own mistakes when they are due."""

import streamlit as st

from scenarios.puzzle_files import load_puzzles
from tutor.data.progress import due_mistakes
from tutor.data.rule_sets import rules_in_force
from tutor.data.store import home
from tutor.features.practice.puzzles import solving
from tutor.ui.practice import puzzles as display
from tutor.ui.practice import table
from tutor.ui.practice.display import choose
from tutor.ui.rules import rules_popover
from tutor.ui.visitor import current_store

st.html(table.STYLE)
st.title("Puzzles", anchor=False)

store = current_store()
shelf, due = load_puzzles(home() / "scenarios"), due_mistakes(store, display.MOST_DUE)
game = rules_in_force(store).base
linked = display.follow_link(shelf.items, game)
display.show_problems(shelf.problems)

with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
    sources = {"puzzles": "Puzzles", "mistakes": "Your mistakes"}
    if choose("Source", sources, None, key="puzzle-source") == "mistakes":
        attempt = display.attempt_at(store, "mistakes", lambda: next(iter(due), None))
        nothing = "Nothing is due. Mistakes from your games and reviews come back here, and again days later."
        tally = ""
    else:
        wanted = display.choose_filter(shelf.items, game)
        puzzles, outcomes = list(filter(wanted.admits, shelf.items)), solving.solved(store)
        attempt = display.attempt_at(store, wanted, lambda: linked or solving.next_puzzle(puzzles, outcomes))
        nothing = "No puzzle fits. Widen the choice under Choose puzzles."
        tally = f"{sum(outcomes.get(each.id, False) for each in puzzles)} of {len(puzzles)} solved. "

if attempt:
    display.show_attempt(attempt)
else:
    st.info(nothing)
# Under the table, so that a phone shows the cards without scrolling.
with st.container(horizontal=True, vertical_alignment="center"):
    if attempt:
        rules_popover(attempt.view.rules)
    st.markdown(tally + display.due_line(due))
