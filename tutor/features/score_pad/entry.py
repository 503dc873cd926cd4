"""One hand as the players report it."""

from __future__ import annotations

from enum import StrEnum
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from engine import PinochleError, Rules
from engine.basics.cards import Side
from engine.rules.house_rules import LARGEST_FIGURE

Figure = Annotated[int, Field(ge=0, le=LARGEST_FIGURE)]


class EntryError(PinochleError):
    """Figures that no hand can have given."""


class IncompleteEntryError(EntryError):
    """Nothing is wrong so far, but something has still to be written."""


class Course(StrEnum):
    """How the hand went. Whether a bid was made, set or out of reach is worked out, not entered."""

    PLAYED = "played"
    THROWN_IN = "thrown in"
    NO_MARRIAGE = "no marriage"
    MOON = "moon"
    DECLARED_OUT = "declared out"


class Entry(BaseModel):
    """A side is missing from a table until its figure is written."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    course: Course = Course.PLAYED
    side: Side | None = None  # the bidders, or whoever declared out
    bid: Figure | None = None
    melds: dict[Side, Figure] = {}
    trick_points: dict[Side, Figure] = {}
    won_a_trick: dict[Side, bool] = {}  # only where the points leave it open and the score depends on it


def courses(rules: Rules) -> list[Course]:
    """The ways in which a hand can go under these rules."""
    allowed = {
        Course.PLAYED: True,
        Course.THROWN_IN: rules.throw_in,
        Course.NO_MARRIAGE: rules.trump_needs_marriage,
        Course.MOON: rules.moon > 0,
        Course.DECLARED_OUT: not rules.has_auction and not rules.deals,
    }
    return [course for course, is_allowed in allowed.items() if is_allowed]
