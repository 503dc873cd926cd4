"""Lessons as data: their shape, and which of their steps hold under a table's rules."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, fields
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from engine import Rules, RulesError, make_rules
from engine.basics.schema import Schema, unknown, validate
from engine.rules.games import MELD_FIGURES, PRESETS, most_sets, preset
from engine.rules.hands import in_order
from engine.strategies.principles import PRINCIPLES, principles_in
from engine.text.notation import read_play
from scenarios import files
from scenarios.files import Loaded, ScenarioError, at

PATHS = ("core", "strategy", "two-handed", "three-handed", "double-deck", "teacher")
RULE_KEYS = (*(key.name for key in fields(Rules) if key.name != "base"), "single_deal")
_IN_ANY_GAME = (
    *("trick_points", "must_beat", "save_meld", "double_bonus", "run_extras", "pass_cards", "all_pass"),
    *("one_bid", "trump_needs_marriage", "first_leader", "first_lead", "set_scores"),
)

_AUCTION = ("dealer", "calls", "spare")
_POSITION = (*_AUCTION, "trump", "bidder", "passed", "widow", "turned", "stock", "melds", "play")
# What a step can ask for: the keys that it needs, and those that it may have.
TASKS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "highest": (("hand",), ()),
    "win": (("hand", "trick"), ("trump",)),
    "follow": (("hand", "trick"), ("trump",)),
    "playable": (("hand", "trick"), ("trump",)),
    "winner": (("trick",), ("trump", "leader")),
    "counters": (("hand",), ()),
    "trick-points": (("trick",), ("trump", "leader", "last")),
    "meld": (("hand", "meld"), ("trump",)),
    "meld-total": (("hand",), ("trump",)),
    "trump-for-meld": (("hand",), ()),
    "need": (("bid", "our_meld"), ()),
    "score": (("our_meld", "our_tricks"), ("bid", "defending")),
    "lowest-bid": (("hand",), _AUCTION),
    "count-tricks": (("hand",), ("trump", "spare")),
    "count": (("hand",), ("trump", "spare")),
    "limit": (("hand",), ("spare",)),
    "show-meld": (("hand",), _AUCTION),
    "trumps-out": (("hand", "play"), _POSITION),
    "decide": (("hand", "why"), (*_POSITION, "right", "among", "wrong", "otherwise", "watch")),
    "choose": (("right", "wrong", "why"), (*_POSITION, "hand", "watch")),
    "whole-hand": (("deal",), ()),
}
_ANY_STEP = ("do", "say", "ask", "why", "when", "unless", "usual")
_PRACTICE_KEYS = ("principles", "errors", "say", "hand", "instead", *_POSITION)
# The principles of these phases can be practised.
_PHASES = ("auction", "trump", "pass", "return", "lead", "follow", "stock")

Words = Annotated[str, Field(min_length=1, max_length=1200)]
Points = Annotated[int, Field(ge=0, le=10_000)]


class Conditional(Schema):
    when: dict[str, Any] = Field(default_factory=dict)
    unless: dict[str, Any] = Field(default_factory=dict)
    usual: list[str] = Field(default_factory=list)

    def holds_under(self, rules: Rules) -> bool:
        plain = preset(rules.base, rules.scale)
        return (
            all(getattr(rules, key) in _listed(wanted) for key, wanted in self.when.items())
            and not any(getattr(rules, key) in _listed(barred) for key, barred in self.unless.items())
            and all(_setting(rules, key) == _setting(plain, key) for key in self.usual)
        )


class Step(Conditional):
    do: str
    say: Words
    ask: str = ""
    why: str = ""
    hand: str = ""
    spare: str = ""
    trick: str = ""
    trump: str = ""
    leader: str = ""
    last: bool = False
    meld: str = ""
    bid: Points = 0
    our_meld: Points = 0
    our_tricks: Points = 0
    defending: bool = False
    dealer: str = ""
    calls: list[str] = Field(default_factory=list)
    bidder: str = ""
    passed: str = ""
    widow: str = ""
    turned: str = ""
    stock: str = ""
    melds: list[str] = Field(default_factory=list)
    play: str = ""
    watch: bool = False
    right: list[str] = Field(default_factory=list)
    among: str = ""
    wrong: dict[str, Words] = Field(default_factory=dict)
    otherwise: str = ""
    deal: int = 0


class Practice(Step):
    """An idea, a position that shows the cost of ignoring it, and the principles that fresh positions test."""

    do: str = "practise"
    principles: Annotated[list[str], Field(min_length=1, max_length=8)]
    errors: list[str] = Field(default_factory=list)  # other kinds of error that this lesson answers
    instead: str = ""  # in the position, the move that ignores the idea

    def principles_under(self, rules: Rules) -> list[str]:
        in_force = {
            each.name
            for each in principles_in(rules)
            if not each.convention or getattr(rules, each.convention)
        }
        return [name for name in self.principles if name in in_force]


class _Head(Conditional):
    title: Annotated[str, Field(min_length=1, max_length=80)]
    about: str = ""
    rules: str = "partnership"
    path: str = "teacher"
    not_for: list[str] = Field(default_factory=list)
    step: Annotated[list[Any], Field(max_length=40)] = Field(default_factory=list)
    practice: dict[str, Any] | None = None


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    about: str
    rules: str  # the name of the game
    path: str
    steps: tuple[Step, ...]
    conditions: Conditional
    is_built_in: bool
    practice: Practice | None = None
    not_for: tuple[str, ...] = ()  # games that lack what it teaches

    @property
    def topics(self) -> tuple[str, ...]:
        """The principles and the kinds of error that it is about."""
        return (*self.practice.principles, *self.practice.errors) if self.practice else ()

    def rules_for(self, in_force: Rules) -> Rules:
        """The learner's own rules if they are for this game; else its usual ones, on the learner's scale.

        Everyone starts on the core path, so that follows the learner's own game wherever it can.
        """
        if in_force.base == self.rules:
            return in_force
        usual = PRESETS[self.rules]
        rules = usual if usual.scale == "ones" else preset(self.rules, in_force.scale)
        return _as_near_as_can_be(rules, in_force) if self.path == "core" else rules

    def practised_under(self, rules: Rules) -> list[str]:
        """The principles that it practises."""
        holds = self.conditions.holds_under(rules)
        return self.practice.principles_under(rules) if self.practice and holds else []

    def fits(self, rules: Rules) -> bool:
        return bool(self.steps_under(rules) or self.practised_under(rules))

    def steps_under(self, rules: Rules) -> dict[int, Step]:
        """By their place in the file."""
        if not self.conditions.holds_under(rules):
            return {}
        return {place: step for place, step in enumerate(self.steps) if step.holds_under(rules)}


@lru_cache(maxsize=16)
def _as_near_as_can_be(rules: Rules, in_force: Rules) -> Rules:
    house: dict[str, Any] = {key: getattr(in_force, key) for key in _IN_ANY_GAME}
    house["meld_values"] = {**in_force.meld_values, **({} if most_sets("dix", in_force) else {"dix": 0})}
    for key, value in house.items():
        with suppress(RulesError):
            rules = make_rules(rules, **{key: value})
    return rules


def load_lessons(
    teacher: Path | None = None, check: Callable[[Lesson], None] | None = None
) -> Loaded[Lesson]:
    """Every lesson, path by path. `check` may refuse one with a `PinochleError`."""
    taken: set[str] = set()

    def build(keys: dict[str, Any], path: Path) -> Lesson:
        lesson = _lesson(keys, path)
        if lesson.id in taken:
            raise ScenarioError(f'There is already a lesson called "{lesson.id}". Rename this file.')
        if check:
            check(lesson)
        taken.add(lesson.id)
        return lesson

    loaded = files.load("lessons", teacher, build)
    return Loaded(tuple(sorted(loaded.items, key=lambda lesson: PATHS.index(lesson.path))), loaded.problems)


def _lesson(keys: dict[str, Any], path: Path) -> Lesson:
    head = validate(_Head, keys, "lesson", ScenarioError)
    with at("rules"):
        rules = make_rules(head.rules)
    if head.path not in PATHS:
        raise ScenarioError(unknown("path", head.path, PATHS), "path")
    for game in head.not_for:
        if game not in PRESETS:
            raise ScenarioError(unknown("game", game, PRESETS), "not_for")
    _check_conditions(head, rules)
    if not head.step and head.practice is None:
        raise ScenarioError("A lesson needs a [[step]] or a [practice].")
    with at("practice"):
        practice = None if head.practice is None else _practice(head.practice, rules)
    steps = []
    for place, given in enumerate(head.step):
        with at("step", place):
            steps.append(_step(given, rules))
    name = re.sub(r"(\.toml)(\.txt)?$", "", path.name.lower())
    is_built_in = path.parent == files.BUILT_IN / "lessons"
    # A built-in file's number only sets the order, so that reordering loses nobody's progress.
    name = re.sub(r"^\d+-", "", name) if is_built_in else name
    return Lesson(
        name,
        head.title,
        head.about,
        head.rules,
        head.path,
        tuple(steps),
        head,
        is_built_in,
        practice,
        tuple(head.not_for),
    )


def _step(given: object, rules: Rules) -> Step:
    step = validate(Step, given, "step", ScenarioError)
    if step.do not in TASKS:
        raise ScenarioError(unknown("task", step.do, TASKS), "do")
    needed, allowed = TASKS[step.do]
    for key in (*needed, *(() if step.do == "whole-hand" else ("ask",))):
        if key not in step.model_fields_set or getattr(step, key) in ("", [], {}):
            raise ScenarioError(f'A step with do = "{step.do}" needs {key}.')
    for key in sorted(step.model_fields_set - {*needed, *allowed, *_ANY_STEP}):
        raise ScenarioError(f'{key} has no use in a step with do = "{step.do}".', key)
    _check_cards(step, rules)
    if step.meld and step.meld not in MELD_FIGURES:
        raise ScenarioError(unknown("meld", step.meld, MELD_FIGURES), "meld")
    _check_conditions(step, rules)
    return step


def practisable(game: str) -> list[str]:
    """The principles for which positions can be found."""
    return [
        name
        for name, each in PRINCIPLES.items()
        if each.phase in _PHASES and each.is_measurable and game in each.games
    ]


def _practice(given: object, rules: Rules) -> Practice:
    practice = validate(Practice, given, "practice", ScenarioError)
    for key in sorted(practice.model_fields_set - {*_PRACTICE_KEYS}):
        raise ScenarioError(f"{key} has no use in [practice].", key)
    known = practisable(rules.base)
    for name in practice.principles:
        if name not in known:
            raise ScenarioError(unknown("principle to practise", name, known), "principles")
    if bool(practice.hand) != bool(practice.instead):
        raise ScenarioError("A position in [practice] needs both hand and instead.")
    _check_cards(practice, rules)
    return practice


def _check_cards(step: Step, rules: Rules) -> None:
    for key in ("hand", "spare", "trick", "passed", "widow", "turned", "play", "among"):
        if text := getattr(step, key):
            with at(key):
                in_order(read_play(text, len(rules.seats)) if key == "play" else text, rules)


def _check_conditions(conditions: Conditional, rules: Rules) -> None:
    for name, table in (("when", conditions.when), ("unless", conditions.unless)):
        with at(name):
            for key, values in table.items():
                if key not in RULE_KEYS:
                    raise ScenarioError(unknown("house rule", key, RULE_KEYS))
                # A misspelt value would never match, and the step would vanish without a word.
                for value in _listed(values):
                    if value != getattr(rules, key):
                        make_rules(rules.base, **{key: value})
    for key in conditions.usual:
        if key not in (*RULE_KEYS, *MELD_FIGURES):
            raise ScenarioError(unknown("house rule or meld", key, (*RULE_KEYS, *MELD_FIGURES)), "usual")


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _setting(rules: Rules, key: str) -> object:
    return rules.meld_figures(key) if key in MELD_FIGURES else getattr(rules, key)
