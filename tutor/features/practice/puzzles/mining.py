"""Finds puzzles in hands played by the computer: a cheap look at each decision, then careful ones."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

import engine
from engine import Phase, Rules, View
from engine.analysis.grades import is_forced
from engine.analysis.judgement import Judgement, judge
from engine.basics.seeds import seed_from
from engine.basics.version import VERSION
from engine.play import choices
from engine.play.position import MOON, REDEAL, Action
from engine.rules.games import PRESETS
from engine.strategies import standard, veteran
from engine.strategies.principles import GAMES, Principle
from scenarios.puzzle_files import DIFFICULTIES, Mined, Puzzle
from tutor.features.practice.deals import any_deal, decisions, quick_action, rng_for
from tutor.features.practice.puzzles import difficulty, proof
from tutor.features.practice.puzzles.explaining import Explained, explain

# How many puzzles each game should have at each level.
QUOTAS = {"partnership": 48, "three-handed": 26, "double-deck": 14, "two-handed": 16}
FOR_A_PRINCIPLE = 2

_LOOKS_A_MOMENT = 4  # in one hand
_THEME_SHARE = 0.25  # of a game's puzzles at one level
_HANDS = 3000  # after which a search gives up
_LOOKS_FOR_A_PRINCIPLE = 600

# The house rules without which a principle never comes up, besides its convention.
_NEEDS = {
    "shoot-the-moon": {"moon": 1500},
    "play-for-the-moon": {"moon": 1500},
    "take-a-redeal": {"redeal_nines": 5},
}
_NEAR_THE_END = ("bid-to-the-score", "declare-out")
_BEFORE_THE_PLAY = ("auction", "trump", "pass", "return")


def moment_of(view: View) -> str:
    if view.phase is Phase.PLAY:
        return "follow" if view.trick.cards else "lead"
    return view.phase.value


def mine(game: str, have: Sequence[Puzzle], seed: int, wanted: int | None = None) -> Iterator[Puzzle]:
    """New puzzles, until with those in `have` each level has its quota, or there are `wanted` at any level."""
    found = list(have)

    def levels_short() -> set[int]:
        if wanted is not None:
            return set(DIFFICULTIES) if len(found) < wanted else set()
        counts = Counter(each.difficulty for each in found)
        return {level for level in DIFFICULTIES if counts[level] < QUOTAS[game]}

    def has_room(theme: str, level: int) -> bool:
        alike = sum((each.theme, each.difficulty) == (theme, level) for each in found)
        return level in levels_short() and alike < _THEME_SHARE * QUOTAS[game]

    def is_wanted(look: Judgement, explained: Explained) -> bool:
        return has_room(explained.theme, _likely_level(look.view, proof.answers_in(look)))

    for hand in range(_HANDS):
        if not levels_short():
            return
        rng, moments = rng_for("puzzles", game, seed, hand), dict[str, list[View]]()
        for view in decisions(any_deal(PRESETS[game], rng)):
            if not is_forced(view) and _likely_level(view, [quick_action(view)]) >= max(levels_short()):
                moments.setdefault(moment_of(view), []).append(view)
        for views in moments.values():
            for view in rng.sample(views, min(len(views), _LOOKS_A_MOMENT)):
                puzzle = _new_puzzle(view, seed, found, is_wanted) if levels_short() else None
                if puzzle:
                    found.append(puzzle)
                    yield puzzle
                    break


def _likely_level(view: View, best: Sequence[Action]) -> int:
    """One level for each of Standard and Veteran that misses the answers, or the networks' guess at them."""
    return 1 + sum(not proof.is_among(view, each.decide(view).action, best) for each in (standard, veteran))


