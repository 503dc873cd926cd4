"""Score this hand."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from engine import Cards, Rules, State
from engine.basics.cards import RANK_NAMES, RANKS, Side
from engine.rules.bidding import highest_bid_within
from engine.rules.scoring import Result, counted, score_played
from tutor import coach
from tutor.coach.words import listing, plural
from tutor.features.practice.deals import DEALS_TRIED, SeldomPlayedError, any_deal, played
from tutor.report.content import Block, Table
from tutor.table.questions.on_page import PageQuestion, typed_figure
from tutor.table.questions.reasons import (
    Slip,
    scoring_slips,
)

_NEAR = 40  # tens scale


def question(rules: Rules, rng: Random) -> PageQuestion:
    state = _played_out(rules, rng)
    tallies = {side: state.tally(side) for side in rules.sides}
    bidders, bid = state.bidder and rules.side_of(state.bidder), None
    if bidders:
        # A bid near what was taken, so that the sum has to be done.
        near = sum(tallies[bidders][:2]) + rules.scaled(rng.randint(-_NEAR, _NEAR))
        bid = highest_bid_within(near, rules) or rules.min_bid
    short = [side for side, tally in tallies.items() if counted(tally, rules) != tally[:2]]
    side = rng.choice([*rules.sides, *short, *short, *([bidders] if bidders else [])])
    has_last = (state.tricks[-1].winner or "") in side
    return score_of(score_played(tallies, rules, bidders, bid), side, _taken(state, side), has_last, rules)


def _played_out(rules: Rules, rng: Random) -> State:
    for _ in range(DEALS_TRIED):
        *_, state = played(any_deal(rules, rng))
        if len(state.tricks) == rules.tricks_in_hand:
            return state
    raise SeldomPlayedError


def _taken(state: State, side: Side) -> Cards:
    won = Cards(card for trick in state.tricks if (trick.winner or "") in side for card in trick.cards)
    return won.plus(state.buried or ()) if state.bidder and state.bidder in side else won


def score_of(result: Result, side: Side, taken: Cards, has_last: bool, rules: Rules) -> PageQuestion:
    name, tally = coach.side_name(side), result.tallies[side]
    ranks = {rank: sum(card[0] == rank for card in taken) for rank in RANKS}
    cards = listing(plural(count, RANK_NAMES[rank]) for rank, count in ranks.items() if count) or "none"
    buried = ", with those buried" if rules.widow_size and side == result.side else ""
    rows: list[tuple[str, ...]] = [
        ("Meld", str(tally.meld)),
        ("Tricks won", str(tally.tricks)),
        (f"Cards taken{buried}", cards),
        ("The last trick", "won" if has_last else "lost"),
    ]
    if result.side:
        rows.insert(0, ("The bid", f"{result.bid}, by {coach.side_name(result.side)}"))
    parts = [
        f"{count * points} for {plural(count, RANK_NAMES[rank])}"
        for rank, count in ranks.items()
        if count and (points := rules.card_points(rank + "S"))
    ] + [f"{rules.last_trick} for the last trick"] * has_last
    working: list[Block] = [f"In tricks: {' + '.join(parts)} = {tally.trick_points}."] if parts else []
    working += [line for line in coach.explain_result(result, rules) if line.startswith(f"{name}:")]
    prompt = f"What goes on the score sheet for {name}?" + " Write a loss with a minus." * bool(result.side)
    slips = [*scoring_slips(result, side, rules), *_miscounts(result, side, ranks, has_last, rules)]
    return typed_figure([Table(("", name), rows)], prompt, result.scores[side], slips, working, signed=True)


def _miscounts(
    result: Result, side: Side, ranks: dict[str, int], has_last: bool, rules: Rules
) -> Iterator[Slip]:
    tally = result.tallies[side]

    def miscounted(change: int, sentence: str) -> Slip:
        tallies = {**result.tallies, side: tally._replace(trick_points=max(tally.trick_points + change, 0))}
        score = score_played(tallies, rules, result.side, result.bid).scores[side]
        return Slip(score - result.scores[side], sentence)

    if has_last:
        yield miscounted(-rules.last_trick, f"forgot the {rules.last_trick} for the last trick.")
    else:
        yield miscounted(
            rules.last_trick, f"added {rules.last_trick} for the last trick, which another side won."
        )
    for rank, count in ranks.items():
        if worth := rules.card_points(rank + "S"):
            yield miscounted(-count * worth, f"left out the {RANK_NAMES[rank]}s, which count {worth} each.")
        else:
            yield miscounted(
                count * rules.scaled(10), f"counted the {RANK_NAMES[rank]}s, which are worth nothing."
            )
