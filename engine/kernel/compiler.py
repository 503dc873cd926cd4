"""The decorators that compile kernel functions."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from types import ModuleType
from typing import Any, TypeVar, cast

import numba

from engine.kernel.cache import cache_folder

F = TypeVar("F", bound=Callable[..., Any])

# The module and name of every kernel function, by which a compilation's progress is measured.
FUNCTIONS: set[str] = set()


def _find_internals() -> ModuleType | None:
    try:
        from engine.kernel import numba_internals

        _in_cache_folder(lambda: numba_internals.cached(_find_internals, nogil=False))
    except Exception as failure:
        warnings.warn(
            f"numba {numba.__version__} is not as expected ({failure!r}), so compiling will be slower.",
            stacklevel=1,
        )
        return None
    return numba_internals


def _in_cache_folder(decorate: Callable[[], Any]) -> Any:
    # numba reads the folder when it decorates, so a host program's own setting can be put back at once.
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache_folder())
    try:
        return decorate()
    finally:
        numba.config.CACHE_DIR = theirs


_internals = _find_internals()


def full_name(function: Callable[..., Any]) -> str:
    return f"{function.__module__}.{function.__qualname__}"


def _plain(function: Callable[..., Any], *, cache: bool = False, nogil: bool = False) -> Any:
    return numba.njit(function, nogil=nogil, error_model="numpy", cache=cache)


def _called_by_kernel(function: F, *, inline: bool) -> F:
    FUNCTIONS.add(full_name(function))
    return cast(F, _internals.link_only(function, inline=inline) if _internals else _plain(function))


def inner(function: F) -> F:
    """Compile a function that only other kernel functions call."""
    return _called_by_kernel(function, inline=True)


def routine(function: F) -> F:
    """The same, for a function too large to be copied into each of its callers."""
    return _called_by_kernel(function, inline=False)


def _called_by_python(function: F, *, nogil: bool) -> F:
    FUNCTIONS.add(full_name(function))
    if _internals:
        return cast(F, _in_cache_folder(lambda: _internals.cached(function, nogil=nogil)))
    return cast(F, _in_cache_folder(lambda: _plain(function, cache=True, nogil=nogil)))


def entry(function: F) -> F:
    """Compile, and keep on disk, a function that Python may call too.

    It keeps the GIL, since on a busy server getting that back would take far longer than the call.
    """
    return _called_by_python(function, nogil=False)


def long_entry(function: F) -> F:
    """The same, for a batch of work during which other threads must run."""
    return _called_by_python(function, nogil=True)
