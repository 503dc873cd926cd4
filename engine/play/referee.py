"""Reads an action, and refuses an illegal one with the rule that it breaks."""

from __future__ import annotations

from collections.abc import Iterable
from numbers import Integral
from typing import TypeAlias

from engine.basics.cards import SEAT_NAMES, SUIT_NAMES, Card, Cards, label, labels
from engine.basics.schema import quoted
from engine.errors import IllegalActionError, NotationError
from engine.play import choices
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
    Phase,
    Position,
)
from engine.play.stock_melds import Holding
from engine.rules.bidding import high_call, ladder
from engine.rules.hands import parse
from engine.rules.melds import meld
from engine.text.notation import read_card, read_suit

ActionLike: TypeAlias = Action | Iterable[Card]

ANNOUNCEMENTS = (THROW_IN, MOON, REDEAL, DECLARE_OUT)


def checked(position: Position, action: ActionLike) -> Action:
    """The action as records write it. An unknown hand is given the benefit of the doubt."""
    if position.phase is Phase.OVER:
        raise IllegalActionError("The hand is over.")
    text = _as_text(action)
    word = " ".join(text.lower().split())
    if word in ANNOUNCEMENTS:
        return _announcement(position, word)
    if position.awaits_bidder:
        return _play_on(position, word)
    match position.phase:
        case Phase.AUCTION:
            return _call(position, word)
        case Phase.TRUMP:
            return _trump(position, text)
        case Phase.PLAY:
            return _card(position, text)
        case Phase.MELD:
            return _meld(position, word)
        case _:
            return _cards_given(position, text)


def _as_text(action: object) -> str:
    if isinstance(action, str | Integral) and not isinstance(action, bool):
        return str(action)
    if isinstance(action, Iterable) and not isinstance(action, dict):
        return " ".join(map(str, action))
    raise NotationError(f"{quoted(action)} is not an action.")


def _known_hand(position: Position) -> Cards | None:
    return position.hands.get(position.to_act or "")


def _check_held(position: Position, cards: Iterable[Card]) -> None:
    hand = _known_hand(position)
    if hand is not None and (lacking := Cards(cards).without(hand)):
        which = "another" if lacking[0] in hand else "the"
        raise IllegalActionError(
            f"{SEAT_NAMES[position.to_act or '']} does not hold {which} {label(lacking[0])}."
        )


def _announcement(position: Position, word: str) -> str:
    if word in choices.announcements(position):
        return word
    rules = position.rules
    allowed, name, rule = {
        THROW_IN: (
            rules.throw_in,
            "throwing in",
            "Only the bidder may throw in, after the meld and before the first lead.",
        ),
        MOON: (
            rules.moon,
            "shooting the moon",
            "Only the bidder may shoot the moon, once, just before the first lead.",
        ),
        REDEAL: (
            rules.redeal_nines,
            "a redeal for nines",
            f"A redeal takes {rules.redeal_nines} nines as dealt, and is asked for on your first turn.",
        ),
        DECLARE_OUT: (False, "declaring out, which belongs to a two-handed game played to a target", ""),
    }[word]
    raise IllegalActionError(rule if allowed else f"These rules do not allow {name}.")


def _play_on(position: Position, word: str) -> str:
    if word != PLAY_ON:
        words = " or ".join(f'"{each}"' for each in (PLAY_ON, *choices.announcements(position)))
        raise IllegalActionError(
            f"{SEAT_NAMES[position.first_leader or '']} leads, once the bidder has said {words}."
        )
    return PLAY_ON


