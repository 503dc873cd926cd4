"""Random: an opponent for a first game, and the floor that other strategies are measured from."""

from __future__ import annotations

from random import Random

from engine.basics.cards import RANKS, Cards
from engine.basics.seeds import seed_from
from engine.play import choices
from engine.play.position import DRAW, PASS, PLAY_ON, Phase
from engine.play.view import View
from engine.rules.bidding import ladder
from engine.strategies.decision import Decision

_CEILINGS = 10  # the minimum bid and nine steps above it


def decide(view: View, seed: int) -> Decision:
    hand, rules = view.hand, view.rules
    dice = Random(seed_from(seed, view.seat, hand, len(view.moves)))
    if view.awaits_bidder:
        return Decision(PLAY_ON, "random")
    match view.phase:
        case Phase.AUCTION:
            # Seeded without the move number, so that one ceiling holds for the whole auction.
            ceiling = Random(seed_from(seed, view.seat, hand)).choice(ladder(rules)[:_CEILINGS])
            price = next(iter(choices.open_bids(view)), None)
            if not price or price > ceiling:
                return Decision(PASS, "random-ceiling")
            return Decision(ceiling if rules.one_bid else price, "random-ceiling")
        case Phase.TRUMP:
            suit = max(choices.trump_suits(hand, rules), key=lambda suit: _sum_of_ranks(hand.of_suit(suit)))
            return Decision(suit, "highest-ranks")
        case Phase.PLAY:
            return Decision(dice.choice(choices.playable(view).cards), "random")
        case Phase.MELD:
            return Decision(
                dice.choice([*choices.open_melds(view, choices.holding_to_act(view))] or [DRAW]), "random"
            )
        case _:
            return Decision(str(Cards(dice.sample(hand, choices.cards_to_give(rules)))), "random")


def _sum_of_ranks(cards: Cards) -> int:
    """A nine counts 1 and an ace 6."""
    return sum(len(RANKS) - RANKS.index(card[0]) for card in cards)
