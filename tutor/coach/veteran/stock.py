"""Why two-handed Veteran acts as it does while the stock lasts."""

from __future__ import annotations

from engine import Phase, View
from engine.basics.cards import SUIT_NAMES, Card, label
from engine.play import choices
from engine.rules.tricks import beats
from engine.strategies import standard, veteran
from engine.strategies.decision import Choice
from tutor.coach import two_handed
from tutor.coach.words import card_list, meld_name, plural

_CARDS_NAMED = 4


def why(view: View, choice: Choice) -> str:
    if view.phase is Phase.MELD:  # it melds as Standard does
        return two_handed.explain(view, standard.choose_meld(view))[1]
    card = str(choice.action)
    return f"{'Play' if view.trick.cards else 'Lead'} the {label(card)}: {_because(view, card, choice.rule)}."


def _because(view: View, card: Card, rule: str) -> str:
    rules, suit = view.rules, SUIT_NAMES[card[1]]
    led = view.trick.cards[0] if view.trick.cards else ""
    wins = f"it beats the {label(led)}" if led else "a high trump is hard to beat"
    kept = [each for each in veteran.kept_for_meld(view) if each != card][:_CARDS_NAMED]
    match rule:
        case "win-to-meld":
            melds = [each for each in choices.holding_to_act(view).melds().values() if each.kind != "dix"]
            best = max(melds, key=lambda each: each.points)
            return f"{wins}, and you must win a trick to lay your {meld_name(best)} ({best.points})"
        case "win-the-last-draw":
            return f"{wins}. This trick's winner leads to the last twelve, and its loser can meld no more"
        case "win-the-points":
            points = rules.card_points(card) + rules.card_points(led)
            return (
                f"{wins} and takes {plural(points, 'point')}" if points else f"{wins}, and you can spare it"
            )
        case "lead-what-they-lack":
            out = veteran.unplaced(view).of_suit(card[1])
            higher = sum(beats(each, card, card[1]) for each in out)
            spare = "it is the side card that you can best spare"
            if not higher:
                return f"{spare}, and no card still out in {suit} can beat it"
            return f"{spare}, and {higher} of the {len(out)} still out in {suit} can beat it"
        case "keep-meld-chances" if kept:
            return f"you can spare it better than the {card_list(kept, 'or')}, which may bring meld"
    if not led:
        return "your side cards are worth more to you, as meld or as winners, than this trump"
    trumps = len(view.hand.without([card]).of_suit(view.trump or ""))
    saved = f", and you keep {plural(trumps, 'trump')} for the last twelve tricks" if trumps else ""
    if any(beats(each, led, view.trump or "") for each in view.hand):
        return f"the {label(led)} is not worth what it would cost to win{saved}"
    return f"you cannot beat the {label(led)}, and this is the card that you will miss least"
