"""Refuse readings that are possible but might not be what was meant."""

from __future__ import annotations

from itertools import groupby, pairwise

from engine.basics.cards import SUITS
from engine.text.notation.groups import Group, no_suit
from engine.text.notation.source import Source

_EITHER_SIDE = "could go with the suit before or after: put all suits on one side, and - for an empty one"


def check(source: Source, groups: list[Group]) -> None:
    for _, line in groupby(groups, key=lambda group: group.line):
        _check_direction(source, list(line))
    # A suit named twice means that cards are listed one by one, so each needs a rank and a suit.
    named = [group.suit.value for group in groups if group.ranks or not group.stated]
    by_suit = len(named) == len(set(named))
    _check_shared_suits(source, groups, by_suit)
    _check_empty_suits(source, groups, by_suit)


def _check_direction(source: Source, line: list[Group]) -> None:
    """Each rank must have only one suit that it could belong to."""
    filled = [group for group in line if group.ranks]
    mixed = len({group.suit_first for group in filled}) > 1
    for group in filled:
        suit = group.suit
        near, far = (suit.after, suit.before) if group.suit_first else (suit.before, suit.after)
        leans_away = near and not far and not group.stated and suit.spelling.isalpha()
        if leans_away and len(group.ranks) == 1 and not group.suit_first:
            raise no_suit(source, group.ranks)
        if mixed and not group.stated and not _is_one_word(group):
            raise source.error(group.ranks[0].start, group.ranks[-1].end, _EITHER_SIDE)
    last = line[-1]
    if filled and not last.ranks and not last.stated and "-" not in last.suit.after:
        first = filled[0]
        loose = first.suit.after or not last.suit.before
        if first.suit_first and not first.stated and loose and not _has_marked_void(line):
            raise source.error(first.ranks[0].start, first.ranks[-1].end, _EITHER_SIDE)


def _check_shared_suits(source: Source, groups: list[Group], by_suit: bool) -> None:
    """Tell several ranks that share a suit from a card whose suit was left out."""
    shared = [group for group in groups if len(group.ranks) > 1 and not group.stated]
    habit = sum(map(_is_spaced, shared)) > 1
    for group in shared:
        others = group.ranks[1:] if group.suit_first else group.ranks[:-1]
        if group.ranks[0] is group.ranks[-1]:  # "two jacks"
            continue
        eleven = [rank.spelling for rank in group.ranks] == ["1", "1"] and not _is_spaced(group)
        if eleven and (not by_suit or (len(shared) == 1 and group.suit.spelling.isalpha())):
            problem = "could be a jack or two tens: write J or 10 10"
            raise source.error(group.ranks[0].start, group.ranks[1].end, problem)
        if not by_suit:
            doubtful = not _is_one_word(group)
        elif habit or not _is_spaced(group) or len(group.suit.spelling) > 1:
            doubtful = False
        elif group.suit_first:
            doubtful = group.suit.spelling.isalpha() and len(others) == 1 and not group.suit.after
        else:
            doubtful = not group.suit.before or (len(others) == 1 and len(groups) > 1)
        if doubtful:
            raise no_suit(source, others)


def _check_empty_suits(source: Source, groups: list[Group], by_suit: bool) -> None:
    """Tell an empty suit from a card whose rank was left out."""
    filled = [group for group in groups if group.ranks]
    held = {group.suit.value for group in filled}
    all_named = len({group.suit.value for group in groups}) == len(SUITS)
    one_by_one = bool(filled) and all(map(_is_lone_card, filled))
    for group, following in zip(groups, [*groups[1:], None], strict=False):
        suit = group.suit
        if group.ranks or group.dotted:
            continue
        if following and following.ranks and following.suit.value == suit.value and _is_heading(group):
            continue
        if group.stated and suit.value in held:
            raise source.error(suit.start, suit.end, "is written both as an empty suit and with cards")
        if following and following.ranks and not following.suit_first and _touches(source, group, following):
            raise source.error(following.ranks[0].start, following.ranks[-1].end, _EITHER_SIDE)
        if group.stated:
            continue
        marked = "-" in suit.before + suit.after or (all_named and bool(filled))
        if not (marked and by_suit and not one_by_one and suit.value not in held):
            raise source.error(suit.start, suit.end, "has no rank: add one, or write void for an empty suit")


def _is_heading(group: Group) -> bool:
    """The first word of "Spades: AS KS"."""
    return ":" in group.suit.after or len(group.suit.spelling) > 1


def _touches(source: Source, group: Group, following: Group) -> bool:
    """Whether an empty suit stands right before ranks, with no "void" or dash to close it."""
    between = source.folded[group.suit.end : following.ranks[0].start]
    return group.suit_first and "-" not in group.suit.before and not between.strip(" :=\u200b")


def _has_marked_void(line: list[Group]) -> bool:
    return any(not group.ranks and group.suit_first and "-" in group.suit.after for group in line)


def _is_lone_card(group: Group) -> bool:
    labelled = group.suit_first and (group.stated or group.suit.after or not group.suit.spelling.isalpha())
    return len(group.ranks) == 1 and not labelled


def _is_spaced(group: Group) -> bool:
    return any(rank.after not in ("", "-") for rank, _ in pairwise(group.ranks))


def _is_one_word(group: Group) -> bool:
    tokens = group.tokens
    return bool(tokens[0].before and tokens[-1].after) and not any(token.after for token in tokens[:-1])
