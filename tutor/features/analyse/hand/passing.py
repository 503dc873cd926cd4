"""The cards that change hands after the auction: what to hope for, and what to pass or bury."""

from __future__ import annotations

import engine
from engine import Cards, NotationError, Rules
from engine.analysis.meld_draws import Hope, hopes, likely_cards, widow_odds
from engine.basics.cards import SUIT_NAMES, SUITS, Suit, label, labels
from engine.play.choices import cards_to_give, trump_suits
from engine.rules.melds import meld_points
from engine.simulation.bids import STANDARD, standard_bids
from engine.strategies.standard_passing import Passer
from tutor.coach.passes import pass_reasons
from tutor.coach.words import capital, card_list, listing, meld_name, per_cent, plural
from tutor.features.analyse.hand.best_pass import best_back, best_to_partner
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


def partner_section(hand: Cards, trump: Suit, rules: Rules, policy: str | None = None) -> Section:
    passer = Passer(hand, trump, rules, back=False)
    cards = given_by(passer)
    lead = f"When partner names {SUIT_NAMES[trump]}, Standard passes the {card_list(cards)}."
    blocks: list[Block] = [lead, Shown(hand, cards), " ".join(pass_reasons(passer))]
    return Section(
        "If partner wins the bid",
        blocks + (best_to_partner(hand, trump, rules, policy).blocks if policy else []),
    )


def partner_summary(hand: Cards, rules: Rules, policy: str | None = None) -> Section:
    rows: list[tuple[str, ...]] = [
        (
            suit_title(suit),
            labels(given_by(Passer(hand, suit, rules, back=False))),
            *([best_to_partner(hand, suit, rules, policy).summary] if policy else []),
        )
        for suit in SUITS
    ]
    table = Table(("Partner names", "Standard passes", "Best when played out")[: len(rows[0])], rows)
    note = best_to_partner(hand, SUITS[0], rules, policy).blocks[-1:] if policy else []
    return Section("If partner wins the bid", [table, *note])


def bidder_with(hand: Cards, received: Cards, trump: Suit | None, rules: Rules) -> Passer | None:
    """The bidder about to pass back or bury; None if the trump may not be named.

    With no trump given it is Standard's, which is named after the widow but before a pass.
    """
    held = hand.plus(received)
    at_naming = held if rules.widow_size else hand
    trump = trump or standard_bids(at_naming, rules).trump
    if trump is None or trump not in trump_suits(at_naming, rules):
        return None
    return Passer(held, trump, rules, True, Cards() if rules.widow_size else received)


def bidder_section(
    hand: Cards, received: Cards | None, trump: Suit | None, rules: Rules, policy: str | None = None
) -> Section:
    """What to pass back or bury. With nothing received, it works through an example."""
    title, bids, opening = "If you win the bid", engine.bids(hand, rules), ""
    if received is None:
        received = likely_cards(hand, bids.suits[trump or bids.trump or SUITS[0]], rules)
        opening = "For example: "
    passer = bidder_with(hand, received, trump, rules)
    if passer is None:
        where = f"in {SUIT_NAMES[trump]}" if trump else "in any suit"
        return Section(title, [f"Trump needs a marriage, and there is none {where}."])
    cards, suit = given_by(passer), SUIT_NAMES[passer.trump]
    if rules.widow_size:
        choice = f"With {suit} as trump, Standard" if trump else f"Standard names {suit} and"
        lead = f"{opening}you find the {card_list(received)}. {choice} buries the {card_list(cards)}."
    else:
        lead = (
            f"{opening}you name {suit} and partner sends the {card_list(received)}. "
            f"Standard passes back the {card_list(cards)}."
        )
    after = f"That leaves you {meld_points(passer.hand.without(cards), passer.trump, rules)} in meld."
    if rules.widow_size:
        reach = standard_bids(passer.hand, rules).suits[passer.trump].standard
        after += f" Meld and tricks together come to {reach} or more in {STANDARD}% of deals." * bool(reach)
    blocks: list[Block] = [capital(lead), Shown(passer.hand, cards), " ".join([*pass_reasons(passer), after])]
    return Section(
        title, blocks + (best_back(hand, received, passer.trump, rules, policy).blocks if policy else [])
    )
