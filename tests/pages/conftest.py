import pytest
import streamlit as st
from streamlit.components.v2 import manifest_scanner
from streamlit.runtime.scriptrunner import get_script_run_ctx


@pytest.fixture(autouse=True)
def no_search_for_components(monkeypatch):
    """Each new AppTest would read every installed package's metadata. The app's widgets come from no package."""
    monkeypatch.setattr(manifest_scanner, "scan_component_manifests", list)


@pytest.fixture(autouse=True)
def links_only_in_the_whole_app(monkeypatch):
    """A page that is run by itself has no others to link to."""
    page_link = st.page_link

    def link(*arguments, **options):
        if get_script_run_ctx().main_script_path.endswith("app.py"):
            page_link(*arguments, **options)

    monkeypatch.setattr(st, "page_link", link)
