"""How high to bid, as it is shown: one figure, the count beside it, and the chance of making each bid."""

from __future__ import annotations

from math import ceil

import engine
from engine import Cards, Rules, State, View
from engine.analysis.limit import LEAST_CHANCE, BidLimit
from engine.analysis.margins import SMALL, band
from engine.basics.cards import SUIT_NAMES
from engine.play.dealer import start_bid_round
from engine.rules.count import Count
from engine.rules.house_rules import rules_keys
from tutor.coach import count_in_words
from tutor.coach.auction import count_against_limit
from tutor.coach.count import term_held
from tutor.coach.veteran.calls import why_no_limit
from tutor.coach.words import capital, per_cent
from tutor.report.content import Bar, Columns, Note, Section, Table, Verdict, net_points

_MOST_COLUMNS, _FEWEST_COLUMNS, _MOST_LABELS = 30, 6, 6
_SURE = 0.99  # of the bids that are made this often, only the last few are charted
_PRICES_BELOW, _PRICES_ABOVE = 2, 5


def won_at(hand: Cards, bid: int, rules: Rules, bidder: str = "S", **keys: str) -> State:
    """South holds the hand, and the auction is over."""
    contract = {"seat": bidder, "bid": bid}
    return engine.from_record(
        {"rules": rules_keys(rules), "hands": {"S": str(hand)}, "contract": contract, **keys}
    )


def limit_headline(found: BidLimit) -> str:
    if found.limit is None:
        return "Pass"
    trump = SUIT_NAMES[found.trump] if found.trump else "trump after the widow"
    return f"Bid up to {found.limit} and name {trump}"


def verdict_on(found: BidLimit, hand: Cards, rules: Rules) -> Verdict:
    """The limit, with the count, the chance, and why the first two differ if they do."""
    view = start_bid_round(rules, rules.seats[rules.seats.index("S") - 1], {"S": hand}, None, None).view("S")
    if not found.prices:
        return Verdict("Pass", f"{capital(why_no_limit(view, found.count))}.")
    suit = "" if found.limit and found.trump else f"Best in {SUIT_NAMES[found.count.trump]}. "
    said = [f"{suit}{count_in_words(found.count)}.", chance_in_words(found), _why_it_differs(view, found)]
    if found.jump and found.jump != found.limit:
        said.append(f"With only one bid each, say {found.jump} unless it takes more.")
    return Verdict(limit_headline(found), " ".join(filter(None, said)))


def chance_in_words(found: BidLimit) -> str:
    bid = found.limit or found.prices[0].bid
    return f"Left with {bid}, you make it in {per_cent(found.make_chance)} of deals."


def _why_it_differs(view: View, found: BidLimit) -> str:
    """A sentence, or nothing if the limit is the count."""
    count, limit = found.count, found.limit
    if count.limit == limit:
        is_barred = limit is None and count.total >= view.rules.min_bid
        return f"Pass all the same: {why_no_limit(view, count)}." if is_barred else ""
    if limit and limit > (count.limit or 0) and found.make_chance < LEAST_CHANCE:
        return "The limit is above the count because a set costs you nothing under these rules."
    way = "more" if (limit or 0) > (count.limit or 0) else "less"
    return (
        count_against_limit(view, found)
        or f"Played out, these cards are worth a little {way} than they count."
    )


def count_table(count: Count, rules: Rules) -> Table:
    """The count with its working."""
    # With commas, "beyond the first 2, 20 for 2 aces" runs two figures together.
    rows: list[tuple[str, ...]] = [
        (row.label, str(row.points), "; ".join(term_held(term, rules) for term in row.terms))
        for row in count.rows
    ]
    return Table((f"In {SUIT_NAMES[count.trump]}", "", ""), [*rows, ("The count", str(count.total), "")])


def chance_chart(found: BidLimit) -> Columns:
    """A column for each bid, or for every few where there are many. The limit's is always one of them."""
    bids = [price.bid for price in found.prices]
    at = bids.index(found.limit) if found.limit else 0
    sure = sum(price.make_chance >= _SURE for price in found.prices)
    first = max(min(sure - 2, at - 2, len(bids) - _FEWEST_COLUMNS), 0)
    stride = ceil((len(bids) - first) / _MOST_COLUMNS)
    places = range(first + (at - first) % stride, len(bids), stride)
    bars = [
        Bar(str(price.bid), price.make_chance, per_cent(price.make_chance), price.bid == found.limit)
        for price in map(found.prices.__getitem__, places)
    ]
    return Columns("Your chance of making each bid", bars, "Limit", ceil(len(bars) / _MOST_LABELS))


def pushing_section(found: BidLimit, rules: Rules) -> Section | None:
    """What it gains or costs to stop short of the limit, or to go past it."""
    tried = [price for price in found.prices if price.gain is not None]
    below = [price for price in tried if price.bid < (found.limit or 0)][-_PRICES_BELOW:]
    above = [price for price in tried if price.bid > (found.limit or 0)][:_PRICES_ABOVE]
    if not above:
        return None
    rows: list[tuple[str, ...]] = [
        (str(price.bid), per_cent(price.make_chance), net_points(price.gain or 0, rules))
        for price in (*below, *above)
    ]
    at_limit = (f"{found.limit}, the limit", per_cent(found.make_chance)) if found.limit else ("Pass", "–")
    rows.insert(len(below), (*at_limit, "0"))
    note = (
        "To push is to bid past your limit, in the hope that an opponent goes higher still. The last column is "
        f"your score less theirs, beside {'stopping at the limit' if found.limit else 'passing'}. "
        f"A difference under {band(SMALL, rules):g} means little, and a gain rests on their bidding on."
    )
    table = Table(("Going up to", "Made", "Points a hand"), rows)
    return Section("The price of pushing", [table, Note(note)], folded=True)
