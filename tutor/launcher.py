"""Starts the app on this computer alone, and says where it is."""

from __future__ import annotations

import socket
import threading
import time
import webbrowser
from pathlib import Path

from engine import PinochleError
from engine.warm_up import is_compiled, warm_up

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8501, 8521)


def launch(port: int | None, *, open_browser: bool) -> None:
    from streamlit import net_util
    from streamlit.web import cli

    port = _free_port(port)
    if not is_compiled():
        print("First start: compiling the simulator. This happens once and takes under a minute.", flush=True)
    threading.Thread(target=warm_up, daemon=True).start()
    threading.Thread(target=_announce, args=(port, open_browser), daemon=True).start()

    # On meeting an unknown Origin, Streamlit would ask a web service for this computer's outside address.
    for lookup in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, lookup, lambda: None)
    # Flags outrank the STREAMLIT_* variables, which outrank the settings file beside the script.
    flags = [f"--server.port={port}", f"--server.address={LOOPBACK}", "--browser.gatherUsageStats=false"]
    cli.main(["run", str(Path(__file__).with_name("app.py")), *flags], prog_name="pinochle-tutor")


def _free_port(wanted: int | None) -> int:
    for port in USUAL_PORTS if wanted is None else [wanted]:
        try:
            socket.create_server((LOOPBACK, port)).close()
        except OSError as failure:
            problem = f"Cannot listen on port {port}: {failure.strerror}. Choose another with --port."
        else:
            return port
    raise PinochleError(problem)


def _announce(port: int, open_browser: bool) -> None:
    while True:
        try:
            socket.create_connection((LOOPBACK, port), timeout=1).close()
            break
        except OSError:
            time.sleep(0.05)
    address = f"http://localhost:{port}"
    print(f"Pinochle Tutor is at {address} (Ctrl+C stops it)", flush=True)
    if open_browser:
        webbrowser.open(address)
