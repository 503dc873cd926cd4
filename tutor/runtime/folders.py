"""Where the learner's data is kept."""

from __future__ import annotations

import os
import sys
from functools import cache
from pathlib import Path

import platformdirs

_NAME = "pinochle-tutor"


def home() -> Path:
    if chosen := os.environ.get("PINOCHLE_TUTOR_HOME"):
        return Path(chosen)
    usual = platformdirs.user_data_path(_NAME)
    return on_windows(usual, Path.home(), sys.base_prefix) if os.name == "nt" else usual


@cache
def on_windows(usual: Path, user: Path, python: str) -> Path:
    """The Microsoft Store's Python writes to a private copy of AppData, which no other Python reads.

    So it starts its data outside AppData, and any Python carries on with the data wherever it already is.
    """
    outside = user / f".{_NAME}"
    private = f"Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/{_NAME}/{_NAME}"
    left_behind = sorted(usual.parents[1].glob(private), key=lambda folder: -folder.stat().st_mtime)
    for folder in (outside, usual, *left_behind):
        if any(each.name != "Cache" for each in folder.glob("*")):  # the compiled code is in there too
            return folder
    return outside if "PythonSoftwareFoundation.Python." in python else usual
