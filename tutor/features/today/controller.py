"""The game against the bots, held to a day's four deals, with no hint, comment or undo."""

from __future__ import annotations

from dataclasses import replace

from tutor.coach.rules import rules_title
from tutor.data.saved import Saved
from tutor.data.store import Store
from tutor.features.today.deals import DEALS, Day
from tutor.features.today.scorecard import SCORECARD, TABLE, Scorecard, begun
from tutor.table import saving
from tutor.table.controller import TableController
from tutor.table.game import TableState
from tutor.table.scene import Click
from tutor.table.scenes import CARRY_ON
from tutor.table.settings import Bots, Options


class TodayController(TableController):
    def __init__(self, store: Store, day: Day) -> None:
        super().__init__(store, day.key)
        self.day, self._card = day, Saved(store, SCORECARD, day.key)

    @property
    def trouble(self) -> str:
        if unreadable := self._card.unreadable or self._saved.unreadable:
            return f"What was saved of these deals cannot be opened. {unreadable} It is left as it is."
        return self._saved.fault and f"{self._saved.fault} These deals are not being saved."

    def scorecard(self) -> Scorecard:
        return self._card.load() or Scorecard(self.day, is_replay=bool(begun(self.store, self.day)))

    def place_of(self, table: TableState) -> int:
        """Which of the day's deals is on the table, from 0."""
        return self.day.numbers.index(table.game.numbers[-1])

    def current(self) -> TableState:
        """A deal that is over goes on the scorecard here, so that a crash cannot come between the two."""
        table = super().current()
        while table.is_scored and len((card := self.scorecard()).deals) == self.place_of(table):
            self._card.save(card.with_hand(table.hand))
        return table

    def click(self, click: Click) -> None:
        if self.scorecard().is_closed or click.kind in ("hint", "undo"):
            return
        table = self.current()
        card = self.scorecard()
        if click.position != table.position:
            return
        if table.is_scored and card.is_complete and click.action == CARRY_ON:
            if self._card.save(replace(card, is_closed=True)):
                self._grader.let_finish()
                self.store.delete(saving.GAME.kind, self.day.key)
            return
        if self._card.load() is None:
            self._card.save(card)
        super().click(click)

    def _after(self, table: TableState, click: Click) -> TableState:
        if table.is_scored and click.action == CARRY_ON:
            return replace(self._first_table(), position=table.position + 1)
        return super()._after(table, click)

    def _first_table(self) -> TableState:
        """The first deal that has not been played."""
        card, at_play = self.scorecard(), Saved(self.store, saving.GAME).load()
        place = min(len(card.deals), DEALS - 1)
        title = f"{rules_title(self.day.rules)}, deal {place + 1} of {self.day.written}"
        table = TableState.start(self.day.rules, title, Bots(TABLE, TABLE), self.day.numbers[place])
        options = replace(at_play.options if at_play else Options(), mode="silent", offer_veteran=False)
        return replace(table, options=options, replayed=card.is_replay)
