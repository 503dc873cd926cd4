"""No test touches the learner's real data, and property tests draw the same examples on every run."""

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The data folder of this test."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PINOCHLE_TUTOR_HOME", str(folder))
    return folder
