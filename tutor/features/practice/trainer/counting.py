"""The first three steps: count your meld, count your tricks, and add the help."""

from __future__ import annotations

from random import Random

from engine import Cards, Rules
from engine.rules.bidding import Call
from engine.rules.count import count_hand, recipe_for
from engine.strategies import veteran
from tutor.coach.conventions import explain_call
from tutor.coach.count import help_name, term_held
from tutor.features.practice.deals import DEALS_TRIED, any_deal
from tutor.features.practice.drills.meld import all_at_once, trump_line
from tutor.features.practice.trainer.hands import hand_of_kind, suits_open
from tutor.report.content import Table
from tutor.report.limit import count_table
from tutor.table.questions.count_slips import help_slips, trick_slips
from tutor.table.questions.on_page import InOrder, PageQuestion, typed_figure

_WITH_A_CALL = 0.35  # the share of the help questions in which partner has bid


def meld_question(rules: Rules, rng: Random) -> PageQuestion:
    hand = hand_of_kind("any", rules, rng)
    return all_at_once(hand, count_hand(hand, rules).trump, rules)


def tricks_question(rules: Rules, rng: Random) -> PageQuestion:
    hand = hand_of_kind("any", rules, rng)
    count = count_hand(hand, rules)
    row = count.rows[1]
    rows: list[tuple[str, ...]] = [(term_held(term, rules),) for term in row.terms]
    return typed_figure(
        (trump_line(count.trump), InOrder(hand)),
        "What do your tricks count?",
        row.points,
        list(trick_slips(hand, count, rules)),
        [Table((f"Your tricks: {row.points}",), rows) if rows else "This hand has no tricks to count."],
        slips_add_up=True,
    )


def help_question(rules: Rules, rng: Random) -> PageQuestion:
    """It asks for the whole count, since in some games the help is the same for every hand."""
    has_call = recipe_for(rules).partner_bid and rng.random() < _WITH_A_CALL
    hand, auction = (has_call and _after_partners_bid(rules, rng)) or (hand_of_kind("any", rules, rng), ())
    count = count_hand(hand, rules, auction)
    meld, tricks, *_ = count.rows
    given = f"Your meld is {meld.points}, and your tricks count {tricks.points}."
    if auction:
        given += f" Your partner, North, opened {auction[0].bid}. {explain_call(auction, 0, rules) or ''}"
    return typed_figure(
        (trump_line(count.trump), InOrder(hand), given.strip()),
        f"Add {help_name(rules)}. What is the whole count?",
        count.total,
        list(help_slips(count, rules)),
        [count_table(count, rules)],
        slips_add_up=True,
    )


def _after_partners_bid(rules: Rules, rng: Random) -> tuple[Cards, tuple[Call, ...]] | None:
    for _ in range(DEALS_TRIED):
        state = any_deal(rules, rng)
        if state.to_act == rules.partner_of("S") and state.to_act and suits_open(state.hands["S"], rules):
            call = veteran.decide(state.view(state.to_act)).action
            if isinstance(call, int):
                return state.hands["S"], (Call(state.to_act, call), Call(rules.left_of(state.to_act), None))
    return None
