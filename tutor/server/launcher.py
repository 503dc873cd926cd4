"""Starts the app, for this computer alone unless told otherwise, and says where it is."""

from __future__ import annotations

import errno
import ipaddress
import os
import re
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Sequence
from pathlib import Path

from engine import PinochleError
from engine.basics.schema import quoted
from engine.warm_up import is_compiled, warm_up
from tutor.data.progress.backup_format import MOST_UPLOAD_MB
from tutor.runtime.hosting import HOSTING

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8501, 8521)
_HOST_NAME = re.compile(r"(\*\.)?[\w-]+(\.[\w-]+)*", re.ASCII)


def launch(
    port: int | None, *, open_browser: bool, host: str | None = None, names: Sequence[str] = ()
) -> None:
    """`host` is the address at which to serve others, and `names` are what they call this computer."""
    from streamlit import net_util
    from streamlit.web import cli

    names = _allowed_names(host, names)
    address = host or LOOPBACK
    port = _free_port(address, port)
    if not is_compiled():
        print("First start: compiling the simulator. This happens once and takes under a minute.", flush=True)
        threading.Thread(target=warm_up, daemon=True).start()
    threading.Thread(target=_announce, args=(host, names, port, open_browser), daemon=True).start()

    # A redraw gives up the interpreter at every query, and would wait 5 ms each time for a match to hand it back.
    sys.setswitchinterval(0.001)
    # On meeting an unknown Origin, Streamlit would ask a web service for this computer's outside address.
    for lookup in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, lookup, lambda: None)
    # Flags outrank the STREAMLIT_* variables, which outrank the settings file beside the script.
    flags = [f"--server.port={port}", f"--server.address={address}", "--browser.gatherUsageStats=false"]
    flags.append(f"--server.maxUploadSize={MOST_UPLOAD_MB}")  # for a backup; other boxes set a lower limit
    if host:
        os.environ[HOSTING] = "1"
        flags += [f"--server.allowedHosts={name}" for name in (*names, "localhost", LOOPBACK)]
    script = Path(__file__).parents[1] / ("hosted_app.py" if host else "app.py")
    cli.main(["run", str(script), *flags], prog_name="pinochle-tutor")


def _allowed_names(host: str | None, names: Sequence[str]) -> list[str]:
    if host is None:
        if names:
            raise PinochleError("--allow-host is for serving others. Give --host as well.")
        return []
    try:
        is_everywhere = ipaddress.IPv4Address(host).is_unspecified
    except ValueError:
        raise PinochleError(
            f"--host takes one of this computer's IPv4 addresses, or 0.0.0.0 for all, not {quoted(host)}."
        ) from None
    for name in names:
        if not _HOST_NAME.fullmatch(name):
            raise PinochleError(f"--allow-host takes a name without http:// or a port, not {quoted(name)}.")
    if is_everywhere and not names:
        raise PinochleError(
            "With --host 0.0.0.0, give --allow-host with the name or address that visitors type."
        )
    return [*names] if is_everywhere else [*names, host]


def _free_port(address: str, wanted: int | None) -> int:
    for port in USUAL_PORTS if wanted is None else [wanted]:
        try:
            socket.create_server((address, port)).close()
        except OSError as failure:
            if failure.errno == errno.EADDRNOTAVAIL:
                raise PinochleError(f"{address} is not an address of this computer.") from None
            problem = f"Cannot listen on port {port}: {failure.strerror}. Choose another with --port."
        else:
            return port
    raise PinochleError(problem)


def _announce(host: str | None, names: Sequence[str], port: int, open_browser: bool) -> None:
    own = host if host in names else None
    while True:
        try:
            socket.create_connection((own or LOOPBACK, port), timeout=1).close()
            break
        except OSError:
            time.sleep(0.05)
    address = f"http://{own or 'localhost'}:{port}"
    print(f"Pinochle Tutor is at {address} (Ctrl+C stops it)", flush=True)
    if host:
        print(f"Serving others as {', '.join(names)}. Each browser has its own private profiles.", flush=True)
    if open_browser:
        webbrowser.open(address)
