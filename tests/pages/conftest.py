import pytest
from streamlit.components.v2 import manifest_scanner


@pytest.fixture(autouse=True)
def no_search_for_components(monkeypatch):
    """Each new AppTest would read every installed package's metadata. The app's widgets come from no package."""
    monkeypatch.setattr(manifest_scanner, "scan_component_manifests", list)
