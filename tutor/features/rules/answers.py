"""The answers on the Rules page, which unlike `Rules` may contradict one another."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from engine import Rules, make_rules
from engine.basics.frozen import FrozenDict
from engine.rules.games import MELD_FIGURES, POINT_KEYS, PRESETS, most_sets, preset
from tutor.features.rules.questions import Answer, questions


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
        house = rules.house_rules()
        house.pop("meld_values", None)
        for kind, figures in rules.meld_values.items():
            house |= {meld_key(kind, sets): figure for sets, figure in enumerate(figures, 1)}
        given = {key: _in_tens(key, answer, rules.scale) for key, answer in house.items()}
        return Answers(rules.base, {**self.games, rules.base: given})

    def answering(self, key: str, answer: Answer | None) -> Answers:
        """The usual answer, for which None also stands, is not kept, so that it goes on following the others."""
        if key == "base":
            return replace(self, base=str(answer))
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
        if key.startswith("meld_values."):
            _, kind, sets = key.split(".")
            return self.unchecked.meld_figures(kind)[int(sets) - 1]
        answer: Answer = getattr(self.unchecked, key)
        return answer

    @property
    def scale(self) -> str:
        return str(self._given.get("scale", PRESETS[self.base].scale))

    @cached_property
    def unchecked(self) -> Rules:
        """The answers to the questions that apply, as rules that may not agree."""
        usual = preset(self.base, self.scale)
        plain: dict[str, Any] = {key: self._scaled(key) for key in self._given if "." not in key}
        asked = {question.key for question in questions(replace(usual, **plain))}
        rules = replace(usual, **{key: answer for key, answer in plain.items() if key in asked})
        for kind in MELD_FIGURES:
            for sets in range(1, most_sets(kind, rules) + 1):
                if (key := meld_key(kind, sets)) in self._given and is_asked(kind, sets, rules):
                    figures = (*rules.meld_figures(kind)[: sets - 1], int(self._scaled(key)))
                    rules = replace(rules, meld_values=FrozenDict({**rules.meld_values, kind: figures}))
        return rules

    def rules(self) -> Rules:
        """Raises `RulesError` if the answers cannot go together."""
        return make_rules(self.base, **self.unchecked.house_rules())

    @property
    def _given(self) -> dict[str, Answer]:
        return self.games.get(self.base, {})

    def _scaled(self, key: str) -> Answer:
        answer = self._given[key]
        if not _is_figure(key) or not answer:
            return answer
        return max(preset(self.base, self.scale).scaled(int(answer)), 1)


def is_asked(kind: str, sets: int, rules: Rules) -> bool:
    """A double has a figure of its own only if doubles earn a bonus and the meld is played at all."""
    return sets == 1 or (rules.double_bonus and rules.meld_figures(kind)[0] > 0)


def _is_figure(key: str) -> bool:
    return key in POINT_KEYS or key.startswith("meld_values.")


def _suits_scale(key: str, figure: int, usual: Rules) -> bool:
    """Whether a winning score or lowest bid is so near this scale's own that it was surely typed for it."""
    return key in ("target", "min_bid") and getattr(usual, key) / 2 <= figure <= getattr(usual, key) * 2


def _in_tens(key: str, answer: Answer, scale: str) -> Answer:
    return int(answer) * 10 if _is_figure(key) and scale == "ones" else answer
