"""The cards that are certainly in each hand, going by what a position holds."""

from __future__ import annotations

from engine.basics.cards import Cards, Seat
from engine.play.position import Phase, Position


def located_cards(position: Position) -> dict[Seat, Cards]:
    """For each seat, the cards that it is known to hold now."""
    held_now = _held_in_bid_game if position.rules.has_auction else _held_in_stock_game
    return {
        seat: position.hands[seat] if seat in position.hands else held_now(position, seat)
        for seat in position.rules.seats
    }


def started_with(position: Position, seat: Seat) -> Cards:
    """The cards that the seat is known to have held as play began, in a game with an auction."""
    return located_cards(position)[seat].plus(position.played_by(seat))


def _held_in_bid_game(position: Position, seat: Seat) -> Cards:
    cards = position.known.get(seat, Cards()).union(position.shown.get(seat, ()))
    if seat == position.bidder:
        gained = position.dealt.get(seat, Cards()).plus(position.passed or position.widow or ())
        given = position.returned or position.buried
        if given or position.phase in (Phase.TRUMP, Phase.PASS, Phase.RETURN, Phase.BURY):
            cards = cards.union(gained.without(given or ()))
    elif position.bidder and seat == position.rules.partner_of(position.bidder):
        cards = cards.union(position.returned or ())
    return cards.without(position.played_by(seat))


def _held_in_stock_game(position: Position, seat: Seat) -> Cards:
    """Follows the seat's hidden cards move by move: those seen to go in, less those seen to come out."""
    hidden, face_up = position.dealt.get(seat, Cards()), Cards()
    drawn = (*position.stock, position.turned)
    for number, trick in enumerate((*position.tricks, position.trick), 1):
        if seat in trick.seats:
            card = trick.cards[trick.seats.index(seat)]
            if card in face_up:
                face_up = face_up.without([card])
            else:
                hidden = hidden.without([card])
        for laid in position.laid:
            if laid.seat == seat and laid.trick == number:
                hidden = hidden.without(laid.meld.cards).plus([laid.taken]) if laid.taken else hidden
                hidden, face_up = hidden.without(laid.fresh), face_up.plus(laid.fresh)
        if number <= position.draws and (new := drawn[2 * (number - 1) + (trick.winner != seat)]):
            hidden = hidden.plus([new])
    return hidden.plus(face_up).union(position.known.get(seat, Cards()).without(position.played_by(seat)))
