"""The folder in which the kernel's machine code is kept between starts."""

from __future__ import annotations

import atexit
import hashlib
import os
import shutil
import sys
import tempfile
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path

import llvmlite.binding as llvm
import numba
import platformdirs

CACHE_VARIABLE = "PINOCHLE_TUTOR_CACHE"
_CONTENTS = "complete"

# Set while other processes fill the folder: waiting for a function is then quicker than compiling it again.
being_filled = threading.Event()


@cache
def cache_folder() -> Path:
    """Named for all that the code depends on. numba's own check misses a change in a callee's file."""
    digest = hashlib.sha256(f"{numba.__version__} {sys.version} {_processor()}".encode())
    for source in sorted(Path(__file__).parent.rglob("*.py")):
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


def mark_complete(folder: Path) -> None:
    """List what the folder holds, so that a later start can tell if any of it is lost or damaged."""
    with suppress(OSError):  # the next start then looks for what is missing
        (folder / _CONTENTS).write_bytes(_sealed("\n".join(_listing(folder)).encode()))


def is_complete(folder: Path) -> bool:
    """Whether every listed file is as it was. One that is not is deleted, to be compiled again."""
    if (listed := read_sealed(folder / _CONTENTS)) is None:
        return False
    lost = set(listed.decode().splitlines()).difference(_listing(folder))
    for line in lost:
        with suppress(OSError):
            (folder / line.partition(" ")[2]).unlink()
    return not lost


def write_sealed(file: Path, content: bytes) -> None:
    """With a checksum, and all at once, since another process may be reading."""
    draft = file.with_name(f"{file.stem}.tmp.{os.getpid()}")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(_sealed(content))
        draft.replace(file)
    except OSError:  # a full disk only costs the next start some time
        with suppress(OSError):
            draft.unlink()


def read_sealed(file: Path) -> bytes | None:
    """None if the file is missing or damaged. Damaged machine code could crash, or give wrong advice."""
    try:
        sealed = file.read_bytes()
    except OSError:
        return None
    content = sealed[hashlib.sha256().digest_size :]
    return content if sealed == _sealed(content) else None


def _sealed(content: bytes) -> bytes:
    return hashlib.sha256(content).digest() + content


def _listing(folder: Path) -> list[str]:
    lines = []
    for file in sorted(folder.glob("*/*")):
        if ".tmp." not in file.name:
            with suppress(OSError):
                name = file.relative_to(folder).as_posix()
                lines.append(f"{hashlib.sha256(file.read_bytes()).hexdigest()} {name}")
    return lines


def _processor() -> str:
    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:  # LLVM cannot list them on every system
        features = ""
    chosen = [os.environ.get(name) for name in ("NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES", "NUMBA_ENABLE_AVX")]
    return f"{llvm.get_process_triple()} {llvm.get_host_cpu_name()} {features} {chosen}"
