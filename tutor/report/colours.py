"""The colours of the suits, for cards and for signs in text, wherever they are drawn."""

from __future__ import annotations

from typing import NamedTuple

from engine.basics.cards import SUIT_SIGNS, Suit


class Colour(NamedTuple):
    name: str  # as Markdown knows it
    card: str  # on the white face of a card
    sign: str  # in a sentence, where it is mixed with the text to suit a light or a dark page


_BLACK = Colour("", "#1b1b24", "currentColor")
_RED = Colour("red", "#c8202f", "#e5303f")
_BLUE = Colour("blue", "#1259c3", "#2f7df0")
_GREEN = Colour("green", "#12753a", "#14913f")


def _pack(four_colours: bool) -> dict[Suit, Colour]:
    return {"S": _BLACK, "H": _RED} | (
        {"D": _BLUE, "C": _GREEN} if four_colours else {"D": _RED, "C": _BLACK}
    )


def suit_css(four_colours: bool = False) -> str:
    """Sets `--suit-H`, `--sign-H` and so on, which also reach into every widget's shadow tree."""
    properties = (
        f"--suit-{suit}: {colour.card}; --sign-{suit}: color-mix(in srgb, {colour.sign} 72%, currentColor);"
        for suit, colour in _pack(four_colours).items()
    )
    return f":root {{ {' '.join(properties)} }}"


def markdown_signs(four_colours: bool) -> dict[int, str]:
    """For `str.translate`: colours the suit signs in Markdown."""
    named = {SUIT_SIGNS[suit]: colour.name for suit, colour in _pack(four_colours).items() if colour.name}
    return {ord(sign): f":{name}[{sign}]" for sign, name in named.items()}
