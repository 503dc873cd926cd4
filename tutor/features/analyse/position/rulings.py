"""Rulings that name their rule, and the house rules under which the engine rules otherwise."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple, TypeVar

import engine
from engine import Cards, PinochleError, Rules, RulesError, State
from engine.analysis.stock_outlook import best_order
from engine.basics.cards import SUIT_NAMES, Card, Side, Suit, label
from engine.record import Renege
from engine.rules.bidding import ladder, stuck_bid
from engine.rules.house_rules import rules_keys
from engine.rules.melds import Meld
from engine.rules.scoring import (
    Result,
    Standing,
    Tally,
    score_played,
    score_unplayed,
    standing_after,
    unplayable,
)
from engine.rules.tricks import duty
from tutor.coach import explain_laid, explain_meld, explain_result, explain_standing, side_name
from tutor.coach.words import card_list, figure, listing
from tutor.report.content import Block, Melds, Note, Section

T = TypeVar("T")


class HouseRule(NamedTuple):
    key: str
    value: object
    clause: str  # follows "where"


HOUSE_RULES = (
    HouseRule("must_beat", "always", "you must always beat the winning card if you can"),
    HouseRule("must_beat", "suit", "you must beat the suit led even after it is trumped"),
    HouseRule("must_beat", "trump-leads", "you must beat the winning card only when trump is led"),
    HouseRule("must_beat", "never", "you never have to beat the winning card"),
    HouseRule("first_lead", "any", "the first lead may be any card"),
    HouseRule("first_lead", "trump", "the first lead must be a trump"),
    HouseRule("run_extras", True, "a spare king or queen of trump adds to a run"),
    HouseRule("run_extras", False, "a spare king or queen of trump adds nothing to a run"),
    HouseRule("double_bonus", True, "a double meld earns a bonus"),
    HouseRule("double_bonus", False, "a double meld is just twice the single"),
    HouseRule("trick_points", "counters", "aces, tens and kings count 10 each"),
    HouseRule("trick_points", "classic", "cards count 11, 10, 4, 3 and 2"),
    HouseRule("trick_points", "fives", "aces and tens count 10, and kings and queens 5"),
    HouseRule("save_meld", "points", "meld is saved only by winning trick points"),
    HouseRule("save_meld", "trick", "any trick saves the meld"),
    HouseRule("save_meld", "always", "meld always counts"),
    HouseRule("set_scores", "minus-bid", "a set loses the bid"),
    HouseRule("set_scores", "nothing", "a set scores nothing"),
    HouseRule("set_scores", "to-defenders", "a set gives the bid to the defenders"),
    HouseRule("no_marriage_meld", True, "the defenders meld even if the bidder has no marriage"),
    HouseRule("no_marriage_meld", False, "nobody melds if the bidder has no marriage"),
    HouseRule("round_tricks", True, "trick points are rounded to tens"),
    HouseRule("round_tricks", False, "trick points are not rounded"),
    HouseRule("both_out", "bidder", "the bidder goes out first"),
    HouseRule("both_out", "higher", "the higher score wins when both go out"),
    HouseRule("both_out", "raise-target", "the target rises when both go out"),
    HouseRule("pass_cards", 0, "no cards are passed"),
    HouseRule("pass_cards", 3, "three cards are passed"),
    HouseRule("pass_cards", 4, "four cards are passed"),
)
_SCORING_KEYS = ("both_out", "save_meld", "set_scores", "round_tricks")


def other_rules(rules: Rules, *keys: str) -> Iterator[tuple[HouseRule, Rules]]:
    """These rules with one common house rule changed, wherever the game allows it."""
    for rule in HOUSE_RULES:
        is_moot = rule.value == "suit" and not rules.has_auction  # of two players, nobody follows a ruff
        if rule.key in keys and getattr(rules, rule.key) != rule.value and not is_moot:
            with suppress(RulesError):
                yield rule, engine.make_rules(rules, **{rule.key: rule.value})


def _elsewhere(
    rules: Rules, keys: tuple[str, ...], ask: Callable[[Rules], T], say: Callable[[T], str]
) -> list[Block]:
    here = ask(rules)
    lines: list[Block] = []
    for rule, other in other_rules(rules, *keys):
        with suppress(PinochleError):  # the hand could not have gone this way under that rule
            if (answer := ask(other)) != here:
                lines.append(f"House rule: where {rule.clause}, {say(answer)}")
    return lines or [Note("No common house rule changes this.")]


def play_ruling(
    hand: Cards, trick: tuple[Card, ...], card: Card, trump: Suit, rules: Rules, opening: bool = False
) -> Section:
    if card not in hand:
        raise PinochleError(f"The {label(card)} is not among the cards held. List the hand with it still in.")
    engine.legal(hand, trick, trump, rules)  # names too many cards, or too many copies
    legal = duty(hand, trick, trump, rules, opening=opening)
    blocks: list[Block] = [legal.reason]
    if card not in legal.cards:
        blocks = [f"{legal.reason} The play had to be the {card_list(legal.cards, 'or')}."]
    blocks += _legal_elsewhere(hand, trick, card, trump, rules, opening)
    if not rules.has_auction:
        blocks.append(
            Note("This is for the last twelve tricks. While the stock lasts, any card may be played.")
        )
    return Section(f"The {label(card)} was {'legal' if card in legal.cards else 'not legal'}", blocks)


def _legal_elsewhere(
    hand: Cards, trick: tuple[Card, ...], card: Card, trump: Suit, rules: Rules, opening: bool
) -> list[Block]:
    return _elsewhere(
        rules,
        ("must_beat", "first_lead"),
        lambda each: card in duty(hand, trick, trump, each, opening=opening).cards,
        lambda is_legal: f"the {label(card)} is {'legal' if is_legal else 'not legal'}.",
    )


def renege_ruling(renege: Renege) -> Section:
    before = renege.before
    assert before.trump
    blocks: list[Block] = [f"{renege.offence} {renege.rule}"]
    if renege.seat not in before.hands:
        blocks.append("That is a renege, unless one of those cards is misremembered.")
    blocks += _legal_elsewhere(
        renege.held, before.trick.cards, renege.card, before.trump, before.rules, before.before_first_lead
    )
    note = "The penalty is for your table to agree, and none is scored here. The analysis stops before that card."
    return Section(f"A renege at trick {renege.trick}", [*blocks, Note(note)])


def meld_ruling(cards: Cards, trump: Suit, rules: Rules) -> Section:
    if not 1 <= len(cards) <= rules.hand_size + rules.widow_size + rules.pass_cards:
        raise PinochleError(f"Give 1 to {rules.hand_size} cards, not {len(cards)}.")

    def melds(each: Rules) -> list[tuple[Meld, str]]:
        if each.has_auction:
            return [(meld, explain_meld(meld, each)) for meld in engine.meld(cards, trump, each).melds]
        # A nine stands in for the turned-up card, so that a dix gains no card.
        return [(laid.meld, explain_laid(laid, each)) for laid in best_order(cards, "9" + trump, each).melds]

    def total(each: Rules) -> int:
        return sum(meld.points for meld, _ in melds(each))

    rule = (
        "A card may count once in a run or marriage, once in an around and once in a pinochle."
        if rules.has_auction
        else "Melds are laid one to a trick won, each with a fresh card. This is their best order."
    )
    blocks: list[Block] = [Melds(cards, melds(rules)) if total(rules) else "These cards make no meld.", rule]
    if rules.min_meld:
        blocks.append(f"A side’s meld counts only if it comes to {rules.min_meld} or more.")
    blocks += _elsewhere(
        rules, ("run_extras", "double_bonus"), total, lambda points: f"it is worth {points}."
    )
    return Section(f"Worth {total(rules)} with {SUIT_NAMES[trump]} as trump", blocks)


def result_ruling(state: State) -> Section:
    """For a finished hand with a result."""
    record = engine.to_record(state)

    def scored(rules: Rules) -> Result:
        result = engine.from_record(record | {"rules": rules_keys(rules)}).result
        if result is None:
            raise PinochleError("The hand would have gone on.")
        return result

    keys = (*_SCORING_KEYS, "no_marriage_meld", "trick_points", "run_extras", "double_bonus")
    return _who_went_out(state.standing, state.rules, keys, scored)


def totals_ruling(
    before: Standing, tallies: Mapping[Side, Tally], rules: Rules, side: Side | None, bid: int | None
) -> Section:
    """For a hand of which only the totals are remembered."""
    if bid and bid not in (stuck_bid(rules), *ladder(rules)):
        raise PinochleError(f"{bid} is not a bid under these rules.")
    taken = sum(tally.trick_points for tally in tallies.values())
    ending = unplayable(tallies[side].meld, bid, rules) if side and bid else None
    if not ending and taken != rules.all_trick_points:
        raise PinochleError(f"The trick points come to {taken}, but a hand has {rules.all_trick_points}.")

    def scored(each: Rules) -> Result:
        if ending and side and bid:
            return score_unplayed(
                ending, {who: tally.meld for who, tally in tallies.items()}, each, side, bid
            )
        return score_played(tallies, each, side, bid)

    return _who_went_out(before, rules, _SCORING_KEYS, scored)


def _who_went_out(
    before: Standing, rules: Rules, keys: tuple[str, ...], scored: Callable[[Rules], Result]
) -> Section:
    def outcome(each: Rules) -> str:
        after = standing_after(before, scored(each), each)
        scores = listing(f"{side_name(side)} {figure(score)}" for side, score in after.scores.items())
        end = (
            "the game is drawn"
            if after.is_over
            else f"the game goes on to {'the next deal' if each.deals else after.target}"
        )
        return f"the score is {scores}, and {f'the game goes to {side_name(after.winner)}' if after.winner else end}."

    result = scored(rules)
    after = standing_after(before, result, rules)
    blocks: list[Block] = [*explain_result(result, rules), f"So {outcome(rules)}"]
    if after.is_over or rules.deals or max(after.scores.values()) >= before.target:
        blocks.append(explain_standing(after, rules))
    has_reached = not rules.deals and max(after.scores.values()) >= before.target
    title = (
        f"{side_name(after.winner)} {'went out' if has_reached else 'won'}"
        if after.winner
        else "Nobody went out"
    )
    return Section(title, blocks + _elsewhere(rules, keys, outcome, str))
