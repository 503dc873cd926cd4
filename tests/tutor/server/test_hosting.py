"""Tokens, and what a hosted app will not do."""

import asyncio

import pytest

from engine import RulesError
from tutor.data import visitors
from tutor.data.rule_sets import find_rules
from tutor.data.store import Database
from tutor.runtime import hosting
from tutor.server.cookie import VisitorCookie

TOKEN = "a" * 43


def cookie_set(method="GET", **headers):
    async def app(scope, receive, send):
        await send({"type": "http.response.start", "status": 200, "headers": []})

    async def send(message):
        sent.update(message["headers"])

    sent, headers = {}, {"accept": "text/html", **headers}
    raw = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    scope = {"type": "http", "method": method, "scheme": "http", "headers": raw}
    asyncio.run(VisitorCookie(app)(scope, None, send))
    return sent.get(b"set-cookie", b"").decode()


def test_a_page_load_gives_a_new_token_or_renews_a_good_one():
    assert cookie_set() != cookie_set()
    assert TOKEN in cookie_set(cookie=f"{hosting.COOKIE}={TOKEN}")
    assert "=short" not in cookie_set(cookie=f"{hosting.COOKIE}=short")
    assert cookie_set().endswith("HttpOnly; SameSite=Lax")
    assert cookie_set(x_forwarded_proto="https").endswith("; Secure")


def test_nothing_but_a_page_load_sets_the_cookie():
    assert (cookie_set("POST"), cookie_set(accept="*/*")) == ("", "")


@pytest.mark.parametrize("token", [None, "", "short", "../" * 14 + "a", TOKEN + "\n"])
def test_only_a_token_names_a_file(token):
    assert visitors.visitor_file(token) is None


def test_a_full_server_keeps_its_visitors_and_takes_no_more(monkeypatch):
    monkeypatch.setattr(visitors, "MOST_VISITORS", 1)
    first, second = visitors.visitor_file(TOKEN), visitors.visitor_file("b" * 43)
    first.parent.mkdir()
    first.touch()
    assert (visitors.has_room_for(first), visitors.has_room_for(second)) == (True, False)
    assert TOKEN not in str(first)


def test_the_log_names_a_visitors_damaged_file_once_and_the_visitor_is_not_told_its_name(caplog):
    file = visitors.visitor_file(TOKEN)
    file.parent.mkdir()
    file.write_bytes(b"not a database" * 100)
    database = Database(file, on_trouble=print, allowance=visitors.ALLOWANCE)
    for _ in range(3):
        database.read(lambda db: db.execute("SELECT * FROM profiles").fetchall())
    [line] = caplog.messages
    assert str(file) in line and "damaged" in line
    assert "damaged" in database.trouble and file.stem not in database.trouble


def test_no_rules_file_is_read_by_name_when_hosting(home, monkeypatch):
    file = home / "club.toml"
    file.write_text("target = 1000")
    assert find_rules(str(file)).target == 1000
    monkeypatch.setenv(hosting.HOSTING, "1")
    with pytest.raises(RulesError):
        find_rules(str(file))
