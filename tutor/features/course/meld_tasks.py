"""Tasks about finding and adding up meld."""

from __future__ import annotations

from dataclasses import replace

import engine
from engine import Cards, PinochleError, Rules, parse
from engine.basics.cards import SUIT_NAMES, SUITS, label
from engine.play import choices
from engine.play.position import Action
from engine.rules.melds import HandMeld
from scenarios.files import ScenarioError
from scenarios.lesson_files import Step
from tutor.coach.rules import MELD_CARDS
from tutor.coach.words import capital, card_list, listing, meld_name
from tutor.features.course.positions import trump_of
from tutor.table.questions.on_table import (
    TableQuestion,
    buttons,
    held,
    number,
    plain_frame,
)
from tutor.table.questions.question import Verdict
from tutor.table.questions.reasons import (
    missed_melds,
    misvalued_melds,
)
from tutor.table.scene import Choice, Turn

_NEEDS = {
    **MELD_CARDS,
    "run": "the ace, ten, king, queen and jack of trump",
    "royal_marriage": "the king and queen of trump",
    "marriage": "a king and queen of one suit, other than trump",
    "dix": "the nine of trump",
    "pinochle": "the Q♠ with the J♦",
}


def find(step: Step, rules: Rules) -> TableQuestion:
    hand, trump = parse(step.hand, rules), trump_of(step)
    found = [each for each in engine.meld(hand, trump, rules).melds if each.kind == step.meld]
    name = step.meld.replace("_", " ")
    if not found:
        raise ScenarioError(f"This hand scores no {name}.", "hand")
    count = len(found[0].cards)

    def judge(action: Action) -> Verdict:
        cards = held(action, hand, count)
        nearest = min(found, key=lambda meld: len(cards.without(meld.cards)))
        if not (strays := cards.without(nearest.cards)):
            return Verdict(True, f"{capital(meld_name(nearest))}: {nearest.points}.")
        needs = _NEEDS[step.meld] + (", more than once" if nearest.sets > 1 else "")
        if strays[0] in nearest.cards:
            fault = f"You chose one {label(strays[0])} too many"
        else:
            fault = f"The {card_list(strays)} {'does' if len(strays) == 1 else 'do'} not belong"
        return Verdict(False, f"{fault}. Look for {needs}.")

    turn = Turn("", playable=hand.distinct()) if count == 1 else Turn("", pick=count, pick_verb="Show")
    return TableQuestion(
        plain_frame(rules, hand, trump), turn, judge=judge, answer=str(found[0].cards), lit=found[0].cards
    )


def total(step: Step, rules: Rules) -> TableQuestion:
    hand, trump = parse(step.hand, rules), trump_of(step)
    meld = engine.meld(hand, trump, rules)
    if not meld.melds:
        raise ScenarioError("This hand has no meld to add up.", "hand")
    likely = [*misvalued_melds(meld.melds, rules), *missed_melds(meld.melds)[:2]]
    names = listing(map(meld_name, meld.melds))
    over = [
        (meld.total + extra, f"That is {extra} too many. The hand holds only: {names}.")
        for extra in map(rules.scaled, (20, 40, 60))
    ]
    slips = [*(slip.figure(meld.total) for slip in likely), *over]
    question = number(plain_frame(rules, hand, trump), meld.total, f"{capital(itemised(meld))}.", slips)
    return replace(question, lit=meld.shown)


def best_trump(step: Step, rules: Rules) -> TableQuestion:
    hand = parse(step.hand, rules)
    allowed = choices.trump_suits(hand, rules)
    if not allowed:
        raise PinochleError("This hand can name no trump.")
    melds = {suit: engine.meld(hand, suit, rules) for suit in allowed}
    most = max(meld.total for meld in melds.values())

    def verdict(suit: str) -> Verdict:
        if suit not in melds:
            return Verdict(False, f"Trump needs a marriage here, and you have none in {SUIT_NAMES[suit]}.")
        said = f"With {SUIT_NAMES[suit]} as trump you have {itemised(melds[suit])}."
        is_best = melds[suit].total == most
        return Verdict(is_best, said if is_best else f"{said} Another suit gives more.")

    options = [(Choice(SUIT_NAMES[suit].capitalize(), suit, suit=suit), verdict(suit)) for suit in SUITS]
    question = buttons(plain_frame(rules, hand), options)
    return replace(
        question,
        lit=Cards(melds[str(question.answer)].shown),
        after=lambda suit: plain_frame(rules, hand, str(suit)),
    )


def itemised(meld: HandMeld) -> str:
    parts = [f"{each.points} for the {meld_name(each)}" for each in meld.melds]
    return f"{listing(parts)}: {meld.total} in all" if len(parts) > 1 else listing(parts) or "no meld"
