"""The compiled cache heals, and compiling survives a numba that has changed."""

import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from engine import warm_up
from engine.kernel import cache, compiler, numba_internals

DAMAGE = {
    "emptied": lambda content: b"",
    "cut short": lambda content: content[: len(content) // 2],
    "one bit changed": lambda content: content[:900] + bytes([content[900] ^ 1]) + content[901:],
}


def triple(number):
    return 3 * number


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(compiler, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(compiler, "FUNCTIONS", set())
    return tmp_path


def compilations_in_a_new_start():
    compiled = compiler.entry(triple)
    assert compiled(14) == 42
    return sum(compiled.stats.cache_misses.values())


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_compiled_again_once(folder, damage):
    assert compilations_in_a_new_start() == 1
    [file] = folder.glob("*/*")
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    assert (compilations_in_a_new_start(), compilations_in_a_new_start()) == (1, 0)


def test_a_cache_that_cannot_be_written_costs_only_time(folder):
    compilations_in_a_new_start()
    [file] = folder.glob("*/*")
    file.unlink()
    file.mkdir()
    assert compilations_in_a_new_start() == 1
    assert list(folder.glob("*/*")) == [file]


@pytest.mark.parametrize("name", ["code/survey", "complete"])
@pytest.mark.parametrize("harm", [lambda file: file.unlink(), lambda file: file.write_bytes(b"")])
def test_a_folder_is_complete_only_while_every_file_is_as_it_was(tmp_path, name, harm):
    for each in ("survey", "simulate"):
        cache.write_sealed(tmp_path / "code" / each, each.encode())
    assert not cache.is_complete(tmp_path)
    cache.mark_complete(tmp_path)
    assert cache.is_complete(tmp_path)
    harm(tmp_path / name)
    assert not cache.is_complete(tmp_path)
    assert (tmp_path / "code/survey").exists() == (name == "complete")
    assert cache.read_sealed(tmp_path / "code/simulate") == b"simulate"


def test_another_processor_has_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setenv(cache.CACHE_VARIABLE, str(tmp_path))
    find = cache.cache_folder.__wrapped__
    ours = find()
    assert find() == ours
    monkeypatch.setattr(cache.llvm, "get_host_cpu_name", lambda: "another")
    assert find() != ours


def test_a_copy_in_another_folder_finds_the_same_code(tmp_path):
    warm_up.warm_up()
    shutil.copytree(Path(warm_up.__file__).parent, tmp_path / "engine", copy_function=shutil.copy)
    script = (
        "import engine; from engine.kernel.tricks import legal_cards; engine.legal('KS QS', 'AS', 'S');"
        "print(engine.__file__, len(legal_cards.stats.cache_hits), len(legal_cards.stats.cache_misses))"
    )
    ran = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert ran.stdout.strip() == f"{tmp_path / 'engine/__init__.py'} 1 0", ran.stderr


def test_a_call_waits_for_what_another_process_is_compiling(folder, monkeypatch):
    compilations_in_a_new_start()
    [file] = folder.glob("*/*")
    aside = file.rename(folder / "aside")
    monkeypatch.setattr(numba_internals, "being_filled", threading.Event())
    numba_internals.being_filled.set()
    threading.Timer(0.3, aside.rename, [file]).start()
    assert compilations_in_a_new_start() == 0


def test_progress_is_the_share_of_functions_compiled_while_that_is_under_way(monkeypatch):
    monkeypatch.setattr(warm_up, "being_filled", threading.Event())
    monkeypatch.setattr(warm_up, "FUNCTIONS", set("abcd"))
    monkeypatch.setattr(warm_up, "_compiled_so_far", {"a", "one of numba's own"})
    assert warm_up.progress() is None
    warm_up.being_filled.set()
    assert warm_up.progress() == 0.25


@pytest.mark.parametrize(
    ("change", "warns"),
    [
        ("del numba.core.codegen.JITCodeLibrary", True),
        ("numba.core.codegen.JITCPUCodegen.__copy__ = lambda self: 1 / 0", False),  # found only by compiling
    ],
)
def test_a_changed_numba_compiles_plainly(tmp_path, change, warns):
    script = f"import numba.core.codegen; {change}; import engine; print(*engine.legal('KS QS 9H', 'QS', 'H').cards)"
    settings = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    settings[cache.CACHE_VARIABLE] = str(tmp_path)
    ran = subprocess.run([sys.executable, "-c", script], env=settings, capture_output=True, text=True)
    assert (ran.stdout.strip(), "compiling will be slower" in ran.stderr) == ("KS", warns), ran.stderr
