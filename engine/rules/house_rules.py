"""Reads house rules from keywords, JSON or TOML, refuses contradictions, and writes the rules file."""

from __future__ import annotations

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Annotated, Any, Literal, TypeAlias

import tomlkit
from pydantic import Field

from engine.basics.frozen import FrozenDict
from engine.basics.schema import Schema, quoted, unknown, validate
from engine.errors import RulesError
from engine.rules.games import CONVENTIONS, MELD_FIGURES, PRESETS, Rules, preset

RulesLike: TypeAlias = Rules | str | Mapping[str, Any]

RULES_FORMAT = 1
LARGEST_FIGURE = 100_000
HIGHEST_MIN_BID = 5000  # tens scale

Points = Annotated[int, Field(ge=0, le=LARGEST_FIGURE)]
Positive = Annotated[int, Field(ge=1, le=LARGEST_FIGURE)]

AUCTION_KEYS = (
    *("min_bid", "bid_step", "pass_cards", "all_pass", "trump_needs_marriage", "first_lead"),
    *("throw_in", "moon", *CONVENTIONS),
)

# What word processors and chat programs do to a file that is passed around.
_STRAIGHT_QUOTES = str.maketrans("“”„‘’", '"""\'\'')
_LONGEST_FILE, _MOST_DOTS = 50_000, 100
_CODE_FENCE = re.compile(r"^```\w*[ \t]*\r?$", re.MULTILINE)


class ContradictionError(RulesError):
    """House rules that cannot go together. `key` is the one to change, and `reason` names no keys."""

    def __init__(self, key: str, claim: str, reason: str) -> None:
        super().__init__(f"{claim}: {reason}.")
        self.key, self.claim, self.reason = key, claim, reason

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.key, self.claim, self.reason)


class _HouseRules(Schema):
    format: int = RULES_FORMAT
    base: str = "partnership"
    scale: Literal["tens", "ones"] | None = None
    trick_points: Literal["counters", "classic", "fives"] | None = None
    min_bid: Positive | None = None
    bid_step: Positive | None = None
    last_trick: Points | None = None
    target: Positive | None = None
    single_deal: bool | None = None
    meld_values: dict[str, Any] | None = None
    pass_cards: Annotated[int, Field(ge=0, le=4)] | None = None
    all_pass: Literal["dealer-stuck", "dealer-stuck-under", "first-must-open", "redeal"] | None = None
    must_beat: Literal["always", "trump-leads", "never"] | None = None
    trump_needs_marriage: bool | None = None
    first_lead: Literal["any", "trump"] | None = None
    run_extras: bool | None = None
    double_bonus: bool | None = None
    save_meld: Literal["points", "trick", "always"] | None = None
    min_meld: Points | None = None
    min_trick_points: Points | None = None
    both_out: Literal["bidder", "higher", "raise-target"] | None = None
    throw_in: bool | None = None
    moon: Points | None = None
    redeal_nines: Literal[0, 5, 6] | None = None
    meld_bids: bool | None = None
    aces_bid: bool | None = None
    save_bid: bool | None = None
    leadback: bool | None = None


def make_rules(base: RulesLike = "partnership", **house: Any) -> Rules:
    """A preset's name, a mapping of `base` and house rules, or a `Rules`, with any further house rules.

    >>> make_rules("partnership", scale="ones").min_bid
    25
    """
    if isinstance(base, Rules):
        return _from_keys({**rules_keys(base), **house}) if house else base
    if isinstance(base, str):
        return PRESETS[base] if base in PRESETS and not house else _from_keys({"base": base, **house})
    if not isinstance(base, Mapping):
        raise RulesError(f"Rules are a game's name or a table of house rules, not {quoted(base)}.")
    return _from_keys({**base, **house})


def rules_keys(rules: Rules) -> dict[str, Any]:
    return {"base": rules.base, **rules.house_rules()}


def most_sets(meld: str, rules: Rules) -> int:
    """How many of a meld's figures count in this game: 2 for the single and the double."""
    if meld == "dix" and rules.copies == 4:
        return 0
    return rules.copies if rules.has_auction or meld == "pinochle" else 1


def rules_from_toml(text: str) -> Rules:
    """Forgives what cannot change the meaning: capitals, curly quotes, odd spaces and quoted numbers."""
    if len(text) > _LONGEST_FILE:
        raise RulesError(f"The rules file is too long: the limit is {_LONGEST_FILE:,} characters.")
    text = unicodedata.normalize("NFKC", text.lstrip("\ufeff")).translate(_STRAIGHT_QUOTES)
    text = _CODE_FENCE.sub("", text).lower()
    # The reader's memory grows with the square of the dots in a key.
    if any(line.count(".") > _MOST_DOTS and not line.startswith("#") for line in text.split("\n")):
        raise RulesError("The rules file is nested too deeply.")
    try:
        keys = {key: _as_meant(value) for key, value in tomllib.loads(text).items()}
    except (ValueError, RecursionError) as failure:
        place = re.search(r"at line (\d+)", str(failure))
        line = text.strip().split("\n")[-1] if place is None else text.split("\n")[int(place[1]) - 1]
        raise RulesError(
            f"The rules file is not valid TOML: {failure}. Look at {quoted(line.strip())}. "
            'Lines are written like target = 1500 and scale = "ones".'
        ) from None
    if not keys:
        raise RulesError('The rules file is empty. It needs at least a line such as base = "partnership".')
    return _from_keys(keys)


