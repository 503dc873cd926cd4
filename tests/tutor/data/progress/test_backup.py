"""A backup brings everything back, and a bad one changes nothing."""

import gzip
import json
from pathlib import Path

import pytest

from engine import PinochleError
from tests.tutor.table.games import finished, start
from tutor.data import progress
from tutor.data.progress.backup import Duplicate, duplicates, export_all, import_all
from tutor.data.progress.backup_format import TABLES
from tutor.data.progress.trends import graded_before_the_coach
from tutor.data.store import Database, Store, StoreError, profiles
from tutor.table import saving

FORMAT_1 = (Path(__file__).parent / "fixtures" / "backup_format_1.jsonl").read_bytes()
FORMAT_2 = (Path(__file__).parent / "fixtures" / "backup_format_2.jsonl").read_bytes()
LINES = FORMAT_1.splitlines(keepends=True)


def rows(database):
    return gzip.decompress(export_all(database)).splitlines()[1:]


@pytest.mark.parametrize(
    "data",
    [FORMAT_1, gzip.compress(FORMAT_1), FORMAT_1.decode().replace("\n", "\r\n\r\n").encode("utf-16")],
    ids=len,
)
def test_the_first_format_comes_back_whole(data):
    database = Database()
    first, _ = import_all(database, data)
    store = Store(database, first)
    for now, then in zip(rows(database), FORMAT_1.splitlines()[1:], strict=True):
        assert json.loads(now).items() >= json.loads(then).items()
    assert graded_before_the_coach(store) == 2
    assert all(progress.review_mistake(store, mistake.id, True) for mistake in progress.due_mistakes(store))
    assert progress.lessons_done(store) == {"tricks"}


def test_the_second_format_comes_back_whole():
    database = Database()
    store = Store(database, import_all(database, FORMAT_2)[0])
    assert rows(database) == FORMAT_2.splitlines()[1:]
    assert (graded_before_the_coach(store), progress.kept_hands(store)[0].policy) == (1, "veteran")


def test_a_backup_covers_every_table_and_column():
    query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
    stored = Database().read(lambda db: db.execute(query).fetchall())
    assert {(table, column) for table, model in TABLES.items() for column in model.model_fields} == {
        (table, column)
        for table, column in stored
        if table not in ("profiles", "sqlite_sequence") and column not in ("profile", "revision")
    }


def test_restoring_adds_profiles_and_replaces_none():
    store = Store()
    store.save("rule set", "Club", "mine")
    import_all(store.database, FORMAT_1)
    assert list(profiles.names(store.database).values()) == ["Me", "Me (2)", "Guest"]
    assert store.load("rule set", "Club") == "mine"


def test_one_profile_is_exported_alone(tmp_path):
    database, elsewhere = Database(), Database(tmp_path / "elsewhere.sqlite3")
    first, _ = import_all(database, FORMAT_1)
    import_all(elsewhere, export_all(database, only=first))
    assert list(profiles.names(elsewhere).values()) == ["Me"]
    assert rows(elsewhere)[:-1] == rows(database)[: len(rows(elsewhere)) - 1]


def test_a_profile_is_known_by_what_was_done_in_it_whatever_its_name():
    stranger = Store()
    progress.lesson_done(stranger, "tricks")
    assert duplicates(stranger.database, FORMAT_1) == {}
    restored = Store(stranger.database, import_all(stranger.database, FORMAT_1)[0])
    profiles.rename(restored, "Host")
    progress.lesson_done(restored, "meld")
    restored.execute("DELETE FROM lessons WHERE profile = ? AND id = 'tricks'")
    known = {0: Duplicate("Me", "Host", 1), 1: Duplicate("Guest", "Guest", 0)}
    assert duplicates(stranger.database, FORMAT_1) == known


BAD_FILES = {
    "empty": (b"", "not a backup"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0", "not a backup"),
    "other JSON": (b'{"format": 1}', "not a backup"),
    "nested": (b"[" * 100_000, "not a backup"),
    "newer": (FORMAT_1.replace(b'"format": 1,', b'"format": 99,', 1), "newer release"),
    "no end": (b"".join(LINES[:-1]), "cut short"),
    "cut": (gzip.compress(FORMAT_1)[:-5], "cut short"),
    "lost line": (b"".join(LINES[:2] + LINES[3:]), "lost from it"),
    "repeat": (b"".join(LINES[:3] + LINES[2:]), "Line 4 .* repeats"),
    "no profile": (b"".join(LINES[:1] + LINES[2:]), "Line 2 .* out of place"),
    "scale": (FORMAT_1.replace(b'"ten":10', b'"ten":0'), '"ten"'),
    "not a number": (FORMAT_1.replace(b'"loss":30.0', b'"loss":NaN'), '"loss"'),
    "schedule": (FORMAT_1.replace(b"stability", b"stable"), '"card"'),
    "half a letter": (FORMAT_1.replace(b"Guest", b"\\ud800"), '"name"'),
    "long line": (gzip.compress(LINES[0] + b" " * 3_000_000), "too large"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_explained_and_changes_nothing(name):
    data, words = BAD_FILES[name]
    store = Store()
    store.save("note", "", 1)
    before = rows(store.database)
    with pytest.raises(PinochleError, match=words):
        import_all(store.database, data)
    assert rows(store.database) == before


def test_a_backup_past_the_allowance_is_refused_and_saving_goes_on(home):
    large = Store(home / "large.sqlite3")
    large.save("note", "", "x" * 1_500_000)
    database = Database(on_trouble=print, allowance=1_000_000)
    with pytest.raises(StoreError, match="no more room"):
        import_all(database, export_all(large.database))
    assert (database.trouble, profiles.names(database)) == ("", {1: "Me"})


def test_a_visitors_backup_goes_back_to_the_last_score(tmp_path):
    def restored(table):
        store, elsewhere = Store(), Database(tmp_path / "elsewhere.sqlite3")
        store.save(saving.GAME.kind, "", saving.GAME.to_document(table))
        packed = export_all(store.database, {saving.GAME.kind: saving.without_hand_in_play})
        document = Store(elsewhere, import_all(elsewhere, packed)[0]).load(saving.GAME.kind)
        return document and saving.GAME.from_document(document)

    scored = finished(start("partnership", 6))
    in_play = scored.carry_on()
    assert restored(start("partnership", 6)) is None
    assert restored(scored).comments == scored.comments
    for table in (scored, in_play, in_play.one_off(start().hand, "S", "Practice")):
        again = restored(table)
        assert (again.game.numbers, again.game.standing) == ((6,), scored.game.standing)
        assert again.is_scored
