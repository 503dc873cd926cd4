"""Why a hand scored as it did, and where that leaves the game."""

from __future__ import annotations

from engine import Rules
from engine.basics.cards import Side
from engine.rules.scoring import Ending, Result, Standing, Tally, Verdict, counted, deals_left, scored
from tutor.coach.words import figure, listing, plural, side_name

_VOID = {
    Ending.ALL_PASSED: "Everyone passed, so nobody scores and the cards are dealt again.",
    Ending.REDEAL: "A player with too many nines asked for a redeal, so nobody scores.",
}
_UNPLAYED = (Ending.THROWN_IN, Ending.OUT_OF_REACH, Ending.SHORT_OF_MELD, Ending.NO_MARRIAGE)


def explain_result(result: Result, rules: Rules) -> list[str]:
    """A line for each side, the bidders first."""
    if result.is_void:
        return [_VOID[result.ending]]
    sides = sorted(rules.sides, key=lambda side: side != result.side)
    explain = _unplayed if result.ending in _UNPLAYED else _played
    return [f"{side_name(side)}: {explain(result, side, rules)}" for side in sides]


def _unplayed(result: Result, side: Side, rules: Rules) -> str:
    meld = result.tallies[side].meld
    if side != result.side:
        gains = _gains(result, rules)
        if result.ending is Ending.NO_MARRIAGE and not rules.no_marriage_meld:
            said = "no trump was named, so there is no meld to score."
        elif not meld:
            said = f"no meld, and no tricks were played{'' if gains else ', so nothing is scored'}."
        elif meld < rules.min_meld:
            said = f"{meld} meld is under the minimum of {rules.min_meld}, and counts nothing."
        elif result.ending is Ending.NO_MARRIAGE:
            said = f"{meld} for the meld that needs no trump."
        else:
            said = f"{meld} for meld, which needs no trick when the hand is not played."
        return _with_gains(said, result, side, rules)
    why = {
        Ending.THROWN_IN: "the bidder threw the hand in",
        Ending.NO_MARRIAGE: "the bidder had no marriage, which trump needs",
        Ending.SHORT_OF_MELD: f"{meld} meld is under the {rules.min_meld} that the bidders must have",
        Ending.OUT_OF_REACH: (
            f"{meld} meld and all {rules.all_trick_points} trick points would come to only "
            f"{meld + rules.all_trick_points}"
        ),
    }[result.ending]
    if rules.set_scores != "minus-bid":
        return f"{why}. The hand is not played, and under these rules a set scores 0."
    return f"{why}. The hand is not played, and the bid of {result.bid} is lost: −{result.bid}."


def _gains(result: Result, rules: Rules) -> list[str]:
    """What the defenders get for a set, beyond their own points."""
    is_unplayed, gains = result.ending in _UNPLAYED, []
    if rules.set_scores == "to-defenders" and (is_unplayed or result.ending is Ending.SET):
        gains.append(f"the bid of {result.bid}")
    if rules.unplayed_bonus and is_unplayed:
        gains.append(f"a bonus of {rules.unplayed_bonus}")
    return gains


def _with_gains(said: str, result: Result, side: Side, rules: Rules) -> str:
    gains = _gains(result, rules)
    return f"{said} The set adds {listing(gains)}, which makes {result.scores[side]}." if gains else said


def _played(result: Result, side: Side, rules: Rules) -> str:
    tally, score = result.tallies[side], result.scores[side]
    if side == result.side and result.ending is Ending.MOON_MADE:
        return f"shot the moon and took every trick: {score}."
    if side == result.side and result.ending is Ending.MOON_LOST:
        return f"shot the moon but did not take every trick: −{-score}."
    total = _total(tally, rules)
    if result.ending is Ending.PLAYED_OUT and (points := scored(tally, rules)[1]) != counted(tally, rules)[1]:
        return f"{total} The trick points are rounded to {points}, which makes {score}."
    if side != result.side:
        return _with_gains(total, result, side, rules)
    if result.ending is Ending.MADE:
        return f"{total} That makes the bid of {result.bid}, and all {score} counts."
    if result.ending is Ending.SET:
        short = (result.bid or 0) - sum(counted(tally, rules))
        cost = f"the bid is taken off: {figure(score)}" if score else "scores 0"
        return f"{total} That is {short} short of the bid, so it is set and {cost}."
    return f"declared out. {total}"


def _total(tally: Tally, rules: Rules) -> str:
    meld, points = counted(tally, rules)
    if tally.trick_points < rules.min_trick_points:
        return (
            f"{tally.trick_points} in tricks is under the minimum of {rules.min_trick_points}, "
            "so neither meld nor tricks count."
        )
    if meld == tally.meld:
        return f"{meld} meld + {points} in tricks = {meld + points}."
    if tally.meld < rules.min_meld:
        return f"{tally.meld} meld is under the minimum of {rules.min_meld}, which leaves {points} in tricks."
    lack = "no trick points" if rules.save_meld == "points" and not points else "no trick"
    return f"with {lack} won, the {tally.meld} meld is not saved, which leaves {points}."


def explain_standing(standing: Standing, rules: Rules) -> str:
    """Who has won the game and by which rule, or why it goes on."""
    winner, target = side_name(standing.winner or ""), standing.target
    wins = f"{winner} win{'s' * (len(standing.winner or '') == 1)}"
    out = listing(side_name(side) for side, score in standing.scores.items() if score >= target)
    outcome = f"so {wins}" if standing.winner else "and the others are level, so it is a draw"
    match standing.verdict:
        case Verdict.REACHED:
            return f"{wins} the game by reaching {target}."
        case Verdict.BIDDER_OUT:
            return f"{out} reached {target} on the same hand. The bidder goes out first, so {wins}."
        case Verdict.HIGHER:
            return f"{out} reached {target} on the same hand. The higher score decides, so {wins}."
        case Verdict.TIED:
            return f"{out} reached {target} and the top scores are level, so another hand is played."
        case Verdict.TARGET_RAISED:
            then = f" {wins}, having reached that too." if standing.winner else ""
            return f"More than one side reached the target on the same hand, so it rises to {target}.{then}"
        case Verdict.DECLARED_OUT:
            return f"{wins} the game by declaring out with {target} or more."
        case Verdict.DECLARED_SHORT:
            return f"Declaring out short of {target} loses the game, so {wins}."
        case Verdict.SINGLE_DEAL:
            return f"One deal is the game, and {wins} with the higher score."
        case Verdict.LAST_DEAL:
            return f"That was the last of {rules.deals} deals, and {wins} with the higher score."
        case Verdict.DRAWN:
            length = "One deal is" if rules.single_deal else f"{rules.deals} deals are"
            return f"{length} the game, and it is a draw."
        case Verdict.MOON_MADE:
            return f"The moon decides the game, so {wins}."
        case Verdict.MOON_LOST:
            return f"Missing the moon loses the game, {outcome}."
        case Verdict.TOO_LOW:
            return f"A side that falls to {figure(rules.lose_at or 0)} loses the game, {outcome}."
    if left := deals_left(standing, rules):
        return (
            "One deal is the game."
            if rules.single_deal
            else f"{plural(left, 'deal')} to go, of {rules.deals}."
        )
    return f"The game goes on to {target}."
