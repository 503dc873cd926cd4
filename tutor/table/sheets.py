"""The two sheets that are laid over the table: everyone's meld, and the score of the hand."""

from __future__ import annotations

from functools import lru_cache

import engine
from engine import Cards, Rules, View
from engine.basics.cards import SEAT_NAMES, Seat, Side, Suit
from engine.rules.melds import HandMeld
from engine.rules.scoring import Ending, Result, Standing
from tutor import coach
from tutor.coach.words import figure
from tutor.table.names import seat_name, seats_in_order, side_name, sides_in_order
from tutor.table.scene import MeldLine, Outcome, PlayerMeld

_HEADLINES = {
    Ending.MADE: "{side} made the bid of {bid}",
    Ending.THROWN_IN: "{side} threw in the hand",
    Ending.MOON_MADE: "{side} shot the moon",
    Ending.MOON_LOST: "{side} missed the moon",
    Ending.ALL_PASSED: "Everyone passed",
    Ending.REDEAL: "A redeal",
    Ending.PLAYED_OUT: "The hand is played out",
}


def melds_of(view: View) -> list[PlayerMeld]:
    if not view.shown and not view.laid:
        return []
    meld_of = _shown_meld if view.rules.has_auction else _laid_meld
    return [meld_of(seat, view) for seat in seats_in_order(view) if seat in view.shown or view.laid]


def _shown_meld(seat: Seat, view: View) -> PlayerMeld:
    meld, lines = _explained(view.shown[seat], view.trump, view.rules)
    # One's own meld is lit within the whole hand, as it was before the first lead.
    cards = view.hand.plus(view.played_by(seat)) if seat == view.seat else meld.shown
    return PlayerMeld(seat_name(seat, view), meld.total, cards, lines)


@lru_cache(maxsize=1024)  # it is sent with every move of the hand
def _explained(shown: Cards, trump: Suit | None, rules: Rules) -> tuple[HandMeld, tuple[MeldLine, ...]]:
    meld = engine.meld(shown, trump, rules)
    return meld, tuple(MeldLine.of(each, coach.explain_meld(each, rules)) for each in meld.melds)


def _laid_meld(seat: Seat, view: View) -> PlayerMeld:
    cards, lines = Cards(), []
    for laid in view.laid:
        if laid.seat == seat:
            cards = cards.union(laid.meld.cards)
            lines.append(MeldLine.of(laid.meld, coach.explain_laid(laid, view.rules)))
    return PlayerMeld(seat_name(seat, view), view.meld_of(seat), cards, lines)


def outcome_of(view: View, standing: Standing, deal_number: int | None = None) -> Outcome:
    result, sides = view.result, sides_in_order(view)
    assert result
    rows = {
        "Meld": [result.tallies[side].meld for side in sides],
        "Trick points": [result.tallies[side].trick_points for side in sides],
        "This hand": [result.scores[side] for side in sides],
        "Game": [standing.scores[side] for side in sides],
    }
    return Outcome(
        title=_title(result, standing, view),
        sides=[_column(side, view) for side in sides],
        rows=[(name, list(map(figure, points))) for name, points in rows.items()],
        reasons=[*coach.explain_result(result, view.rules), coach.explain_standing(standing, view.rules)],
        footnote=""
        if deal_number is None
        else f"This was deal {deal_number}. Give that number under New game to play it again.",
    )


def _column(side: Side, view: View) -> str:
    """The table's name for a side, with the compass name that the reasons use."""
    name = side_name(side, view)
    return (
        name
        if name == coach.side_name(side)
        else f"{name} ({'–'.join(side) if side[1:] else SEAT_NAMES[side]})"
    )


def _title(result: Result, standing: Standing, view: View) -> str:
    if standing.is_over:
        return f"{side_name(standing.winner, view)} won the game" if standing.winner else "The game is drawn"
    headline = _HEADLINES.get(result.ending, "{side} went set at {bid}")
    return headline.format(side=result.side and side_name(result.side, view), bid=result.bid)
