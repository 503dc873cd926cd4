"""A two-handed hand as dealt: the best order for its melds, and the odds of drawing the others."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from engine.analysis.meld_draws import chance_of_drawing, short_melds
from engine.basics.cards import Card, Cards
from engine.play.position import Laid
from engine.play.stock_melds import Holding, slot_meld
from engine.rules.games import Rules
from engine.rules.melds import Meld

# The twelfth draw follows the last trick after which one may meld.
DRAWS_IN_TIME = 11


class Plan(NamedTuple):
    """Melds in order. The `trick` of each counts the tricks that must have been won by then."""

    melds: tuple[Laid, ...] = ()
    given_up: Card | None = None  # the card for the first trick, when the melds could use all twelve

    @property
    def total(self) -> int:
        return sum(laid.meld.points for laid in self.melds)

    @property
    def tricks(self) -> int:
        return self.melds[-1].trick if self.melds else 0


class OpenMeld(NamedTuple):
    meld: Meld
    held: int  # how many of this meld the hand has already
    needs: Cards
    chance: float


def best_order(hand: Cards, turned: Card, rules: Rules) -> Plan:
    """The order that scores most if enough tricks are won; of equals, the one that scores soonest."""
    whole = Plan(_search(Holding(rules, turned, hand)))
    used = Cards(card for laid in whole.melds for card in laid.fresh)
    if any(laid.taken for laid in whole.melds):
        used = used.without([turned]).plus(["9" + turned[1]])
    if hand.without(used):
        return whole
    # A card goes to the first trick before anything is melded. Later tricks can be fed from the draws.
    plans = (Plan(_search(Holding(rules, turned, hand.without([card]))), card) for card in reversed(hand))
    return max(plans, key=lambda plan: _merit(plan.melds))


def open_melds(hand: Cards, turned: Card, rules: Rules) -> list[OpenMeld]:
    """Each meld that the stock could complete in time, those worth most on average first.

    A hand with a dix counts the turned-up card as its own. A swap with a dix still to be drawn is left out,
    since the opponent may get there first.
    """
    trump, unseen = turned[1], rules.pack.without(hand.plus([turned]))
    swaps = "9" + trump in hand and turned[0] != "9"
    found = []
    for slot, held, needs in short_melds(hand.plus([turned] * swaps), trump):
        meld = slot_meld(slot, trump, 0)
        single, double, *_ = rules.meld_figures(meld.kind)
        points = double - single if held and meld.kind == "pinochle" else single
        if single and unseen.holds(needs):
            chance = chance_of_drawing(needs, unseen, DRAWS_IN_TIME)
            found.append(OpenMeld(slot_meld(slot, trump, points), held, needs, chance))
    return sorted(found, key=lambda each: -each.meld.points * each.chance)


def _merit(melds: tuple[Laid, ...]) -> tuple[int, int]:
    return sum(laid.meld.points for laid in melds), -sum(laid.meld.points * laid.trick for laid in melds)


def _search(start: Holding) -> tuple[Laid, ...]:
    seat = start.rules.seats[-1]

    @cache
    def onward(holding: Holding, won: int) -> tuple[Laid, ...]:
        melds = holding.melds()
        # A dix costs no trick and can only bring a better card, so nothing is gained by putting it off.
        dix = {slot: meld for slot, meld in melds.items() if meld.kind == "dix"}
        lines = []
        for slot, meld in (dix or melds).items():
            after = holding.after_laying(slot)
            taken = holding.turned if after.turned != holding.turned else None
            laid = Laid(seat, won + 1, meld, after.face_up.without(holding.face_up), taken)
            lines.append((laid, *onward(after, won if dix else won + 1)))
        return max(lines, key=_merit, default=())

    return onward(start, 0)
