"""Was the bid mad or unlucky? Judged on the cards as they were before any were passed or played."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from engine import Phase, View
from engine.analysis.limit import LEAST_CHANCE, SAFE_CHANCE, BidLimit, limit, limit_at
from engine.analysis.margins import HUGE, SMALL, band
from engine.analysis.what_if import Variant, opening_view, what_if
from engine.basics.cards import SEAT_NAMES, SUIT_NAMES, SUITS, Suit
from engine.play.choices import cards_to_give, trump_suits
from engine.play.referee import ANNOUNCEMENTS
from engine.rules.bidding import ladder
from tutor.coach import describe_action
from tutor.coach.assumed import table_of
from tutor.coach.figures import chance as how_often
from tutor.coach.grading import cost_of
from tutor.coach.moments import is_near_best
from tutor.features.analyse.hand.verdict import limit_verdict
from tutor.features.analyse.position.judged import graded_at, judged_at
from tutor.features.analyse.position.outlook import Baseline, Outlook
from tutor.features.analyse.position.recorded import RecordedPosition
from tutor.report.content import Bar, Bars, Block, Note, Section, Table, Verdict, net_points, suit_title

_RUNGS = (-6, -4, -2, 0, 2, 4, 6)


class ContractChances(NamedTuple):
    view: View
    bid: int
    trump: Suit | None  # None while it is left to the bidder
    baseline: Baseline
    by_trump: dict[Suit, Outlook]
    by_bid: dict[int, Outlook]

    @property
    def actual(self) -> Outlook:
        return self.baseline.shown


def seats_limit(position: RecordedPosition, view: View) -> BidLimit:
    """At the seat's last call, or for the hand alone if the record gives no calls."""
    if calls := position.decisions_in(Phase.AUCTION):
        return limit_at(position.line[calls[-1]].view(position.seat), position.policy, position.seed)
    return limit(view.hand, position.rules, policy=position.policy)


def as_it_was(position: RecordedPosition, view: View) -> Variant:
    """The contract to try. With none given, the seat wins the bid at its limit."""
    state, rules = position.state, position.rules
    if not rules.has_auction:
        return Variant()
    if not state.bidder:
        found = seats_limit(position, view)
        return Variant(found.limit or (found.prices[0].bid if found.prices else rules.min_bid), found.trump)
    # A bid is made before the widow is seen, and trump is named after.
    return Variant(state.bid, None if rules.widow_size and view.phase is not Phase.PLAY else state.trump)


def _first_step(position: RecordedPosition, view: View) -> int | None:
    """Where the seat chose, knowing just what it knows in this opening view."""
    phase = Phase.TRUMP if view.phase is Phase.AUCTION and not position.rules.widow_size else view.phase
    if phase is Phase.AUCTION:
        return None
    step = next((step for step, state in enumerate(position.line) if state.phase is phase), None)
    return step if step is not None and position.line[step].to_act == position.seat else None


@lru_cache(maxsize=16)
def contract_chances(position: RecordedPosition) -> ContractChances | None:
    """None with no contract, or without the seat's cards. Figures that the coach has judged are the coach's."""
    state, rules = position.state, position.rules
    view = opening_view(state, position.seat) if state.bidder else None
    if not view or not state.bid:
        return None
    trump, is_mine = as_it_was(position, view).trump, state.bidder == position.seat
    suits = (SUITS if rules.widow_size else trump_suits(view.hand, rules)) if is_mine else ()
    rungs = ladder(rules)
    here = min(range(len(rungs)), key=lambda rung: abs(rungs[rung] - (state.bid or 0)))
    near = [rungs[here + offset] for offset in _RUNGS if offset and 0 <= here + offset < len(rungs)]
    bids = sorted([state.bid, *near]) if is_mine else []
    step = _first_step(position, view)
    judgement = None if step is None else judged_at(position, step)
    judged = {each.action: Outlook.of(each) for each in judgement.options} if judgement else {}
    move = next(
        (action for action in judged if action not in ANNOUNCEMENTS), None
    )  # the coach's, if it plays on
    if judgement and judgement.view.phase is Phase.TRUMP:
        move = trump = trump or next((suit for suit in suits if suit == move), None)
    others = [suit for suit in suits if suit not in judged]
    variants = [*(Variant(bid, trump) for bid in bids), *(Variant(state.bid, suit) for suit in others)]
    tried, *rest = what_if(view, [Variant(state.bid, trump), *variants], **position.budget)
    baseline = Baseline(Outlook.of(tried), judged.get(move or "", Outlook.of(tried)))
    outlooks = [baseline.beside(each) for each in rest]
    by_trump = dict(zip(others, outlooks[len(bids) :], strict=True))
    by_trump |= {suit: judged[suit] for suit in suits if suit in judged}
    return ContractChances(
        view, state.bid, trump, baseline, by_trump, dict(zip(bids, outlooks, strict=False))
    )


def contract_verdict(position: RecordedPosition) -> Verdict | None:
    """None where the advice at the step says it all."""
    state, found = position.state, contract_chances(position)
    if not found:
        hand, rules = state.dealt.get(position.seat), position.rules
        if not hand or not rules.has_auction or _has_own_limit(position):
            return None
        return limit_verdict(hand, rules, position.policy)
    share, bid = found.actual.make_chance, found.bid
    chance, among = how_often(share), f"With {table_of(position.policy, position.rules)}"
    trump = f" in {SUIT_NAMES[found.trump]}" if found.trump else ""
    if state.bidder != position.seat:
        name = SEAT_NAMES[state.bidder or ""]
        return Verdict(
            f"{name}’s {bid}{trump} is made in about {chance} of deals",
            f"{among}, going by your own cards. It is a rough figure, because {name}’s hand has to be guessed. "
            f"To judge the bid itself, give {name}’s cards and choose that seat.",
        )
    luck = _luck(position, share)
    if found.view.phase is Phase.PLAY:
        return Verdict(
            f"From the first lead, {bid}{trump} is made in {chance} of deals",
            f"{among}, with the cards that you held as play began. {luck} To judge the bid itself, "
            "give your cards as they were dealt.",
        )
    headline, why = _judgement(position, found)
    known = " and the others that you listed" if found.view.known else ""
    return Verdict(
        headline, f"{among}, your cards{known} make {bid}{trump} in {chance} of deals. {why} {luck}"
    )


