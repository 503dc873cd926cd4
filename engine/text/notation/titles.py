"""Find the cards in a file or a message. Words are passed over only if none of them might be a card."""

from __future__ import annotations

import re
import unicodedata
from difflib import get_close_matches

from engine.text.notation import words
from engine.text.notation.source import Source

_TITLE_WORDS = re.compile(
    r"(?:hand|deal|dealt|dealer|card|game|round|trick|board|table|pinochle|night|north|east|south|west"
    r"|play|player|partner|example|sample|test|data|page|date|sheet|sep|what|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|january|february|march|april|may|june|july|august|september|october|november|december)s?[0-9]*"
)
# English that happens to be spelled with the letters of ranks and suits.
_ENGLISH = re.compile(r"a|a[mnst]|to|ad[ds]|ask|act|cash|[ch]at|[cdhs]ad|dads|ha[ds]|that|task|stats?|stack")
_CARD_LETTERS = frozenset("akqjtshdc")
_CARD_WORDS = frozenset({*words.RANK_WORDS, *words.RANK_PLURALS, *words.SUIT_WORDS, "joker", "jokers"})
_VOCABULARY = sorted({*_CARD_WORDS, *words.OTHER_RANKS, *words.VOIDS, *words.COUNTS})
_JOINING = words.FILLERS | words.LINKS
_WORD = re.compile(r"[^\W_]+(?:'(?:s|t|d|ve|ll|re|m)\b)?")
_CARD = re.compile(r"(?:10|[9akqjt])[shdc]")
_SIGN = re.compile("[♠♥♦♣\U0001f0a0-\U0001f0ff]")
_DATE = re.compile(r"\b(?:\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.](?:\d{4}|[2-8]\d)|\d\d?:\d\d)\b")
_SEAT_HEADING = re.compile(r"\W*(?:[new]|n[-/]?s|e[-/]?w)\W*")
_NAME = re.compile(r"""[ "']*(?:([^\W\d_]+|\d+) ?:|(\d+)\))""")
_DOTTED = re.compile(r"[^.:♠♥♦♣shdc]*(?:\.[^.:♠♥♦♣shdc]*){3}")
_SUIT_THEN_RANKS = re.compile(
    r" *(?:[♠♥♦♣shdc]|spades|hearts|diamonds|clubs)[\u200b: ]*(?:10|[9akqjtxn])+\b(?! ?:)"
)
_LEAD_IN = re.compile(
    r"\b(?:had|have|held|hold|holding|got|dealt|picked up|(?:hand|cards|mine) (?:was|were|is|are)"
    r"|(?:bid|do) (?:with|on))\b(?: this\b| these\b)?"
)
_QUESTION = re.compile(r"\b(?:what|how|should|would|could|can|do|is|was|any|worth|thoughts)\b")
_LONGEST_PHRASE = 200


def cards_span(source: Source) -> tuple[int, int]:
    """Where the cards are, between any title or opening words and a closing question or emoji."""
    start, text = _cards_start(source), source.folded
    end = len(text)
    while end > start and _is_closing(text[end - 1]):
        end -= 1
    if "?" in text[end:]:
        question = _QUESTION.search(text, max(start, end - _LONGEST_PHRASE), end)
        if question and not _might_hold_a_card(source, question.start(), end):
            end = question.start()
            while end > start and _is_closing(text[end - 1]):
                end -= 1
    return (start, end) if text[start:end].strip() else (0, len(text))


def is_title(text: str) -> bool:
    return _is_title(Source(text), 0, len(text))


def _is_closing(char: str) -> bool:
    is_emoji = unicodedata.category(char) in ("So", "Sk") and not _SIGN.match(char) and char != "\ufffd"
    return is_emoji or char in "?! \n\u200b"


def _cards_start(source: Source) -> int:
    start = 0
    for line in source.folded.split("\n"):
        end = start + len(line)
        blank = not line.strip(" \u200b,;\"'-=_*#[]{}")
        # Above single cards, NS may be one of them.
        is_seat = _SEAT_HEADING.fullmatch(line) and len(source.folded[end:].strip().partition("\n")[0]) > 4
        if not blank and not is_seat and not _is_title(source, start, end):
            return start + _label_length(source, start, line)
        start = end + 1
    return 0  # With no cards below it, a line is not a title.


def _label_length(source: Source, start: int, line: str) -> int:
    """Of "My hand:", "Jack:" or "I had" at the start of the first line of cards."""
    for mark in (line.rfind(":"), line.find(":"), line.find("?")):
        if mark > 0 and _is_title(source, start, start + mark):
            return mark + 1
    name = _NAME.match(line)
    length = name.end() if name and _is_name(name[1] or name[2], line[name.end() :]) else 0
    for lead_in in reversed(list(_LEAD_IN.finditer(line, length, _LONGEST_PHRASE))):
        if not _might_hold_a_card(source, start + length, start + lead_in.end()):
            return lead_in.end()
    return length


def _is_name(word: str, rest: str) -> bool:
    """Whether the word before a colon is a player or a number, and not a part of the cards after it."""
    if _DOTTED.match(rest):
        return not re.fullmatch(r"[akqjt19]|10", word) or rest.startswith(" ") or word.isdigit()
    if word in words.SUIT_SPELLINGS or re.fullmatch(r"(?:[akqjt][shdc])+|(?:[shdc][akqjt])+|[019]+", word):
        return False
    if word in words.RANK_WORDS or re.fullmatch("[akqjt]+", word):
        suit = "[shdc♠♥♦♣]" * (len(word) == 1)  # in "A: 9 ♥", the A may share the suit
        before_a_rank = re.match(rf" +(?:10|[9akqjtx]){suit}(?!\w*:)", rest) or _LEAD_IN.search(rest)
        return bool(before_a_rank or (len(word) > 1 and _SUIT_THEN_RANKS.match(rest)))
    return word not in _VOCABULARY


def _is_title(source: Source, start: int, end: int) -> bool:
    spellings = _WORD.findall(_without_dates(source.folded[start:end]))
    is_prose = any(map(_TITLE_WORDS.fullmatch, spellings)) or any(map(_is_ordinary, spellings))
    return is_prose and not _might_hold_a_card(source, start, end)


def _without_dates(line: str) -> str:
    return _DATE.sub(lambda date: "date".ljust(len(date[0])), line)


def _might_hold_a_card(source: Source, start: int, end: int) -> bool:
    line = _without_dates(source.folded[start:end])
    if _SIGN.search(line):
        return True
    found = list(_WORD.finditer(line))
    spellings = [match[0] for match in found]
    titled = any(map(_TITLE_WORDS.fullmatch, spellings))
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
            return True
    return False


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
    if "x" in word and word != "tax" and re.fullmatch("[akqjtxn0-9]{2,}", word):
        return True
    cards = len(_CARD.findall(word))
    if cards > 1 and cards * 4 > len(word):
        return True
    return _foreign(word) == 1 and len(word) > 1 and (capitals or word.startswith(("9", "10")))


def _is_like_a_card_word(word: str) -> bool:
    return word in _VOCABULARY or (len(word) < 12 and bool(get_close_matches(word, _VOCABULARY, 1, 0.75)))


def _foreign(word: str) -> int:
    """How many letters are neither a rank nor a suit."""
    return sum(char.isalpha() and char not in _CARD_LETTERS for char in word)
