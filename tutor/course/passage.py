"""A few sentences whose terms explain themselves when clicked or tapped."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path
from typing import Literal

import streamlit as st

from engine import Rules
from tutor.course.glossary import pieces

_WEB = Path(__file__).parent / "web"
_PASSAGE = st.components.v2.component(
    "pinochle_passage",
    js=(_WEB / "passage.js").read_text(encoding="utf-8"),
    css=(_WEB / "passage.css").read_text(encoding="utf-8"),
)


def passage(
    text: str,
    rules: Rules,
    *,
    title: str = "",
    tone: Literal["lesson", "right", "wrong"] = "lesson",
    steps: tuple[int, int] | None = None,
    key: str,
) -> None:
    """`steps` is this step's index and how many there are. When it changes, the passage scrolls into view."""
    cut = [asdict(piece) for piece in pieces(text, rules)]
    _PASSAGE(key=key, data={"title": title, "tone": tone, "steps": steps, "pieces": cut})
