"""The answers on the Rules page, which unlike `Rules` may contradict one another."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from engine import Rules, make_rules
from engine.basics.frozen import FrozenDict
from engine.rules.games import COMBINATIONS, MELD_FIGURES, POINT_KEYS, PRESETS, most_sets, preset
from engine.rules.house_rules import ContradictionError
from engine.rules.ways import WAYS
from tutor.features.rules.questions import Answer, ladder_example, questions

# What tells one way of playing a game from another, whatever else a table changes.
_DEFINING = ("pass_cards", "widow", "one_bid")
_STEP = re.compile(r"(?:from )?([0-9]{1,6}) *(?:by|:) *([0-9]{1,6})", re.IGNORECASE)


def meld_key(kind: str, sets: int) -> str:
    return f"meld_values.{kind}.{sets}"


@dataclass(frozen=True)
class Answers:
    """Each game has answers of its own, and an answer outlasts its question being hidden.

    Figures are held on the tens scale, so that they follow a change of scale and come back unrounded.
    """

    base: str = "partnership"
    games: dict[str, dict[str, Answer]] = field(default_factory=dict)

    def showing(self, rules: Rules) -> Answers:
        """These rules as the answers for their game."""
        keys = (
            "deals" if key == "single_deal" else key for key in rules.house_rules() if key != "meld_values"
        )
        house = {key: answer_in(rules, key) for key in keys}
        for kind, figures in rules.meld_values.items():
            house |= {meld_key(kind, sets): figure for sets, figure in enumerate(figures, 1)}
        given = {key: _in_tens(key, answer, rules.scale) for key, answer in house.items()}
        return Answers(rules.base, {**self.games, rules.base: given})

    @property
    def way(self) -> str:
        """The named way to play that these answers are nearest to."""

        def distance(way: str) -> tuple[int, int]:
            usual, given = WAYS[way].rules, _answers_for(way)
            return (
                sum(getattr(usual, key) != getattr(self.unchecked, key) for key in _DEFINING),
                sum(given.get(key) != self._given.get(key) for key in {*given, *self._given}),
            )

        return min((way for way in WAYS if WAYS[way].rules.base == self.base), key=distance)

    def choosing(self, way: str) -> Answers:
        """The way's answers take the place of the last way's. The table's own answers stay."""
        answers = replace(self, base=WAYS[way].rules.base)
        if answers.way == way:
            return answers
        last = _answers_for(answers.way)
        own = {
            key: kept
            for key, kept in answers._given.items()
            if key not in _DEFINING and kept != last.get(key)
        }
        return replace(answers, games={**self.games, answers.base: own | _answers_for(way)})

    def answering(self, key: str, answer: Answer | None) -> Answers:
        """The usual answer, for which None also stands, is not kept, so that it goes on following the others."""
        others = {each: kept for each, kept in self._given.items() if each != key}
        answers = replace(self, games={**self.games, self.base: others})
        if answer is not None and answers.answer(key) != answer:
            given = {**others, key: _in_tens(key, answer, self.scale)}
            answers = replace(self, games={**self.games, self.base: given})
        if answers.scale != self.scale:
            for each, figure in self.figures.items():
                if _suits_scale(each, figure, preset(self.base, answers.scale)):
                    answers = answers.answering(each, figure)
        return answers

    @property
    def figures(self) -> dict[str, int]:
        """The figures that were typed, on the scale chosen."""
        return {key: int(self._scaled(key)) for key in self._given if _is_figure(key)}

    def answer(self, key: str) -> Answer:
        is_typed = key == "bid_steps" and key in self._given
        return self._scaled(key) if is_typed else answer_in(self.unchecked, key)

    @property
    def scale(self) -> str:
        return str(self._given.get("scale", PRESETS[self.base].scale))

    @cached_property
    def unchecked(self) -> Rules:
        """The answers to the questions that apply, as rules that may not agree."""
        usual = preset(self.base, self.scale)
        plain: dict[str, Any] = {
            key: _as_rule(key, self._scaled(key)) for key in self._given if "." not in key
        }
        asked = {question.key for question in questions(replace(usual, **plain))}
        rules = replace(usual, **{key: answer for key, answer in plain.items() if key in asked})
        rules = replace(rules, **rules.implied())
        for kind in (*MELD_FIGURES, *(kind for kind in COMBINATIONS if meld_key(kind, 1) in asked)):
            for sets in range(1, most_sets(kind, rules) + 1):
                if (key := meld_key(kind, sets)) in self._given and is_asked(kind, sets, rules):
                    figures = (*rules.meld_figures(kind)[: sets - 1], int(self._scaled(key)))
                    rules = replace(rules, meld_values=FrozenDict({**rules.meld_values, kind: figures}))
        return rules

    def rules(self) -> Rules:
        """Raises `RulesError` if the answers cannot go together."""
        if str(self.answer("bid_steps")).strip() and not self.unchecked.bid_steps:
            why = f"write each figure and its step like this: {ladder_example(self.unchecked)}"
            raise ContradictionError("bid_steps", "The steps cannot be read", why)
        return make_rules(self.base, **self.unchecked.house_rules())

    @property
    def _given(self) -> dict[str, Answer]:
        return self.games.get(self.base, {})

    def _scaled(self, key: str) -> Answer:
        answer = self._given[key]
        scaled = preset(self.base, self.scale).scaled
        return _converted(key, answer, lambda tens: tens and max(scaled(tens), 1))


def answer_in(rules: Rules, key: str) -> Answer:
    """The answer that these rules give to a question."""
    if key.startswith("meld_values."):
        _, kind, sets = key.split(".")
        return rules.meld_figures(kind)[int(sets) - 1]
    if key == "bid_steps":
        return ", ".join(f"{figure} by {step}" for figure, step in rules.bid_steps)
    answer: Answer = -(rules.lose_at or 0) if key == "lose_at" else getattr(rules, key)
    return answer


def _as_rule(key: str, answer: Answer) -> object:
    if key == "bid_steps":
        steps = [_STEP.fullmatch(part.strip()) for part in re.split("[,;]", str(answer)) if part.strip()]
        pairs = tuple((int(step[1]), int(step[2])) for step in steps if step)
        return pairs if len(pairs) == len(steps) and all(map(all, pairs)) else ()
    return (-int(answer) or None) if key == "lose_at" else answer


def _answers_for(way: str) -> dict[str, Answer]:
    rules = WAYS[way].rules
    return Answers().showing(rules).games[rules.base]


def is_asked(kind: str, sets: int, rules: Rules) -> bool:
    """A double has a figure of its own only if doubles earn a bonus and the meld is played at all."""
    return sets == 1 or (rules.double_bonus and rules.meld_figures(kind)[0] > 0)


def _is_figure(key: str) -> bool:
    return key in (*POINT_KEYS, "lose_at") or key.startswith("meld_values.")


def _suits_scale(key: str, figure: int, usual: Rules) -> bool:
    """Whether a winning score or lowest bid is so near this scale's own that it was surely typed for it."""
    return key in ("target", "min_bid") and getattr(usual, key) / 2 <= figure <= getattr(usual, key) * 2


def _in_tens(key: str, answer: Answer, scale: str) -> Answer:
    return _converted(key, answer, lambda figure: figure * 10 if scale == "ones" else figure)


def _converted(key: str, answer: Answer, convert: Callable[[int], int]) -> Answer:
    if key == "bid_steps":
        return re.sub("[0-9]+", lambda figure: str(convert(int(figure[0]))), str(answer))
    return convert(int(answer)) if _is_figure(key) else answer
