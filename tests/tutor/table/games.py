"""Ways to bring a sitting to the moment that a test is about."""

import engine
from tutor.table.game import Sitting
from tutor.table.settings import Bots

GAMES = ("partnership", "two-handed", "three-handed", "double-deck")


def start(game="partnership", number=0, bots="standard", **house):
    return Sitting.start(engine.make_rules(game, **house), game, Bots(bots, bots), number)


def step(sitting):
    """The person does as Standard would."""
    if sitting.is_waiting:
        return sitting.with_reply()
    return sitting.act(engine.decide(sitting.view).action) if sitting.is_deciding else sitting.carry_on()


def moments(sitting):
    """Every point of one hand at which the table waits for the person."""
    yield sitting
    while not sitting.is_scored:
        sitting = step(sitting)
        yield sitting


def first(wanted, game="partnership", **house):
    """The first such moment, trying deals in order."""
    return next(
        sitting
        for number in range(100)
        for sitting in moments(start(game, number, **house))
        if wanted(sitting)
    )


def finished(sitting):
    return list(moments(sitting))[-1]
