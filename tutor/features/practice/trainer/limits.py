"""The fourth step: name a limit and a trump. A wrong limit is traced to the part of the count that was off."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from engine import Cards, IllegalActionError, Rules
from engine.analysis.limit import BidLimit, limit
from engine.analysis.margins import HUGE, SMALL, band
from engine.basics.cards import SUIT_NAMES, Suit
from engine.play.position import Action
from engine.rules.bidding import highest_bid_within
from engine.rules.count import Count, count_hand
from tutor.coach.auction import made
from tutor.coach.count import help_name, working
from tutor.coach.words import capital
from tutor.features.practice.trainer.bias import limit_detail
from tutor.features.practice.trainer.hands import suits_open
from tutor.report.limit import limit_headline, verdict_on
from tutor.table.questions.count_slips import count_slips
from tutor.table.questions.question import Question, Verdict

_BLANK = "-"


class Named(NamedTuple):
    """The learner's answer."""

    figure: int | None  # None is a pass, and so is a figure below the lowest bid
    trump: Suit | None = None
    parts: tuple[int | None, ...] = (None, None, None)  # their meld, tricks and help, if they wrote them


@dataclass(frozen=True)
class LimitQuestion(Question):
    hand: Cards
    rules: Rules
    policy: str

    @property
    def limit(self) -> BidLimit:
        return limit(self.hand, self.rules, policy=self.policy)

    @property
    def trumps(self) -> tuple[Suit, ...]:
        return _trumps(self.hand, self.rules)


def limit_question(hand: Cards, rules: Rules, policy: str) -> LimitQuestion:
    return LimitQuestion(hand, rules, policy, judge=partial(_judge, hand, rules, policy))


def as_answer(hand: Cards, named: Named) -> str:
    """It names the hand, so that a stored answer is never marked against another."""
    words = (_BLANK if each is None else str(each) for each in (named.figure, named.trump, *named.parts))
    return f"{hand}: {' '.join(words)}"


def _read(hand: Cards, rules: Rules, answer: Action) -> Named:
    cards, _, words = str(answer).partition(": ")
    with suppress(ValueError):
        figure, trump, meld, tricks, helped = (None if word == _BLANK else word for word in words.split())
        said, *parts = (None if each is None else int(each) for each in (figure, meld, tricks, helped))
        needs_trump = _trumps(hand, rules) and (said or 0) >= rules.min_bid
        if cards == str(hand) and (trump in _trumps(hand, rules) or not (trump or needs_trump)):
            return Named(said, trump, tuple(parts))
    raise IllegalActionError("That is not an answer to this question.")


def _trumps(hand: Cards, rules: Rules) -> tuple[Suit, ...]:
    """None where trump is named after the widow."""
    return () if rules.widow_size else suits_open(hand, rules)


def _judge(hand: Cards, rules: Rules, policy: str, answer: Action) -> Verdict:
    named, found = _read(hand, rules, answer), limit(hand, rules, policy=policy)
    best, theirs = count_hand(hand, rules), count_hand(hand, rules, trump=named.trump or found.count.trump)
    bid = highest_bid_within(named.figure or 0, rules)
    is_good_trump = (
        not bid or theirs.trump == found.count.trump or best.total - theirs.total <= band(SMALL, rules)
    )
    sound = [found.limit, best.limit, found.count.limit, *[theirs.limit] * is_good_trump]
    way = _way(bid, sound, rules)

    reasons = []
    if way and not (bid and not is_good_trump and bid == theirs.limit):
        reasons += _what_was_off(hand, named, theirs, rules)
    elif not way:
        reasons += _parts_off(named, theirs, rules)
    if not is_good_trump:
        reasons.append(
            f"{capital(SUIT_NAMES[best.trump])} make the better trump: they count {best.total}, "
            f"and {SUIT_NAMES[theirs.trump]} only {theirs.total}."
        )
    if way == "high" and bid and found.prices and theirs.trump == found.count.trump:
        reasons.append(f"You would make {bid} {made(found, bid)}.")
    advice = f"{limit_headline(found)}."
    if way:
        headline = f"{bid} is too {way}. {advice}" if bid else f"This hand is too good to pass. {advice}"
    elif not is_good_trump:
        headline = f"The right height, in the wrong suit. {advice}"
    elif bid == found.limit:
        headline = f"Spot on. {advice}"
    else:
        how = "Rightly counted" if bid in sound else "Near enough"
        limit_is = f"the limit is {found.limit}" if found.limit else "it is just a pass"
        headline = f"{how}: {bid or 'a pass'} will do. Played out, {limit_is}."
    reasons.append(verdict_on(found, hand, rules).reason)
    detail = limit_detail(hand, rules, named.figure, theirs, found.limit if is_good_trump else theirs.limit)
    return Verdict(not way and is_good_trump, headline, tuple(reasons), detail=detail)


def _way(bid: int | None, sound: list[int | None], rules: Rules) -> str:
    """Which way it is out, "high" or "low". Nothing for a bid from the count to the limit, or just beside them."""
    if bid is None:
        return "" if None in sound else "low"
    bids = [each for each in sound if each]
    if not bids or bid > max(bids) + band(SMALL, rules):
        return "high"
    return "low" if None not in sound and bid < min(bids) - band(SMALL, rules) else ""


def _what_was_off(hand: Cards, named: Named, count: Count, rules: Rules) -> list[str]:
    if said := _parts_off(named, count, rules):
        return said
    meld, tricks, helped = (row.points for row in count.rows[:3])
    if named.figure is None:
        if meld + tricks < rules.min_bid:
            return [f"Meld and tricks are only {meld + tricks}, but you add {helped} for {help_name(rules)}."]
        return [f"Meld and tricks alone come to {meld + tricks}."]
    change = named.figure - count.total
    if count.limit is None and abs(change) <= band(SMALL, rules):
        return []
    if None not in named.parts:
        return [f"Your three parts are right, and the whole count is {count.total}."]
    # A learner may round the figure down to a bid before writing it.
    slips = [
        slip.sentence
        for slip in count_slips(hand, count, rules)
        if slip.change
        and named.figure in (figure := count.total + slip.change, highest_bid_within(figure, rules))
    ]
    if slips:
        return [" ".join([f"Perhaps you {slips[0]}", *(f"Or you {each}" for each in slips[1:2])])]
    if change < -tricks or abs(change + helped) < min(-change, band(HUGE, rules) / 2):
        left = helped + change
        allowed = f"only {left}" if left > 0 else "nothing"
        return [
            f"The rest of the count is {count.total - helped}, "
            f"so you allowed {allowed} for {help_name(rules)}, not {helped}."
        ]
    return [
        f"The rest of the count is {count.total - tricks}, so you allowed {tricks + change} for your tricks. "
        f"They count {tricks}."
    ]


def _parts_off(named: Named, count: Count, rules: Rules) -> list[str]:
    names = ("your meld", "your tricks", help_name(rules))
    return [
        f"You put {name} at {part}, and the right figure is {row.points}"
        + (f": {working(row, rules)}." if row.terms else ".")
        for name, part, row in zip(names, named.parts, count.rows, strict=False)
        if part is not None and part != row.points
    ]
