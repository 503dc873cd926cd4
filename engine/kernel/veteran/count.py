"""The count of a hand: meld, plus your tricks, plus partner's help."""

from __future__ import annotations

from typing import Any, TypeAlias

from engine.kernel.bid_rounds import side_meld
from engine.kernel.bits import ACES, NINES, TENS, Hand, count, load, size, suit_mask
from engine.kernel.compiler import entry, inner
from engine.kernel.layout import PINOCHLE, KernelRules, Table
from engine.kernel.meld import count_meld, may_be_trump
from engine.kernel.veteran.principles import Principle, uses

Figures: TypeAlias = Any  # FIGURES whole numbers, in the rules' own scale

# What each of these adds to the count. The first three are your tricks, and the others are help.
LONG_TRUMP, TOP_TRUMP, ACE, HELP, RUN_LESS_ONE, RUN_LESS_TWO, THREE_ACES, PINOCHLES_LESS_ONE, TERMS = range(9)
# The meld that HELP takes partner to have, what a bid from partner adds, and how far past its tricks a hand
# may hope to get in play.
USUAL_MELD, PARTNER_BID, HOPE, FIGURES = range(TERMS, TERMS + 4)

NO_LIMIT = 0
SHORT_SHARE = 5  # trumps count for their length only beyond one card in this many of the hand


@entry
def terms(hand: Hand, trump: int, rules: KernelRules) -> tuple[int, ...]:
    """How many times each figure applies."""
    trumps, pinochle = suit_mask(trump), rules.meld_cards[trump, PINOCHLE]
    draws = rules.pass_cards > 0 or count(hand, -1) < rules.hand_size + rules.widow_size
    run_cards = size(hand[0] & trumps & ~NINES)
    return (
        max(count(hand, trumps) - rules.hand_size // SHORT_SHARE, 0),
        count(hand, trumps & (ACES | TENS)),
        count(hand, ACES),
        1,
        int(draws and run_cards == 4),
        int(draws and run_cards == 3),
        int(draws and size(hand[0] & ACES) == 3),
        int(draws and size(hand[0] & pinochle) + size(hand[1] & pinochle) == 3),
    )


@inner
def worth_of(times: tuple[int, ...], figures: Figures, start: int, stop: int) -> int:
    points = 0
    for term in range(start, stop):
        points += times[term] * figures[term]
    return points


@entry
def count_in(hand: Hand, trump: int, rules: KernelRules, figures: Figures, credit: int) -> tuple[int, int]:
    """The count with this trump, and the limit: the same, or NO_LIMIT if the hand should not bid in it."""
    meld, _ = count_meld(hand, trump, rules)
    times = terms(hand, trump, rules)
    total = meld + worth_of(times, figures, 0, TERMS) + credit
    # A widow still to come may bring the marriage.
    may_name = may_be_trump(hand, trump, rules) or count(hand, -1) < rules.hand_size + rules.widow_size
    hoped = meld + figures[USUAL_MELD] + credit + worth_of(times, figures, RUN_LESS_ONE, TERMS)
    is_bare = (
        meld <= rules.ten and not hand[0] & ACES and count(hand, suit_mask(trump)) <= rules.hand_size // 3
    )
    return total, total if may_name and hoped >= rules.min_meld and (credit or not is_bare) else NO_LIMIT


@entry
def best_suit(hand: Hand, rules: KernelRules, figures: Figures, credit: int) -> tuple[int, int]:
    """The trump to name, and the limit in it. Between equal counts, the longer suit."""
    best, best_limit, most = 0, NO_LIMIT, -1
    for suit in range(4):
        total, limit = count_in(hand, suit, rules, figures, credit)
        rank = (
            (limit > 0 or may_be_trump(hand, suit, rules)) << 40 | total << 8 | count(hand, suit_mask(suit))
        )
        if rank > most:
            best, most = suit, rank
        best_limit = max(best_limit, limit)
    return best, best_limit


@entry
def most_to_play(table: Table, rules: KernelRules, figures: Figures, off: int) -> int:
    """The highest bid at which the bidder, with the meld down and no card led, plays rather than throws in."""
    hoped = rules.all_trick_points
    # Throwing in saves what the defenders would take in tricks, which a large bonus more than gives back.
    saves_points = 3 * rules.unplayed_bonus < rules.all_trick_points
    if rules.throw_in and saves_points and uses(off, Principle.THROW_IN_WHEN_HOPELESS):
        tricks = worth_of(terms(load(table.hands, table.bidder), table.trump, rules), figures, 0, HELP)
        hoped = min(tricks + figures[HOPE], hoped)
    return int(side_meld(table, rules, table.bidder) + hoped)
