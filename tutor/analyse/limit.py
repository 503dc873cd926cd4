"""How high to bid by value: the limit, the chance of making it, and why it pays."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import engine
from engine import Cards, Rules, State
from engine.analysis.bid_limit import Contest, bid_limit, contest
from engine.analysis.grades import SMALL, band
from engine.analysis.prospects import Variant, opening_view, prospects
from engine.bidding import ladder
from engine.cards import Suit
from engine.house_rules import rules_keys
from tutor.analyse.content import Block, Note, Section, Table, net_points
from tutor.coach import assumed_players
from tutor.coach.figures import chance as how_often
from tutor.coach.words import per_cent

PLAYERS = {"expert": "strong players", "standard": "steady players"}

# A bid made less often than this gains only if somebody outbids it, which real opponents may not do.
LEAST_CHANCE = 1 / 3
_DEALS, _RUNGS_TRIED = 2000, 40


@dataclass(frozen=True)
class Limit:
    bid: int | None  # None if the hand is not worth the opening bid
    trump: Suit | None  # None where the widow decides
    chance: float  # of making `bid`, or else the opening bid, when left with it
    contest: Contest | None  # at that price; None if no suit may be trump
    pushes_to: int | None  # a higher limit that counts on being outbid
    policy: str


def won_at(hand: Cards, bid: int, rules: Rules, bidder: str = "S", **keys: str) -> State:
    """South holds the hand, and the auction is over."""
    contract = {"seat": bidder, "bid": bid}
    return engine.from_record(
        {"rules": rules_keys(rules), "hands": {"S": str(hand)}, "contract": contract, **keys}
    )


@lru_cache(maxsize=64)
def limit_for(hand: Cards, rules: Rules, policy: str) -> Limit:
    found = bid_limit(hand, rules, policy)
    if not found.contests:
        return Limit(None, None, 0, None, None, policy)
    top = found.limit or rules.min_bid
    bids = sorted({rules.min_bid, *[bid for bid in ladder(rules) if bid <= top][-_RUNGS_TRIED:]})
    view = opening_view(won_at(hand, rules.min_bid, rules), "S")
    assert view
    tried = prospects(view, [Variant(bid, found.trump) for bid in bids], samples=_DEALS, policy=policy)
    chances = {bid: each.make_chance or 0 for bid, each in zip(bids, tried, strict=True)}
    bid = max((bid for bid in bids if found.limit and chances[bid] >= LEAST_CHANCE), default=None)
    if bid and chances[bid] < 0.5 and not _clearly_pays(hand, bids[: bids.index(bid) + 1], rules, policy):
        bid = None
    price = bid or rules.min_bid
    pushes_to = found.limit if found.limit != bid else None
    return Limit(bid, found.trump, chances[price], contest(hand, price, rules, policy)[0], pushes_to, policy)


def _clearly_pays(hand: Cards, bids: list[int], rules: Rules, policy: str) -> bool:
    """With a poor hand every price can look a shade better than passing, and none be worth the risk."""
    tried = (contest(hand, bid, rules, policy)[0] for bid in (bids[0], bids[len(bids) // 2]))
    return any(each.gain > band(SMALL, rules) + 2 * each.stderr for each in tried)


def why_it_pays(limit: Limit, rules: Rules) -> str:
    assert limit.bid and limit.contest
    text = (
        f"It is a limit, not a target: go there only if pushed. "
        f"Left with {limit.bid}, you make it in {how_often(limit.chance)} of deals."
    )
    if limit.chance >= 0.75:
        return text
    theirs = "an opponent names" if rules.widow_size else "the other side may name"
    return (
        f"{text} It pays even so, because passing costs too: {theirs} trump and score{'s' * bool(rules.widow_size)}"
        ", while a bid can win the hand or push them too high."
    )


def limit_section(limit: Limit, rules: Rules) -> Section | None:
    if not limit.contest:
        return None
    price, bidding, passing = limit.contest.price, limit.contest.bidding, limit.contest.passing
    opening = price == rules.min_bid
    rows: list[tuple[str, ...]] = [
        (
            name,
            per_cent(each.evidence.we_bid),
            per_cent(each.evidence.we_are_set),
            net_points(each.points, rules),
        )
        for name, each in ((f"{'Open' if opening else 'Bid'} {price}", bidding), ("Pass", passing))
    ]
    whose = "You" if rules.widow_size else "Your side"
    blocks: list[Block] = [
        "Suppose that you speak first."
        if opening
        else "Suppose that an opponent holds the bid one step lower, and the rest have passed.",
        Table(
            ("Your call", f"{whose} win{'s' * (whose != 'You')} the bid", "And is set", "Net points"), rows
        ),
    ]
    if limit.pushes_to:
        blocks.append(
            f"In the simulation, bids up to {limit.pushes_to} also do a little better than passing, but only "
            "because an opponent usually bids again. That is a bluff, and it is not recommended."
        )
    note = (
        "Every figure is over all the deals, and net points are your score less theirs. "
        f"{assumed_players(limit.policy)} Against people who bid and play otherwise, the limit moves."
    )
    return Section("Bidding against passing", [*blocks, Note(note)])
