"""Why one call or trump is better than another, and when to throw in, shoot the moon or declare out."""

from __future__ import annotations

from collections.abc import Iterator

from engine import View
from engine.analysis.values import Option
from engine.basics.cards import SUIT_NAMES
from engine.play.position import DECLARE_OUT, MOON, PASS, REDEAL, THROW_IN
from engine.rules.bidding import high_call, still_in
from engine.rules.melds import meld_points
from engine.strategies.standard import points_in_hand
from tutor.coach.contrast import NOTABLE_SHARE, Claim, Contrast, after, how_often, named, they, we
from tutor.coach.figures import in_points
from tutor.coach.words import capital, set_costs

ANNOUNCEMENTS = {DECLARE_OUT: "declaring", REDEAL: "redeal", MOON: "moon", THROW_IN: "throw-in"}


def contract_outlook(view: View, option: Option) -> str:
    """Who ends with the contract after a call, and how they fare."""
    facts, rules, then = option.evidence, view.rules, capital(after(view, option.action))
    if not facts.we_bid + facts.they_bid:
        return f"{then}, nobody takes the contract."
    # A bid is judged by what happens when it is left standing, even if that is not the usual end.
    if facts.we_bid >= min(NOTABLE_SHARE if isinstance(option.action, int) else 1, facts.they_bid):
        who, share, is_set = we(rules, "get"), facts.we_bid, facts.we_are_set
        if option.action == PASS and rules.partner_of(view.seat):
            who = "your partner gets"
    else:
        who, share, is_set = they(rules, "get"), facts.they_bid, facts.they_are_set
    made = how_often(1 - is_set / share)
    return f"{then}, {who} the contract {how_often(share)}, and it is then made {made}."


def sacrifice(view: View, option: Option, passing: Option | None = None) -> str | None:
    """For a bid that is sound although its contract usually fails."""
    facts, rules = option.evidence, view.rules
    if (
        not isinstance(option.action, int)
        or facts.we_bid < NOTABLE_SHARE
        or facts.we_are_set <= facts.we_bid / 2
    ):
        return None
    warning = f"If {we(rules, 'get')} the contract, expect to be set more often than not."
    opponents = [seat for seat in still_in(view.auction, rules) if seat not in rules.side_of(view.seat)]
    if PASS not in view.legal_actions():
        return f"{warning} The rules do not let you pass."
    if not opponents or (passing and passing.evidence.they_bid <= facts.they_bid):
        return f"{warning} Passing is no better."
    return f"{warning} The bid is still sound, because it keeps the opponents from a cheap contract of their own."


def call_claims(pair: Contrast) -> Iterator[Claim]:
    view, better, worse = pair.view, pair.better, pair.worse
    high = high_call(view.auction)
    if better.action == PASS:
        over_partner = high is not None and high.seat == view.rules.partner_of(view.seat)
        if over_partner:
            yield Claim(
                "Your partner holds the bid, so bidding raises your own side's price.", "bid-over-partner"
            )
        yield Claim(contract_outlook(view, worse), "overbid")
        yield Claim(contract_outlook(view, better))
        if pair.bad.we_are_set - pair.good.we_are_set >= NOTABLE_SHARE:
            yield Claim(
                f"Being set would cost you at least {worse.action}, and your meld and tricks as well."
                if view.rules.set_scores == "minus-bid"
                else f"A set {set_costs(view.rules)}, whatever your meld and tricks."
            )
        return
    if worse.action == PASS:
        yield Claim(contract_outlook(view, better), "underbid")
        yield Claim(contract_outlook(view, worse))
        if pair.good.they_are_set - pair.bad.they_are_set >= NOTABLE_SHARE:
            shares = pair.shares(pair.good.they_are_set, pair.bad.they_are_set)
            yield Claim(f"The bid pushes the price up, and {they(view.rules, 'are')} set {shares}.")
    else:
        extra = int(worse.action) - int(better.action)
        if extra > 0:
            yield Claim(f"{capital(pair.that)} commits you to {extra} more than {pair.this}.", "bid-size")
        yield Claim(contract_outlook(view, better), "bid-size")
        yield Claim(contract_outlook(view, worse))
    if warning := sacrifice(view, better, worse if worse.action == PASS else None):
        yield Claim(warning)


def trump_claims(pair: Contrast) -> Iterator[Claim]:
    view, suits = pair.view, (str(pair.better.action), str(pair.worse.action))
    this, that = (SUIT_NAMES[suit] for suit in suits)
    long, short = (len(view.hand.of_suit(suit)) for suit in suits)
    more, less = (meld_points(view.hand, suit, view.rules) for suit in suits)
    if long > short and pair.is_notable(pair.trick_gain):
        held = f"only {short}" if short else "none"
        yield Claim(
            f"You hold {long} in {this} and {held} in {that}, and the longer trump suit takes more in tricks."
        )
    if more > less and pair.is_notable(pair.meld_gain):
        yield Claim(f"Your hand melds {more} with {this} as trump, and {less or 'nothing'} with {that}.")
    if pair.good.our_run - pair.bad.our_run >= NOTABLE_SHARE and pair.is_notable(pair.meld_gain):
        yield Claim(f"You end with a run {pair.shares(pair.good.our_run, pair.bad.our_run)}.")


def announcement_claims(pair: Contrast) -> Iterator[Claim]:
    """When either option is one of `ANNOUNCEMENTS`."""
    view, rules, actions = pair.view, pair.rules, (pair.better.action, pair.worse.action)
    word = next(word for word in ANNOUNCEMENTS if word in actions)
    said, other = (pair.better, pair.worse) if word == actions[0] else (pair.worse, pair.better)
    otherwise = after(view, other.action)
    if word == DECLARE_OUT:
        yield Claim(count_to_declare(view))
    elif word == REDEAL:
        stands = f"{in_points(other.points, rules)} {'ahead' if other.points > 0 else 'behind'}"
        yield Claim(
            f"A redeal starts everyone level. {capital(otherwise)} {we(rules, 'end')} the hand about {stands}."
        )
    elif word == MOON:
        yield Claim(moon_outlook(view, said))
    else:
        made = how_often(1 - other.evidence.we_are_set)
        yield Claim(
            f"Throwing in {set_costs(rules, view.bid, played=False)} for certain. "
            f"{capital(otherwise)} the bid is made {made}."
        )
        if said is pair.better and pair.is_notable(-other.evidence.their_tricks):
            each = " each" if len(rules.seats) == 3 else ""
            yield Claim(
                f"Playing on lets the opponents add about {in_points(other.evidence.their_tricks, rules)}{each} "
                "from tricks to their meld."
            )


def moon_outlook(view: View, moon: Option) -> str:
    stake = "the game" if view.rules.moon_wins else view.rules.moon
    return (
        f"{capital(named(view, MOON))} wins or loses {stake}, and {we(view.rules, 'take')} every trick "
        f"{how_often(1 - moon.evidence.we_are_set)}."
    )


def count_to_declare(view: View) -> str:
    count = points_in_hand(view)
    ending = "wins" if count >= view.target else "loses"
    return (
        f"Your count is {count} and the target is {view.target}, so declaring out {ending} the game at once."
    )
