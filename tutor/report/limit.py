"""How high to bid by value: the limit, the chance of making it, and why it pays."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import engine
from engine import Cards, Rules, State
from engine.analysis.bid_limit import Contest, bid_limit
from engine.analysis.what_if import Variant, opening_view, what_if
from engine.basics.cards import Suit
from engine.rules.house_rules import rules_keys
from tutor.coach import assumed_players
from tutor.coach.figures import chance as how_often
from tutor.coach.words import per_cent
from tutor.report.content import Block, Note, Section, Table, net_points

PLAYERS = {"expert": "strong players", "standard": "steady players"}

_DEALS = 2000


@dataclass(frozen=True)
class Limit:
    bid: int | None  # None if the hand is not worth the opening bid
    trump: Suit | None  # None where the widow decides
    chance: float  # of making `bid`, or else the opening bid, when left with it
    contest: Contest | None  # at that price; None if no suit may be trump
    policy: str


def won_at(hand: Cards, bid: int, rules: Rules, bidder: str = "S", **keys: str) -> State:
    """South holds the hand, and the auction is over."""
    contract = {"seat": bidder, "bid": bid}
    return engine.from_record(
        {"rules": rules_keys(rules), "hands": {"S": str(hand)}, "contract": contract, **keys}
    )


@lru_cache(maxsize=64)
def limit_for(hand: Cards, rules: Rules, policy: str) -> Limit:
    """The engine's limit, with the chance of making it."""
    found = bid_limit(hand, rules, policy)
    if not found.contests:
        return Limit(None, None, 0, None, policy)
    price = found.limit or rules.min_bid
    view = opening_view(won_at(hand, rules.min_bid, rules), "S")
    assert view
    (left_with,) = what_if(view, [Variant(price, found.trump)], samples=_DEALS, policy=policy)
    at_price = next(each for each in found.contests if each.price == price)
    return Limit(found.limit, found.trump, left_with.make_chance or 0, at_price, policy)


def why_it_pays(limit: Limit, rules: Rules) -> str:
    assert limit.bid and limit.contest
    text = (
        f"It is a limit, not a target: go there only if pushed. "
        f"Left with {limit.bid}, you make it in {how_often(limit.chance)} of deals."
    )
    if limit.chance >= 0.75:
        return text
    theirs = "the other side may name" if rules.has_partners else "an opponent names"
    return (
        f"{text} It pays even so, because passing costs too: {theirs} trump and score{'s' * (not rules.has_partners)}"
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
    whose = "your side wins" if rules.has_partners else "you win"
    blocks: list[Block] = [
        "Suppose that you speak first."
        if opening
        else "Suppose that an opponent holds the bid one step lower, and the rest have passed.",
        Table(("Your call", "Bid won", "Won, then set", "Net points"), rows),
    ]
    note = (
        f"“Bid won” is how often {whose} the auction. Both shares are of all the deals. "
        "Net points are your score less theirs, so the higher figure is the better call on average. "
        f"{assumed_players(limit.policy)} Against people who bid and play otherwise, the limit moves."
    )
    return Section("Bidding against passing", [*blocks, Note(note)])
