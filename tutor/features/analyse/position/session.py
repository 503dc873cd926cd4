"""What the Any position page remembers in one browser tab, and the ways in which it changes."""

from __future__ import annotations

import io
from collections.abc import Container, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

import engine
from engine import VERSION, PinochleError, Rules
from engine.basics.cards import Seat, labels
from engine.play.position import Action
from engine.rules.bidding import highest_bid_within
from engine.rules.games import PRESETS
from engine.rules.house_rules import rules_from_toml, rules_keys
from engine.strategies.policy import MIXED
from engine.text.files import MAX_BYTES, decode
from tutor.coach.rules import rules_title
from tutor.data.record_files import is_record, is_rules, read_record
from tutor.features.analyse.examples import EXAMPLE_TURNED, example_hand
from tutor.features.analyse.files.reading import OneHand, read_hands
from tutor.features.analyse.files.workbooks import is_workbook
from tutor.features.analyse.position import link
from tutor.features.analyse.position.draft import Draft, draft_of
from tutor.features.analyse.position.recorded import BUDGETS, RecordedPosition
from tutor.features.analyse.position.what_if import WhatIf

T = TypeVar("T", str, int, bool)

BID, OPTIONS, WHAT_IF, RULINGS, SHARE = "The bid", "Options", "What if", "Rulings", "Share"
_EXAMPLE_BIDS = {"partnership": 340, "three-handed": 340, "double-deck": 700}  # on the tens scale


def example(rules: Rules) -> Draft:
    boxes = {"cards.S": example_hand(rules)}
    if not rules.has_auction:
        return Draft(rules, boxes=boxes | {"turned": EXAMPLE_TURNED})
    bid = highest_bid_within(rules.scaled(_EXAMPLE_BIDS[rules.base]), rules) or rules.min_bid
    if rules.first_leader == "dealers-left":
        boxes["dealer"] = "W"
    return Draft(rules, boxes=boxes | {"bid": str(bid)})


