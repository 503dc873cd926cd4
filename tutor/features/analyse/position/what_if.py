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
from tutor.features.analyse.position.contract import as_it_was, contract_chances
from tutor.features.analyse.position.options import analysis_at
from tutor.features.analyse.position.recorded import RecordedPosition
from tutor.features.analyse.position.rulings import other_rules
from tutor.report.content import Bar, Bars, Block, Note, Section, Table, net_points

_GIVING = (Phase.PASS, Phase.RETURN, Phase.BURY)
_CARDS_SHOWN = 8


@lru_cache(maxsize=16)
def starting_point(position: RecordedPosition) -> tuple[View, Variant] | None:
    """None if the seat's cards are not given."""
    view = opening_view(position.state, position.seat)
    if view is None:
        return None
    found = contract_chances(position)
    return view, Variant(found.bid, found.trump) if found else as_it_was(position, view)


def _start(position: RecordedPosition) -> tuple[View, Variant]:
    start = starting_point(position)
    assert start
    return start


def starting_view(position: RecordedPosition) -> View:
    return _start(position)[0]


def other_trumps(position: RecordedPosition) -> list[Suit]:
    view, base = _start(position)
    is_limited = view.bidder == position.seat and not position.rules.widow_size
    suits = trump_suits(view.hand, position.rules) if is_limited else SUITS
    return [suit for suit in suits if suit != base.trump]


def house_rules(position: RecordedPosition) -> dict[str, Rules]:
    keys = ["must_beat", "first_lead", "run_extras", "double_bonus", "trick_points", "save_meld"]
    keys += ["pass_cards"] * (starting_view(position).phase is not Phase.PLAY)
    return dict(other_rules(position.rules, *keys))


def giving_step(position: RecordedPosition) -> int | None:
    """Where the seat passed or buried, if the record gets that far."""
    steps = (
        step
        for step, state in enumerate(position.line)
        if state.phase in _GIVING and position.is_decision(step)
    )
    return next(steps, None)


def least_useful(position: RecordedPosition) -> Card:
    """The lowest side card that no meld needs."""
    view, base = _start(position)
    trump = base.trump or view.trump
    spare = view.hand.without(meld_shown(view.hand, trump, position.rules)) or view.hand
    return max(spare, key=lambda card: (card[1] != trump, RANKS.index(card[0])))


def with_card(position: RecordedPosition, out: Card, into: Card) -> Section:
    same = f"except that whoever was dealt that {label(into)} gets your {label(out)}"
    return _changed(position, f"{label(into)} for {label(out)}", Variant(swap=(out, into)), same)


def with_trump(position: RecordedPosition, suit: Suit) -> Section:
    return _changed(position, f"{SUIT_NAMES[suit].capitalize()} trump", Variant(trump=suit), "card for card")


def with_turned(position: RecordedPosition, card: Card) -> Section:
    same = f"except that a {label(card)} changes places with the turned-up card"
    return _changed(position, f"{label(card)} turned up", Variant(turned=card), same)


def with_rule(position: RecordedPosition, clause: str) -> Section:
    return _changed(position, "With that rule", Variant(rules=house_rules(position)[clause]), "card for card")


@lru_cache(maxsize=32)
def _changed(position: RecordedPosition, name: str, change: Variant, same: str) -> Section:
    view, base = _start(position)
    changed = replace(change, bid=base.bid, trump=change.trump or base.trump)
    pair = prospects(view, [base, changed], **position.budget)
    note = f"{_setting(position)} Both columns use the same {position.samples:,} deals, {same}."
    return _side_by_side(position, ("As it was", name), pair, base.bid, note)


def with_pass(position: RecordedPosition, text: str) -> Section:
    step = giving_step(position)
    assert step is not None
    view, analysis = position.line[step].view(position.seat), analysis_at(position, step)
    assert analysis
    first = position.chosen_at(step) or analysis.best.action
    return _two_passes(position, view, first, referee.checked(view, text))


@lru_cache(maxsize=16)
def _two_passes(position: RecordedPosition, view: View, *passes: Action) -> Section:
    pair = prospects(view, [Variant(action=each) for each in passes], **position.budget)
    first, second = (labels(Cards(str(each))) for each in passes)
    note = f"Both columns use the same {position.samples:,} deals, card for card, played on from that choice."
    return _side_by_side(position, (first, second), pair, view.bid, note)


def _setting(position: RecordedPosition) -> str:
    view, base = _start(position)
    if not position.rules.has_auction:
        return "The hand is played again from the deal."
    start = "the first lead" if view.phase is Phase.PLAY else "the end of the auction"
    trump = f" in {SUIT_NAMES[base.trump]}" if base.trump else ""
    supposed = "" if position.state.bidder else ", supposing that you win it"
    return f"The hand is played again from {start}, at {base.bid}{trump}{supposed}."


def _side_by_side(
    position: RecordedPosition, names: tuple[str, str], pair: list[Prospect], bid: int | None, note: str
) -> Section:
    rules, (gain, error) = position.rules, pair[1].against(pair[0])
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
    blocks: list[Block] = [
        Table(("", *names), rows),
        Note(f"{note} {margin} {assumed_players(position.policy)}"),
    ]
    return Section(title, blocks)


@lru_cache(maxsize=8)
def best_cards(position: RecordedPosition, out: Card) -> Section:
    """Tries every unseen card in place of one of the seat's."""
    (view, base), rules = _start(position), position.rules
    cards = [card for card in unseen_cards(view).distinct() if card != out]
    budget: dict[str, Any] = position.budget | {"samples": position.samples // 2}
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
        f"{_setting(position)} Every card is tried on the same {budget['samples']:,} deals, changing places with your "
        f"{label(out)}. Each gain could be out by {amount(2 * max(error for _, error in gains), rules)} either way."
    )
    return Section(title, [Bars(f"Net points gained in place of your {label(out)}", bars), Note(note)])
