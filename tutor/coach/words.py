"""Small turns of phrase that every explanation shares."""

from __future__ import annotations

import re
from collections.abc import Iterable

from engine import Cards, Phase, Rules
from engine.basics.cards import SEAT_NAMES, SUIT_NAMES, Card, Side, label, labels
from engine.play.position import (
    DECLARE_OUT,
    DIX,
    DRAW,
    MOON,
    PASS,
    PLAY_ON,
    REDEAL,
    THROW_IN,
    Action,
    Position,
)
from engine.rules.melds import Meld
from engine.rules.scoring import Standing

_STAGES = {
    Phase.AUCTION: "The auction",
    Phase.TRUMP: "Naming trump",
    Phase.PASS: "The pass",
    Phase.RETURN: "The pass back",
    Phase.BURY: "Burying",
    Phase.OVER: "The end of the hand",
}
_SAID = {
    PASS: "pass",
    THROW_IN: "throw in the hand",
    PLAY_ON: "play on",
    MOON: "shoot the moon",
    REDEAL: "ask for a redeal",
    DIX: "score the dix",
    DRAW: "draw without melding",
    DECLARE_OUT: "declare out",
}


def stage(position: Position) -> str:
    """Where a hand stands, as a heading."""
    tricks = len(position.tricks)
    if position.awaits_bidder:
        return "Before the first lead"
    return {**_STAGES, Phase.PLAY: f"Trick {tricks + 1}", Phase.MELD: f"After trick {tricks}"}[position.phase]


def listing(items: Iterable[str], last: str = "and") -> str:
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def card_list(cards: Iterable[Card], last: str = "and") -> str:
    return listing(map(label, cards), last)


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def figure(points: int) -> str:
    """A score, with a true minus sign."""
    return str(points).replace("-", "−")


def per_cent(share: float) -> str:
    """Never rounds a mere likelihood to a certainty."""
    if 0 < share < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= share < 1 else f"{share:.0%}"


def side_name(side: Side) -> str:
    return "–".join(SEAT_NAMES[seat] for seat in side)


def goal(standing: Standing, rules: Rules) -> str:
    """Where a game that goes on is heading, in a few words."""
    if rules.deals:
        return "one deal" if rules.single_deal else f"deal {standing.deals_played + 1} of {rules.deals}"
    return f"game to {standing.target}"


def set_costs(rules: Rules, bid: int | None = None, *, played: bool = True) -> str:
    """What going set does, to follow a subject such as "Throwing in"."""
    the_bid = f"the bid of {bid}" if bid else "the bid"
    gifts = [the_bid] * (rules.set_scores == "to-defenders")
    gifts += [f"a bonus of {rules.unplayed_bonus}"] * bool(rules.unplayed_bonus and not played)
    own = f"loses {the_bid}" if rules.set_scores == "minus-bid" else "scores nothing"
    defenders = "the defenders" if rules.has_partners else "each defender"
    return f"{own} and gives {defenders} {listing(gifts)}" if gifts else own


def meld_name(meld: Meld) -> str:
    return f"{meld.name} in {SUIT_NAMES[meld.cards[0][1]]}" if meld.kind == "marriage" else meld.name


def describe_action(position: Position, action: Action) -> str:
    """A legal action as a command, such as "lead the A♠"."""
    if isinstance(action, int):
        return f"bid {action}"
    if action == DRAW and position.has_melded:
        return "draw"
    if action in _SAID:
        return _SAID[action]
    if position.phase is Phase.TRUMP:
        return f"name {SUIT_NAMES[action]}"
    cards = labels(action_cards(position, action))
    if position.phase is Phase.PLAY:
        return f"{'play' if position.trick.cards else 'lead'} the {cards}"
    verb = {Phase.PASS: "pass", Phase.RETURN: "pass back", Phase.BURY: "bury", Phase.MELD: "meld"}
    return f"{verb[position.phase]} {cards}"


def action_cards(position: Position, action: Action) -> Cards:
    """The cards that a legal action is about: for a trump, those held in that suit."""
    if action == DIX:
        return Cards([f"9{position.trump}"])
    if isinstance(action, int) or action in _SAID:
        return Cards()
    if position.phase is Phase.TRUMP:
        return position.hands.get(position.to_act or "", Cards()).of_suit(action)
    return Cards(action.removeprefix("meld"))


def without_move(reason: str, position: Position, action: Action) -> str:
    """For a reason that stands under the move's name, and need not begin with it."""
    rest = reason.removeprefix(f"{capital(describe_action(position, action))}: ")
    if rest == reason:
        return reason
    if len(cards := action_cards(position, action)) == 1:  # or "it" would stand for nothing
        rest = re.sub(r"^(no opponent can beat )?it\b", rf"\1the {label(cards[0])}", rest)
    return capital(rest)
