"""Turns a step's keys into a real position, through the engine's record."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import engine
from engine import PinochleError, Rules, State, View
from engine.basics.cards import Suit
from engine.basics.schema import unknown
from engine.rules.bidding import bids_above
from engine.rules.hands import in_order
from engine.rules.house_rules import rules_keys
from engine.text.notation import read_suit
from scenarios.files import ScenarioError, at
from scenarios.lesson_files import Step
from tutor.table.frames import frame_of, frames_of
from tutor.table.questions.on_table import (
    LEARNER,
)
from tutor.table.scene import Frame

_JUMPS = {"bid": 1, **{f"jump {steps}": steps for steps in range(2, 10)}}


def state_of(step: Step, rules: Rules) -> State:
    """The learner is South, and only South's cards are known."""
    record: dict[str, Any] = {"rules": rules_keys(rules)}
    for key in ("trump", "dealer", "passed", "widow", "turned", "stock", "melds", "play"):
        if value := getattr(step, key):
            record[key] = value
    if step.calls:
        record["auction"] = _auction(step.calls, rules)
    if step.bidder:
        record["contract"] = {"seat": step.bidder, "bid": rules.min_bid}
    if step.passed:
        # The file lists the cards best first, for tables that pass fewer.
        record["passed"] = " ".join(in_order(step.passed, rules)[: rules.pass_cards])
    in_play = rules.has_auction and step.trump and "play" in step.model_fields_set
    hand = engine.parse(step.hand, rules)
    if len(hand) > rules.hand_size:
        hand = hand.without(engine.parse(step.spare, rules))
    record["holding" if in_play else "hands"] = {LEARNER: str(hand)}
    if step.bidder and rules.first_leader == "dealers-left":
        # With the dealer on the bidder's right, the bidder leads as the step expects.
        right_of = {rules.left_of(seat): seat for seat in rules.seats}
        record.setdefault("dealer", right_of.get(step.bidder[0].upper()))
    return engine.from_record(record)


def trump_of(step: Step) -> Suit | None:
    with at("trump"):
        return read_suit(step.trump) if step.trump else None


def view_to_act(state: State) -> View:
    if state.to_act != LEARNER:
        raise PinochleError("It is not South's turn in this position, and the learner sits South.")
    return state.view(LEARNER)


def learners_frame(state: State) -> Frame:
    view = state.view(LEARNER)
    received = view.passed if view.phase is engine.Phase.RETURN else view.widow if not view.buried else None
    return _bare(frame_of(view, received=received or ()))


def lead_up(state: State) -> list[Frame]:
    """The cards played so far, one by one."""
    views = [*(before.view(LEARNER) for before, _ in state.history()), state.view(LEARNER)]
    views = [view for view in views if view.phase in (engine.Phase.PLAY, engine.Phase.MELD)]
    return [_bare(frame) for frame in frames_of(views, 0, False)[:-1]] if len(views) > 1 else []


def _bare(frame: Frame) -> Frame:
    return replace(frame, scores=(), board=None)


def _auction(calls: list[str], rules: Rules) -> list[int | str]:
    """Calls name no figures, so that they fit any ladder of bids."""
    made: list[int | str] = []
    high = None
    for call in calls:
        if call == "pass":
            made.append(call)
            continue
        if call not in _JUMPS:
            raise ScenarioError(unknown("call", call, ["pass", *_JUMPS]), "calls")
        # An opening jump is counted from the lowest bid.
        open_bids = bids_above(high or (None if call == "bid" else rules.min_bid), rules)
        if len(open_bids) < _JUMPS[call]:
            raise ScenarioError("The bidding cannot go that high.", "calls")
        made.append(high := open_bids[_JUMPS[call] - 1])
    return made
