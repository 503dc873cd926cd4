"""Which cards are worth trying at a turn."""

from __future__ import annotations

from engine.kernel.bits import ALL_CARDS, Mask, above, first, highest, suit_mask, suit_of
from engine.kernel.compiler import inner
from engine.kernel.layout import KernelRules
from engine.kernel.solver.line import held_by_others
from engine.kernel.solver.memory import Search, Turn
from engine.kernel.solver.relevance import half_of
from engine.kernel.tricks import beaters, bound_to, legal_follows, legal_leads


@inner
def legal_at(search: Search, rules: KernelRules, turn: Turn) -> Mask:
    held = search.held[turn.seat]
    if turn.in_trick:
        return legal_follows(held, turn.best_led, turn.winning_card, search.trump, rules)[0]
    return legal_leads(held, search.trump, turn.tricks_left == rules.tricks_in_hand, rules)[0]


@inner
def worth_trying(search: Search, rules: KernelRules, turn: Turn, legal: Mask) -> tuple[Mask, Mask]:
    """The legal cards less those that cannot do better than a neighbour, and the ranks that this rests on.

    Two cards are neighbours when no other hand has a card between them or a twin of either, and both or
    neither would take the trick. Then only their points tell them apart.
    """
    others = held_by_others(search, turn.seat)
    winners = beaters(turn.winning_card, search.trump) if turn.in_trick else ALL_CARDS
    kept, relevant, rest = legal, 0, legal & ~others
    while rest & rest - 1:
        card = first(rest)
        rest &= rest - 1
        higher = (legal | others) & above(card)
        neighbour = higher & -higher & rest
        takes = winners >> card & 1 != 0
        if not neighbour or takes != (winners & neighbour != 0):
            continue
        equal = rules.card_points[card] == rules.card_points[first(neighbour)]
        if equal and neighbour & half_of(card):
            kept &= ~neighbour
            continue
        # When it is certain whose trick this is, points are worth no less on it than on a later one.
        team = search.team[turn.seat if takes else turn.winning_seat]
        led = suit_of(turn.best_led if turn.in_trick else card)
        if equal or _holds_up(search, rules, turn, led, card if takes else turn.winning_card, team):
            lower = highest(kept & suit_mask(suit_of(card)) & ~above(card))
            kept &= ~(lower if team == search.team[turn.seat] and not equal else neighbour)
            relevant |= lower if others & half_of(card) else 0
            relevant |= neighbour if others & half_of(first(neighbour)) else 0
            relevant |= 1 << turn.winning_card if not takes and turn.in_trick + 1 < rules.seats else 0
    return kept, relevant


@inner
def _holds_up(search: Search, rules: KernelRules, turn: Turn, led: int, winning_card: int, team: int) -> bool:
    """Whether no later seat can take the trick from the team that is winning it with this card."""
    seat, winners = turn.seat, beaters(winning_card, search.trump)
    for _ in range(turn.in_trick + 1, rules.seats):
        seat = rules.left[seat]
        if search.team[seat] != team and bound_to(search.held[seat], led, search.trump) & winners:
            return False
    return True
