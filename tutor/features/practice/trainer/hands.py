"""The trainer's hands: one on which to name a ceiling, or a call to make in a live auction."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from engine import Cards, Phase, Rules, View
from engine.analysis.margins import band
from engine.analysis.values import analyze
from engine.basics.frozen import FrozenDict
from engine.play import choices
from engine.play.position import PASS
from engine.rules.melds import meld_points
from engine.rules.scoring import Standing
from engine.strategies.networks import estimated_limits
from tutor.features.practice.deals import any_deal, any_hand, decisions, rng_for
from tutor.features.practice.trainer.counting_rule import RUN_RANKS, run_cards, suits_open
from tutor.table.questions.series import Topic

CEILING, CALL = "ceiling", "call"
TASKS = {CEILING: "Name your ceiling", CALL: "Make one call"}
KINDS = {
    "any": "Any hand",
    "close": "Close decisions",
    "near-run": "One short of a run",
    "no-meld": "No meld",
    "partner": "Partner has bid",
    "endgame": "End of the game",
}

# House rules can put a kind of hand all but out of reach. The last hand tried is then used.
_HANDS_TRIED, _DEALS_TRIED = 20_000, 40
_CLOSE = 30  # tens scale


class Deal(NamedTuple):
    """A hand on which to name a ceiling."""

    hand: Cards
    rules: Rules


def kinds_for(task: str, rules: Rules) -> dict[str, str]:
    """The kinds that make sense: a ceiling is named before any call, in a game just begun."""
    lacking = set()
    if task == CEILING or len(rules.seats) < 4:
        lacking.add("partner")
    if task == CEILING or rules.single_deal:
        lacking.add("endgame")
    names = {**KINDS, "no-meld": "Little meld"} if _needs_meld(rules) else KINDS
    return {kind: name for kind, name in names.items() if kind not in lacking}


def topic_for(task: str, kind: str, rules: Rules) -> Topic:
    return Topic(f"{task}/{kind}", rules)


def hand_for(topic: Topic, number: int) -> Deal | View:
    task, kind = topic.id.split("/")
    rng = rng_for("bidding", topic.id, number)
    return _deal(kind, topic.rules, rng) if task == CEILING else _call(kind, topic.rules, rng)


def is_near_run(hand: Cards, rules: Rules) -> bool:
    return max((run_cards(hand, suit) for suit in suits_open(hand, rules)), default=0) == len(RUN_RANKS) - 1


def has_no_meld(hand: Cards, rules: Rules) -> bool:
    """Nothing but a dix. Where trump needs a marriage, or hands are large, nothing but two marriages or so."""
    most = rules.scaled(80 if _needs_meld(rules) else 10)
    return all(meld_points(hand, suit, rules) <= most for suit in suits_open(hand, rules))


def _needs_meld(rules: Rules) -> bool:
    return rules.trump_needs_marriage or rules.copies == 4


def _is_of_kind(hand: Cards, kind: str, rules: Rules) -> bool:
    test = {"near-run": is_near_run, "no-meld": has_no_meld}.get(kind)
    return bool(suits_open(hand, rules)) and (test is None or test(hand, rules))


def _deal(kind: str, rules: Rules, rng: Random) -> Deal:
    for _ in range(_HANDS_TRIED):
        hand = any_hand(rules, rng)
        if _is_of_kind(hand, kind, rules) and (kind != "close" or _is_close_hand(hand, rules)):
            break
    return Deal(hand, rules)


def _is_close_hand(hand: Cards, rules: Rules) -> bool:
    """Two suits vie to be trump. With a widow trump comes later, so the question is whether to bid at all."""
    best, second, *_ = sorted(estimated_limits(hand, rules).values(), reverse=True)
    gap = abs(best - rules.min_bid) if rules.widow_size else best - second
    return gap <= band(_CLOSE, rules) / 2


def _call(kind: str, rules: Rules, rng: Random) -> View:
    turns: list[View] = []
    for _ in range(_DEALS_TRIED):
        turns = _turns(kind, rules, rng) or turns
        fitting = [view for view in turns if _fits(view, kind)]
        if fitting and _is_confirmed(view := rng.choice(fitting), kind):
            return view
    return turns[-1]


def _turns(kind: str, rules: Rules, rng: Random) -> list[View]:
    for _ in range(_HANDS_TRIED // len(rules.seats)):
        state = any_deal(rules, rng, _near_the_end(rules, rng) if kind == "endgame" else None)
        if any(_is_of_kind(hand, kind, rules) for hand in state.hands.values()):
            break
    turns = []
    for view in decisions(state):
        if view.phase is not Phase.AUCTION:
            break
        turns.append(view)
    return turns


def _near_the_end(rules: Rules, rng: Random) -> Standing:
    if rules.deals:
        lead = {side: rng.randrange(0, 2 * rules.min_bid, rules.scaled(10)) for side in rules.sides}
        so_far = FrozenDict({side: (rules.deals - 1) * rules.min_bid // 2 + lead[side] for side in lead})
        return Standing(so_far, rules.target, deals_played=rules.deals - 1)
    ten, reach = rules.scaled(10), min(rules.min_bid * 3 // 2, rules.target)
    scores = {side: rules.target - rng.randrange(ten, max(reach, ten) + 1, ten) for side in rules.sides}
    return Standing(FrozenDict(scores), rules.target)


def _fits(view: View, kind: str) -> bool:
    bids = choices.open_bids(view)
    if not bids or choices.must_open(view) or not _is_of_kind(view.hand, kind, view.rules):
        return False
    if kind == "partner":
        return any(call.bid and call.seat == view.rules.partner_of(view.seat) for call in view.auction)
    # An auction has many early calls that need no thought.
    room = max(estimated_limits(view.hand, view.rules).values()) - bids[0]
    return abs(room) <= band(2 * _CLOSE, view.rules) or (
        kind != "close" and len(view.auction) < len(view.rules.seats)
    )


def _is_confirmed(view: View, kind: str) -> bool:
    if kind != "close":
        return True
    analysis = analyze(view, samples=300)
    gap = analysis.option(choices.open_bids(view)[0]).value - analysis.option(PASS).value
    return abs(gap) <= band(_CLOSE, view.rules)
