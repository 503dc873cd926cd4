"""The link that gives a friend the same deals, and a score to beat."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from engine import VERSION, PinochleError, make_rules
from engine.basics.schema import Schema, validate
from engine.rules.house_rules import rules_keys
from tutor.data import links
from tutor.features.today.deals import Day, read_date
from tutor.features.today.scorecard import Scorecard
from tutor.features.today.wording import standing

PARAMETER = "d"
LINK_FORMAT = 1

_DAMAGED = "This link is damaged or cut short. Ask for it again."
_LARGEST_SCORE = 10**7


class _Link(Schema):
    date: str
    rules: dict[str, Any]
    score: Annotated[float, Field(ge=-_LARGEST_SCORE, le=_LARGEST_SCORE)]
    version: Annotated[str, Field(pattern=links.VERSION_PATTERN)]


@dataclass(frozen=True)
class Challenge:
    day: Day
    score: float  # the sender's lead over Veteran
    version: str

    @property
    def notice(self) -> str:
        if self.version == VERSION:
            return ""
        return (
            f"Your friend played with version {self.version}, and this is {VERSION}. The cards and the rules are "
            "the same, but the computer players may have changed."
        )

    def beside(self, card: Scorecard) -> str:
        friend = f"Your friend finished {standing(self.score, 'Veteran')}"
        if not card.is_closed:
            return f"{friend}. That is the score to beat."
        return f"{friend}, so you are {standing(card.score - self.score, 'your friend')}."


def pack(card: Scorecard) -> str:
    link = _Link(
        date=str(card.day.date), rules=rules_keys(card.day.rules), score=card.score, version=card.version
    )
    payload = links.packed(LINK_FORMAT, link.model_dump())
    assert payload, "every house rule at once is far short of the limit"
    return payload


def link_to(page_address: str, card: Scorecard) -> str:
    return links.with_payload(page_address, PARAMETER, pack(card))


def unpack(payload: str) -> Challenge:
    link = validate(
        _Link, links.unpacked(payload, LINK_FORMAT, "a day’s deals", _DAMAGED), "link", PinochleError
    )
    return Challenge(Day(read_date(link.date), make_rules(link.rules)), link.score, link.version)


def payload_in(pasted: str) -> str:
    """From a link, or from a whole message with one in it. It is checked."""
    _, found, rest = pasted.partition(f"?{PARAMETER}=")
    if not found or not rest.split():
        raise PinochleError(f"There is no link to a day’s deals in that. One has “?{PARAMETER}=” in it.")
    unpack(payload := rest.split()[0])
    return payload
