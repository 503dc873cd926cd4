"""Replays a record into a state, naming the first move or card that cannot be right."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from engine.basics.cards import SEAT_NAMES, Card, Cards, Seat, label
from engine.basics.frozen import FrozenDict
from engine.basics.schema import quoted, read_json, unknown, validate
from engine.errors import PinochleError, RecordError
from engine.kernel.layout import STOCK_SIZE
from engine.play.bid_round import BidRound
from engine.play.choices import playable
from engine.play.dealer import start_bid_round, start_stock_round
from engine.play.position import DECLARE_OUT, DRAW, MOON, PLAY_ON, REDEAL, THROW_IN, Phase
from engine.play.state import State
from engine.record.consistency import check_consistency
from engine.record.reneges import Renege, RenegeError
from engine.record.shape import RECORD_FORMAT, UNSEEN, Record
from engine.rules.bidding import stuck_bid
from engine.rules.games import Rules
from engine.rules.hands import in_order, parse, whole_hand
from engine.rules.house_rules import make_rules
from engine.rules.scoring import Standing
from engine.text.notation import read_card, read_play, read_suit

S = TypeVar("S", bound=State)

_AUCTION_KEYS = (
    *("auction", "contract", "holding", "passed", "returned", "shown"),
    *("moon", "thrown_in", "played_on"),
)
_WIDOW_KEYS = ("widow", "buried")
_STOCK_KEYS = ("turned", "stock", "melds", "declared_out")


def from_record(record: Mapping[str, Any] | str) -> State:
    """The state that a record, or its JSON text, describes."""
    keys = read_json(record, "record", RecordError) if isinstance(record, str) else record
    version = keys.get("format", RECORD_FORMAT) if isinstance(keys, Mapping) else RECORD_FORMAT
    if type(version) is int and version != RECORD_FORMAT:
        raise RecordError(
            f"This record is in format {quoted(version)}; this release reads format {RECORD_FORMAT}."
        )
    given = validate(Record, keys, "record", RecordError)
    rules = make_rules(given.rules)
    _check_keys_fit(given, rules)
    state = _read_bid_round(given, rules) if rules.has_auction else _read_stock_round(given, rules)
    for word, said in ((DECLARE_OUT, given.declared_out), (REDEAL, given.redeal)):
        if said:
            state = _move(state, word, word)
    check_consistency(state)
    return state


def up_to_renege(record: Mapping[str, Any]) -> tuple[State, Renege | None]:
    """As `from_record`, but the first illegal card ends the reading, and is returned beside the state."""
    renege = None
    while True:
        try:
            return from_record(record), renege
        except RenegeError as error:
            renege = error.renege
            record = {**record, "play": " ".join(renege.before.play), "declared_out": False}


@contextmanager
def _reading(where: str) -> Iterator[None]:
    try:
        yield
    except PinochleError as error:
        raise RecordError(f"{where}: {error}") from error


def _move(state: S, action: Any, where: str) -> S:
    who = f", by {SEAT_NAMES[state.to_act]}" if state.to_act else ""
    with _reading(f"{where}{who}"):
        return state.apply(action)


def _check_keys_fit(record: Record, rules: Rules) -> None:
    foreign = [
        *(_STOCK_KEYS if rules.has_auction else _AUCTION_KEYS),
        *(() if rules.widow_size else _WIDOW_KEYS),
    ]
    for key in (*foreign, *(() if rules.pass_cards else ("passed", "passed_unseen", "returned"))):
        if getattr(record, key):
            raise RecordError(f'"{key}" has no place in a record under these {rules.base} rules.')


def _seat(written: str, rules: Rules) -> Seat:
    seat = next((seat for seat in rules.seats if written.upper() in (seat, SEAT_NAMES[seat].upper())), None)
    if seat is None:
        raise RecordError(
            f"There is no seat {quoted(written)} in {rules.base}: use {', '.join(rules.seats)}."
        )
    return seat


def _cards_by_seat(
    given: Mapping[str, str], key: str, rules: Rules, *, whole: bool
) -> FrozenDict[Seat, Cards]:
    cards = {}
    for written, text in given.items():
        seat = _seat(written, rules)
        with _reading(f'{SEAT_NAMES[seat]} in "{key}"'):
            if seat in cards:
                raise RecordError("This seat is given twice.")
            cards[seat] = whole_hand(text, rules) if whole else parse(text, rules)
    return FrozenDict({seat: cards[seat] for seat in rules.seats if seat in cards})


def _opening(record: Record, rules: Rules) -> tuple[Rules, Seat, FrozenDict[Seat, Cards], Standing]:
    for side in record.scores:
        if side not in rules.sides:
            raise RecordError(unknown('side in "scores"', side, rules.sides))
    if record.dealer is None and (record.auction or (record.play and not rules.has_auction)):
        raise RecordError('The record needs a "dealer", to tell who went first.')
    if record.dealer is None and record.trump and rules.first_leader == "dealers-left":
        raise RecordError('The record needs a "dealer", to tell who leads.')
    if record.deals_played >= max(rules.deals, 1):
        length = f"ends after {rules.deals}" if rules.deals else "is played to a target"
        raise RecordError(f'"deals_played" cannot be {record.deals_played}: this game {length}.')
    scores = FrozenDict({side: record.scores.get(side, 0) for side in rules.sides})
    dealer = rules.seats[-1] if record.dealer is None else _seat(record.dealer, rules)
    hands = _cards_by_seat(record.hands, "hands", rules, whole=True)
    return (
        rules,
        dealer,
        hands,
        Standing(scores, record.target or rules.target, deals_played=record.deals_played),
    )


def _play_cards(state: S, record: Record) -> S:
    """Play the cards, taking the trick winners' melds and draws between them."""
    with _reading('"play"'):
        cards = list(read_play(record.play, len(state.rules.seats)))
    melds = list(record.melds)
    while cards or melds:
        trick = f"Trick {len(state.tricks) + 1}"
        if state.phase is Phase.MELD:
            state = _move(state, melds.pop(0) if melds else DRAW, f"Meld after trick {len(state.tricks)}")
        elif not cards:
            raise RecordError(f'"melds" goes on with {quoted(melds[0])}, but no trick was won to allow it.')
        elif state.phase is Phase.OVER:
            how = f" ({state.result.ending})" if state.result else ""
            raise RecordError(f'"play" goes on with the {label(cards[0])}, but the hand was over{how}.')
        else:
            card, hand = cards.pop(0), state.hands.get(state.to_act or "", Cards())
            if card in hand and card not in playable(state).cards:
                raise RenegeError(Renege(state, card, hand))
            state = _move(state, card, trick)
    return state


