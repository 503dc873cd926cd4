"""Documents and profiles, as two tabs meet them."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from engine import PinochleError
from tutor.data.store import Database, StaleError, Store, profiles


def test_documents_are_saved_listed_replaced_and_deleted(home):
    for name, body in (("b", 1), ("a", {"hand": "A♠"}), ("b", 2)):
        Store().save("note", name, body)
    store = Store()
    assert store.path.parent == home
    assert [store.load("note", name) for name in store.names("note")] == [{"hand": "A♠"}, 2]
    store.delete("note", "a")
    assert store.load("note", "a") is None


def test_looking_creates_no_file(home):
    assert (Store().load("note"), list(home.iterdir())) == (None, [])


def test_a_stale_save_is_refused_even_after_a_delete():
    store = Store()
    first = store.save("note", "", 1, revision=0)
    store.delete("note")
    store.save("note", "", 2, revision=0)
    for stale in (0, first):
        with pytest.raises(StaleError):
            store.save("note", "", 3, revision=stale)
    assert store.load("note") == 2


def test_racing_tabs_lose_no_change():
    def add_one(_):
        store = Store()
        while True:
            count, revision = store.load_with_revision("count")
            with suppress(StaleError):
                return store.save("count", "", (count or 0) + 1, revision=revision)

    with ThreadPoolExecutor(4) as tabs:
        list(tabs.map(add_one, range(40)))
    assert Store().load("count") == 40


def test_profiles_are_apart_and_a_new_tab_opens_the_last_chosen():
    first = Store()
    second = profiles.add(first.database, " x'); DROP  TABLE profiles ")
    first.save("note", "", 1)
    profiles.choose(second)
    assert profiles.names(first.database) == {1: "Me", 2: "x'); DROP TABLE profiles"}
    assert (profiles.last_chosen(Database()).profile, second.load("note"), second.names("note")) == (
        2,
        None,
        [],
    )


@pytest.mark.parametrize("name", ["", " \0 ", "x" * 41, "ME"])
def test_a_name_must_be_usable_and_new(name):
    with pytest.raises(PinochleError):
        profiles.add(Database(), name)


def test_a_deleted_profile_leaves_no_trace_and_another_tab_cannot_revive_it():
    told = []
    other_tab = Store(Database(on_trouble=told.append))
    other_tab.save("note", "", "a private remark")
    profiles.delete(Store())
    other_tab.save("note", "", "a private afterthought")
    assert other_tab.load("note") == "a private afterthought"
    assert "deleted in another tab" in told[0]
    assert profiles.names(Database()) == {2: "Me"}
    assert b"private" not in other_tab.path.read_bytes()


def test_a_name_keeps_its_joined_emoji():
    database, name = Database(), "Guest 👩\u200d🎨"
    added = profiles.add(database, name)
    assert profiles.names(database)[added.profile] == name


def test_an_accent_is_the_same_however_it_was_typed():
    profiles.add(Database(), "Ren\u00e9")
    with pytest.raises(PinochleError, match="already"):
        profiles.add(Database(), "Rene\u0301")
