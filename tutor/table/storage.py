"""Keeps one tab's sitting in step with the store."""

from __future__ import annotations

from contextlib import suppress

from engine import PinochleError
from tutor.data.store import StaleError, Store, StoreError
from tutor.data.store.database import Work
from tutor.data.store.documents import ABSENT
from tutor.table import saving
from tutor.table.game import Sitting


class Shelf:
    """When the store fails, play goes on unsaved and `trouble` says why."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._sitting: Sitting | None = None
        self._revision = ABSENT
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

    def read(self) -> Sitting | None:
        """The stored sitting, which another tab may have moved on."""
        try:
            stored, revision = self._store.load_with_revision(saving.KIND)
        except StoreError as error:
            self._reachable, self._store_fault = False, str(error)
            return self._sitting
        self._reachable = True
        if revision != self._revision:
            self._revision, self._unreadable = revision, ""
            try:
                self._sitting = None if stored is None else saving.from_document(stored)
            except PinochleError as error:
                self._unreadable = str(error)
        return self._sitting

    def keep(
        self, sitting: Sitting, also: Work[None] | None = None, *, over_unreadable: bool = False
    ) -> bool:
        """False if another tab got there first. Then its sitting stands, and this one and `also` are dropped."""
        if over_unreadable:
            self._unreadable = ""
        if self._reachable and not self._unreadable:
            try:
                document = saving.to_document(sitting)
                self._revision = self._store.save(
                    saving.KIND, "", document, revision=self._revision, also=also
                )
                self._store_fault = ""
            except StaleError:
                return False
            except StoreError as error:
                self._store_fault = str(error)
        elif also:
            with suppress(StoreError):  # `trouble` already says that this game is not being saved
                self._store.change(also)
        self._sitting = sitting
        return True
