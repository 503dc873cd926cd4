"""Keeps the pad in the store, where two tabs cannot overwrite each other."""

from __future__ import annotations

from dataclasses import dataclass, replace

from engine import PinochleError, Rules, make_rules
from tutor.data.rule_sets import rules_in_force
from tutor.data.saved import Saved
from tutor.data.store import Store
from tutor.features.score_pad.entry import Entry
from tutor.features.score_pad.pad import Pad
from tutor.features.score_pad.saved import PAD

_UNSAVED = "You can keep score here, but this game will be lost if you refresh or close the page."
_OVERTAKEN = "The pad was changed in another tab, so any change just made here was not kept. This is how it stands now."


@dataclass(frozen=True)
class Change:
    done: str  # such as "Removed hand 2."
    before: Pad
    cleared_draft: bool


class PadController:
    """One for each browser tab."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.pad = Pad(make_rules())
        self.trouble = ""
        self.changes: list[Change] = []
        self.form_version = 0  # part of each form's keys: a new one shows the pad's figures
        self._saved = Saved(store, PAD)
        self._is_shown = False

    def refresh(self) -> None:
        """Take up the stored pad, which another tab may have moved on."""
        stored = self._saved.load()
        pad = stored or Pad(self.rules_in_force())
        is_overtaken = self._is_shown and stored is not None and pad != self.pad
        if pad != self.pad:
            self.pad, self.changes = pad, []
            self.form_version += 1
        self.trouble, self._is_shown = _OVERTAKEN if is_overtaken else "", True
        if why := self._saved.unreadable:
            self.trouble = (
                f"The saved score pad cannot be opened. {why} {_UNSAVED} New game replaces the saved one."
            )

    def rules_in_force(self) -> Rules:
        try:
            return rules_in_force(self.store)
        except PinochleError:
            return self.pad.rules

    def note(self, draft: Entry) -> None:
        """Keep a hand that is half entered."""
        if draft != self.pad.draft:
            self.pad = replace(self.pad, draft=draft)
            self._saved.save(self.pad)

    def change(self, pad: Pad, done: str) -> None:
        self.changes.append(Change(done, self.pad, pad.draft != self.pad.draft))
        self._show(pad)

    def new_game(self, rules: Rules) -> None:
        self._saved.unreadable = ""  # asked for, so it may be replaced
        self.change(self.pad.new_game(rules), "Started a new game.")

    def undo(self) -> None:
        """Undoing a correction leaves the hand in play as it is."""
        if self.changes:
            change = self.changes.pop()
            is_same_hand = not change.cleared_draft and change.before.rules == self.pad.rules
            self._show(replace(change.before, draft=self.pad.draft) if is_same_hand else change.before)

    def _show(self, pad: Pad) -> None:
        self.pad = pad
        self.form_version += 1
        self._saved.save(self.pad)
