"""Generated decisions in every phase, and the ways in which a record of one may be partial."""

import random
from dataclasses import replace

import engine
from engine import Phase
from engine.analysis.grades import is_forced
from engine.basics.frozen import FrozenDict
from tests.support.games import any_action, course, standard_action


def near_the_end(state, dice):
    """The same deal in a game that it may well end."""
    scores = {side: state.target - state.rules.scaled(dice.choice([50, 150, 300])) for side in state.scores}
    return replace(state, scores=FrozenDict(scores))


def mostly_standard(state, dice):
    return (
        any_action(state, dice)
        if state.phase is Phase.PLAY and dice.random() < 0.2
        else standard_action(state)
    )


def decisions(rules, seed, cards=4):
    """Unforced decisions of one deal: a few of each phase, and the first lead. Every third deal may end the game."""
    dice = random.Random(seed)
    start = engine.deal(rules, seed)
    states = course(near_the_end(start, dice) if seed % 3 == 2 else start, mostly_standard, seed)[:-1]
    states = [state for state in states if not is_forced(state.view(state.to_act))]
    chosen = [state for state in states if state.phase is Phase.PLAY][:1]
    for phase in Phase:
        pool = [state for state in states if state.phase is phase]
        chosen += dice.sample(pool, min(len(pool), cards if phase is Phase.PLAY else 2))
    return chosen


def half_remembered(state, dice):
    """The record of the seat to act, with some of it forgotten and some of the hidden cards known."""
    seat = state.to_act
    record = engine.to_record(state.view(seat))
    if state.bidder and dice.random() < 0.6:
        record.pop("auction", None)
        record["contract"] = {"seat": state.bidder, "bid": state.bid}
    if state.bidder and state.phase is Phase.PLAY:
        if dice.random() < 0.5:
            for key in ("hands", "passed", "returned", "widow", "buried"):
                record.pop(key, None)
            record["holding"] = {seat: str(state.hands[seat].plus(state.played_by(seat)))}
        record["shown"] = {each: cards for each, cards in record["shown"].items() if dice.random() < 0.6}
    if dice.random() < 0.5:
        other = dice.choice([each for each in state.rules.seats if each != seat])
        held = state.hands[other]
        record["known"] = {other: " ".join(dice.sample(held, dice.randint(0, len(held))))}
    if dice.random() < 0.2:
        del record["scores"]
    return record
