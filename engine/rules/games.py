"""The rules in force, as one immutable value, and the four games as presets of it."""

from __future__ import annotations

from dataclasses import dataclass, field, fields, replace
from functools import cache, cached_property
from typing import Any

from engine.basics.cards import FACES, Card, Cards, Seat, Side
from engine.basics.frozen import FrozenDict

# What one, two, three and four of each meld are worth on the tens scale.
MELD_FIGURES = {
    "run": (150, 1500, 2250, 3000),
    "royal_marriage": (40, 80, 120, 160),
    "marriage": (20, 40, 60, 80),
    "dix": (10, 20, 30, 40),
    "aces_around": (100, 1000, 1500, 2000),
    "kings_around": (80, 800, 1200, 1600),
    "queens_around": (60, 600, 900, 1200),
    "jacks_around": (40, 400, 600, 800),
    "pinochle": (40, 300, 600, 900),
}

# Melds made of other melds. Each counts as its parts unless the house gives it a figure.
COMBINATIONS = {
    "roundhouse": ("royal_marriage", "marriage", "marriage", "marriage", "kings_around", "queens_around"),
    "run_and_marriage": ("run", "royal_marriage"),
}

CARD_POINTS = {
    "counters": {"A": 10, "T": 10, "K": 10},
    "classic": {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2},
    "fives": {"A": 10, "T": 10, "K": 5, "Q": 5},
}

# The keys whose figures follow the scale.
POINT_KEYS = (
    *("min_bid", "bid_step", "last_trick", "target", "min_meld", "min_trick_points"),
    *("moon", "unplayed_bonus"),
)

