"""One hand's whole analysis, as sections to read and as figures for JSON."""

from __future__ import annotations

from typing import Any, NamedTuple

import engine
from engine import Cards, Rules
from engine.analysis.limit import BidLimit, limit
from engine.analysis.meld_draws import hopes
from engine.analysis.stock_outlook import Plan, best_order, open_melds
from engine.basics.cards import SUIT_NAMES, SUITS, Card, Suit, label, labels
from engine.play.choices import cards_to_give
from engine.rules.house_rules import rules_keys
from engine.rules.melds import meld_points
from engine.strategies.policy import MIXED
from engine.strategies.standard_passing import Passer
from tutor.coach import assumed_players
from tutor.coach.words import per_cent
from tutor.features.analyse.hand import bidding, passing, two_handed
from tutor.features.analyse.hand.judged_pass import beside_standards, from_bidder, to_partner
from tutor.features.analyse.hand.verdict import limit_verdict, stock_verdict
from tutor.report.content import Block, Note, Report, Section, Verdict
from tutor.report.limit import chance_chart, count_table, pushing_section
from tutor.report.replies import bids_reply, meld_reply


class Question(NamedTuple):
    hand: Cards
    rules: Rules
    trump: Suit | None = None  # to look at, in place of the suggested one
    received: Cards | None = None  # partner's pass, or the widow
    turned: Card | None = None
    bid: int | None = None  # whose chance is wanted
    policy: str = MIXED  # the players to assume

    @property
    def limit(self) -> BidLimit:
        return limit(self.hand, self.rules, policy=self.policy)


def _standards_trump(hand: Cards, rules: Rules, chosen: Suit | None) -> Suit:
    """The suit asked for, else Standard's, else (with no marriage) the one with most meld."""
    return chosen or engine.bids(hand, rules).trump or max(SUITS, key=lambda s: meld_points(hand, s, rules))


def usual_bid(hand: Cards, rules: Rules) -> int:
    """The bid whose chance is shown until another is asked for."""
    best = engine.bids(hand, rules).suits[_standards_trump(hand, rules, None)]
    return bidding.bid_levels(best, rules)["Standard"] or rules.min_bid


def verdict(question: Question) -> Verdict:
    hand, rules, turned = question.hand, question.rules, question.turned
    if rules.has_auction:
        return limit_verdict(hand, rules, question.policy)
    if turned:
        return stock_verdict(best_order(hand, turned, rules), turned[1])
    return Verdict("Which card was turned up?", "Its suit is trump, and your meld depends on it.")


def report(question: Question) -> Report:
    return Report(question.hand, _summary(question), verdict(question), sections(question))


def chat_text(question: Question) -> str:
    headline, reason = verdict(question)
    return f"Pinochle: {labels(question.hand)}\n{_summary(question)}\n{headline}\n{reason}"


def _summary(question: Question) -> str:
    turned = f", {label(question.turned)} turned up" if question.turned else ""
    house = ", house rules" if question.rules.house_rules() else ""
    return f"{question.rules.base.capitalize()}{house}{turned}"


def limit_section(question: Question) -> Section | None:
    found, rules = question.limit, question.rules
    if not found.prices:
        return None
    blocks: list[Block] = [count_table(found.count, rules), chance_chart(found), limit_note(question)]
    return Section("How high to bid", blocks)


def limit_note(question: Question) -> Note:
    target = "The limit is how far to go if an opponent keeps bidding, not where to start. "
    return Note(target * bool(question.limit.limit) + assumed_players(question.policy))


def sections(question: Question) -> list[Section]:
    hand, rules, chosen, received, turned, bid, policy = question
    if not rules.has_auction:
        if turned is None:
            return [two_handed.any_trump_section(hand, rules)]
        return [
            two_handed.order_section(hand, turned, best_order(hand, turned, rules), rules),
            two_handed.draws_section(hand, turned, rules),
        ]
    suggested = chosen or question.limit.trump
    trump = suggested or question.limit.count.trump
    found = [limit_section(question), _asked_section(question)]
    found += [bidding.meld_section(hand, trump, rules), bidding.conditions_section(hand, trump, rules)]
    if cards_to_give(rules):
        found.append(passing.meld_draws_section(hand, trump, rules))
        found.append(passing.bidder_section(hand, received, suggested, rules, policy))
    if rules.pass_cards:
        found.append(
            passing.partner_section(hand, chosen, rules, policy)
            if chosen
            else passing.partner_summary(hand, rules, policy)
        )
    if bidding.outlooks(hand, rules):
        found.append(pushing_section(question.limit, rules))
        found.append(bidding.bids_section(hand, rules, bid or usual_bid(hand, rules)))
    return [section for section in found if section]


