"""Grades a ceiling and a trump against the bid that is worth most."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

import engine
from engine import Cards, Rules
from engine.analysis.bid_limit import contest
from engine.analysis.grades import Mark, mark_for
from engine.analysis.margins import band
from engine.analysis.values import LEAST_CHANCE, Analysis, analyze
from engine.analysis.what_if import Variant, opening_view, what_if
from engine.basics.cards import SUIT_NAMES, Suit
from engine.play.view import View
from engine.rules.bidding import bids_above, highest_bid_within, ladder
from tutor import coach
from tutor.coach.figures import in_points
from tutor.coach.words import capital, per_cent
from tutor.features.practice.trainer.hands import Deal
from tutor.report.limit import Limit, limit_for, won_at
from tutor.table.questions.decisions import is_clearly_worse
from tutor.table.questions.question import Verdict

POLICY = "expert"
_DEALS = 800
_BLUFF_FROM = 20  # above the limit, on the tens scale


@dataclass(frozen=True)
class Worth:
    """What the simulator makes of a hand, whatever the learner says."""

    limit: Limit
    standard: int | None  # Standard's ceiling
    standard_trump: Suit | None
    trumps: Analysis | None  # None if trump is not named on these cards


@dataclass(frozen=True)
class Marked:
    verdict: Verdict
    over: int  # the ceiling less the limit; no bid counts as one step below the minimum


def no_bid(rules: Rules) -> int:
    """The figure that stands for passing throughout: one step below the minimum."""
    return rules.min_bid - rules.bid_step


def ceilings_offered(hand: Cards, rules: Rules) -> list[int]:
    """Room for any ceiling worth naming. The top follows the hand's meld only, so it gives little away."""
    meld = max(engine.meld(hand, suit, rules).total for suit in SUIT_NAMES)
    top = max(2 * rules.min_bid, meld + rules.all_trick_points + rules.scaled(250))
    return [bid for bid in ladder(rules) if bid <= top]


@lru_cache(maxsize=64)
def worth_of(deal: Deal) -> Worth:
    hand, rules = deal
    limit, bids = limit_for(hand, rules, POLICY), engine.bids(hand, rules)
    standard = highest_bid_within(bids.suits[bids.trump].standard, rules) if bids.trump else None
    trumps = analyze(_naming_trump(deal, limit.bid), samples=_DEALS) if limit.trump else None
    return Worth(limit, standard, bids.trump, trumps)


@lru_cache(maxsize=64)
def chance_of(deal: Deal, bid: int, trump: Suit | None) -> float:
    """That strong players make this bid when they are left with it."""
    limit = worth_of(deal).limit
    if (bid, trump) == (limit.bid, limit.trump):
        return limit.chance
    view = opening_view(won_at(deal.hand, deal.rules.min_bid, deal.rules), "S")
    assert view
    return what_if(view, [Variant(bid, trump)], samples=_DEALS, policy=POLICY)[0].make_chance or 0


def mark_ceiling(deal: Deal, ceiling: int | None, trump: Suit | None) -> Marked:
    worth, none = worth_of(deal), no_bid(deal.rules)
    over = (ceiling or none) - (worth.limit.bid or none)
    is_sound, headline, reason = _judge_height(deal, worth, ceiling, over)
    verdict = Verdict(is_sound, headline, (reason,))
    if ceiling and trump and worth.limit.trump:
        is_right, said = _judge_trump(deal, worth, trump)
        if is_sound and not is_right:
            headline = f"{capital(SUIT_NAMES[worth.limit.trump])} would be a better trump."
        verdict = Verdict(is_sound and is_right, headline, (reason, said))
    return Marked(verdict, over)


def _judge_height(deal: Deal, worth: Worth, ceiling: int | None, over: int) -> tuple[bool, str, str]:
    rules, limit = deal.rules, worth.limit.bid
    suit = f", in {SUIT_NAMES[worth.limit.trump]}" if worth.limit.trump else ""
    best = f"The bid worth most is {limit}{suit}." if limit else "This hand is not worth a bid."
    if not over:
        return True, "Spot on.", best
    side = "high" if over > 0 else "low"
    # As everywhere, Standard is the yardstick: no figure from its ceiling to the best is an error.
    low, high = sorted((worth.standard or no_bid(rules), limit or no_bid(rules)))
    is_excused = low - rules.bid_step <= (ceiling or no_bid(rules)) <= high
    price, cost, stderr = _costliest_call(deal, limit, ceiling)
    mark = mark_for(-cost, stderr, False, rules)
    if mark.is_error:
        yours, better = (f"bid {price}", "passing") if over > 0 else (f"pass at {price}", "bidding")
        reason = f"{best} You would {yours}, which scores about {in_points(cost, rules)} less than {better}."
        sound = f"Sound, but {'bold' if over > 0 else 'cautious'}."
        return is_excused, sound if is_excused else f"{capital(mark)}: too {side}.", reason
    is_far_above = ceiling and over > band(_BLUFF_FROM, rules) and not is_excused
    if ceiling and is_far_above and (chance := chance_of(deal, ceiling, worth.limit.trump)) < LEAST_CHANCE:
        why = (
            f"At best you make {ceiling} in {per_cent(chance)} of deals. The simulation shows no clear loss, "
            "but only because its opponents usually outbid you, and real ones may not."
        )
        return False, "A bluff: too high to make.", f"{best} {why}"
    headline = "Too close to call." if mark is Mark.UNCLEAR else "Good."
    return True, headline, f"{best} You are on the {side} side, but the deals show no clear loss from that."


def _costliest_call(deal: Deal, limit: int | None, ceiling: int | None) -> tuple[int, float, float]:
    """Of the prices at which the ceiling and the limit disagree, the likeliest to cost: its cost and error."""
    hand, rules = deal
    if ceiling and ceiling > (limit or 0):
        tried = contest(hand, ceiling, rules, POLICY)[0]
        return tried.price, -tried.gain, tried.stderr
    given_up = [bid for bid in bids_above(ceiling, rules) if bid <= (limit or 0)]
    prices = sorted({given_up[0], given_up[len(given_up) // 2]})
    tried = max((contest(hand, price, rules, POLICY)[0] for price in prices), key=lambda each: each.gain)
    return tried.price, tried.gain, tried.stderr


def _judge_trump(deal: Deal, worth: Worth, trump: Suit) -> tuple[bool, str]:
    assert worth.trumps and worth.limit.trump
    best, chosen = worth.trumps.option(worth.limit.trump), worth.trumps.option(trump)
    name, other = SUIT_NAMES[trump], SUIT_NAMES[worth.limit.trump]
    if chosen is best:
        return True, f"{capital(name)} is the right trump."
    if not is_clearly_worse(chosen, best, deal.rules):
        return True, f"As trump, {name} will do as well as {other}."
    view = _naming_trump(deal, worth.limit.bid)
    why = " ".join(coach.compare(view, best, chosen))
    gap = in_points(best.value - chosen.value, deal.rules)
    return False, f"At a bid of {view.bid}, {other} is worth about {gap} more than {name}. {why}"


def _naming_trump(deal: Deal, bid: int | None) -> View:
    return won_at(deal.hand, bid or deal.rules.min_bid, replace(deal.rules, deals=0, lose_at=None)).view("S")
