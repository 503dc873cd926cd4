"""Read some cards, one card or a suit."""

from __future__ import annotations

import re

from engine.basics.cards import FACES, Card, Suit
from engine.errors import NotationError
from engine.text.notation.ambiguity import check
from engine.text.notation.groups import read_groups
from engine.text.notation.source import SUIT_EMOJI, Source, quote
from engine.text.notation.titles import cards_span
from engine.text.notation.tokens import read_lines
from engine.text.notation.words import SUIT_SPELLINGS

MAX_LENGTH = 10_000

_SMALLEST_HAND = 12
_FACES = frozenset(FACES)
_RANKS = r"(?:10|[19akqjt]){1,12}"
_FOUR_GROUPS = re.compile(r"[\s,;/|]+".join([f"({_RANKS}|-)"] * 4))
_LOST_SIGN = re.compile(rf"\b{_RANKS} ?[?\ufffd]|[?\ufffd]:? ?{_RANKS}\b")


def read_cards(text: str) -> tuple[Card, ...]:
    """The cards in `text`, in the order written.

    >>> read_cards("♥10 9 ♠AK")
    ('TH', '9H', 'AS', 'KS')
    """
    check_length(text)
    words = text.split()
    if _FACES.issuperset(words):
        return tuple(words)
    return _hand_before_emoji(text) or _read(Source(text))


def _hand_before_emoji(text: str) -> tuple[Card, ...]:
    """A closing ❤️ or 🍀 is no suit if the hand is whole without it, unless it ends a card, as in K❤️."""
    runs = list(SUIT_EMOJI.finditer(text))
    if not runs:
        return ()
    start, end = runs[-1].span()
    if text[start - 1 : start].isalnum() and _cards_or_none(Source(text)):
        return ()
    for kept in (0, 1):  # the first sign of the run may be the last card's
        source = Source(text[: start + kept].ljust(end) + text[end:])
        if cards_span(source)[1] <= start + kept and len(cards := _cards_or_none(source)) >= _SMALLEST_HAND:
            return cards
    return ()


def _cards_or_none(source: Source) -> tuple[Card, ...]:
    try:
        return _read(source)
    except NotationError:
        return ()


def _read(source: Source) -> tuple[Card, ...]:
    start, end = cards_span(source)
    if len(lost := list(_LOST_SIGN.finditer(source.folded, start))) > 1:
        problem = "seems to have lost its suit sign: save the file as CSV UTF-8, or write S, H, D and C"
        raise source.error(*lost[0].span(), problem)
    if dotted := _dotted(source.folded[start:end]):
        problem = f"has no suits: if they are in the order ♠ ♥ ♦ ♣, write {dotted}"
        raise source.error(end - len(source.folded[start:end].lstrip()), end, problem)
    groups = read_groups(source, read_lines(source, start, end))
    check(source, groups)
    return tuple(rank.value + group.suit.value for group in groups for rank in group.ranks)


def dotted_form(text: str) -> str | None:
    """What four groups of ranks with no suits would be in the order ♠ ♥ ♦ ♣, for the writer to confirm.

    >>> dotted_form("AKQ T9 J9 ATKJJ")
    'AKQ.T9.J9.ATKJJ'
    """
    source = Source(text[:MAX_LENGTH])
    return _dotted(source.folded[slice(*cards_span(source))])


def _dotted(folded: str) -> str | None:
    found = _FOUR_GROUPS.fullmatch(folded.strip(' \n"').removesuffix("."))
    dotted = ".".join(found.groups()).upper().replace("-", "") if found else ""
    return dotted if len(dotted) > len("10.10.10.10") else None  # and not four single cards


def cards_in(text: str) -> tuple[Card, ...]:
    """No cards if the text is anything else."""
    try:
        return read_cards(text)
    except NotationError:
        return ()


def read_card(text: str) -> Card:
    """Exactly one card, in any notation."""
    cards = read_cards(text)
    if not cards:
        raise NotationError("One card is needed, such as AS or 10♥, but none was given.")
    if len(cards) > 1:
        raise NotationError(f"One card is needed, but {quote(text)} is {len(cards)} cards.")
    return cards[0]


def read_suit(text: str) -> Suit:
    """A suit's letter, name or sign."""
    check_length(text)
    spelling = Source(text).folded.replace("\u200b", "").strip(" \n.'\"")
    if spelling in SUIT_SPELLINGS:
        return SUIT_SPELLINGS[spelling]
    problem = f"{quote(text)} is not a suit" if text.strip() else "No suit was given"
    raise NotationError(f"{problem}: write spades, hearts, diamonds or clubs, or S, H, D or C.")


def check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise NotationError(
            f"The text is too long to be cards: {len(text):,} characters, and the limit is {MAX_LENGTH:,}."
        )
