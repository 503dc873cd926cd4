"""Starts the app, for this computer alone unless told otherwise, and says where it is."""

from __future__ import annotations

import errno
import ipaddress
import os
import re
import signal
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Sequence
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from engine import PinochleError
from engine.basics.schema import quoted
from engine.warm_up import is_compiled, warm_up
from tutor.data.progress.backup_format import MOST_UPLOAD_MB
from tutor.runtime.hosting import HOSTING

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8501, 8521)
TABLET = "PINOCHLE_TUTOR_TABLET"  # set for the served app, under --tablet
# How long a tab that has lost its connection is kept exactly as it was. After that it reloads.
_OWNERS_SLEEP_SECONDS, _VISITORS_SLEEP_SECONDS = 24 * 3600, 3600
_HOST_NAME = re.compile(r"(\*\.)?[\w-]+(\.[\w-]+)*", re.ASCII)


def launch(
    port: int | None,
    *,
    open_browser: bool,
    host: str | None = None,
    names: Sequence[str] = (),
    tablet: bool = False,
) -> None:
    """`host` is the address at which to serve others, and `names` are what they call this computer."""
    if tablet and host:
        raise PinochleError("--tablet shares your own profiles and --host gives visitors theirs. Choose one.")
    names = _allowed_names(host, names)
    address = host or LOOPBACK
    port = _free_port(address, port)
    if not is_compiled():
        print(
            "First start: getting the computer players ready. The first lessons work meanwhile.", flush=True
        )
        threading.Thread(target=partial(warm_up, in_background=True), daemon=True).start()
    threading.Thread(target=_announce, args=(host, names, port, open_browser, tablet), daemon=True).start()

    from streamlit import net_util
    from streamlit.web import cli

    # A redraw gives up the interpreter at every query, and would wait 5 ms each time for a match to hand it back.
    sys.setswitchinterval(0.001)
    # On meeting an unknown Origin, Streamlit would ask a web service for this computer's outside address.
    for lookup in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, lookup, lambda: None)
    # Flags outrank the STREAMLIT_* variables, which outrank the settings file beside the script.
    flags = [f"--server.port={port}", f"--server.address={address}", "--browser.gatherUsageStats=false"]
    flags.append(f"--server.maxUploadSize={MOST_UPLOAD_MB}")  # for a backup; other boxes set a lower limit
    flags.append(
        f"--server.disconnectedSessionTTL={_VISITORS_SLEEP_SECONDS if host else _OWNERS_SLEEP_SECONDS}"
    )
    if tablet:
        os.environ[TABLET] = "1"
    if host:
        os.environ[HOSTING] = "1"
        flags += [f"--server.allowedHosts={name}" for name in (*names, "localhost", LOOPBACK)]
    script = Path(__file__).parents[1] / "served_app.py"
    # Ctrl+C is the usual way to stop. Streamlit's command would call it a failure.
    theirs = signal.signal(signal.SIGINT, lambda *_: sys.exit(0))
    try:
        cli.main(["run", str(script), *flags], prog_name="pinochle-tutor")
    finally:
        signal.signal(signal.SIGINT, theirs)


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
            _try_port(address, port)
        except OSError as failure:
            if failure.errno == errno.EADDRNOTAVAIL:
                raise PinochleError(f"{address} is not an address of this computer.") from None
            problem = f"Cannot listen on port {port}: {failure.strerror}. Choose another with --port."
        else:
            return port
    raise PinochleError(problem)


def _try_port(address: str, port: int) -> None:
    # Windows and macOS would let one address be taken from under a program that listens on all of them.
    for each in [address] if sys.platform == "linux" else [address, "0.0.0.0"]:
        with socket.socket() as probe:
            if sys.platform != "win32":  # there it would allow a port that is in use
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((each, port))


def _announce(host: str | None, names: Sequence[str], port: int, open_browser: bool, tablet: bool) -> None:
    own = host if host in names else None
    _wait_for_answer(own or LOOPBACK, port)
    # "localhost" can mean the IPv6 loopback first, where nothing listens. A host's own cookie is under that name.
    address = f"http://{own or ('localhost' if host else LOOPBACK)}:{port}"
    if tablet:
        _show_tablet_code()
    print(f"Pinochle Tutor is at {address} (Ctrl+C stops it)", flush=True)
    if host:
        print(f"Serving others as {', '.join(names)}. Each browser has its own private profiles.", flush=True)
    if open_browser:
        webbrowser.open(address)


def _wait_for_answer(address: str, port: int) -> None:
    """The port is open a moment before the app is ready."""
    while True:
        with suppress(OSError, HTTPException), closing(HTTPConnection(address, port, timeout=30)) as line:
            line.request("GET", "/_stcore/health")
            line.getresponse()
            return
        time.sleep(0.05)


def _show_tablet_code() -> None:
    import segno

    from tutor.runtime import home_network

    network = home_network.current()
    if not (network and network.links):
        print(home_network.NO_NETWORK)
        return
    first, *others = network.links
    segno.make_qr(first).terminal(sys.stdout, border=2, compact=True)
    print(f"On a tablet on the same Wi-Fi, scan this code or open {first}")
    for link in others:
        print(f"If that is not answered, try {link}")
    print("Whoever has the code can use your profiles. The Home page shows it too.")
