"""How kernel functions are compiled, and where the machine code is kept between starts."""

from __future__ import annotations

import hashlib
import os
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core.registry import CPUDispatcher

F = TypeVar("F", bound=Callable[..., Any])

# The kernel allocates nothing, so it goes without reference counts (`_nrt`), which threads would fight over.
_OPTIONS = {"nopython": True, "nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}


@cache
def cache_folder() -> Path:
    """Named for a hash of the whole kernel: numba's own check misses a change in a callee's file."""
    digest = hashlib.sha256(f"{numba.__version__} {sys.version}".encode())
    here = Path(__file__).parent
    digest.update(os.fsencode(here))
    for source in sorted(here.rglob("*.py")):
        digest.update(source.read_bytes())
    root = os.environ.get("PINOCHLE_TUTOR_CACHE") or platformdirs.user_cache_dir("pinochle-tutor")
    folder = Path(root) / f"kernel-{digest.hexdigest()[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return Path(tempfile.mkdtemp(prefix="pinochle-tutor-"))
    return folder


class _Compiled(CPUDispatcher):  # type: ignore[misc]
    def get_call_template(self, args: Any, kws: Any) -> Any:
        # numba would compile a function afresh for each constant that is passed to it.
        return super().get_call_template(tuple(map(numba.types.unliteral, args)), kws)


def _compile(function: Callable[..., Any], **options: bool) -> Any:
    return _Compiled(function, targetoptions={**_OPTIONS, **options})


def inner(function: F) -> F:
    """Compile a function that only other kernel functions call."""
    return cast(F, _compile(function, no_cpython_wrapper=True, forceinline=True))


def routine(function: F) -> F:
    """The same, for a function too large to be copied into each of its callers."""
    return cast(F, _compile(function, no_cpython_wrapper=True))


def entry(function: F) -> F:
    """Compile, and keep on disk, a function that Python may call too."""
    # numba reads the folder when it decorates, so a host program's own setting can be put back at once.
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache_folder())
    try:
        compiled = _compile(function)
        compiled.enable_caching()
        return cast(F, compiled)
    finally:
        numba.config.CACHE_DIR = theirs
