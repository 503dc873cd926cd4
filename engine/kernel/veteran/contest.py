"""A match between two versions of Veteran, auction and all, for measuring principles and fitting the count."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np

from engine.kernel.bid_rounds import lay_meld, side_meld, standard_pass, standard_return
from engine.kernel.bits import ALL_CARDS, Hand, first, load, plus, size, suit_of
from engine.kernel.calls import Calls, make_call, open_auction
from engine.kernel.compiler import inner, long_entry, routine
from engine.kernel.dealing import deal_around, draw, seed_dice
from engine.kernel.layout import DIX, RUN, KernelRules, Table
from engine.kernel.meld import may_be_trump
from engine.kernel.reasons import Reason
from engine.kernel.scoring import counted, meld_that_counts, rounded, set_scores, worth_playing
from engine.kernel.simulation.policy import play_watched
from engine.kernel.standard.play import standard_card
from engine.kernel.standard.stock import standard_meld
from engine.kernel.stock_meld import lay_one_meld, meld_worth
from engine.kernel.stock_rounds import deal_with_stock, draw_from_stock, owes_draw, turn_up_trump
from engine.kernel.veteran.bidding import veteran_call
from engine.kernel.veteran.count import FIGURES, best_suit, most_to_play
from engine.kernel.veteran.play import veteran_card
from engine.kernel.veteran.principles import Principle, uses
from engine.kernel.veteran.rounds import exchange, name_trump
from engine.kernel.veteran.stock import veteran_stock_card
from engine.kernel.veteran.suits import from_longest

Entrant: TypeAlias = Any

# With `as_standard` an entrant passes and plays as Standard does, and bids by its figures all the same.
ENTRANT = np.dtype([("figures", np.int64, FIGURES), ("off", np.int64), ("as_standard", np.int64)])

# For one deal, summed over the sides that the first entrant takes: its score and everyone else's, the
# contracts that it bid for and those of them that were set, and the auctions in which nobody bid.
OWN_SCORE, OTHERS_SCORE, CONTRACTS, SETS, UNBID, COLUMNS = range(6)


@inner
def _entrant(entrants: Any, rules: KernelRules, side: int, seat: int) -> Entrant:
    return entrants[0 if rules.side[seat] == side else 1]


@inner
def _auction(table: Table, rules: KernelRules, calls: Calls, ladder: Any, entrants: Any, side: int) -> int:
    """The winning bid, or 0 if the deal is passed out."""
    seat = table.dealer
    open_auction(calls, rules, seat)
    while size(calls.still_in) > (calls.stuck_bid > 0 or calls.high_rung >= 0):
        seat = rules.left[seat]
        if calls.still_in >> seat & 1:
            who = _entrant(entrants, rules, side, seat)
            rung, _ = veteran_call(load(table.hands, seat), rules, who.figures, calls, ladder, seat, who.off)
            make_call(calls, rules, seat, rung)
    return int(ladder[calls.high_rung] if calls.high_rung >= 0 else calls.stuck_bid)


@inner
def _prepare(table: Table, rules: KernelRules, bidder: int, widow: Hand, who: Entrant) -> bool:
    """From naming trump to laying the meld. Returns whether the hand is played."""
    hand = plus(load(table.hands, bidder), widow)
    trump, _ = best_suit(hand, rules, who.figures, 0)
    if not uses(who.off, Principle.NAME_THE_BEST_SUIT):
        longest = suit_of(first(from_longest(hand, ALL_CARDS)))
        trump = longest if may_be_trump(hand, longest, rules) else trump
    name_trump(table, rules, bidder, trump, widow)
    if who.as_standard:
        standard_pass(table, rules)
        standard_return(table, rules)
    else:
        exchange(table, rules, who.off)
    lay_meld(table, rules)
    may_play = may_be_trump(hand, trump, rules) and worth_playing(
        side_meld(table, rules, bidder), table.bid, rules
    )
    return may_play and table.bid <= most_to_play(table, rules, who.figures, who.off)


@inner
def _meld_and_draw(table: Table, rules: KernelRules, off: int) -> None:
    has_melded = False
    melds, reason = standard_meld(table, rules, has_melded)
    while melds:
        slot = first(melds)
        if reason == Reason.MARRIAGE_BEFORE_RUN and not uses(off, Principle.MARRIAGE_BEFORE_RUN):
            slot = RUN
        if reason == Reason.BIGGEST_MELD and not uses(off, Principle.MELD_THE_MOST):
            for other in range(DIX):
                if (
                    0
                    < meld_worth(table, rules, table.to_act, other)
                    < meld_worth(table, rules, table.to_act, slot)
                ):
                    slot = other
        lay_one_meld(table, rules, table.to_act, slot)
        has_melded |= slot != DIX
        melds, reason = standard_meld(table, rules, has_melded)
    draw_from_stock(table, rules)


@routine
def _play(table: Table, rules: KernelRules, entrants: Any, side: int) -> None:
    for seat in range(rules.seats):
        table.lacks[seat] = 0
    while table.tricks_left:
        who = _entrant(entrants, rules, side, table.to_act)
        if owes_draw(table):
            _meld_and_draw(table, rules, who.off)
        elif table.stock_left:
            play_watched(table, rules, first(veteran_stock_card(table, rules, who.off)[0]))
        elif who.as_standard:
            play_watched(table, rules, first(standard_card(table, rules)[0]))
        else:
            play_watched(table, rules, first(veteran_card(table, rules, who.off)[0]))


@inner
def _taken(table: Table, rules: KernelRules, side: int, played: bool) -> int:
    meld = meld_that_counts(side_meld(table, rules, side), rules)  # each side has a seat of its own number
    if not played:
        return meld
    meld, points = counted(meld, table.points[side], table.tricks[side], rules)
    return meld + rounded(points, rules)


@inner
def _score(table: Table, rules: KernelRules, played: bool, was_bid: bool, side: int, row: Any) -> None:
    bidders = rules.side[table.bidder]
    is_set = not played or _taken(table, rules, bidders, played) < table.bid
    lost, gained = set_scores(table.bid, played, rules)
    for each in range(rules.sides):
        score = _taken(table, rules, each, played)
        if is_set:
            score = lost if each == bidders else score + gained
        row[OWN_SCORE if each == side else OTHERS_SCORE] += score
    row[CONTRACTS] += was_bid and bidders == side
    row[SETS] += was_bid and bidders == side and is_set


@long_entry
def play_contest(
    table: Table,
    rules: KernelRules,
    calls: Calls,
    ladder: Any,
    entrants: Any,
    seed: int,
    start: int,
    rows: Any,
) -> None:
    """Fill a row for each deal, which the first of two entrants plays from every side."""
    for number in range(len(rows)):
        for side in range(rules.sides):
            seed_dice(table, seed, start + number)
            played, table.bid, table.dealer = True, 0, 0
            if rules.seats == 2:
                deal_with_stock(table, rules)
                turn_up_trump(table, rules, 0)
            else:
                left = deal_around(table, rules, load(rules.pack, 0), 0)
                table.bid = _auction(table, rules, calls, ladder, entrants, side)
                rows[number, UNBID] += calls.high_rung < 0
                if not table.bid:
                    continue
                who = _entrant(entrants, rules, side, calls.high_seat)
                played = _prepare(table, rules, calls.high_seat, draw(table, left, left), who)
            if played:
                _play(table, rules, entrants, side)
            _score(table, rules, played, calls.high_rung >= 0, side, rows[number])
