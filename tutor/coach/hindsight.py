"""What the open-hand solver makes of the play, in a line that is kept apart from the grades."""

from __future__ import annotations

from engine import PinochleError, State
from engine.analysis.hindsight import BUDGET, Hindsight, Step, hindsight
from engine.basics.cards import SEAT_NAMES, Seat, label
from tutor.coach.words import card_list

HINDSIGHT_LABEL = "Hindsight"
SOLVING = "Trying every way to play it, from the last trick back. This takes some seconds."


def hindsight_line(state: State, seat: Seat | None = None, *, budget: int = BUDGET) -> str | None:
    """None if there was no play to solve, or a hand is unknown. `seat` matters only in two-handed."""
    try:
        seen = hindsight(state, None if state.rules.has_auction else seat, budget=budget, contract_only=True)
    except PinochleError:
        return None
    if seen.start is None:
        story = "this hand is too large to solve with all cards seen."
    elif state.rules.has_auction:
        story = _contract(state, seen)
    else:
        story = _last_tricks(seen)
    return f"{HINDSIGHT_LABEL}, which is no part of any grade: {story}"


def _contract(state: State, seen: Hindsight) -> str:
    assert seen.start
    contract = "the moon" if state.moon else f"the contract of {state.bid}"
    since = "" if seen.exact_from == 1 else f" from trick {seen.exact_from} on"
    verdict = "could be made" if seen.start.makeable else "could not be made"
    story = f"with all cards seen, {contract} {verdict} against the best defence{since}."
    turns = seen.turning_points
    if len(turns) > 1:
        story += f" It changed hands {'twice' if len(turns) == 2 else f'{len(turns)} times'}."
    last = " for the last time" if len(turns) > 2 else ""
    if seen.slipped:
        story += f" It slipped{last} {_at(seen.slipped)}."
    elif seen.handed_over:
        story += f" The defence let it through{last} {_at(seen.handed_over)}."
    if seen.exact_from != 1:
        story += " The tricks before that are too many to solve."
    return story


def _last_tricks(seen: Hindsight) -> str:
    assert seen.start and seen.now
    name = SEAT_NAMES[seen.side]
    story = (
        f"with all cards seen, best play by both from trick {seen.exact_from} on "
        f"would leave {name} with {seen.start.points} trick points."
    )
    slips = [step for step in seen.steps if step.seat == seen.side and step.cost]
    if not slips:
        return f"{story} {name} gave none away." if seen.steps else story
    worst = max(slips, key=lambda step: step.cost)
    return f"{story} {name}'s costliest card gave away {worst.cost} {_at(worst)}."


def _at(step: Step) -> str:
    played = f"at trick {step.trick}, where {SEAT_NAMES[step.seat]} played the {label(step.card)}"
    # A card can lose the moon without losing a point.
    return played if step.card in step.best else f"{played} and not the {card_list(step.best, 'or')}"
