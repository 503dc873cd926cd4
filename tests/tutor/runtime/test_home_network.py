"""The tablet's way in. Loopback stands in for the home network."""

import asyncio
import socket
from contextlib import closing
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest
from starlette.responses import PlainTextResponse
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.browser.harness import free_port
from tutor.runtime import home_network


async def app(scope, receive, send):
    if scope["type"] == "http":
        await PlainTextResponse("the owner's")(scope, receive, send)
    else:
        await receive()
        await send({"type": "websocket.accept"})
        await receive()


class Tablet:
    def __init__(self, network, port):
        self.network, self.port = network, port

    def get(self, path, cookie=""):
        with closing(HTTPConnection("127.0.0.1", self.port)) as line:
            line.request("GET", path, headers={"cookie": cookie})
            answer = line.getresponse()
            return answer.status, answer.read().decode(), answer.headers

    def scan(self):
        status, _, headers = self.get("/" + self.network.links[0].split("/")[3])
        assert (status, headers["location"], "HttpOnly" in headers["set-cookie"]) == (303, "/", True)
        return headers["set-cookie"].partition(";")[0]

    def websocket(self, cookie=""):
        return connect(f"ws://127.0.0.1:{self.port}/", additional_headers={"cookie": cookie}, proxy=None)


@pytest.fixture
def visit(monkeypatch):
    """Runs a function as a page would be run: on a thread beside the server's."""
    monkeypatch.setattr(home_network, "addresses", lambda: ["127.0.0.1"])

    async def serve(steps):
        port = free_port()
        async with home_network.offered(app, port, lambda address: None) as network:
            await asyncio.to_thread(steps, network, Tablet(network, port))

    return lambda steps: asyncio.run(serve(steps))


def test_nothing_is_served_without_the_key(visit):
    def steps(network, tablet):
        network.run(network.open())
        for path, cookie in [
            ("/", ""),
            ("/media/x", ""),
            ("/?key=", ""),
            ("/?key=%C3%A9", f"{home_network.COOKIE}=0"),
        ]:
            status, page, _ = tablet.get(path, cookie)
            assert (status, "Scan the code" in page) == (403, True)
        with pytest.raises(InvalidStatus, match="403"), tablet.websocket():
            pass
        assert tablet.get("/play", tablet.scan())[:2] == (200, "the owner's")

    visit(steps)


def test_it_listens_only_when_asked_and_a_new_key_shuts_out_the_old_at_once(visit):
    def steps(network, tablet):
        assert network.links == []
        network.run(network.open())
        cookie = tablet.scan()
        with tablet.websocket(cookie) as line:
            network.run(network.open())
            assert line.ping().wait(10)
            network.run(network.open(new_key=True))
            with pytest.raises(ConnectionClosed):
                line.recv(10)
        assert (tablet.get("/", cookie)[0], tablet.get("/", tablet.scan())[0]) == (403, 200)
        network.run(network.close())
        socket.create_server(("127.0.0.1", tablet.port)).close()  # the port is free again

    visit(steps)


def test_the_key_outlasts_a_restart_and_a_damaged_one_is_replaced(home):
    file = home / home_network.KEY_FILE
    file.write_text("0123456789abcdef" * 2)
    assert home_network.kept_key() == "0123456789abcdef" * 2
    for damage in (b"", b"01", b"\xff" * 32):
        file.write_bytes(damage)
        key = home_network.kept_key()
        assert (len(key), home_network.kept_key()) == (32, key)


def test_only_private_addresses_are_used_and_the_wifis_comes_first(monkeypatch):
    found = [
        "127.0.0.1",
        "172.17.0.1",
        "169.254.3.4",
        "192.168.56.1",
        "8.8.8.8",
        "10.0.0.7",
        "192.168.1.23",
        ("::1", 0, 0),
    ]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in found])
    monkeypatch.setattr(home_network.ifaddr, "get_adapters", lambda: [adapter])
    assert home_network.addresses() == ["192.168.1.23", "10.0.0.7", "192.168.56.1", "172.17.0.1"]
