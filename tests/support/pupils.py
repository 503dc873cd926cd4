"""Simulated pupils for the bidding trainer, and the best that one unchanging answer can do there."""

from random import Random

from engine.play import choices
from engine.play.position import PASS, Phase
from engine.rules.bidding import ladder
from tutor.features.practice.trainer import bias, calls
from tutor.features.practice.trainer.limits import Named, as_answer
from tutor.features.practice.trainer.questions import make_question
from tutor.table.questions.series import Topic

# The figure that each arrives at, and what it should be told: its way, and the row of the count that it leaves out.
PUPILS = {
    "right by the count": (lambda found, ten: found.count.total, ("", None)),
    "right by the limit": (lambda found, ten: found.limit or found.count.total, ("", None)),
    "40 high": (lambda found, ten: found.count.total + 4 * ten, ("high", None)),
    "40 low": (lambda found, ten: found.count.total - 4 * ten, ("low", None)),
    "forgets the help": (lambda found, ten: found.count.total - found.count.rows[2].points, ("low", 2)),
}


def questions(topic, rules, seed, count=10):
    return [make_question(seed, Topic(topic, rules), number) for number in range(count)]


def answer(question, figure):
    """In the count's suit. Like a person, it presses Pass for a figure below the lowest bid."""
    trump = question.limit.count.trump if question.trumps else None
    return question.judge(
        as_answer(question.hand, Named(figure if (figure or 0) >= question.rules.min_bid else None, trump))
    )


def told(pupil, asked, noise=0, seed=0):
    """What the pupil is told after each hand. `noise` is a standard deviation on the tens scale."""
    rules, dice, misses, said = asked[0].rules, Random(seed), [], []
    for question in asked:
        found, ten = question.limit, rules.scaled(10)
        figure = PUPILS[pupil][0](found, ten) + ten * round(dice.gauss(0, noise / 10))
        is_barred = found.count.limit is None and found.count.total >= rules.min_bid
        if "over" in (detail := answer(question, None if is_barred else figure).detail):
            misses.append(bias.Miss(**detail))
        lean = bias.lean_of(misses, rules)
        said.append((lean.way, lean.left_out) if lean else ("", None))
    return said


def is_told_rightly(pupil, said):
    wanted = PUPILS[pupil][1]
    return set(said) == {wanted} if not wanted[0] else wanted in said


def best_constant_limit(asked):
    """The share that is right, even if the trump is always well chosen."""
    top = max(each.limit.count.total for each in asked) + asked[0].rules.scaled(100)
    figures = [None, *(bid for bid in ladder(asked[0].rules) if bid <= top)]
    return max(sum(answer(each, figure).is_right for each in asked) for figure in figures) / len(asked)


def bids_soundly(question, choose):
    """Whether every call is right. It stops at the first that is not, since judging is slow."""

    def call(view):
        return choose(view) if calls.judge_call(view, choose(view), question.policy).is_right else None

    *_, last = question.auction.states(call)
    return last.phase is not Phase.AUCTION


def up_to(most):
    """Raises by a step up to this figure, whatever the hand."""

    def choose(view):
        bids = choices.open_bids(view)
        return bids[0] if bids and (bids[0] <= most or choices.must_open(view)) else PASS

    return choose
