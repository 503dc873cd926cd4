"""The boxes for one hand, in the order that a hand fills them: bid, meld, tricks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import streamlit as st

from engine.basics.cards import Side
from engine.rules.house_rules import LARGEST_FIGURE
from tutor.features.score_pad import possible
from tutor.features.score_pad.entry import Course, Entry, courses
from tutor.features.score_pad.pad import Pad
from tutor.features.score_pad.reckoning import melding_sides, points_left, trick_questions, unplayed_ending
from tutor.plain_text import escape_markdown
from tutor.ui.widgets.number_box import number_box

_COURSES = {
    Course.PLAYED: "Played",
    Course.THROWN_IN: "Thrown in",
    Course.NO_MARRIAGE: "No marriage",
    Course.MOON: "Shot the moon",
    Course.DECLARED_OUT: "Declared out",
}


def hand_form(pad: Pad, start: Entry, key: str) -> Entry:
    """What the boxes now hold. They open with `start`, and show only what this hand needs."""
    rules, side, bid = pad.rules, None, None
    if rules.has_auction:
        side = _side(pad, "Who won the bid?", start, key)
        bid = number_box(
            "Bid",
            0,
            LARGEST_FIGURE,
            start.bid,
            rules.bid_step,
            key=f"{key}-bid",
            placeholder=f"{possible.possible_bids(rules)[0]} or more",
        )
    course = _course(pad, start, key)
    if course is Course.DECLARED_OUT:
        side = _side(pad, "Who declared out?", start, key)
    entry = Entry(course=course, side=side, bid=bid)
    if not (sides := melding_sides(entry, rules)):
        return entry

    st.markdown("**Meld that needs no trump**" if course is Course.NO_MARRIAGE else "**Meld**")
    melds = _figures(pad, sides, start.melds, {}, possible.meld_unit(rules), f"{key}-meld", "meld")
    entry = entry.model_copy(update={"melds": melds})
    if unplayed_ending(entry, rules):
        return entry
    return _trick_answers(pad, _trick_points(pad, entry, start, key), start, key)


def _side(pad: Pad, question: str, start: Entry, key: str) -> Side | None:
    return st.segmented_control(
        question,
        pad.rules.sides,
        default=start.side,
        required=True,
        format_func=lambda side: escape_markdown(pad.name(side)),
        key=f"{key}-side",
        width="stretch",
    )


def _course(pad: Pad, start: Entry, key: str) -> Course:
    ways = courses(pad.rules)
    if len(ways) == 1:
        return Course.PLAYED
    chosen = st.pills(
        "How did the hand go?",
        ways,
        default=start.course if start.course in ways else Course.PLAYED,
        required=True,
        format_func=lambda course: _COURSES[course],
        key=f"{key}-course",
        label_visibility="collapsed",
        wrap=True,
    )
    return chosen or Course.PLAYED


def _trick_points(pad: Pad, entry: Entry, start: Entry, key: str) -> Entry:
    rules, key = pad.rules, f"{key}-points"
    stopped = entry.course is Course.DECLARED_OUT
    note = "Those won so far." if stopped else f"{rules.all_trick_points} in all. An empty box gets the rest."
    note += " Enter them as counted: the pad rounds them." * (rules.round_tricks and not stopped)
    note += " The bidders count the buried cards too." * bool(rules.widow)
    st.markdown(f"**Trick points**  \n:small[:gray[{note}]]")
    # Read ahead, so that an empty box can show what the boxes after it leave over.
    typed = {
        side: st.session_state.get(f"{key}-{side}", start.trick_points.get(side)) for side in rules.sides
    }
    rest = points_left(entry.model_copy(update={"trick_points": _written(typed)}), rules)
    points = _figures(
        pad, rules.sides, start.trick_points, rest, possible.trick_point_unit(rules), key, "points"
    )
    return entry.model_copy(update={"trick_points": points})


def _trick_answers(pad: Pad, entry: Entry, start: Entry, key: str) -> Entry:
    """An answer can settle the next question or raise it, so they are asked one by one."""
    for side in pad.rules.sides:
        if side in trick_questions(entry, pad.rules):
            answer = st.segmented_control(
                f"Did {escape_markdown(pad.name(side))} win a trick, even one with no points in it?",
                (True, False),
                default=start.won_a_trick.get(side),
                required=True,
                format_func=lambda yes: "Yes" if yes else "No",
                key=f"{key}-trick-{side}",
                width="stretch",
            )
            if answer is not None:
                entry = entry.model_copy(update={"won_a_trick": {**entry.won_a_trick, side: answer}})
    return entry


def _figures(
    pad: Pad,
    sides: Sequence[Side],
    start: Mapping[Side, int],
    hints: Mapping[Side, int],
    step: int,
    key: str,
    what: str,
) -> dict[Side, int]:
    """A box for each side, in one row even on a phone."""
    figures = {}
    row = st.container(key=f"figures-{key}")
    columns = row.columns(len(sides), gap="xsmall", vertical_alignment="bottom", wrap=False)
    for side, column in zip(sides, columns, strict=True):
        label, hint = f"{escape_markdown(pad.name(side))} {what}", str(hints.get(side, ""))
        with column:
            figures[side] = number_box(
                label, 0, LARGEST_FIGURE, start.get(side), step, key=f"{key}-{side}", placeholder=hint
            )
    return _written(figures)


def _written(figures: Mapping[Side, int | None]) -> dict[Side, int]:
    return {side: figure for side, figure in figures.items() if figure is not None}
