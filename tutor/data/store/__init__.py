"""The learner's data: profiles in one SQLite file, in the user's data folder."""

from tutor.data.store.database import Database
from tutor.data.store.documents import ABSENT, Store
from tutor.data.store.faults import StaleError, StoreError
from tutor.runtime.folders import home

__all__ = ["ABSENT", "Database", "StaleError", "Store", "StoreError", "home"]
