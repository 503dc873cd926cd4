"""What came of one sampled deal: the score, and the facts that explain it."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np

from engine.kernel.bid_rounds import side_meld
from engine.kernel.bits import ACES, load, suit_of
from engine.kernel.compiler import inner, routine
from engine.kernel.layout import KernelRules, Table
from engine.kernel.scoring import counted, meld_that_counts, rounded, set_scores, worth_playing
from engine.kernel.simulation.evaluator import hand_features, weigh
from engine.kernel.simulation.model import VETERAN, Model
from engine.kernel.simulation.rollout import NOBODY
from engine.kernel.veteran.count import most_to_play
from engine.kernel.veteran.principles import ALL_ON

Outcome: TypeAlias = Any

OUTCOME = np.dtype(
    [
        # By side. A side's score is its meld, its trick points and whatever a set or the moon does.
        ("meld", np.int32, 3),
        ("points", np.int32, 3),
        ("score", np.int32, 3),
        ("bid", np.int32),
        ("most_played", np.int32),  # the highest bid at which the bidder would not have thrown in
        ("bidder", np.int8),  # a seat, or NOBODY
        ("declared", np.int8),  # the seat that declared out, or NOBODY
        ("played", np.int8),
        ("moon", np.int8),  # whether it was shot
        ("runs", np.int8),  # whether the bidder ended with a run
        # The trick in play when the choice was made.
        ("trick_winner", np.int8),
        ("trick_trumped", np.int8),
        ("trick_points", np.int16),
        ("aces_trumped", np.int8, 4),  # by side, from that trick on
    ]
)


@inner
def clear_outcome(outcome: Outcome) -> None:
    for side in range(3):
        outcome.meld[side] = outcome.points[side] = outcome.score[side] = outcome.aces_trumped[side] = 0
    outcome.bidder = outcome.declared = outcome.trick_winner = NOBODY
    outcome.bid = outcome.most_played = 0
    outcome.played = outcome.moon = outcome.runs = 0
    outcome.trick_trumped = outcome.trick_points = 0


@inner
def most_worth_playing(table: Table, rules: KernelRules, model: Model) -> int:
    """The highest bid at which the bidder, having seen the meld, plays rather than throws in."""
    kind = table.players[table.bidder]
    if kind == VETERAN:
        return most_to_play(table, rules, model.figures, ALL_ON)
    features = hand_features(load(table.hands, table.bidder), table.trump, rules)
    hoped = weigh(features, model.trick_points[kind]) + model.hopeless[kind]
    return side_meld(table, rules, table.bidder) + int(hoped)


@routine
def settle(table: Table, rules: KernelRules, bid: int, played: bool, moon: bool, outcome: Outcome) -> None:
    """Score a table on which play has ended, or which is not to be played. With no bid there is no bidder."""
    played = played and (not bid or worth_playing(side_meld(table, rules, table.bidder), bid, rules))
    for side in range(rules.sides):  # each side has a seat of its own number
        meld, points = meld_that_counts(side_meld(table, rules, side), rules), 0
        if played:
            meld, points = counted(meld, table.points[side], table.tricks[side], rules)
            points = points if table.tricks_left else rounded(points, rules)
        outcome.meld[side], outcome.points[side], outcome.score[side] = meld, points, meld + points
    outcome.played, outcome.moon = played, moon and played
    if bid:
        side = rules.side[table.bidder]
        outcome.bidder, outcome.bid = table.bidder, bid
        if moon and played:
            outcome.score[side] = rules.moon if table.tricks[side] == rules.tricks_in_hand else -rules.moon
        elif not played or outcome.score[side] < bid:
            lost, gained = set_scores(bid, played, rules)
            for each in range(rules.sides):
                outcome.score[each] = lost if each == side else outcome.score[each] + gained


@routine
def note_tricks(table: Table, rules: KernelRules, since: int, outcome: Outcome) -> None:
    """Go over the finished tricks, from the one that holds card number `since`."""
    seats, opening = rules.seats, since - since % rules.seats
    for lead in range(opening, table.cards_played - seats + 1, seats):
        winner = table.played_by[lead + seats] if lead + seats < table.cards_played else table.to_act
        led, trumped, points = suit_of(table.play[lead]), False, 0
        for place in range(lead, lead + seats):
            trumped |= led != table.trump and suit_of(table.play[place]) == table.trump
            points += rules.card_points[table.play[place]]
        if lead == opening:
            outcome.trick_winner, outcome.trick_trumped, outcome.trick_points = winner, trumped, points
        for place in range(lead, lead + seats):
            card, side = int(table.play[place]), rules.side[table.played_by[place]]
            if trumped and 1 << card & ACES and suit_of(card) == led and side != rules.side[winner]:
                outcome.aces_trumped[side] += 1
