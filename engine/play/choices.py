"""What the seat to act may do. It depends on nothing that this seat cannot see."""

from __future__ import annotations

from itertools import combinations

from engine.basics.cards import SEAT_NAMES, SUITS, Cards, Suit
from engine.errors import PinochleError
from engine.kernel.dealing import may_redeal
from engine.kernel.meld import may_be_trump
from engine.play.position import (
    DECLARE_OUT,
    DRAW,
    MOON,
    PASS,
    PLAY_ON,
    REDEAL,
    THROW_IN,
    Action,
    Phase,
    Position,
)
from engine.play.stock_melds import Holding, meld_action
from engine.rules.bidding import bids_above, high_call
from engine.rules.encoding import kernel_rules, to_hand, to_suit
from engine.rules.games import Rules
from engine.rules.tricks import Legal, duty


def hand_to_act(position: Position) -> Cards:
    seat = position.to_act
    if seat is None:
        raise PinochleError("The hand is over: there is nothing left to decide.")
    if seat not in position.hands:
        name = SEAT_NAMES[seat]
        lacking = f" {_keys_that_change_a_hand(position.rules)} too." if seat in position.dealt else ""
        raise PinochleError(f"It is {name}'s turn, but {name}'s cards are not known.{lacking}")
    return position.hands[seat]


def _keys_that_change_a_hand(rules: Rules) -> str:
    if not rules.has_auction:
        return 'Give the cards drawn from the "stock"'
    return 'Give "widow" and "buried"' if rules.widow_size else 'Give "passed" and "returned"'


def legal_actions(position: Position) -> tuple[Action, ...]:
    if position.phase is Phase.OVER:
        return ()
    hand, rules = hand_to_act(position), position.rules
    actions: tuple[Action, ...]
    match position.phase:
        case Phase.AUCTION:
            actions = open_bids(position) if must_open(position) else (PASS, *open_bids(position))
        case Phase.TRUMP:
            actions = trump_suits(hand, rules)
        case Phase.PLAY:
            actions = (PLAY_ON,) if position.awaits_bidder else playable(position).cards
        case Phase.MELD:
            actions = (*open_melds(position, holding_to_act(position)), DRAW)
        case _:
            actions = tuple(dict.fromkeys(map(" ".join, combinations(hand, cards_to_give(rules)))))
    return (*actions, *announcements(position))


def open_bids(position: Position) -> tuple[int, ...]:
    high = high_call(position.auction)
    return bids_above(high.bid if high else None, position.rules)


def must_open(position: Position) -> bool:
    return position.rules.all_pass == "first-must-open" and not position.auction


def trump_suits(hand: Cards, rules: Rules) -> tuple[Suit, ...]:
    return tuple(suit for suit in SUITS if may_be_trump(to_hand(hand), to_suit(suit), kernel_rules(rules)))


def cards_to_give(rules: Rules) -> int:
    """How many cards are passed, passed back or buried."""
    return rules.pass_cards + rules.widow_size


def playable(position: Position, hand: Cards | None = None) -> Legal:
    hand = hand_to_act(position) if hand is None else hand
    if position.stock_left:
        return Legal(hand.distinct(), "While the stock lasts, any card may be played.")
    assert position.trump
    return duty(
        hand, position.trick.cards, position.trump, position.rules, opening=position.before_first_lead
    )


def holding_to_act(position: Position, hand: Cards | None = None) -> Holding:
    assert position.turned and position.to_act
    hand = hand_to_act(position) if hand is None else hand
    return Holding(position.rules, position.turned, hand, position.served[position.to_act])


def open_melds(position: Position, holding: Holding) -> dict[str, int]:
    """The kernel's slot for each meld action that is open."""
    melds = holding.melds().items()
    return {meld_action(meld): slot for slot, meld in melds if meld.kind == "dix" or not position.has_melded}


def announcements(position: Position) -> tuple[str, ...]:
    """What may be said in place of the turn's usual action."""
    rules, seat = position.rules, position.to_act
    words = []
    if (
        seat == position.bidder
        and position.phase is Phase.PLAY
        and position.before_first_lead
        and not position.moon
    ):
        words += [THROW_IN] * rules.throw_in + [MOON] * bool(rules.moon)
    if not rules.has_auction and not rules.deals:
        words.append(DECLARE_OUT)
    first_turn = rules.redeal_nines and all(move.seat != seat for move in position.moves)
    if first_turn and seat and (position.auction or not position.bidder):
        dealt = position.dealt.get(seat)
        if dealt is None or may_redeal(to_hand(dealt), kernel_rules(rules)):
            words.append(REDEAL)
    return tuple(words)
