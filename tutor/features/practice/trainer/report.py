"""The figures that follow an answer: the three bids side by side, and the count for a real table."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

import engine
from engine import Cards, Rules, View
from engine.analysis.grades import Grade
from engine.analysis.values import analyze
from engine.basics.cards import SUIT_NAMES, SUIT_SIGNS, Suit
from engine.play import choices
from engine.play.position import PASS, Action
from engine.rules.bidding import highest_bid_within
from engine.rules.games import preset
from engine.simulation.bids import STANDARD, SuitOutlook
from tutor.coach import assumed_players
from tutor.coach.words import capital, describe_action, per_cent
from tutor.features.practice.trainer import counting_rule
from tutor.features.practice.trainer.ceilings import chance_of, worth_of
from tutor.features.practice.trainer.hands import Deal
from tutor.report.content import Block, Note, Section, Table
from tutor.report.limit import why_it_pays

_CALL_SAMPLES = 800


def outlook_of(hand: Cards, rules: Rules, trump: Suit | None = None) -> SuitOutlook | None:
    bids = engine.bids(hand, rules)
    suit = trump or bids.trump
    return bids.suits[suit] if suit else None


def bids_section(deal: Deal, ceiling: int | None, trump: Suit | None) -> Section:
    worth, rules = worth_of(deal), deal.rules
    limit = worth.limit
    named = {
        "Yours": (ceiling, trump),
        "Worth most": (limit.bid, limit.trump),
        "Standard’s": (worth.standard, None if rules.widow_size else worth.standard_trump),
    }
    rows = [(name, *_chances(deal, *each)) for name, each in named.items()]
    blocks: list[Block] = [Table(("Ceiling", "Bid", "Made by Standard", "Made by Expert"), rows)]
    if limit.bid:
        blocks.append(
            f"The bid worth most, {limit.bid}, is a bid in competition. {why_it_pays(limit, rules)}"
        )
    blocks.append(
        Note(
            "Standard is the computer’s steady player, and Expert its strong one. Each chance is for being "
            "left with that bid when every seat plays like one of them. Standard’s ceiling is the safer: it "
            f"stops at a bid that it makes in {STANDARD}% of deals. "
            "Against people who bid and play otherwise, the limit moves."
        )
    )
    return Section("How often it is made", blocks)


def _chances(deal: Deal, bid: int | None, trump: Suit | None) -> tuple[str, ...]:
    outlook = outlook_of(*deal, trump)
    if bid is None or outlook is None:
        return "none", "–", "–"
    named = f"{bid}\u00a0{SUIT_SIGNS[trump]}" if trump else str(bid)
    return named, per_cent(outlook.chance(bid)), per_cent(chance_of(deal, bid, trump))


def count_section(hand: Cards, rules: Rules) -> Section | None:
    counted = counting_rule.count(hand, rules)
    if counted is None:
        return None
    rows: list[tuple[str, ...]] = [(line.what, str(line.points)) for line in counted.lines]
    advice = f"bid up to {counted.bid}" if counted.bid else "no bid"
    table = Table(
        (f"Counting {SUIT_NAMES[counted.trump]} as trump", ""),
        [*rows, (f"In all: {advice}", str(counted.total))],
    )
    return Section("Count it in your head", [table, Note(accuracy(rules))])


def accuracy(rules: Rules) -> str:
    error = counting_rule.counting_rule(rules.base).error * rules.scaled(10) / 10
    text = (
        f"This count is a rough guide: it misses the bid worth most by {error:.0f} on average, and may not "
        "pick the best trump. It knows nothing of the calls or the score."
    )
    usual = preset(rules.base, rules.scale)
    if replace(rules, target=usual.target) != usual:
        text += " It was fitted to the standard rules, so under your house rules it may be further out."
    return text


def dissent(view: View, best: Action) -> str:
    """A warning where the count points away from the call that did best."""
    counted = counting_rule.count(view.hand, view.rules)
    would_bid = counted is not None and (counted.bid or 0) >= price_of(view)
    if counted is None or would_bid == (best != PASS):
        return ""
    count, better = ("bid", "passing") if would_bid else ("pass", "bidding")
    return f"Here the count says {count}, but {better} did better in the simulated deals."


def price_of(view: View) -> int:
    return choices.open_bids(view)[0]


@lru_cache(maxsize=16)
def call_section(view: View, graded: Grade | None) -> Section:
    """The two plain calls side by side, with the grade's own figures where it has them."""
    price, rules = price_of(view), view.rules
    analysis = analyze(view, samples=_CALL_SAMPLES)
    rows: list[tuple[str, ...]] = []
    quoted = (graded.best, graded.reference, graded.chosen) if graded else ()
    for option in {each.action: each for each in (*analysis.options, *quoted)}.values():
        if option.action in (price, PASS):
            ours = option.evidence.we_bid
            made = per_cent(option.make_chance or 0) if ours > 0.05 else "–"
            rows.append((capital(describe_action(view, option.action)), per_cent(ours), made))
    blocks: list[Block] = [Table(("Call", "Your side gets the bid", "And then makes it"), rows)]
    if outlook := outlook_of(view.hand, rules):
        ceiling = highest_bid_within(outlook.standard, rules)
        stops = f"would stop at {ceiling}" if ceiling else "would not bid"
        blocks.append(
            f"Going by these cards alone, Standard makes {price} in {per_cent(outlook.chance(price))} of deals "
            f"and {stops}."
        )
    blocks.append(Note(f"The chances allow for any further bidding. {assumed_players(analysis.policy)}"))
    return Section("How often it is made", blocks)
