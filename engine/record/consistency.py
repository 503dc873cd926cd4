"""Finds what replaying the moves cannot: facts about different seats and times that contradict each other."""

from __future__ import annotations

from collections.abc import Iterable

from engine.basics.cards import SEAT_NAMES, Card, Cards, Seat, label, labels
from engine.errors import NotationError, RecordError
from engine.play import choices
from engine.play.bid_round import BidRound
from engine.play.located import located_cards, started_with
from engine.play.position import Phase
from engine.play.state import State
from engine.record.reneges import Renege, RenegeError
from engine.rules.hands import check_copies
from engine.rules.melds import meld_shown


def check_consistency(state: State) -> None:
    dealt = [card for hand in state.dealt.values() for card in hand]
    face_down = [card for card in (*(state.widow or ()), state.first_turned, *state.stock) if card]
    _check_supply("In the deal", [*dealt, *face_down], state)

    located = located_cards(state)
    for seat, cards in located.items():
        name, held = SEAT_NAMES[seat], state.cards_left(seat)
        if seat in state.hands and (lacking := _known_now(state, seat).without(state.hands[seat])):
            raise RecordError(f'"known" gives {name} the {label(lacking[0])}, which is not in that hand.')
        if len(cards) > held and not (state.phase is Phase.OVER and not (state.shown and state.trump)):
            raise RecordError(f"The record places {len(cards)} cards with {name}, who holds only {held}.")
    on_table = [*state.play, *(state.buried or ()), *(card for cards in located.values() for card in cards)]
    if state.stock_left:
        on_table += [card for card in (state.turned, *state.stock[2 * state.draws :]) if card]
    _check_supply("Counting the cards held, shown, passed and played", on_table, state)

    if isinstance(state, BidRound) and state.phase in (Phase.PLAY, Phase.OVER) and state.trump:
        for seat in state.rules.seats:
            _check_meld(state, seat)
    elif isinstance(state, BidRound):
        for seat in state.shown:  # the defenders of a bidder with no marriage
            _check_meld(state, seat)
    _check_duties(state, located)


def _known_now(state: State, seat: Seat) -> Cards:
    return state.known.get(seat, Cards()).without(state.played_by(seat))


def _check_supply(where: str, cards: Iterable[Card], state: State) -> None:
    try:
        check_copies(cards, state.rules)
    except NotationError as error:
        raise RecordError(f"{where}, {error}") from None


def _check_meld(state: BidRound, seat: Seat) -> None:
    name, rules = SEAT_NAMES[seat], state.rules
    holding = started_with(state, seat)
    if seat in state.holding and state.holding[seat] != holding:
        raise RecordError(f'"holding" gives {name} other cards than the deal and the passes do.')
    if seat == rules.partner_of(state.bidder or seat) and (
        lacking := (state.returned or Cards()).without(holding)
    ):
        raise RecordError(f"The {label(lacking[0])} was passed back to {name}, but is not in that hand.")
    if seat not in state.will_show:
        return
    claimed, due = state.will_show[seat], meld_shown(holding, state.trump, rules)
    if extra := claimed.without(due):
        raise RecordError(
            f"{name} is said to show the {label(extra[0])}, which is part of no meld in that hand."
        )
    if hidden := due.without(claimed):
        raise RecordError(
            f"{name} held meld that is not shown ({labels(hidden)}). "
            f'If you do not remember all of it, leave {name} out of "shown".'
        )


def _check_duties(state: State, located: dict[Seat, Cards]) -> None:
    """An unknown hand held at least what it played later, so each play must have been legal with those."""
    later, first = dict(located), None
    plays: dict[Seat, list[tuple[int, Card]]] = {seat: [] for seat in located}  # those to come, in order
    for before, (seat, phase, action) in reversed(list(state.history())):
        if phase is not Phase.PLAY or action not in state.rules.pack:
            continue
        card = str(action)
        later[seat] = later[seat].plus([card])
        if seat not in before.hands and card not in (legal := choices.playable(before, later[seat]).cards):
            revealed = next((play for play in plays[seat] if play[1] in legal), None)
            first = Renege(before, card, later[seat], revealed)
        plays[seat].insert(0, (len(before.tricks) + 1, card))
    if first:
        raise RenegeError(first)
