"""An auction as a question: each call is judged as it is made, and the whole is recorded at the end."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

from engine import IllegalActionError, View
from engine.analysis.grades import Grade
from engine.analysis.judgement import judge
from engine.analysis.margins import band
from engine.analysis.values import Option
from engine.play import choices
from engine.play.position import PASS, Action
from engine.rules.bidding import high_call
from tutor import coach
from tutor.coach.auction import made
from tutor.coach.conventions import explain_call
from tutor.coach.words import capital, describe_action, per_cent
from tutor.data.progress import record_decision
from tutor.features.practice.trainer.auctions import Auction, is_to_call
from tutor.features.practice.trainer.bias import FORMAT
from tutor.features.practice.trainer.hands import AGREED
from tutor.report.content import Note as SmallPrint
from tutor.report.content import Section, Table
from tutor.table.frames import frames_of
from tutor.table.names import seat_name
from tutor.table.questions.attempt import NEXT
from tutor.table.questions.decisions import decision, judge_decision
from tutor.table.questions.on_table import LEARNER
from tutor.table.questions.question import Question, Verdict
from tutor.table.questions.series import SeriesAttempt
from tutor.table.scene import Choice, Note, Scene, Tone, Turn

_TASK = Note(
    "hint", "Bid this auction to its end.", "Count your hand first. Then watch the calls, and the score."
)
_SELDOM = 0.02  # a side that gets the bid less often than this has no chance of making it worth giving


@dataclass(frozen=True)
class AuctionQuestion(Question):
    """Its answer is all the learner's calls so far."""

    auction: Auction
    policy: str


def auction_question(auction: Auction, policy: str) -> AuctionQuestion:
    return AuctionQuestion(auction, policy, judge=partial(_judge, auction, policy))


def judge_ahead(question: AuctionQuestion) -> None:
    """Judges each turn that the coach's own calls lead to, so that a learner who follows them never waits."""
    for _ in question.auction.states(lambda view: judge(view, question.policy).move):
        pass


def as_answer(auction: Auction, calls: list[Action]) -> str:
    """It names the hand, so that stored calls are never made with another."""
    return f"{auction.dealt.hands[LEARNER]}: {' '.join(map(str, calls))}"


def _read(auction: Auction, answer: Action) -> list[Action]:
    hand, _, words = str(answer).partition(": ")
    if hand != str(auction.dealt.hands[LEARNER]):
        raise IllegalActionError("That is not an answer to this question.")
    return [int(word) if word.isdecimal() else word for word in words.split()]


def _judged(auction: Auction, calls: list[Action], policy: str) -> list[tuple[View, Verdict]]:
    turns = filter(is_to_call, auction.views(calls))
    return [(view, judge_call(view, call, policy)) for view, call in zip(turns, calls, strict=False)]


def judge_call(view: View, call: Action, policy: str) -> Verdict:
    """As at any table, but the count is never wrong, and a bid well past the limit never right."""
    verdict = judge_decision(view, call, policy)
    judgement = judge(view, policy)
    found = judgement.limit
    assert found
    if not verdict.is_right and call == judgement.veteran.action:
        better = describe_action(view, judgement.move)
        return replace(
            verdict, is_right=True, headline=f"Right by the count, but here it is better to {better}."
        )
    most = max(found.limit or 0, found.count.limit or 0) + band(AGREED, view.rules)
    is_called_for = {judgement.move, judgement.veteran.action} != {PASS} or judgement.for_game
    if verdict.is_right and isinstance(call, int) and call > most and not is_called_for:
        reason, chance = coach.hint(judgement).reason, made(found, call)
        risk = (
            "you may be left with it" if chance in reason else f"left with {call} you would make it {chance}"
        )
        reasons = (f"It may push them higher, but {risk}.", reason)
        return replace(verdict, is_right=False, headline=f"{call} is past your limit.", reasons=reasons)
    return verdict


def _way(verdict: Verdict) -> str:
    assert verdict.grade
    yours, best = (
        each.action if isinstance(each.action, int) else 0
        for each in (verdict.grade.chosen, verdict.grade.best)
    )
    return "" if verdict.is_right else "high" if yours > best else "low"


def _judge(auction: Auction, policy: str, answer: Action) -> Verdict:
    calls = _read(auction, answer)
    ways = [_way(verdict) for _, verdict in _judged(auction, calls, policy)]
    wrong = sum(map(bool, ways))
    if len(ways) == 1:
        headline = f"Your call was too {ways[0]}." if wrong else "Your call was sound."
    else:
        headline = (
            f"Sound calls: {len(ways) - wrong} of {len(ways)}." if wrong else "All your calls were sound."
        )
    return Verdict(not wrong, headline, detail={"format": FORMAT, "ways": ways})


