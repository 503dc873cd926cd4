"""Keeps the pad in the store, and in memory while the store cannot be used."""

from __future__ import annotations

from dataclasses import dataclass, replace

from engine import PinochleError, Rules, make_rules
from tutor.rule_sets import rules_in_force
from tutor.score_pad.entry import Entry
from tutor.score_pad.pad import Pad
from tutor.score_pad.saved import UnreadablePadError, from_document, to_document
from tutor.store import Store, StoreError

KIND = "score pad"
_UNSAVED = "You can keep score here, but this game will be lost if you refresh or close the page."


@dataclass(frozen=True)
class Change:
    done: str  # such as "Removed hand 2."
    before: Pad
    cleared_draft: bool


class PadKeeper:
    """One for each browser tab."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.pad = Pad(make_rules())
        self.trouble = ""
        self.changes: list[Change] = []
        self.edition = 0  # part of each form's keys: a new edition shows the pad's figures, not the form's
        self._is_unsaved = False
        self._may_save = True

    def refresh(self) -> None:
        """Take up the stored pad, which another tab may have moved on."""
        if self._is_unsaved:
            self._save()
            return
        try:
            body = self.store.load(KIND)
            pad = Pad(self.rules_in_force()) if body is None else from_document(body)
        except StoreError as error:
            self.trouble, self._may_save = f"{error} {_UNSAVED}", False
        except UnreadablePadError as error:
            self.trouble, self._may_save = f"{error} {_UNSAVED} New game replaces the saved one.", False
        else:
            self.trouble, self._may_save = "", True
            if pad != self.pad:
                self.pad, self.changes = pad, []
                self.edition += 1

    def rules_in_force(self) -> Rules:
        try:
            return rules_in_force(self.store)
        except (StoreError, PinochleError):
            return self.pad.rules

    def note(self, draft: Entry) -> None:
        """Keep a hand that is half entered."""
        if draft != self.pad.draft:
            self.pad = replace(self.pad, draft=draft)
            self._save()

    def change(self, pad: Pad, done: str) -> None:
        self.changes.append(Change(done, self.pad, pad.draft != self.pad.draft))
        self._show(pad)

    def new_game(self, rules: Rules) -> None:
        self._may_save = True
        self.change(self.pad.new_game(rules), "Started a new game.")

    def undo(self) -> None:
        """Undoing a correction leaves the hand in play as it is."""
        if self.changes:
            change = self.changes.pop()
            is_same_hand = not change.cleared_draft and change.before.rules == self.pad.rules
            self._show(replace(change.before, draft=self.pad.draft) if is_same_hand else change.before)

    def _show(self, pad: Pad) -> None:
        self.pad = pad
        self.edition += 1
        self._save()

    def _save(self) -> None:
        """A saved pad that could not be read is never overwritten unasked."""
        self._is_unsaved = True
        if not self._may_save:
            return
        try:
            self.store.save(KIND, "", to_document(self.pad))
        except StoreError as error:
            self.trouble = f"{error} {_UNSAVED}"
        else:
            self.trouble, self._is_unsaved = "", False
