"""One decision put on the card table, and what the player there would remember of the hand."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

import streamlit as st

from engine import Phase, PinochleError, View
from engine.basics.cards import label, labels
from engine.play import referee
from engine.play.position import Action
from tutor.coach import explain_call
from tutor.coach.words import action_cards
from tutor.data.store import Store
from tutor.features.practice.rulings import Ruling
from tutor.plain_text import escape_markdown
from tutor.table.frames import frame_of
from tutor.table.knowledge import what_you_know
from tutor.table.names import seat_name, told
from tutor.table.scene import Choice, Note, Scene, Turn
from tutor.table.sheets import melds_of
from tutor.table.turns import turn_of
from tutor.ui.practice.display import suit_colours
from tutor.ui.widgets import table

NEXT, AGAIN, GIVE_UP = "next", "try again", "show answer"

STYLE = """<style>
.stMainBlockContainer { max-width: 1200px; padding-inline: clamp(8px, 3vw - 3px, 40px) }
.stMainBlockContainer h1 { padding-block: 0 4px; font-size: clamp(1.5rem, 4vw, 2rem) }
.stForm [data-testid="stWidgetLabel"] p { font-size: 1rem; font-weight: 600 }
.stForm .stSlider [data-testid="stWidgetLabel"] { margin-bottom: .75rem }
.stForm .stButtonGroup button, .st-key-drill-options button { height: auto; min-height: 2.6rem }
.stForm .stButtonGroup button p, .st-key-drill-options button p { font-size: 1.1rem }
</style>"""


def asking(view: View, position: int, goal: str, task: Note, *, can_hint: bool = False) -> Scene:
    received = (view.passed if view.phase is Phase.RETURN else view.widow if not view.shown else ()) or ()
    turn = turn_of(view)
    # In a question, one gold button among plain ones would pass for the answer.
    choices, bids = ([replace(each, primary=False) for each in row] for row in (turn.choices, turn.bids))
    return Scene(
        position=position,
        frames=[frame_of(view, received=received)],
        turn=replace(turn, choices=choices, bids=bids),
        goal=goal,
        melds=melds_of(view),
        notes=[task],
        facts=what_you_know(view),
        can_hint=can_hint,
        has_undo=False,
        has_hint=can_hint,
    )


def answered(scene: Scene, view: View, ruling: Ruling, *buttons: Choice) -> Scene:
    text = "\n".join(ruling.reasons)
    footnote = "Standard is the computer’s steady player." if "Standard" in text else ""
    note = Note("agrees" if ruling.right else "differs", ruling.headline, text, footnote=footnote)
    lit = () if ruling.shown is None else action_cards(view, ruling.shown)
    return replace(scene, turn=Turn(ruling.headline, choices=buttons), notes=[note], lit=lit, has_hint=False)


def show_table(
    scene: Scene, act: Callable[[Action], None], hint: Callable[[], None] | None = None, *, key: str
) -> None:
    def receive(click: table.Click) -> None:
        if click.position != scene.position:
            return
        if click.kind == "act" and click.action is not None:
            act(click.action)
        elif click.kind == "hint" and hint:
            hint()

    table.card_table(scene, on_click=receive, key=key)


def story(view: View) -> list[str]:
    """The advice rests on all that the seat has seen, so the learner must be able to see it too."""
    highest = {call.seat: call.bid for call in view.auction if call.bid}
    calls = [
        f"{seat_name(seat, view)} " + (f"bid up to {highest[seat]}" if seat in highest else "passed")
        for seat in dict.fromkeys(call.seat for call in view.auction)
    ]
    lines = [f"{'; '.join(calls)}."] if calls else []
    lines += filter(
        None, (explain_call(view.auction, place, view.rules) for place in range(len(view.auction)))
    )
    lines += [f"The widow was {labels(view.widow)}."] if view.widow else []
    giving = (Phase.PASS, Phase.RETURN, Phase.BURY)
    lines += [f"{told(move, view)}." for move in view.moves if move.phase in giving]
    lines += [
        f"{seat_name(seat, view)} melded {labels(cards) or 'nothing'}." for seat, cards in view.shown.items()
    ]
    lines += [
        f"{seat_name(seat, view)} is known to hold {labels(cards)}." for seat, cards in view.known.items()
    ]
    for number, trick in enumerate(view.tricks, 1):
        cards = ", ".join(
            f"{seat_name(seat, view)} {label(card)}"
            for seat, card in zip(trick.seats, trick.cards, strict=True)
        )
        lines.append(f"Trick {number}: {cards}. {seat_name(trick.winner or '', view)} took it.")
    return lines


def show_story(view: View, store: Store) -> None:
    if lines := story(view):
        with st.expander("The hand so far", expanded=bool(view.passed or view.buried)):
            st.markdown("  \n".join(map(escape_markdown, lines)).translate(suit_colours(store)))


def is_legal(view: View, action: Action) -> bool:
    try:
        referee.checked(view, action)
    except PinochleError:
        return False
    return True
