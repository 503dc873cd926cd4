"""Counts the meld of a hand that is laid down all at once."""

from __future__ import annotations

from engine.kernel.bits import (
    KINGS,
    NO_TRUMP,
    QUEENS,
    Hand,
    count,
    first,
    sets_of,
    suit_mask,
    times,
    union,
    within,
)
from engine.kernel.compiler import entry, inner
from engine.kernel.layout import (
    ACES_AROUND,
    KINGS_AROUND,
    MARRIAGE,
    MELD_SLOTS,
    QUEENS_AROUND,
    ROYAL_MARRIAGE,
    RUN,
    KernelRules,
)


@inner
def _royals_beside(hand: Hand, trump: int, rules: KernelRules, runs: int) -> tuple[int, int]:
    """The royal marriages that the runs leave over, and the extras that they earn instead."""
    if runs and rules.run_extra:
        return 0, count(hand, suit_mask(trump) & (KINGS | QUEENS)) - 2 * runs
    return max(sets_of(hand, rules.meld_cards[trump, ROYAL_MARRIAGE]) - runs, 0), 0


@inner
def _runs_counted(hand: Hand, trump: int, rules: KernelRules) -> int:
    """Every run held, unless a house figure makes its marriages worth more."""
    best, most = 0, -1
    for runs in range(sets_of(hand, rules.meld_cards[trump, RUN]) + 1):
        royals, extras = _royals_beside(hand, trump, rules, runs)
        points = rules.meld_points[RUN, runs] + rules.meld_points[ROYAL_MARRIAGE, royals]
        points += extras * rules.run_extra
        if points > most:
            best, most = runs, points
    return best


@inner
def _plain_meld(hand: Hand, trump: int, rules: KernelRules, slot: int) -> tuple[int, int, Hand]:
    cards = rules.meld_cards[trump, slot]
    sets = sets_of(hand, cards)
    return sets, rules.meld_points[slot, sets], times(cards, sets)


@inner
def _run_meld(hand: Hand, trump: int, rules: KernelRules) -> tuple[int, int, Hand, int]:
    """The runs scored, their points and cards, and the royal marriages beside them."""
    runs = _runs_counted(hand, trump, rules)
    royals, extras = _royals_beside(hand, trump, rules, runs)
    cards = times(rules.meld_cards[trump, RUN], runs)
    if extras:
        cards = union(cards, within(hand, rules.meld_cards[trump, ROYAL_MARRIAGE]))
    return runs, rules.meld_points[RUN, runs] + extras * rules.run_extra, cards, royals


@entry
def one_meld(hand: Hand, trump: int, rules: KernelRules, slot: int) -> tuple[int, int, Hand]:
    """How many of one meld the hand scores, their points and their cards."""
    if slot >= MARRIAGE:
        return _plain_meld(hand, trump, rules, slot)
    runs, points, cards, royals = _run_meld(hand, trump, rules)
    if slot == RUN:
        return runs, points, cards
    return royals, rules.meld_points[slot, royals], times(rules.meld_cards[trump, slot], royals)


@inner
def _given_up(rules: KernelRules, slot: int, sets: int, taken: int) -> int:
    """The points that a meld loses when some of its sets go into a combination."""
    lost: int = rules.meld_points[slot, sets] - rules.meld_points[slot, max(sets - taken, 0)]
    return lost


@entry
def best_combinations(hand: Hand, trump: int, rules: KernelRules) -> tuple[int, int, int]:
    """The most that combinations add to their parts, with how many roundhouses and runs with a marriage."""
    runs = _runs_counted(hand, trump, rules)
    royals, _ = _royals_beside(hand, trump, rules, runs)
    best = (0, 0, 0)
    for roundhouses in range(sets_of(hand, KINGS | QUEENS) + 1 if rules.roundhouse else 1):
        for married in range(min(runs, royals) + 1 if rules.run_and_marriage else 1):
            gain = roundhouses * rules.roundhouse + married * rules.run_and_marriage
            gain -= _given_up(rules, RUN, runs, married)
            gain -= _given_up(rules, ROYAL_MARRIAGE, royals, married + roundhouses)
            if trump != NO_TRUMP:  # a royal marriage that a roundhouse shares with a run counts once
                gain -= max(married + roundhouses - royals, 0) * rules.meld_points[ROYAL_MARRIAGE, 1]
            for slot in range(MARRIAGE, QUEENS_AROUND + 1):
                if slot < ACES_AROUND or slot >= KINGS_AROUND:
                    gain -= _given_up(rules, slot, sets_of(hand, rules.meld_cards[trump, slot]), roundhouses)
            if gain >= best[0]:
                best = (gain, roundhouses, married)
    return best


@entry
def count_meld(hand: Hand, trump: int, rules: KernelRules) -> tuple[int, Hand]:
    """The hand's meld, and the cards that it needs."""
    # Every royal pair is needed, whether it scores in a run or beside it.
    _, total, needed = _plain_meld(hand, trump, rules, ROYAL_MARRIAGE)
    if not rules.meld_cards[trump, RUN] & ~hand[0]:
        _, total, run, royals = _run_meld(hand, trump, rules)
        total += rules.meld_points[ROYAL_MARRIAGE, royals]
        needed = union(needed, run)
    held = 0  # a bit for each slot: one loop over these is easier to predict than a test for each
    for slot in range(MARRIAGE, MELD_SLOTS):
        held |= (rules.meld_cards[trump, slot] & ~hand[0] == 0) << slot
    while held:
        slot = first(held)
        held &= held - 1
        pattern = rules.meld_cards[trump, slot]
        if pattern & ~hand[1]:  # one set, as is usual
            points, cards = rules.meld_points[slot, 1], times(pattern, 1)
        else:
            _, points, cards = _plain_meld(hand, trump, rules, slot)
        total += points
        needed = union(needed, cards)
    if rules.roundhouse | rules.run_and_marriage:
        total += best_combinations(hand, trump, rules)[0]
    return total, needed


@entry
def may_be_trump(hand: Hand, suit: int, rules: KernelRules) -> bool:
    return not rules.trump_needs_marriage or sets_of(hand, suit_mask(suit) & (KINGS | QUEENS)) > 0
