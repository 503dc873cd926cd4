"""The last step: a whole auction against the table, in which the learner sits South."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from engine import Cards, IllegalActionError, Phase, Rules, State, View
from engine.analysis.margins import band
from engine.basics.cards import Seat
from engine.basics.frozen import FrozenDict
from engine.play import choices
from engine.play.dealer import start_bid_round
from engine.play.position import REDEAL, Action
from engine.rules.count import count_hand
from engine.rules.scoring import Standing
from engine.strategies import standard, veteran
from engine.strategies.policy import MIXED
from tutor.features.practice.deals import SeldomPlayedError, quick_action, rng_for
from tutor.features.practice.trainer.hands import AUCTION, hand_of_kind, in_turn
from tutor.table.questions.on_table import LEARNER

_OUTBID, _WINS, _PASSES = "outbid", "wins", "passes"


class _Course(NamedTuple):
    """How the auction goes for a learner who bids by the count."""

    end: str
    room: int  # on the tens scale: the count is at least this far above the first price, or below it


# Each comes in turn, so that neither passing nor going up to one figure does well.
_COURSES = (
    *(_Course(_OUTBID, room) for room in (50, 80, 130)),
    _Course(_WINS, 150),
    *(_Course(_PASSES, room) for room in (-30, -60)),
)
_ONE_BID_COURSES = (_Course(_WINS, 150), _Course(_OUTBID, 60), *_COURSES[-2:])
_DEALS_TRIED, _BEST_FIT = 60, 4

_CALLERS: dict[str, Callable[[View], Action]] = {
    "standard": lambda view: standard.decide(view).action,
    "veteran": lambda view: veteran.decide(view).action,
    "expert": quick_action,
}


@dataclass(frozen=True)
class Auction:
    dealt: State
    players: Mapping[Seat, str]  # the others, by the names of `_CALLERS`

    def views(self, calls: Sequence[Action]) -> list[View]:
        """The learner's view as dealt and after each call, up to the turn that follows these calls of theirs."""
        coming = iter(calls)
        views = [state.view(LEARNER) for state in self.states(lambda _: next(coming, None))]
        if next(coming, None) is not None:
            raise IllegalActionError("The auction is over.")
        return views

    def states(self, learner: Callable[[View], Action | None]) -> Iterator[State]:
        """To the end of the auction, or until `learner` has no call to give."""
        state = self.dealt
        yield state
        while state.phase is Phase.AUCTION and (seat := state.to_act):
            call = (learner if seat == LEARNER else _CALLERS[self.players[seat]])(state.view(seat))
            if call is None:
                return
            yield (state := state.apply(call))


def is_to_call(view: View) -> bool:
    return view.phase is Phase.AUCTION and view.to_act == view.seat


def auction_for(kind: str, rules: Rules, policy: str, seed: int, number: int) -> Auction:
    rng = rng_for("bidding", seed, AUCTION, kind, number)
    course = in_turn(_ONE_BID_COURSES if rules.one_bid else _COURSES, seed, kind, number)

    def suits_the_course(hand: Cards) -> bool:
        most = count_hand(hand, rules).limit
        if course.end == _PASSES:
            return not most or course == _COURSES[-2]  # a fair hand too must pass, once the price is high
        return (most or 0) >= rules.min_bid + band(course.room, rules)

    best: tuple[int, Auction] | None = None
    for _ in range(_DEALS_TRIED):
        state = _deal(hand_of_kind(kind, rules, rng, suits_the_course), kind, rules, rng)
        auction = Auction(state, _seated(rules, policy, rng))
        fit = _fit(auction, kind, course)
        if fit and (best is None or fit > best[0]):
            best = fit, auction
        if fit == _BEST_FIT:
            break
    if best is None:
        raise SeldomPlayedError
    return best[1]


def _deal(hand: Cards, kind: str, rules: Rules, rng: Random) -> State:
    rest, size = list(rules.pack.without(hand)), rules.hand_size
    rng.shuffle(rest)
    hands = {
        seat: hand if seat == LEARNER else Cards(rest.pop() for _ in range(size)) for seat in rules.seats
    }
    standing = _near_the_end(rules, rng) if kind == "endgame" else None
    return start_bid_round(rules, rng.choice(rules.seats), hands, standing, Cards(rest) or None)


def _seated(rules: Rules, policy: str, rng: Random) -> FrozenDict[Seat, str]:
    """Partner is Veteran, who keeps the conventions, except among casual players who have none that are new."""
    opponents = rng.choice(list(_CALLERS)) if policy == MIXED else policy
    is_casual = policy == "standard" and not (rules.aces_bid or rules.save_bid)
    partner = "standard" if is_casual else "veteran"
    others = (seat for seat in rules.seats if seat != LEARNER)
    return FrozenDict({seat: partner if seat == rules.partner_of(LEARNER) else opponents for seat in others})


def _near_the_end(rules: Rules, rng: Random) -> Standing:
    if rules.deals:
        lead = {side: rng.randrange(0, 2 * rules.min_bid, rules.scaled(10)) for side in rules.sides}
        so_far = FrozenDict({side: (rules.deals - 1) * rules.min_bid // 2 + lead[side] for side in lead})
        return Standing(so_far, rules.target, deals_played=rules.deals - 1)
    ten, reach = rules.scaled(10), min(rules.min_bid * 3 // 2, rules.target)
    scores = {side: rules.target - rng.randrange(ten, max(reach, ten) + 1, ten) for side in rules.sides}
    return Standing(FrozenDict(scores), rules.target)


def _fit(auction: Auction, kind: str, course: _Course) -> int:
    """0 if the deal is of no use. Otherwise higher for being of the kind, and for taking the course."""
    rules = auction.dealt.rules
    states = list(auction.states(_CALLERS["veteran"]))
    if any(REDEAL in choices.announcements(state) for state in states if state.to_act):
        return 0  # a redeal on offer is no test of bidding
    turns = [
        state.view(LEARNER) for state in states if state.phase is Phase.AUCTION and state.to_act == LEARNER
    ]
    if not turns or not (bids := choices.open_bids(turns[0])):
        return 0
    first, calls = turns[0], [call.bid for call in states[-1].auction if call.seat == LEARNER]
    count, room = veteran.count_of(first), band(course.room, rules)
    if course.end == _PASSES:
        takes_course = not any(calls) and (not count.limit or count.total <= bids[0] + room)
    else:
        is_contested = any(
            call.bid and call.seat not in rules.side_of(LEARNER) for call in states[-1].auction
        )
        ends_so = (states[-1].bidder == LEARNER) == (course.end == _WINS)
        takes_course = any(calls) and is_contested and ends_so and count.total >= bids[0] + room
    has_partner_bid = any(call.bid and call.seat == rules.partner_of(LEARNER) for call in first.auction)
    return 1 + 2 * (kind != "partner" or has_partner_bid) + takes_course
