"""The cards that change hands after the auction: what to hope for, and what to pass or bury."""

from __future__ import annotations

import engine
from engine import Cards, NotationError, Rules
from engine.analysis.judgement import Judgement
from engine.analysis.meld_draws import Hope, hopes, likely_cards, widow_odds
from engine.basics.cards import SUIT_NAMES, SUITS, Suit, label, labels
from engine.play.choices import cards_to_give, trump_suits
from engine.rules.melds import meld_points
from engine.simulation.bids import standard_bids
from engine.strategies.standard_passing import Passer
from tutor.coach import assumed_players, describe_action, lesson_of
from tutor.coach.words import capital, card_list, listing, meld_name, per_cent, plural
from tutor.features.analyse.hand.judged_pass import from_bidder, to_partner
from tutor.report.content import Block, Note, Section, Shown, Table, suit_title

_LONG_SHOT, _LONG_SHOTS_NAMED = 0.01, 3


def read_beside(text: str, hand: Cards, count: int, what: str, rules: Rules) -> Cards:
    """Read `count` cards that must come from the rest of the pack."""
    try:
        cards = engine.parse(text, rules)
    except NotationError as error:
        raise NotationError(f"{what}: {error}") from None
    if len(cards) != count:
        raise NotationError(f"{what} must be {plural(count, 'card')}, not {len(cards)}.")
    for card in cards.without(rules.pack.without(hand)):
        raise NotationError(
            f"{what} has one {label(card)} too many: you hold {hand.count(card)}, "
            f"and the pack has only {rules.copies}."
        )
    return cards


def read_received(text: str, hand: Cards, rules: Rules) -> Cards:
    what = "The widow" if rules.widow_size else "Partner’s pass"
    return read_beside(text, hand, cards_to_give(rules), what, rules)


def given_by(passer: Passer) -> Cards:
    return Cards(step.card for step in passer.steps())


def meld_draws_section(hand: Cards, trump: Suit, rules: Rules) -> Section:
    found = hopes(hand, engine.bids(hand, rules).suits[trump], rules)
    rows: list[tuple[str, ...]] = [
        (capital(_hope_name(hand, hope)), labels(hope.needs), str(hope.adds), per_cent(hope.chance))
        for hope in found
        if hope.chance >= _LONG_SHOT
    ]
    blocks: list[Block] = [
        Table(("For", "You need", "Adds", "Chance"), rows) if rows else "No more meld is likely to come."
    ]
    rare = sorted((hope for hope in found if hope.chance < _LONG_SHOT), key=lambda hope: -hope.adds)
    if rare := rare[:_LONG_SHOTS_NAMED]:
        each = (f"{labels(hope.needs)} for {_hope_name(hand, hope)} (+{hope.adds})" for hope in rare)
        blocks.append(Note(f"The biggest long shots, each under 1%: {'; '.join(each)}."))
    if rules.widow_size:
        odds = widow_odds(hand, trump, rules)
        blocks.insert(
            0,
            f"With {SUIT_NAMES[trump]} as trump, the widow adds to your meld {per_cent(odds.helps)} of the time. "
            f"Over all widows it adds {odds.mean_gain:.0f} on average.",
        )
        blocks.append(
            Note("The odds are exact, counted over every possible widow. Meld is counted before you bury.")
        )
        return Section("What the widow may bring", blocks)
    note = (
        f"The chance is how often partner’s pass held all those cards, with {SUIT_NAMES[trump]} as trump. Partner "
        "sends trumps, then high cards, and cannot see what you need. Meld is counted before you pass back."
    )
    return Section("What to hope for from partner", [*blocks, Note(note)])


def _hope_name(hand: Cards, hope: Hope) -> str:
    # Under the run-extras rule a run that is already held can grow.
    names = (
        "a longer run"
        if meld.kind == "run" and hand.holds(meld.cards.distinct() * meld.sets)
        else meld_name(meld)
        for meld in hope.melds
    )
    return listing(names)


def _assumed(judgement: Judgement) -> Note:
    return Note(f"Judged at a bid of {judgement.view.bid}. {assumed_players(str(judgement.policy))}")


def _advice(opening: str, judgement: Judgement, closing: str = "") -> list[Block]:
    view = judgement.view
    return [
        capital(f"{opening} {describe_action(view, judgement.move)}."),
        Shown(view.hand, Cards(str(judgement.move))),
        lesson_of(judgement).followed_by(closing).text,
        _assumed(judgement),
    ]


def partner_section(hand: Cards, trump: Suit, rules: Rules, policy: str) -> Section:
    judgement = to_partner(hand, trump, rules, policy)
    return Section("If partner wins the bid", _advice(f"when partner names {SUIT_NAMES[trump]},", judgement))


def partner_summary(hand: Cards, rules: Rules, policy: str) -> Section:
    judged = {suit: to_partner(hand, suit, rules, policy) for suit in SUITS}
    rows: list[tuple[str, ...]] = [
        (suit_title(suit), labels(Cards(str(each.move)))) for suit, each in judged.items()
    ]
    return Section(
        "If partner wins the bid", [Table(("Partner names", "Pass"), rows), _assumed(judged[SUITS[0]])]
    )


def bidder_with(hand: Cards, received: Cards, trump: Suit | None, rules: Rules) -> Passer | None:
    """Standard about to pass back or bury; None if the trump may not be named.

    With no trump given it is Standard's, which is named after the widow but before a pass.
    """
    held = hand.plus(received)
    at_naming = held if rules.widow_size else hand
    trump = trump or standard_bids(at_naming, rules).trump
    if trump is None or trump not in trump_suits(at_naming, rules):
        return None
    return Passer(held, trump, rules, True, Cards() if rules.widow_size else received)


def bidder_section(
    hand: Cards, received: Cards | None, trump: Suit | None, rules: Rules, policy: str
) -> Section:
    """What to pass back or bury. With nothing received, it works through an example."""
    title, opening = "If you win the bid", ""
    if received is None:
        bids = engine.bids(hand, rules)
        received, opening = (
            likely_cards(hand, bids.suits[trump or bids.trump or SUITS[0]], rules),
            "For example: ",
        )
    allowed = trump_suits(hand.plus(received) if rules.widow_size else hand, rules)
    if not allowed or (trump and trump not in allowed):
        where = f"in {SUIT_NAMES[trump]}" if trump else "in any suit"
        return Section(title, [f"Trump needs a marriage, and there is none {where}."])
    judgement = from_bidder(hand, received, trump, rules, policy)
    view = judgement.view
    suit, kept = SUIT_NAMES[view.trump or ""], view.hand.without(Cards(str(judgement.move)))
    if rules.widow_size:
        opening += f"you find the {card_list(received)}. " + (
            f"With {suit} as trump," if trump else f"Name {suit} and"
        )
    else:
        opening += f"you name {suit} and partner sends the {card_list(received)}. Then"
    return Section(
        title, _advice(opening, judgement, f"You keep {meld_points(kept, view.trump, rules)} in meld.")
    )
