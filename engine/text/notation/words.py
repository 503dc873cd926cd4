"""The vocabulary of written cards, in lower case."""

from engine.basics.cards import RANK_NAMES, SUIT_NAMES, SUIT_SIGNS

RANK_LETTERS = {rank.lower(): rank for rank in RANK_NAMES} | {"10": "T", "1": "T"}
RANK_WORDS = {name: rank for rank, name in RANK_NAMES.items()}
RANK_PLURALS = {name + "s": rank for name, rank in RANK_WORDS.items()}

SUIT_WORDS = {word: suit for suit, name in SUIT_NAMES.items() for word in (name, name[:-1])}
SUIT_SPELLINGS = (
    SUIT_WORDS | {suit.lower(): suit for suit in SUIT_NAMES} | {sign: s for s, sign in SUIT_SIGNS.items()}
)

COUNTS = {"one": 1, "two": 2, "both": 2, "pair": 2, "three": 3, "four": 4, "2": 2, "3": 3, "4": 4}
LINKS = frozenset({"of", "in"})
VOIDS = frozenset({"void", "none", "no"})
FILLERS = frozenset({"and", "the", "an", "plus"})

# Cards of other packs, named so that the message can say why they are refused.
OTHER_RANKS = frozenset({"two", "deuce", "three", "four", "five", "six", "seven", "eight", "joker"})
