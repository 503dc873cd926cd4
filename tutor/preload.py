"""Gets the simulator and the table ready while the first visitor reads the first page."""

from __future__ import annotations

import importlib
import threading
from functools import cache

from engine.warm_up import warm_up
from tutor.loading import for_good


@cache
def begin() -> None:
    threading.Thread(target=_load, name="preload", daemon=True).start()


def _load() -> None:
    with for_good():
        warm_up()
        importlib.import_module("pandas")  # Streamlit does, when it first draws the table