def _read_bid_round(record: Record, rules: Rules) -> BidRound:
    opening = _opening(record, rules)
    state = replace(
        start_bid_round(*opening, _widow(record, opening[2], rules)),
        known=_cards_by_seat(record.known, "known", rules, whole=False),
        holding=_cards_by_seat(record.holding, "holding", rules, whole=True),
        will_show=_cards_by_seat(record.shown or {}, "shown", rules, whole=False),
    )
    state = _read_contract(state, record)
    past_meld = bool(record.holding or record.play or record.moon or record.played_on)
    past_meld |= record.shown is not None and not (rules.no_marriage_meld and record.thrown_in)
    past_meld |= bool(record.thrown_in and record.trump)
    if state.phase is Phase.AUCTION and (record.trump or record.thrown_in or past_meld):
        raise RecordError(f"The auction is not over: {SEAT_NAMES[state.to_act or '']} has yet to call.")
    if record.trump and state.bidder and state.phase is Phase.OVER:
        raise RecordError(
            f"{SEAT_NAMES[state.bidder]} holds no marriage, so could name no trump under these rules."
        )
    if record.trump:
        state = _move(state, record.trump, "Trump")
    elif past_meld or record.passed or record.passed_unseen or record.returned or record.buried:
        raise RecordError('The record goes on past the naming of trump, but has no "trump".')

    for phase, key in ((Phase.PASS, "passed"), (Phase.RETURN, "returned"), (Phase.BURY, "buried")):
        if state.phase is phase and (cards := getattr(record, key)):
            state = _move(state, cards, f"Cards {key}")
        elif state.phase is phase and (
            past_meld or record.returned or (record.passed_unseen and phase is Phase.PASS)
        ):
            state = state.after_hidden_move()

    if record.moon:
        state = _move(state, MOON, "The moon")
    if record.thrown_in and state.phase is Phase.TRUMP and rules.trump_needs_marriage:
        if state.bidder in state.hands:
            raise RecordError("A bidder who holds a marriage names trump before throwing in.")
        state = state.without_marriage()
    elif record.thrown_in and state.phase is not Phase.OVER:
        state = _move(state, THROW_IN, "Throwing in")
    if state.awaits_bidder and (record.played_on or record.play):
        state = state.apply(PLAY_ON)
    return _play_cards(state, record)


def _widow(record: Record, hands: Mapping[Seat, Cards], rules: Rules) -> Cards | None:
    if record.widow:
        with _reading("The widow"):
            widow = parse(record.widow, rules)
        if len(widow) != rules.widow_size:
            raise RecordError(f"The widow has {rules.widow_size} cards, not {len(widow)}.")
        return widow
    rest = rules.pack.without(card for hand in hands.values() for card in hand)
    return rest if rest and len(rest) == rules.widow_size else None


def _read_contract(state: BidRound, record: Record) -> BidRound:
    rules = state.rules
    for number, call in enumerate(record.auction, 1):
        if state.phase is not Phase.AUCTION:
            raise RecordError(f"Call {number} ({quoted(call)}) comes after the auction was over.")
        state = _move(state, call, f"Call {number}")
    if record.contract is None:
        return state
    bidder, bid = _seat(record.contract.seat, rules), record.contract.bid
    if record.auction:
        if (bidder, bid) != (state.bidder, state.bid):
            raise RecordError('"contract" does not match the end of "auction". Give one or the other.')
        return state
    if bid != stuck_bid(rules):
        with _reading("The contract"):
            state.apply(bid)
    return state.with_contract(bidder, bid)


def _read_stock_round(record: Record, rules: Rules) -> State:
    if not record.turned:
        raise RecordError('A two-handed record needs "turned", the card turned up for trump.')
    with _reading('"turned"'):
        turned = read_card(record.turned)
    with _reading('"stock"'):
        stock: list[Card | None] = []
        for run in (record.stock or "").split(UNSEEN):
            stock += [*in_order(run, rules), None]
        if len(stock) - 1 > STOCK_SIZE:
            raise RecordError(f"The stock has {STOCK_SIZE} cards, not {len(stock) - 1}.")
    if record.trump and read_suit(record.trump) != turned[1]:
        raise RecordError(f'"trump" does not match the turned-up card, the {label(turned)}.')
    state = start_stock_round(*_opening(record, rules), turned, stock[:-1])
    return _play_cards(
        replace(state, known=_cards_by_seat(record.known, "known", rules, whole=False)), record
    )
