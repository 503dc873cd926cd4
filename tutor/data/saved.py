"""The one way to save a document: with its format's version, and a revision that guards against other tabs."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from engine import PinochleError
from tutor.data.store import ABSENT, StaleError, Store, StoreError
from tutor.data.store.database import Work

T = TypeVar("T")


class UnreadableError(PinochleError):
    """A stored document is damaged, or comes from a newer release."""


@dataclass(frozen=True)
class Format(Generic[T]):
    """How a value is stored as a JSON object. The key `format` holds the version.

    `decode` is given documents of this version and earlier ones, and need not guard against damage.
    """

    kind: str
    version: int
    encode: Callable[[T], dict[str, Any]]
    decode: Callable[[dict[str, Any]], T]

    def to_document(self, value: T) -> dict[str, Any]:
        return {"format": self.version, **self.encode(value)}

    def from_document(self, document: Any) -> T:
        try:
            if 1 <= document["format"] <= self.version:
                return self.decode(document)
        except (PinochleError, LookupError, TypeError, ValueError, AttributeError) as failure:
            raise UnreadableError("It is damaged.") from failure
        raise UnreadableError("It comes from a newer release.")


class Saved(Generic[T]):
    """One tab's copy of a document. Keep it in session state, and `load` it at each run.

    If the store fails or the document cannot be read, the tab carries on with its own copy, and `fault` or
    `unreadable` says why.
    """

    def __init__(self, store: Store, format: Format[T], name: str = "") -> None:
        self._store, self._format, self._name = store, format, name
        self._value: T | None = None
        self._revision, self._is_reachable = ABSENT, True
        self.fault = self.unreadable = ""

    def load(self) -> T | None:
        """The value, which another tab may have changed. None if there is none yet."""
        try:
            document, revision = self._store.load_with_revision(self._format.kind, self._name)
        except StoreError as error:
            self._is_reachable, self.fault = False, str(error)
            return self._value
        self._is_reachable = True
        if revision != self._revision:
            self._revision, self.unreadable = revision, ""
            try:
                self._value = None if document is None else self._format.from_document(document)
            except UnreadableError as error:
                self.unreadable = str(error)
        return self._value

    def save(self, value: T, also: Work[None] | None = None, *, over_unreadable: bool = False) -> bool:
        """False if another tab has saved since the last `load`. Then neither this nor `also` is kept.

        A document that could not be read is left as it is, unless `over_unreadable`.
        """
        if over_unreadable:
            self.unreadable = ""
        if self._is_reachable and not self.unreadable:
            document = self._format.to_document(value)
            try:
                self._revision = self._store.save(
                    self._format.kind, self._name, document, revision=self._revision, also=also
                )
                self.fault = ""
            except StaleError:
                return False
            except StoreError as error:
                self.fault = str(error)
        elif also:
            with suppress(StoreError):  # `fault` or `unreadable` already says that nothing is being saved
                self._store.change(also)
        self._value = value
        return True
