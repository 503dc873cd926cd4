"""Loads what lasts as long as the process without the garbage collector going over it again and again."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_collection() -> Iterator[None]:
    """Later collections skip all that is alive at the end, so they do not stall a redraw."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
