"""A few sentences whose terms explain themselves when clicked or tapped."""

from __future__ import annotations

from dataclasses import asdict
from typing import Literal

from engine import Rules
from tutor.features.course.glossary import pieces
from tutor.ui.widgets.assets import component

_PASSAGE = component("passage.js", "passage.css")


def passage(
    text: str,
    rules: Rules,
    *,
    title: str = "",
    tone: Literal["lesson", "right", "wrong"] = "lesson",
    steps: tuple[int, int] | None = None,
    scrolls: bool = True,
    key: str,
) -> None:
    """`steps` is this step's index and how many there are. When it changes, the passage `scrolls` into view."""
    cut = [asdict(piece) for piece in pieces(text, rules)]
    _PASSAGE(key=key, data={"title": title, "tone": tone, "steps": steps, "scrolls": scrolls, "pieces": cut})
