"""Why one call is better than another, and when to throw in, shoot the moon or declare out."""

from __future__ import annotations

from collections.abc import Iterator

from engine import View
from engine.analysis.values import Option
from engine.play.position import DECLARE_OUT, MOON, PASS, REDEAL, THROW_IN
from engine.rules.bidding import high_call, still_in
from engine.strategies.standard import points_in_hand
from tutor.coach.certainty import is_made_in_words, points_needed
from tutor.coach.contrast import (
    ANNOUNCEMENTS,
    NOTABLE_SHARE,
    Contrast,
    Idea,
    after,
    how_often,
    named,
    they,
    we,
)
from tutor.coach.figures import in_points
from tutor.coach.words import capital, plural, set_costs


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


def ideas(pair: Contrast) -> Iterator[Idea]:
    """By what comes of each call. With a judgement, the limit says more."""
    view, better, worse = pair.view, pair.better, pair.worse
    high = high_call(view.auction)
    this, that = (contract_outlook(view, option).removesuffix(".") for option in (better, worse))
    if better.action == PASS:
        is_partners = high is not None and high.seat == view.rules.partner_of(view.seat)
        yield Idea("bid-over-partner" if is_partners else "overbid", this, that)
        return
    yield Idea("underbid" if worse.action == PASS else "bid-size", this, that)
    if warning := sacrifice(view, better, worse if worse.action == PASS else None):
        yield Idea("underbid", warning.removesuffix("."))


def announcement(pair: Contrast) -> Iterator[Idea]:
    """When either option is one of `ANNOUNCEMENTS`."""
    view, rules, actions = pair.view, pair.rules, (pair.better.action, pair.worse.action)
    word = next(word for word in ANNOUNCEMENTS if word in actions)
    said, other = (pair.better, pair.worse) if word == actions[0] else (pair.worse, pair.better)
    theme, otherwise = ANNOUNCEMENTS[word], after(view, other.action)
    if word == DECLARE_OUT:
        yield Idea(theme, count_to_declare(view).removesuffix("."))
    elif word == REDEAL:
        stands = f"{in_points(other.points, rules)} {'ahead' if other.points > 0 else 'behind'}"
        yield Idea(
            theme,
            f"a redeal starts everyone level, and {otherwise} {we(rules, 'end')} the hand about {stands}",
            lesson="Ask for a redeal only when the hand is worse than an average one.",
        )
    elif word == MOON:
        lesson = (
            "Shoot the moon when you expect every trick, and it pays more than your meld and tricks would."
        )
        yield Idea(theme, moon_outlook(view, said).removesuffix("."), lesson=lesson)
    else:
        yield _throwing_in(pair, other)


def _throwing_in(pair: Contrast, playing: Option) -> Idea:
    view, rules, theme = pair.view, pair.rules, ANNOUNCEMENTS[THROW_IN]
    needed = points_needed(view)
    needs = f"you need {needed} more in tricks, and " if needed and needed > 1 else ""
    chance = f"{needs}played out the contract {is_made_in_words(view, 1 - playing.evidence.we_are_set)}"
    trumps, aces = len(view.hand.of_suit(view.trump or "")), sum(card[0] == "A" for card in view.hand)
    chance = f"with {plural(trumps, 'trump')} and {plural(aces, 'ace') if aces else 'no ace'}, {chance}"
    if playing is pair.better:
        lesson = "Play on while your trumps and aces give the bid a chance: throwing in is a certain set."
        return Idea(
            theme, chance, f"throwing in {set_costs(rules, view.bid, played=False)} for certain", lesson
        )
    each = " each" if len(rules.seats) == 3 else ""
    gift = in_points(playing.evidence.their_tricks, rules)
    return Idea(
        theme,
        chance,
        f"playing on lets the opponents add about {gift}{each} from tricks to their meld",
        "Throw in when your cards will seldom make the bid, and will give the opponents many tricks on the way.",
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
