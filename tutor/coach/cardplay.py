"""Why Standard leads or follows with a card, once the duties of play apply."""

from __future__ import annotations

from engine import Cards, View
from engine.basics.cards import SEAT_NAMES, SUIT_NAMES, Card, label
from engine.play import choices
from engine.rules.tricks import beats
from engine.strategies.decision import Choice
from engine.strategies.standard import is_out_of_trump, opposing_trumps
from tutor.coach.words import card_list, listing

_LEAD = "Lead your top trump if nobody can beat it; otherwise your highest card in another suit."

_IDEAS = {
    "lead-sure-trump": _LEAD,
    "lead-high-side-card": _LEAD,
    "lead-low-trump": "When you must lead a trump that may be beaten, lead a low one.",
    "beat-high": "With others still to play, beat the trick with your highest card.",
    "beat-low-when-last": "Playing last, win with the lowest card that will do.",
    "trump-low": "Trump with the lowest trump that will do.",
    "counter-to-partner": "When partner is winning, add your lowest counter: a king, ten or ace.",
    "play-low": "When you cannot win, give away as little as you can.",
}


def explain(view: View, choice: Choice) -> tuple[str, str]:
    card = str(choice.action)
    reason = _why_follow(view, card, choice.rule) if view.trick.cards else _why_lead(view, card, choice.rule)
    if overtaking := _why_over_partner(view, card):
        reason += f" {overtaking}"
    if others := Cards(str(tied) for tied in choice.tied if tied != card):
        reason += f" By this rule the {card_list(others, 'or')} would do as well."
    return _IDEAS[choice.rule], reason


def _why_over_partner(view: View, card: Card) -> str | None:
    """Taking partner's trick looks like a blunder to a beginner, so say what lies behind it."""
    trick, rules, trump = view.trick, view.rules, view.trump or ""
    if not trick.winner or trick.winner != rules.partner_of(view.seat):
        return None
    if not beats(card, trick.winning_card, trump):
        return None
    if card[1] != trick.winning_card[1]:
        return "With none of the suit led you must play a trump, even on your partner's trick."
    if rules.must_beat in ("always", "suit") or (
        rules.must_beat == "trump-leads" and trick.cards[0][1] == trump
    ):
        return "The rules make you beat the winning card if you can, even your partner's."
    return "Standard takes a trick whenever it can, even from partner."


def higher_trumps_out(view: View, card: Card) -> Cards:
    """The trumps above this one that Standard cannot rule out in an opponent's hand."""
    return Cards(each for each in opposing_trumps(view) if beats(each, card, card[1]))


def _why_lead(view: View, card: Card, rule: str) -> str:
    trumps = view.hand.of_suit(view.trump or "")
    if rule == "lead-sure-trump":
        return f"No opponent can beat the {label(card)}: {_why_sure(view, card)}."
    risk = (
        f"An opponent may hold the {card_list(higher_trumps_out(view, trumps[0]), 'or')}, "
        f"which would beat your top trump, the {label(trumps[0])}."
        if trumps
        else "You have no trump to lead."
    )
    if rule == "lead-high-side-card":
        ace = " Only a trump can beat it." if card[0] == "A" else ""
        return f"{risk} The {label(card)} is your highest card outside trump.{ace}"
    bound = "You hold only trumps." if trumps == view.hand else "The first lead must be a trump."
    return f"{bound} {risk} So lead your lowest, the {label(card)}."


def _why_sure(view: View, card: Card) -> str:
    if card[0] == "A":
        return "it is the highest trump, and of two equal cards the first one played wins"
    opponents = [seat for seat in view.rules.seats if seat not in view.rules.side_of(view.seat)]
    if all(is_out_of_trump(view, seat) for seat in opponents):
        names = listing(SEAT_NAMES[seat] for seat in opponents)
        return f"{names} {'has' if len(opponents) == 1 else 'have'} run out of trump, as a discard showed"
    higher = Cards(each for each in view.rules.pack if beats(each, card, card[1]))
    places = ["has been played"] if set(higher) & set(view.play) else []
    if higher.without(view.play):
        places += ["is buried"] * bool(set(higher) & set(view.buried or ()))
        places += ["is known to be with your partner"] * bool(
            higher.without([*view.play, *(view.buried or ())])
        )
    return f"every higher trump {listing(places, 'or')}"


def _why_follow(view: View, card: Card, rule: str) -> str:
    trick, partner = view.trick, view.rules.partner_of(view.seat)
    assert trick.winner
    whose = "partner's" if trick.winner == partner else f"{SEAT_NAMES[trick.winner]}'s"
    winning, the = f"{whose} {label(trick.winning_card)}", f"the {label(card)}"
    legal = choices.playable(view).cards
    winners = [each for each in legal if beats(each, trick.winning_card, view.trump or "")]
    match rule:
        case "beat-high" | "beat-low-when-last" | "trump-low" if len(winners) == 1:
            return f"The {label(card)} is the only card that you can play to beat {winning}."
        case "beat-high":
            return f"You can beat {winning}, and the trick is not over: {the} is the hardest to beat in turn."
        case "beat-low-when-last":
            return f"Nobody plays after you, and {the} is enough to beat {winning}. Keep the higher cards."
        case "trump-low":
            led = SUIT_NAMES[trick.cards[0][1]]
            return f"You have no {led}, and {the} is your lowest trump that beats {winning}. Keep the higher ones."
        case "counter-to-partner":
            sure = "wins" if len(trick.cards) == len(view.rules.seats) - 1 else "is winning so far"
            return (
                f"Partner's {label(trick.winning_card)} {sure} and you cannot beat it. The {label(card)} is the "
                f"lowest counter that you may play, and adds {view.rules.card_points(card)} to the trick."
            )
    if trick.winner == partner:
        return f"Partner is winning, but you have no king, ten or ace that you may add. Play low: {the}."
    return f"Nothing that you may play beats {winning}, so give up the lowest card allowed, {the}."
