"""The learner's data: profiles in one SQLite file, in the user's data folder."""

from tutor.store.database import Database, StoreError, home
from tutor.store.documents import StaleError, Store

__all__ = ["Database", "StaleError", "Store", "StoreError", "home"]
