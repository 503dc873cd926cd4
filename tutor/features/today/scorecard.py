"""What you, Veteran and Expert made of a day's deals. All three hands are kept, so later bots change nothing."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Literal, TypeAlias, get_args

from pydantic import BaseModel, Field, FiniteFloat

import engine
from engine import VERSION, PinochleError, State
from engine.analysis.match import net_score
from engine.rules.house_rules import rules_keys
from tutor.data.rule_sets import rules_in_force
from tutor.data.saved import Format, Saved
from tutor.data.store import Store
from tutor.features.today.deals import DEALS, SEAT, Day

Rival: TypeAlias = Literal["veteran", "expert"]
RIVALS: tuple[Rival, ...] = get_args(Rival)
TABLE: Rival = "veteran"  # in the other seats


class Playing(BaseModel, frozen=True):
    """One deal, as one player played it from your seat."""

    record: dict[str, Any]
    net: FiniteFloat  # that side's score less the others'

    @classmethod
    def of(cls, hand: State) -> Playing:
        assert hand.result
        return cls(record=engine.to_record(hand), net=net_score(hand.result.scores, hand.rules.side_of(SEAT)))

    @property
    def hand(self) -> State:
        return engine.from_record(self.record)


class PlayedDeal(BaseModel, frozen=True):
    you: Playing
    veteran: Playing
    expert: Playing

    def by(self, rival: Rival) -> Playing:
        return self.veteran if rival == "veteran" else self.expert

    def lead_over(self, rival: Rival) -> float:
        return self.you.net - self.by(rival).net


@dataclass(frozen=True)
class Scorecard:
    day: Day
    deals: tuple[PlayedDeal, ...] = ()
    version: str = VERSION
    is_replay: bool = False  # these cards had been seen under other house rules
    is_closed: bool = False  # the last deal's score sheet has been put away

    @property
    def is_complete(self) -> bool:
        return len(self.deals) == DEALS

    @property
    def score(self) -> float:
        return self.lead_over("veteran")

    def lead_over(self, rival: Rival) -> float:
        return sum(each.lead_over(rival) for each in self.deals)

    def with_hand(self, hand: State) -> Scorecard:
        """Add the next deal as you played it, and have the rivals play it."""
        number = self.day.numbers[len(self.deals)]
        rivals = {rival: Playing.of(_played_by(rival, self.day, number)) for rival in RIVALS}
        return replace(self, deals=(*self.deals, PlayedDeal(you=Playing.of(hand), **rivals)))


def _played_by(rival: Rival, day: Day, number: int) -> State:
    hand = engine.deal(day.rules, number)
    while seat := hand.to_act:
        hand = hand.apply(engine.decide(hand.view(seat), rival if seat == SEAT else TABLE, number).action)
    return hand


class _Saved(BaseModel):
    date: date
    rules: dict[str, Any]
    deals: tuple[PlayedDeal, ...] = Field(max_length=DEALS)
    version: str
    is_replay: bool
    is_closed: bool


def _encode(card: Scorecard) -> dict[str, Any]:
    kept = {key: value for key, value in vars(card).items() if key != "day"}
    return _Saved(date=card.day.date, rules=rules_keys(card.day.rules), **kept).model_dump(mode="json")


def _decode(document: dict[str, Any]) -> Scorecard:
    saved = _Saved.model_validate(document)
    day, is_closed = (
        Day(saved.date, engine.make_rules(saved.rules)),
        len(saved.deals) == DEALS and saved.is_closed,
    )
    return Scorecard(day, saved.deals, saved.version, saved.is_replay, is_closed)


SCORECARD: Format[Scorecard] = Format("scorecard", 1, _encode, _decode)


def begun(store: Store, day: Day) -> list[Scorecard]:
    """The scorecards for this day's cards, under any house rules. The first playing comes first."""
    names = [name for name in store.names(SCORECARD.kind) if name.startswith(day.cards_key)]
    cards = [card for name in names if (card := Saved(store, SCORECARD, name).load())]
    return sorted(cards, key=lambda card: card.is_replay)


def scorecard_on(store: Store, when: date) -> Scorecard:
    """For the game in force. Once begun it keeps its rules, so changing a house rule gives no second try."""
    rules = engine.make_rules()
    with suppress(PinochleError):
        rules = rules_in_force(store)
    day = Day(when, rules)
    return next(iter(begun(store, day)), Scorecard(day))
