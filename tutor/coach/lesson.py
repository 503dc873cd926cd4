"""What a decision teaches."""

from __future__ import annotations

from typing import NamedTuple

from engine.strategies.principles import PRINCIPLES
from tutor.coach.themes import THEMES


class Lesson(NamedTuple):
    theme: str  # a key of THEMES
    idea: str  # to be used on the next hand. It names no card, and is empty if none can be shown
    reasons: tuple[str, ...]  # the idea applied to these cards, and then the figures

    def followed_by(self, reason: str | None) -> Lesson:
        return self._replace(reasons=(*self.reasons, reason)) if reason else self

    @property
    def sentences(self) -> tuple[str, ...]:
        return (self.idea, *self.reasons) if self.idea else self.reasons

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


def lesson_on(theme: str, *reasons: str | None) -> Lesson:
    return Lesson(theme, THEMES[theme].lesson, tuple(filter(None, reasons)))


def principle_of(rule: str) -> str | None:
    """The first principle named in the rule of one of Veteran's decisions."""
    return next((name for name in rule.split() if name in PRINCIPLES), None)
