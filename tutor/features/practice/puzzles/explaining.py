"""A puzzle's explanation: the coach's lesson, drawn against the wrong answer that teaches most."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine import Cards, Phase
from engine.analysis.judgement import Judgement
from engine.analysis.values import Option
from engine.play import choices
from engine.play.position import GIVING, PASS, Action
from engine.strategies import standard, veteran
from engine.strategies.principles import PRINCIPLES
from tutor.coach import Lesson, lesson_of
from tutor.coach.comparison import preferred
from tutor.coach.contrast import Contrast
from tutor.coach.figures import in_points, lead
from tutor.coach.ideas.stakes import game_chances
from tutor.coach.words import action_cards, capital
from tutor.features.practice.puzzles.proof import answers_in, wrong_options


class Explained(NamedTuple):
    theme: str
    principles: tuple[str, ...]
    is_exception: bool  # the answer goes against them
    text: str


def explain(judgement: Judgement, principles: Sequence[str] = ()) -> Explained | None:
    """By one of these principles, if it can be. None if the coach can show no idea behind its move."""
    if judgement.view.rules.one_bid and judgement.move in (PASS, *choices.open_bids(judgement.view)[:1]):
        return None  # the lesson there is about jumping
    rivals = _likeliest_first(judgement)
    contrasts = [each for rival in rivals if (each := _against(judgement, rival))]
    for name in principles:
        for found in contrasts:
            if name in found.principles:
                return found
        if found_in_rule := next(_by_rule(judgement, rivals, name), None):
            return found_in_rule
    if judgement.is_exception:  # it must say what is wrong with the usual move
        return _against(judgement, rivals[0]) if rivals else None
    rule = judgement.coach.rule.split()
    return next((each for each in contrasts if each.theme in rule), next(iter(contrasts), None))


def _likeliest_first(judgement: Judgement) -> list[Option]:
    usual, plain = judgement.veteran.action, standard.decide(judgement.view).action
    wrong = sorted(wrong_options(judgement), key=lambda each: (each.action != usual, each.action != plain))
    return wrong[:1] if judgement.is_exception else wrong


def shows_an_idea(judgement: Judgement, rival: Option) -> bool:
    """Whether the coach has more to say against this move than that the simulation prefers another."""
    lesson, pair = lesson_of(judgement, rival), Contrast(judgement.view, judgement.options[0], rival)
    return bool(lesson.idea) and preferred(pair) not in lesson.reasons


def _against(judgement: Judgement, rival: Option) -> Explained | None:
    if not shows_an_idea(judgement, rival):
        return None
    lesson, pair = lesson_of(judgement, rival), Contrast(judgement.view, judgement.options[0], rival)
    if lesson.theme in PRINCIPLES:
        return Explained(lesson.theme, (lesson.theme,), False, _text(lesson, pair))
    names = _principles_for(judgement, judgement.move if judgement.is_exception else rival.action)
    return Explained(lesson.theme, names[:1], judgement.is_exception, _text(lesson, pair)) if names else None


def _by_rule(judgement: Judgement, rivals: Sequence[Option], name: str) -> Iterator[Explained]:
    """In Veteran's own words, where its principle picks the answer and rules out a wrong one."""
    if judgement.move != judgement.veteran.action or judgement.is_exception:
        return
    for rival in rivals:
        is_needed = not any(name in _principles_for(judgement, each) for each in _other_passes(judgement))
        if is_needed and name in _principles_for(judgement, rival.action):
            pair = Contrast(judgement.view, judgement.options[0], rival)
            lesson = lesson_of(judgement)
            if judgement.view.phase is Phase.AUCTION:
                lesson = lesson._replace(idea=PRINCIPLES[name].sentence)
            yield Explained(name, (name,), False, _text(lesson, pair))


def _other_passes(judgement: Judgement) -> Sequence[Action]:
    return answers_in(judgement)[1:] if judgement.view.phase in GIVING else ()


def _principles_for(judgement: Judgement, other: Action) -> tuple[str, ...]:
    """Those of Veteran's move that this other move goes against."""
    view, names = judgement.view, judgement.veteran.rule.split()
    if view.phase in GIVING and judgement.veteran.rule.split()[0] in PRINCIPLES:
        steps = veteran.pass_steps(view)
        kept = Cards(card for card, _ in steps).without(action_cards(view, other))
        names = [rule for card, rule in steps if card in kept] if action_cards(view, other) else names
    return tuple(name for name in dict.fromkeys(names) if name in PRINCIPLES)


def _doing(pair: Contrast) -> str:
    """A card alone would seem to cost its counting value."""
    if not pair.that.startswith("the "):
        return pair.that
    return f"{'playing' if pair.view.trick.cards else 'leading'} {pair.that}"


def _text(lesson: Lesson, pair: Contrast) -> str:
    if (
        pair.view.phase is Phase.PLAY
        and not pair.is_announced
        and not lesson.reasons[0].startswith(("Lead ", "Play "))
    ):
        choice = f"{'Play' if pair.view.trick.cards else 'Lead'} {pair.this}, not {pair.that}."
        lesson = lesson._replace(reasons=(choice, *lesson.reasons))
    if pair.better.win_chance is not None:
        return lesson.followed_by(game_chances(pair)).text
    cost = in_points(lead(pair.better, pair.worse), pair.rules)
    return lesson.followed_by(f"{capital(_doing(pair))} costs about {cost} on average.").text
