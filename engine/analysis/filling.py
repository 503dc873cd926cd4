"""Deals the cards that a record lacks, so that the hand can be played on."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import Any

from engine.basics.cards import RANKS, Card, Cards, Seat
from engine.basics.frozen import FrozenDict
from engine.errors import PinochleError, RecordError
from engine.kernel.layout import RETURNED
from engine.play.located import located_cards
from engine.play.position import Phase
from engine.play.state import State
from engine.play.view import View
from engine.record import from_record, rewound, to_record
from engine.rules.encoding import CARD_OF, from_hand
from engine.rules.games import PRESETS
from engine.simulation.constraints import find_holders
from engine.simulation.sampler import Sampler
from engine.strategies.policy import players_for

_TRIES = 64


def check_a_deal_fits(view: View) -> None:
    """Facts about several seats can each be possible, and still leave some card nowhere to be."""
    if find_holders(view)[1]:
        # Plain deals ask nothing of the players, so none need be fitted to the house rules.
        Sampler(view, players_for(PRESETS[view.rules.base], view.seat, "standard"), plain=True).draw(1, 0)


def filled_in(state: State, seat: Seat, seed: int = 0, policy: str = "expert") -> State:
    """The same position with every hand known from the deal on. The seat's own cards must be."""
    rules, located = state.rules, located_cards(state)
    record = to_record(state)
    for key in ("known", "shown"):
        record.pop(key, None)
    if (
        all(len(each.hands) == len(rules.seats) for each in rewound(state))
        and all(state.stock)
        and (state.widow or not rules.widow_size)
    ):
        return state
    known = {other: located[other].plus(state.played_by(other)) for other in rules.seats if other != seat}
    view = replace(state.view(seat), known=FrozenDict(known))
    for deal in Sampler(view, players_for(rules, seat, policy)).draw(_TRIES, seed).tables:
        hands = {each: from_hand(deal["hands"][place]) for place, each in enumerate(rules.seats)}
        if rules.has_auction:
            held = {each: hand.plus(state.played_by(each)) for each, hand in hands.items()}
            keys = _deal_keys(state, held, deal)
        else:
            keys = _stock_keys(state, seat, hands[rules.left_of(seat)], deal)
        # A sampled bidder may lack the meld or the marriage without which the hand would have ended.
        with suppress(RecordError):
            if (full := from_record(record | keys)).to_act == state.to_act:
                return full
    raise PinochleError(
        "No deal was found in which the hand gets this far. Add the bidders’ meld, if you can."
    )


def _deal_keys(state: State, hands: dict[Seat, Cards], deal: Any) -> dict[str, Any]:
    """Takes back the passes or the widow, making up any that are forgotten, to find the hands as dealt."""
    rules, bidder, keys = state.rules, state.bidder, dict[str, Any]()
    partner, is_play = rules.partner_of(bidder) if bidder else None, state.phase is Phase.PLAY
    if bidder and rules.widow_size:
        if is_play:
            buried = state.buried or from_hand(deal["piles"][RETURNED])
            hands[bidder], keys["buried"] = hands[bidder].plus(buried), str(buried)
        widow = state.widow
        if not widow or not hands[bidder].holds(widow):
            widow = Cards(_best_first(hands[bidder], state)[: rules.widow_size])
        hands[bidder], keys["widow"] = hands[bidder].without(widow), str(widow)
    elif bidder and partner and rules.pass_cards and (is_play or state.phase is Phase.RETURN):
        if is_play:
            returned = state.returned or Cards(_best_first(hands[partner], state)[-rules.pass_cards :])
            hands[bidder], hands[partner] = hands[bidder].plus(returned), hands[partner].without(returned)
            keys["returned"] = str(returned)
        passed = state.passed
        if not passed or not hands[bidder].holds(passed):
            marriage = [f"K{state.trump}", f"Q{state.trump}"]  # trump may have needed it
            passed = Cards(_best_first(hands[bidder].without(marriage), state)[: rules.pass_cards])
        hands[bidder], hands[partner] = hands[bidder].without(passed), hands[partner].plus(passed)
        keys |= {"passed": str(passed), "passed_unseen": False}
    return keys | {"hands": {seat: str(hand) for seat, hand in hands.items()}, "holding": {}}


def _best_first(cards: Cards, state: State) -> list[Card]:
    return sorted(cards, key=lambda card: (card[1] != state.trump, RANKS.index(card[0])))


def _stock_keys(state: State, seat: Seat, holds_now: Cards, deal: Any) -> dict[str, Any]:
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
    stock[2 * state.draws :] = [CARD_OF[number] for number in deal["stock"][: state.stock_left][::-1]]
    hands = {seat: str(state.dealt[seat]), other: str(Cards(came[:size]))}
    return {"hands": hands, "stock": " ".join(map(str, stock))}


def _face_up_after(state: State, seat: Seat, trick: int) -> Cards:
    """The seat's cards on the table once that trick's melds are down."""
    line = [*(before for before, _ in state.history()), state]
    melding = [each for each in line if len(each.tricks) == trick and each.phase is Phase.MELD]
    return melding[-1].face_up(seat) if melding else Cards()
