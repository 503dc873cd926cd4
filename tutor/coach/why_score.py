"""What a choice does to the hand's score, and to the chance of winning the game."""

from __future__ import annotations

from collections.abc import Iterable

from engine import Phase, View
from engine.analysis.values import Option
from engine.rules.scoring import deals_left
from tutor.coach.contrast import NOTABLE_SHARE, Claim, Contrast, named, their_bidder_is, we
from tutor.coach.figures import amount, in_points, is_measurable, win_chances
from tutor.coach.words import capital


def score_claims(pair: Contrast) -> list[Claim]:
    """The parts of the score that favour the better option, the largest first."""
    view, rules, good, bad = pair.view, pair.rules, pair.good, pair.bad
    found: list[tuple[float, Claim]] = []
    # Meld that is already on the table differs only by being saved or lost.
    is_laid = rules.has_auction and view.phase is Phase.PLAY
    if pair.is_notable(gain := pair.meld_gain):
        size = amount(gain, rules)
        text = (
            f"{we(rules, 'keep')} about {size} more of the meld on average, since meld must be saved in the play."
            if is_laid
            else f"{we(rules, 'score')} about {size} more in meld on average."
        )
        is_cause = view.phase is not Phase.TRUMP and not is_laid and gain > 2 * pair.trick_gain
        found.append((gain, Claim(f"{capital(pair.after_this)} {text}", "missed-meld" if is_cause else None)))
    if pair.is_notable(gain := pair.trick_gain):
        text = f"{we(rules, 'take')} about {in_points(gain, rules)} more in tricks over the whole hand"
        # Or the reader wonders why a lead of 20 is put down to 10 in tricks.
        denied = good.their_tricks - bad.their_tricks
        text += (
            ", and the other side that much less."
            if amount(denied, rules) == amount(gain, rules) and denied > 0
            else "."
        )
        found.append((gain + denied, Claim(f"{capital(pair.after_this)} {text}")))
    if pair.is_notable(gain := good.their_meld - bad.their_meld):
        who = "your opponent scores" if len(rules.seats) == 2 else "the opponents score"
        text = f"{capital(pair.after_this)} {who} about {amount(gain, rules)} less in meld on average"
        text += ", by failing to save it in the play." if is_laid else "."
        found.append((gain, Claim(text)))
    if _is_safer(bad.we_are_set - good.we_are_set, gain := good.our_contract - bad.our_contract, pair):
        text = f"{capital(we(rules, 'are'))} set {pair.shares(good.we_are_set, bad.we_are_set)}."
        found.append((gain, Claim(text)))
    if _is_safer(
        good.they_are_set - bad.they_are_set, gain := good.their_contract - bad.their_contract, pair
    ):
        text = f"{capital(their_bidder_is(view))} set {pair.shares(good.they_are_set, bad.they_are_set)}."
        found.append((gain, Claim(text)))
    return [claim for _, claim in sorted(found, key=lambda each: -each[0])]


def _is_safer(share: float, points: float, pair: Contrast) -> bool:
    """A set costs so much that a few deals in a hundred can be the whole reason."""
    return share >= NOTABLE_SHARE or (share >= 0.015 and pair.is_notable(points))


def price_paid(pair: Contrast) -> str | None:
    """What the better option gives up, when a player would see that and wonder."""
    rules = pair.rules
    if pair.is_notable(-pair.meld_gain / 3):
        return f"That is worth the {amount(pair.meld_gain, rules)} or so of meld that it gives up."
    if pair.is_notable(-pair.trick_gain / 2):
        return f"That is worth the {in_points(pair.trick_gain, rules)} or so that it gives up in tricks."
    return None


def game_at_stake(view: View) -> str:
    if view.rules.single_deal:
        return "This deal is the whole game, so what counts is winning it, not the margin."
    if deals_left(view.standing, view.rules) == 1:
        return "This is the last deal, so what counts is ending ahead, not the margin."
    return (
        "The score changes what counts: this hand may end the game, so winning it matters more than points."
    )


def game_chances(pair: Contrast) -> str:
    this, that = win_chances(pair.better, pair.worse)
    if this == that:
        return f"Your chance of winning the game is {this} either way."
    return f"Your chance of winning the game is {this} {pair.after_this}, against {that} {pair.after_that}."


def richer(view: View, best: Option, others: Iterable[Option]) -> Option | None:
    """The option that points alone would choose, if the game score speaks against it."""
    richest = max(others, key=lambda option: option.points, default=best)
    differs = Contrast(view, best, richest).is_notable(richest.points - best.points)
    return richest if best.win_chance is not None and differs and is_measurable(best, richest) else None


def score_changed(view: View, best: Option, richest: Option) -> str:
    return (
        f"The score changed the advice: for points alone, {named(view, richest.action, best.action)} would be "
        f"better, by about {amount(richest.points - best.points, view.rules)} on this hand."
    )
