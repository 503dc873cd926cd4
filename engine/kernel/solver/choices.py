"""Which cards are worth trying at a turn."""

from __future__ import annotations

from engine.kernel.bits import ALL_CARDS, Mask, above, first, highest, suit_mask, suit_of
from engine.kernel.compiler import inner
from engine.kernel.layout import KernelRules
from engine.kernel.solver.memory import Search, Turn
from engine.kernel.tricks import beaters, legal_follows, legal_leads


@inner
def legal_at(search: Search, rules: KernelRules, turn: Turn) -> Mask:
    held = search.held[turn.seat]
    if turn.in_trick:
        return legal_follows(held, turn.best_led, turn.winning_card, search.trump, rules)[0]
    return legal_leads(held, search.trump, turn.tricks_left == rules.tricks_in_hand, rules)[0]


@inner
def worth_trying(search: Search, rules: KernelRules, turn: Turn, legal: Mask) -> Mask:
    """The legal cards less those that cannot do better than a neighbour.

    Two cards are neighbours when no other hand has a card between them or a twin of either, and both or
    neither would take the trick. Then only their points tell them apart.
    """
    others = 0
    for seat in range(4):
        others |= search.held[seat] * (seat != turn.seat)
    winners = beaters(turn.winning_card, search.trump) if turn.in_trick else ALL_CARDS
    kept, rest = legal, legal & ~others
    while rest:
        card = first(rest)
        rest &= rest - 1
        higher = (legal | others) & above(card)
        neighbour = higher & -higher & rest
        takes = winners >> card & 1 != 0
        if not neighbour or takes != (winners & neighbour != 0):
            continue
        if rules.card_points[card] == rules.card_points[first(neighbour)]:
            kept &= ~neighbour
            continue
        # When it is certain whose trick this is, points are worth no less on it than on a later one.
        side = search.ours[turn.seat if takes else turn.winning_seat]
        led = turn.led if turn.in_trick else suit_of(card)
        if _holds_up(search, rules, turn, led, card if takes else turn.winning_card, side):
            lower = highest(kept & suit_mask(suit_of(card)) & ~above(card))
            kept &= ~(lower if side == search.ours[turn.seat] else neighbour)
    return kept


@inner
def _holds_up(search: Search, rules: KernelRules, turn: Turn, led: int, winning_card: int, side: int) -> bool:
    """Whether no later seat can take the trick from the side that is winning it with this card."""
    seat = turn.seat
    for _ in range(turn.in_trick + 1, rules.seats):
        seat = rules.left[seat]
        if search.ours[seat] != side:
            legal = legal_follows(search.held[seat], led, winning_card, search.trump, rules)[0]
            if legal & beaters(winning_card, search.trump):
                return False
    return True
