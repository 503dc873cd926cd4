"""Keeps the Rules page's answers in the store, and puts them in force whenever they agree."""

from __future__ import annotations

from typing import Any

from engine import Rules, RulesError, make_rules
from engine.rules.house_rules import rules_keys
from tutor.data.rule_sets import put_in_force, rules_in_force
from tutor.data.saved import Format, Saved
from tutor.data.store import Store
from tutor.features.rules.answers import Answers

_OVERTAKEN = (
    "The rules were changed in another tab, so your last answer was not kept. These are the answers now."
)


class RulesController:
    """One for each browser tab."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.answers = Answers()
        self.in_force = make_rules()
        self.trouble = ""
        self.before_rescaling: dict[str, int] = {}  # the typed figures, if the last answer changed the scale
        self._saved = Saved(store, ANSWERS)
        self._was_overtaken = False

    def refresh(self) -> None:
        """Follow the store: a new game, or another tab, may have put other rules in force."""
        answers, made_for = self._saved.load() or (Answers(), None)
        self.trouble, self._was_overtaken = _OVERTAKEN if self._was_overtaken else "", False
        try:
            self.in_force = rules_in_force(self.store)
        except RulesError as error:
            self.trouble = f"The saved rules cannot be read. {error} Any answer here replaces them."
        else:
            answers = answers if made_for == self.in_force else answers.showing(self.in_force)
            if answers != self.answers:
                self.answers, self.before_rescaling = answers, {}

    @property
    def contradiction(self) -> RulesError | None:
        try:
            self.answers.rules()
        except RulesError as error:
            return error
        return None

    def use(self, rules: Rules) -> None:
        self._keep(self.answers.showing(rules), rules)

    def keep(self, answers: Answers) -> None:
        """Answers that contradict one another are kept too, while the last that agreed stay in force."""
        try:
            rules = answers.rules()
        except RulesError:
            rules = self.in_force
        before = self.answers
        self._keep(answers, rules)
        if before.base == answers.base and before.scale != answers.scale:
            self.before_rescaling = before.figures

    def _keep(self, answers: Answers, rules: Rules) -> None:
        self.answers, self.in_force, self.before_rescaling = answers, rules, {}
        if self._saved.save((answers, rules), over_unreadable=True):
            put_in_force(self.store, rules)
        else:
            self._was_overtaken = True


def _encode(kept: tuple[Answers, Rules]) -> dict[str, Any]:
    answers, in_force = kept
    return {"base": answers.base, "games": answers.games, "in_force": rules_keys(in_force)}


def _decode(body: dict[str, Any]) -> tuple[Answers, Rules]:
    games = {base: dict(given) for base, given in body["games"].items()}
    for given in games.values():
        if given.pop("single_deal", False):  # as the question was first put
            given["deals"] = 1
    answers = Answers(body["base"], games)
    for base in (answers.base, *answers.games):
        _ = Answers(base, answers.games).unchecked  # working them out checks them
    return answers, make_rules(body["in_force"])


# The answers, and the rules that were in force with them. If it cannot be read, it is rebuilt from the rules.
ANSWERS = Format("rules answers", 1, _encode, _decode)
