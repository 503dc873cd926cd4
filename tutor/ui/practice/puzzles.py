"""Sets the puzzles, and the learner's own mistakes, on the page."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

import streamlit as st

from engine.play.position import Action
from engine.rules.games import PRESETS
from scenarios.puzzle_files import DIFFICULTIES, Puzzle
from tutor import coach
from tutor.coach.rules import rules_title
from tutor.data.progress import Mistake
from tutor.data.store import Store
from tutor.features.practice.puzzles.solving import ANY, Attempt, Filter
from tutor.plain_text import escape_markdown
from tutor.table.scene import Choice, Note
from tutor.ui.practice import table

MOST_DUE = 20
_ATTEMPT = "puzzle-attempt"


def theme_name(theme: str) -> str:
    return coach.THEMES[theme].name if theme in coach.THEMES else theme


def follow_link(puzzles: Sequence[Puzzle], game: str) -> Puzzle | None:
    """Other pages link here with `mistakes` or `theme`, and a teacher with `puzzle`. A link acts once."""
    asked = st.query_params.to_dict()
    if not asked.keys() & {"mistakes", "theme", "puzzle"}:
        return None
    st.query_params.clear()
    st.session_state["puzzle-source"] = "mistakes" if "mistakes" in asked else "puzzles"
    if games := {each.view.rules.base for each in puzzles if each.theme == asked.get("theme")}:
        st.session_state["puzzle-game"] = game if game in games else ANY
        st.session_state["puzzle-theme"], st.session_state["puzzle-level"] = asked["theme"], ANY
    elif asked.get("theme") in coach.THEMES:
        st.toast("No puzzle has that theme yet, so here are the others.")
    named = next((each for each in puzzles if each.id == asked.get("puzzle")), None)
    if named and _ATTEMPT in st.session_state:
        st.session_state[_ATTEMPT][1].is_left = True
    elif "puzzle" in asked and not named:
        st.toast("There is no puzzle of that name.")
    return named


def choose_filter(puzzles: Sequence[Puzzle], game: str) -> Filter:
    """The game starts as the one in force. Only themes that it has puzzles for are offered."""
    games = [*PRESETS, ANY]
    with st.popover("Choose puzzles"):
        st.session_state.setdefault("puzzle-game", game)
        game = st.selectbox("Game", games, format_func=str.capitalize, key="puzzle-game")
        themes = sorted(
            {each.theme for each in puzzles if each.theme and Filter(game).admits(each)}, key=theme_name
        )
        theme = st.selectbox(
            "Theme",
            [ANY, *themes],
            format_func=lambda each: "Any" if each == ANY else theme_name(each),
            key="puzzle-theme",
        )
        levels: dict[int | str, str] = dict([(ANY, "Any"), *DIFFICULTIES.items()])
        difficulty = st.selectbox(
            "Difficulty", list(levels), format_func=levels.__getitem__, key="puzzle-level"
        )
    return Filter(game, theme, difficulty)


def attempt_at(store: Store, source: Hashable, pick: Callable[[], Puzzle | Mistake | None]) -> Attempt | None:
    """The attempt under way, or one at what `pick` gives once that is finished or the source has changed."""
    held: tuple[Hashable, Attempt] | None = st.session_state.get(_ATTEMPT)
    if held and held[0] == source and not held[1].is_left:
        return held[1]
    if (subject := pick()) is None:
        return None
    attempt = Attempt(store, subject, held[1].position + 1 if held else 0)
    st.session_state[_ATTEMPT] = (source, attempt)
    return attempt


def show_attempt(attempt: Attempt) -> None:
    view = attempt.view

    def act(action: Action) -> None:
        if action == table.NEXT:
            attempt.is_left = True
        elif action == table.AGAIN:
            attempt.try_again()
        elif action == table.GIVE_UP:
            attempt.reveal()
        elif attempt.ruling is None and table.is_legal(view, action):
            attempt.answer(action)

    def hint() -> None:
        attempt.is_hinted = True

    can_hint = bool(attempt.clue) and not attempt.is_hinted
    goal = f"{rules_title(view.rules)} · game to {view.target}"
    scene = table.asking(view, attempt.position, goal, _task(attempt), can_hint=can_hint)
    if said := attempt.said():
        buttons = [Choice("Try again", table.AGAIN, primary=True), Choice("Show the answer", table.GIVE_UP)]
        buttons = [Choice("Next", table.NEXT, primary=True)] if attempt.is_over else buttons
        scene = table.answered(scene, view, said, *buttons)
    if attempt.is_over:
        scene = replace(scene, notes=[replace(scene.notes[0], footnote=_footnote(attempt.subject))])
    table.show_table(scene, act, hint, key="puzzle-table")
    table.show_story(view, attempt.store)


def _task(attempt: Attempt) -> Note:
    subject = attempt.subject
    if attempt.is_hinted and attempt.clue:
        return Note("hint", "Think of this.", attempt.clue, "Hint")
    if isinstance(subject, Mistake):
        return Note(
            "hint",
            "Find the best choice.",
            "You met this position before, and missed a better choice.",
            "Your own hand",
        )
    text = "One choice stands clear of the rest. Any that is nearly as good counts too."
    return Note(
        "hint",
        subject.title or "Find the best choice.",
        text if subject.mined else "",
        DIFFICULTIES[subject.difficulty],
    )


def _footnote(subject: Puzzle | Mistake) -> str:
    if isinstance(subject, Mistake):
        return f"The first time, you chose to {coach.describe_action(subject.view, subject.action)}."
    theme = f"Theme: {theme_name(subject.theme)}. " if subject.theme else ""
    return f"{theme}Puzzle {subject.id}."


def show_problems(problems: Sequence[object]) -> None:
    for problem in problems:
        st.warning(escape_markdown(f"A puzzle file was left out. {problem}"))


def due_line(due: Sequence[Mistake]) -> str:
    if not due:
        return ""
    return (
        f"{len(due)}{' or more' * (len(due) >= MOST_DUE)} of your mistakes {'are' if due[1:] else 'is'} due."
    )
