"""The hand as it was and with one thing changed, side by side on the same deals."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from math import hypot
from typing import Any, Literal

from engine import Cards, Phase, PinochleError, Rules, View, parse
from engine.analysis.changes import unseen_cards
from engine.analysis.what_if import Variant, opening_view, what_if
from engine.basics.cards import RANKS, SUIT_NAMES, SUITS, Card, label, labels
from engine.basics.schema import Schema
from engine.play.choices import trump_suits
from engine.play.position import GIVING
from engine.rules.melds import meld_shown
from tutor.coach import assumed_players
from tutor.coach.figures import amount, in_points
from tutor.coach.figures import chance as how_often
from tutor.features.analyse.position.contract import as_it_was, contract_chances, seats_limit
from tutor.features.analyse.position.judged import graded_at, judged_at
from tutor.features.analyse.position.outlook import Baseline, Outlook
from tutor.features.analyse.position.recorded import RecordedPosition
from tutor.features.analyse.position.rulings import HouseRule, other_rules
from tutor.report.content import Bar, Bars, Block, Note, Section, Table, net_points, suit_title

Change = Literal["card", "trump", "pass", "rule", "best-card"]

_CARDS_SHOWN = 8


class WhatIf(Schema):
    """One change to the hand. Links hold it, so its keys and values keep their spelling."""

    change: Change = "card"
    out: str = ""  # the card given up
    to: str = ""  # a key of `alternatives`, or the cards to pass as they were typed


def changes(position: RecordedPosition) -> dict[Change, str]:
    """Those that can be tried, with their titles. There are none without the seat's cards."""
    if opening_view(position.state, position.seat) is None:
        return {}
    titles: dict[Change, str] = {"card": "A card", "trump": "The trump"}
    if giving_step(position) is not None:
        titles["pass"] = "The cards buried" if position.rules.widow_size else "The pass"
    return titles | {"rule": "A house rule", "best-card": "Which card would help most?"}


def cards_held(position: RecordedPosition) -> dict[str, str]:
    return {card: label(card) for card in _start(position)[0].hand.distinct()}


def alternatives(position: RecordedPosition, change: Change, out: str = "") -> dict[str, str]:
    """What a card, the trump or a rule can be changed to, with their names."""
    (view, base), rules = _start(position), position.rules
    if change == "rule":
        return {key: rule.clause for key, (rule, _) in _house_rules(position).items()}
    if change == "trump" and rules.has_auction:
        is_limited = view.bidder == position.seat and not rules.widow_size
        suits = trump_suits(view.hand, rules) if is_limited else SUITS
        return {suit: suit_title(suit) for suit in suits if suit != base.trump}
    now = view.turned if change == "trump" else out
    return {card: label(card) for card in unseen_cards(view).distinct() if card != now}


def fitted(position: RecordedPosition, asked: WhatIf) -> WhatIf:
    """Any part that this position does not allow gives way to the usual choice."""
    change = asked.change if asked.change in changes(position) else "card"
    if change == "pass":
        return WhatIf(change=change, to=asked.to)
    out = ""
    if change in ("card", "best-card"):
        out = asked.out if asked.out in cards_held(position) else _least_useful(position)
    allowed = {} if change == "best-card" else alternatives(position, change, out)
    return WhatIf(change=change, out=out, to=asked.to if asked.to in allowed else next(iter(allowed), ""))


def has_answer(position: RecordedPosition, asked: WhatIf) -> bool:
    try:
        return bool(changes(position) and fitted(position, asked) == asked and answer(position, asked))
    except PinochleError:
        return False


def question(position: RecordedPosition, asked: WhatIf) -> str:
    """For one that has an answer."""
    match asked.change:
        case "card":
            return f"What if you held the {label(asked.to)} in place of the {label(asked.out)}?"
        case "trump" if position.rules.has_auction:
            return f"What if {SUIT_NAMES[asked.to]} were trump?"
        case "trump":
            return f"What if the {label(asked.to)} were turned up?"
        case "pass":
            verb = "buried" if position.rules.widow_size else "passed"
            return f"What if you {verb} {labels(parse(asked.to, position.rules))}?"
        case "rule":
            return f"What if you played where {alternatives(position, 'rule')[asked.to]}?"
        case "best-card":
            return f"Which card would help most, in place of the {label(asked.out)}?"


def answer(position: RecordedPosition, asked: WhatIf) -> Section | None:
    """For one that is fitted. None while there is nothing to change to."""
    out, to = asked.out, asked.to
    match asked.change:
        case "best-card":
            return _best_cards(position, out)
        case _ if not to.strip():
            return None
        case "card":
            same = f"except that whoever was dealt that {label(to)} gets your {label(out)}"
            return _changed(position, f"{label(to)} for {label(out)}", Variant(swap=(out, to)), same)
        case "trump" if position.rules.has_auction:
            return _changed(position, f"{SUIT_NAMES[to].capitalize()} trump", Variant(trump=to))
        case "trump":
            same = f"except that a {label(to)} changes places with the turned-up card"
            return _changed(position, f"{label(to)} turned up", Variant(turned=to), same)
        case "rule":
            return _changed(position, "With that rule", Variant(rules=_house_rules(position)[to][1]))
        case "pass":
            return _other_pass(position, to)


def giving_step(position: RecordedPosition) -> int | None:
    """Where the seat passed or buried, if the record gets that far."""
    return next(iter(position.decisions_in(*GIVING)), None)


@lru_cache(maxsize=16)
def _start(position: RecordedPosition) -> tuple[View, Variant]:
    view, found = opening_view(position.state, position.seat), contract_chances(position)
    assert view
    return view, Variant(found.bid, found.trump) if found else as_it_was(position, view)


