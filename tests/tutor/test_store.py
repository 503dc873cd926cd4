"""The learner's data: kept, still readable from older releases, and never overwritten when it is unusable."""

import sqlite3
from contextlib import closing

import pytest

from tutor.store import Store, StoreError

SCHEMA_1 = """
CREATE TABLE documents (kind TEXT, name TEXT, body TEXT NOT NULL, PRIMARY KEY (kind, name));
INSERT INTO documents VALUES ('rule set', 'Club', '{"base": "two-handed"}');
PRAGMA user_version = 1;
"""


def database(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def test_documents_are_saved_listed_replaced_and_deleted(home):
    for name, body in (("b", 1), ("a", {"hand": "A♠"}), ("b", 2)):
        Store().save("note", name, body)
    store = Store()
    assert store.path.parent == home
    assert [store.load("note", name) for name in store.names("note")] == [{"hand": "A♠"}, 2]
    store.delete("note", "a")
    assert store.load("note", "a") is None


def test_the_first_schema_still_opens():
    database(Store().path, SCHEMA_1)
    assert Store().load("rule set", "Club") == {"base": "two-handed"}


def test_data_from_a_newer_release_is_left_alone():
    store = Store()
    database(store.path, SCHEMA_1 + "PRAGMA user_version = 99;")
    before = store.path.read_bytes()
    with pytest.raises(StoreError, match="newer release"):
        store.save("note", "", 1)
    assert store.path.read_bytes() == before


def test_a_damaged_file_is_left_alone():
    store = Store()
    store.path.write_text("not a database" * 99)
    with pytest.raises(StoreError, match="cannot be used"):
        store.save("note", "", 1)
    assert store.path.read_text() == "not a database" * 99


@pytest.mark.parametrize("body", ["'{'", "x'7b22ff'"])
def test_a_damaged_document_is_reported(body):
    database(Store().path, f"{SCHEMA_1} UPDATE documents SET body = {body};")
    with pytest.raises(StoreError, match="cannot be used"):
        Store().load("rule set", "Club")
