"""The words of the game, what they mean under a table's rules, and where they occur in a text."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass

from engine import PinochleError, Rules
from tutor.features.course.figures import fill


@dataclass(frozen=True)
class Term:
    name: str
    pattern: str  # the forms that it takes in a sentence
    meaning: str
    here: str = ""  # what this table's rules add, where they have it
    needs: Callable[[Rules], object] = lambda rules: True

    def is_in_use(self, rules: Rules) -> bool:
        try:
            fill(self.here, rules)  # a meld that is switched off has no figure
        except PinochleError:
            return False
        return bool(self.needs(rules))

    def explained(self, rules: Rules) -> str:
        here = fill(self.here, rules) if self.is_in_use(rules) else "It is not used at this table."
        return f"{self.meaning} {here}".strip()


def _with_bids(name: str, pattern: str, meaning: str, here: str = "") -> Term:
    return Term(name, pattern, meaning, here, lambda rules: rules.has_auction)


# Where two overlap, the longer comes first.
TERMS = (
    Term("Follow suit", r"follow(?:s|ing)? suit", "To play a card of the suit that was led."),
    Term("Side suit", r"side suits?", "Any of the three suits that are not trump."),
    Term("Suit", r"suits?", "One of the four families of cards: spades ♠, hearts ♥, diamonds ♦ and clubs ♣."),
    Term("Rank", r"ranks?", "A card's height in its suit.", "From the top: {ranks}."),
    Term(
        "Hand", r"hands?(?! over)", "The cards that you hold. Also one whole deal, from dealing to scoring."
    ),
    Term("Trick points", r"trick points?", "What the cards that you win are worth.", "{rule.last_trick}"),
    Term("Trick", r"tricks?", "One card from each player in turn. The winner takes them, and leads next."),
    Term("Lead", r"lead(?:s|ing)?|led", "To play the first card of a trick."),
    Term(
        "Partner",
        r"partners?",
        "With four players, the one opposite you. The two of you score together.",
        needs=lambda rules: rules.has_partners,
    ),
    Term(
        "Drawing trump",
        r"draw(?:s|ing)? trumps?",
        "Leading trumps so that the opponents must follow, until they have none.",
    ),
    Term(
        "Trump",
        r"trump(?:s|ed|ing)?",
        "The suit that beats the other three in this deal. To trump is to play one on another suit.",
    ),
    Term(
        "Discard",
        r"discard(?:s|ed)?",
        "To play a card that is neither of the suit led nor a trump. It loses.",
    ),
    Term("House rule", r"house rules?", "A rule on which tables differ. Set yours on the Rules page."),
    Term("Counter", r"counters?", "A card that scores when it is won in a trick.", "Here: {card_values}."),
    Term(
        "Meld bid",
        r"meld bids?",
        "A jump in the bidding that, by agreement, tells your partner how much meld you hold.",
        needs=lambda rules: rules.meld_bids,
    ),
    Term(
        "Aces bid",
        r"aces bids?",
        "An opening bid of one step over the minimum that, by agreement, shows aces around.",
        needs=lambda rules: rules.aces_bid,
    ),
    Term(
        "Save bid",
        r"save bids?",
        "An opening bid by the dealer's partner, made only so that the dealer is not stuck.",
        needs=lambda rules: rules.save_bid,
    ),
    Term(
        "Leadback",
        r"leadback",
        "A jack played under partner's winning ace that, by agreement, asks for that suit again.",
        needs=lambda rules: rules.leadback,
    ),
    Term(
        "Convention",
        r"conventions?",
        "An agreed meaning for a call or a card, which the whole table knows.",
        needs=lambda rules: rules.has_partners,
    ),
    Term(
        "Meld",
        r"meld(?:s|ed|ing)?",
        "A group of cards that scores for being held together. To meld is to show it.",
    ),
    Term("Royal marriage", r"royal marriages?", "The king and queen of trump.", "Worth {royal_marriage}."),
    Term("Marriage", r"marriages?", "The king and queen of one suit.", "Worth {marriage} in a side suit."),
    Term("Run", r"runs?(?! out)", "The ace, ten, king, queen and jack of trump.", "Worth {run}."),
    Term("Dix", r"dix", "The nine of trump, said “deece”.", "Worth {dix}."),
    Term(
        "Around",
        r"(?:(?:ace|king|queen|jack)s )?arounds?",
        "An ace in every suit, or likewise a king, a queen or a jack.",
    ),
    Term(
        "Pinochle",
        r"(?-i:pinochles?)",
        "The queen of spades with the jack of diamonds. Say “pee-nuckle”.",
        "Worth {pinochle}.",
    ),
    Term("Double", r"double(?!-)", "A meld held twice over. It often scores far more than two singles."),
    Term("Roundhouse", r"roundhouse", "A marriage in every suit.", "{roundhouse_scores}"),
    Term(
        "Class",
        r"class(?:es)?",
        "Runs and marriages are one class of meld, arounds another, pinochles a third. A card can serve in each.",
    ),
    _with_bids("Auction", r"auction", "The round of bidding that decides who names trump."),
    _with_bids("Bidder", r"bidders?", "The player who bid highest. With a partner, the two are the bidders."),
    _with_bids(
        "Bid", r"bids?|bidding", "A promise to score at least that much from meld and tricks together."
    ),
    _with_bids(
        "Contract", r"contracts?", "The winning bid. It is made if the bidders score at least that much."
    ),
    _with_bids(
        "Count",
        r"(?<=\bthe )count|(?<=\bwhole )count",
        "What a hand is worth in the auction, worked out in your head: meld, plus your tricks, plus the help to expect.",
        "For your tricks, count {tricks_rule}. For {help_name}, count {help_rule}. {calls_rule}",
    ),
    _with_bids(
        "Limit",
        r"limits?",
        "The highest bid to make with a hand if an opponent keeps bidding. At the table, go by the count. "
        "The tutor finds it by playing deals out, so its figure can differ from the count.",
    ),
    Term("Dealer", r"dealer", "The player who dealt. The deal moves one place to the left each time."),
    _with_bids(
        "Pass",
        r"pass(?:es|ed|ing)?",
        "In the auction, to drop out.",
        "{passing}",
    ),
    _with_bids("Defender", r"defend(?:ers?|ed|ing)?", "A player who is against the bidder."),
    _with_bids(
        "Set",
        r"(?<=\bis )set|(?<=\bare )set|(?<=\bbe )set|(?<=bidder )set|(?:go|goes|going|went|being) set",
        "Short of the bid.",
        "When the bidders go set, {when_set}.",
    ),
    Term(
        "Throw in",
        r"throws? in|thrown in",
        "To give up as bidder before the first lead, and be set.",
        needs=lambda rules: rules.throw_in,
    ),
    Term(
        "Shoot the moon",
        r"shoot the moon",
        "To undertake as bidder to win every trick.",
        needs=lambda rules: rules.moon,
    ),
    Term("Ruff", r"ruff(?:s|ed|ing)?", "To play a trump on a suit of which you have none."),
    Term("Void", r"void", "Holding no cards of a suit."),
    Term("Bare", r"bare", "With no smaller card of its suit beside it in the hand."),
    Term("Cash", r"cash(?:ing)?", "To lead a winning card and take its trick while you can."),
    Term(
        "Widow",
        r"widow|kitty",
        "The cards dealt face down, which go to the bidder. Also called the kitty.",
        needs=lambda rules: rules.widow,
    ),
    Term(
        "Bury",
        r"bury(?:ing)?|buried",
        "To put cards aside after taking the widow.",
        needs=lambda rules: rules.widow,
    ),
    Term(
        "Stock",
        r"stock",
        "In two-handed, the undealt cards, from which both players draw after a trick.",
        needs=lambda rules: not rules.has_auction,
    ),
    Term(
        "Declare out",
        r"declar(?:e|ing) out",
        "In two-handed, to stop play and claim the game. A claim that falls short loses it.",
        needs=lambda rules: not rules.has_auction and not rules.deals,
    ),
    Term("Standard", r"(?-i:Standard)", "The computer player that follows a short list of simple rules."),
    Term(
        "Veteran", r"(?-i:Veteran)", "The computer player that follows the principles of a good club player."
    ),
    Term(
        "Expert", r"(?-i:Expert)", "The strongest computer player. It tries each move on many imagined deals."
    ),
)

_ANY = re.compile("|".join(rf"\b({term.pattern})\b" for term in TERMS), re.IGNORECASE)
_STARRED = re.compile(r"\*([^*\s][^*]*)\*")


@dataclass(frozen=True)
class Piece:
    """A stretch of plain text."""

    text: str
    is_new: bool = False
    meaning: str = ""


def terms_about(sought: str, rules: Rules) -> list[Term]:
    """The terms that `sought` names, in any form such as “melding”, then those in use that mention it."""
    named, part = terms_in(sought), sought.strip().lower()
    in_use = (term for term in TERMS if term.is_in_use(rules))
    found = {*named, *(term for term in in_use if part in f"{term.name} {term.explained(rules)}".lower())}
    return sorted(found, key=lambda term: (term not in named, part not in term.name.lower(), term.name))


def terms_in(text: str) -> list[Term]:
    return [_term(found) for found in _ANY.finditer(text)]


def taught_in(text: str) -> list[Term]:
    """The terms that a lesson's text introduces, by putting them between stars."""
    return [term for starred in _STARRED.findall(text) for term in terms_in(starred)]


def pieces(text: str, rules: Rules) -> list[Piece]:
    """The text cut up so that each term carries its meaning: where it is starred, or else where it first occurs."""
    cut, seen = [], set(taught_in(text))
    for place, part in enumerate(_STARRED.split(text)):
        is_new, start = place % 2 == 1, 0
        for found in _ANY.finditer(part):
            if (term := _term(found)) not in seen or is_new:
                meaning = f"{term.name}: {term.explained(rules)}"
                cut += [Piece(part[start : found.start()], is_new), Piece(found[0], is_new, meaning)]
                start = found.end()
                seen.add(term)
        cut.append(Piece(part[start:], is_new))
    return [piece for piece in cut if piece.text]


def _term(found: re.Match[str]) -> Term:
    return TERMS[(found.lastindex or 1) - 1]
