"""Plays a day's deals through the controller, as the browser would."""

import engine
from tutor.table.scene import Click
from tutor.table.scenes import CARRY_ON


def make_a_move(controller, strategy="standard"):
    table = controller.current()
    action = engine.decide(table.view, strategy).action if table.is_deciding else CARRY_ON
    controller.click(Click(table.position, "act", action))


def play_a_deal(controller, strategy="standard"):
    """Up to its score sheet."""
    make_a_move(controller, strategy)
    while not controller.current().is_scored:
        make_a_move(controller, strategy)


def play_the_day(controller, strategy="standard"):
    while not controller.scorecard().is_closed:
        make_a_move(controller, strategy)
    return controller.scorecard()
