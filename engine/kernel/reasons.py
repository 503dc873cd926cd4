"""The code of each rule that the compiled Standard, or the duties in play, can name."""

from enum import IntEnum, auto


class Duty(IntEnum):
    ANY_LEAD = auto()
    LEAD_TRUMP = auto()
    FREE_PLAY = auto()
    FOLLOW_SUIT = auto()
    FOLLOW_AND_BEAT = auto()
    TRUMP = auto()
    OVERTRUMP = auto()
    DISCARD = auto()
    BEAT_SUIT_AFTER_RUFF = auto()


class Reason(IntEnum):
    SEND_TRUMP = auto()
    SEND_HIGH_CARD = auto()
    EMPTY_SUIT = auto()
    RETURN_KING = auto()
    RETURN_QUEEN = auto()
    RETURN_JACK_OF_DIAMONDS = auto()
    RETURN_LOW_CARD = auto()
    RETURN_LOW_TRUMP = auto()
    BREAK_CHEAPEST_MELD = auto()

    LEAD_SURE_TRUMP = auto()
    LEAD_HIGH_SIDE_CARD = auto()
    LEAD_LOW_TRUMP = auto()
    BEAT_HIGH = auto()
    BEAT_LOW_WHEN_LAST = auto()
    TRUMP_LOW = auto()
    COUNTER_TO_PARTNER = auto()
    PLAY_LOW = auto()

    LEAD_TO_MELD = auto()
    LEAD_CHEAP = auto()
    SAVE_TEN = auto()
    WIN_TO_MELD = auto()
    WIN_POINTS = auto()
    LOSE_CHEAP = auto()
    DIX_FIRST = auto()
    BIGGEST_MELD = auto()
    MARRIAGE_BEFORE_RUN = auto()
    NOTHING_TO_MELD = auto()
