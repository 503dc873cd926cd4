"""Keeps the Rules page's answers in the store, and puts them in force whenever they agree."""

from __future__ import annotations

from typing import Any

from engine import Rules, RulesError, make_rules
from engine.rules.house_rules import rules_keys
from tutor.data.rule_sets import put_in_force, rules_in_force
from tutor.data.store import ABSENT, StaleError, Store
from tutor.features.rules.answers import Answers

KIND = "rules answers"
ANSWERS_FORMAT = 1
_OVERTAKEN = (
    "The rules were changed in another tab, so your last answer was not kept. These are the answers now."
)


class RulesKeeper:
    """One for each browser tab."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.answers = Answers()
        self.in_force = make_rules()
        self.trouble = ""
        self._revision = ABSENT
        self._was_overtaken = False

    def refresh(self) -> None:
        """Follow the store: a new game, or another tab, may have put other rules in force."""
        body, self._revision = self.store.load_with_revision(KIND)
        self.trouble, self._was_overtaken = _OVERTAKEN if self._was_overtaken else "", False
        try:
            self.in_force = rules_in_force(self.store)
        except RulesError as error:
            self.trouble = f"The saved rules cannot be read. {error} Any answer here replaces them."
        else:
            self.answers = _from_document(body, self.in_force)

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
        self._keep(answers, rules)

    def _keep(self, answers: Answers, rules: Rules) -> None:
        self.answers, self.in_force = answers, rules
        body = {"format": ANSWERS_FORMAT, "base": answers.base, "games": answers.games}
        try:
            self._revision = self.store.save(
                KIND, "", {**body, "in_force": rules_keys(rules)}, revision=self._revision
            )
        except StaleError:
            self._was_overtaken = True
        else:
            put_in_force(self.store, rules)


def _from_document(body: Any, in_force: Rules) -> Answers:
    """Answers that are missing or unreadable are rebuilt from the rules in force."""
    try:
        answers = Answers(body["base"], body["games"])
        for base in (answers.base, *answers.games):
            _ = Answers(base, answers.games).unchecked
        if body["format"] == ANSWERS_FORMAT:
            return answers if make_rules(body["in_force"]) == in_force else answers.showing(in_force)
    except (LookupError, TypeError, ValueError, AttributeError):
        pass
    return Answers().showing(in_force)
