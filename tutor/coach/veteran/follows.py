"""Why Veteran plays a card to a trick that has been led."""

from __future__ import annotations

from engine import View
from engine.basics.cards import SEAT_NAMES, SUIT_NAMES, Card, label
from engine.play import choices
from engine.rules.tricks import beats
from tutor.coach.veteran.leads import deciding, may_hold


def why(view: View, card: Card, rule: str) -> str:
    legal = choices.playable(view)
    if rule == "no-choice":
        return (
            f"The {label(card)} is the only card that you may play. {legal.reason}"
            if len(view.hand.distinct()) > 1
            else f"The {label(card)} is all that you have left."
        )
    trick, trump = view.trick, view.trump or ""
    wins = beats(card, trick.winning_card, trump)
    reason = _why_win(view, card, rule) if wins else _why_lose(view, card, rule)
    is_bound = all(beats(each, trick.winning_card, trump) for each in legal.cards)
    if is_bound and trick.winner == view.rules.partner_of(view.seat):
        reason += ". Every card that you may play overtakes partner"
    return f"Play the {label(card)}: {reason}."


def _winning(view: View) -> str:
    winner = view.trick.winner or ""
    whose = "partner" if winner == view.rules.partner_of(view.seat) else SEAT_NAMES[winner]
    return f"{whose}'s {label(view.trick.winning_card)}"


def _is_last(view: View) -> bool:
    return len(view.trick.cards) == len(view.rules.seats) - 1


def _why_win(view: View, card: Card, rule: str) -> str:
    after = SEAT_NAMES[view.rules.left_of(view.seat)]
    winners = [
        each
        for each in choices.playable(view).cards
        if beats(each, view.trick.winning_card, view.trump or "")
    ]
    match rule:
        case "count-to-the-contract":
            return deciding(view)
        case "win-with-a-counter":
            holds = "takes the trick" if _is_last(view) else "should hold"
            return f"it beats {_winning(view)} and {holds}, so it is a counter safely brought home"
        case "take-it-while-you-can":
            return f"the {label(winners[-1])} would beat {_winning(view)} too, but {after} plays next and may top it"
    if len(winners) == 1:
        return f"it is your only card that beats {_winning(view)}"
    return f"it is the lowest that beats {_winning(view)}, and you keep the {label(winners[0])}"


def _why_lose(view: View, card: Card, rule: str) -> str:
    rules, trick, points = view.rules, view.trick, view.rules.card_points(card)
    led, partner = trick.cards[0][1], rules.partner_of(view.seat)
    holds = "takes the trick" if _is_last(view) else "should take the trick"
    match rule:
        case "count-to-the-contract":
            return f"{_winning(view)} {holds}. {deciding(view)}"
        case "leadback":
            return (
                f"under partner's ace it shows that you hold the A{label(card)[-1]} too, and asks for "
                f"{SUIT_NAMES[led]} back"
            )
        case "counter-to-partner":
            return f"{_winning(view)} {holds}, so add a counter, worth {points}"
        case "gang-up-on-the-bidder":
            return f"{_winning(view)} {holds}, and a counter that you add is lost to the bidder"
        case "trust-partner" if trick.winner == partner:
            return f"{_winning(view)} will probably hold, since an opponent with the ace would usually have cashed it"
        case "trust-partner":
            is_void = not may_hold(view, partner or "").of_suit(led) and led != view.trump
            how = (
                f"may well be able to take {_winning(view)}"
                if is_void
                else f"may hold the card to beat {_winning(view)}"
            )
            return f"partner plays last and {how}, so risk a counter"
    cheap = "your cheapest card" if points else "a card that does not count"
    if trick.winner != partner:
        return f"you cannot beat {_winning(view)}, so give up {cheap}"
    if not any(map(rules.card_points, choices.playable(view).cards)):
        return f"{_winning(view)} is winning, but you have no counter that you may add"
    after = rules.left_of(view.seat)
    if not _is_last(view) and _may_be_beaten(view, after):
        return f"{SEAT_NAMES[after]} may still beat {_winning(view)}, so risk only {cheap}"
    counters = [each for each in choices.playable(view).cards if rules.card_points(each) > points]
    kept = f"your {label(counters[-1])} is worth keeping" if counters else "you have nothing better to add"
    return f"{_winning(view)} is winning, but {kept}"


def _may_be_beaten(view: View, seat: str) -> bool:
    held, trump = may_hold(view, seat), view.trump or ""
    threats = held.of_suit(view.trick.cards[0][1]) or held.of_suit(trump)
    return any(beats(card, view.trick.winning_card, trump) for card in threats)
