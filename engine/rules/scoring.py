"""Scores a hand, and says where that leaves the game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from engine.basics.cards import Side
from engine.basics.frozen import FrozenDict
from engine.kernel import scoring
from engine.rules.encoding import kernel_rules
from engine.rules.games import Rules

_TARGET_RISE = 250  # tens scale


class Ending(StrEnum):
    MADE = "made"
    SET = "set"
    THROWN_IN = "thrown in"
    OUT_OF_REACH = "out of reach"
    SHORT_OF_MELD = "short of meld"
    NO_MARRIAGE = "no marriage"
    MOON_MADE = "moon made"
    MOON_LOST = "moon lost"
    ALL_PASSED = "all passed"
    REDEAL = "redeal"
    PLAYED_OUT = "played out"
    DECLARED_OUT = "declared out"
    DECLARED_SHORT = "declared short"


class Tally(NamedTuple):
    """What a side laid down and took."""

    meld: int = 0
    trick_points: int = 0
    tricks: int = 0


@dataclass(frozen=True)
class Result:
    ending: Ending
    scores: FrozenDict[Side, int]  # for this hand alone
    tallies: FrozenDict[Side, Tally]
    side: Side | None = None  # the bidders, or whoever declared out
    bid: int | None = None

    @property
    def is_void(self) -> bool:
        return self.ending in (Ending.ALL_PASSED, Ending.REDEAL)


class Verdict(StrEnum):
    """Why a game is over, or is not."""

    PLAY_ON = "play on"
    REACHED = "reached the target"
    BIDDER_OUT = "bidder goes out"
    HIGHER = "higher score"
    TIED = "tied"
    TARGET_RAISED = "target raised"
    DECLARED_OUT = "declared out"
    DECLARED_SHORT = "declared short"
    SINGLE_DEAL = "single deal"
    DRAWN = "drawn"
    LAST_DEAL = "last deal"
    TOO_LOW = "score too low"
    MOON_MADE = "moon made"
    MOON_LOST = "moon lost"


@dataclass(frozen=True)
class Standing:
    scores: FrozenDict[Side, int]
    target: int
    verdict: Verdict = Verdict.PLAY_ON
    winner: Side | None = None
    deals_played: int = 0  # counted only where the game is a number of deals

    @property
    def is_over(self) -> bool:
        return self.winner is not None or self.verdict in (Verdict.DRAWN, Verdict.TOO_LOW, Verdict.MOON_LOST)


def counted(tally: Tally, rules: Rules) -> tuple[int, int]:
    """The meld and the trick points that count, in a hand that was played."""
    return scoring.counted(*tally, kernel_rules(rules))


def scored(tally: Tally, rules: Rules) -> tuple[int, int]:
    """The same after the last trick, when trick points may be rounded."""
    meld, points = counted(tally, rules)
    return meld, scoring.rounded(points, kernel_rules(rules))


def set_scores(bid: int, rules: Rules, *, played: bool) -> tuple[int, int]:
    """What a set scores for the bidders, and what it adds to each defending side's own points."""
    return scoring.set_scores(bid, played, kernel_rules(rules))


def _after_set(own: Mapping[Side, int], side: Side, bid: int, played: bool, rules: Rules) -> dict[Side, int]:
    lost, gained = set_scores(bid, rules, played=played)
    return {each: lost if each == side else points + gained for each, points in own.items()}


def unplayable(meld: int, bid: int, rules: Rules) -> Ending | None:
    """Why the bidders' meld ends the hand before a card is led, if it does."""
    if scoring.worth_playing(meld, bid, kernel_rules(rules)):
        return None
    return Ending.SHORT_OF_MELD if meld < rules.min_meld else Ending.OUT_OF_REACH


def score_played(
    tallies: Mapping[Side, Tally],
    rules: Rules,
    side: Side | None = None,
    bid: int | None = None,
    moon: bool = False,
) -> Result:
    """Score a hand played to the last trick. `side` and `bid` are the contract, if the game has one."""
    scores = {each: sum(scored(tally, rules)) for each, tally in tallies.items()}
    ending = Ending.PLAYED_OUT
    if side and moon:
        made = tallies[side].tricks == rules.tricks_in_hand
        ending, scores[side] = (Ending.MOON_MADE, rules.moon) if made else (Ending.MOON_LOST, -rules.moon)
    elif side and bid:
        ending = Ending.MADE if scores[side] >= bid else Ending.SET
        scores = scores if ending is Ending.MADE else _after_set(scores, side, bid, True, rules)
    return Result(ending, FrozenDict(scores), FrozenDict(tallies), side, bid)


