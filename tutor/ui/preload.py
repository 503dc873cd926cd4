"""Gets the simulator, the table and the charts ready while the first visitor reads the first page."""

from __future__ import annotations

import gc
import importlib
import threading
from functools import cache

from engine.warm_up import warm_up
from tutor.runtime.loading import without_collection


@cache
def begin() -> None:
    threading.Thread(target=_load, name="preload", daemon=True).start()


def _load() -> None:
    with without_collection():
        importlib.import_module("pandas")  # Streamlit does, when it first draws the table
        # Plotly loads each of its classes when it is first used.
        importlib.import_module("tutor.ui.charts").figure().add_bar().add_scatter().to_json()
    warm_up(in_background=True)
    gc.freeze()
