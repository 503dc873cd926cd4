"""The app is started for this computer alone."""

import os
import socket
from types import SimpleNamespace

import pytest
from streamlit import net_util
from streamlit.web import cli

from engine import PinochleError
from tutor.server import launcher


def test_streamlit_is_told_to_listen_on_loopback_and_to_send_nothing(monkeypatch):
    def outside_lookup():
        return "looked up"

    commands = []
    monkeypatch.setattr(cli, "main", lambda arguments, **_: commands.append(arguments))
    monkeypatch.setattr(
        launcher, "threading", SimpleNamespace(Thread=lambda **_: SimpleNamespace(start=dict))
    )
    for lookup in ("get_external_ip", "get_internal_ip"):
        monkeypatch.setattr(net_util, lookup, outside_lookup)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    launcher.launch(port, open_browser=False)
    flags = {"--server.address=127.0.0.1", f"--server.port={port}", "--browser.gatherUsageStats=false"}
    assert flags <= set(commands[0])
    assert f"--server.disconnectedSessionTTL={24 * 3600}" in commands[0]  # a tablet may sleep overnight
    assert launcher.TABLET not in os.environ
    assert (net_util.get_external_ip(), net_util.get_internal_ip()) == (None, None)


def test_a_port_in_use_is_refused_with_advice():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(PinochleError, match="--port"):
        launcher.launch(taken.getsockname()[1], open_browser=False)


def test_a_port_is_in_use_even_if_its_program_bound_every_address():
    with socket.socket() as taken, pytest.raises(PinochleError, match="--port"):
        taken.bind(("0.0.0.0", 0))
        launcher._free_port(launcher.LOOPBACK, taken.getsockname()[1])


def test_a_tablet_and_a_club_are_not_served_at_once():
    with pytest.raises(PinochleError, match="Choose one"):
        launcher.launch(None, open_browser=False, host="127.0.0.1", tablet=True)


@pytest.mark.parametrize(
    ("host", "names", "words"),
    [
        (None, ["club.example"], "Give --host"),
        ("0.0.0.0", [], "give --allow-host"),
        ("club.example", [], "IPv4"),
        ("127.0.0.1", ["https://club.example"], "without http"),
        ("127.0.0.1", ["*"], "without http"),
    ],
)
def test_hosting_needs_an_address_and_plain_names(monkeypatch, host, names, words):
    monkeypatch.delattr(launcher, "socket")
    with pytest.raises(PinochleError, match=words):
        launcher.launch(None, open_browser=False, host=host, names=names)
