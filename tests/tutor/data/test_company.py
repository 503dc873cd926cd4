import pytest

from engine.strategies.policy import Policy
from tutor.data.company import company, keep_company, usual_policy
from tutor.data.progress.backup import export_all, import_all
from tutor.data.store import Database, Store, profiles


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "one.db")


def test_the_answer_is_not_sure_until_one_is_given_and_each_profile_has_its_own(store):
    assert usual_policy(store) == Policy("veteran", "mixed", "mixed")
    keep_company(store, "standard")
    assert usual_policy(store) == Policy("standard", "standard", "standard")
    assert company(profiles.add(store.database, "Ann")) == "mixed"


def test_the_answer_comes_back_from_a_backup(store, tmp_path):
    keep_company(store, "expert")
    other = Database(tmp_path / "two.db")
    [profile] = import_all(other, export_all(store.database))
    assert company(Store(other, profile)) == "expert"


@pytest.mark.parametrize(
    ("document", "answer"),
    [({"format": 1, "answer": "veteran"}, "veteran"), ({"format": 1, "answer": []}, "mixed"), (7, "mixed")],
)
def test_format_1_opens_and_damage_reads_as_not_sure(store, document, answer):
    store.save("company", "", document)
    assert company(store) == answer
