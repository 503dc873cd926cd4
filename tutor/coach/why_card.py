"""Why one card is better than another. Each claim needs both the position and the evidence to bear it out."""

from __future__ import annotations

from collections.abc import Iterator

from engine import Cards, View
from engine.basics.cards import RANKS, SEAT_NAMES, SUIT_NAMES, Card, Seat, label
from engine.play import choices
from engine.play.located import located_cards
from engine.rules.tricks import beats
from engine.simulation.constraints import cannot_hold
from tutor.coach.contrast import Claim, Contrast, how_often, we
from tutor.coach.figures import in_points
from tutor.coach.words import capital, listing, meld_name

_MUCH = 0.15  # of the deals
_ALIKE = 0.08


def claims(pair: Contrast) -> Iterator[Claim]:
    """The most telling first."""
    good, bad = str(pair.better.action), str(pair.worse.action)
    if pair.view.stock_left:
        yield from _meld_kept(pair, good, bad)
    yield from _runs_into_a_trump(pair, bad)
    yield from _runs_into_a_known_card(pair, bad)
    yield from _this_trick(pair, good, bad)
    yield from _aces(pair, good)
    if not pair.view.trick.cards and not pair.view.stock_left:
        yield from _trump_lead(pair, good, bad)


def _opponents_to_come(view: View) -> list[Seat]:
    return [
        seat for seat in view.rules.seats if seat not in (*view.trick.seats, *view.rules.side_of(view.seat))
    ]


def trick_is_ours(view: View, card: Card) -> bool | None:
    """Whether the seat's side takes this trick, where the cards on the table settle it."""
    side = view.rules.side_of(view.seat)
    if _takes_the_lead(view, card) or (view.trick.winner or "?") in side:
        return None if _opponents_to_come(view) else True
    return None if set(side) - {view.seat, *view.trick.seats} else False


def _takes_the_lead(view: View, card: Card) -> bool:
    return not view.trick.cards or beats(card, view.trick.winning_card, view.trump or "")


def _is_out_of(view: View, seat: Seat, suit: str) -> bool:
    return set(view.rules.pack.of_suit(suit)) <= set(cannot_hold(view, seat))


def _meld_kept(pair: Contrast, good: Card, bad: Card) -> Iterator[Claim]:
    view = pair.view
    if not pair.is_notable(pair.meld_gain):
        return
    ready = choices.holding_to_act(view).melds().values()
    for meld in sorted(ready, key=lambda meld: -meld.points):
        if view.hand.without([good]).holds(meld.cards) and not view.hand.without([bad]).holds(meld.cards):
            text = (
                f"The {label(bad)} is part of your {meld_name(meld)}, worth {meld.points} and not yet scored."
            )
            yield Claim(text, "broke-meld")
            return


def _runs_into_a_trump(pair: Contrast, bad: Card) -> Iterator[Claim]:
    view, trumped = pair.view, pair.bad.trick_trumped
    costs = pair.bad.trick_points_lost - pair.good.trick_points_lost
    if view.trick.cards or trumped - pair.good.trick_trumped < 2 * _MUCH or not pair.is_notable(costs):
        return
    out = [
        SEAT_NAMES[seat]
        for seat in _opponents_to_come(view)
        if _is_out_of(view, seat, bad[1]) and not _is_out_of(view, seat, view.trump or "")
    ]
    text = f"the {label(bad)} loses to a trump {how_often(trumped)}."
    if out:
        text = f"{listing(out)} {'has' if len(out) == 1 else 'have'} shown out of {SUIT_NAMES[bad[1]]}, and {text}"
    yield Claim(capital(text), "ace-trumped" if bad[0] == "A" else "led-into-trump")


def _runs_into_a_known_card(pair: Contrast, bad: Card) -> Iterator[Claim]:
    view = pair.view
    costs = pair.bad.trick_points_lost - pair.good.trick_points_lost
    follows = bad[1] == (*view.trick.cards, bad)[0][1]
    if not (follows and _takes_the_lead(view, bad) and pair.is_notable(costs) and pair.bad.trick_won < 0.5):
        return
    for seat in _opponents_to_come(view):
        higher = [card for card in located_cards(view)[seat].of_suit(bad[1]) if beats(card, bad, bad[1])]
        if higher:
            on_show = view.shown.get(seat, Cards()).without(view.played_by(seat)).plus(view.face_up(seat))
            how = "showed" if higher[0] in on_show else "is known to hold"
            yield Claim(
                f"The {label(bad)} can be beaten by the {label(higher[0])} that {SEAT_NAMES[seat]} {how}."
            )
            return


