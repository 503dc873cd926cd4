"""What a hand can bid, in the games that have an auction."""

from __future__ import annotations

import engine
from engine import Cards, Rules
from engine.basics.cards import SUIT_NAMES, SUITS, Suit
from engine.play.choices import trump_suits
from engine.rules.bidding import highest_bid_within, meld_bids_open
from engine.rules.melds import meld_points
from engine.simulation.bids import BOLD, SAFE, STANDARD, STANDARD_ROUNDS, SuitOutlook
from tutor.coach import explain_meld
from tutor.coach.words import listing, per_cent
from tutor.report.content import Block, Melds, Note, Section, Table, suit_title

NO_BID = "no bid"
LEVELS = {"Safe": SAFE, "Standard": STANDARD, "Bold": BOLD}
LEVELS_KEY = (
    f"A safe bid is made in at least {SAFE}% of deals, Standard’s in {STANDARD}% and a bold one in {BOLD}%."
)


def outlooks(hand: Cards, rules: Rules) -> list[SuitOutlook]:
    """One for each suit that the hand could name. A widow may yet bring any marriage."""
    suits = engine.bids(hand, rules).suits
    return [suits[suit] for suit in (SUITS if rules.widow_size else trump_suits(hand, rules))]


def bid_levels(outlook: SuitOutlook, rules: Rules) -> dict[str, int | None]:
    """The safe, Standard and bold figures as legal bids; None for a figure below the minimum."""
    return {name: highest_bid_within(outlook.reached_in(share), rules) for name, share in LEVELS.items()}


def meld_bid(hand: Cards, rules: Rules) -> tuple[int, int] | None:
    """The highest opening meld bid that the hand could make, and the meld that it shows."""
    meld = meld_points(hand, None, rules)
    return max((pair for pair in meld_bids_open((), rules.seats[0], rules) if pair[1] <= meld), default=None)


def bids_section(hand: Cards, rules: Rules, bid: int | None = None) -> Section:
    """Standard's figures for each trump, with its chances of `bid` if one is given."""
    levels = {each.suit: bid_levels(each, rules).values() for each in outlooks(hand, rules)}
    rows = [(suit_title(suit), *(str(bid or NO_BID) for bid in bids)) for suit, bids in levels.items()]
    blocks: list[Block] = [Table(("Trump", *LEVELS), rows), Note(f"{LEVELS_KEY} {_assumptions(rules)}")]
    if bid:
        blocks += [chances_table(hand, rules, bid), chances_note(rules)]
    return Section("Safe, Standard and bold figures", blocks, folded=True)


def chances_table(hand: Cards, rules: Rules, bid: int) -> Table:
    """How often a bid is made in each suit, and where the points come from."""
    rows: list[tuple[str, ...]] = [
        (
            suit_title(each.suit),
            per_cent(each.chance(bid)),
            f"{each.mean_meld:.0f}",
            f"{each.mean_trick_points:.0f}",
        )
        for each in outlooks(hand, rules)
    ]
    return Table(("Trump", f"Makes {bid}", "From meld", "From tricks"), rows)


def chances_note(rules: Rules) -> Note:
    whose = "for you and partner together" if rules.has_partners else "for you alone"
    whose += ", after the widow" if rules.widow_size else ", after passing" if rules.pass_cards else ""
    return Note(f"Meld and tricks are average points {whose}. A deal in which the meld is lost counts as 0.")


def _assumptions(rules: Rules) -> str:
    widow = " Trump is fixed before the widow is seen." * bool(rules.widow_size)
    return (
        f"These are not the advice: in each of {STANDARD_ROUNDS:,} deals you are handed the bid with no auction, "
        f"and everyone plays by Standard’s simple rules.{widow}"
    )


def meld_section(hand: Cards, trump: Suit, rules: Rules) -> Section:
    meld = engine.meld(hand, trump, rules)
    totals = tuple(str(meld_points(hand, suit, rules)) for suit in SUITS)
    blocks: list[Block] = [
        Melds(hand, [(each, explain_meld(each, rules)) for each in meld.melds])
        if meld.melds
        else "These cards make no meld with this trump.",
        Note("Your own meld with each suit as trump:"),
        Table(tuple(map(suit_title, SUITS)), [totals]),
    ]
    return Section(f"Your meld with {SUIT_NAMES[trump]} as trump: {meld.total}", blocks)


def conditions_section(hand: Cards, trump: Suit, rules: Rules) -> Section | None:
    """The marriage rule, the minimums and the meld bid, where the rules have them."""
    blocks: list[Block] = []
    if rules.trump_needs_marriage:
        blocks.append(_marriage_rule(hand, rules))
    if rules.min_meld or rules.min_trick_points:
        blocks.append(_minimums(hand, trump, rules))
    if rules.meld_bids:
        blocks.append(_meld_bid_advice(hand, rules))
    return Section("Before you bid", blocks) if blocks else None


def _marriage_rule(hand: Cards, rules: Rules) -> str:
    rule = "Trump needs a marriage (a king and queen) in that suit."
    if suits := trump_suits(hand, rules):
        return f"{rule} You can name {listing((SUIT_NAMES[suit] for suit in suits), 'or')}."
    unless = " unless the widow brings one" if rules.widow_size else ""
    return f"{rule} You have none, so if you win the bid you are set without playing{unless}."


def _minimums(hand: Cards, trump: Suit, rules: Rules) -> str:
    least = {"in meld": rules.min_meld, "in tricks": rules.min_trick_points}
    needs = listing(f"{points} {where}" for where, points in least.items() if points)
    text = f"The bidding side needs at least {needs}, or it is set."
    for outlook in outlooks(hand, rules):
        if outlook.suit == trump:
            text += (
                f" With {SUIT_NAMES[trump]} as trump you hold {meld_points(hand, trump, rules)} meld yourself, "
                f"and your side qualifies in {per_cent(outlook.chance(1))} of deals."
            )
    return text


def _meld_bid_advice(hand: Cards, rules: Rules) -> str:
    held = f"Whatever is trump, you hold {meld_points(hand, None, rules)} meld."
    if signal := meld_bid(hand, rules):
        risk = "you have to make it" if outlooks(hand, rules) else "you lose it for want of a marriage"
        return (
            f"{held} As a meld bid, opening with {signal[0]} would show partner {signal[1]} of it. "
            f"It is still a real bid: if everyone else passes, {risk}."
        )
    return f"{held} That is too little to show partner with a meld bid."
