"""Veteran: a strong player with no network and no search, whose every move follows a named principle."""

from __future__ import annotations

from engine.basics.cards import SUITS, Card, Cards, Suit
from engine.kernel.calls import NO_RUNG
from engine.kernel.layout import Table
from engine.kernel.simulation.auction import advised_call
from engine.kernel.simulation.model import VETERAN
from engine.kernel.veteran import bidding
from engine.kernel.veteran.count import most_to_play
from engine.kernel.veteran.passing import STEP_BITS, veteran_pass
from engine.kernel.veteran.play import veteran_card
from engine.kernel.veteran.principles import ALL_ON, Principle
from engine.kernel.veteran.reading import cards_out, points_to_decide
from engine.kernel.veteran.stock import veteran_stock_card, weigh_melds
from engine.play import choices
from engine.play.encoding import calls_so_far, to_table
from engine.play.position import DECLARE_OUT, MOON, PASS, PLAY_ON, REDEAL, THROW_IN, Action, Phase
from engine.play.view import View
from engine.rules.bidding import ladder
from engine.rules.conventions import kernel_ladder
from engine.rules.count import Count, count_hand, figures_for
from engine.rules.encoding import (
    CARD_OF,
    NUMBER_OF,
    from_hand,
    from_mask,
    kernel_rules,
    to_hand,
    to_mask,
    to_suit,
)
from engine.simulation.calibration import Player
from engine.simulation.constraints import cannot_hold
from engine.strategies import standard
from engine.strategies.decision import Choice, Decision

# It bids by its count, so the shares that it makes only serve to fit what its hands give away.
SIMULATED = Player("veteran", VETERAN, timid=0.7, bold=0.7, bid_noise=1 / 7, throws_in=True)

# The principles by which it tells partner something, under the table's conventions.
SIGNALS = ("show-meld", "show-aces", "save-the-dealer", "leadback")

# On the tens scale, the room that it takes to bid over partner: with an opponent still in, and with none.
TO_STAY_IN, TO_TAKE_OVER = 10 * bidding.TO_STAY_IN, 10 * bidding.TO_TAKE_OVER

_MELD_TO_KEEP = 100  # on the tens scale: a hand with this much is not thrown back for its nines


def name_of(principle: int) -> str:
    return Principle(principle).name.lower().replace("_", "-")


def decide(view: View) -> Decision:
    action, rule, _ = choose(view)
    return Decision(action, rule)


def choose(view: View) -> Choice:
    may_say = choices.announcements(view)
    if REDEAL in may_say and _wants_redeal(view):
        return Choice(REDEAL, name_of(Principle.TAKE_A_REDEAL))
    if DECLARE_OUT in may_say and standard.points_in_hand(view) >= view.target:
        return Choice(DECLARE_OUT, name_of(Principle.DECLARE_OUT))
    if MOON in may_say and _wants_moon(view):
        return Choice(MOON, name_of(Principle.SHOOT_THE_MOON))
    if THROW_IN in may_say and (view.bid or 0) > most_worth_playing(view):
        return Choice(THROW_IN, name_of(Principle.THROW_IN_WHEN_HOPELESS))
    if view.awaits_bidder:
        return Choice(PLAY_ON, name_of(Principle.THROW_IN_WHEN_HOPELESS))
    match view.phase:
        case Phase.AUCTION:
            return _call(view)
        case Phase.TRUMP:
            return Choice(count_of(view).trump, name_of(Principle.NAME_THE_BEST_SUIT))
        case Phase.PLAY:
            return _card(view)
        case Phase.MELD:
            return _meld(view)
        case _:
            steps = pass_steps(view)
            rules = " ".join(dict.fromkeys(rule for _, rule in steps))
            return Choice(str(Cards(card for card, _ in steps)), rules)


def choose_without(view: View, principle: str) -> Action:
    """The card that it would play, or the cards that it would give, if it did not know this principle."""
    off = 1 << Principle[principle.upper().replace("-", "_")].value
    if view.phase is Phase.PLAY:
        return _card(view, off).action
    return str(Cards(card for card, _ in pass_steps(view, off)))


def count_of(view: View) -> Count:
    return count_hand(view.hand, view.rules, view.auction, view.seat)


def most_worth_playing(view: View) -> int:
    """The highest contract that the bidder plays out, once the meld is down."""
    return most_to_play(to_table(view), kernel_rules(view.rules), figures_for(view.rules), ALL_ON)