def score_unplayed(ending: Ending, melds: Mapping[Side, int], rules: Rules, side: Side, bid: int) -> Result:
    """The bidders are set, and the defenders score their meld."""
    scores = {each: scoring.meld_that_counts(meld, kernel_rules(rules)) for each, meld in melds.items()}
    tallies = FrozenDict({each: Tally(meld) for each, meld in melds.items()})
    return Result(ending, FrozenDict(_after_set(scores, side, bid, False, rules)), tallies, side, bid)


def score_void(ending: Ending, rules: Rules) -> Result:
    return Result(ending, FrozenDict.each(rules.sides, 0), FrozenDict.each(rules.sides, Tally()))


def score_declared(tallies: Mapping[Side, Tally], rules: Rules, side: Side, before: Standing) -> Result:
    scores = FrozenDict({each: sum(counted(tally, rules)) for each, tally in tallies.items()})
    ending = (
        Ending.DECLARED_OUT if before.scores[side] + scores[side] >= before.target else Ending.DECLARED_SHORT
    )
    return Result(ending, scores, FrozenDict(tallies), side)


def opening_standing(rules: Rules) -> Standing:
    return Standing(FrozenDict.each(rules.sides, 0), rules.target)


def deals_left(standing: Standing, rules: Rules) -> int | None:
    """How many hands are still to be scored, where the game is a number of deals."""
    return rules.deals - standing.deals_played if rules.deals else None


def standing_after(before: Standing, result: Result, rules: Rules) -> Standing:
    scores = FrozenDict({side: before.scores[side] + result.scores[side] for side in rules.sides})
    if result.is_void:
        return Standing(scores, before.target, deals_played=before.deals_played)
    after = Standing(scores, before.target, deals_played=before.deals_played + 1 if rules.deals else 0)
    if ended := _ended_outright(scores, result, rules):
        return replace(after, verdict=ended[0], winner=ended[1])
    if not rules.deals:
        return _against_target(scores, before.target, result, rules)
    if after.deals_played < rules.deals:
        return after
    verdict, leader = Verdict.SINGLE_DEAL if rules.single_deal else Verdict.LAST_DEAL, _leader(scores)
    return replace(after, verdict=verdict if leader else Verdict.DRAWN, winner=leader)


def _leader(scores: Mapping[Side, int]) -> Side | None:
    ahead = [side for side in scores if scores[side] == max(scores.values())]
    return ahead[0] if len(ahead) == 1 else None


def _ended_outright(
    scores: FrozenDict[Side, int], result: Result, rules: Rules
) -> tuple[Verdict, Side | None] | None:
    """The verdict and winner, whatever the target. When one of three loses, the higher of the others wins."""
    others = {side: score for side, score in scores.items() if side != result.side}
    if result.ending is Ending.DECLARED_OUT:
        return Verdict.DECLARED_OUT, result.side
    if result.ending is Ending.DECLARED_SHORT:
        return Verdict.DECLARED_SHORT, _leader(others)
    if rules.moon_wins and result.ending is Ending.MOON_MADE:
        return Verdict.MOON_MADE, result.side
    if rules.moon_wins and result.ending is Ending.MOON_LOST:
        return Verdict.MOON_LOST, _leader(others)
    if rules.lose_at is not None and min(scores.values()) <= rules.lose_at:
        return Verdict.TOO_LOW, _leader(scores)
    return None


def _against_target(scores: FrozenDict[Side, int], target: int, result: Result, rules: Rules) -> Standing:
    leader = _leader(scores)
    out = [side for side in scores if scores[side] >= target]
    if not out:
        return Standing(scores, target)
    if len(out) == 1:
        return Standing(scores, target, Verdict.REACHED, leader)
    if rules.both_out == "raise-target":
        while sum(score >= target for score in scores.values()) > 1:
            target += rules.scaled(_TARGET_RISE)
        return Standing(
            scores, target, Verdict.TARGET_RAISED, leader if max(scores.values()) >= target else None
        )
    # After a tie a side can start a hand above the target, and being set must not win it the game.
    if rules.both_out == "bidder" and result.side in out and result.scores[result.side] > 0:
        return Standing(scores, target, Verdict.BIDDER_OUT, result.side)
    return Standing(scores, target, Verdict.HIGHER if leader else Verdict.TIED, leader)
