"""Keeps one tab's sitting in step with the store, and applies the table's clicks to it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from engine import PinochleError, Rules, make_rules
from engine.rules import PRESETS
from tutor import rule_sets
from tutor.play import saving
from tutor.play.scenes import CARRY_ON
from tutor.play.sitting import Bots, Sitting
from tutor.rules_ui import rules_title
from tutor.store import Store, StoreError
from tutor.widgets.table import Click

_KIND = "sitting"


class Keeper:
    """When the store fails, play goes on unsaved and `trouble` says why."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._sitting: Sitting | None = None
        self._stored: Any = None
        self._reachable = True
        self._store_fault = ""
        self._unreadable = ""  # why the stored game could not be opened

    @property
    def trouble(self) -> str:
        if self._unreadable:
            return (
                f"Your saved game cannot be opened. {self._unreadable} It is left as it is, and this game "
                "is not being saved. Dealing under New game replaces it."
            )
        return self._store_fault and f"{self._store_fault} This game is not being saved."

    def current(self) -> Sitting:
        """The stored sitting, which another tab may have moved on. A first visit is dealt in."""
        self._read()
        if self._sitting is None:
            title, rules = next(iter(self.games().items()))
            return self._keep(Sitting.start(rules, title))
        return self._sitting

    def games(self) -> dict[str, Rules]:
        """What a new game can be played under, by title. The rules in force come first."""
        try:
            named, in_force = rule_sets.rule_sets(self.store), rule_sets.rules_in_force(self.store)
        except (StoreError, PinochleError):
            named, in_force = dict(PRESETS), make_rules()
        games = {name.capitalize() if name in PRESETS else name: rules for name, rules in named.items()}
        title = next((name for name, rules in games.items() if rules == in_force), rules_title(in_force))
        return {title: in_force, **games}

    def change(self, how: Callable[[Sitting], Sitting]) -> None:
        self._keep(how(self.current()))

    def new_game(self, title: str, rules: Rules, bots: Bots, number: int | None = None) -> None:
        """Deal a new game, and put its rules in force."""
        sitting = self.current().new_game(rules, title, bots, number)
        self._unreadable = ""
        with suppress(StoreError):  # saving the game meets the same fault, and reports it
            rule_sets.put_in_force(self.store, rules)
        self._keep(sitting)

    def click(self, click: Click) -> None:
        """A click made on an earlier position, or one that the table did not offer, does nothing."""
        sitting = self.current()
        if click.position != sitting.position:
            return
        with suppress(PinochleError):
            if click.kind == "hint":
                self._sitting = sitting.with_hint()
            elif click.kind == "undo":
                self._keep(sitting.undo())
            elif click.action == CARRY_ON:
                self._keep(sitting.carry_on())
            elif click.action is not None:
                self._keep(sitting.act(click.action))

    def _read(self) -> None:
        try:
            stored = self.store.load(_KIND)
        except StoreError as error:
            self._reachable, self._store_fault = False, str(error)
            return
        self._reachable = True
        if stored is not None and stored != self._stored:
            self._stored, self._unreadable = stored, ""
            try:
                self._sitting = saving.from_document(stored)
            except PinochleError as error:
                self._unreadable = str(error)

    def _keep(self, sitting: Sitting) -> Sitting:
        self._sitting = sitting
        # What could not be read is never written over.
        if self._reachable and not self._unreadable:
            document = saving.to_document(sitting)
            try:
                self.store.save(_KIND, "", document)
                self._stored, self._store_fault = document, ""
            except StoreError as error:
                self._store_fault = str(error)
        return sitting
