"""Why Veteran passes or buries each card."""

from __future__ import annotations

from engine import Cards, View
from engine.basics.cards import SUIT_NAMES
from engine.rules.melds import meld_points
from engine.strategies import veteran
from tutor.coach.words import card_list, listing


def why(view: View) -> str:
    steps = veteran.pass_steps(view)
    hand, kept, said = view.hand, view.hand.without(card for card, _ in steps), []
    for rule in dict.fromkeys(rule for _, rule in steps):
        cards = Cards(card for card, each in steps if each == rule)
        before, hand = meld_points(hand, view.trump, view.rules), hand.without(cards)
        lost = before - meld_points(hand, view.trump, view.rules)
        verb = "Bury" if view.rules.widow_size else "Send" if view.phase == "pass" else "Pass back"
        said.append(f"{verb} the {card_list(cards)}: {_because(view, rule, cards, kept, lost)}.")
    return " ".join(said)


def _because(view: View, rule: str, cards: Cards, kept: Cards, lost: int) -> str:
    trump, (they, them) = SUIT_NAMES[view.trump or ""], ("it", "it") if len(cards) == 1 else ("they", "them")
    suits = list(dict.fromkeys(card[1] for card in cards))
    match rule:
        case "send-trump":
            use = f"may need {them} for a run" if cards[0][0] != "9" else "needs every trump"
            price = (
                f". That is worth more than the {lost} meld that you give up"
                if lost > view.rules.scaled(10)
                else ""
            )
            return f"partner named {trump} and {use}{price}"
        case "send-aces":
            return "an ace takes a trick in the bidder's hand, and may complete aces around"
        case "send-pinochle-cards":
            other = "Q♠" if view.trump == "S" else "J♦"
            return f"with {trump} as trump partner is likely to hold the {other}, and the two make a pinochle"
        case "send-high-cards":
            return "you have no more trumps or aces to spare, and high cards together in a suit are the next best help"
        case "empty-a-suit":
            gone = [SUIT_NAMES[suit] for suit in suits if not kept.of_suit(suit)]
            counts = (
                ", and buried counters score for you"
                if view.rules.widow_size and any(map(view.rules.card_points, cards))
                else ""
            )
            if gone:
                return f"that leaves you with no {listing(gone, 'or')}, so you can trump them{counts}"
            return (
                f"the fewer {listing(SUIT_NAMES[suit] for suit in suits)} you hold, the sooner you can trump "
                f"them{counts}"
            )
        case "return-meld-cards":
            return f"your meld does not need {them}, and {they} may make meld in partner's hand"
        case "keep-trump-and-aces" if lost:
            return f"that costs {lost} meld, but keeps your trumps and aces, which take the tricks"
        case "keep-trump-and-aces":
            return "that keeps your trumps, your aces and your meld"
    if lost:
        return f"every card left is in your meld, and this costs least, {lost}"
    return "anything else would cost you meld or a better card"
