"""Standard's passing and burying, one card at a time."""

from .cards import SUITS, Rules, all_highest, all_lowest, first, of_suit, rank, side_cards, without
from .melds import meld


def pass_ties(
    hand: list[str], trump: str, rules: Rules, back: bool, remaining: int, received: list[str]
) -> set[str]:
    """Every card tied as the next to pass. `remaining` includes this card; burying is passing back."""
    whole = meld(hand, trump, rules)
    cost = {card: whole - meld(without(hand, [card]), trump, rules) for card in set(hand)}
    spare = [card for card in cost if cost[card] == 0]
    if not spare:
        return {card for card in cost if cost[card] == min(cost.values())}

    trumps, side = of_suit(spare, trump), side_cards(spare, trump)
    if not back:
        return all_highest(trumps or side)
    return (
        _suits_to_empty(hand, trump, rules, remaining)
        or {card for card in side if rank(card) == "K"}
        or {card for card in side if rank(card) == "Q"}
        or {card for card in side if card == "JD" and "JD" not in received}
        or all_lowest(side or trumps)
    )


def choose_pass(
    hand: list[str], trump: str, rules: Rules, back: bool, count: int, received: list[str]
) -> list[str]:
    """The cards that Standard passes, in the order chosen."""
    chosen: list[str] = []
    for remaining in range(count, 0, -1):
        chosen.append(first(pass_ties(without(hand, chosen), trump, rules, back, remaining, received)))
    return chosen


def _suits_to_empty(hand: list[str], trump: str, rules: Rules, remaining: int) -> set[str]:
    """The cards of the shortest aceless side suits that can be passed whole at no cost in meld."""
    holdings = []
    for suit in SUITS:
        cards = of_suit(hand, suit)
        if (
            suit != trump
            and 0 < len(cards) <= remaining
            and "A" + suit not in cards
            and meld(without(hand, cards), trump, rules) == meld(hand, trump, rules)
        ):
            holdings.append(cards)
    shortest = min(map(len, holdings), default=0)
    return {card for cards in holdings if len(cards) == shortest for card in cards}
