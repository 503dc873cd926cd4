"""Ways to bring a table to the moment that a test is about."""

import engine
from tutor.table.game import TableState
from tutor.table.settings import Bots

GAMES = ("partnership", "two-handed", "three-handed", "double-deck")


def start(game="partnership", number=0, bots="standard", **house):
    return TableState.start(engine.make_rules(game, **house), game, Bots(bots, bots), number)


def step(table):
    """The person does as Standard would."""
    if table.is_waiting:
        return table.with_reply()
    return table.act(engine.decide(table.view).action) if table.is_deciding else table.carry_on()


def moments(table):
    """Every point of one hand at which the table waits for the person."""
    yield table
    while not table.is_scored:
        table = step(table)
        yield table


def first(wanted, game="partnership", **house):
    """The first such moment, trying deals in order."""
    return next(
        table for number in range(100) for table in moments(start(game, number, **house)) if wanted(table)
    )


def finished(table):
    return list(moments(table))[-1]
