"""Applies the table's clicks to one tab's game, and tells the learner's progress what happened."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import engine
from engine import PinochleError, Rules, State
from engine.analysis.grades import is_forced
from engine.basics.cards import Seat
from engine.play.position import Action
from tutor.data import progress, rule_sets
from tutor.data.saved import Saved
from tutor.data.store import Store, StoreError
from tutor.data.store.database import Work
from tutor.table import coaching, hints, saving
from tutor.table.game import HeldMove, TableState
from tutor.table.grading import Grader
from tutor.table.scene import Click, Scene
from tutor.table.scenes import CARRY_ON, PLAY_ANYWAY, RETHINK, REVIEW_GAME, REVIEW_HAND, SHOW_ME, scene_of
from tutor.table.settings import Bots, games_on_offer


class TableController:
    def __init__(self, store: Store, name: str = "") -> None:
        """A game with a `name` is saved apart from the one on the Play page."""
        self.store = store
        self._saved, self._grader = Saved(store, saving.GAME, name), Grader(store)
        self._to_review: tuple[State, ...] = ()
        self._drawn: tuple[TableState, Scene] | None = None

    @property
    def trouble(self) -> str:
        if self._saved.unreadable:
            return (
                f"Your saved game cannot be opened. {self._saved.unreadable} It is left as it is, and this game "
                "is not being saved. Dealing under New game replaces it."
            )
        return self._saved.fault and f"{self._saved.fault} This game is not being saved."

    @property
    def wait_ms(self) -> int:
        return self._grader.wait_ms

    def current(self) -> TableState:
        """The stored game, with the grades that have come in. A first visit is dealt in."""
        while (table := self._saved.load()) is None:
            self._saved.save(self._first_table())
        if notes := self._grader.finished():
            table = table.with_grades(notes)
            self._saved.save(table)
        return table

    def scene(self, table: TableState) -> Scene:
        """Most redraws are the browser asking for a grade that has not come, so the last one is kept."""
        if not self._drawn or self._drawn[0] is not table:
            self._drawn = table, scene_of(table)
        return replace(self._drawn[1], wait_ms=self.wait_ms)

    def start_grading(self, table: TableState) -> None:
        """Call this once the table is drawn, so that the two do not compete."""
        self._grader.follow(table)

    def take_hands_to_review(self) -> tuple[State, ...]:
        """What the last click asked to have reviewed, once."""
        hands, self._to_review = self._to_review, ()
        return hands

    def rules_are_unnamed(self) -> bool:
        """Whether the rules in force are house rules that were never saved, so that nothing else has them."""
        try:
            return rule_sets.rules_in_force(self.store) not in rule_sets.rule_sets(self.store).values()
        except (StoreError, PinochleError):
            return False

    def change(self, how: Callable[[TableState], TableState]) -> None:
        while not self._saved.save(how(self.current())):
            pass

    def new_game(self, title: str, rules: Rules, bots: Bots, number: int | None = None) -> None:
        """Deal a new game. Its rules go into force, unless that would be the end of unnamed house rules."""
        before = self.current()
        if before.is_scored:
            self._grader.let_finish()
        if not self.rules_are_unnamed():
            with suppress(StoreError):  # saving the game meets the same fault, and reports it
                rule_sets.put_in_force(self.store, rules)
        self._saved.save(before.new_game(rules, title, bots, number), over_unreadable=True)

    def play_one_off(self, state: State, seat: Seat, title: str) -> None:
        # As it will be after a refresh, so that its moves are counted alike.
        saved = engine.from_record(engine.to_record(state))
        self.change(lambda table: table.one_off(saved, seat, title))

    def click(self, click: Click) -> None:
        """A click made on an earlier position, or one that the table did not offer, does nothing."""
        if click.kind == "wait" and self._drawn and not self._drawn[0].is_waiting:
            return  # the redraw brings any grade
        self._grader.give_way()
        before = self.current()
        if click.position != before.position:
            return
        if before.is_scored and click.action in (REVIEW_HAND, REVIEW_GAME):
            self._to_review = before.game.hands if click.action == REVIEW_GAME else (before.hand,)
            return
        try:
            after = self._after(before, click)
        except PinochleError:
            return
        if after is before:
            return
        is_saved = self._saved.save(after, self._progress(before, after, click))
        if is_saved and before.is_scored and click.kind != "undo":
            self._grader.let_finish()

    def _first_table(self) -> TableState:
        title, rules = next(iter(games_on_offer(self.store).items()))
        return TableState.start(rules, title, Bots())

    def _progress(self, before: TableState, after: TableState, click: Click) -> Work[None] | None:
        """The change to the progress that stands or falls with the click."""
        if click.kind == "undo" and not before.held:
            return progress.marking_undone(self.store, after.view, in_replay=after.replayed)
        if after.is_scored and not (before.is_scored or after.parked):  # a one-off hand is not listed
            was_undone = after.helped_until >= len(after.hand.moves)  # from its score sheet
            return progress.keeping_hand(
                self.store,
                after.hand,
                after.seat,
                title=f"{after.title}, face up" if after.cards_seen else after.title,
                policy=str(after.policy),
                if_new=was_undone,
            )
        return None

    def _after(self, table: TableState, click: Click) -> TableState:
        if click.kind == "wait":
            return table.with_reply()
        if click.kind == "hint":
            # A click that waits for the judgement can be delivered twice, so it names the button pressed.
            if click.action not in (None, hints.LABELS[table.hint_step]):
                return table
            self._grader.wait_for_judgement(table)
            return table.with_hint()
        if click.kind == "undo":
            return table.undo()
        if click.action is None:
            return table
        if held := table.held:
            if click.action == RETHINK:
                return table.holding(None)
            if click.action == SHOW_ME:
                return table.holding(replace(held, shown=True))
            if click.action in (PLAY_ANYWAY, held.action):
                return table.act(held.action, held.note)
        if click.action == CARRY_ON:
            return table.carry_on()
        if table.options.mode == "warn":
            return self._vetted(table, table.checked(click.action))
        return table.act(click.action, judgement=self._grader.book.judged(table.view, table.policy))

    def _vetted(self, table: TableState, action: Action) -> TableState:
        view = table.view
        if is_forced(view, action):
            return table.act(action)
        self._grader.wait_for_judgement(table)
        graded = self._grader.book.grade(view, action, table.policy, table.options.yardstick)
        note, is_error = coaching.graded_note(view, graded), graded.mark.is_error
        if is_error:
            # As if taken back: it stays out of the trends, but was made unaided and counts in the level.
            with suppress(StoreError):
                self.store.change(progress.marking_undone(self.store, view, in_replay=table.is_assisted))
        if not table.cards_seen:
            self._grader.record(view, graded, assisted=table.is_assisted)
        if is_error:
            return table.holding(HeldMove(action, note, graded.best.action))
        return table.act(action, note)
