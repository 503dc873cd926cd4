"""A server and Chromium for the browser tests. Ask for `page` or `phone`, then `goto("/")`."""

import os
import shutil

import pytest

from tests.browser.harness import find_chromium, running_app, running_chromium
from tutor.data.store import Database, profiles
from tutor.data.store.database import FILE_NAME


def _needed(program, path):
    if path is None:
        if os.environ.get("PINOCHLE_TUTOR_REQUIRE_BROWSER") == "1":
            pytest.fail(f"No {program} on PATH, and PINOCHLE_TUTOR_REQUIRE_BROWSER=1 forbids skipping")
        pytest.skip(f"No {program} on PATH")
    return path


@pytest.fixture(scope="session")
def chromium_path():
    return _needed("chromium", find_chromium())


@pytest.fixture(scope="session")
def proxy_programs():
    return [_needed(program, shutil.which(program)) for program in ("nginx", "openssl")]


@pytest.fixture(scope="module")
def chromium(chromium_path):
    """Not kept for the session: Playwright's event loop would stop other tests from running theirs."""
    with running_chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def server_home(tmp_path_factory):
    """The data folder of the running app."""
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="session")
def _shared_server(chromium_path, server_home):
    with running_app(server_home) as address:
        yield address


@pytest.fixture
def server(_shared_server, server_home):
    """The address of the running app, with a new profile: which tests ran before differs from run to run."""
    database = Database(server_home / FILE_NAME)
    for _ in profiles.names(database):
        profiles.delete(profiles.last_chosen(database))
    return _shared_server


def _tab(chromium, server, **options):
    context = chromium.new_context(base_url=server, **options)
    tab = context.new_page()
    script_errors = []
    tab.on("pageerror", lambda error: script_errors.append(error.stack or str(error)))
    yield tab
    tracebacks = tab.get_by_test_id("stException").all_inner_texts()
    context.close()
    assert script_errors + tracebacks == []


@pytest.fixture
def page(chromium, server):
    """A laptop's tab. The test fails on a script error or a traceback."""
    yield from _tab(chromium, server, viewport={"width": 1280, "height": 800})


@pytest.fixture
def phone(chromium, server):
    """A phone's tab, with a touch screen."""
    yield from _tab(chromium, server, viewport={"width": 375, "height": 740}, has_touch=True, is_mobile=True)