def _has_own_limit(position: RecordedPosition) -> bool:
    """Whether the advice at the seat's call could differ from that for the hand alone."""
    calls = position.decisions_in(Phase.AUCTION)
    judgement = judged_at(position, calls[-1]) if calls else None
    if not judgement:
        return False
    return bool(position.state.auction or position.rules.one_bid or position.seed or judgement.is_exception)


def _judgement(position: RecordedPosition, found: ContractChances) -> tuple[str, str]:
    state, rules, bid = position.state, position.rules, found.bid
    if bid not in ladder(rules) or (state.auction and not any(call.bid for call in state.auction)):
        return f"You were stuck with {bid}", "The dealer had no choice."
    most, step = seats_limit(position, found.view), _first_step(position, found.view)
    if not most.prices:
        return f"{bid} could not be made", "Trump needs a marriage, and this hand has none."
    suit = f" in {SUIT_NAMES[most.trump]}" if most.trump and most.trump != found.trump else ""
    worth = f"Your limit was {most.limit}{suit}." if most.limit else "The hand was not worth a bid."
    if fault := _fault_of_bid(position, found, most):
        return fault[0], f"{worth} {fault[1]}".strip()
    named = None if step is None else graded_at(position, step)
    if named and not is_near_best(named) and (better := SUIT_NAMES.get(str(named.best.action))):
        return (
            f"{bid} was a sound bid, but in {better}",
            f"{worth} With the trump that you named, {cost_of(named, rules)}.",
        )
    if bid > (most.limit or 0):
        return f"{bid} was a close call", f"{worth} Going to {bid} is not clearly worse than passing."
    return f"{bid} was a sound bid", worth + " So it was right, if the others pushed you that high." * (
        bid > rules.min_bid
    )


def _fault_of_bid(
    position: RecordedPosition, found: ContractChances, most: BidLimit
) -> tuple[str, str] | None:
    """By the grade of the seat's last call if the record has it, and otherwise by the limit."""
    rules, bid, calls = position.rules, found.bid, position.decisions_in(Phase.AUCTION)
    if calls and (graded := graded_at(position, calls[-1])):
        if is_near_best(graded):
            return None
        better, cost = graded.best.action, cost_of(graded, rules)
        why = f"It was better to {describe_action(position.line[calls[-1]], better)}: as it is, {cost}."
        if isinstance(better, int):
            return f"{bid} was {'more than you needed' if better < bid else 'too little'} to bid", why
        return f"{bid} was {'too high' if graded.loss >= band(HUGE, rules) else 'a stretch'}", why
    chance = found.actual.make_chance
    gain = next((each.gain for each in most.prices if each.bid == bid), None)
    if bid <= (most.limit or 0) or chance >= SAFE_CHANCE:
        return None
    if gain is None:  # too far past the limit to have been tried
        return f"{bid} was {'too high' if chance < LEAST_CHANCE else 'a stretch'}", ""
    if -gain >= band(SMALL, rules):
        return f"{bid} was {'too high' if -gain >= band(HUGE, rules) else 'a stretch'}", ""
    if chance < LEAST_CHANCE:
        return f"{bid} was a gamble", "Going higher is a sacrifice, or counts on an opponent bidding again."
    return None


def _luck(position: RecordedPosition, chance: float) -> str:
    result = position.state.result
    if result and result.side and result.scores[result.side] > 0:
        return "Making it took some luck or good play." if chance < 0.4 else "It was made."
    if chance >= 2 / 3:
        return "Being set would be down to bad luck or to the play."
    return "Being set is no surprise." if chance >= 0.4 else "Being set is the usual result."


def contract_sections(position: RecordedPosition) -> list[Section]:
    found, rules = contract_chances(position), position.rules
    if not found or not found.by_trump:
        return []
    bars = [
        Bar(str(bid), each.make_chance, how_often(each.make_chance), bid == found.bid)
        for bid, each in found.by_bid.items()
    ]
    suits = sorted(found.by_trump.items(), key=lambda each: -each[1].net)
    named = [(suit_title(suit) + " (named)" * (suit == position.state.trump), each) for suit, each in suits]
    if not found.trump:
        named.insert(0, ("Chosen after the widow", found.actual))
    rows: list[tuple[str, ...]] = [
        (name, how_often(each.make_chance), f"{each.meld:.0f}", net_points(each.net, rules))
        for name, each in named
    ]
    start = "the first lead" if found.view.phase is Phase.PLAY else "the end of the auction"
    blocks: list[Block] = [
        Table(("Trump", f"Makes {found.bid}", "Meld", "Net points"), rows),
        Note(f"Every row is played from {start}. Net points are yours less theirs."),
    ]
    trump = f"With {SUIT_NAMES[found.trump]} as trump" if found.trump else "With the best trump"
    if found.view.phase is Phase.PLAY and cards_to_give(rules):
        blocks.append(
            Note("These cards were kept for the trump that was named, which tells against the other suits.")
        )
    chart: list[Block] = [Bars(f"{trump}, how often each bid is made", bars)]
    return [
        Section("Would another trump have worked?", blocks),
        Section("Would another bid have worked?", chart),
    ]
