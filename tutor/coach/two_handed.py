"""Why two-handed Standard acts as it does while the stock lasts, and when it declares out."""

from __future__ import annotations

from engine import View
from engine.basics.cards import SUIT_NAMES, Card, label
from engine.play import choices
from engine.play.stock_melds import meld_action
from engine.rules.melds import Meld
from engine.rules.tricks import beats
from engine.strategies.decision import Choice
from engine.strategies.standard import kept_for_meld, points_in_hand
from tutor.coach.words import capital, meld_name

_IDEAS = {
    "declare-out": "Declare out as soon as your count reaches the target.",
    "lead-to-meld": "With a meld waiting, lead a top trump that you can spare, to win the trick.",
    "lead-cheap": "While the stock lasts, lead a low card that no meld needs.",
    "save-ten": "Win with a spare ten when you can, before an ace catches it.",
    "win-to-meld": "A trick is worth winning when you have a meld waiting.",
    "win-points": "A trick is worth winning when an ace or a ten is led.",
    "lose-cheap": "Unless a spare card wins you a meld, an ace or a ten, play a low card that no meld needs.",
    "dix-first": "Score the dix at once: it does not use up the trick's meld.",
    "biggest-meld": "Lay the biggest meld first, in case you win no more tricks.",
    "marriage-before-run": "While there is time, lay the royal marriage before the run.",
    "nothing-to-meld": "With nothing to meld, draw.",
}


def explain(view: View, choice: Choice) -> tuple[str, str]:
    if choice.rule == "declare-out":
        reason = (
            f"With this deal's meld and tricks you have {points_in_hand(view)}, and the target is {view.target}. "
            "Declaring out wins the game now."
        )
    elif view.phase == "meld":
        reason = _why_meld(view, choice)
    else:
        reason = _why_card(view, str(choice.action), choice.rule)
    return _IDEAS[choice.rule], reason


def _melds_in_hand(view: View) -> list[Meld]:
    return sorted(choices.holding_to_act(view).melds().values(), key=lambda meld: -meld.points)


def _why_meld(view: View, choice: Choice) -> str:
    if choice.rule == "nothing-to-meld":
        return (
            "You have made this trick's one meld."
            if view.has_melded
            else "You hold no meld that can be laid."
        )
    meld = next(meld for meld in _melds_in_hand(view) if meld_action(meld) == choice.action)
    if choice.rule == "dix-first":
        swap = (
            f" and swaps for the turned-up {label(view.turned)}"
            if view.turned and view.turned[0] != "9"
            else ""
        )
        return f"The nine of trump scores {meld.points}{swap}."
    if choice.rule == "marriage-before-run":
        return (
            f"The royal marriage scores {meld.points} now, and the run still counts in full after another trick. "
            f"Laid the other way round, the marriage would be lost. The stock has {view.stock_left} cards left."
        )
    rank = "No other meld scores more" if len(_melds_in_hand(view)) > 1 else "You have no other meld to lay"
    return f"You score {meld.points} for the {meld_name(meld)}. {rank} now."


def _why_card(view: View, card: Card, rule: str) -> str:
    waiting = next((meld for meld in _melds_in_hand(view) if meld.kind != "dix"), None)
    needs_trick = (
        f"You must win a trick to lay your {meld_name(waiting)} ({waiting.points})." if waiting else ""
    )
    led = view.trick.cards[0] if view.trick.cards else ""
    match rule:
        case "lead-to-meld":
            beaten = "nothing can beat it" if card[0] == "A" else "only an ace of trump can beat it"
            return f"{needs_trick} You can spare the {label(card)}, and {beaten}."
        case "save-ten":
            return f"The {label(card)} beats the {label(led)} and brings its own points safely home."
        case "win-to-meld":
            return f"{needs_trick} {capital(_lowest_winner(card, led))}."
        case "win-points":
            return f"The {label(led)} is worth {view.rules.card_points(led)}. {capital(_lowest_winner(card, led))}."
        case "lead-cheap":
            return f"Your opponent need not follow suit and may trump any lead, so risk little. {_cheap(view, card)}"
    if beats(card, led, view.trump or ""):
        return f"{_cheap(view, card)} It happens to win the trick as well."
    worth_winning = waiting or led[0] in "AT"
    start = (
        "No card that you can spare beats"
        if worth_winning
        else "You have no meld waiting, and little is at stake in"
    )
    return f"{start} the {label(led)}. {_cheap(view, card)}"


def _lowest_winner(card: Card, led: Card) -> str:
    kind = SUIT_NAMES[card[1]].removesuffix("s") if card[1] == led[1] else "trump"
    return f"the {label(card)} is your lowest spare {kind} that beats the {label(led)}"


def _cheap(view: View, card: Card) -> str:
    waiting, wanted = kept_for_meld(view)
    if card[0] not in "AT" and (card not in wanted or view.hand.count(card) > 1):
        where = "" if card[1] == view.trump else " outside trump"
        kind = "trump" if card[1] == view.trump else "card"
        return f"The {label(card)} is your lowest {kind}{where} that you are not keeping for a meld."
    if card == f"9{view.trump}":
        return f"You have no small card to spare, and of your melds the dix, the {label(card)}, is the one to give up."
    if card not in waiting:
        return f"You have no small card to spare, and the {label(card)} breaks no meld that is ready to lay."
    return f"Every card is part of a meld that is ready to lay, and the {label(card)} is the lowest."
