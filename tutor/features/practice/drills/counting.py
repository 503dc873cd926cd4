"""Counting cards: watch some tricks, then say how many trumps are out, who is void, or which aces are gone."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations
from random import Random

from engine import Cards, Phase, Rules, View
from engine.basics.cards import SEAT_NAMES, SUIT_NAMES, SUITS, Seat, Suit, label
from tutor.coach.words import listing, plural
from tutor.features.practice.deals import DEALS_TRIED, SeldomPlayedError, any_deal, played
from tutor.table.frames import frame_of, frames_of
from tutor.table.knowledge import still_out
from tutor.table.questions.on_table import LEARNER, TableQuestion, buttons, name_of
from tutor.table.questions.question import Verdict
from tutor.table.scene import Choice, Note

_TRICKS = range(3, 6)  # to watch
_NUMBERS = 5  # to choose from


def question(rules: Rules, rng: Random) -> TableQuestion:
    # While the stock lasts nobody need follow suit, so a discard shows nothing.
    ask = rng.choice((trumps_out, aces_gone, who_is_void) if rules.has_auction else (trumps_out, aces_gone))
    fewest = rng.choice(_TRICKS)
    for _ in range(DEALS_TRIED):
        for views in _after_each_trick(rules, rng):
            if len(views[-1].tricks) >= fewest and (asked := ask(views[-1], rng)):
                start = next(place for place, view in enumerate(views) if view.phase is Phase.PLAY)
                task = Note(
                    "hint", "Watch the tricks, and keep count.", "Note trumps, aces, and who fails to follow."
                )
                return replace(asked, lead_up=frames_of(views, start, False)[:-1], task=task)
    raise SeldomPlayedError


def _after_each_trick(rules: Rules, rng: Random) -> Iterator[list[View]]:
    """South's views of a fresh deal so far, through the first half of the play."""
    views = []
    for state in played(any_deal(rules, rng)):
        views.append(state.view(LEARNER))
        if len(state.tricks) > rules.tricks_in_hand // 2:
            return
        if state.phase is Phase.PLAY and not state.trick.cards:
            yield views


def trumps_out(view: View, rng: Random) -> TableQuestion | None:
    trump = view.trump or ""
    piles = (view.rules.pack, Cards(view.play), view.hand, view.buried or Cards())
    every, gone, mine, buried = (len(cards.of_suit(trump)) for cards in piles)
    if not gone:
        return None
    less = listing([f"{gone} played", f"{mine} of your own", *[f"{buried} that you buried"] * bool(buried)])
    out = len(still_out(view).of_suit(trump))
    reason = f"There are {every} {SUIT_NAMES[trump]} in the pack. Less {less}, that leaves {out}."
    least = max(0, out - rng.randrange(_NUMBERS))
    prompt = "How many trumps are still out: not played, and not yours?"
    options = {str(count): count == out for count in range(least, least + _NUMBERS)}
    return _asked(
        view, prompt, options, f"{plural(out, 'trump')} still out" if out else "No trump is out", reason
    )


def aces_gone(view: View, rng: Random) -> TableQuestion | None:
    suits = [suit for suit in SUITS if any(card[1] == suit for card in view.play)]
    ace = "A" + rng.choice(suits)
    falls = [
        f"{name_of(seat)} played one to trick {number}."
        for number, trick in enumerate(view.tricks, 1)
        for seat, card in zip(trick.seats, trick.cards, strict=True)
        if card == ace
    ]
    options = {str(count): count == len(falls) for count in range(view.rules.pack.count(ace) + 1)}
    prompt = f"How many aces of {SUIT_NAMES[ace[1]]} have been played?"
    reason = " ".join(falls) or f"No {label(ace)} has been played yet."
    return _asked(view, prompt, options, f"{len(falls) or 'None'} played".capitalize(), reason)


def who_is_void(view: View, rng: Random) -> TableQuestion | None:
    others = [seat for seat in view.rules.seats if seat != LEARNER]
    shown = {suit: {seat: _shown_out(view, seat, suit) for seat in others} for suit in SUITS}
    suits = [suit for suit in SUITS if any(shown[suit].values())]
    if not suits:
        return None
    suit = rng.choice(suits)
    void = {seat: why for seat, why in shown[suit].items() if why}
    groups = [group for size in range(1, len(others) + 1) for group in combinations(others, size)]
    options = {_names(group): set(group) == set(void) for group in groups}
    prompt = f"Who has shown that they are out of {SUIT_NAMES[suit]}?"
    return _asked(view, prompt, options, _names(void), " ".join(void.values()))


def _shown_out(view: View, seat: Seat, suit: Suit) -> str:
    """How the seat first showed that it has none of the suit; empty if it has not."""
    for number, trick in enumerate(view.tricks, 1):
        card, led = trick.cards[trick.seats.index(seat)], trick.cards[0][1]
        said = f"{name_of(seat)} played the {label(card)} on {SUIT_NAMES[led]} in trick {number}"
        if suit == led != card[1]:
            return f"{said}."
        if suit == view.trump and card[1] not in (led, suit):
            return f"{said}, and would have had to trump."
        if (
            suit == view.trump != led
            and (number, seat) == (1, trick.seats[0])
            and view.rules.first_lead == "trump"
        ):
            return f"{name_of(seat)} would have had to lead one to the first trick."
    return ""


def _asked(view: View, prompt: str, options: dict[str, bool], answer: str, reason: str) -> TableQuestion:
    verdicts = {
        True: Verdict(True, f"Right. {answer}.", (reason,)),
        False: Verdict(False, f"Not quite. {answer}.", (reason,)),
    }
    asked = buttons(
        frame_of(view), [(Choice(text, text), verdicts[is_right]) for text, is_right in options.items()]
    )
    return replace(asked, turn=replace(asked.turn, prompt=prompt))


def _names(seats: Iterable[Seat]) -> str:
    return listing(SEAT_NAMES[seat] for seat in seats)
