"""Reads house rules from keywords, JSON or TOML, refuses contradictions, and writes the rules file."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Annotated, Any, Literal, TypeAlias

import tomlkit
from pydantic import Field

from engine.errors import RulesError
from engine.frozen import FrozenDict
from engine.rules import MELD_FIGURES, PRESETS, Rules, preset
from engine.schema import Schema, quoted, unknown, validate

RulesLike: TypeAlias = Rules | str | Mapping[str, Any]

RULES_FORMAT = 1
LARGEST_FIGURE = 100_000
HIGHEST_MIN_BID = 5000  # tens scale

Points = Annotated[int, Field(ge=0, le=LARGEST_FIGURE)]
Positive = Annotated[int, Field(ge=1, le=LARGEST_FIGURE)]

_AUCTION_KEYS = (
    *("min_bid", "bid_step", "pass_cards", "all_pass", "trump_needs_marriage", "first_lead"),
    *("throw_in", "moon", "meld_bids"),
)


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


def rules_from_toml(text: str) -> Rules:
    try:
        keys = tomllib.loads(text.lstrip("\ufeff"))
    except (ValueError, RecursionError) as failure:
        raise RulesError(f"The rules file is not valid TOML: {failure}.") from None
    if not keys:
        raise RulesError('The rules file is empty. It needs at least a line such as base = "partnership".')
    return _from_keys(keys)


def rules_to_toml(rules: Rules) -> str:
    return tomlkit.dumps({"format": RULES_FORMAT, **rules_keys(rules)})


def _from_keys(keys: Mapping[str, Any]) -> Rules:
    house = validate(_HouseRules, keys, "rules", RulesError).model_dump(exclude_none=True)
    if (version := house.pop("format")) != RULES_FORMAT:
        raise RulesError(f"These rules are in format {version}; this release reads format {RULES_FORMAT}.")
    if house["base"] not in PRESETS:
        raise RulesError(unknown("game", house["base"], PRESETS))
    usual = preset(house["base"], house.get("scale", PRESETS[house["base"]].scale))
    house["meld_values"] = _meld_values(house.get("meld_values", {}))
    rules = replace(usual, **house)
    for contradiction in _contradictions(rules, usual):
        raise RulesError(contradiction)
    return rules


def _meld_values(table: Mapping[str, Any]) -> FrozenDict[str, tuple[int, ...]]:
    values = {}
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


def _contradictions(rules: Rules, usual: Rules) -> Iterator[str]:
    if rules.scale == "ones" and rules.trick_points != "counters":
        yield (
            f'scale = "ones" cannot go with trick_points = "{rules.trick_points}": simplified scoring '
            "brings counters with it, one point for each ace, ten and king."
        )
    if not rules.has_auction:
        for key in _AUCTION_KEYS:
            if getattr(rules, key) != getattr(usual, key):
                yield f"{key} cannot be set in two-handed: that game has no bidding and no bidder."
        if rules.both_out == "bidder":
            yield 'both_out = "bidder" cannot go with two-handed: that game has no bidder.'
        if rules.run_extras:
            yield "run_extras cannot go with two-handed: melds there are laid singly, one for each trick."
    if rules.base == "three-handed":
        for key in ("pass_cards", "meld_bids"):
            if getattr(rules, key):
                yield f"{key} cannot be set in three-handed: nobody has a partner."
    if rules.redeal_nines and rules.copies == 4:
        yield "redeal_nines cannot go with double-deck: that pack has no nines."
    for key in ("min_bid", "bid_step"):
        if getattr(rules, key) > (limit := rules.scaled(HIGHEST_MIN_BID)):
            yield f"{key} is too high: on the {rules.scale} scale the limit is {limit}."
    if rules.all_pass == "dealer-stuck-under" and rules.min_bid <= rules.bid_step:
        yield 'all_pass = "dealer-stuck-under" needs min_bid above bid_step, or the dealer would bid nothing.'
    if rules.min_trick_points > rules.all_trick_points:
        yield (
            f"min_trick_points = {rules.min_trick_points} cannot be reached: "
            f"all the tricks are worth {rules.all_trick_points}."
        )
    for name, given in rules.meld_values.items():
        figures = rules.meld_figures(name)[: rules.copies]
        if not rules.double_bonus and any(n != given[0] * sets for sets, n in enumerate(given, 1)):
            yield (
                f"meld_values.{name} = {list(given)} cannot go with double_bonus = false, "
                "which makes a double meld just twice the single."
            )
        if any(figures) and not all(fewer < more for fewer, more in pairwise((0, *figures))):
            yield (
                f"meld_values.{name} comes to {list(figures)} for the single, the double and so on. "
                "Each must be worth more than the one before; give 0 alone to switch the meld off."
            )