def _as_meant(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_meant(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_as_meant(each) for each in value]
    if not isinstance(value, str):
        return value
    word = value.strip()
    return int(word) if re.fullmatch(r"[0-9]{1,9}", word) else {"true": True, "false": False}.get(word, word)


def rules_to_toml(rules: Rules) -> str:
    return tomlkit.dumps({"format": RULES_FORMAT, **rules_keys(rules)})


def _from_keys(keys: Mapping[str, Any]) -> Rules:
    # Before the keys, since a later format may have some that this release does not know.
    if type(version := keys.get("format")) is int and version != RULES_FORMAT:
        raise RulesError(f"These rules are in format {version}; this release reads format {RULES_FORMAT}.")
    house = validate(_HouseRules, keys, "rules", RulesError).model_dump(exclude_none=True, exclude={"format"})
    if house["base"] not in PRESETS:
        raise RulesError(unknown("game", house["base"], PRESETS))
    usual = preset(house["base"], house.get("scale", PRESETS[house["base"]].scale))
    house["meld_values"] = _meld_values(house.get("meld_values", {}))
    rules = replace(usual, **house)
    for contradiction in _contradictions(rules, usual):
        raise ContradictionError(*contradiction)
    return rules


def _meld_values(table: Mapping[str, Any]) -> FrozenDict[str, tuple[int, ...]]:
    values: dict[str, tuple[int, ...]] = {}
    for written, given in table.items():
        name = re.sub(r"[ -]", "_", written.lower())
        name = f"{name}_around" if f"{name}_around" in MELD_FIGURES else name
        if name not in MELD_FIGURES:
            misplaced = name in _HouseRules.model_fields
            raise RulesError(
                f'"{name}" is not a meld. In a rules file, put it above the [meld_values] line.'
                if misplaced
                else unknown("meld", written, MELD_FIGURES)
            )
        if name in values:
            raise RulesError(f"meld_values gives {name} twice. Keep one of them.")
        figures = tuple(given) if isinstance(given, list | tuple) else (given,)
        if not 1 <= len(figures) <= 4 or any(
            type(n) is not int or not 0 <= n <= LARGEST_FIGURE for n in figures
        ):
            raise RulesError(
                f"meld_values.{name} cannot be {quoted(given)}: give one to four whole numbers from 0 to "
                f"{LARGEST_FIGURE:,}, for the single meld, the double and so on."
            )
        values[name] = figures
    return FrozenDict(values)


def _contradictions(rules: Rules, usual: Rules) -> Iterator[tuple[str, str, str]]:
    """Each as the key to change, what cannot be, and why."""
    if rules.scale == "ones" and rules.trick_points != "counters":
        yield (
            "trick_points",
            f'scale = "ones" cannot go with trick_points = "{rules.trick_points}"',
            "simplified scoring brings counters with it, one point for each ace, ten and king",
        )
    yield from _foreign_to_the_game(rules, usual)
    for key in ("min_bid", "bid_step"):
        if getattr(rules, key) > (limit := rules.scaled(HIGHEST_MIN_BID)):
            yield key, f"{key} is too high", f"on the {rules.scale} scale the limit is {limit}"
    if rules.all_pass == "dealer-stuck-under" and rules.min_bid <= rules.bid_step:
        yield (
            "all_pass",
            'all_pass = "dealer-stuck-under" needs min_bid above bid_step',
            f"a step of {rules.bid_step} under a lowest bid of {rules.min_bid} leaves the dealer bidding nothing",
        )
    if rules.min_trick_points > rules.all_trick_points:
        yield (
            "min_trick_points",
            f"min_trick_points = {rules.min_trick_points} cannot be reached",
            f"all the tricks are worth {rules.all_trick_points}",
        )
    for name, given in rules.meld_values.items():
        key, figures = f"meld_values.{name}", rules.meld_figures(name)[: most_sets(name, rules)]
        if not rules.double_bonus and any(n != given[0] * sets for sets, n in enumerate(given, 1)):
            yield (
                key,
                f"{key} = {list(given)} cannot go with double_bonus = false",
                "that makes a double meld just twice the single",
            )
        if any(figures) and not all(fewer < more for fewer, more in pairwise((0, *figures))):
            yield (
                key,
                f"{key} comes to {list(figures)} for the single, the double and so on",
                "each figure must be more than the one before, unless a single of 0 switches the meld off",
            )


def _foreign_to_the_game(rules: Rules, usual: Rules) -> Iterator[tuple[str, str, str]]:
    if not rules.has_auction:
        for key in AUCTION_KEYS:
            if getattr(rules, key) != getattr(usual, key):
                yield key, f"{key} cannot be set in two-handed", "that game has no bidding and no bidder"
        if rules.both_out == "bidder":
            yield "both_out", 'both_out = "bidder" cannot go with two-handed', "that game has no bidder"
        if rules.run_extras:
            why = "melds there are laid singly, one for each trick"
            yield "run_extras", "run_extras cannot go with two-handed", why
    if rules.base == "three-handed":
        for key in ("pass_cards", *CONVENTIONS):
            if getattr(rules, key):
                yield key, f"{key} cannot be set in three-handed", "nobody has a partner"
    if rules.redeal_nines and rules.copies == 4:
        yield "redeal_nines", "redeal_nines cannot go with double-deck", "that pack has no nines"
