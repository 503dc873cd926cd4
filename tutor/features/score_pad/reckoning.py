"""Checks an entry, and has the engine score it. Messages name the sides by their seats."""

from __future__ import annotations

from bisect import bisect

from engine import Rules
from engine.basics.cards import Side
from engine.rules.scoring import (
    Ending,
    Result,
    Standing,
    Tally,
    score_declared,
    score_played,
    score_unplayed,
    unplayable,
)
from tutor.coach.words import listing, side_name
from tutor.features.score_pad import possible
from tutor.features.score_pad.entry import Course, Entry, EntryError, IncompleteEntryError, courses

_Shares = list[dict[Side, int]]


def score_entry(entry: Entry, rules: Rules, before: Standing) -> Result:
    """Raises `EntryError` with the first thing that is missing or impossible."""
    _check_contract(entry, rules)
    melds = _melds(entry, rules)
    if entry.side and entry.bid and (ending := unplayed_ending(entry, rules)):
        return score_unplayed(ending, melds, rules, entry.side, entry.bid)
    shares = _shares(entry, rules)
    for side in trick_questions(entry, rules):
        if side not in entry.won_a_trick:
            raise IncompleteEntryError(f"Say whether {side_name(side)} won a trick: the score depends on it.")
        shares = _agreeing(shares, side, entry.won_a_trick[side])
    if entry.side and entry.course is Course.DECLARED_OUT:
        return score_declared(_tallies(entry, rules, shares[0]), rules, entry.side, before)
    return _played(entry, rules, shares[0])


def unplayed_ending(entry: Entry, rules: Rules) -> Ending | None:
    """Why no card was led, if none was."""
    if entry.course is Course.NO_MARRIAGE:
        return Ending.NO_MARRIAGE
    if entry.course is Course.THROWN_IN:
        return Ending.THROWN_IN
    if entry.bid and entry.side and entry.side in entry.melds:
        return unplayable(entry.melds[entry.side], entry.bid, rules)
    return None


def melding_sides(entry: Entry, rules: Rules) -> list[Side]:
    """With no trump there is no meld, unless the house lets the defenders score theirs."""
    if entry.course is not Course.NO_MARRIAGE:
        return list(rules.sides)
    return [side for side in rules.sides if rules.no_marriage_meld and entry.side not in (None, side)]


def points_left(entry: Entry, rules: Rules) -> dict[Side, int]:
    """The one side whose trick points need not be written, because the others' settle them."""
    blank = [side for side in rules.sides if side not in entry.trick_points]
    rest = rules.all_trick_points - sum(entry.trick_points.values())
    if len(blank) != 1 or rest < 0 or entry.course is Course.DECLARED_OUT:
        return {}
    return {blank[0]: rest}


def trick_questions(entry: Entry, rules: Rules) -> list[Side]:
    """The sides to ask "did you win a trick?", as far as the first that has not answered."""
    try:
        shares = _shares(entry, rules)
    except EntryError:
        return []
    asked = []
    for side in rules.sides:
        won, lost = (_agreeing(shares, side, answer) for answer in (True, False))
        if won and lost and len({_outcome(entry, rules, share, side) for share in shares}) > 1:
            asked.append(side)
            if side not in entry.won_a_trick:
                break
            shares = won if entry.won_a_trick[side] else lost
    return asked


def _check_contract(entry: Entry, rules: Rules) -> None:
    if entry.course not in courses(rules):
        raise EntryError(f'These rules have no "{entry.course}".')
    if not rules.has_auction:
        if entry.course is Course.DECLARED_OUT and not entry.side:
            raise IncompleteEntryError("Choose who declared out.")
        return
    if not entry.side:
        raise IncompleteEntryError("Choose who won the bid.")
    if entry.bid is None:
        raise IncompleteEntryError("Enter the bid.")
    bids = possible.possible_bids(rules)
    if entry.bid < bids[0]:
        raise EntryError(f"A bid of {entry.bid} is too low: under these rules the lowest is {bids[0]}.")
    if entry.bid not in bids:
        place = bisect(bids, entry.bid)
        nearest = bids[place - 1 : place + 1]
        raise EntryError(
            f"{entry.bid} is not a bid under these rules. The nearest: {listing(map(str, nearest), 'or')}."
        )


