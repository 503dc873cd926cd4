"""Two options side by side, and the phrases in which a claim about them is made."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from engine import Cards, Phase, Rules, View
from engine.analysis.values import Option
from engine.basics.cards import SEAT_NAMES, SUIT_NAMES, Card, label
from engine.play import choices
from engine.play.position import DECLARE_OUT, DIX, DRAW, GIVING, MOON, PASS, PLAY_ON, REDEAL, THROW_IN, Action
from engine.play.stock_melds import meld_action
from engine.simulation.evidence import Evidence
from tutor.coach.certainty import nothing_is_hidden
from tutor.coach.figures import chance, in_points
from tutor.coach.words import action_cards, capital, card_list, meld_name

NOTABLE_SHARE = 0.05  # of the deals: a smaller difference is not worth a sentence
MUCH = 0.15
ANNOUNCEMENTS = {
    DECLARE_OUT: "declare-out",
    REDEAL: "take-a-redeal",
    MOON: "shoot-the-moon",
    THROW_IN: "throw-in-when-hopeless",
}
_NOTABLE_POINTS = 3  # on the tens scale

_DOING = {
    PASS: "passing",
    THROW_IN: "throwing in",
    PLAY_ON: "playing on",
    MOON: "shooting the moon",
    REDEAL: "a redeal",
    DIX: "scoring the dix",
    DRAW: "drawing",
    DECLARE_OUT: "declaring out",
}
_GIVE = {Phase.PASS: "passing", Phase.RETURN: "passing back", Phase.BURY: "burying"}


class Idea(NamedTuple):
    """One thing that sets two moves apart. `merit` and `fault` are clauses, and either may be empty."""

    theme: str  # a key of THEMES
    merit: str = ""  # of the better move
    fault: str = ""  # of the worse
    lesson: str = ""  # where the theme's own is too broad

    @property
    def sentences(self) -> list[str]:
        return [f"{capital(clause)}." for clause in (self.merit, self.fault) if clause]


def is_word(action: Action) -> bool:
    """Whether the action is said, as "pass" and "throw in" are."""
    return action in _DOING


def named(view: View, action: Action, beside: Action | None = None) -> str:
    """An action as a noun, such as "the A♠" or "bidding 260". Two passes go by the cards that differ."""
    if isinstance(action, int):
        return f"bidding {action}"
    if action in _DOING:
        return _DOING[action]
    if view.phase is Phase.TRUMP:
        return f"naming {SUIT_NAMES[action]}"
    if view.phase is Phase.PLAY:
        return f"the {label(action)}"
    if view.phase is Phase.MELD:
        melds = choices.holding_to_act(view).melds().values()
        return f"melding the {next(meld_name(meld) for meld in melds if meld_action(meld) == action)}"
    cards = action_cards(view, action)
    if beside and beside != action:
        cards = cards.without(action_cards(view, beside))
    return f"{_GIVE[view.phase]} the {card_list(cards)}"


def after(view: View, action: Action, beside: Action | None = None) -> str:
    if view.phase is Phase.TRUMP and not is_word(action):
        return f"in {SUIT_NAMES[str(action)]}"
    name = named(view, action, beside)
    return f"with {name}" if name.startswith("the ") else f"after {name}"


def we(rules: Rules, verb: str) -> str:
    return f"your side {_singular(verb)}" if len(rules.seats) == 4 else f"you {verb}"


def they(rules: Rules, verb: str) -> str:
    if len(rules.seats) == 4:
        return f"the opponents {verb}"
    return f"{'your' if len(rules.seats) == 2 else 'an'} opponent {_singular(verb)}"


def their_bidder_is(view: View) -> str:
    alone = view.bidder and len(view.rules.seats) == 3
    return f"{SEAT_NAMES[view.bidder or '']} is" if alone else they(view.rules, "are")


def _singular(verb: str) -> str:
    return {"are": "is", "have": "has"}.get(verb, verb + "s")


def how_often(share: float) -> str:
    """For what was sampled. `certainty` has the words for what is proved."""
    return f"{chance(share)} of the time"


@dataclass(frozen=True)
class Contrast:
    view: View
    better: Option
    worse: Option

    @property
    def rules(self) -> Rules:
        return self.view.rules

    @property
    def good(self) -> Evidence:
        return self.better.evidence

    @property
    def bad(self) -> Evidence:
        return self.worse.evidence

    @property
    def this(self) -> str:
        return named(self.view, self.better.action, self.worse.action)

    @property
    def that(self) -> str:
        return named(self.view, self.worse.action, self.better.action)

    @property
    def after_this(self) -> str:
        return "with the better choice" if self.is_swap else after(self.view, self.better.action)

    @property
    def after_that(self) -> str:
        return "with the other" if self.is_swap else after(self.view, self.worse.action)

    @property
    def is_swap(self) -> bool:
        """Whether both are cards to give, which take too long to name in every sentence."""
        return self.view.phase in GIVING and not (is_word(self.better.action) or is_word(self.worse.action))

    @property
    def cards(self) -> tuple[Cards, Cards]:
        return action_cards(self.view, self.better.action), action_cards(self.view, self.worse.action)

    @property
    def trick_gain(self) -> float:
        return self.good.our_tricks - self.bad.our_tricks

    @property
    def meld_gain(self) -> float:
        return self.good.our_meld - self.bad.our_meld

    @property
    def is_announced(self) -> bool:
        return bool({self.better.action, self.worse.action} & set(ANNOUNCEMENTS))

    def often(self, share: float) -> str:
        return "for certain" if share == 1 and nothing_is_hidden(self.view) else how_often(share)

    def points_of(self, card: Card) -> str:
        return in_points(self.rules.card_points(card), self.rules)

    def is_notable(self, points: float) -> bool:
        return points >= _NOTABLE_POINTS * self.rules.scaled(10) / 10

    def shares(self, good: float, bad: float) -> str:
        if chance(good) == chance(bad):
            return f"{how_often(good)} either way"
        return f"{how_often(good)} {self.after_this}, against {chance(bad)} {self.after_that}"
