"""Cut text into ranks, suits and the few words that join them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from engine.text.notation import words
from engine.text.notation.source import UNSEEN, Source


class Kind(Enum):
    RANK = auto()
    SUIT = auto()
    LINK = auto()
    VOID = auto()
    DOT = auto()
    COUNT = auto()


@dataclass(frozen=True, slots=True)
class Token:
    kind: Kind
    value: str
    spelling: str
    start: int
    end: int
    before: str = " "  # the separators on each side, empty where two tokens touch
    after: str = " "


_NO_SUCH_CARD = "is not a Pinochle card: the ranks are A, 10, K, Q, J and 9"

_SEPARATORS = frozenset(" ,;:|/\\-+&=_*()[]{}<>'\"!")
_PIECE = re.compile(
    r"(?P<plural>(?:10|[9akqjt])'?s(?= +(?:of|in)\b))|pair +of\b|[^\W_]+(?:'s\b(?!'))?|[^\u200b]"
)
_LETTER = re.compile(r"10|.")
_LETTERS = re.compile(r"(?:10|[19akqjtshdc])+")
# X and N are ranks only in words that are plainly cards, which HAND and THANKS are not.
_WITH_X_OR_N = re.compile(r"(?:(?:10|[9akqjtxn])[shdc])+|(?:[shdc](?:10|[9akqjtxn]))+|(?:10|[9akqjtxn])+")
_RANK_LETTERS = words.RANK_LETTERS | {"x": "T", "n": "9"}
_OTHER_CARD = re.compile(r"[0-9]+[shdc]?|[shdc][0-9]+")
_UNICODE_CARDS = range(0x1F0A0, 0x1F100)
_UNICODE_RANKS = {0x1: "A", 0x9: "9", 0xA: "T", 0xB: "J", 0xD: "Q", 0xE: "K"}
_UNICODE_SUITS = {0xA: "S", 0xB: "H", 0xC: "D", 0xD: "C"}


def read_lines(source: Source, start: int, end: int) -> list[list[Token]]:
    """The tokens of each line that has any, with "two jacks" written out as two ranks."""
    lines = []
    for text in source.folded[start:end].split("\n"):
        if tokens := list(_scan(source, start, start + len(text))):
            lines.append(_with_gaps(source, tokens, start, start + len(text)))
        start += len(text) + 1
    _check_x_and_n(source, lines)
    spelled = any(_is_rank_word(token) for line in lines for token in line)
    return [list(_counted(source, line, spelled)) for line in lines]


def _scan(source: Source, start: int, end: int) -> Iterator[Token]:
    for match in _PIECE.finditer(source.folded, start, end):
        piece, span = match[0], match.span()
        if piece in _SEPARATORS or piece in words.FILLERS:
            continue
        if match["plural"]:
            yield Token(Kind.RANK, words.RANK_LETTERS[piece.rstrip("'s")], "plural", *span)
        elif piece in words.RANK_PLURALS:
            yield Token(Kind.RANK, words.RANK_PLURALS[piece], "plural", *span)
        elif piece in words.RANK_WORDS:
            yield Token(Kind.RANK, words.RANK_WORDS[piece], piece, *span)
        elif piece in words.SUIT_SPELLINGS:
            yield Token(Kind.SUIT, words.SUIT_SPELLINGS[piece], piece, *span)
        elif piece in words.LINKS:
            yield Token(Kind.LINK, "", piece, *span)
        elif piece in words.VOIDS:
            yield Token(Kind.VOID, "", piece, *span)
        elif (word := piece.partition(" ")[0]) in words.COUNTS:
            yield Token(Kind.COUNT, "", word, *span)
        elif piece in ".…":
            yield from [Token(Kind.DOT, "", piece, *span)] * (1 if piece == "." else 3)
        elif ord(piece[0]) in _UNICODE_CARDS:
            yield from _picture(source, piece, *span)
        elif _LETTERS.fullmatch(piece) or (
            _WITH_X_OR_N.fullmatch(piece) and "n" not in source.text[slice(*span)]
        ):
            for letter in _LETTER.finditer(source.folded, *span):
                if letter[0] in _RANK_LETTERS:
                    yield Token(Kind.RANK, _RANK_LETTERS[letter[0]], letter[0], *letter.span())
                else:
                    yield Token(Kind.SUIT, letter[0].upper(), letter[0], *letter.span())
        else:
            raise source.error(*_unknown(source, piece, *span))


def _check_x_and_n(source: Source, lines: list[list[Token]]) -> None:
    """A capital X is a ten and N a nine, where nothing else can be meant."""
    tokens = [token for line in lines for token in line]
    usual = {token.value for token in tokens if token.spelling not in ("x", "n")}
    firsts = {line[0].start for line in lines}
    for token in tokens:
        if token.spelling == "x" and (source.text[token.start] == "x" or "T" in usual):
            raise source.error(
                token.start, token.end, "could be any low card: which is it? Write 10 for a ten"
            )
        if token.spelling == "n":
            leads = (
                token.start in firsts
                and token.after
                and not source.folded.startswith((" of ", "."), token.end)
            )
            if leads or ":" in source.folded[token.end : token.end + 2] or "9" in usual:
                raise source.error(token.start, token.end, "could be North or a nine: write 9 for a nine")


def _picture(source: Source, char: str, start: int, end: int) -> Iterator[Token]:
    suit, rank = divmod(ord(char) & 0xFF, 16)
    if suit not in _UNICODE_SUITS or rank not in _UNICODE_RANKS:
        raise source.error(start, end, _NO_SUCH_CARD)
    yield Token(Kind.RANK, _UNICODE_RANKS[rank], char, start, end)
    yield Token(Kind.LINK, "", char, start, end)
    yield Token(Kind.SUIT, _UNICODE_SUITS[suit], char, start, end)


def _unknown(source: Source, piece: str, start: int, end: int) -> tuple[int, int, str]:
    """The part of an unreadable word to point at, and what is wrong with it."""
    if piece in words.OTHER_RANKS or _OTHER_CARD.fullmatch(piece):
        return start, end + source.folded.startswith(tuple("♠♥♦♣"), end), _NO_SUCH_CARD
    if re.fullmatch(r"[0-9akqjtshdc]+", piece):
        # One bad card in a long run: the whole run would not fit in the message.
        good = _LETTERS.match(piece)
        at = good.end() if good else 0
        if piece[0] in "shdc":
            return start + at - (piece[at - 1] in "shdc"), start + at + 1, _NO_SUCH_CARD
        return start + at, start + at + 1 + piece.startswith(tuple("shdc"), at + 1), _NO_SUCH_CARD
    return start, end, "is not a card: write cards like AS, 10♥ or queen of clubs"


def _with_gaps(source: Source, tokens: list[Token], start: int, end: int) -> list[Token]:
    ends = [start, *(token.end for token in tokens)]
    starts = [*(token.start for token in tokens), end]
    gaps = [source.folded[a:b].replace(UNSEEN, "") for a, b in zip(ends, starts, strict=True)]
    gaps[0], gaps[-1] = " " + gaps[0], gaps[-1] + " "
    return [replace(token, before=gaps[i], after=gaps[i + 1]) for i, token in enumerate(tokens)]


def _is_rank_word(token: Token) -> bool:
    return token.spelling in words.RANK_WORDS or token.spelling == "plural"


def _counted(source: Source, line: list[Token], spelled: bool) -> Iterator[Token]:
    """Apply counts. Before a rank in words, "a" and "1" are counts and not an ace and a ten."""
    lettered = any(token.spelling in ("k", "q", "j", "t") for token in line)
    count = None
    for token, following in zip(line, [*line[1:], None], strict=True):
        ahead = following if token.after.isspace() else None
        if token.kind is Kind.COUNT:
            if ahead and (_is_rank_word(ahead) or ahead.spelling == "pair"):
                count = token
                continue
            if ahead and ahead.kind is Kind.RANK:
                raise source.error(token.start, ahead.end, "could be a count or a card: write each card out")
            end = following.end if following and not token.after else token.end
            raise source.error(token.start, end, _NO_SUCH_CARD)
        if token.spelling in ("a", "1") and token.before and ahead:
            if ahead.spelling == "pair" or (_is_rank_word(ahead) and not lettered):
                continue
            article = token.spelling == "a" and spelled and not lettered and ahead.spelling in ("9", "10")
            if article or _is_rank_word(ahead):
                raise source.error(
                    token.start, ahead.end, "could be one card or two: write all ranks as words or as letters"
                )
        if count:
            yield from [replace(token, start=count.start)] * words.COUNTS[count.spelling]
            count = None
        elif token.spelling == "plural":
            raise source.error(token.start, token.end, 'does not say how many: write it like "two jacks"')
        else:
            yield token
