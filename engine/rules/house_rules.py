"""Reads house rules from keywords, JSON or TOML, refuses contradictions, and writes the rules file."""

from __future__ import annotations

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal, TypeAlias

import tomlkit
from pydantic import Field

from engine.basics.frozen import FrozenDict
from engine.basics.schema import Schema, quoted, unknown, validate
from engine.errors import RulesError
from engine.rules.contradictions import contradictions
from engine.rules.games import COMBINATIONS, MELD_FIGURES, PRESETS, Rules, preset

RulesLike: TypeAlias = Rules | str | Mapping[str, Any]

RULES_FORMAT = 1
LARGEST_FIGURE = 100_000
MOST_DEALS, MOST_BID_STEPS = 100, 8

Points = Annotated[int, Field(ge=0, le=LARGEST_FIGURE)]
Positive = Annotated[int, Field(ge=1, le=LARGEST_FIGURE)]

# What word processors and chat programs do to a file that is passed around.
_STRAIGHT_QUOTES = str.maketrans("“”„‘’−", '"""\'\'-')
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
    must_beat: Literal["always", "suit", "trump-leads", "never"] | None = None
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
    widow: int | None = None
    one_bid: bool | None = None
    bid_steps: Any = None
    first_leader: Literal["bidder", "dealers-left"] | None = None
    set_scores: Literal["minus-bid", "nothing", "to-defenders"] | None = None
    unplayed_bonus: Points | None = None
    no_marriage_meld: bool | None = None
    deals: Annotated[int, Field(ge=0, le=MOST_DEALS)] | None = None
    lose_at: Annotated[int, Field(ge=-LARGEST_FIGURE, lt=0)] | None = None
    moon_wins: bool | None = None
    round_tricks: bool | None = None


def make_rules(base: RulesLike = "partnership", **house: Any) -> Rules:
    """A preset's name, a mapping of `base` and house rules, or a `Rules`, with any further house rules.

    >>> make_rules("partnership", scale="ones").min_bid
    25
    """
    if isinstance(base, Rules):
        if not house:
            return base
        replaces_length = "deals" in house or house.get("single_deal")
        return _from_keys({**rules_keys(replace(base, deals=0) if replaces_length else base), **house})
    if isinstance(base, str):
        return PRESETS[base] if base in PRESETS and not house else _from_keys({"base": base, **house})
    if not isinstance(base, Mapping):
        raise RulesError(f"Rules are a game's name or a table of house rules, not {quoted(base)}.")
    return _from_keys({**base, **house})


def rules_keys(rules: Rules) -> dict[str, Any]:
    return {"base": rules.base, **rules.house_rules()}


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
        keys |= {key: None for key in ("bid_steps", "lose_at") if keys.get(key) == "none"}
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
    return (
        int(word) if re.fullmatch(r"-?[0-9]{1,9}", word) else {"true": True, "false": False}.get(word, word)
    )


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
    house["bid_steps"] = _bid_steps(keys.get("bid_steps"))
    if house.pop("single_deal", False):
        if (deals := house.get("deals", 0)) > 1:
            why = f"the game is either one deal or {deals}"
            raise ContradictionError("deals", f"deals = {deals} cannot go with single_deal", why)
        house["deals"] = 1
    rules = replace(usual, **(replace(usual, **house).implied() | house))
    for contradiction in contradictions(rules):
        raise ContradictionError(*contradiction)
    return rules


def _bid_steps(given: Any) -> tuple[tuple[int, int], ...]:
    def is_pair(pair: Any) -> bool:
        is_two = isinstance(pair, list | tuple) and len(pair) == 2
        return is_two and all(type(n) is int and 1 <= n <= LARGEST_FIGURE for n in pair)

    pairs = () if given is None else given
    if not isinstance(pairs, list | tuple) or len(pairs) > MOST_BID_STEPS or not all(map(is_pair, pairs)):
        raise RulesError(
            f"bid_steps cannot be {quoted(given)}: give up to {MOST_BID_STEPS} pairs of a figure and the step "
            "from there on, such as [[50, 1], [60, 5]]."
        )
    return tuple((figure, step) for figure, step in pairs)


def _meld_values(table: Mapping[str, Any]) -> FrozenDict[str, tuple[int, ...]]:
    values: dict[str, tuple[int, ...]] = {}
    for written, given in table.items():
        name = re.sub(r"[ -]", "_", written.lower())
        name = f"{name}_around" if f"{name}_around" in MELD_FIGURES else name
        if name not in (*MELD_FIGURES, *COMBINATIONS):
            misplaced = name in _HouseRules.model_fields
            raise RulesError(
                f'"{name}" is not a meld. In a rules file, put it above the [meld_values] line.'
                if misplaced
                else unknown("meld", written, (*MELD_FIGURES, *COMBINATIONS))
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
