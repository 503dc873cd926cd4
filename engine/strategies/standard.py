"""Standard: the heuristic that a learner can follow at a real table, and the yardstick for grades."""

from __future__ import annotations

from engine.basics.cards import Cards, Seat
from engine.kernel.reasons import Reason
from engine.kernel.simulation import model
from engine.kernel.standard.passing import break_tie
from engine.kernel.standard.play import standard_card, trumps_against
from engine.kernel.standard.stock import cards_to_keep, standard_meld, standard_stock_card
from engine.play import choices, referee
from engine.play.encoding import has_discarded, to_table
from engine.play.position import DECLARE_OUT, DRAW, PLAY_ON, REDEAL, Phase
from engine.play.referee import ActionLike
from engine.play.view import View
from engine.rules.encoding import CARD_OF, from_mask, kernel_rules
from engine.rules.scoring import counted
from engine.simulation.bids import BOLD
from engine.simulation.calibration import Player
from engine.strategies import standard_bidding
from engine.strategies.decision import Choice, Decision
from engine.strategies.standard_passing import Passer

SIMULATED = Player("standard", model.STANDARD, timid=0.83, bold=0.83, bid_noise=1 / 12, throws_in=False)


def rule_name(reason: Reason) -> str:
    return reason.name.lower().replace("_", "-")


def decide(view: View) -> Decision:
    action, rule, _ = choose(view)
    return Decision(action, rule)


def decide_boldly(view: View) -> Decision:
    """The same, but bidding up to the bold figure."""
    if view.phase is Phase.AUCTION and REDEAL not in choices.announcements(view):
        return Decision(*standard_bidding.call(view, BOLD)[:2])
    return decide(view)


def matches_standard(view: View, action: ActionLike) -> bool:
    """Whether a legal action is Standard's, or one that Standard's rules hold to be just as good."""
    action, choice = referee.checked(view, action), choose(view)
    return action == choice.action or action in choice.tied


def choose(view: View) -> Choice:
    may_say = choices.announcements(view)
    if REDEAL in may_say:
        return Choice(REDEAL, "redeal")
    if DECLARE_OUT in may_say and points_in_hand(view) >= view.target:
        return Choice(DECLARE_OUT, "declare-out")
    if view.awaits_bidder:
        return Choice(PLAY_ON, "play-on")
    match view.phase:
        case Phase.AUCTION:
            return standard_bidding.call(view)
        case Phase.TRUMP:
            return standard_bidding.trump(view)
        case Phase.PLAY:
            return _card(view)
        case Phase.MELD:
            return choose_meld(view)
        case _:
            return _cards_to_give(view)


def points_in_hand(view: View) -> int:
    """The game score that the seat would have if play stopped now."""
    side = view.rules.side_of(view.seat)
    return view.scores[side] + sum(counted(view.tally(side), view.rules))


def opposing_trumps(view: View) -> Cards:
    """The trumps that Standard cannot rule out in an opponent's hand."""
    return Cards(from_mask(trumps_against(to_table(view), kernel_rules(view.rules))))


def is_out_of_trump(view: View, seat: Seat) -> bool:
    """Whether Standard has seen the seat discard."""
    return has_discarded(view, seat)


def kept_for_meld(view: View) -> tuple[Cards, Cards]:
    """While the stock lasts: the cards of melds that are ready to lay, and all that Standard keeps for melds."""
    ready, wanted = cards_to_keep(to_table(view), kernel_rules(view.rules), view.rules.seats.index(view.seat))
    return Cards(from_mask(ready)), Cards(from_mask(wanted))


def _card(view: View) -> Choice:
    choose_card = standard_stock_card if view.stock_left else standard_card
    tied, reason = choose_card(to_table(view), kernel_rules(view.rules))
    return Choice(CARD_OF[break_tie(tied)], rule_name(reason), from_mask(tied))


def choose_meld(view: View) -> Choice:
    slots, reason = standard_meld(to_table(view), kernel_rules(view.rules), view.has_melded)
    open_melds = choices.open_melds(view, choices.holding_to_act(view))
    tied = tuple(action for action, slot in open_melds.items() if slots >> slot & 1)
    return Choice(tied[0] if tied else DRAW, rule_name(reason), tied)


def _cards_to_give(view: View) -> Choice:
    passer = Passer.at(view)
    steps = list(passer.steps())
    rules = " ".join(dict.fromkeys(rule_name(step.reason) for step in steps))
    return Choice(
        str(Cards(step.card for step in steps)), rules, tuple(sorted(map(str, passer.tied_passes())))
    )
