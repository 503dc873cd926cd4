"""Writes a state, or one seat's view, as a record."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from engine.basics.cards import Cards, Seat
from engine.play.position import DECLARE_OUT, PASS, PLAY_ON, REDEAL, THROW_IN, Phase, Position
from engine.record.shape import RECORD_FORMAT, UNSEEN
from engine.rules.house_rules import rules_keys


def to_record(position: Position) -> dict[str, Any]:
    """A JSON-ready record. That of a view holds only what its seat has seen."""
    rules = position.rules
    actions = [move.action for move in position.moves]
    record: dict[str, Any] = {
        "format": RECORD_FORMAT,
        "rules": rules_keys(rules) if rules.house_rules() else rules.base,
        "dealer": position.dealer,
        "scores": dict(position.scores),
        "hands": _by_seat(position.dealt),
    }
    later = {
        "target": position.target != rules.target and position.target,
        "deals_played": position.deals_played,
        "known": _by_seat(position.known),
        **(_bid_keys(position) if rules.has_auction else _stock_keys(position)),
        "play": " ".join(position.play),
        "declared_out": DECLARE_OUT in actions,
        "redeal": REDEAL in actions,
    }
    record |= {key: value for key, value in later.items() if value}
    if rules.has_auction and (_meld_was_laid(position) or position.shown):
        # Even when empty, this key says that passing is over.
        unknown = position.shown.drop(*position.hands)
        if len(position.hands) < len(rules.seats):
            record["shown"] = _by_seat(unknown)
    return record


def _by_seat(cards: Mapping[Seat, Cards]) -> dict[str, str]:
    return {seat: str(held) for seat, held in cards.items()}


def _meld_was_laid(position: Position) -> bool:
    last = position.moves[-1] if position.moves else None
    cut_short = last is not None and last.action == REDEAL and last.phase is not Phase.PLAY
    return bool(position.trump) and position.phase in (Phase.PLAY, Phase.OVER) and not cut_short


def _bid_keys(position: Position) -> dict[str, Any]:
    bidder = position.bidder
    given = (
        position.passed is not None and position.returned is not None if position.rules.pass_cards else True
    )
    taken = position.widow is not None and position.buried is not None

    def follows_from_deal(seat: Seat) -> bool:
        movers = bidder and (bidder if position.rules.widow_size else position.rules.side_of(bidder))
        moved = seat in (movers or "") and _meld_was_laid(position)
        return seat in position.dealt and (not moved or (taken if position.rules.widow_size else given))

    holding = {
        seat: hand.plus(position.played_by(seat))
        for seat, hand in position.hands.items()
        if not follows_from_deal(seat)
    }
    actions = [move.action for move in position.moves]
    no_marriage = position.phase is Phase.OVER and bidder and not position.trump and REDEAL not in actions
    return {
        "holding": _by_seat(holding),
        "auction": [call.bid or PASS for call in position.auction],
        "contract": bidder and not position.auction and {"seat": bidder, "bid": position.bid},
        "widow": position.widow and str(position.widow),
        "trump": position.trump,
        "passed": position.passed and str(position.passed),
        "passed_unseen": position.phase is Phase.RETURN and position.passed is None,
        "returned": position.returned and str(position.returned),
        "buried": position.buried and str(position.buried),
        "moon": position.moon,
        "thrown_in": no_marriage or THROW_IN in actions,
        "played_on": PLAY_ON in actions and not position.play,
    }


def _stock_keys(position: Position) -> dict[str, Any]:
    stock = [card or UNSEEN for card in position.stock]
    while stock and stock[-1] == UNSEEN:
        stock.pop()
    return {"turned": position.first_turned, "stock": " ".join(stock), "melds": _meld_actions(position)}


def _meld_actions(position: Position) -> list[str]:
    laid = iter(each for each in position.laid if each.trick)
    actions = []
    for move in position.moves:
        if move.phase is not Phase.MELD or move.action == DECLARE_OUT:
            continue
        action = str(move.action)
        if action != "draw":
            each = next(laid)
            # Where the hand is hidden, only this can tell which twin came fresh from it.
            if each.seat not in position.dealt and each.fresh and each.fresh != each.meld.cards:
                action += f" with {each.fresh}"
        actions.append(action)
    return actions
