"""Was the bid mad or unlucky? Judged on the cards as they were before any were passed or played."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from engine import Cards, Phase, View
from engine.analysis.bid_limit import contest
from engine.analysis.margins import HUGE, band, is_clearly_better
from engine.analysis.values import LEAST_CHANCE
from engine.analysis.what_if import Forecast, Variant, opening_view, what_if
from engine.basics.cards import SEAT_NAMES, SUIT_NAMES, SUITS, Suit
from engine.play.choices import cards_to_give, trump_suits
from engine.rules.bidding import ladder
from tutor.coach.figures import chance as how_often
from tutor.coach.figures import in_points
from tutor.features.analyse.hand.verdict import limit_verdict
from tutor.features.analyse.position.recorded import RecordedPosition
from tutor.report.content import Bar, Bars, Block, Note, Section, Table, Verdict, net_points, suit_title
from tutor.report.limit import PLAYERS, limit_for

_RUNGS = (-6, -4, -2, 0, 2, 4, 6)


class ContractChances(NamedTuple):
    view: View
    bid: int
    trump: Suit | None  # None while it is left to the bidder
    actual: Forecast
    by_trump: dict[Suit, Forecast]
    by_bid: dict[int, Forecast]


def as_it_was(position: RecordedPosition, view: View) -> Variant:
    """The contract to try. With none given, the seat wins the bid at its limit."""
    state, rules = position.state, position.rules
    if not rules.has_auction:
        return Variant()
    if not state.bidder:
        limit = limit_for(view.hand, rules, position.policy)
        return Variant(limit.bid or rules.min_bid, limit.trump)
    # A bid is made before the widow is seen, and trump is named after.
    return Variant(state.bid, None if rules.widow_size and view.phase is not Phase.PLAY else state.trump)


@lru_cache(maxsize=16)
def contract_chances(position: RecordedPosition) -> ContractChances | None:
    """None with no contract, or without the seat's cards."""
    state, rules = position.state, position.rules
    view = opening_view(state, position.seat) if state.bidder else None
    if not view or not state.bid:
        return None
    trump, is_mine = as_it_was(position, view).trump, state.bidder == position.seat
    suits = (SUITS if rules.widow_size else trump_suits(view.hand, rules)) if is_mine else ()
    rungs = ladder(rules)
    here = min(range(len(rungs)), key=lambda rung: abs(rungs[rung] - (state.bid or 0)))
    near = [rungs[here + offset] for offset in _RUNGS if offset and 0 <= here + offset < len(rungs)]
    bids = sorted([state.bid, *near]) if is_mine else []
    first = what_if(view, [Variant(state.bid, suit) for suit in suits], **position.budget) if suits else []
    by_trump = dict(zip(suits, first, strict=True))
    if by_trump and not trump and not rules.widow_size:
        trump = max(by_trump, key=lambda suit: by_trump[suit].value)
    actual, *rest = what_if(view, [Variant(bid, trump) for bid in (state.bid, *bids)], **position.budget)
    return ContractChances(view, state.bid, trump, actual, by_trump, dict(zip(bids, rest, strict=True)))


def contract_verdict(position: RecordedPosition) -> Verdict | None:
    state, found = position.state, contract_chances(position)
    if not found:
        hand = state.dealt.get(position.seat)
        return (
            limit_verdict(hand, position.rules, position.policy)
            if hand and position.rules.has_auction
            else None
        )
    share, bid = found.actual.make_chance or 0, found.bid
    chance, among = how_often(share), f"Among {PLAYERS[position.policy]}"
    trump = f" in {SUIT_NAMES[found.trump]}" if found.trump else ""
    if state.bidder != position.seat:
        name = SEAT_NAMES[state.bidder or ""]
        return Verdict(
            f"{name}’s {bid}{trump} is made in about {chance} of deals",
            f"{among}, going by your own cards. It is a rough figure, because {name}’s hand has to be guessed. "
            f"To judge the bid itself, give {name}’s cards and choose that seat.",
        )
    luck = _luck(position, share)
    if found.view.phase is Phase.PLAY:
        return Verdict(
            f"From the first lead, {bid}{trump} is made in {chance} of deals",
            f"{among}, with the cards that you held as play began. {luck} To judge the bid itself, "
            "give your cards as they were dealt.",
        )
    headline, why = _judgement(position, found)
    known = " and the others that you listed" if found.view.known else ""
    return Verdict(
        headline, f"{among}, your cards{known} make {bid}{trump} in {chance} of deals. {why} {luck}"
    )


