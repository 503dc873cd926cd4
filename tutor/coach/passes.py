"""Why Standard passes or buries each card."""

from __future__ import annotations

from itertools import groupby

from engine import Cards, View
from engine.basics.cards import SUIT_NAMES
from engine.rules.melds import meld_points
from engine.strategies.standard_passing import Passer, Reason, Step
from tutor.coach.words import card_list, listing


def explain(view: View) -> tuple[str, str]:
    passer = Passer.at(view)
    idea = (
        "Keep your meld, your trumps and your aces. Give up losers, and empty a side suit if you can."
        if passer.back
        else "Send the bidder trumps, then your highest other cards, but keep what your meld needs."
    )
    return idea, " ".join(pass_reasons(passer))


def pass_reasons(passer: Passer) -> list[str]:
    """A sentence for each run of cards that one rule chose."""
    runs = groupby(passer.steps(), key=lambda step: step.reason)
    return [_sentence(passer, reason, list(steps)) for reason, steps in runs]


def _sentence(passer: Passer, reason: Reason, steps: list[Step]) -> str:
    cards = Cards(step.card for step in steps)
    the, one, buries = f"The {card_list(cards)}", len(cards) == 1, bool(passer.rules.widow_size)
    are, s = ("is", "") if one else ("are", "s")
    match reason:
        case Reason.SEND_TRUMP:
            return f"{the} {are} the highest trump{s} that your meld can spare, and the bidder needs trumps most."
        case Reason.SEND_HIGH_CARD:
            return (
                f"With no {'more trumps' if steps[0].hand != passer.hand else 'trump'} to spare, send the highest "
                f"card{s} that your meld does not need: the {card_list(cards)}."
            )
        case Reason.EMPTY_SUIT:
            suits = listing(dict.fromkeys(SUIT_NAMES[card[1]] for card in cards), "or")
            return (
                f"Giving up the {card_list(cards)} leaves you with no {suits}, where you have no ace and no meld, "
                f"so you can trump when {suits} are led."
            )
        case Reason.RETURN_KING | Reason.RETURN_QUEEN:
            use = (
                "buried points count for you"
                if buries and passer.rules.card_points(cards[0])
                else "you lose little by it"
                if buries
                else "partner may have a use for " + ("it" if one else "them") + " in meld"
            )
            return (
                f"Your meld can spare the {card_list(cards)}, which {are} unlikely to win a trick, and {use}."
            )
        case Reason.RETURN_JACK_OF_DIAMONDS:
            use = "" if buries else ", and a J♦ makes a pinochle if partner holds the Q♠"
            return f"Your meld can spare the {card_list(cards)}{use}."
        case Reason.RETURN_LOW_CARD:
            return f"{the} {are} the lowest card{s} left outside trump that your meld can spare."
        case Reason.RETURN_LOW_TRUMP:
            return f"Your meld can spare nothing else outside trump, so the {card_list(cards)} must go."
    before = meld_points(steps[0].hand, passer.trump, passer.rules)
    after = meld_points(steps[0].hand.without(cards), passer.trump, passer.rules)
    return f"Every card left is part of your meld. Giving up the {card_list(cards)} costs {before - after} of it."
