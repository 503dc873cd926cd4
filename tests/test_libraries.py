"""What the code assumes of its libraries beyond their public promises. An upgrade should fail here first."""

import inspect
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from streamlit import config, file_util, net_util
from streamlit.runtime.scriptrunner import ScriptRunContext
from streamlit.testing.v1 import AppTest
from streamlit.web.server import server_util

from engine.kernel import compiler
from tutor.data.store import disk, faults
from tutor.server import front_page


def test_numba_is_as_the_quick_compiler_expects():
    assert compiler._internals is not None and compiler._internals.linking_works()


def test_numba_keeps_an_entry_in_the_folder_named_when_it_was_decorated():
    def probe():
        return 0

    assert compiler.entry(probe).stats.cache_path.startswith(str(compiler.cache_folder()))


def test_streamlit_gives_each_run_a_check_for_a_newer_click_and_names_its_fragments():
    def script():
        import streamlit as st
        from streamlit.runtime.scriptrunner import get_script_run_ctx

        st.session_state["run"] = get_script_run_ctx(suppress_warning=True)

    run = AppTest.from_function(script, default_timeout=60).run().session_state["run"]
    assert isinstance(run, ScriptRunContext) and not run.fragment_ids_this_run
    assert run.is_history_navigation is False
    assert inspect.ismethod(run.yield_check)  # the runner's, not the default that does nothing
    assert config.get_option("runner.fastReruns")


@pytest.mark.parametrize("lookup", ["get_external_ip", "get_internal_ip"])
def test_streamlit_looks_up_addresses_by_the_names_that_the_launcher_replaces(lookup):
    assert callable(getattr(net_util, lookup))
    assert f"net_util.{lookup}" in inspect.getsource(server_util.is_url_from_allowed_origins)


def test_streamlits_page_is_as_the_tutors_own_scripts_expect():
    static = Path(file_util.get_static_dir())
    assert (static / "index.html").read_bytes().count(front_page.STREAMLITS_TITLE) == 1
    scripts = "".join(file.read_text("utf-8") for file in static.glob("static/js/*.js"))
    helpers = "drop|every|filter|find|flatMap|forEach|map|reduce|some|take|toArray"
    assert set(re.findall(rf"\.(?:keys|values|entries)\(\)\.({helpers})\(", scripts)) == {"toArray"}


def test_sqlite_syncs_each_commit_by_default_and_keeps_the_data_in_one_file(tmp_path):
    with disk.opened(tmp_path / "probe.sqlite3", to_write=True) as db:
        wanted = {"synchronous": 2, "journal_mode": "delete", "page_size": disk.PAGE_BYTES, "auto_vacuum": 1}
        assert {name: db.execute(f"PRAGMA {name}").fetchone()[0] for name in wanted} == wanted
        assert db.execute("SELECT json_valid('{}'), json_valid('{')").fetchone() == (1, 0)


def test_sqlite_reports_a_file_at_its_page_limit_as_full():
    with closing(disk.connect(":memory:")) as db:
        db.execute("CREATE TABLE filler (bytes)")
        db.execute("PRAGMA max_page_count = 4")
        with pytest.raises(sqlite3.OperationalError) as failure:
            db.execute("INSERT INTO filler VALUES (zeroblob(100000))")
    assert faults.is_full(failure.value)
