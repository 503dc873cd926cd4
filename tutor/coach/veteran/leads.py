"""Why Veteran leads a card, once the duties of play apply."""

from __future__ import annotations

from engine import Cards, View
from engine.basics.cards import SEAT_NAMES, SUIT_NAMES, Card, Seat, label
from engine.play import choices
from engine.rules.tricks import beats
from engine.simulation.constraints import cannot_hold
from engine.strategies import veteran
from tutor.coach.words import card_list, listing, plural


def opponents(view: View) -> list[Seat]:
    return [seat for seat in view.rules.seats if seat not in view.rules.side_of(view.seat)]


def may_hold(view: View, *seats: Seat) -> Cards:
    """The cards that are out, less those that all these seats have shown that they lack."""
    lacking = [set(cannot_hold(view, seat)) for seat in seats]
    return Cards(card for card in veteran.unplaced(view) if any(card not in lacks for lacks in lacking))


def deciding(view: View) -> str:
    aim = "make" if (view.bidder or "") in view.rules.side_of(view.seat) else "set"
    return f"{veteran.points_needed(view)} more in tricks will {aim} the bid of {view.bid}, and this brings them in"


def why(view: View, card: Card, rule: str) -> str:
    if rule == "no-choice":
        return (
            f"The {label(card)} is the only card that you "
            f"{'have left' if len(view.hand.distinct()) == 1 else 'may lead'}."
        )
    return f"Lead the {label(card)}: {_because(view, card, rule)}."


def _because(view: View, card: Card, rule: str) -> str:
    trump, suit, mine = view.trump or "", SUIT_NAMES[card[1]], view.hand.of_suit(card[1])
    theirs = may_hold(view, *opponents(view)).of_suit(card[1])
    higher = Cards(each for each in theirs.distinct() if beats(each, card, card[1]))
    they = "your opponent holds" if len(view.rules.seats) == 2 else "the opponents may hold"
    cheap = "" if view.rules.card_points(card) else " with a card that does not count"
    match rule:
        case "cash-bare-aces":
            return (
                f"you have no small card in {suit} to guard it, so it would fall if an opponent led another "
                f"{label(card)}"
            )
        case "draw-trump":
            return (
                f"no opponent can beat it, and it draws trump. You have {plural(len(mine), 'trump')}, and {they} "
                f"{len(theirs)}{_as_good_as(mine, card)}"
            )
        case "count-to-the-contract":
            return f"nothing can beat it. {deciding(view)}"
        case "force-out-high-trump":
            return (
                f"{they} the {label(higher[0])}, which beats your best trump. Drive it out{cheap}, and your own "
                f"may come good"
            )
        case "cash-side-winners":
            if not may_hold(view, *opponents(view)).of_suit(trump):
                return f"no opponent can beat it or trump it{_as_good_as(mine, card)}"
            return (
                f"no opponent has a higher card in {suit}, so take the trick before the suit is trumped"
                f"{_as_good_as(mine, card)}"
            )
        case "leadback":
            return f"partner played a jack under your ace of {suit}, which asks for the suit back"
        case "make-them-ruff":
            return _why_force(view, card)
        case "work-the-long-suit" | "lead-what-they-lack" if _would_ruff(view, card):
            return _why_force(view, card)
        case "work-the-long-suit" if len(mine) > 2 and higher:
            return f"you have {len(mine)} {suit}. Give up a trick in them now{cheap}, so that the rest may come good"
        case "lead-what-they-lack" if _is_running_short(view, card):
            out = len(veteran.unplaced(view).of_suit(card[1]))
            return f"you have no side winner to cash, so try a suit that is running short ({out} unseen)"
        case "hold-your-stoppers":
            return f"it loses to the {card_list(higher, 'or')}, but the other suits are better led by your opponent"
        case "keep-trump-for-last":
            bound = (
                "you have only trumps"
                if choices.playable(view).cards == view.hand.distinct()
                else "the first lead must be a trump"
            )
            return (
                f"{bound}, so keep the best for the last trick, which scores {view.rules.last_trick} more"
                if view.rules.last_trick
                else f"{bound}, so keep the best for later"
            )
    return f"you have no side winner to cash, so give up the lead{cheap}" + (
        ", and keep your trumps" if view.hand.of_suit(trump) else ""
    )


def principle_shown(view: View, card: Card, rule: str) -> str:
    """A last-resort lead goes by the principle that can be seen in it: a singleton is nobody's long suit."""
    if rule not in ("work-the-long-suit", "lead-what-they-lack"):
        return rule
    if _would_ruff(view, card):
        return "make-them-ruff"
    if len(view.hand.of_suit(card[1])) > 2 and not (
        rule == "lead-what-they-lack" and _is_running_short(view, card)
    ):
        return "work-the-long-suit"
    return "lead-what-they-lack" if _is_running_short(view, card) else "give-them-nothing"


def _is_running_short(view: View, card: Card) -> bool:
    return 2 * len(veteran.unplaced(view).of_suit(card[1])) <= len(view.rules.pack.of_suit(card[1]))


def _as_good_as(mine: Cards, card: Card) -> str:
    return f". Here it is as good as your {label(mine[0])}" * (mine[0] != card)


def _would_ruff(view: View, card: Card) -> list[Seat]:
    holdings = {seat: may_hold(view, seat) for seat in opponents(view)}
    return [
        seat
        for seat, held in holdings.items()
        if not held.of_suit(card[1]) and held.of_suit(view.trump or "")
    ]


def _why_force(view: View, card: Card) -> str:
    suit = SUIT_NAMES[card[1]]
    void = ["the bidder" if seat == view.bidder else SEAT_NAMES[seat] for seat in _would_ruff(view, card)]
    has = "has" if len(void) == 1 else "have"
    price = (
        "You have no cheaper card in the suit"
        if view.rules.card_points(card)
        else "It is not a counter, so you give nothing away"
    )
    return f"{listing(void)} {has} no {suit} and must spend a trump on it, if any is left. {price}"
