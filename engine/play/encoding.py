"""Sets a position out on a kernel table."""

from __future__ import annotations

from engine.basics.cards import Cards, Seat
from engine.kernel import layout
from engine.kernel.calls import Calls
from engine.kernel.layout import Table
from engine.play.position import Position
from engine.rules.bidding import HIGHEST_BID
from engine.rules.conventions import replay
from engine.rules.encoding import NUMBER_OF, new_table, to_hand, to_suit
from engine.rules.scoring import deals_left
from engine.rules.tricks import best_led


def to_table(position: Position) -> Table:
    """The table as the position knows it: a hand that is unknown is empty, and so is the stock."""
    rules, table = position.rules, new_table()
    place = rules.seats.index
    for seat, hand in position.hands.items():
        table["hands"][place(seat)] = to_hand(hand)
    for seat in rules.seats:
        table["placed"][place(seat)] = to_hand(partner_knows(position, seat))
        table["meld"][place(seat)] = position.meld_of(seat)
        table["out_of_trump"] |= has_discarded(position, seat) << place(seat)
    for seat, served in position.served.items():
        table["served"][place(seat)] = served
    for number, side in enumerate(rules.sides):
        _, table["points"][number], table["tricks"][number] = position.tally(side)

    play = position.play
    table["play"][: len(play)], table["cards_played"] = [NUMBER_OF[card] for card in play], len(play)
    table["piles"][layout.PLAYED] = to_hand(play)
    table["piles"][layout.PASSED] = to_hand(position.passed or position.widow or ())
    table["piles"][layout.RETURNED] = to_hand(position.returned or position.buried or ())
    table["trump"], table["dealer"] = to_suit(position.trump), place(position.dealer)
    table["bidder"], table["to_act"] = (
        place(position.bidder or position.dealer),
        place(position.to_act or "S"),
    )
    table["tricks_left"], table["stock_left"] = (
        rules.tricks_in_hand - len(position.tricks),
        position.stock_left,
    )
    table["bid"], table["moon"] = position.bid or 0, position.moon
    if position.turned:
        table["turned"] = NUMBER_OF[position.turned]
    trick = position.trick
    if trick.winner:
        table["in_trick"], table["led"] = len(trick.cards), to_suit(trick.cards[0][1])
        table["winning_card"], table["winning_seat"] = NUMBER_OF[trick.winning_card], place(trick.winner)
        table["best_led"] = NUMBER_OF[best_led(trick.cards)]
        table["on_table"] = sum(map(rules.card_points, trick.cards))
    return table


def partner_knows(position: Position, seat: Seat) -> Cards:
    """The cards still in the seat's hand that its partner has seen in the meld or the passes."""
    cards = position.shown.get(seat, Cards())
    if position.bidder and position.returned and seat in position.rules.side_of(position.bidder):
        kept = (position.passed or Cards()).without(position.returned)
        cards = cards.union(kept if seat == position.bidder else position.returned)
    return cards.without(position.played_by(seat))


def has_discarded(position: Position, seat: Seat) -> bool:
    """Whether the seat has shown that it holds no trump. Free play in two-handed shows nothing."""
    strict = (*position.tricks, position.trick)[position.rules.tricks_in_hand - position.rules.hand_size :]
    return any(
        trick.cards[trick.seats.index(seat)][1] not in (trick.cards[0][1], position.trump)
        for trick in strict
        if seat in trick.seats
    )


def calls_so_far(position: Position) -> Calls:
    """The auction as the kernel holds it, with what each side needs to win the game."""
    rules = position.rules
    calls, _ = replay(position.auction, position.dealer, rules)
    if deals_left(position.standing, rules) == 1:
        # The last deal is won by ending ahead, and defenders score a good share of the tricks with their meld.
        for side, name in enumerate(rules.sides):
            behind = max(position.scores.drop(name).values()) - position.scores[name]
            calls["to_win"][side] = behind + rules.all_trick_points * 2 // 3
    elif rules.deals:
        calls["to_win"] = 2 * HIGHEST_BID
    else:
        calls["to_win"][: len(rules.sides)] = [
            position.target - position.scores[side] for side in rules.sides
        ]
    return calls
