"""What each meld is, and why it scores what it does."""

from __future__ import annotations

from engine import Rules
from engine.basics.cards import SUIT_NAMES, label
from engine.play.position import Laid
from engine.rules.melds import Meld
from tutor.coach.words import capital, card_list, meld_name

_WHAT = {
    "run": "the ace, ten, king, queen and jack of trump",
    "royal_marriage": "the king and queen of trump",
    "marriage": "the king and queen of {suit}",
    "dix": "the nine of trump (say “deece”)",
    "aces_around": "an ace in every suit",
    "kings_around": "a king in every suit",
    "queens_around": "a queen in every suit",
    "jacks_around": "a jack in every suit",
    "pinochle": "the queen of spades with the jack of diamonds",
    "roundhouse": "a marriage in every suit",
    "run_and_marriage": "a run with a second king and queen of trump",
}
_TIMES = ("", "", ", twice over", ", three times over", ", four times over")


def explain_meld(meld: Meld, rules: Rules) -> str:
    """One or two sentences, which begin with the meld's name and points."""
    what = _WHAT[meld.kind].format(suit=SUIT_NAMES[meld.cards[0][1]])
    text = f"{capital(meld_name(meld))}, {meld.points}: {what}{_TIMES[meld.sets]}."
    figures = rules.meld_figures(meld.kind)
    if meld.kind == "roundhouse":
        return f"{text} It takes the place of those marriages, and of kings and queens around."
    if meld.kind.startswith("run") and meld.points < figures[meld.sets - 1]:
        return f"{text} It counts less than usual, since its marriage is part of the roundhouse."
    if meld.kind == "run" and (extras := meld.cards.without([*meld.cards.distinct()] * meld.sets)):
        added = meld.points - figures[meld.sets - 1]
        return f"{text} Under these rules {added} of that is for the spare {card_list(extras)}."
    if meld.kind == "run" and rules.has_auction:
        return f"{text} The king and queen in a run do not score again as a marriage."
    if meld.kind == "pinochle" and meld.sets == 1 and meld.points != figures[0]:
        return (
            f"{text} With the first one still on the table it makes a double pinochle, {figures[1]} in all."
        )
    return text


def explain_laid(laid: Laid, rules: Rules) -> str:
    """A two-handed meld as it was laid."""
    text = explain_meld(laid.meld, rules)
    if laid.taken:
        return f"{text} It is swapped for the turned-up {label(laid.taken)}."
    if not laid.trick:
        return f"{text} It was turned up, so the dealer scores it."
    if reused := laid.meld.cards.without(laid.fresh):
        return f"{text} The {card_list(reused)}, already on the table, serve{'s' * (len(reused) == 1)} again."
    return text