# What partners may tell one another by their calls and cards.
CONVENTIONS = ("meld_bids", "aces_bid", "save_bid", "leadback")


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """One game with its house rules. Get one from `make_rules`, which checks that the keys agree.

    Every figure is in the rules' own scale.
    """

    base: str = "partnership"
    scale: str = "tens"
    trick_points: str = "counters"
    min_bid: int = 250
    bid_step: int = 10
    last_trick: int = 10
    target: int = 1500
    deals: int = 0
    meld_values: FrozenDict[str, tuple[int, ...]] = field(default_factory=FrozenDict)
    pass_cards: int = 4
    all_pass: str = "dealer-stuck"
    must_beat: str = "always"
    trump_needs_marriage: bool = False
    first_lead: str = "any"
    run_extras: bool = False
    double_bonus: bool = True
    save_meld: str = "points"
    min_meld: int = 0
    min_trick_points: int = 0
    both_out: str = "bidder"
    throw_in: bool = True
    moon: int = 0
    redeal_nines: int = 0
    meld_bids: bool = False
    aces_bid: bool = False
    save_bid: bool = False
    leadback: bool = False
    widow: int = 0
    one_bid: bool = False
    bid_steps: tuple[tuple[int, int], ...] = ()
    first_leader: str = "bidder"
    set_scores: str = "minus-bid"
    unplayed_bonus: int = 0
    no_marriage_meld: bool = False
    lose_at: int | None = None
    moon_wins: bool = False
    round_tricks: bool = False

    def __repr__(self) -> str:
        house = "".join(f", {key}={value!r}" for key, value in self.house_rules().items())
        return f"make_rules({self.base!r}{house})"

    def house_rules(self) -> dict[str, Any]:
        """The keys that differ from the base game, as a rules file would give them."""
        usual = replace(preset(self.base, self.scale), **self.implied())
        keys = (
            "single_deal" if key.name == "deals" and self.single_deal else key.name for key in fields(self)
        )
        house = {key: getattr(self, key) for key in keys if getattr(self, key) != getattr(usual, key)}
        if self.meld_values:
            house["meld_values"] = {name: list(figures) for name, figures in self.meld_values.items()}
        if self.bid_steps:
            house["bid_steps"] = [list(pair) for pair in self.bid_steps]
        return house if self.scale == PRESETS[self.base].scale else {"scale": self.scale, **house}

    def implied(self) -> dict[str, Any]:
        """The defaults that other house rules change."""
        implied: dict[str, Any] = {}
        if self.widow:
            implied["pass_cards"] = 0
        if self.one_bid:
            implied["meld_bids"] = False
        if steps := [step for figure, step in self.bid_steps if figure <= self.min_bid]:
            implied["bid_step"] = steps[-1]
        return implied

    @property
    def single_deal(self) -> bool:
        return self.deals == 1

    @property
    def has_partners(self) -> bool:
        return len(self.seats) == 4

    @property
    def has_auction(self) -> bool:
        return self.base != "two-handed"

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Clockwise."""
        return _SEATS[self.base]

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        return ("NS", "EW") if len(self.seats) == 4 else self.seats

    def side_of(self, seat: Seat) -> Side:
        return next(side for side in self.sides if seat in side)

    def partner_of(self, seat: Seat) -> Seat | None:
        return self.side_of(seat).replace(seat, "") or None

    def left_of(self, seat: Seat) -> Seat:
        return self.seats[(self.seats.index(seat) + 1) % len(self.seats)]

    @property
    def copies(self) -> int:
        return 4 if self.base == "double-deck" else 2

    @cached_property
    def pack(self) -> Cards:
        faces = [card for card in FACES if card[0] != "9" or self.copies == 2]
        return Cards(faces * self.copies)

    @property
    def hand_size(self) -> int:
        return (len(self.pack) - self.widow) // len(self.seats) if self.has_auction else 12

    @property
    def widow_size(self) -> int:
        return self.widow

    @property
    def tricks_in_hand(self) -> int:
        return self.hand_size if self.has_auction else 2 * self.hand_size

    def scaled(self, tens: int) -> int:
        """A figure given on the tens scale, in this one."""
        return tens if self.scale == "tens" else tens // 10

    def card_points(self, card: Card) -> int:
        return self.scaled(CARD_POINTS[self.trick_points].get(card[0], 0))

    @cached_property
    def all_trick_points(self) -> int:
        return sum(map(self.card_points, self.pack)) + self.last_trick

    def meld_figures(self, name: str) -> tuple[int, ...]:
        """What one, two, three and four of a meld are worth."""
        usual = tuple(map(self.scaled, (0, 0, 0, 0) if name in COMBINATIONS else MELD_FIGURES[name]))
        given = self.meld_values.get(name, usual[:1])
        has_bonus = self.double_bonus and usual[1] != 2 * usual[0] and given[0] > 0
        # Two-handed melds are laid singly, and only the pinochle has a double.
        has_bonus &= self.has_auction or name == "pinochle"
        rest = usual if has_bonus else tuple(given[0] * sets for sets in (1, 2, 3, 4))
        return given + rest[len(given) :]


_SEATS = {
    "partnership": ("N", "E", "S", "W"),
    "two-handed": ("N", "S"),
    "three-handed": ("E", "S", "W"),
    "double-deck": ("N", "E", "S", "W"),
}

PRESETS: FrozenDict[str, Rules] = FrozenDict(
    {
        "partnership": Rules(),
        "two-handed": Rules(
            base="two-handed",
            trick_points="classic",
            target=1000,
            pass_cards=0,
            must_beat="trump-leads",
            save_meld="always",
            both_out="raise-target",
            throw_in=False,
        ),
        "three-handed": Rules(base="three-handed", pass_cards=0, widow=3),
        "double-deck": Rules(
            base="double-deck",
            scale="ones",
            min_bid=50,
            bid_step=1,
            last_trick=2,
            target=500,
            pass_cards=0,
            trump_needs_marriage=True,
            min_meld=20,
            min_trick_points=20,
            meld_bids=True,
        ),
    }
)


@cache
def preset(base: str, scale: str) -> Rules:
    """A base game with its figures moved to the given scale."""
    rules = PRESETS[base]
    if scale == rules.scale:
        return rules
    figures: dict[str, Any] = {
        key: getattr(rules, key) * 10 if scale == "tens" else getattr(rules, key) // 10 for key in POINT_KEYS
    }
    return replace(rules, scale=scale, trick_points="counters", **figures)


def most_sets(meld: str, rules: Rules) -> int:
    """How many of a meld's figures count in this game: 2 for the single and the double."""
    if meld in COMBINATIONS:
        return int(rules.has_auction)
    if meld == "dix" and rules.copies == 4:
        return 0
    return rules.copies if rules.has_auction or meld == "pinochle" else 1