def _house_rules(position: RecordedPosition) -> dict[str, tuple[HouseRule, Rules]]:
    keys = [
        "must_beat",
        "first_lead",
        "run_extras",
        "double_bonus",
        "trick_points",
        "save_meld",
        "set_scores",
    ]
    keys += ["pass_cards"] * (_start(position)[0].phase is not Phase.PLAY)
    others = other_rules(position.rules, *keys)
    return {f"{rule.key}={rule.value}".lower(): (rule, rules) for rule, rules in others}


def _least_useful(position: RecordedPosition) -> Card:
    """The lowest side card that no meld needs."""
    view, base = _start(position)
    trump = base.trump or view.trump
    spare = view.hand.without(meld_shown(view.hand, trump, position.rules)) or view.hand
    return max(spare, key=lambda card: (card[1] != trump, RANKS.index(card[0])))


@lru_cache(maxsize=32)
def _changed(position: RecordedPosition, name: str, change: Variant, same: str = "card for card") -> Section:
    view, base = _start(position)
    changed = replace(change, bid=base.bid, trump=change.trump or base.trump)
    before, after = what_if(view, [base, changed], **position.budget)
    tried, found = Outlook.of(before), contract_chances(position)
    shown = found.actual if found else tried
    if not found and base.bid:
        shown = tried._replace(
            make_chance=seats_limit(position, view).chance_at(base.bid) or tried.make_chance
        )
    pair = shown, Baseline(tried, shown).beside(after)
    if found and change.trump in found.by_trump:
        pair = shown, found.by_trump[change.trump]
    note = f"{_setting(position)} The change is tried on the same deals, {same}."
    return _side_by_side(position, ("As it was", name), pair, after.against(before)[1], base.bid, note)


@lru_cache(maxsize=16)
def _other_pass(position: RecordedPosition, text: str) -> Section:
    step = giving_step(position)
    assert step is not None
    judgement = judged_at(position, step)
    assert judgement
    made, other = (
        graded_at(position, step, position.chosen_at(step) or judgement.move),
        graded_at(position, step, text),
    )
    assert made
    assert other
    first, second = (labels(Cards(str(each.chosen.action))) for each in (made, other))
    pair, error = (
        (Outlook.of(made.chosen), Outlook.of(other.chosen)),
        hypot(made.chosen.stderr, other.chosen.stderr),
    )
    note = "Both columns are played on from that choice."
    return _side_by_side(position, (first, second), pair, error, judgement.view.bid, note)


def _setting(position: RecordedPosition) -> str:
    view, base = _start(position)
    if not position.rules.has_auction:
        return "The hand is played again from the deal."
    start = "the first lead" if view.phase is Phase.PLAY else "the end of the auction"
    trump = f" in {SUIT_NAMES[base.trump]}" if base.trump else ""
    supposed = "" if position.state.bidder else ", supposing that you win it"
    return f"The hand is played again from {start}, at {base.bid}{trump}{supposed}."


def _side_by_side(
    position: RecordedPosition,
    names: tuple[str, str],
    pair: tuple[Outlook, Outlook],
    error: float,
    bid: int | None,
    note: str,
) -> Section:
    rules, gain = position.rules, pair[1].net - pair[0].net
    rows: list[tuple[str, ...]] = [
        (
            "Your meld" if len(rules.seats) < 4 else "Your side’s meld",
            *(amount(each.meld, rules) for each in pair),
        ),
        ("Trick points", *(amount(each.trick_points, rules) for each in pair)),
        ("Net points", *(net_points(each.net, rules) for each in pair)),
    ]
    if bid:
        rows.insert(0, (f"{bid} is made", *(how_often(each.make_chance) for each in pair)))
    title = f"About {in_points(gain, rules)} {'better' if gain > 0 else 'worse'} for you"
    if abs(gain) <= 2 * error or amount(gain, rules) == "0":
        title = "No measurable difference"
    margin = f"The difference could be out by {amount(2 * error, rules)} either way."
    blocks: list[Block] = [
        Table(("", *names), rows),
        Note(f"{note} {margin} {assumed_players(position.policy, rules)}"),
    ]
    return Section(title, blocks)


@lru_cache(maxsize=8)
def _best_cards(position: RecordedPosition, out: Card) -> Section:
    """Tries every unseen card in place of one of the seat's."""
    (view, base), rules = _start(position), position.rules
    cards = list(alternatives(position, "card", out))
    budget: dict[str, Any] = position.budget | {"samples": position.samples // 2}
    held, *tried = what_if(view, [base, *(replace(base, swap=(out, card)) for card in cards)], **budget)
    ranked = sorted(zip(cards, tried, strict=True), key=lambda each: -each[1].value)[:_CARDS_SHOWN]
    gains = [each.against(held) for _, each in ranked]
    top = max(gains[0][0], 1e-9)
    bars = [
        Bar(label(card), max(gain, 0) / top, net_points(gain, rules), card == ranked[0][0])
        for (card, _), (gain, _) in zip(ranked, gains, strict=True)
    ]
    title = f"The {label(ranked[0][0])} would help most"
    if gains[0][0] <= 2 * gains[0][1]:
        title = "No card is measurably better"
    elif len(ranked) > 1 and (gap := ranked[0][1].against(ranked[1][1]))[0] <= 2 * gap[1]:
        title = f"The {label(ranked[0][0])} or the {label(ranked[1][0])} would help most"
    note = (
        f"{_setting(position)} Every card is tried on the same {budget['samples']:,} deals, changing places with your "
        f"{label(out)}. Each gain could be out by {amount(2 * max(error for _, error in gains), rules)} either way."
    )
    return Section(title, [Bars(f"Net points gained in place of your {label(out)}", bars), Note(note)])
