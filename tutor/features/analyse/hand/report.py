"""One hand's whole analysis, as sections to read and as figures for JSON."""

from __future__ import annotations

from typing import Any, NamedTuple

import engine
from engine import Cards, Rules
from engine.analysis.meld_draws import hopes
from engine.analysis.stock_outlook import Plan, best_order, open_melds
from engine.basics.cards import SUITS, Card, Suit, label
from engine.play.choices import cards_to_give
from engine.rules.house_rules import rules_keys
from engine.rules.melds import meld_points
from engine.strategies.standard_passing import Passer
from tutor.features.analyse.hand import bidding, passing, two_handed
from tutor.features.analyse.hand.best_pass import best_back, best_to_partner
from tutor.features.analyse.hand.verdict import limit_verdict, standard_verdict, stock_verdict
from tutor.report.content import Report, Section, Verdict
from tutor.report.limit import limit_for, limit_section
from tutor.report.replies import bids_reply, meld_reply


class Question(NamedTuple):
    hand: Cards
    rules: Rules
    trump: Suit | None = None  # to look at, in place of the suggested one
    received: Cards | None = None  # partner's pass, or the widow
    turned: Card | None = None
    bid: int | None = None  # whose chance is wanted
    policy: str | None = None  # the players to assume; None leaves out the advice by value


def trump_in_view(hand: Cards, rules: Rules, chosen: Suit | None) -> Suit:
    """The suit asked for, else the suggested one, else (with no marriage) the one with most meld."""
    return chosen or engine.bids(hand, rules).trump or max(SUITS, key=lambda s: meld_points(hand, s, rules))


def usual_bid(hand: Cards, rules: Rules) -> int:
    """The bid whose chance is shown until another is asked for."""
    best = engine.bids(hand, rules).suits[trump_in_view(hand, rules, None)]
    return bidding.bid_levels(best, rules)["Standard"] or rules.min_bid


def verdict(question: Question) -> Verdict:
    hand, rules, turned = question.hand, question.rules, question.turned
    if rules.has_auction:
        return (
            limit_verdict(hand, rules, question.policy) if question.policy else standard_verdict(hand, rules)
        )
    if turned:
        return stock_verdict(best_order(hand, turned, rules), turned[1])
    return Verdict("Which card was turned up?", "Its suit is trump, and your meld depends on it.")


def report(question: Question) -> Report:
    turned = f", {label(question.turned)} turned up" if question.turned else ""
    house = ", house rules" if question.rules.house_rules() else ""
    summary = f"{question.rules.base.capitalize()}{house}{turned}"
    return Report(question.hand, summary, verdict(question), sections(question))


def sections(question: Question) -> list[Section]:
    hand, rules, chosen, received, turned, bid, policy = question
    if not rules.has_auction:
        if turned is None:
            return [two_handed.any_trump_section(hand, rules)]
        return [
            two_handed.order_section(hand, turned, best_order(hand, turned, rules), rules),
            two_handed.draws_section(hand, turned, rules),
        ]
    suggested = chosen or (limit_for(hand, rules, policy).trump if policy else None)
    trump = trump_in_view(hand, rules, suggested)
    found = [bidding.meld_section(hand, trump, rules), bidding.conditions_section(hand, trump, rules)]
    if bidding.outlooks(hand, rules):
        chances = bidding.chances_table(hand, rules, bid or usual_bid(hand, rules))
        found.append(limit_section(limit_for(hand, rules, policy), rules) if policy else None)
        found.append(bidding.bids_section(hand, rules))
        found.append(
            Section("Your chances", [chances, bidding.chances_note(rules), bidding.assumptions(rules)])
        )
    if cards_to_give(rules):
        found.append(passing.meld_draws_section(hand, trump, rules))
        found.append(passing.bidder_section(hand, received, suggested, rules, policy))
    if rules.pass_cards:
        found.append(
            passing.partner_section(hand, chosen, rules, policy)
            if chosen
            else passing.partner_summary(hand, rules, policy)
        )
    return [section for section in found if section]


def figures(question: Question) -> dict[str, Any]:
    return {
        "hand": str(question.hand),
        "rules": rules_keys(question.rules),
        "verdict": verdict(question)._asdict(),
        **(_bid_figures(question) if question.rules.has_auction else _stock_figures(question)),
    }


def _bid_figures(question: Question) -> dict[str, Any]:
    hand, rules = question.hand, question.rules
    bids, trump = engine.bids(hand, rules), trump_in_view(hand, rules, question.trump)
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
    if question.policy:
        reply["by_value"] = _value_figures(question, question.policy)
    return reply


def _value_figures(question: Question, policy: str) -> dict[str, Any]:
    hand, rules, received = question.hand, question.rules, question.received
    limit = limit_for(hand, rules, policy)
    found: dict[str, Any] = {
        "policy": policy,
        "limit": limit.bid,
        "trump": limit.trump,
        "chance": limit.chance,
    }
    if rules.pass_cards:
        found["pass"] = {suit: best_to_partner(hand, suit, rules, policy).figures for suit in SUITS}
    if received and (passer := passing.bidder_with(hand, received, question.trump, rules)):
        best = best_back(hand, received, passer.trump, rules, policy)
        found["bury" if rules.widow_size else "pass_back"] = best.figures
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