def _call(position: Position, word: str) -> Action:
    rules = position.rules
    if word == PASS:
        if choices.must_open(position):
            raise IllegalActionError(
                f"Under these rules the first player must open, at {rules.min_bid} or more."
            )
        return PASS
    if not (word.isascii() and word.isdigit() and len(word) < 10):
        raise NotationError(f'{quoted(word)} is not a call: give a whole number or "pass".')
    bid, high, rungs = int(word), high_call(position.auction), ladder(rules)
    if bid in choices.open_bids(position):
        return bid
    if high and high.bid and bid <= high.bid:
        raise IllegalActionError(
            f"A bid must be higher than the last, and {SEAT_NAMES[high.seat]} bid {high.bid}."
        )
    if not rungs[0] <= bid <= rungs[-1]:
        raise IllegalActionError(f"Bids run from {rungs[0]} to {rungs[-1]}, so {bid} cannot be bid.")
    below = max(rung for rung in rungs if rung < bid)
    above = rungs[rungs.index(below) + 1]
    raise IllegalActionError(
        f"Bids rise in steps of {above - below} here: after {below} comes {above}, not {bid}."
    )


def _trump(position: Position, text: str) -> str:
    suit, hand = read_suit(text), _known_hand(position)
    if hand is not None and suit not in choices.trump_suits(hand, position.rules):
        raise IllegalActionError(
            f"Trump needs a marriage here, and you lack the king and queen of {SUIT_NAMES[suit]}."
        )
    return suit


def _cards_given(position: Position, text: str) -> str:
    cards, wanted = parse(text, position.rules), choices.cards_to_give(position.rules)
    if len(cards) != wanted:
        verb = "buried" if position.phase is Phase.BURY else "passed"
        raise IllegalActionError(f"Exactly {wanted} must be {verb}, not {len(cards)}.")
    _check_held(position, cards)
    return str(cards)


def _card(position: Position, text: str) -> Card:
    card = parse([read_card(text)], position.rules)[0]
    _check_held(position, [card])
    if _known_hand(position) is not None and card not in (legal := choices.playable(position)).cards:
        raise IllegalActionError(f"The {label(card)} may not be played. {legal.reason}")
    return card


def _meld(position: Position, word: str) -> str:
    if word == DRAW:
        return DRAW
    if word != DIX and not word.startswith("meld"):
        raise IllegalActionError(
            'The winner of a trick may meld ("meld KS QS" or "dix"), and then must "draw".'
        )
    assert position.trump and position.to_act
    written, _, fresh = word.removeprefix("meld").partition(" with ")
    cards = Cards(["9" + position.trump]) if word == DIX else parse(written, position.rules)
    action = DIX if cards == ("9" + position.trump,) else f"meld {cards}"
    _check_held(position, cards)
    hand = melding_hand(position, cards, parse(fresh, position.rules))
    if action in choices.open_melds(position, choices.holding_to_act(position, hand)):
        return f"{action} with {parse(fresh)}" if fresh and _known_hand(position) is None else action
    if action != DIX and position.has_melded:
        raise IllegalActionError("Only one meld may be laid for each trick won.")
    if action != DIX and action not in choices.open_melds(position, _as_if_fresh(position, cards)):
        raise IllegalActionError(
            f"{labels(cards) or 'That'} is not a single meld with {SUIT_NAMES[position.trump]} as trump."
        )
    if not meld(cards, position.trump, position.rules).total:
        raise IllegalActionError("Under these rules the dix counts nothing.")
    if not set(cards) & set(hand.without(position.face_up(position.to_act))):
        raise IllegalActionError("A meld needs at least one card fresh from the hand.")
    raise IllegalActionError(
        "A card on the table may serve again only in another class of meld, or in a higher one."
    )


def _as_if_fresh(position: Position, cards: Cards) -> Holding:
    assert position.turned
    return Holding(position.rules, position.turned, cards)


def melding_hand(position: Position, cards: Cards, fresh: Cards) -> Cards:
    """The melder's hand; if that is unknown, one that has whichever fresh cards the meld could use."""
    hand = _known_hand(position)
    if hand is not None:
        return hand
    most = position.face_up(position.to_act or "").plus(fresh or cards)
    return most.without(most.without(position.rules.pack))
