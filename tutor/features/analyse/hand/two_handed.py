"""A two-handed hand: its melds in order, and those that the stock may bring."""

from __future__ import annotations

from engine import Cards, Rules
from engine.analysis.stock_outlook import DRAWS_IN_TIME, OpenMeld, Plan, best_order, open_melds
from engine.basics.cards import SUITS, Card, Suit, label, labels
from tutor.coach import explain_laid
from tutor.coach.words import capital, meld_name, per_cent
from tutor.features.analyse.hand.passing import read_beside
from tutor.report.content import Block, Melds, Note, Section, Table, suit_title


def read_turned(text: str, hand: Cards, rules: Rules) -> Card:
    return read_beside(text, hand, 1, "The turn-up", rules)[0]


def order_in_words(plan: Plan) -> str:
    return ", then ".join(f"{meld_name(laid.meld)} {laid.meld.points}" for laid in plan.melds)


def plans_by_trump(hand: Cards, rules: Rules) -> dict[Suit, Plan]:
    """For a hand whose turned-up card is not known. A nine stands in for it, so that a dix gains no card."""
    return {suit: best_order(hand, "9" + suit, rules) for suit in SUITS}


def any_trump_section(hand: Cards, rules: Rules) -> Section:
    rows: list[tuple[str, ...]] = [
        (suit_title(suit), str(plan.total), capital(order_in_words(plan)) or "No meld")
        for suit, plan in plans_by_trump(hand, rules).items()
    ]
    note = Note("Give the turned-up card to see what a dix could be swapped for, and the odds of each draw.")
    return Section("Your meld with each trump", [Table(("Trump", "Meld", "Best order"), rows), note])


def order_section(hand: Cards, turned: Card, plan: Plan, rules: Rules) -> Section:
    held = hand.plus(laid.taken for laid in plan.melds if laid.taken)
    kinds = [laid.meld.kind for laid in plan.melds]
    blocks: list[Block] = [
        Melds(held, [(laid.meld, explain_laid(laid, rules)) for laid in plan.melds])
        if plan.melds
        else "These cards make no meld yet."
    ]
    if "run" in kinds and "royal_marriage" in kinds[: kinds.index("run")]:
        blocks.append(
            "The royal marriage goes first because it can grow into the run, while a run’s king and queen cannot "
            "marry afterwards. If the stock is nearly gone, take the run at once."
        )
    if plan.given_up:
        blocks.append(
            f"Every card could meld, but one must go to the first trick. This order does without the "
            f"{label(plan.given_up)}."
        )
    if turned[0] == "9" and (dix := rules.meld_figures("dix")[0]):
        blocks.append(f"The turned-up dix gives the dealer {dix}, which is not counted here.")
    if plan.melds:
        note = "One meld for each trick won, from the top down. Each needs a card fresh from your hand."
        blocks.append(Note(note + " A dix does not use up a trick’s meld." * ("dix" in kinds)))
    return Section("Your melds, in their best order", blocks)


def draws_section(hand: Cards, turned: Card, rules: Rules) -> Section:
    found = open_melds(hand, turned, rules)
    rows: list[tuple[str, ...]] = [
        (_name(each), labels(each.needs), str(each.meld.points), per_cent(each.chance)) for each in found
    ]
    note = (
        "The best hopes come first, by score and chance together. "
        f"You draw 12 cards, but only {DRAWS_IN_TIME} come in time to meld. The odds are exact for drawing the "
        "cards; you must also keep the rest of the meld and win a trick to lay it."
    )
    if any(each.held and each.meld.kind == "pinochle" for each in found):
        note += " A second pinochle scores this much only while the first lies whole on the table."
    if turned[0] != "9" and "9" + turned[1] in hand:
        note += f" The turned-up {label(turned)} is counted as yours, if you swap your dix for it first."
    elif turned[0] != "9":
        note += f" Drawing a dix could also get you the turned-up {label(turned)}, which is not counted."
    return Section("What you may draw", [Table(("For", "You need", "Scores", "Chance"), rows), Note(note)])


def _name(each: OpenMeld) -> str:
    return capital("second " * each.held + meld_name(each.meld))
