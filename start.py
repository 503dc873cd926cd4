# /// script
# requires-python = ">=3.11,<3.15"
# ///
"""Sets Pinochle Tutor up in .venv, with the pinned packages, and starts it.

    uv run start.py [OPTIONS]     the app, or any command of pinochle-tutor
    uv run start.py test [ARGS]   the tests
    uv run start.py set-up        installs the development tools, and runs nothing

`python start.py` does the same without uv. Any Python from 3.7 can read this file and say what is wrong.
"""

from __future__ import annotations

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST, NEWEST = (3, 11), (3, 14)


def obstacle(version: tuple[int, ...], build: str, mac_version: str = "") -> str | None:
    """Why the pinned packages cannot be installed for this Python. `build` is such as "win-amd64"."""
    if build == "macosx-x86_64":
        return (
            "Pinochle Tutor cannot run on a Mac with an Intel processor: numba, which it needs, is no longer made "
            "for them. Run it on another computer with --tablet, and open the address shown in this Mac's browser.\n"
            "If About This Mac names an Apple chip, it is only this Python that is for Intel. Use:\n"
            "    uv run --python cpython-3.13-macos-aarch64 start.py"
        )
    if mac_version.startswith("11."):
        return "Pinochle Tutor needs macOS 12 or later. Update this Mac with Software Update."
    if build in ("win-arm64", "win32"):
        return (
            "Pinochle Tutor needs the 64-bit Python for Intel and AMD processors, because its packages are not made "
            "for this one. Windows 11 on an ARM processor can run that Python too. Install it, or use:\n"
            "    uv run --python cpython-3.13-windows-x86_64 start.py"
        )
    if build.startswith("linux") and build not in ("linux-x86_64", "linux-aarch64"):
        return "On Linux, Pinochle Tutor needs a 64-bit system with an Intel, AMD or ARM processor."
    if not OLDEST <= version[:2] <= NEWEST:
        return (
            f"Pinochle Tutor needs Python {OLDEST[0]}.{OLDEST[1]} to {NEWEST[0]}.{NEWEST[1]}, and this is "
            f"{version[0]}.{version[1]}. Install uv from https://docs.astral.sh/uv/, which fetches a suitable one. "
            "Then double-click the starter again, or use:\n"
            "    uv run start.py"
        )
    return None


def obstacle_here() -> str | None:
    # A Mac's Python can be built for both processors, so ask which one it is running as.
    build = f"macosx-{platform.machine()}" if sys.platform == "darwin" else sysconfig.get_platform()
    return obstacle(sys.version_info[:2], build, platform.mac_ver()[0])


def set_up(*, tools: bool) -> None:
    """Does nothing unless the pins have changed, the folder has moved or its Python has gone."""
    pins = b"".join((ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml"))
    wanted = hashlib.sha256(pins + os.fsencode(ROOT)).hexdigest()
    uv = os.environ.get("UV") or shutil.which("uv")
    if not _has_suitable_python():
        problem = obstacle_here()
        if problem:
            sys.exit(problem)
        _step(sys.executable, "-m", "venv", "--clear", "--without-pip", VENV)
    record = VENV / "installed"
    if record.exists() and record.read_text() in (f"{wanted} True", f"{wanted} {tools}"):
        return
    print(
        "Installing what Pinochle Tutor needs. This takes a few minutes, once.", file=sys.stderr, flush=True
    )
    install: list[str | Path] = (
        [uv, "pip", "install", "--compile-bytecode", "--python", PYTHON] if uv else _pip_install()
    )
    # A package with no wheel would need a compiler, and fail obscurely after a long wait.
    install += ["--quiet", "--constraint", "requirements.txt", "--only-binary", ":all:"]
    _step(*install, "hatchling", "editables")
    _step(*install, "--no-build-isolation", "--editable", ".[dev]" if tools else ".")
    record.write_text(f"{wanted} {tools}")


def _has_suitable_python() -> bool:
    return PYTHON.exists() and _succeeds(
        PYTHON, "-c", "import start; raise SystemExit(start.obstacle_here())"
    )


def _pip_install() -> list[str | Path]:
    if not (_succeeds(PYTHON, "-m", "pip", "--version") or _succeeds(PYTHON, "-m", "ensurepip")):
        sys.exit(
            "This Python has no pip. Install uv from https://docs.astral.sh/uv/, or your system's python3-venv."
        )
    return [PYTHON, "-m", "pip", "install", "--disable-pip-version-check"]


def _succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, cwd=ROOT, capture_output=True).returncode == 0
    except OSError:
        return False


def _step(*command: str | Path) -> None:
    if subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(
            "Setting up failed, for the reason above. It needs the internet the first time, "
            "and a folder that you may write to."
        )


def _become(*arguments: str) -> None:
    # The path is given again because Python 3.11 on Windows misreads an accented one in a .pth file.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    command = [str(PYTHON), "-P", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    try:
        sys.exit(subprocess.run(command).returncode)
    except KeyboardInterrupt:
        sys.exit(130)


def main(arguments: list[str]) -> None:
    task = arguments[0] if arguments else ""
    set_up(tools=task in ("test", "set-up"))
    if task == "test":
        os.chdir(ROOT)
        subprocess.run([PYTHON, "-c", "from engine.warm_up import warm_up; warm_up()"], check=True)
        # In their own order the slow browser tests come first, so that both workers finish together.
        workers = ("--numprocesses", "2", "--dist", "loadfile", "--no-loadscope-reorder")
        _become("-m", "pytest", *workers, *arguments[1:])
    elif task != "set-up":
        _become("-m", "tutor", *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
