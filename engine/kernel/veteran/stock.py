"""Two-handed Veteran while the stock lasts. It reads only what the seat to act can know."""

from __future__ import annotations

from engine.kernel.bits import ACES, TENS, Mask, count, highest, load, lowest, size, suit_mask
from engine.kernel.compiler import entry, inner
from engine.kernel.layout import DIX, FACE_UP, PINOCHLE, PLAYED, RUN, KernelRules, Table
from engine.kernel.standard.stock import live_cards
from engine.kernel.stock_meld import cards_missing, fresh_cards
from engine.kernel.tricks import beaters
from engine.kernel.veteran.principles import Principle, any_of, uses
from engine.kernel.veteran.reading import cards_out
from engine.kernel.veteran.suits import from_shortest

HIGH_CARDS = ACES | TENS
GOOD_MELD, BIG_MELD = 6, 10  # in tens
STOCK_FOR_A_CARD = 4  # a missing card is worth waiting for while the stock is longer than this
LATE = 5  # cards in the stock


@entry
def meld_cards(table: Table, rules: KernelRules) -> tuple[int, Mask, Mask, Mask]:
    """The best meld that is waiting to be laid; and the cards needed for waiting melds, for those and good
    melds in the making, and for any meld in the making."""
    seat = table.to_act
    hand, live, fresh = load(table.hands, seat), live_cards(table, rules, seat), fresh_cards(table, seat)
    best, waiting, good, hoped = 0, rules.meld_cards[table.trump, DIX] & fresh, 0, 0
    for slot in range(DIX):
        cards, missing = rules.meld_cards[table.trump, slot], cards_missing(table, rules, seat, slot)
        worth, short = rules.meld_points[slot, 1], size(missing)
        if not missing and cards & fresh:
            best, waiting = max(best, worth), waiting | cards
        elif missing and not missing & ~live and table.stock_left > STOCK_FOR_A_CARD * short:
            good |= cards * (short == 1 and worth >= GOOD_MELD * rules.ten)
            hoped |= cards * (short == 1 or (short == 2 and slot == RUN))
    pair = rules.meld_cards[table.trump, PINOCHLE]
    held, gone = count(hand, pair), table.piles[PLAYED, 0] | table.served[rules.left[seat], FACE_UP, 0]
    double = pair if held >= 2 and not gone & pair and table.stock_left > 2 * (4 - held) else 0
    waiting, singles = waiting & ~hand[1], hand[0] & ~hand[1]
    good = waiting | good & singles | double & hand[0]
    return best, waiting, good, good | hoped & singles


@inner
def _cheapest(held: Mask, waiting: Mask, good: Mask, hoped: Mask, dear: Mask) -> Mask:
    spare = held & ~hoped
    for group in (spare & ~dear, spare & ~HIGH_CARDS, held & ~good & ~dear, spare, held & ~good):
        if group:
            return group
    return held & ~waiting or held


@entry
def veteran_stock_card(table: Table, rules: KernelRules, off: int) -> tuple[Mask, Principle]:
    """Every card tied as Veteran's choice, of which it plays the first, and the principle."""
    trumps, held = suit_mask(table.trump), table.hands[table.to_act, 0]
    best, waiting, good, hoped = meld_cards(table, rules)
    if not uses(off, Principle.KEEP_MELD_CHANCES):
        good = hoped = waiting
    is_big = best >= BIG_MELD * rules.ten

    if not table.in_trick:
        masters = held & ~waiting & trumps & (HIGH_CARDS if is_big else ACES)
        is_urgent = table.stock_left <= (LATE if is_big else 1)
        if best and masters and is_urgent and uses(off, Principle.WIN_TO_MELD):
            return highest(masters), Principle.WIN_TO_MELD
        cheap = _cheapest(held, waiting, good, hoped, trumps | ACES)
        if uses(off, Principle.LEAD_WHAT_THEY_LACK):
            return lowest(from_shortest(cards_out(table, rules), cheap)), Principle.LEAD_WHAT_THEY_LACK
        return any_of(cheap), Principle.NO_CHOICE

    led, beats = suit_mask(table.led), held & beaters(table.winning_card, table.trump)
    winners = beats & ~(good if best else hoped)
    if winners & led and uses(off, Principle.WIN_IN_SUIT):
        return winners & led & TENS & ~trumps or lowest(winners & led), Principle.WIN_IN_SUIT
    if is_big or (best and table.stock_left == 1):
        winners = beats & ~waiting
    if winners and best and uses(off, Principle.WIN_TO_MELD):
        return lowest(winners & led or winners), Principle.WIN_TO_MELD
    is_rich = 1 << table.winning_card & HIGH_CARDS
    if winners & ~HIGH_CARDS and is_rich and uses(off, Principle.TRUMP_THEIR_HIGH_CARDS):
        return lowest(winners), Principle.TRUMP_THEIR_HIGH_CARDS
    if uses(off, Principle.THROW_THE_CHEAPEST):
        return lowest(
            _cheapest(held, waiting, good, hoped, trumps | HIGH_CARDS)
        ), Principle.THROW_THE_CHEAPEST
    return any_of(held & ~hoped or held), Principle.NO_CHOICE