def _asked_section(question: Question) -> Section | None:
    found, bid = question.limit, question.bid
    if not bid or not found.prices:
        return None
    chance = found.chance_at(bid)
    often = f"at most {per_cent(found.prices[-1].make_chance)}" if chance is None else per_cent(chance)
    suit = f" in {SUIT_NAMES[found.trump]}" if found.trump else ""
    return Section(f"If you bid {bid}", [f"Left with {bid}{suit}, you make it in {often} of deals."])


def figures(question: Question) -> dict[str, Any]:
    return {
        "hand": str(question.hand),
        "rules": rules_keys(question.rules),
        "verdict": verdict(question)._asdict(),
        **(_bid_figures(question) if question.rules.has_auction else _stock_figures(question)),
    }


def _bid_figures(question: Question) -> dict[str, Any]:
    hand, rules = question.hand, question.rules
    bids, trump = engine.bids(hand, rules), _standards_trump(hand, rules, question.trump)
    outlooks, bid = bidding.outlooks(hand, rules), question.bid or usual_bid(hand, rules)
    reply = bids_reply(bids) | {
        "meld": {suit: meld_reply(engine.meld(hand, suit, rules)) for suit in SUITS},
        "bids": {
            each.suit: {name.lower(): level for name, level in bidding.bid_levels(each, rules).items()}
            for each in outlooks
        },
        "chance": {"bid": bid, "suits": {each.suit: each.chance(bid) for each in outlooks}},
        "hopes": [
            {
                "trump": trump,
                "melds": [meld.name for meld in hope.melds],
                "needs": str(hope.needs),
                "adds": hope.adds,
                "chance": hope.chance,
            }
            for hope in hopes(hand, bids.suits[trump], rules)
        ],
    }
    if rules.meld_bids:
        signal = bidding.meld_bid(hand, rules)
        reply["meld_bid"] = {"bid": signal[0], "shows": signal[1]} if signal else None
    if rules.pass_cards:
        reply["pass"] = {suit: str(passing.given_by(Passer(hand, suit, rules, False))) for suit in SUITS}
    if question.received:
        passer = passing.bidder_with(hand, question.received, question.trump, rules)
        given = {"trump": passer.trump, "cards": str(passing.given_by(passer))} if passer else None
        reply["bury" if rules.widow_size else "pass_back"] = given
    reply["by_value"] = _value_figures(question)
    return reply


def _value_figures(question: Question) -> dict[str, Any]:
    hand, rules, received = question.hand, question.rules, question.received
    advised, policy = question.limit, question.policy
    found: dict[str, Any] = {
        "policy": policy,
        "limit": advised.limit,
        "trump": advised.trump,
        "chance": advised.make_chance,
        "count": {
            "rows": [{"label": row.label, "points": row.points} for row in advised.count.rows],
            "total": advised.count.total,
        },
    }
    if rules.pass_cards:
        found["pass"] = {suit: beside_standards(to_partner(hand, suit, rules, policy)) for suit in SUITS}
    if received and (passer := passing.bidder_with(hand, received, question.trump, rules)):
        judged = from_bidder(hand, received, passer.trump, rules, policy)
        found["bury" if rules.widow_size else "pass_back"] = beside_standards(judged)
    return found


def _stock_figures(question: Question) -> dict[str, Any]:
    hand, rules, turned = question.hand, question.rules, question.turned
    plans = {turned[1]: best_order(hand, turned, rules)} if turned else two_handed.plans_by_trump(hand, rules)
    return {
        "trump": turned[1] if turned else None,
        "turned": turned,
        "version": engine.VERSION,
        "meld": {suit: _plan_figures(plan) for suit, plan in plans.items()},
        "draws": [
            {
                "name": each.meld.name,
                "needs": str(each.needs),
                "points": each.meld.points,
                "chance": each.chance,
            }
            for each in (open_melds(hand, turned, rules) if turned else [])
        ],
    }


def _plan_figures(plan: Plan) -> dict[str, Any]:
    melds = [
        {"name": laid.meld.name, "cards": str(laid.meld.cards), "points": laid.meld.points}
        for laid in plan.melds
    ]
    return {"total": plan.total, "tricks": plan.tricks, "melds": melds}
