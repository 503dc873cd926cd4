"""What the Any position page remembers in one browser tab, and the ways in which it changes."""

from __future__ import annotations

import io
from contextlib import suppress
from dataclasses import dataclass, field, replace

import engine
from engine import PinochleError, Rules
from engine.basics.cards import Seat, labels
from engine.play.position import Action
from engine.rules.bidding import highest_bid_within
from engine.rules.house_rules import rules_from_toml
from engine.text.files import MAX_BYTES, decode
from tutor.data.record_files import is_record, is_rules, read_record
from tutor.features.analyse.files.reading import OneHand, read_hands
from tutor.features.analyse.position import link
from tutor.features.analyse.position.draft import Draft, draft_of
from tutor.features.analyse.position.recorded import BUDGETS, RecordedPosition
from tutor.ui.analyse.inputs import EXAMPLE_TURNED, EXAMPLES

_EXAMPLE_BIDS = {"partnership": 340, "three-handed": 340, "double-deck": 700}  # on the tens scale


def example(rules: Rules) -> Draft:
    boxes = {"cards.S": EXAMPLES[rules.base]}
    if not rules.has_auction:
        return Draft(rules, boxes=boxes | {"turned": EXAMPLE_TURNED})
    bid = highest_bid_within(rules.scaled(_EXAMPLE_BIDS[rules.base]), rules) or rules.min_bid
    return Draft(rules, boxes=boxes | {"bid": str(bid)})


@dataclass
class Session:
    draft: Draft
    is_example: bool = False
    came_by_link: bool = False
    policy: str = "expert"
    samples: int = BUDGETS[0]
    seed: int = 0
    step: int | None = None  # None follows the record
    view: str | None = None  # which answers are shown; None also follows the record
    edition: int = 0  # rises with a new draft, which empties the uploader and shuts the menu of moves
    notice: str = ""
    problem: str = ""  # with the last link or file
    link_seen: str = ""
    earlier: list[Draft] = field(default_factory=list)  # whatever a branch, file or link replaced

    def position(self) -> RecordedPosition:
        settings = {"policy": self.policy, "samples": self.samples, "seed": self.seed}
        return RecordedPosition.of(self.draft.record(), self.draft.seat, **settings)

    def step_in(self, position: RecordedPosition) -> int:
        return position.usual_step if self.step is None else min(max(self.step, 0), len(position.line) - 1)

    def write(self, box: str, text: str) -> None:
        if self.is_example and box == f"cards.{self.draft.seat}":
            # The example's bid or turned-up card must not pass for the user's own.
            shown = example(self.draft.rules).boxes
            self.draft.boxes = {key: each for key, each in self.draft.boxes.items() if shown.get(key) != each}
            self.is_example = False
        self.draft.boxes[box] = text
        self._changed()

    def set_rules(self, rules: Rules) -> None:
        draft = self.draft
        if self.is_example:
            self.draft = example(rules)
        elif rules.base == draft.rules.base:
            draft.rules = rules
        else:  # of another game, only the cards can carry over
            seat, cards = draft.seat if draft.seat in rules.seats else "S", draft.text(f"cards.{draft.seat}")
            self._replace(Draft(rules, seat, {f"cards.{seat}": cards}), keep=len(draft.boxes) > 1)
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

    def forget_kept(self) -> None:
        self.draft.kept = {}
        self._changed()

    def branch(self, position: RecordedPosition, step: int, action: Action) -> None:
        after = position.line[step].apply(action)
        self._open(RecordedPosition.of(engine.to_record(after), position.seat))
        self.step = len(after.moves)

    def go_back(self) -> None:
        if self.earlier:
            self._replace(self.earlier.pop(), keep=False)

    def open_link(self, payload: str) -> None:
        if payload == self.link_seen:
            return
        self.link_seen = payload
        try:
            position, step, _ = opened = link.unpack(payload)
        except PinochleError as error:
            if self.is_example:  # or its verdict could be taken for the link's
                self.clear()
            self.problem = str(error)
            return
        self._open(position)
        self.policy, self.samples, self.seed = position.policy, position.samples, position.seed
        self.step, self.notice = step, opened.notice

    def open_file(self, data: bytes) -> None:
        """A record, a rules file or one hand. If it cannot be read, nothing changes."""
        try:
            if len(data) > MAX_BYTES:
                raise PinochleError("Cannot read the file: it is larger than 1 MB.")
            text = decode(data)
            if is_record(text):
                self._open(RecordedPosition.of(read_record(text)))
                self.view = None
            elif is_rules(text):
                self.set_rules(rules_from_toml(text))
                self.notice, self.edition = "The file’s rules are used on this page.", self.edition + 1
            elif isinstance(found := read_hands(io.BytesIO(data), self.draft.rules), OneHand):
                turned = {"turned": found.turned} if found.turned else {}
                self._replace(Draft(self.draft.rules, boxes={"cards.S": found.text, **turned}))
            else:
                raise PinochleError(
                    "This file holds many hands. Open it on the “One hand” page, for a row each."
                )
        except PinochleError as error:
            self.problem = str(error)

    def _open(self, position: RecordedPosition) -> None:
        draft, drawn = draft_of(position.record, position.seat), position.drawn
        if "stock" in draft.kept and drawn:
            # If the stock holds only the seat's own draws, they go where they can be added to.
            kept = {key: value for key, value in draft.kept.items() if key != "stock"}
            plainer = replace(draft, boxes=draft.boxes | {"drawn": labels(drawn)}, kept=kept)
            with suppress(PinochleError):
                draft = (
                    plainer
                    if RecordedPosition.of(plainer.record(), position.seat).state == position.state
                    else draft
                )
        self._replace(draft)

    def _replace(self, draft: Draft, *, keep: bool = True) -> None:
        if keep and not self.is_example and any(self.draft.boxes.values()):
            self.earlier.append(self.draft)
        self.draft, self.is_example, self.edition = draft, False, self.edition + 1
        self._changed()

    def _changed(self) -> None:
        self.step, self.samples, self.notice, self.problem = None, BUDGETS[0], "", ""
