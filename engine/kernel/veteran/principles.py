"""The code of each of Veteran's principles. Every choice takes `off`, with a bit for each one not to use."""

from __future__ import annotations

from enum import IntEnum, auto

from engine.kernel.bits import Mask, size
from engine.kernel.compiler import inner

ALL_ON = 0


class Principle(IntEnum):
    NO_CHOICE = 0

    BID_TO_THE_COUNT = auto()
    CREDIT_PARTNERS_CALLS = auto()
    LEAVE_IT_TO_PARTNER = auto()
    TAKE_OVER_WITH_MUCH_MORE = auto()
    LEAVE_THE_DEALER_STUCK = auto()
    BID_TO_THE_SCORE = auto()
    JUMP_WITH_ONE_BID = auto()
    SHOW_MELD = auto()
    ASK_FOR_MELD = auto()
    SHOW_ACES = auto()
    SAVE_THE_DEALER = auto()
    NAME_THE_BEST_SUIT = auto()
    TAKE_A_REDEAL = auto()

    KEEP_MELD_WHOLE = auto()
    SEND_TRUMP = auto()
    SEND_ACES = auto()
    SEND_PINOCHLE_CARDS = auto()
    SEND_HIGH_CARDS = auto()
    EMPTY_A_SUIT = auto()
    RETURN_MELD_CARDS = auto()
    KEEP_TRUMP_AND_ACES = auto()

    THROW_IN_WHEN_HOPELESS = auto()
    SHOOT_THE_MOON = auto()
    PLAY_FOR_THE_MOON = auto()
    COUNT_TO_THE_CONTRACT = auto()
    CASH_BARE_ACES = auto()
    DRAW_TRUMP = auto()
    FORCE_OUT_HIGH_TRUMP = auto()
    CASH_SIDE_WINNERS = auto()
    WORK_THE_LONG_SUIT = auto()
    KEEP_TRUMP_FOR_LAST = auto()
    HOLD_YOUR_STOPPERS = auto()
    MAKE_THEM_RUFF = auto()
    LEADBACK = auto()

    COUNTER_TO_PARTNER = auto()
    GIVE_THEM_NOTHING = auto()
    WIN_CHEAPLY = auto()
    WIN_WITH_A_COUNTER = auto()
    TAKE_IT_WHILE_YOU_CAN = auto()
    TRUST_PARTNER = auto()
    GANG_UP_ON_THE_BIDDER = auto()

    KEEP_MELD_CHANCES = auto()
    LEAD_WHAT_THEY_LACK = auto()
    WIN_THE_POINTS = auto()
    WIN_TO_MELD = auto()
    WIN_THE_LAST_DRAW = auto()
    SAVE_FOR_THE_ENDING = auto()
    MELD_THE_MOST = auto()
    MARRIAGE_BEFORE_RUN = auto()
    DECLARE_OUT = auto()


@inner
def uses(off: int, principle: Principle) -> bool:
    return not off >> principle.value & 1


@inner
def any_of(cards: Mask) -> Mask:
    """One card as if by chance, for when the last principle that could choose is switched off."""
    for _ in range((cards * 2654435761 >> 20) % size(cards)):
        cards &= cards - 1
    return cards & -cards
