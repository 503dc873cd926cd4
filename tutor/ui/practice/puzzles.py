"""Puzzles on the page: the table, the links to it, its filter and its notices."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from engine.rules.games import PRESETS
from scenarios.puzzle_files import DIFFICULTIES, Puzzle, load_puzzles
from tutor import coach
from tutor.data.progress import Mistake, due_mistakes, exercises
from tutor.data.rule_sets import rules_in_force
from tutor.data.store import Store, home
from tutor.features.practice.puzzles.attempt import PuzzleAttempt, mistake_attempt, puzzle_attempt, theme_name
from tutor.features.practice.puzzles.rating import rating_after, rating_in_words
from tutor.features.practice.puzzles.serving import ANY, Filter, solved, themes_of
from tutor.plain_text import escape_markdown
from tutor.ui.company import ask_company
from tutor.ui.home import ten_minutes
from tutor.ui.practice.display import choose, choose_in_popover
from tutor.ui.questions import sender, show_hand_so_far, show_question
from tutor.ui.rules import rules_popover
from tutor.ui.visitor import current_store

MOST_DUE = 20
_LINKED = "puzzle-linked"


def show_puzzles() -> None:
    """Puzzles with one clear answer, and your own mistakes when they are due."""
    store = current_store()
    loaded, due = load_puzzles(home() / "scenarios"), due_mistakes(store, MOST_DUE)
    game = rules_in_force(store).base
    linked = follow_link(loaded.items, game)
    show_problems(loaded.problems)

    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        sources = {"puzzles": "Puzzles", "mistakes": "Your mistakes"}
        is_own = choose("Source", sources, None, key="puzzle-source") == "mistakes"
        if is_own:
            attempt_now: Callable[[], PuzzleAttempt | None] = partial(mistake_attempt, store)
            nothing = (
                "Nothing is due. Mistakes from your games and reviews come back here, and again days later."
            )
            tally = ""
        else:
            wanted = choose_filter(loaded.items, game)
            puzzles, answers = list(filter(wanted.admits, loaded.items)), exercises(store, "puzzle")
            outcomes = solved(answers)
            offered = [linked] if linked and link_holds(linked, store, wanted) else puzzles
            attempt_now = partial(puzzle_attempt, store, offered) if offered else lambda: None
            nothing = "No puzzle fits. Widen the choice under Choose puzzles."
            done = sum(outcomes.get(each.id, False) for each in puzzles)
            tally = f"**{rating_in_words(rating_after(answers))}** {done} of {len(puzzles)} solved. "

    ten_minutes.show_step(store, "mistakes" if is_own else "puzzles")
    if attempt := attempt_now():
        show_question(attempt, sender(attempt_now), key="puzzle-table")
        show_hand_so_far(attempt)
    else:
        st.info(nothing)
    # Under the table, so that a phone shows the cards without scrolling.
    with st.container(horizontal=True, vertical_alignment="center"):
        if attempt:
            rules_popover(attempt.subject.view.rules)
        st.markdown(tally + due_line(due))
    if attempt and isinstance(attempt.subject, Puzzle):  # a mistake keeps the table at which it was made
        ask_company(store)


def follow_link(puzzles: Sequence[Puzzle], game: str) -> Puzzle | None:
    """Other pages link here with `mistakes`, `theme` or `principle`, and a teacher with `puzzle`."""
    address = st.query_params
    if address.pop("mistakes", None) is not None:
        address["source"] = "mistakes"
    if principle := address.pop("principle", None):
        address["theme"] = principle
    linked = Filter(theme=address.get("theme", ""))
    if games := {each.rules.base for each in puzzles if linked.admits(each)}:
        if game not in games:
            address.setdefault("game", ANY)
    elif principle or linked.theme in coach.THEMES:
        del address["theme"]
        st.toast("No puzzle has that theme yet, so here are the others.")
    named = next((each for each in puzzles if each.id == address.get("puzzle")), None)
    if not named and address.pop("puzzle", None) is not None:
        st.toast("There is no puzzle of that name.")
    if not named:
        st.session_state.pop(_LINKED, None)
    if "theme" in address or named:
        address.setdefault("source", "puzzles")
    return named


def link_holds(puzzle: Puzzle, store: Store, wanted: Filter) -> bool:
    """A linked puzzle stays, through a refresh too, until the learner goes on or chooses others."""
    now = (puzzle.id, puzzle_attempt(store, [puzzle]).place.step, wanted)
    if st.session_state.setdefault(_LINKED, now) != now:
        del st.query_params["puzzle"], st.session_state[_LINKED]
    return "puzzle" in st.query_params


def choose_filter(puzzles: Sequence[Puzzle], game: str) -> Filter:
    """The game starts as the one in force. Only themes that it has puzzles for are offered."""
    games = {name: name.capitalize() for name in (*PRESETS, ANY)}
    levels = {ANY: "Any", **{str(level): name for level, name in DIFFICULTIES.items()}}
    with st.popover("Choose puzzles"):
        game = choose_in_popover("Game", games, game, key="puzzle-game")
        found = {name for each in puzzles for name in themes_of(each) if Filter(game, name).admits(each)}
        themes = {ANY: "Any", **{each: theme_name(each) for each in sorted(found, key=theme_name)}}
        theme = choose_in_popover("Theme", themes, ANY, key="puzzle-theme")
        level = choose_in_popover("Difficulty", levels, ANY, key="puzzle-level")
    return Filter(game, theme, ANY if level == ANY else int(level))


def show_problems(problems: Sequence[object]) -> None:
    for problem in problems:
        st.warning(escape_markdown(f"A puzzle file was left out. {problem}"))


def due_line(due: Sequence[Mistake]) -> str:
    if not due:
        return ""
    return (
        f"{len(due)}{' or more' * (len(due) >= MOST_DUE)} of your mistakes {'are' if due[1:] else 'is'} due."
    )
