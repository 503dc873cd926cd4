"""A quicker compilation and a safer cache than numba's own, built on its private names.

Importing this raises if one of them is gone, and `compiler` then does without it.
"""

from __future__ import annotations

import copy
import hashlib
import pickle
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.cpu import CPUTargetOptions
from numba.core.registry import CPUDispatcher
from numba.core.serialize import dumps

from engine.kernel.cache import being_filled, read_sealed, write_sealed

# The kernel allocates nothing, so it goes without reference counts (`_nrt`), which threads would fight over.
_OPTIONS = {"nopython": True, "error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}
_LINK_ONLY_OPTIONS = {**_OPTIONS, "no_cpython_wrapper": True, "forceinline": False}


class _CheckedCache(FunctionCache):  # type: ignore[misc]
    """A file for each signature, with a checksum. numba's has none, and an index that processes race to write."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file = self
        # numba goes by a source's path and date. By its content, a moved or reinstalled copy need not compile.
        self._folder = Path(self.cache_path).with_name("code")
        source = Path(function.__code__.co_filename).read_bytes()
        self._name_start = f"{function.__name__}-{_short(function.__module__, source)}"

    def flush(self) -> None:
        for file in self.files():
            file.unlink()

    def files(self) -> list[Path]:
        return list(self._folder.glob(f"{self._name_start}-*.code"))

    def load(self, key: Any) -> Any:
        content = read_sealed(self._file(key))
        return None if content is None else pickle.loads(content)

    def save(self, key: Any, code: Any) -> None:
        write_sealed(self._file(key), dumps(code))

    def _file(self, key: Any) -> Path:
        return self._folder / f"{self._name_start}-{_short(key)}.code"


def _short(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


class _Compiled(CPUDispatcher):  # type: ignore[misc]
    def get_call_template(self, args: Any, kws: Any) -> Any:
        # numba would compile a function afresh for each constant that is passed to it.
        return super().get_call_template(tuple(map(numba.types.unliteral, args)), kws)


class _Entry(_Compiled):
    def enable_caching(self) -> None:
        self._cache = _CheckedCache(self.py_func)

    def _compile_for_args(self, *args: Any) -> Any:
        # Waiting here, outside numba's one lock, leaves other threads free to load what is ready.
        while being_filled.is_set() and not self._cache.files():
            time.sleep(0.05)
        return super()._compile_for_args(*args)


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
        if function is _double or linking_works():
            self.state.library = _LinkOnlyLibrary(self.state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)


def _double(number: int) -> int:
    return 2 * number


@cache
def linking_works() -> bool:
    """Tried on a small function before the first real one, since a name can stay while its meaning changes."""
    double = link_only(_double, inline=True)
    try:
        return bool(numba.njit(lambda number: double(number) + 1)(20) == 41)
    except Exception:
        return False


def link_only(function: Callable[..., Any], *, inline: bool) -> Any:
    options = {**_LINK_ONLY_OPTIONS, "forceinline": inline}
    return _Compiled(function, targetoptions=options, pipeline_class=_LinkOnlyCompiler)


def cached(function: Callable[..., Any], *, nogil: bool) -> Any:
    compiled = _Entry(function, targetoptions={**_OPTIONS, "nogil": nogil})
    compiled.enable_caching()
    return compiled


def _check_names() -> None:
    wanted: dict[Any, list[str]] = {
        CPUTargetOptions: list(_LINK_ONLY_OPTIONS),
        CPUDispatcher: ["get_call_template", "enable_caching", "_compile_for_args"],
        JITCodeLibrary: [name for name in vars(_LinkOnlyLibrary) if not name.startswith(("__", "_abc"))],
        Compiler: ["compile_extra"],
        FunctionCache: ["cache_path", "_impl_class"],
    }
    for owner, names in wanted.items():
        for name in names:
            getattr(owner, name)


_check_names()
