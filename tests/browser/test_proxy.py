"""The manual's nginx block in front of a hosted app. Chromium takes any `*.localhost` to be loopback."""

import re
import socket
import ssl
import subprocess
import time
from base64 import b64encode
from contextlib import closing
from http.client import HTTPSConnection

import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.browser.harness import ROOT, free_port, running_app
from tests.browser.table_driver import Table
from tutor.runtime.hosting import COOKIE

pytestmark = pytest.mark.browser
WAIT_MS = 60_000
CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    server {{
        listen 127.0.0.1:{port} ssl; ssl_certificate club.crt; ssl_certificate_key club.key;
        {location}
    }}
}}
"""


@pytest.fixture(scope="module")
def app_port(chromium_path, tmp_path_factory):
    port, options = free_port(), ["--host", "127.0.0.1", "--allow-host", "*.Club.localhost"]
    with running_app(tmp_path_factory.mktemp("club"), port, options):
        yield port


@pytest.fixture(scope="module")
def proxy_port(proxy_programs, app_port, tmp_path_factory):
    (nginx, openssl), folder, port = proxy_programs, tmp_path_factory.mktemp("nginx"), free_port()
    certify = "req -x509 -newkey rsa:2048 -nodes -subj /CN=club -keyout club.key -out club.crt"
    subprocess.run([openssl, *certify.split()], cwd=folder, check=True, capture_output=True)
    [block] = re.findall(
        r"```nginx\n(.*?)```", (ROOT / "docs/players/hosting.md").read_text("utf-8"), re.DOTALL
    )
    location = block.replace(":8501", f":{app_port}").replace("/etc/nginx/", "")
    (folder / "pinochle.passwords").write_text("club:{PLAIN}meld\n")
    (folder / "nginx.conf").write_text(CONFIGURATION.format(port=port, location=location))
    with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
        while not (folder / "nginx.pid").exists():
            assert proxy.poll() is None, "nginx refused the manual's block"
            time.sleep(0.02)
        yield port
        proxy.terminate()


def visitor(chromium, name, port):
    password = {"username": "club", "password": "meld"}
    return chromium.new_context(
        base_url=f"https://{name}:{port}", ignore_https_errors=True, http_credentials=password
    )


def test_the_password_guards_the_websocket_though_safari_does_not_send_it_there(proxy_port):
    trusting = ssl.create_default_context()
    trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE

    def page(**headers):
        with closing(HTTPSConnection("127.0.0.1", proxy_port, context=trusting)) as line:
            line.request("GET", "/", headers=headers)
            answer = line.getresponse()
            return answer.status, answer.getheader("set-cookie", "").partition(";")[0]

    def websocket(**headers):
        address = f"wss://127.0.0.1:{proxy_port}/_stcore/stream"
        return connect(address, ssl=trusting, additional_headers=headers, proxy=None)

    assert page() == page(authorization=f"Basic {b64encode(b'club:guess').decode()}") == (401, "")
    status, cookie = page(authorization=f"Basic {b64encode(b'club:meld').decode()}")
    with websocket(cookie=cookie) as line:
        assert (status, line.response.status_code) == (200, 101)
    for headers in ({}, {"cookie": f"{cookie}x"}):
        with pytest.raises(InvalidStatus, match="403"), websocket(**headers):
            pass


def test_a_visitor_plays_downloads_and_uploads_through_the_proxy(chromium, proxy_port, tmp_path):
    with visitor(chromium, "cards.club.localhost", proxy_port) as context:
        page = context.new_page()
        page.set_default_timeout(WAIT_MS)
        table = Table(page).open()
        table.make_a_move()
        moved_to = table.position
        assert table.open().position == moved_to

        page.goto("/progress")
        with page.expect_download() as download:
            page.get_by_role("button", name="Download a backup").click()
        download.value.save_as(tmp_path / "backup.jsonl.gz")
        page.locator("input[type=file]").set_input_files(tmp_path / "backup.jsonl.gz")
        page.get_by_role("button", name="Add a copy of Me").click(timeout=WAIT_MS)
        expect(page.get_by_text("Restored “")).to_be_visible(timeout=WAIT_MS)
        [cookie] = [each for each in context.cookies() if each["name"] == COOKIE]
        assert (cookie["secure"], cookie["httpOnly"]) == (True, True)


def test_another_name_is_told_why_and_gets_no_cookie(chromium, proxy_port):
    with visitor(chromium, "other.localhost", proxy_port) as context:
        answer = context.new_page().goto("/")
        assert (answer.status, "--allow-host" in answer.text(), COOKIE in str(context.cookies())) == (
            421,
            True,
            False,
        )


@pytest.mark.parametrize(
    ("name", "origin"), [("other.localhost", "other.localhost"), ("cards.club.localhost", "other.localhost")]
)
def test_the_websocket_refuses_another_name_and_another_site(app_port, name, origin):
    with socket.create_connection(("127.0.0.1", app_port)) as line, pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://{name}:{app_port}/_stcore/stream", sock=line, origin=f"http://{origin}:{app_port}")
