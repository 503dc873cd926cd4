"""Made-up grades and histories, which need no simulation."""

import json
import random
from types import SimpleNamespace

import engine
from engine.analysis.grades import Grade, Mark
from tutor.coach import THEMES
from tutor.data import progress
from tutor.data.progress.keys import seconds


def opening(number=1, game="partnership", **house):
    state = engine.deal(engine.make_rules(game, **house), number)
    return state.view(state.to_act)


def graded(view, loss=0.0, *, for_game=False, mark=None):
    chosen, best = (SimpleNamespace(action=action) for action in (view.legal_actions() * 2)[:2])
    mark = mark or (Mark.MISTAKE if loss else Mark.GOOD)
    return Grade(
        mark, not loss, chosen, best, best, -loss, 1.0, loss, bool(loss), for_game, "standard", "expert"
    )


def decide(store, view, loss=0.0, *, theme="overbid", assisted=False, **grade):
    return progress.record_decision(
        store, view, graded(view, loss, **grade), theme=theme, source="play", assisted=assisted
    )


def played_out(number, game="partnership"):
    state = engine.deal(game, number)
    while state.to_act:
        state = state.apply(engine.decide(state.view(state.to_act), "random").action)
    return state


def fill(store, decisions, days):
    """A learner who improves, on real positions that are used over and over."""
    rng, now, themes = random.Random(1), seconds(), list(THEMES)
    hands = [played_out(number) for number in range(12)]
    for hand in hands:
        store.change(progress.keeping_hand(store, hand))
    views = [before.view(move.seat) for hand in hands[:3] for before, move in hand.history()]
    samples = [(view.seat, view.phase, move_of(view), json.dumps(engine.to_record(view))) for view in views]

    def rows():
        for number in range(decisions):
            share, (seat, phase, action, record) = number / decisions, rng.choice(samples)
            is_error = rng.random() < 0.3 - 0.2 * share
            loss = rng.uniform(10, 40 if phase == "play" else 90) if is_error else rng.uniform(0, 2)
            yield (
                *(store.profile, f"{rng.getrandbits(80):020x}", f"{number // 15:020x}", number % 15),
                *(now - int((1 - share) * days * 86400), "play", "partnership", 10, seat, phase),
                themes[int(rng.triangular(0, len(themes), 12))] * is_error,
                *("mistake" if is_error else "good", rng.random() < 0.05, False, rng.random() < 0.05),
                *(
                    loss,
                    -loss,
                    rng.random(),
                    action,
                    action,
                    action,
                    "standard",
                    "expert",
                    engine.VERSION,
                    record,
                ),
                *("exception", "cash-top-trumps", not is_error, loss),
            )

    def insert(db):
        db.executemany(f"INSERT INTO decisions VALUES ({', '.join('?' * 29)})", rows())
        db.execute(
            "INSERT INTO mistakes SELECT profile, position, at, NULL FROM decisions WHERE mark = 'mistake'"
        )

    store.change(insert)


def move_of(view):
    return str(view.legal_actions()[0])
