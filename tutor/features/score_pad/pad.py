"""A game on the pad: the hands as entered, from which every score is worked out afresh."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from engine import Rules
from engine.basics.cards import Side
from engine.rules.scoring import Result, Standing, opening_standing, standing_after
from tutor.coach.results import explain_result, explain_standing
from tutor.coach.words import side_name
from tutor.features.score_pad.entry import Entry, EntryError
from tutor.features.score_pad.reckoning import score_entry

LONGEST_NAME = 20


@dataclass(frozen=True)
class Line:
    number: int  # from 1
    result: Result
    before: Standing
    after: Standing

    @property
    def counts(self) -> bool:
        """A correction can end the game early. The hands after that stay on the pad, but do not count."""
        return not self.before.is_over


@dataclass(frozen=True)
class Pad:
    rules: Rules
    names: Mapping[Side, str] = field(default_factory=dict)
    hands: tuple[Entry, ...] = ()
    draft: Entry = field(
        default_factory=Entry
    )  # the hand in play: its bid and meld come long before its tricks

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        lines, before = [], opening_standing(self.rules)
        for number, entry in enumerate(self.hands, 1):
            result = score_entry(entry, self.rules, before)
            after = before if before.is_over else standing_after(before, result, self.rules)
            lines.append(Line(number, result, before, after))
            before = after
        return tuple(lines)

    @property
    def counted(self) -> tuple[Line, ...]:
        return tuple(line for line in self.lines if line.counts)

    @property
    def standing(self) -> Standing:
        return self.lines[-1].after if self.lines else opening_standing(self.rules)

    def with_hand(self, entry: Entry) -> Pad:
        if self.standing.is_over:
            raise EntryError("The game is over. Start a new game, or correct a hand.")
        score_entry(entry, self.rules, self.standing)
        return replace(self, hands=(*self.hands, entry), draft=Entry())

    def corrected(self, number: int, entry: Entry) -> Pad:
        score_entry(entry, self.rules, self.lines[number - 1].before)
        return replace(self, hands=(*self.hands[: number - 1], entry, *self.hands[number:]))

    def without_hand(self, number: int) -> Pad:
        return replace(self, hands=(*self.hands[: number - 1], *self.hands[number:]))

    def named(self, names: Mapping[Side, str]) -> Pad:
        """A side without a name goes by its seats."""
        tidy = {side: " ".join(name.split())[:LONGEST_NAME] for side, name in names.items() if name.strip()}
        pad = replace(self, names=tidy)
        if len({pad.name(side).casefold() for side in self.rules.sides}) < len(self.rules.sides):
            raise EntryError("Give each side a different name.")
        return pad

    def new_game(self, rules: Rules) -> Pad:
        """The names stay if the sides do."""
        return Pad(rules, self.names if rules.sides == self.rules.sides else {})

    def name(self, side: Side) -> str:
        return self.names.get(side) or side_name(side)

    def with_names(self, sentence: str) -> str:
        """A sentence that names the sides by their seats, with the players' own names instead."""
        names = {side_name(side): self.name(side) for side in self.rules.sides}
        return re.sub("|".join(names), lambda seats: names[seats[0]], sentence)

    def explain_hand(self, line: Line) -> list[str]:
        return [self.with_names(sentence) for sentence in explain_result(line.result, self.rules)]

    def explain_game(self) -> str:
        return self.with_names(explain_standing(self.standing, self.rules))