def _melds(entry: Entry, rules: Rules) -> dict[Side, int]:
    unit = possible.meld_unit(rules)
    melds = {side: entry.melds.get(side, 0) * (side in melding_sides(entry, rules)) for side in rules.sides}
    for side, meld in melds.items():
        if meld % unit:
            raise EntryError(f"{side_name(side)} cannot have {meld} meld: meld comes in multiples of {unit}.")
    # A blank is no meld, but a set should never come from a figure that was merely forgotten.
    if entry.bid and entry.side and entry.side not in entry.melds and not unplayed_ending(entry, rules):
        raise IncompleteEntryError(f"Enter the meld of {side_name(entry.side)}, or 0 if there was none.")
    return melds


def _points(entry: Entry, rules: Rules) -> dict[Side, int]:
    points, total = {**entry.trick_points, **points_left(entry, rules)}, rules.all_trick_points
    written, stopped = sum(points.values()), entry.course is Course.DECLARED_OUT
    is_whole = len(points) == len(rules.sides)
    if written > total or (is_whole and written < total and not stopped):
        off = f"{abs(written - total)} too {'many' if written > total else 'few'}"
        hint = f" Was the {rules.last_trick} for the last trick counted?" * (
            total - written == rules.last_trick
        )
        raise EntryError(f"The trick points add up to {written}, which is {off}: a hand has {total}.{hint}")
    if not is_whole:
        whose = "both players" if stopped else "one side" if len(rules.sides) == 2 else "two players"
        raise IncompleteEntryError(f"Enter the trick points of {whose}.")
    unit = possible.trick_point_unit(rules)
    for side, taken in points.items():
        if taken % unit:
            raise EntryError(
                f"{side_name(side)} cannot have {taken} trick points: they come in multiples of {unit} "
                "under these rules."
            )
    return points


def _shares(entry: Entry, rules: Rules) -> _Shares:
    """One share of the tricks for each way that the sides can have won some or none."""
    points = _points(entry, rules)
    if entry.course is Course.DECLARED_OUT:
        first, second = rules.sides
        shares = [
            {first: ours, second: theirs}
            for ours in possible.possible_tricks(points[first], rules)
            for theirs in possible.possible_tricks(points[second], rules)
            if ours + theirs < rules.tricks_in_hand
        ]
        if sum(points.values()) > (in_cards := rules.all_trick_points - rules.last_trick):
            raise EntryError(
                f"Declaring out stops play before the last trick, with {in_cards} points at most won."
            )
    else:
        shares = possible.possible_shares(points, rules, entry.side)
    if not shares:
        split = listing(str(points[side]) for side in rules.sides)
        raise EntryError(f"No tricks can give {split} points with these card values. Count them again.")
    return list({tuple(map(bool, share.values())): share for share in shares}.values())


def _agreeing(shares: _Shares, side: Side, won_a_trick: bool) -> _Shares:
    return [share for share in shares if bool(share[side]) == won_a_trick]


def _tallies(entry: Entry, rules: Rules, share: dict[Side, int]) -> dict[Side, Tally]:
    points = _points(entry, rules)
    return {side: Tally(entry.melds.get(side, 0), points[side], share[side]) for side in rules.sides}


def _played(entry: Entry, rules: Rules, share: dict[Side, int]) -> Result:
    return score_played(
        _tallies(entry, rules, share), rules, entry.side, entry.bid, entry.course is Course.MOON
    )


def _outcome(entry: Entry, rules: Rules, share: dict[Side, int], side: Side) -> tuple[int, bool]:
    result = _played(entry, rules, share)
    return result.scores[side], result.ending is Ending.MOON_MADE
