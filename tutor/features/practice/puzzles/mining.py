"""Finds puzzles in hands played by the computer: a cheap look at each decision, then two careful ones."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

import engine
from engine import Phase, View
from engine.analysis.grades import is_forced
from engine.analysis.margins import band
from engine.analysis.values import Analysis, analyze
from engine.basics.seeds import seed_from
from engine.play.position import Action
from engine.rules.games import PRESETS
from engine.strategies import standard
from scenarios.puzzle_files import Mined, Puzzle
from tutor import coach
from tutor.coach.comparison import theme_of
from tutor.coach.figures import in_points
from tutor.coach.words import describe_action, listing
from tutor.features.practice.deals import any_deal, decisions, rng_for
from tutor.features.practice.puzzles import proof

# How many puzzles each game should have, by the moment in the hand.
QUOTAS = {
    "partnership": {"auction": 14, "trump": 8, "pass": 8, "return": 6, "lead": 24, "follow": 24},
    "three-handed": {"auction": 8, "trump": 6, "bury": 6, "lead": 14, "follow": 14},
    "double-deck": {"auction": 8, "trump": 6, "lead": 14, "follow": 14},
    "two-handed": {"meld": 4, "lead": 14, "follow": 14},
}

_SAMPLES = 48  # deals
_LOOKS_A_MOMENT = 5  # in one hand
_PATIENCE = 120  # hands, after which a moment that yields too few gives its places to any other
_EASY_SHARE, _THEME_SHARE = 0.4, 0.3
_HARD_BELOW = 40  # margin, on the tens scale


def moment_of(view: View) -> str:
    if view.phase is Phase.PLAY:
        return "follow" if view.trick.cards else "lead"
    return view.phase.value


def mine(game: str, have: Sequence[Puzzle], wanted: int, seed: int) -> Iterator[Puzzle]:
    """New puzzles, at most one for each moment of a hand, until with those in `have` there are `wanted`."""
    found, quotas = list(have), QUOTAS[game]
    for hands in count():
        if len(found) >= wanted:
            return
        rng, patient = rng_for("puzzles", game, seed, hands), hands < _PATIENCE
        filled = Counter(moment_of(each.view) for each in found)
        needed = [each for each in quotas if filled[each] < quotas[each]] if patient else []
        views = _candidates(decisions(any_deal(PRESETS[game], rng)), needed or list(quotas))
        for moment, choices in views.items():
            easy = sum(each.difficulty == 1 and moment_of(each.view) == moment for each in found)
            easy_will_do = hands > _PATIENCE // 2 or easy < _EASY_SHARE * quotas[moment]
            for view in rng.sample(choices, min(len(choices), _LOOKS_A_MOMENT)):
                puzzle = puzzle_from(view, seed, easy_will_do) if len(found) < wanted else None
                if puzzle and _is_fresh(puzzle, found, wanted if patient else None):
                    found.append(puzzle)
                    yield puzzle
                    break


def _candidates(views: Iterator[View], moments: Sequence[str]) -> dict[str, list[View]]:
    found: dict[str, list[View]] = {moment: [] for moment in moments}
    for view in views:
        if view.shown and not found.keys() & {"lead", "follow"}:
            break
        if moment_of(view) in found and not is_forced(view):
            found[moment_of(view)].append(view)
    return found


def _is_fresh(puzzle: Puzzle, found: Sequence[Puzzle], wanted: int | None) -> bool:
    alike = sum(each.theme == puzzle.theme for each in found)
    return all(each.id != puzzle.id for each in found) and (wanted is None or alike <= _THEME_SHARE * wanted)


def puzzle_from(view: View, seed: int, easy_will_do: bool = True) -> Puzzle | None:
    glance = analyze(view, samples=_SAMPLES * (4 if view.phase is Phase.AUCTION else 1), seed=seed)
    answers = proof.near_best(view, glance)
    if not _is_worth_asking(view, answers, easy_will_do):
        return None
    if proof.margin(view, answers, glance, proof.PROMISING) is None:
        return None
    # Valued as its file will give it back.
    view, margins = engine.from_record(engine.to_record(view)).view(view.seat), []
    for look in ("first", "second"):
        analysis = proof.precompute(view, answers, seed_from(look, seed))
        if (margin := proof.margin(view, answers, analysis, proof.NEW)) is None:
            return None
        margins.append(margin)
    answers = tuple(option.action for option in analysis.options if option.action in answers)
    if not proof.holds_at_other_tables(view, answers, analysis, seed):
        return None
    return described(view, answers, analysis, min(margins))


def _is_worth_asking(view: View, answers: Sequence[Action], easy_will_do: bool) -> bool:
    """A guess must be wrong at least as often as right."""
    few = len(answers) <= min(proof.MOST_ANSWERS, len(view.legal_actions()) // 2)
    return few and (easy_will_do or standard.decide(view).action not in answers)


def described(view: View, answers: tuple[Action, ...], analysis: Analysis, margin: float) -> Puzzle:
    """Explains the answer against the likeliest wrong one: Standard's, or else the nearest."""
    usual, best = standard.decide(view).action, analysis.option(answers[0])
    wrong = [option for option in analysis.options if option.action not in answers]
    rival = next((option for option in wrong if option.action == usual), wrong[0])
    whose = "Standard’s choice" if rival.action == usual else "the next choice"
    sentences = [
        f"Best is to {describe_action(view, best.action)}: about {in_points(best.value - rival.value, view.rules)} "
        f"better than {whose}, to {describe_action(view, rival.action)}.",
        *coach.compare(view, best, rival),
    ]
    if answers[1:]:
        sentences.append(
            f"About as good: {listing((describe_action(view, each) for each in answers[1:]), 'or')}."
        )
    difficulty = 1 if usual in answers else 3 if margin < band(_HARD_BELOW, view.rules) else 2
    return Puzzle(
        id=f"{view.rules.base}-{moment_of(view)}-{seed_from(engine.to_record(view)) % 16**6:06x}",
        view=view,
        answers=answers,
        explanation=" ".join(sentences),
        difficulty=difficulty,
        theme=theme_of(view, best, rival),
        mined=Mined(policy=analysis.policy, version=analysis.version, margin=round(margin, 1)),
    )