def mine_for(
    principle: Principle, games: Sequence[str], have: Sequence[Puzzle], seed: int
) -> Iterator[Puzzle]:
    """New puzzles that this principle decides, from hands in which Veteran follows it."""
    found, name, looks = list(have), principle.name, 0
    needs = _NEEDS.get(name, {}) | ({principle.convention: True} if principle.convention else {})
    bases = [game for game in principle.games if game in games and GAMES[game].base == game]
    tables = [engine.make_rules(game, **needs) for game in bases if _has(game, needs)]

    def is_wanted(_: Judgement, explained: Explained) -> bool:
        return name in explained.principles and not explained.is_exception

    for hand in range(_HANDS if tables else 0):
        if sum(each.teaches(name) for each in found) >= FOR_A_PRINCIPLE or looks >= _LOOKS_FOR_A_PRINCIPLE:
            return
        rng = rng_for("puzzles", name, seed, hand)
        for view in _followed(principle, tables[hand % len(tables)], rng):
            looks += 1
            if puzzle := _new_puzzle(view, seed, found, is_wanted, name):
                found.append(puzzle)
                yield puzzle
                break


def _has(game: str, needs: dict[str, int]) -> bool:
    """The figures in `_NEEDS` are for the partnership game."""
    return game == "partnership" or all(value is True for value in needs.values())


def _followed(principle: Principle, rules: Rules, rng: Random) -> Iterator[View]:
    """Where Veteran follows the principle in one hand at a table of Veterans."""
    state = any_deal(rules, rng)
    if principle.name in _NEAR_THE_END:
        scores = {side: rules.target - rules.scaled(10) * rng.randrange(10, 40) for side in rules.sides}
        state = any_deal(rules, rng, replace(state.standing, scores=type(state.standing.scores)(scores)))
    while state.to_act:
        view = state.view(state.to_act)
        usual = veteran.decide(view)
        if principle.name in usual.rule.split() and not is_forced(view, usual.action):
            yield view
        if usual.action == REDEAL or _is_past(principle, view):
            return
        state = state.apply(
            MOON if principle.name == "play-for-the-moon" and _may_dare(view) else usual.action
        )


def _may_dare(view: View) -> bool:
    """Veteran shoots only a sure moon, whose play is no puzzle."""
    winners = sum(card[1] == view.trump or card[0] == "A" for card in view.hand)
    return MOON in choices.announcements(view) and winners >= len(view.hand) - 1


def _is_past(principle: Principle, view: View) -> bool:
    if principle.phase == "auction" or principle.name == "take-a-redeal":
        return view.phase is not Phase.AUCTION
    if principle.name == "play-for-the-moon":
        return bool(view.play) and not view.moon
    is_early = principle.phase in (*_BEFORE_THE_PLAY, "announce") and view.rules.has_auction
    return is_early and view.phase is Phase.PLAY


def _new_puzzle(
    view: View,
    seed: int,
    have: Sequence[Puzzle],
    is_wanted: Callable[[Judgement, Explained], bool],
    *principles: str,
) -> Puzzle | None:
    if not proof.is_promising(view, seed):
        return None
    record = engine.to_record(view)
    name = f"{view.rules.base}-{moment_of(view)}-{seed_from(record) % 16**6:06x}"
    if any(each.id == name for each in have):
        return None
    view = engine.from_record(record).view(view.seat)  # judged as its file will give it back
    look = proof.second_look(view, seed)
    if not (explained := explain(look, principles)) or not is_wanted(look, explained):
        return None
    if (margin := proof.proved(look, proof.NEW)) is None:
        return None
    explained = explain(judgement := judge(view, threads=1), principles)
    return described(name, view, explained, margin) if explained and is_wanted(judgement, explained) else None


def described(name: str, view: View, explained: Explained, margin: float) -> Puzzle:
    judgement = judge(view, threads=1)
    shares = difficulty.solved_by(judgement)
    rating = difficulty.rating_from(shares)
    mined = Mined(
        policy=str(judgement.policy),
        version=VERSION,
        margin=round(margin, 1),
        solved_by=shares,
        is_exception=explained.is_exception,
    )
    return Puzzle(
        id=name,
        record=json.dumps(engine.to_record(view)),
        answers=proof.answers_in(judgement),
        explanation=explained.text,
        rating=rating,
        theme=explained.theme,
        principles=explained.principles,
        mined=mined,
    )
