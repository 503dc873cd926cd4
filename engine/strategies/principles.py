"""Veteran's principles as data: what each says, where it applies, and what it was measured to be worth."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from engine.rules.games import PRESETS, Rules
from engine.rules.house_rules import make_rules

# The output of `pinochle-tutor principles --json`.
MEASURED = Path(__file__).with_name("principle_worth.json")

GAMES = {**PRESETS, "no-passing": make_rules("partnership", pass_cards=0)}
TITLES = {name: name.capitalize() for name in PRESETS} | {"no-passing": "Partnership with no passing"}

_ALL, _TWO, _THREE = tuple(GAMES), ("two-handed",), ("three-handed",)
_PASSING, _FOUR = ("partnership",), ("partnership", "no-passing", "double-deck")
_AUCTION, _GIVING = (*_FOUR, *_THREE), (*_PASSING, *_THREE)


class Worth(NamedTuple):
    points: float  # net points a hand that are lost without the principle, on the tens scale
    interval: float  # half the width of the 95% interval


@dataclass(frozen=True)
class Principle:
    name: str  # the `rule` of a decision
    phase: str  # auction, trump, pass, return, lead, follow, stock, meld or announce
    games: tuple[str, ...]  # keys of GAMES
    sentence: str
    convention: str = ""  # the key of the rules that it needs
    is_measurable: bool = True  # not if it turns on the game's score or on a house rule

    @property
    def title(self) -> str:
        return self.name.replace("partners", "partner's").replace("-", " ").capitalize()

    @property
    def worth(self) -> Mapping[str, Worth]:
        """By game."""
        return {game: Worth(**found[self.name]) for game, found in _WORTHS.items() if self.name in found}


_WORTHS = json.loads(MEASURED.read_text(encoding="utf-8"))["games"]

_TABLE = (
    Principle(
        "bid-to-the-count",
        "auction",
        _AUCTION,
        "Count your meld, your tricks and the help you can expect. Bid a step at a time up to that, and stop.",
    ),
    Principle(
        "credit-partners-calls",
        "auction",
        _FOUR,
        "Count on more help from a partner who has bid, and add any extra meld that partner has shown.",
    ),
    Principle(
        "leave-it-to-partner",
        "auction",
        _FOUR,
        "Do not bid over partner on an ordinary hand: it only raises your own side's price.",
    ),
    Principle(
        "take-over-with-much-more",
        "auction",
        _FOUR,
        "Bid over partner only when your count is well above the price.",
    ),
    Principle(
        "leave-the-dealer-stuck",
        "auction",
        _AUCTION,
        "Do not open on a hand that is barely worth it when an opponent would be stuck with the bid.",
    ),
    Principle(
        "bid-to-the-score",
        "auction",
        _AUCTION,
        "Stretch a little when the opponents' bid would win them the game.",
        is_measurable=False,
    ),
    Principle(
        "jump-with-one-bid",
        "auction",
        _AUCTION,
        "With one bid each, jump on a big hand, but keep plenty in hand: you must make whatever you name.",
        convention="one_bid",
        is_measurable=False,
    ),
    Principle(
        "show-meld",
        "auction",
        _FOUR,
        "Use your first call to tell partner about your meld.",
        convention="meld_bids",
    ),
    Principle(
        "ask-for-meld",
        "auction",
        _FOUR,
        "With a good suit of your own, open at the minimum and let partner show meld.",
        convention="meld_bids",
    ),
    Principle(
        "show-aces",
        "auction",
        _FOUR,
        "Open one step over the minimum to show aces around.",
        convention="aces_bid",
    ),
    Principle(
        "save-the-dealer",
        "auction",
        _FOUR,
        "When nobody has opened and partner dealt, open so that partner is not stuck.",
        convention="save_bid",
    ),
    Principle("name-the-best-suit", "trump", _AUCTION, "Name the suit in which your count is highest."),
    Principle(
        "keep-meld-whole",
        "pass",
        _GIVING,
        "Give away cards that your meld does not need, before any that it does.",
    ),
    Principle(
        "send-trump",
        "pass",
        _PASSING,
        "Send the bidder trump, different run cards before twins, even out of a marriage.",
    ),
    Principle("send-aces", "pass", _PASSING, "After the run cards, send the bidder aces."),
    Principle(
        "send-pinochle-cards",
        "pass",
        _PASSING,
        "When spades or diamonds are trump, send a spare queen of spades or jack of diamonds.",
    ),
    Principle(
        "send-high-cards",
        "pass",
        _PASSING,
        "Fill up the pass with high cards, in a suit that you are sending already if you can.",
    ),
    Principle(
        "keep-trump-and-aces",
        "return",
        _GIVING,
        "As the bidder, keep every trump and ace, even at the price of a plain marriage.",
    ),
    Principle(
        "empty-a-suit",
        "return",
        _GIVING,
        "Give up the losers of your shortest side suit, so that you can trump it sooner.",
    ),
    Principle(
        "return-meld-cards",
        "return",
        _PASSING,
        "Pass back spare kings, queens and pinochle cards, which may meld in partner's hand.",
    ),
    Principle(
        "cash-bare-aces",
        "lead",
        _ALL,
        "Lead an ace that has no small card beside it, before the other ace catches it.",
    ),
    Principle(
        "draw-trump",
        "lead",
        _ALL,
        "With length in trump, lead your top trumps until the opponents have none.",
    ),
    Principle(
        "force-out-high-trump",
        "lead",
        _AUCTION,
        "When they hold the top trump and you need trump drawn, force it out with a small one.",
    ),
    Principle(
        "cash-side-winners",
        "lead",
        _ALL,
        "Take your winners in the side suits before someone can trump them.",
    ),
    Principle(
        "make-them-ruff",
        "lead",
        _ALL,
        "Lead a suit that an opponent must trump, with the lowest card you have in it.",
    ),
    Principle(
        "work-the-long-suit",
        "lead",
        _ALL,
        "With nothing to cash, lead a small card from your long side suit, to make the rest good.",
    ),
    Principle(
        "lead-what-they-lack",
        "lead",
        _ALL,
        "With nothing to cash, lead a cheap card in a suit of which few are still out.",
    ),
    Principle(
        "keep-trump-for-last",
        "lead",
        _ALL,
        "Lead side suits before trump, and keep your best trump for the last trick.",
    ),
    Principle(
        "hold-your-stoppers",
        "lead",
        _TWO,
        "Keep your winners in the opponent's long suits, and give up the lead from a short suit.",
    ),
    Principle(
        "leadback",
        "follow",
        _FOUR,
        "A jack under partner's ace shows that you hold the rest of the aces in that suit, and asks for the suit back.",
        convention="leadback",
    ),
    Principle(
        "counter-to-partner",
        "follow",
        _FOUR,
        "Put a counter on partner's trick: the lowest one that you can.",
    ),
    Principle(
        "trust-partner",
        "follow",
        _FOUR,
        "Play a counter when partner is likely to take the trick, though it is not yet sure.",
    ),
    Principle(
        "gang-up-on-the-bidder",
        "follow",
        _THREE,
        "Give your counters to the other defender's tricks, to keep them from the bidder.",
    ),
    Principle(
        "give-them-nothing", "follow", _ALL, "When you are not taking the trick, play your cheapest card."
    ),
    Principle(
        "win-with-a-counter",
        "follow",
        _ALL,
        "When a king or ten is enough to win, use it and bring its points home.",
    ),
    Principle(
        "take-it-while-you-can",
        "follow",
        _ALL,
        "When a cheaper card could be beaten, play the one that holds the trick.",
    ),
    Principle(
        "win-cheaply",
        "follow",
        _ALL,
        "Beat the trick with the lowest card that does it, and keep the high ones.",
    ),
    Principle(
        "count-to-the-contract",
        "follow",
        _AUCTION,
        "When one more counter makes the bid or sets it, take that counter now.",
    ),
    Principle(
        "keep-meld-chances",
        "stock",
        _TWO,
        "Keep the cards of melds that you hold or may still draw, the big ones first.",
    ),
    Principle(
        "save-for-the-ending",
        "stock",
        _TWO,
        "Spend small side cards, and save trumps and aces for the last twelve tricks.",
    ),
    Principle(
        "win-the-points",
        "stock",
        _TWO,
        "Win a trick when its points are worth more than the card that you spend.",
    ),
    Principle(
        "win-to-meld",
        "stock",
        _TWO,
        "With a meld waiting, win the trick: the shorter the stock, the more you should pay.",
    ),
    Principle(
        "win-the-last-draw",
        "stock",
        _TWO,
        "Win the last trick of the stock: it is the last chance to meld, and brings the lead.",
    ),
    Principle(
        "meld-the-most",
        "meld",
        _TWO,
        "Lay the biggest meld first, and any dix with it, in case you win no more tricks.",
    ),
    Principle(
        "marriage-before-run",
        "meld",
        _TWO,
        "While there is time, lay the royal marriage before the run, and score both.",
    ),
    Principle(
        "throw-in-when-hopeless",
        "announce",
        _AUCTION,
        "Throw in when the bid is out of reach, since playing on only gives them points.",
    ),
    Principle(
        "shoot-the-moon",
        "announce",
        _AUCTION,
        "Shoot the moon only when no lie of the cards can cost you a trick.",
        is_measurable=False,
    ),
    Principle(
        "play-for-the-moon",
        "lead",
        _AUCTION,
        "Once the moon is shot, forget the counters: play only for the tricks.",
        is_measurable=False,
    ),
    Principle(
        "take-a-redeal",
        "announce",
        _ALL,
        "Take a redeal for nines, unless the hand has a big meld all the same.",
        is_measurable=False,
    ),
    Principle(
        "declare-out",
        "announce",
        _TWO,
        "Declare out as soon as your count reaches the target.",
        is_measurable=False,
    ),
)

PRINCIPLES = {each.name: each for each in _TABLE}


def game_of(rules: Rules) -> str:
    """The measured game that these rules are most like."""
    return "no-passing" if rules.base == "partnership" and not rules.pass_cards else rules.base


def _applies(principle: Principle, rules: Rules) -> bool:
    if principle.phase in ("pass", "return"):
        return bool(rules.pass_cards or (rules.widow_size and principle.games == _GIVING))
    return game_of(rules) in principle.games


def principles_in(rules: Rules) -> list[Principle]:
    """Those that can apply under the rules or their conventions, the most valuable first."""
    game = game_of(rules)
    found = [each for each in _TABLE if _applies(each, rules)]
    return sorted(found, key=lambda each: -each.worth[game].points if game in each.worth else float("inf"))
