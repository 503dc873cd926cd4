"""What the learned player notices about the trick, a suit and a card. It reads only what its seat can know."""

from __future__ import annotations

from typing import TypeAlias

from engine.kernel.bid_rounds import side_meld
from engine.kernel.bits import (
    ALL_CARDS,
    ALL_SPADES,
    COUNTERS,
    JACKS,
    QUEENS,
    Hand,
    Mask,
    above,
    first,
    load,
    size,
    suit_mask,
    suit_of,
)
from engine.kernel.compiler import inner
from engine.kernel.layout import PASSED, RETURNED, KernelRules, Table
from engine.kernel.simulation.model import Features
from engine.kernel.tricks import beaters
from engine.kernel.veteran.reading import unplaced
from engine.kernel.veteran.suits import held, tops

Others: TypeAlias = tuple[Mask, Mask, Mask]  # for the seat on the left, partner, and the seat on the right
# The seat's hand, the cards that it cannot place, what the others may hold and what they are known to, and
# the seat's place after the bidder.
Reading: TypeAlias = tuple[Hand, Hand, Others, Others, int]
# One suit, with four bits for each rank. A card's features are read off these, at its rank.
Columns: TypeAlias = tuple[int, int, int, int, int]

_TEN, _ACE = 16, 20  # their places in a column


@inner
def read_table(table: Table, rules: KernelRules) -> Reading:
    seat, out = table.to_act, unplaced(table, rules)
    left, partner, right = rules.left[seat], rules.partner[seat], seat - 1 if seat else rules.seats - 1
    with_partner = table.placed[partner, 0] * (partner != seat)
    possible = (
        out[0] & ~table.lacks[left],
        (out[0] & ~table.lacks[partner]) * (partner != seat) | with_partner,
        out[0] & ~table.lacks[right],
    )
    known = table.shown[left, 0], with_partner, table.shown[right, 0]
    return (
        load(table.hands, seat),
        out,
        possible,
        known,
        seat - table.bidder + rules.seats * (seat < table.bidder),
    )


@inner
def _who_has(reading: Reading, cards: Mask, seats: int) -> int:
    """A digit in base three for each of the first few `Others`: has none, may have one, or has one."""
    possible, known, digits = reading[2], reading[3], 0
    for other in range(3):
        digit = (possible[other] & cards != 0) + (known[other] & cards != 0)
        digits = 3 * digits + digit * (other < seats)
    return digits


@inner
def _yet_to_play(table: Table, rules: KernelRules) -> int:
    return int(rules.seats - 1 - table.in_trick if table.in_trick else 3)


