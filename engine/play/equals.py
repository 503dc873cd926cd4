"""Cards in one hand between which there is nothing to choose."""

from __future__ import annotations

from engine.basics.cards import FACES, RANKS
from engine.play.position import Action, Phase
from engine.play.view import View


def equal_cards(view: View, one: Action, other: Action) -> bool:
    """The same action, or two cards of one suit and worth that no card still to fall can tell apart."""
    if one == other:
        return True
    rules = view.rules
    if view.phase is not Phase.PLAY or view.stock_left or one not in FACES or other not in FACES:
        return False
    one, other = str(one), str(other)
    if one[1] != other[1] or rules.card_points(one) != rules.card_points(other):
        return False
    if rules.leadback and "J" in (one[0], other[0]):  # a jack may be a signal
        return False
    gone = [card for trick in view.tricks for card in trick.cards]
    high, low = sorted(RANKS.index(card[0]) for card in (one, other))
    out = rules.pack.without([*gone, *view.hand, *(view.buried or ())]).of_suit(one[1])
    return not any(high <= RANKS.index(card[0]) <= low for card in out)
