"""Questions put on the card table, and the usual ways of answering there."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from engine import Cards, IllegalActionError, PinochleError, Rules, View
from engine.basics.cards import SEAT_NAMES, Card, Seat, Suit
from engine.play.position import Action
from tutor.coach.words import figure
from tutor.table.questions.question import Question, Verdict
from tutor.table.scene import Choice, Frame, Note, Player, Scene, Trick, Turn

LEARNER = "S"
_MOST_NUMBERS = 4


@dataclass(frozen=True)
class TableQuestion(Question):
    frame: Frame
    turn: Turn
    after: Callable[[Action], Frame] | None = None  # the table once a right answer is given
    lead_up: Sequence[Frame] = ()  # played through before the question is put
    figures: Mapping[str, object] = field(default_factory=dict)  # for a lesson's text
    view: View | None = None  # if the position is a real one
    task: Note | None = None
    next_label: str = "Next"

    def scene(self, position: int) -> Scene:
        notes = [self.task] if self.task else []
        frames = [*self.lead_up, self.frame]
        scene = Scene(position, frames, self.turn, notes=notes, has_undo=False, has_hint=False, no_notes="")
        return replace(scene, must_watch=bool(self.lead_up))


def name_of(seat: Seat) -> str:
    return "You" if seat == LEARNER else SEAT_NAMES[seat]


def plain_frame(
    rules: Rules, hand: Sequence[Card] = (), trump: Suit | None = None, trick: Trick | None = None
) -> Frame:
    """A table that belongs to no real deal: the others hold as many cards as the learner."""
    trick = trick or Trick()
    played = [seat for seat, _ in trick.cards]
    size = min(len(hand) + (LEARNER in played), rules.hand_size) if hand else 4
    players = [
        Player(
            seat,
            name_of(seat),
            size - (seat in played),
            role="partner" * (seat == rules.partner_of(LEARNER)),
            to_act=seat == LEARNER and seat not in played,
        )
        for seat in rules.seats
    ]
    return Frame(players=players, hand=hand, trick=trick, trump=trump)


def buttons(frame: Frame, options: Sequence[tuple[Choice, Verdict]]) -> TableQuestion:
    verdicts = {choice.action: verdict for choice, verdict in options}

    def judge(action: Action) -> Verdict:
        if action not in verdicts:
            raise IllegalActionError("That is not one of the answers.")
        return verdicts[action]

    answer = next((action for action, verdict in verdicts.items() if verdict.is_right), None)
    if answer is None:
        raise PinochleError("This step has no right answer.")
    return TableQuestion(
        frame, Turn("", choices=[choice for choice, _ in options]), judge=judge, answer=answer
    )


def number(frame: Frame, answer: int, reason: str, slips: Sequence[tuple[int, str]]) -> TableQuestion:
    """`slips` are the figures that likely mistakes lead to, likeliest first, each with its reason."""
    verdicts = {answer: Verdict(True, reason)}
    for points, why in slips:
        if len(verdicts) < _MOST_NUMBERS:
            verdicts.setdefault(points, Verdict(False, why))
    return buttons(frame, [(Choice(figure(points), points), verdicts[points]) for points in sorted(verdicts)])


def held(action: Action, hand: Cards, count: int) -> Cards:
    """The cards that an answer names."""
    named = str(action).split()
    if len(named) != count or not set(named) <= set(hand) or not hand.holds(named):
        raise IllegalActionError("Those are not cards that the table offered.")
    return Cards(named)


def picking(frame: Frame, wanted: Cards, reason: str, fault: Callable[[Cards], str]) -> TableQuestion:
    """Choose exactly the `wanted` cards. `fault` is given a wrong choice."""
    hand = Cards(frame.hand)
    if not wanted:
        raise PinochleError("No card in this hand is a right answer.")

    def judge(action: Action) -> Verdict:
        cards = held(action, hand, len(wanted))
        return Verdict(True, reason) if cards == wanted else Verdict(False, fault(cards))

    one = len(wanted) == 1
    turn = Turn("", playable=hand.distinct()) if one else Turn("", pick=len(wanted), pick_verb="Choose")
    return TableQuestion(frame, turn, judge=judge, answer=str(wanted), lit=wanted)
