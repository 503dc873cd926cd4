"""The learner's data: profiles in one SQLite file, in the user's data folder."""

from tutor.store.database import Database
from tutor.store.disk import home
from tutor.store.documents import ABSENT, Store
from tutor.store.faults import StaleError, StoreError

__all__ = ["ABSENT", "Database", "StaleError", "Store", "StoreError", "home"]
