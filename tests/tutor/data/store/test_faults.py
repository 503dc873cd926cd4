"""A file that cannot be used is explained and left alone, and the app carries on in memory."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tutor.data import progress
from tutor.data.store import Database, Store, StoreError, disk
from tutor.data.store.schema import MIGRATIONS

FIXTURES = Path(__file__).with_name("fixtures")


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def old_file(home, version=1):
    path = home / "tutor.sqlite3"
    run_sql(path, (FIXTURES / f"schema_{version}.sql").read_text(encoding="utf-8"))
    return path


def carrying_on(**options):
    return Store(Database(on_trouble=lambda trouble: None, **options))


def scribble(path):
    """Spoil a page that saving a document does not touch."""
    with closing(sqlite3.connect(path)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'hands'")
    with path.open("r+b") as file:
        file.seek((page - 1) * disk.PAGE_BYTES)
        file.write(b"\xff" * 100)


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_every_schema_version_still_opens(home, version):
    old_file(home, version)
    store = Store()
    assert store.load("rule set", "Club") == {"format": 1, "base": "two-handed"}
    assert progress.lessons_done(store) == {"tricks"}
    assert [mistake.loss for mistake in progress.due_mistakes(store)] == [30, 30]
    assert progress.kept_hands(store)[0].state.result


def test_the_latest_fixture_has_the_tables_of_a_new_file(home):
    new = Store(home / "new.sqlite3")
    new.save("note", "", 1)
    old_file(home, len(MIGRATIONS))
    query = "SELECT name, sql FROM sqlite_master ORDER BY 1"
    assert new.read(lambda db: db.execute(query).fetchall()) == Store().read(
        lambda db: db.execute(query).fetchall()
    )


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.write_text("not a database" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (scribble, "damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 0"), "damaged"),
        (lambda path: run_sql(path, "UPDATE documents SET body = '{'"), "damaged"),
        (lambda path: run_sql(path, "UPDATE documents SET body = x'7b22ff'"), "damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer release"),
    ],
)
def test_an_unusable_file_is_never_written_until_it_is_moved_away(home, spoil, words):
    path = old_file(home, 1 if spoil is scribble else len(MIGRATIONS))  # a damaged file is not migrated
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=words):
        Store().save("note", "", Store().load("rule set", "Club"))

    store = carrying_on()
    store.load("rule set", "Club")
    store.save("note", "", 1)
    store.database.resume()
    assert words in store.database.trouble
    assert (store.load("note"), path.read_bytes()) == (1, before)

    path.rename(home / "aside")
    store.database.resume()
    assert (store.database.trouble, Store().load("note")) == ("", 1)


@pytest.mark.parametrize(
    ("pragma", "words"), [("query_only = ON", "read-only"), ("max_page_count = 1", "disk is full")]
)
def test_what_was_done_during_a_fault_is_saved_once_it_passes(home, monkeypatch, pragma, words):
    def hampered(target, connect=disk.connect):
        db = connect(target)
        if target != ":memory:":
            db.execute(f"PRAGMA {pragma}")
        return db

    before = old_file(home).read_bytes()
    store, long = carrying_on(), "x" * 50_000
    with monkeypatch.context() as patch:
        patch.setattr(disk, "connect", hampered)
        store.save("note", "", long)
    assert words in store.database.trouble
    assert (progress.lessons_done(store), store.path.read_bytes()) == ({"tricks"}, before)
    store.database.resume()
    assert (store.database.trouble, Store().load("note")) == ("", long)


def test_a_fault_met_by_a_background_grade_is_told_at_the_next_move_too():
    told = []
    store = Store(Database(on_trouble=told.append))
    store.path.write_text("not a database" * 99)
    for move in range(2):
        store.save("note", "", move)
    assert told == [store.database.trouble] * 2


def test_a_folder_that_cannot_be_made_is_explained(home):
    (home / "file").touch()
    store = carrying_on(path=home / "file" / "tutor.sqlite3")
    store.save("note", "", 1)
    assert store.load("note") == 1
    assert "permissions" in store.database.trouble


def test_a_good_file_put_in_place_of_a_bad_one_is_taken_as_it_is(home):
    store = carrying_on()
    store.path.write_text("not a database" * 99)
    store.save("note", "", 1)
    store.path.unlink()
    old_file(home)
    store.database.resume()
    assert (store.database.trouble, store.load("note"), progress.lessons_done(store)) == (
        "",
        None,
        {"tricks"},
    )


def test_a_visitor_is_held_to_the_allowance_and_can_make_room(home):
    store = carrying_on(allowance=1_000_000)
    store.save("note", "old", "x" * 800_000)
    store.save("note", "new", "x" * 200_000)
    store.database.resume()
    assert "allows 1 MB" in store.database.trouble
    assert str(home) not in store.database.trouble
    assert store.path.stat().st_size <= 1_000_000
    with pytest.raises(StoreError, match="no more room"):
        store.save("note", "more", "x" * 500_000)
    store.delete("note", "old")
    store.database.resume()
    assert (store.database.trouble, Store().names("note")) == ("", ["new"])


def test_a_visitor_is_not_told_to_delete_their_data_when_the_servers_disk_is_full(home, monkeypatch):
    monkeypatch.setattr(disk, "free_bytes", lambda _: 0)
    store = Store(Database(home / "visitor.sqlite3", allowance=200_000))
    with pytest.raises(StoreError, match="Tell whoever runs this server that the disk is full"):
        store.save("note", "long", "x" * 300_000)


def test_killing_the_server_loses_no_confirmed_move():
    command = [sys.executable, "-m", "tests.benchmarks.kill_check", "--kills", "2"]
    done = subprocess.run(command, cwd=Path(__file__).parents[4], capture_output=True, text=True)
    assert "none lost" in done.stdout, done.stderr