def _this_trick(pair: Contrast, good: Card, bad: Card) -> Iterator[Claim]:
    view, rules = pair.view, pair.rules
    won, instead = pair.good.trick_won, pair.bad.trick_won
    worth, other = rules.card_points(good), rules.card_points(bad)
    gained = pair.good.trick_points_won - pair.bad.trick_points_won
    saved = pair.bad.trick_points_lost - pair.good.trick_points_lost
    is_won, is_lost = trick_is_ours(view, good) is True, trick_is_ours(view, bad) is False
    the_good, the_bad = f"the {label(good)}", f"the {label(bad)}"

    if won - instead >= _MUCH:
        text = (
            f"{the_good} wins this trick, and {the_bad} does not."
            if is_won and is_lost
            else f"{we(rules, 'take')} this trick {pair.shares(won, instead)}."
        )
        yield Claim(capital(text), "missed-trick" if view.trick.cards else "losing-lead")
        if view.stock_left:
            yield from _right_to_meld(pair, good)
    elif other > worth and instead < 0.5 and pair.is_notable(saved):
        fate = "is already lost" if is_lost else f"is lost {how_often(1 - instead)}"
        gives = f"only {worth}" if worth else "nothing"
        text = (
            f"{the_bad} puts {in_points(other, rules)} on a trick that {fate}; {the_good} gives away {gives}."
        )
        yield Claim(capital(text), "fed-counter" if view.trick.cards else "losing-lead")
    elif worth > other and won > 0.5 and pair.is_notable(gained) and view.trick.cards:
        fate = we(rules, "take") + ("" if is_won else f" {how_often(won)}")
        adds = f"only {other}" if other else "nothing"
        text = f"{the_good} puts {in_points(worth, rules)} on a trick that {fate}; {the_bad} adds {adds}."
        yield Claim(capital(text), "missed-counter")
    elif pair.is_notable(pair.trick_gain - gained) and pair.is_notable(pair.trick_gain):
        yield from _kept_for_later(pair, good, bad)


def _right_to_meld(pair: Contrast, good: Card) -> Iterator[Claim]:
    left = pair.view.hand.without([good])
    ready = [meld for meld in choices.holding_to_act(pair.view).melds().values() if left.holds(meld.cards)]
    if ready and pair.is_notable(pair.meld_gain):
        waiting = meld_name(max(ready, key=lambda meld: meld.points))
        yield Claim(f"Only the winner of a trick may meld, and you have your {waiting} waiting.")
    elif pair.is_notable(pair.good.their_meld - pair.bad.their_meld):
        yield Claim("Only the winner of a trick may meld, so winning it keeps your opponent waiting.")


def _kept_for_later(pair: Contrast, good: Card, bad: Card) -> Iterator[Claim]:
    view, given_up = pair.view, pair.bad.trick_won - pair.good.trick_won
    is_stronger = RANKS.index(bad[0]) < RANKS.index(good[0]) and (good[1] == bad[1] or bad[0] == "A")
    spends = is_stronger or (bad[1] == view.trump != good[1] and bool(view.stock_left))
    if abs(given_up) < _ALIKE and spends:
        yield Claim(
            f"This trick goes much the same way with either card, and the {label(good)} keeps the {label(bad)} "
            "for later.",
            "wasted-winner",
        )
    elif given_up >= _MUCH:
        yield Claim(
            f"The {label(bad)} does better on this trick, but the {label(good)} more than makes up for it later.",
            "wasted-winner" if spends else None,
        )


def _aces(pair: Contrast, good: Card) -> Iterator[Claim]:
    view, rules = pair.view, pair.rules
    if not pair.is_notable(pair.trick_gain):
        return

    def counts(this: float, that: float) -> str:
        return f"about {10 * this:.0f} in every ten deals {pair.after_this}, against {10 * that:.0f} {pair.after_that}"

    if pair.bad.our_aces_trumped - pair.good.our_aces_trumped >= 0.2:
        whose = "your side's" if rules.partner_of(view.seat) else "your"
        figures = counts(pair.good.our_aces_trumped, pair.bad.our_aces_trumped)
        is_cashed = good[0] == "A" and good[1] != view.trump and pair.good.trick_won > 0.5
        yield Claim(f"Fewer of {whose} aces get trumped: {figures}.", "ace-trumped" if is_cashed else None)
    elif pair.good.their_aces_trumped - pair.bad.their_aces_trumped >= 0.2:
        whose = "your opponent's" if len(rules.seats) == 2 else "the opponents'"
        figures = counts(pair.good.their_aces_trumped, pair.bad.their_aces_trumped)
        yield Claim(f"More of {whose} aces get trumped: {figures}.")


def _trump_lead(pair: Contrast, good: Card, bad: Card) -> Iterator[Claim]:
    view, trump = pair.view, pair.view.trump or ""
    if (good[1] == trump) == (bad[1] == trump) or not pair.is_notable(pair.trick_gain):
        return
    if bad[1] == trump:
        left = len(view.hand.of_suit(trump))
        spent = "your last trump" if left == 1 else f"one of your {left} trumps"
        yield Claim(f"Leading the {label(bad)} spends {spent}; the {label(good)} does not.", "trump-lead")
        return
    located = located_cards(view)
    if holders := [SEAT_NAMES[seat] for seat in _opponents_to_come(view) if located[seat].of_suit(trump)]:
        yield Claim(f"Leading the {label(good)} draws a trump from {listing(holders)}.", "trump-lead")
