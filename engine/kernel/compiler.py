"""How kernel functions are compiled, and where the machine code is kept between starts."""

from __future__ import annotations

import atexit
import copy
import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.registry import CPUDispatcher

F = TypeVar("F", bound=Callable[..., Any])

CACHE_VARIABLE = "PINOCHLE_TUTOR_CACHE"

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
    root = os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_dir("pinochle-tutor")
    folder = Path(root) / f"kernel-{digest.hexdigest()[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        scratch = tempfile.mkdtemp(prefix="pinochle-tutor-")
        atexit.register(shutil.rmtree, scratch, ignore_errors=True)
        folder = Path(scratch) / folder.name
        folder.mkdir()
    return folder


class _Compiled(CPUDispatcher):  # type: ignore[misc]
    def get_call_template(self, args: Any, kws: Any) -> Any:
        # numba would compile a function afresh for each constant that is passed to it.
        return super().get_call_template(tuple(map(numba.types.unliteral, args)), kws)


class _LinkOnlyLibrary(JITCodeLibrary):  # type: ignore[misc]
    """Code that is only ever linked into an entry, which optimises it and makes the machine code.

    numba would do both for every function, and again in each caller, which doubles the first start.
    """

    @property
    def codegen(self) -> Any:
        # With no machine code there is nowhere to store the Python environment, and the kernel uses none.
        codegen = copy.copy(self._codegen)
        codegen.set_env = lambda name, environment: None
        return codegen

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 0


class _LinkOnlyCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        self.state.library = _LinkOnlyLibrary(self.state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)


def _link_only(function: Callable[..., Any], **options: bool) -> Any:
    chosen = {**_OPTIONS, "no_cpython_wrapper": True, **options}
    return _Compiled(function, targetoptions=chosen, pipeline_class=_LinkOnlyCompiler)


def inner(function: F) -> F:
    """Compile a function that only other kernel functions call."""
    return cast(F, _link_only(function, forceinline=True))


def routine(function: F) -> F:
    """The same, for a function too large to be copied into each of its callers."""
    return cast(F, _link_only(function))


def entry(function: F) -> F:
    """Compile, and keep on disk, a function that Python may call too."""
    # numba reads the folder when it decorates, so a host program's own setting can be put back at once.
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache_folder())
    try:
        compiled = _Compiled(function, targetoptions=dict(_OPTIONS))
        compiled.enable_caching()
        return cast(F, compiled)
    finally:
        numba.config.CACHE_DIR = theirs
