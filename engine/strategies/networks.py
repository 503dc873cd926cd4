"""What Expert's networks choose, before any search."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from engine.basics.cards import SUITS, Card, Cards, Suit
from engine.kernel.calls import NO_RUNG
from engine.kernel.simulation.evaluator import NO_BID, ceilings_in
from engine.kernel.simulation.features_call import appraise
from engine.kernel.simulation.model import NETWORKS, OUTPUT_SCALE
from engine.kernel.simulation.networks import contenders, network_call, network_card, network_pass
from engine.play import choices
from engine.play.encoding import calls_so_far
from engine.play.position import GIVING, PASS, REDEAL, Action, Phase
from engine.play.view import View
from engine.rules.bidding import ladder
from engine.rules.conventions import kernel_ladder
from engine.rules.encoding import NUMBER_OF, from_hand, from_mask, kernel_rules, to_hand, to_mask, to_suit
from engine.rules.games import Rules
from engine.simulation.calibration import Player
from engine.simulation.players import all_alike
from engine.strategies import standard, veteran

# It stands for any strong player, who may bid anywhere from carefully to an even chance.
SIMULATED = Player("expert", NETWORKS, timid=0.83, bold=0.5, bid_noise=1 / 5, throws_in=True)

# The rules that may differ from the game's own without changing what a call is worth within the hand.
_BESIDE_THE_AUCTION = (
    "scale",
    "target",
    "deals",
    "single_deal",
    "both_out",
    "lose_at",
    "leadback",
    "redeal_nines",
)
# On the tens scale: the prices, and the distances from the evaluator's ceiling, that self-play meets often.
_USUAL_RISE, _USUAL_ROOM = 450, 250


def network_choice(view: View) -> Action:
    """A card or a pass. For anything else this is Standard's."""
    if view.phase is Phase.PLAY and not view.awaits_bidder:
        scores = card_scores(view)
        return max(scores, key=scores.__getitem__)
    if view.phase in GIVING:
        return str(next(network_passes(view, [Cards()])))
    return standard.decide(view).action


def card_scores(view: View) -> dict[Card, float]:
    """The trick points that each card worth a thought would bring, beside the others, on the tens scale."""
    if view.moon:
        return {str(veteran.decide(view).action): 0.0}
    table, rules = veteran.watched_table(view), kernel_rules(view.rules)
    network_card(table, rules, all_alike(view.rules, SIMULATED).model)
    cards = reversed(from_mask(contenders(table, rules)))
    return {card: table["card_scores"][NUMBER_OF[card]] / OUTPUT_SCALE for card in cards}


def learned_call(view: View) -> Action | None:
    """None under rules that the network has not played by, and at prices that it has seldom met."""
    rules, bids = view.rules, choices.open_bids(view)
    if not bids or rules.house_rules().keys() - _BESIDE_THE_AUCTION or REDEAL in choices.announcements(view):
        return None
    packed, model = kernel_rules(rules), all_alike(rules, SIMULATED).model
    appraisal = appraise(to_hand(view.hand), packed, model)
    is_far = appraisal[0] > NO_BID and abs(appraisal[0] - bids[0]) > rules.scaled(_USUAL_ROOM)
    if is_far or bids[0] - rules.min_bid > rules.scaled(_USUAL_RISE):
        return None
    rung, _ = network_call(
        appraisal, packed, model, calls_so_far(view), kernel_ladder(rules), rules.seats.index(view.seat)
    )
    return PASS if rung == NO_RUNG else ladder(rules)[rung]


def estimated_limits(hand: Cards, rules: Rules) -> dict[Suit, float]:
    """How high a bold player would go in each suit. Far below zero if it cannot be trump."""
    held, packed, model = to_hand(hand), kernel_rules(rules), all_alike(rules, SIMULATED).model
    return {suit: ceilings_in(held, to_suit(suit), packed, model, NETWORKS)[1] for suit in SUITS}


def network_passes(view: View, beginnings: Iterable[Cards]) -> Iterator[Cards]:
    """The pass that the network makes of each, once it has been told to give those cards."""
    rules, model = kernel_rules(view.rules), all_alike(view.rules, SIMULATED).model
    known = to_mask(view.passed or ()), to_suit(view.trump), view.phase is not Phase.PASS
    for given in beginnings:
        kept, more = view.hand.without(given), choices.cards_to_give(view.rules) - len(given)
        yield from_hand(network_pass(to_hand(kept), to_hand(given), *known, more, rules, model))
