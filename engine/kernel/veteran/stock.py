"""Two-handed Veteran while the stock lasts. It reads only what the seat to act can know.

It weighs what each card is worth keeping against what the trick is worth. Weights are in tenths of a point
on the tens scale, and chances are per cent.
"""

from __future__ import annotations

from engine.kernel.bits import ACES, TENS, Hand, Mask, above, first, load, remove, size, suit_mask, suit_of
from engine.kernel.compiler import entry, inner
from engine.kernel.layout import DIX, FACE_UP, IN_PINOCHLE, PINOCHLE, PLAYED, KernelRules, Table
from engine.kernel.stock_meld import cards_missing, fresh_cards
from engine.kernel.tricks import beaters
from engine.kernel.veteran.principles import Principle, uses
from engine.kernel.veteran.reading import unplaced
from engine.kernel.veteran.suits import held

HIGH_CARDS = ACES | TENS
MOST_MISSING = 2  # a meld that lacks more cards is not worth keeping for

# What is worth keeping for the last twelve tricks: a trump, each rank of it, a side ace, each card of length.
A_TRUMP, A_RANK, AN_ACE, OF_LENGTH = 100, 20, 140, 6
THE_LAST_DRAW = 300  # its winner leads to the last twelve tricks, and the loser's meld goes unlaid
FOR_EACH_CARD_OUT = 15  # against leading a suit in which the opponent may be long

# The chance that a lead wins: a small card, a side ace or ten, a trump; less for each higher card that is out.
SMALL_HOLDS, HIGH_HOLDS, TRUMP_HOLDS, FOR_EACH_HIGHER = 70, 50, 115, 15


@inner
def _weight(points: int, rules: KernelRules) -> int:
    return int(points * (10 if rules.ten == 10 else 100))


@inner
def _note(table: Table, cards: Mask, weight: int) -> None:
    while cards:
        table.card_scores[first(cards)] += weight
        cards &= cards - 1


@entry
def weigh_melds(table: Table, rules: KernelRules, out: Hand, off: int) -> int:
    """Put in `table.card_scores` the meld that each card may yet bring. Returns the best that is waiting."""
    seat, shown = table.to_act, table.served[rules.left[table.to_act], FACE_UP]
    hand, fresh, live = (
        load(table.hands, seat),
        fresh_cards(table, seat),
        remove(remove(out, shown[0]), shown[1]),
    )
    # Of drawing a card of which one copy is left, in time to meld it.
    chance = 42 * max(table.stock_left - 2, 0) // (table.stock_left + 10)
    chance *= uses(off, Principle.KEEP_MELD_CHANCES)
    for card in range(24):
        table.card_scores[card] = 0
    best = 0
    for slot in range(DIX + 1):
        cards = rules.meld_cards[table.trump, slot]
        absent = cards & ~hand[0]
        if (absent == cards) | (size(absent) > MOST_MISSING) | (absent & ~live[0] != 0):
            continue
        missing = cards_missing(table, rules, seat, slot)
        needed, weight = cards & ~missing & ~hand[1], _weight(rules.meld_points[slot, 1], rules)
        if missing & ~live[0] or not (needed if missing else cards & fresh):
            continue
        best = best if missing or slot == DIX else max(best, weight)
        while missing:
            weight = weight * chance * (17 if missing & -missing & live[1] else 10) // 1000
            missing &= missing - 1
        _note(table, needed, weight)
    pair = rules.meld_cards[table.trump, PINOCHLE]
    if hand[0] & pair and not (table.piles[PLAYED, 0] | shown[0] | table.served[seat, IN_PINOCHLE, 1]) & pair:
        weight = _weight(rules.meld_points[PINOCHLE, 2] - rules.meld_points[PINOCHLE, 1], rules)
        for _ in range(4 - held(hand, pair)):
            weight = weight * chance // 100
        _note(table, pair, weight)
    return best


@inner
def _worth_keeping(table: Table, hand: Hand, card: int, off: int) -> int:
    worth: int = table.card_scores[card]
    if not uses(off, Principle.SAVE_FOR_THE_ENDING):
        return worth
    if suit_of(card) == table.trump:
        return worth + A_TRUMP + A_RANK * (card >> 2)
    return worth + AN_ACE * (ACES >> card & 1) + OF_LENGTH * held(hand, suit_mask(suit_of(card)))


@inner
def _cost_of_lead(table: Table, out: Hand, card: int, points: int, prize: int, off: int) -> int:
    holds = (
        TRUMP_HOLDS if suit_of(card) == table.trump else HIGH_HOLDS if HIGH_CARDS >> card & 1 else SMALL_HOLDS
    )
    holds = max(holds - FOR_EACH_HIGHER * min(held(out, above(card)), 4), 0)
    length = held(out, suit_mask(suit_of(card))) * uses(off, Principle.LEAD_WHAT_THEY_LACK)
    return points - holds * (2 * points + prize) // 100 + FOR_EACH_CARD_OUT * length


@inner
def _principle(table: Table, card: int, waiting: int) -> Principle:
    is_trump = suit_of(card) == table.trump
    if table.in_trick:
        if not beaters(table.winning_card, table.trump) >> card & 1:
            return Principle.SAVE_FOR_THE_ENDING
    elif not is_trump or not (waiting or table.stock_left == 1) or not HIGH_CARDS >> card & 1:
        return Principle.SAVE_FOR_THE_ENDING if is_trump else Principle.LEAD_WHAT_THEY_LACK
    if waiting:
        return Principle.WIN_TO_MELD
    return Principle.WIN_THE_LAST_DRAW if table.stock_left == 1 else Principle.WIN_THE_POINTS


@entry
def veteran_stock_card(table: Table, rules: KernelRules, off: int) -> tuple[Mask, Principle]:
    """Every card tied as Veteran's choice, of which it plays the first, and the principle."""
    hand, out = load(table.hands, table.to_act), unplaced(table, rules)
    waiting, prize = weigh_melds(table, rules, out, off), 0
    if waiting and uses(off, Principle.WIN_TO_MELD):  # the fewer the tricks left, the more it is at risk
        prize += waiting * (5 + 180 // (table.stock_left + 1)) // 100 + 20
    if table.stock_left == 1 and uses(off, Principle.WIN_THE_LAST_DRAW):
        prize += THE_LAST_DRAW
    counts_points = uses(off, Principle.WIN_THE_POINTS)
    winners = beaters(table.winning_card, table.trump) if table.in_trick else 0
    prize += 2 * _weight(table.on_table, rules) * counts_points

    tied, least, rest, for_meld, plainest = 0, 1 << 40, hand[0], 0, 1 << 40
    while rest:
        card = first(rest)
        rest &= rest - 1
        cost, points = (
            _worth_keeping(table, hand, card, off),
            _weight(rules.card_points[card], rules) * counts_points,
        )
        if table.in_trick:
            cost += -points - prize if winners >> card & 1 else points
        else:
            cost += _cost_of_lead(table, out, card, points, prize, off)
        tied = 1 << card if cost < least else tied | (cost == least) << card
        least = min(least, cost)
        if cost - table.card_scores[card] < plainest:
            for_meld, plainest = card, cost - table.card_scores[card]
    principle = _principle(table, first(tied), waiting)
    # Another card would have gone, but for the meld that it may make.
    is_kept = not tied >> for_meld & 1 and principle == Principle.SAVE_FOR_THE_ENDING
    return tied, Principle.KEEP_MELD_CHANCES if is_kept else principle
