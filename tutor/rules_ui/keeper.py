"""Keeps the Rules page's answers in the store, and puts them in force whenever they agree."""

from __future__ import annotations

from typing import Any

from engine import Rules, RulesError, make_rules
from engine.house_rules import rules_keys
from tutor.rule_sets import put_in_force, rules_in_force
from tutor.rules_ui.answers import Answers
from tutor.store import Store, StoreError

KIND = "rules answers"
ANSWERS_FORMAT = 1
_UNSAVED = "You can still answer and download the rules file, but the other pages will not see your answers."


class RulesKeeper:
    """One for each browser tab."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.answers = Answers()
        self.in_force = make_rules()
        self.trouble = ""
        self._is_unsaved = False

    def refresh(self) -> None:
        """Follow the store: a new game, or another tab, may have put other rules in force."""
        if self._is_unsaved:
            self.keep(self.answers)
            return
        try:
            self.in_force, body = rules_in_force(self.store), self.store.load(KIND)
        except StoreError as error:
            self.trouble = f"{error} {_UNSAVED}"
        except RulesError as error:
            self.trouble = f"The saved rules cannot be read. {error} Any answer here replaces them."
        else:
            self.answers, self.trouble = _from_document(body, self.in_force), ""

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
            put_in_force(self.store, rules)
            self.store.save(KIND, "", {**body, "in_force": rules_keys(rules)})
        except StoreError as error:
            self.trouble, self._is_unsaved = f"{error} {_UNSAVED}", True
        else:
            self.trouble, self._is_unsaved = "", False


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
