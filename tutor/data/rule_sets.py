"""The rules in force, and the rule sets that the user has named and saved."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from engine import Rules, RulesError, make_rules
from engine.basics.schema import unknown
from engine.rules.games import PRESETS
from engine.rules.house_rules import RULES_FORMAT, rules_from_toml, rules_keys
from engine.rules.ways import WAYS
from engine.text.files import read_text
from tutor.data.store import Database, Store, profiles
from tutor.runtime.hosting import is_hosting

LONGEST_NAME = 40


def rules_in_force(store: Store) -> Rules:
    """The rules for new games and analyses. A game under way keeps its own."""
    return make_rules(store.load("rules in force") or "partnership")


def has_chosen_rules(store: Store) -> bool:
    return bool(store.names("rules in force"))


def put_in_force(store: Store, rules: Rules) -> None:
    store.save("rules in force", "", _document(rules))


def rule_sets(store: Store) -> dict[str, Rules]:
    """The four games, then the saved sets, by name. One that cannot be read does not hide the rest."""
    named = dict(PRESETS)
    for name in saved_names(store):
        with suppress(RulesError):
            named[name] = load_rule_set(store, name)
    return named


def saved_names(store: Store) -> list[str]:
    return sorted(store.names("rule set"), key=str.casefold)


def load_rule_set(store: Store, name: str) -> Rules:
    return make_rules(store.load("rule set", name))


def save_rule_set(store: Store, name: str, rules: Rules) -> str:
    """Replaces any set of that name. Gives the name as it was kept."""
    name = " ".join(name.split())
    if not 1 <= len(name) <= LONGEST_NAME:
        raise RulesError(f"Give the rules a name of 1 to {LONGEST_NAME} characters.")
    if name.lower() in PRESETS:
        raise RulesError(f'"{name}" is the name of a standard game. Choose another.')
    store.save("rule set", name, _document(rules))
    return name


def delete_rule_set(store: Store, name: str) -> None:
    store.delete("rule set", name)


def find_rules(name_or_file: str) -> Rules:
    """A game's name, the path of a rules file, or the name of a saved set or way to play. For the command line."""
    if name_or_file in PRESETS:
        return PRESETS[name_or_file]
    if is_hosting():  # the files and the saved sets here are not the visitor's
        return _named_way(name_or_file, [])
    if name_or_file.lower().endswith(".toml") or is_file(name_or_file):
        try:
            return rules_from_toml(read_text(Path(name_or_file)))
        except RulesError as error:
            raise RulesError(f"{name_or_file}: {error}") from None
    store = profiles.last_chosen(Database())
    saved = saved_names(store)
    return load_rule_set(store, name_or_file) if name_or_file in saved else _named_way(name_or_file, saved)


def _named_way(name: str, saved: list[str]) -> Rules:
    if name not in WAYS:
        raise RulesError(unknown("rules", name, [*WAYS, *saved]))
    return WAYS[name].rules


def is_file(text: str) -> bool:
    try:
        return Path(text).is_file()
    except (OSError, ValueError):  # too long, or no path at all
        return False


def _document(rules: Rules) -> dict[str, object]:
    return {"format": RULES_FORMAT, **rules_keys(rules)}