@dataclass
class Session:
    draft: Draft
    is_example: bool = False
    came_by_link: bool = False
    company: str = MIXED  # the answer to "Who do you play with?" when the page last ran
    policy: str = MIXED  # the same, unless a link named other players
    samples: int = BUDGETS[0]
    seed: int = 0
    step: int | None = None  # None follows the record
    view: str | None = None  # which answers are shown; None also follows the record
    edition: int = 0  # rises with a new draft, which empties the uploader and shuts the menu of moves
    notice: str = ""
    problem: str = ""  # with the last link or file
    what_if: WhatIf | None = None  # the last one looked at
    controls: dict[str, list[Any]] = field(default_factory=dict)  # each one's default, and what it was set to
    in_force: Rules | None = None  # the rules in force when the page last ran
    earlier: list[Draft] = field(default_factory=list)  # whatever a branch, file or link replaced

    def position(self) -> RecordedPosition:
        return RecordedPosition.of(self.draft.record(), self.draft.seat, **self._settings)

    @property
    def _settings(self) -> dict[str, Any]:
        return {"policy": self.policy, "samples": self.samples, "seed": self.seed}

    def step_in(self, position: RecordedPosition) -> int:
        return position.usual_step if self.step is None else min(max(self.step, 0), len(position.line) - 1)

    def control(self, name: str, default: T, allowed: Container[T] | None = None) -> T:
        """A control among the answers keeps what it was set to, until the position gives it a new default."""
        set_from, value = self.controls.get(name, (default, default))
        fits = set_from == default and type(value) is type(default) and (allowed is None or value in allowed)
        return value if fits else default

    def set_control(self, name: str, default: T, value: T) -> None:
        self.controls[name] = [default, value]

    def games(self, saved: Mapping[str, Rules]) -> dict[str, Rules]:
        """By name: the saved rule sets, the rules in force and those of the draft."""
        games = {name.capitalize() if name in PRESETS else name: rules for name, rules in saved.items()}
        for rules, mark in ((self.in_force, " (in force)"), (self.draft.rules, "")):
            if rules and rules not in games.values():
                games[rules_title(rules) + mark] = rules
        return games

    def follow(self, in_force: Rules) -> None:
        """When the rules in force change, so do the draft's. What it was can be had back."""
        has_changed, self.in_force = self.in_force not in (None, in_force), in_force
        if has_changed and in_force != self.draft.rules:
            self.use_rules_in_force()
            if not self.is_example:
                self.notice = f"The rules in force have changed, so this is now {rules_title(in_force)}."

    def follow_company(self, company: str) -> None:
        """A link's players hold until the answer changes."""
        if company != self.company:
            self.company = self.policy = company

    def use_rules_in_force(self) -> None:
        if not self.is_example and self.in_force and self.in_force.base == self.draft.rules.base:
            self._replace(replace(self.draft, boxes=dict(self.draft.boxes)))
        self.set_rules(self.in_force or self.draft.rules)

    def write(self, box: str, text: str) -> None:
        if self.is_example and box == f"cards.{self.draft.seat}":
            # The example's bid or turned-up card must not pass for the user's own.
            shown = example(self.draft.rules).boxes
            self.draft.boxes = {key: each for key, each in self.draft.boxes.items() if shown.get(key) != each}
            self.is_example, self.what_if = False, None
        self.draft.boxes[box] = text
        self._changed()

    def set_rules(self, rules: Rules) -> None:
        draft = self.draft
        if self.is_example:
            self.draft = example(rules)
        elif rules.base == draft.rules.base:
            draft.rules = rules
        else:  # of another game, only the cards can carry over
            seat, cards = draft.seat if draft.seat in rules.seats else "S", draft.own_cards
            self._replace(Draft(rules, seat, {f"cards.{seat}": cards}))
        self._changed()

    def set_seat(self, seat: Seat) -> None:
        """With only one hand given, the cards move to the new seat. Otherwise the point of view does."""
        boxes, old = self.draft.boxes, self.draft.seat
        if not self.draft.text(f"cards.{seat}"):
            for kind in ("cards", "when"):
                boxes[f"{kind}.{seat}"] = boxes.pop(f"{kind}.{old}", "")
        elif self.draft.text("bid") and not self.draft.text("bidder"):
            boxes["bidder"] = old
        self.draft.seat = seat
        self._changed()

    def run_more(self) -> None:
        self.samples = next((budget for budget in BUDGETS if budget > self.samples), self.samples)

    def clear(self) -> None:
        self._replace(Draft(self.draft.rules))
        self.controls = {}

    def forget_kept(self) -> None:
        self.draft.kept = {}
        self._changed()

    def branch(self, position: RecordedPosition, step: int, action: Action) -> None:
        try:
            after = position.line[step].apply(action)
            self._replace(_draft_for(RecordedPosition.of(engine.to_record(after), position.seat)))
            self.step = len(after.moves)
        except PinochleError as error:
            self.problem = str(error)

    def go_back(self) -> None:
        if self.earlier:
            self._replace(self.earlier.pop(), keep=False)

    def address(self) -> str:
        """The payload that brings the page back as it is, valid or not. Empty if nothing has been touched."""
        draft = self.draft
        untouched = Session(
            example(self.in_force or draft.rules), True, edition=self.edition, in_force=self.in_force
        )
        untouched.follow_company(self.company)
        if self == untouched:
            return ""
        form = link.Form(
            rules=rules_keys(draft.rules),
            boxes={box: text for box, text in draft.boxes.items() if text},
            kept=draft.kept,
            is_example=self.is_example,
            view=self.view,
            controls=self.controls,
        )
        keys = {"seat": draft.seat, "step": self.step, "what_if": self.what_if, **self._settings}
        return link.Link(form=form, version=VERSION, **keys).payload()

    def open_link(self, payload: str) -> None:
        try:
            found = link.unpack(payload)
            self._replace(found.form.draft(found.seat) if found.form else _draft_for(found.position()))
        except PinochleError as error:
            if self.is_example:  # or its verdict could be taken for the link's
                self.clear()
            self.problem = str(error)
            return
        self.policy, self.samples, self.seed = found.policy, found.samples, found.seed
        self.step, self.what_if, self.notice = found.step, found.what_if, found.notice
        if form := found.form:
            self.is_example, self.view, self.controls = form.is_example, form.view, dict(form.controls)
        elif found.what_if:
            self.view = WHAT_IF

    def open_file(self, data: bytes) -> None:
        """A record, a rules file or one hand. If it cannot be read, nothing changes."""
        try:
            if len(data) > MAX_BYTES:
                raise PinochleError("Cannot read the file: it is larger than 1 MB.")
            text = "" if is_workbook(io.BytesIO(data)) else decode(data)
            if is_record(text):
                self._replace(_draft_for(RecordedPosition.of(read_record(text))))
                self.view = None
            elif is_rules(text):
                self.set_rules(rules_from_toml(text))
                self.notice, self.edition = "The file’s rules are used on this page.", self.edition + 1
            elif isinstance(found := read_hands(io.BytesIO(data), self.draft.rules), OneHand):
                turned = {"turned": found.turned} if found.turned else {}
                self._replace(Draft(self.draft.rules, boxes={"cards.S": found.text, **turned}))
            else:
                raise PinochleError("This file holds many hands. Open it under “One hand”, for a row each.")
        except PinochleError as error:
            self.problem = str(error)

    def _replace(self, draft: Draft, *, keep: bool = True) -> None:
        if keep and not self.is_example and any(self.draft.boxes.values()):
            self.earlier.append(self.draft)
        self.draft, self.is_example, self.edition = draft, False, self.edition + 1
        self.what_if = None
        self._changed()

    def _changed(self) -> None:
        self.step, self.samples, self.notice, self.problem = None, BUDGETS[0], "", ""


def _draft_for(position: RecordedPosition) -> Draft:
    draft, drawn = draft_of(position.record, position.seat), position.drawn
    if "stock" in draft.kept and drawn:
        # If the stock holds only the seat's own draws, they go where they can be added to.
        kept = {key: value for key, value in draft.kept.items() if key != "stock"}
        plainer = replace(draft, boxes=draft.boxes | {"drawn": labels(drawn)}, kept=kept)
        with suppress(PinochleError):
            if RecordedPosition.of(plainer.record(), position.seat).state == position.state:
                return plainer
    return draft
