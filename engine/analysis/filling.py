"""Deals the cards that a record lacks, so that the hand can be played on."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from engine.analysis.players import players_for
from engine.analysis.sampler import Sampler
from engine.bridge import CARD_OF, from_hand
from engine.cards import Card, Cards, Seat
from engine.frozen import FrozenDict
from engine.kernel.layout import PASSED, RETURNED
from engine.located import located_cards
from engine.position import Phase
from engine.record import from_record, to_record
from engine.state import State


def filled_in(state: State, seat: Seat, seed: int = 0, policy: str = "expert") -> State:
    """The same position with every hand known. The seat's own cards must be."""
    rules, located = state.rules, located_cards(state)
    record = to_record(state)
    for key in ("known", "shown"):
        record.pop(key, None)
    if len(state.hands) == len(rules.seats) and all(state.stock):
        return state
    known = {other: located[other].plus(state.played_by(other)) for other in rules.seats if other != seat}
    view = replace(state.view(seat), known=FrozenDict(known))
    world = Sampler(view, players_for(rules, policy)).tables(1, seed)[0]
    hands = {each: from_hand(world["hands"][place]) for place, each in enumerate(rules.seats)}
    if not rules.has_auction:
        return from_record(record | _stock_keys(state, seat, hands[rules.left_of(seat)], world))
    if state.phase is Phase.PLAY:
        record["holding"] = {each: str(hand.plus(state.played_by(each))) for each, hand in hands.items()}
        if rules.widow_size and state.bidder not in state.dealt:
            record["buried"] = str(state.buried or from_hand(world["piles"][RETURNED]))
        if not rules.pass_cards + rules.widow_size:
            record["hands"] = record.pop("holding")
        return from_record(record)
    return from_record(record | _deal_keys(state, hands, world))


def _deal_keys(state: State, hands: dict[Seat, Cards], world: Any) -> dict[str, Any]:
    """Before the meld: takes back the widow or the first pass, to find the hands as they were dealt."""
    keys: dict[str, Any] = {}
    bidder, partner = state.bidder, state.rules.partner_of(state.bidder) if state.bidder else None
    if bidder and state.rules.widow_size:
        widow = state.widow or from_hand(world["piles"][PASSED])
        hands[bidder], keys["widow"] = hands[bidder].without(widow), str(widow)
    elif bidder and partner and state.phase is Phase.RETURN:
        passed = state.passed or Cards(hands[bidder][: state.rules.pass_cards])
        hands[bidder], hands[partner] = hands[bidder].without(passed), hands[partner].plus(passed)
        keys = {"passed": str(passed), "passed_unseen": False}
    return keys | {"hands": {seat: str(hand) for seat, hand in hands.items()}, "holding": {}}


def _stock_keys(state: State, seat: Seat, holds_now: Cards, world: Any) -> dict[str, Any]:
    """Gives the opponent each card as early as it could have come, so that every move finds it in hand."""
    other, drawn = state.rules.left_of(seat), [*state.stock, state.turned]
    came: list[Card] = []  # the unseen cards, in the order dealt and drawn
    places, held = [], Cards()

    def must_hold(cards: Cards) -> None:
        nonlocal held
        came.extend(cards.without(held))
        held = held.union(cards)

    for number, trick in enumerate((*state.tricks, state.trick), 1):
        if other in trick.seats:
            played = Cards([trick.cards[trick.seats.index(other)]])
            must_hold(played)
            held = held.without(played)
        after = [each for each in state.laid if each.seat == other and each.trick == number]
        for laid in after:
            must_hold(laid.meld.cards)
            held = held.without(laid.meld.cards).plus([laid.taken]) if laid.taken else held
        must_hold(_face_up_after(state, other, number))
        if number <= state.draws:
            place = 2 * (number - 1) + (trick.winner != other)
            if place == len(state.stock) or (place == len(state.stock) - 1 and drawn[place]):
                held = held.plus([str(drawn[place])])
            else:
                places.append(place)
    must_hold(holds_now)
    size, stock = state.rules.hand_size, list(state.stock)
    for place, card in zip(places, came[size:], strict=True):
        stock[place] = card
    stock[2 * state.draws :] = [CARD_OF[number] for number in world["stock"][: state.stock_left][::-1]]
    hands = {seat: str(state.dealt[seat]), other: str(Cards(came[:size]))}
    return {"hands": hands, "stock": " ".join(map(str, stock))}


def _face_up_after(state: State, seat: Seat, trick: int) -> Cards:
    """The seat's cards on the table once that trick's melds are down."""
    line = [*(before for before, _ in state.history()), state]
    melding = [each for each in line if len(each.tricks) == trick and each.phase is Phase.MELD]
    return melding[-1].face_up(seat) if melding else Cards()
