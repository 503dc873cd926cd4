"""The hand as it was and with one thing changed, side by side on the same deals."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import Any

from engine import Cards, Phase, Rules, View
from engine.analysis.changes import unseen_cards
from engine.analysis.what_if import Prospect, Variant, opening_view, prospects
from engine.basics.cards import RANKS, SUIT_NAMES, SUITS, Card, Suit, label, labels
from engine.play import referee
from engine.play.choices import trump_suits
from engine.play.position import Action
from engine.rules.melds import meld_shown
from tutor.coach import assumed_players
from tutor.coach.figures import amount, in_points
from tutor.coach.figures import chance as how_often
from tutor.features.analyse.position.case import Case
from tutor.features.analyse.position.contract import as_it_was, outlook
from tutor.features.analyse.position.options import analysis_at
from tutor.features.analyse.position.rulings import other_rules
from tutor.report.content import Bar, Bars, Block, Note, Section, Table, net_points

_GIVING = (Phase.PASS, Phase.RETURN, Phase.BURY)
_CARDS_SHOWN = 8


@lru_cache(maxsize=16)
def starting_point(case: Case) -> tuple[View, Variant] | None:
    """None if the seat's cards are not given."""
    view = opening_view(case.state, case.seat)
    if view is None:
        return None
    found = outlook(case)
    return view, Variant(found.bid, found.trump) if found else as_it_was(case, view)


def _start(case: Case) -> tuple[View, Variant]:
    start = starting_point(case)
    assert start
    return start


def starting_view(case: Case) -> View:
    return _start(case)[0]


def other_trumps(case: Case) -> list[Suit]:
    view, base = _start(case)
    is_limited = view.bidder == case.seat and not case.rules.widow_size
    suits = trump_suits(view.hand, case.rules) if is_limited else SUITS
    return [suit for suit in suits if suit != base.trump]


def house_rules(case: Case) -> dict[str, Rules]:
    keys = ["must_beat", "first_lead", "run_extras", "double_bonus", "trick_points", "save_meld"]
    keys += ["pass_cards"] * (starting_view(case).phase is not Phase.PLAY)
    return dict(other_rules(case.rules, *keys))


def giving_step(case: Case) -> int | None:
    """Where the seat passed or buried, if the record gets that far."""
    steps = (
        step for step, state in enumerate(case.line) if state.phase in _GIVING and case.is_decision(step)
    )
    return next(steps, None)


def least_useful(case: Case) -> Card:
    """The lowest side card that no meld needs."""
    view, base = _start(case)
    trump = base.trump or view.trump
    spare = view.hand.without(meld_shown(view.hand, trump, case.rules)) or view.hand
    return max(spare, key=lambda card: (card[1] != trump, RANKS.index(card[0])))


def with_card(case: Case, out: Card, into: Card) -> Section:
    same = f"except that whoever was dealt that {label(into)} gets your {label(out)}"
    return _changed(case, f"{label(into)} for {label(out)}", Variant(swap=(out, into)), same)


def with_trump(case: Case, suit: Suit) -> Section:
    return _changed(case, f"{SUIT_NAMES[suit].capitalize()} trump", Variant(trump=suit), "card for card")


def with_turned(case: Case, card: Card) -> Section:
    same = f"except that a {label(card)} changes places with the turned-up card"
    return _changed(case, f"{label(card)} turned up", Variant(turned=card), same)


def with_rule(case: Case, clause: str) -> Section:
    return _changed(case, "With that rule", Variant(rules=house_rules(case)[clause]), "card for card")


@lru_cache(maxsize=32)
def _changed(case: Case, name: str, change: Variant, same: str) -> Section:
    view, base = _start(case)
    changed = replace(change, bid=base.bid, trump=change.trump or base.trump)
    pair = prospects(view, [base, changed], **case.budget)
    note = f"{_setting(case)} Both columns use the same {case.samples:,} deals, {same}."
    return _side_by_side(case, ("As it was", name), pair, base.bid, note)


def with_pass(case: Case, text: str) -> Section:
    step = giving_step(case)
    assert step is not None
    view, analysis = case.line[step].view(case.seat), analysis_at(case, step)
    assert analysis
    first = case.chosen_at(step) or analysis.best.action
    return _two_passes(case, view, first, referee.checked(view, text))


@lru_cache(maxsize=16)
def _two_passes(case: Case, view: View, *passes: Action) -> Section:
    pair = prospects(view, [Variant(action=each) for each in passes], **case.budget)
    first, second = (labels(Cards(str(each))) for each in passes)
    note = f"Both columns use the same {case.samples:,} deals, card for card, played on from that choice."
    return _side_by_side(case, (first, second), pair, view.bid, note)


def _setting(case: Case) -> str:
    view, base = _start(case)
    if not case.rules.has_auction:
        return "The hand is played again from the deal."
    start = "the first lead" if view.phase is Phase.PLAY else "the end of the auction"
    trump = f" in {SUIT_NAMES[base.trump]}" if base.trump else ""
    supposed = "" if case.state.bidder else ", supposing that you win it"
    return f"The hand is played again from {start}, at {base.bid}{trump}{supposed}."


def _side_by_side(
    case: Case, names: tuple[str, str], pair: list[Prospect], bid: int | None, note: str
) -> Section:
    rules, (gain, error) = case.rules, pair[1].against(pair[0])
    rows: list[tuple[str, ...]] = [
        (
            "Your meld" if len(rules.seats) < 4 else "Your side’s meld",
            *(amount(each.meld, rules) for each in pair),
        ),
        ("Trick points", *(amount(each.trick_points, rules) for each in pair)),
        ("Net points", *(net_points(each.value, rules) for each in pair)),
    ]
    if bid:
        rows.insert(0, (f"{bid} is made", *(how_often(each.make_chance or 0) for each in pair)))
    title = f"About {in_points(gain, rules)} {'better' if gain > 0 else 'worse'} for you"
    if abs(gain) <= 2 * error or amount(gain, rules) == "0":
        title = "No measurable difference"
    margin = f"The difference could be out by {amount(2 * error, rules)} either way."
    blocks: list[Block] = [Table(("", *names), rows), Note(f"{note} {margin} {assumed_players(case.policy)}")]
    return Section(title, blocks)


@lru_cache(maxsize=8)
def best_cards(case: Case, out: Card) -> Section:
    """Tries every unseen card in place of one of the seat's."""
    (view, base), rules = _start(case), case.rules
    cards = [card for card in unseen_cards(view).distinct() if card != out]
    budget: dict[str, Any] = case.budget | {"samples": case.samples // 2}
    held, *tried = prospects(view, [base, *(replace(base, swap=(out, card)) for card in cards)], **budget)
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
        f"{_setting(case)} Every card is tried on the same {budget['samples']:,} deals, changing places with your "
        f"{label(out)}. Each gain could be out by {amount(2 * max(error for _, error in gains), rules)} either way."
    )
    return Section(title, [Bars(f"Net points gained in place of your {label(out)}", bars), Note(note)])
