"""Find where the cards begin. A title is skipped only if nothing in it might be a card."""

from __future__ import annotations

import re
from difflib import get_close_matches

from engine.text.notation import words
from engine.text.notation.source import Source

_TITLE_WORDS = re.compile(
    r"(?:hand|deal|dealt|dealer|card|game|round|trick|board|table|pinochle|night|north|east|south|west"
    r"|player|partner|example|sample|test|data|page|date|sheet|sep|what|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|january|february|march|april|may|june|july|august|september|october|november|december)s?[0-9]*"
)
# English that happens to be spelled with the letters of ranks and suits.
_ENGLISH = re.compile(r"a|a[mnst]|to|ad[ds]|ask|act|cash|[ch]at|[cdhs]ad|dads|has|that|task|stats?|stack")
_CARD_LETTERS = frozenset("akqjtshdc")
_CARD_WORDS = frozenset({*words.RANK_WORDS, *words.RANK_PLURALS, *words.SUIT_WORDS, "joker", "jokers"})
_VOCABULARY = sorted({*_CARD_WORDS, *words.OTHER_RANKS, *words.VOIDS, *words.COUNTS})
_JOINING = words.FILLERS | words.LINKS
_WORD = re.compile(r"[^\W_]+(?:'(?:s|t|d|ve|ll|re|m)\b)?")
_CARD = re.compile(r"(?:10|[9akqjt])[shdc]")
_SIGN = re.compile("[♠♥♦♣\U0001f0a0-\U0001f0ff]")
_DATE = re.compile(r"\b(?:\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.](?:\d{4}|[2-8]\d)|\d\d?:\d\d)\b")


def cards_start(source: Source) -> int:
    """The position after any title lines, and after a label such as "My hand:" on the first line of cards."""
    start = 0
    for line in source.folded.split("\n"):
        end = start + len(line)
        blank = not line.strip(" \u200b,;\"'-=_*#[]{}")
        if not blank and not _is_title(source, start, end):
            for colon in (line.rfind(":"), line.find(":")):
                if colon > 0 and _is_title(source, start, start + colon):
                    return start + colon + 1
            return start
        start = end + 1
    return 0  # With no cards below it, a line is not a title.


def _is_title(source: Source, start: int, end: int) -> bool:
    line = source.folded[start:end]
    if _SIGN.search(line):
        return False
    line = _DATE.sub(lambda date: "date".ljust(len(date[0])), line)
    found = list(_WORD.finditer(line))
    spellings = [match[0] for match in found]
    titled = any(map(_TITLE_WORDS.fullmatch, spellings))
    if not titled and not any(map(_is_ordinary, spellings)):
        return False
    shouted = source.text[start:end].isupper()
    for at, match in enumerate(found):
        word = match[0]
        before = spellings[at - 1] if at else ""
        after = spellings[at + 1] if at + 1 < len(found) else ""
        capitals = source.text[start + match.start() : start + match.end()].isupper() and not shouted
        if word.isdigit():
            # "Hand 9" is numbered; in "Hand: 10 9" and "Spdes 9" the digits may be ranks.
            numbered = titled and not before.isdigit() and not line[: match.start()].rstrip().endswith(":")
            doubtful = bool(re.fullmatch("(?:10|[19])+", word)) and not numbered
        elif word in ("a", "as"):
            doubtful = (word == "as" and capitals) or not after or not _may_follow_english(after)
        elif word == "club":
            doubtful = not _is_ordinary(before) and before not in ("the", "at")
        elif _ENGLISH.fullmatch(word) or _TITLE_WORDS.fullmatch(word) or "'" in word:
            doubtful = False
        else:
            doubtful = word in _CARD_WORDS or _is_like_cards(word, capitals)
            doubtful = doubtful or (not titled and _is_like_a_card_word(word))
        if doubtful:
            return False
    return True


def _may_follow_english(word: str) -> bool:
    return word == "a" or word in words.FILLERS - {"and"} or (word not in _JOINING and _foreign(word) > 0)


def _is_ordinary(word: str) -> bool:
    """A word that is neither part of the notation nor a slip of the finger away from it."""
    if len(word) < 3 or word in _JOINING or _foreign(word) < 2:
        return False
    return "'" in word or (word.isalpha() and not _is_like_a_card_word(word))


def _is_like_cards(word: str, capitals: bool) -> bool:
    if _foreign(word) == 0:
        return not re.fullmatch(r"[0-9]+th|[0-9]*1st", word)
    cards = len(_CARD.findall(word))
    if cards > 1 and cards * 4 > len(word):
        return True
    return _foreign(word) == 1 and len(word) > 1 and (capitals or word.startswith(("9", "10")))


def _is_like_a_card_word(word: str) -> bool:
    return word in _VOCABULARY or (len(word) < 12 and bool(get_close_matches(word, _VOCABULARY, 1, 0.75)))


def _foreign(word: str) -> int:
    """How many letters are neither a rank nor a suit."""
    return sum(char.isalpha() and char not in _CARD_LETTERS for char in word)
