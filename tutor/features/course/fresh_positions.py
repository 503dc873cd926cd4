"""Positions in which a principle matters: the coach follows it, and ignoring it clearly costs."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

import engine
from engine import Cards, Phase, PinochleError, Rules, View
from engine.analysis.judgement import judge
from engine.analysis.margins import HUGE, LARGE, SMALL, band
from engine.play import choices
from engine.play.dealer import DEAL_NUMBERS
from engine.play.equals import equal_cards
from engine.play.position import GIVING, PASS, Action
from engine.rules.bidding import high_call
from engine.rules.count import count_hand
from engine.rules.melds import meld_points
from engine.rules.tricks import beats
from engine.simulation import pool
from engine.strategies import veteran
from engine.strategies.decision import Choice
from engine.strategies.principles import PRINCIPLES
from tutor.table.judging import grade_at

_DEALS_TRIED, _POSITIONS_TRIED = 400, 60
_STRICT_TRIES = (
    10  # in which the move set against the principle is the one that Veteran would make without it
)
_FIRST_LOOK = 256  # deals
_NEAR_THE_COUNT = range(20, 101)  # on the tens scale: neither a toss-up nor plain at a glance
_PHASES = (Phase.AUCTION, Phase.TRUMP, Phase.PASS, Phase.RETURN, Phase.BURY, Phase.PLAY)
_LAST_PHASE = {"auction": Phase.AUCTION, "trump": Phase.TRUMP, "pass": Phase.BURY, "return": Phase.BURY}


class NoPositionError(PinochleError):
    def __init__(self) -> None:
        super().__init__("No position was found in which this idea matters under your rules.")


class Position(NamedTuple):
    view: View
    instead: Action  # a move that ignores the principle


def shows_the_cost(position: Position, principles: Sequence[str], policy: str) -> bool:
    """By the one judgement, so that a lesson and the coach cannot disagree."""
    view, instead = position
    usual = veteran.choose(view)
    return (
        any(_illustrates(each, view, usual, instead) for each in principles)
        and judge(view, policy).move == usual.action
        and grade_at(view, instead, policy).loss_is_clear
    )


def find_position(principles: Sequence[str], rules: Rules, policy: str, rng: Random) -> Position:
    """For one of the principles at random, or for another if that one seldom matters."""
    for principle in rng.sample(principles, len(principles)):
        # Otherwise most answers would be the same, and could be given without counting.
        bids = rng.random() < 0.5
        for tried, found in enumerate(islice(_candidates(principle, rules, bids, rng), _POSITIONS_TRIED)):
            position = _with_another_lead(found, policy) if tried >= _STRICT_TRIES else found
            if _looks_clear(position, policy) and shows_the_cost(position, [principle], policy):
                return position
    raise NoPositionError


def _candidates(principle: str, rules: Rules, bids: bool, rng: Random) -> Iterator[Position]:
    """At most one from each deal."""
    last_phase = _LAST_PHASE.get(PRINCIPLES[principle].phase, Phase.PLAY)
    turn = pool.turns()  # the search holds the interpreter, so it gives way to clicks as a simulation does
    for _ in range(_DEALS_TRIED):
        with turn():
            found = [
                Position(view, instead)
                for view, usual in _turns(rules, rng.randrange(DEAL_NUMBERS), last_phase)
                if _may_apply(principle, view, usual)
                and (instead := _ignoring(principle, view, usual, bids))
                and _illustrates(principle, view, usual, instead)
            ]
        if found:
            yield rng.choice(found)


def _turns(rules: Rules, deal: int, last_phase: Phase) -> Iterator[tuple[View, Choice]]:
    """Veteran's turns until half of the cards in hand are gone, while there is still little to remember."""
    state = engine.deal(rules, deal)
    while state.to_act and len(state.tricks) < rules.tricks_in_hand - rules.hand_size // 2:
        view = state.view(state.to_act)
        if view.phase in _PHASES[_PHASES.index(last_phase) + 1 :]:
            return
        usual = veteran.choose(view)
        if usual.action not in choices.announcements(view) and not view.awaits_bidder:
            yield view, usual
        state = state.apply(usual.action)


