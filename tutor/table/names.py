"""What the table calls players, sides and moves."""

from __future__ import annotations

from engine import Cards, Phase, View
from engine.basics.cards import SEAT_NAMES, SUIT_NAMES, Seat, Side, label, labels
from engine.play.position import DECLARE_OUT, DRAW, HIDDEN, MOON, PASS, PLAY_ON, REDEAL, THROW_IN, Move

_WORDS = {
    PASS: "passed",
    THROW_IN: "threw in the hand",
    PLAY_ON: "chose to play the hand",
    MOON: "went for the moon",
    REDEAL: "asked for a redeal",
    DECLARE_OUT: "declared out",
    DRAW: "drew from the stock",
}


def seat_name(seat: Seat, view: View) -> str:
    return "You" if seat == view.seat else SEAT_NAMES[seat]


def side_name(side: Side, view: View) -> str:
    if len(side) == 1:
        return seat_name(side, view)
    return "We" if view.seat in side else "They"


def sides_in_order(view: View) -> list[Side]:
    """The viewer's own side first."""
    return sorted(view.rules.sides, key=lambda side: view.seat not in side)


def seats_in_order(view: View) -> list[Seat]:
    """Clockwise from the viewer."""
    seats, place = view.rules.seats, view.rules.seats.index(view.seat)
    return [*seats[place:], *seats[:place]]


def told(move: Move, view: View) -> str:
    """A move as a short sentence without its full stop: `West bid 260`."""
    return f"{seat_name(move.seat, view)} {_deed(move)}"


def _deed(move: Move) -> str:
    action = str(move.action)
    if action in _WORDS:
        return _WORDS[action]
    match move.phase:
        case Phase.AUCTION:
            return f"bid {action}"
        case Phase.TRUMP:
            return f"named {SUIT_NAMES[action]} trump"
        case Phase.PLAY:
            return f"played the {label(action)}"
        case Phase.MELD if action.startswith("meld"):
            return f"melded {labels(Cards(action.removeprefix('meld')))}"
        case Phase.MELD:
            return "showed the dix"
    verb = {Phase.PASS: "passed", Phase.RETURN: "passed back", Phase.BURY: "buried"}[move.phase]
    return f"{verb} {'cards face down' if action == HIDDEN else labels(Cards(action))}"
