"""Count your meld."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

import engine
from engine import Cards, Rules
from engine.basics.cards import SUIT_NAMES, SUIT_SIGNS, SUITS, Suit, label
from engine.play.choices import trump_suits
from engine.play.stock_melds import Holding
from engine.rules.melds import Meld, meld_points, single_melds
from tutor.coach import explain_meld
from tutor.coach.words import meld_name
from tutor.features.practice.deals import any_hand
from tutor.report.content import Block, Melds
from tutor.table.questions.on_page import InOrder, PageQuestion, typed_figure
from tutor.table.questions.reasons import (
    Slip,
    missed_melds,
    misvalued_melds,
)

_BEST_OF = 3  # hands, since one dealt at random often has next to nothing to count


def trump_line(trump: Suit) -> str:
    return f"{SUIT_SIGNS[trump]} {SUIT_NAMES[trump].capitalize()} are trump."


def question(rules: Rules, rng: Random) -> PageQuestion:
    dealt: list[tuple[Cards, Suit]] = []
    while len(dealt) < _BEST_OF:
        hand = any_hand(rules, rng)
        if suits := trump_suits(hand, rules):
            dealt.append((hand, rng.choice(suits)))
    hand, trump = max(dealt, key=lambda each: meld_points(each[0], each[1], rules))
    return all_at_once(hand, trump, rules) if rules.has_auction else one_at_a_time(hand, trump, rules)


def all_at_once(hand: Cards, trump: Suit, rules: Rules) -> PageQuestion:
    meld = engine.meld(hand, trump, rules)
    slips = [*missed_melds(meld.melds), *_miscounts(meld.melds, rules), *_false_melds(hand, trump, rules)]
    shown = (trump_line(trump), InOrder(hand))
    prompt = "How much meld is in this hand?"
    return typed_figure(
        shown, prompt, meld.total, slips, _working(hand, meld.melds, rules), slips_add_up=True
    )


def one_at_a_time(hand: Cards, trump: Suit, rules: Rules) -> PageQuestion:
    """Two-handed allows one meld for a trick, so a hand has no total to count."""
    open_melds = Holding(rules, "A" + trump, hand).melds().values()
    melds = sorted((each for each in open_melds if each.kind != "dix"), key=lambda each: -each.points)
    best = melds[0].points if melds else 0
    slips = [
        Slip(each.points - best, f"saw the {meld_name(each)} but not the {meld_name(melds[0])}.")
        for each in melds
    ]
    slips += [Slip(-best, f"missed the {meld_name(each)}.") for each in melds[:1]]
    for total in {sum(each.points for each in melds), meld_points(hand, trump, rules)}:
        slips.append(Slip(total - best, "added the melds together. A trick allows only one."))
    slips += [Slip(points - best, sentence) for points, sentence in _unfinished(hand, trump, rules)]
    shown = (f"{trump_line(trump)} You have just taken a trick.", InOrder(hand))
    prompt = "You may lay one meld. What is your best one worth, not counting a dix?"
    return typed_figure(shown, prompt, best, slips, _working(hand, melds, rules))


def _working(hand: Cards, melds: Sequence[Meld], rules: Rules) -> list[Block]:
    lines = [(each, explain_meld(each, rules)) for each in melds]
    return [Melds(hand, lines)] if lines else ["There is no meld to count."]


def _miscounts(melds: Sequence[Meld], rules: Rules) -> Iterator[Slip]:
    yield from misvalued_melds(melds, rules)
    royal, plain = rules.meld_figures("royal_marriage")[0], rules.meld_figures("marriage")[0]
    for meld in melds:
        name, single = meld_name(meld), rules.meld_figures(meld.kind)[0]
        if meld.sets > 1:
            yield Slip(single - meld.points, f"counted the {name} only once. It is worth {meld.points}.")
        if meld.kind == "royal_marriage":
            yield Slip(
                (plain - royal) * meld.sets, f"counted the marriage in trump as {plain}. It is worth {royal}."
            )
        if meld.kind == "marriage":
            yield Slip(
                (royal - plain) * meld.sets, f"counted the {name} as {royal}. Outside trump it is {plain}."
            )


def _false_melds(hand: Cards, trump: Suit, rules: Rules) -> Iterator[Slip]:
    """Melds that the hand only seems to have."""
    for suit in SUITS:
        if suit != trump and "9" + suit in hand:
            yield Slip(
                rules.meld_figures("dix")[0],
                f"counted the {label('9' + suit)}. Only a nine of trump is a dix.",
            )
        if suit != trump and hand.holds(rank + suit for rank in "ATKQJ"):
            change = rules.meld_figures("run")[0] - rules.meld_figures("marriage")[0]
            yield Slip(change, f"counted a run in {SUIT_NAMES[suit]}. A run scores only in trump.")
    yield from (Slip(*each) for each in _unfinished(hand, trump, rules))


def _unfinished(hand: Cards, trump: Suit, rules: Rules) -> Iterator[tuple[int, str]]:
    for kind, cards in single_melds(trump):
        lacking = cards.without(hand)
        if len(lacking) == 1 and (kind == "run" or kind.endswith("around")):
            name = "a run" if kind == "run" else kind.replace("_", " ")
            yield rules.meld_figures(kind)[0], f"counted {name}, but the {label(lacking[0])} is missing."
