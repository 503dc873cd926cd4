"""What Expert's networks choose, before any search."""

from __future__ import annotations

from engine.basics.cards import SUITS, Card, Cards, Suit
from engine.kernel.simulation.evaluator import ceilings_in
from engine.kernel.simulation.model import NETWORKS, OUTPUT_SCALE
from engine.kernel.simulation.policy import cards_given, network_card
from engine.play import choices
from engine.play.encoding import to_table
from engine.play.position import Action, Phase
from engine.play.view import View
from engine.rules.encoding import NUMBER_OF, from_hand, kernel_rules, to_hand, to_mask, to_suit
from engine.rules.games import Rules
from engine.simulation.calibration import Player
from engine.simulation.constraints import cannot_hold
from engine.simulation.players import all_alike
from engine.strategies import standard

# Expert bids by value, which takes it anywhere from careful to an even chance.
SIMULATED = Player("expert", NETWORKS, timid=0.83, bold=0.5, bid_noise=1 / 5, throws_in=True)


def network_choice(view: View) -> Action:
    """For calls, trumps and melds, which no network chooses, this is Standard's."""
    if view.phase is Phase.PLAY and not view.awaits_bidder:
        scores = card_scores(view)
        return max(scores, key=scores.__getitem__)
    if view.phase in (Phase.PASS, Phase.RETURN, Phase.BURY):
        return str(network_pass(view))
    return standard.decide(view).action


def card_scores(view: View) -> dict[Card, float]:
    """The trick points that each legal card is thought to bring, beside the others, on the tens scale."""
    rules, table = view.rules, to_table(view)
    for place, seat in enumerate(rules.seats):
        table["shown"][place] = to_hand(view.shown.get(seat, Cards()).without(view.played_by(seat)))
        table["lacks"][place] = to_mask(cannot_hold(view, seat))
    network_card(table, kernel_rules(rules), all_alike(rules, SIMULATED).model)
    return {
        card: table["card_scores"][NUMBER_OF[card]] / OUTPUT_SCALE for card in choices.playable(view).cards
    }


def estimated_limits(hand: Cards, rules: Rules) -> dict[Suit, float]:
    """How high a bold player would go in each suit. Far below zero if it cannot be trump."""
    held, packed, model = to_hand(hand), kernel_rules(rules), all_alike(rules, SIMULATED).model
    return {suit: ceilings_in(held, to_suit(suit), packed, model, NETWORKS)[1] for suit in SUITS}


def network_pass(view: View) -> Cards:
    hand, received, back = to_hand(view.hand), to_mask(view.passed or ()), view.phase is not Phase.PASS
    model = all_alike(view.rules, SIMULATED).model
    return from_hand(
        cards_given(hand, received, to_suit(view.trump), back, kernel_rules(view.rules), model, NETWORKS)
    )
