"""The profile's answer to "Who do you play with?". Away from Play, advice assumes those players."""

from __future__ import annotations

from engine.strategies.policy import MIXED, Policy, make_policy
from tutor.data.saved import Format, Saved
from tutor.data.store import Store

QUESTION = "Who do you play with?"
# By the name of the policy that each stands for.
ANSWERS = {"standard": "Casual players", "veteran": "Regulars", "expert": "Strong players", MIXED: "Not sure"}

_FORMAT: Format[str] = Format(
    "company", 1, lambda answer: {"answer": answer}, lambda document: _known(document["answer"])
)


def company(store: Store) -> str:
    """A key of `ANSWERS`."""
    return Saved(store, _FORMAT).load() or MIXED


def keep_company(store: Store, answer: str) -> None:
    store.save(_FORMAT.kind, "", _FORMAT.to_document(_known(answer)))


def usual_policy(store: Store) -> Policy:
    return make_policy(company(store))


def _known(answer: str) -> str:
    if answer not in ANSWERS:
        raise ValueError(f"{answer!r} is not one of {list(ANSWERS)}")
    return answer