class AuctionAttempt(SeriesAttempt):
    """Goes on from call to call, and has no verdict until the auction is over."""

    @property
    def asked(self) -> AuctionQuestion:
        assert isinstance(self.question, AuctionQuestion)
        return self.question

    @property
    def calls(self) -> list[Action]:
        return _read(self.asked.auction, self.place.answers[-1]) if self.place.answers else []

    @property
    def verdict(self) -> Verdict | None:
        return None if is_to_call(self.asked.auction.views(self.calls)[-1]) else super().verdict

    @property
    def judged(self) -> list[tuple[View, Verdict]]:
        return _judged(self.asked.auction, self.calls, self.asked.policy)

    @property
    def key_call(self) -> tuple[View, Verdict]:
        """The call with most to teach: the first that was wrong, or else the last."""
        judged = self.judged
        return next((each for each in judged if not each[1].is_right), judged[-1])

    def scene(self) -> Scene:
        views, verdict = self.asked.auction.views(self.calls), self.verdict
        now, made_at = views[-1], [place for place, view in enumerate(views[:-1]) if is_to_call(view)]
        frames = frames_of(views, made_at[-1] if made_at else None, False)
        notes = [_note(view, each, is_over=bool(verdict)) for view, each in reversed(self.judged)]
        if verdict:
            key = _note(*self.key_call, is_over=True)
            notes = [key, *(note for note in notes if note != key)]
            turn = Turn(
                f"{_result(now)} {verdict.headline}", choices=[Choice("Next hand", NEXT, primary=True)]
            )
            frames[-1] = replace(frames[-1], hand=views[0].hand, received=(), pile=frames[0].pile)
        else:
            turn = decision(now, _TASK).turn
            turn = replace(turn, prompt=" ".join([*_shown_by_calls(now), turn.prompt]))
        return Scene(
            self.position, frames, turn, notes=notes or [_TASK], has_undo=False, has_hint=False, beat_ms=450
        )

    def _answer(self, action: Action, **changes: object) -> None:
        auction = self.asked.auction
        view = auction.views(self.calls)[-1]
        grade = judge_call(view, action, self.asked.policy).grade
        assert grade
        if self._change(answers=[as_answer(auction, [*self.calls, grade.chosen.action])]):
            theme = coach.explain_grade(view, grade).theme or ""
            record_decision(self.store, view, grade, theme=theme, source=self.kind)
            if verdict := self.verdict:
                self.record(verdict)


def _note(view: View, verdict: Verdict, *, is_over: bool) -> Note:
    """The reasons for a right call name the limit, so they wait until the auction is over."""
    high = high_call(view.auction)
    about = f"After {seat_name(high.seat, view)} bid {high.bid}" if high else "With no bid yet"
    if verdict.is_right and not is_over:
        assert verdict.grade
        return Note("agrees", f"Good: {describe_action(view, verdict.grade.chosen.action)}.", "", about)
    tone: Tone = "agrees" if verdict.is_right else "differs"
    return Note(tone, verdict.headline, "\n".join(verdict.reasons), about)


def _shown_by_calls(view: View) -> list[str]:
    """What the calls since the learner's last have shown, by the conventions."""
    since = max((place for place, call in enumerate(view.auction) if call.seat == view.seat), default=-1) + 1
    said = (explain_call(view.auction, place, view.rules) for place in range(since, len(view.auction)))
    return [each for each in said if each]


def _result(view: View) -> str:
    if not view.bidder:
        return "Everyone passed."
    return f"{seat_name(view.bidder, view)} took the bid at {view.bid}."


def calls_section(view: View, grade: Grade) -> Section:
    """A row for a pass, the lowest bid, the coach's call and the learner's."""
    assert grade.judgement
    wanted = (PASS, *choices.open_bids(view)[:1], grade.best.action, grade.chosen.action)
    options = {each.action: each for each in (*grade.judgement.options, grade.best, grade.chosen)}
    shown = sorted(
        {each for each in wanted if each in options}, key=lambda each: 0 if each == PASS else int(each)
    )
    rows: list[tuple[str, ...]] = [
        (
            capital(describe_action(view, each)) + " (yours)" * (each == grade.chosen.action),
            *_chances(options[each]),
        )
        for each in shown
    ]
    whose = "Your side gets" if view.rules.has_partners else "You get"
    table = Table(("Call", f"{whose} the bid", "And then makes it"), rows)
    note = f"These chances allow for all the bidding still to come. {coach.assumed_players(grade.policy, view.rules)}"
    return Section("The calls side by side", [table, SmallPrint(note)], folded=True)


def _chances(option: Option) -> tuple[str, str]:
    facts = option.evidence
    return per_cent(facts.we_bid), per_cent(
        1 - facts.we_are_set / facts.we_bid
    ) if facts.we_bid > _SELDOM else "–"