@inner
def _bidders_need(table: Table, rules: KernelRules) -> int:
    """In sixteenths of the points still to be taken: 0 once the bid is made, and 17 when it is out of reach."""
    wanted = max(table.bid - side_meld(table, rules, table.bidder), rules.min_trick_points)
    need = max(wanted - table.points[rules.side[table.bidder]], 0)
    left = rules.all_trick_points - table.points[0] - table.points[1] - table.points[2]
    return int(min((16 * need + left) // (left + 1), 17))


@inner
def trick_features(table: Table, rules: KernelRules, reading: Reading) -> Features:
    """What is the same for every card."""
    hand, out, _, _, role = reading
    seat, trumps, follows = table.to_act, suit_mask(table.trump), table.in_trick > 0
    with_bidder, led = rules.side[seat] == rules.side[table.bidder], suit_mask(table.led) * follows
    # Nobody, partner, the bidder, or another opponent.
    winner = follows * (
        1 + (table.winning_seat != rules.partner[seat]) * (1 + (table.winning_seat != table.bidder))
    )
    on_table = (table.on_table >= rules.ten) + (table.on_table >= 2 * rules.ten)
    after, masters = _yet_to_play(table, rules) * follows, hand[0] & tops(out[0])
    counting = (rules.card_points[first(QUEENS)] > 0) + (rules.card_points[first(JACKS)] > 0)
    return (
        16 * winner + 4 * role + table.in_trick,
        2 * table.tricks_left + with_bidder,
        4 * min(held(hand, trumps), 15) + role,
        4 * min(held(out, trumps), 15) + role,
        2 * _who_has(reading, trumps, 3) + with_bidder,
        16 * min(held(hand, masters & trumps), 3) + 2 * min(held(hand, masters & ~trumps), 7) + with_bidder,
        4 * min(held(out, led), 15) + winner,
        2 * _who_has(reading, led, after) + (suit_of(table.winning_card) == table.trump) * follows,
        2 * _who_has(reading, above(table.winning_card), after) + (winner == 1),
        2 * _bidders_need(table, rules) + with_bidder,
        16 * on_table + 4 * (rules.beat_trump_leads + rules.beat_side_leads) + counting,
    )


@inner
def suit_features(table: Table, rules: KernelRules, reading: Reading, suit: int) -> Features:
    """What is the same for every card of a suit."""
    hand, out, _, known, role = reading
    cards, leads, is_trump = suit_mask(suit), table.in_trick == 0, suit == table.trump
    kind = 2 * (0 if leads else 1 + (suit != table.led)) + is_trump
    mine, theirs = _copies(hand, suit), _copies(out, suit)
    saw_pass = rules.side[table.to_act] == rules.side[table.bidder]
    passed = min(size(table.piles[PASSED, 0] & cards), 3)
    returned = min(size(table.piles[RETURNED, 0] & cards), 3)
    return (
        6 * min(held(hand, cards), 9) + kind,
        4 * min(held(out, cards), 15) + 2 * leads + is_trump,
        16 * (mine >> _ACE) + 4 * (theirs >> _ACE) + 2 * leads + is_trump,
        16 * (mine >> _TEN & 3) + 4 * (theirs >> _TEN & 3) + 2 * leads + is_trump,
        2 * _who_has(reading, cards, 3) + leads,
        16 * min(size(known[0] & cards), 3)
        + 4 * min(size(known[1] & cards), 3)
        + min(size(known[2] & cards), 3),
        (16 * passed + 4 * returned) * saw_pass + role,
        6 * role + kind,
    )


@inner
def _copies(hand: Hand, suit: int) -> int:
    """Of each rank, up to three, so that no sum of them overflows its four bits."""
    return (hand[0] >> suit & ALL_SPADES) + (hand[1] >> suit & ALL_SPADES) + (hand[2] >> suit & ALL_SPADES)


@inner
def _sum_below(copies: int) -> int:
    return copies * (ALL_SPADES - 1) & ALL_CARDS


@inner
def _sum_above(copies: int) -> int:
    return copies * ALL_SPADES >> 24


@inner
def suit_columns(table: Table, rules: KernelRules, reading: Reading, suit: int) -> Columns:
    """The seat's copies, those out, the cards that would win, and those that later opponents or partner can beat."""
    hand, out, possible, known, _ = reading
    after = _yet_to_play(table, rules)
    wins = beaters(table.winning_card, table.trump) if table.in_trick else ALL_CARDS
    beaten = 0
    for other in range(3):
        beaten |= (~tops(possible[other] * (other < after)) >> suit & ALL_SPADES) << other
    surely = ~tops(known[0] * (after > 0) | known[2] * (after > 2)) >> suit & ALL_SPADES
    partner = ~tops(known[1] * (after > 1)) >> suit & ALL_SPADES
    return _copies(hand, suit), _copies(out, suit), wins >> suit & ALL_SPADES, beaten | surely << 3, partner


@inner
def card_features(table: Table, columns: Columns, card: int) -> Features:
    mine, theirs, winners, beaten, partner_beats = columns
    rank, place, leads, is_trump = card >> 2, card & ~3, table.in_trick == 0, suit_of(card) == table.trump
    wins, counter, kind = winners >> place & 1, COUNTERS >> card & 1, 2 * leads + is_trump
    manner = (1 + wins + 2 * (suit_of(card) != table.led)) * (not leads)  # lead, duck, beat, discard or ruff
    return (
        12 * manner + 6 * is_trump + rank,
        32 * counter + 16 * wins + 8 * (partner_beats >> place & 1) + 2 * table.in_trick + is_trump,
        4 * (_sum_above(theirs) >> place & 15) + 2 * wins + leads,
        4 * (_sum_below(theirs) >> place & 15) + kind,
        4 * (_sum_above(mine) >> place & 15) + kind,
        4 * (_sum_below(mine) >> place & 15) + kind,
        16 * (theirs >> place & 3) + 4 * (mine >> place & 3) + kind,
        4 * (beaten >> place & 15) * wins + kind,
        16 * (theirs >> place & 3) + 2 * rank + wins,
    )
