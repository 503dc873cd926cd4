"""Starts the app and Chromium, for the browser tests and the redraw benchmark."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
# The first start compiles the kernel.
START_SECONDS = 180
_IS_IDLE = """() => document.querySelector("[data-testid=stApp]")?.dataset.testScriptState === "notRunning"
    && document.querySelector("[data-testid=stMain] [data-testid=stElementContainer]")
    && !document.querySelector("[data-testid=stSkeleton], [data-stale=true]")"""


def find_chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def running_app(home, port=None, options=()):
    """Run the real launcher with its data in `home`, and give its address."""
    with running_server(home, port, options) as (address, _):
        yield address


@contextmanager
def running_server(home, port=None, options=(), **variables):
    """The same, with the process beside the address."""
    port = port or free_port()
    log = Path(home) / "server.log"
    command = [
        sys.executable,
        "-c",
        "from tutor.cli import main; main()",
        "--port",
        str(port),
        "--no-browser",
        *options,
    ]
    environment = {**os.environ, "PINOCHLE_TUTOR_HOME": str(home), **variables}
    with log.open("w") as output:
        server = subprocess.Popen(command, cwd=ROOT, env=environment, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + START_SECONDS
        # The port alone would not do: the launcher opens it for a moment to see whether it is free.
        while "Pinochle Tutor is at" not in log.read_text("utf-8"):
            if server.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"The app did not start:\n{log.read_text('utf-8')}")
            time.sleep(0.02)
        yield f"http://127.0.0.1:{port}", server
    finally:
        server.terminate()
        try:
            server.wait(10)
        except subprocess.TimeoutExpired:
            server.kill()
            server.wait()


@contextmanager
def running_chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        try:
            yield browser
        finally:
            browser.close()


def settle(page):
    """Wait for the page's script. Twice, since a run may not have begun yet, and may ask for another."""
    for _ in range(2):
        page.wait_for_timeout(250)
        page.wait_for_function(_IS_IDLE)