def _ignoring(principle: str, view: View, usual: Choice, bids: bool) -> Action | None:
    if view.phase is Phase.AUCTION:
        return _other_call(principle, view, usual, bids)
    if view.phase is Phase.TRUMP:
        others = [suit for suit in choices.trump_suits(view.hand, view.rules) if suit != usual.action]
        return max(others, key=lambda suit: meld_points(view.hand, suit, view.rules), default=None)
    if principle == "give-them-nothing":
        return _cheapest_gift(view, str(usual.action))
    return veteran.choose_without(view, principle)


def _other_call(principle: str, view: View, usual: Choice, bids: bool) -> Action | None:
    open_bids, high = choices.open_bids(view), high_call(view.auction)
    if not open_bids or choices.must_open(view):
        return None
    if principle == "bid-to-the-count":
        total = count_hand(view.hand, view.rules, view.auction, view.seat).total
        gap = abs(total - open_bids[0]) * 10 // view.rules.scaled(10)
        if not high or gap not in _NEAR_THE_COUNT or (usual.action != PASS) != bids:
            return None
    return open_bids[0] if usual.action == PASS else PASS


def _cheapest_gift(view: View, card: str) -> Action | None:
    points, trump = view.rules.card_points, view.trump or ""
    losers = Cards(
        each
        for each in choices.playable(view).cards
        if each[0] != "A"
        and points(each) > points(card)
        and any(not beats(each, other, trump) for other in view.trick.cards)
    )
    return min(reversed(losers), key=points, default=None)


def _may_apply(principle: str, view: View, usual: Choice) -> bool:
    """Meld is kept whole at every step of a pass, so that principle is seldom the one named."""
    return principle in usual.rule.split() or (principle == "keep-meld-whole" and view.phase in GIVING)


def _illustrates(principle: str, view: View, usual: Choice, instead: Action) -> bool:
    """Whether the two moves differ in just the way that the principle says."""
    if not _may_apply(principle, view, usual) or equal_cards(view, instead, usual.action):
        return False
    if principle == "win-the-points":
        return any(not beats(str(instead), led, view.trump or "") for led in view.trick.cards)
    if view.phase not in GIVING:
        return len({card[1] for card in view.hand}) > 1
    given, trump = Cards(str(usual.action)), view.trump or ""
    winners = sum(card[1] == trump or card[0] == "A" for card in given)
    # Otherwise the answer would turn on cards about which the lessons say nothing, or the opposite.
    if winners < len(given) - 1 if view.phase is Phase.PASS else winners:
        return False
    kept, other = view.hand.without(given), view.hand.without(Cards(str(instead)))

    def gain(measure: Callable[[Cards], int]) -> int:
        return measure(kept) - measure(other)

    match principle:
        case "send-trump":
            return gain(lambda hand: len(hand.of_suit(trump))) < 0
        case "send-aces":
            return gain(lambda hand: sum(card[0] == "A" for card in hand)) < 0
        case "keep-trump-and-aces":
            return gain(lambda hand: sum(card[1] == trump or card[0] == "A" for card in hand)) > 0
        case "empty-a-suit":
            return gain(lambda hand: len({card[1] for card in hand})) < 0
        case "keep-meld-whole":
            whole, left, broken = (meld_points(each, trump, view.rules) for each in (view.hand, kept, other))
            return whole == left > broken
    return True


def _with_another_lead(position: Position, policy: str) -> Position:
    """Veteran's second choice of lead is often nearly as good, so take the best in another suit that is not."""
    view = position.view
    if view.phase is not Phase.PLAY or view.trick.cards:
        return position
    suit = str(veteran.decide(view).action)[1]
    options = judge(view, policy, samples=_FIRST_LOOK).options
    leads = (
        Position(view, each.action)
        for each in options
        if each.action in view.hand.without(view.hand.of_suit(suit))
    )
    return next((each for each in leads if _looks_clear(each, policy)), position)


def _looks_clear(position: Position, policy: str) -> bool:
    """A cheap first look. A close rival, or a cost on the edge of a mark, takes many deals to settle."""
    judgement = judge(position.view, policy, samples=_FIRST_LOOK)
    coach, *others = judgement.options
    small, *larger = (band(tens, position.view.rules) for tens in (SMALL, LARGE, HUGE))
    if judgement.move != judgement.veteran.action or any(
        each.value > coach.value + small / 3 for each in others
    ):
        return False
    if not (instead := judgement.option(position.instead)):
        return True
    cost = coach.value - instead.value
    return cost > small + instead.stderr and all(abs(cost - edge) > instead.stderr for edge in larger)