def pass_steps(view: View, off: int = ALL_ON) -> list[tuple[Card, str]]:
    """Each card to pass, pass back or bury, in the order chosen, with its principle."""
    back, received = view.phase is not Phase.PASS, to_mask(view.passed or ())
    given, steps = veteran_pass(
        to_hand(view.hand), to_suit(view.trump), kernel_rules(view.rules), back, received, off
    )
    codes = (steps >> STEP_BITS * step & (1 << STEP_BITS) - 1 for step in range(len(from_hand(given))))
    return [(CARD_OF[code & 31], name_of(code >> 5)) for code in codes]


def points_needed(view: View) -> int:
    """The trick points that the seat's side still needs, to make the contract or to set it."""
    return points_to_decide(watched_table(view), kernel_rules(view.rules))


def kept_for_meld(view: View) -> list[Card]:
    """While the stock lasts, the cards that may bring meld, the most valuable first."""
    table, packed = to_table(view), kernel_rules(view.rules)
    weigh_melds(table, packed, cards_out(table, packed), ALL_ON)
    worths = {card: int(table["card_scores"][NUMBER_OF[card]]) for card in view.hand}
    return sorted(filter(worths.get, worths), key=lambda card: -worths[card])


def unplaced(view: View) -> Cards:
    """The cards that the seat to act has not seen and cannot place with its partner."""
    return from_hand(cards_out(to_table(view), kernel_rules(view.rules)))


def watched_table(view: View) -> Table:
    """The table, with what each seat's cards have shown."""
    table, place = to_table(view), view.rules.seats.index
    if view.bidder and view.buried:
        bidders = view.rules.sides.index(view.rules.side_of(view.bidder))
        table["points"][bidders] += sum(map(view.rules.card_points, view.buried))
    for seat in view.rules.seats:
        table["lacks"][place(seat)] = to_mask(cannot_hold(view, seat))
        table["shown"][place(seat)] = to_hand(view.shown.get(seat, Cards()).without(view.played_by(seat)))
    seats = [place(seat) for trick in (*view.tricks, view.trick) for seat in trick.seats]
    table["played_by"][: len(seats)] = seats
    return table


def call_up_to(view: View, limit: int, trump: Suit | None) -> Decision:
    """Its call, with this limit against an opponent. The limit must already allow for partner's calls."""
    rules, seat, suit = view.rules, view.rules.seats.index(view.seat), to_suit(trump or count_of(view).trump)
    table = kernel_rules(rules), figures_for(rules), calls_so_far(view), kernel_ladder(rules)
    rung, principle = advised_call(limit, suit, to_hand(view.hand), *table, seat)
    return Decision(PASS if rung == NO_RUNG else ladder(rules)[rung], name_of(principle))


def _call(view: View) -> Choice:
    rules, held, seat = view.rules, to_hand(view.hand), view.rules.seats.index(view.seat)
    rung, principle = bidding.veteran_call(
        held, kernel_rules(rules), figures_for(rules), calls_so_far(view), kernel_ladder(rules), seat, ALL_ON
    )
    return Choice(PASS if rung == NO_RUNG else ladder(rules)[rung], name_of(principle))


def _card(view: View, off: int = ALL_ON) -> Choice:
    choose_card = veteran_stock_card if view.stock_left else veteran_card
    tied, principle = choose_card(watched_table(view), kernel_rules(view.rules), off)
    return Choice(from_mask(tied & -tied)[0], name_of(principle), from_mask(tied))


def _meld(view: View) -> Choice:
    """It melds as Standard does."""
    action, rule, tied = standard.choose_meld(view)
    if rule == name_of(Principle.MARRIAGE_BEFORE_RUN):
        return Choice(action, rule, tied)
    return Choice(action, name_of(Principle.MELD_THE_MOST if tied else Principle.NO_CHOICE), tied)


def _wants_redeal(view: View) -> bool:
    return count_of(view).rows[0].points < view.rules.scaled(_MELD_TO_KEEP)


def _wants_moon(view: View) -> bool:
    """Only if no lie of the cards can cost a trick, and the moon pays more than taking them all would."""
    rules, out = view.rules, unplaced(view)
    pays = rules.moon_wins or rules.moon > view.tally(rules.side_of(view.seat)).meld + rules.all_trick_points
    if not pays or view.awaits_bidder:  # another seat's lead may find a loser
        return False
    for suit in SUITS:
        mine, theirs = view.hand.of_suit(suit), out.of_suit(suit)
        winners = sum(not theirs or to_mask([card]) >= to_mask(theirs[:1]) for card in mine)
        # Trump must be drawn to the last card. A side suit is good once its winners have drawn it.
        if winners < (len(theirs) if suit == view.trump else min(len(mine), len(theirs))):
            return False
    return True