def _judgement(position: RecordedPosition, found: ContractChances) -> tuple[str, str]:
    state, rules, bid = position.state, position.rules, found.bid
    hand: Cards = found.view.hand
    if bid not in ladder(rules) or (state.auction and not any(call.bid for call in state.auction)):
        return f"You were stuck with {bid}", "The dealer had no choice."
    limit = limit_for(hand, rules, position.policy)
    if not limit.contest:
        return f"{bid} could not be made", "Trump needs a marriage, and this hand has none."
    suit = f" in {SUIT_NAMES[limit.trump]}" if limit.trump and limit.trump != found.trump else ""
    worth = (
        f"On your own cards, bidding pays up to {limit.bid}{suit}"
        if limit.bid
        else "On your own cards, no bid pays"
    )
    if limit.bid and bid <= limit.bid:
        best = max(found.by_trump, key=lambda each: found.by_trump[each].value)
        gain, error = found.by_trump[best].against(found.actual)
        if found.trump and is_clearly_better(gain, error, rules):
            better = f"{SUIT_NAMES[best].capitalize()} does about {in_points(gain, rules)} better as trump."
            return f"{bid} was a sound bid, but in {SUIT_NAMES[best]}", f"{worth}. {better}"
        needed = " So it was right, if the others pushed you that high." * (bid > rules.min_bid)
        return f"{bid} was a sound bid", f"{worth}, counting what passing would give away.{needed}"
    price = contest(hand, bid, rules, position.policy)[0]
    cost = -price.gain
    if not is_clearly_better(cost, price.stderr, rules):
        if (found.actual.make_chance or 0) < LEAST_CHANCE:
            return (
                f"{bid} was a gamble",
                f"{worth}. Going higher is a sacrifice, or counts on an opponent bidding again.",
            )
        return (
            f"{bid} was a close call",
            f"{worth}, but at {bid} there is little between bidding and passing.",
        )
    headline = f"{bid} was too high" if cost >= band(HUGE, rules) else f"{bid} was a stretch"
    return headline, f"{worth}. Passing instead of bidding {bid} is about {in_points(cost, rules)} better."


def _luck(position: RecordedPosition, chance: float) -> str:
    result = position.state.result
    if result and result.side and result.scores[result.side] > 0:
        return "Making it took some luck or good play." if chance < 0.4 else "It was made."
    if chance >= 2 / 3:
        return "Being set would be down to bad luck or to the play."
    return "Being set is no surprise." if chance >= 0.4 else "Being set is the usual result."


def contract_sections(position: RecordedPosition) -> list[Section]:
    found, rules = contract_chances(position), position.rules
    if not found or not found.by_trump:
        return []
    bars = [
        Bar(str(bid), each.make_chance or 0, how_often(each.make_chance or 0), bid == found.bid)
        for bid, each in found.by_bid.items()
    ]
    suits = sorted(found.by_trump.items(), key=lambda each: -each[1].value)
    named = [(suit_title(suit) + " (named)" * (suit == position.state.trump), each) for suit, each in suits]
    if not found.trump:
        named.insert(0, ("Chosen after the widow", found.actual))
    rows: list[tuple[str, ...]] = [
        (name, how_often(each.make_chance or 0), f"{each.meld:.0f}", net_points(each.value, rules))
        for name, each in named
    ]
    start = "the first lead" if found.view.phase is Phase.PLAY else "the end of the auction"
    blocks: list[Block] = [
        Table(("Trump", f"Makes {found.bid}", "Meld", "Net points"), rows),
        Note(
            f"The same {position.samples:,} deals for every row, played from {start}. Net points are yours less theirs."
        ),
    ]
    trump = f"With {SUIT_NAMES[found.trump]} as trump" if found.trump else "With the best trump"
    if found.view.phase is Phase.PLAY and cards_to_give(rules):
        blocks.append(
            Note("These cards were kept for the trump that was named, which tells against the other suits.")
        )
    limit_note = Note(
        "How high bidding pays is worked out with no account of the game score, or of what the others’ calls showed."
    )
    chart: list[Block] = [Bars(f"{trump}, how often each bid is made", bars)]
    return [
        Section("Would another trump have worked?", blocks),
        Section(
            "Would another bid have worked?", chart + [limit_note] * (found.view.phase is not Phase.PLAY)
        ),
    ]
