"""Read cards as people write them. Doubtful text is refused, never guessed at.

Nothing here knows the pack: the caller checks how many cards and copies there are.
"""

from __future__ import annotations

from engine.basics.cards import FACES, Card, Suit
from engine.errors import NotationError
from engine.text.notation.ambiguity import check
from engine.text.notation.groups import read_groups
from engine.text.notation.source import Source, quote
from engine.text.notation.titles import cards_start
from engine.text.notation.tokens import read_lines
from engine.text.notation.words import SUIT_SPELLINGS

__all__ = ["MAX_LENGTH", "cards_in", "read_card", "read_cards", "read_suit"]

MAX_LENGTH = 10_000

_FACES = frozenset(FACES)


def read_cards(text: str) -> tuple[Card, ...]:
    """The cards in `text`, in the order written.

    >>> read_cards("♥10 9 ♠AK")
    ('TH', '9H', 'AS', 'KS')
    """
    _check_length(text)
    words = text.split()
    if _FACES.issuperset(words):
        return tuple(words)
    source = Source(text)
    groups = read_groups(source, read_lines(source, cards_start(source)))
    check(source, groups)
    return tuple(rank.value + group.suit.value for group in groups for rank in group.ranks)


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
    _check_length(text)
    spelling = Source(text).folded.replace("\u200b", "").strip(" \n.'\"")
    if spelling in SUIT_SPELLINGS:
        return SUIT_SPELLINGS[spelling]
    problem = f"{quote(text)} is not a suit" if text.strip() else "No suit was given"
    raise NotationError(f"{problem}: write spades, hearts, diamonds or clubs, or S, H, D or C.")


def _check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise NotationError(
            f"The text is too long to be cards: {len(text):,} characters, and the limit is {MAX_LENGTH:,}."
        )
