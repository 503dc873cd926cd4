"""Standard's leading and following, wherever the duties of play apply."""

from .cards import RANKS, Rules, copies_in_pack, highest, lowest, of_suit, rank, side_cards, suit
from .tricks import beats, legal


def lead(
    hand: list[str],
    trump: str,
    rules: Rules,
    accounted_for: list[str],
    opponents_out_of_trump: bool,
    must_lead_trump: bool = False,
) -> str:
    """`accounted_for` lists the copies outside this hand that no opponent can hold."""
    trumps, side = of_suit(hand, trump), side_cards(hand, trump)
    if not trumps:
        return highest(side)
    top = highest(trumps)
    higher = [above + trump for above in RANKS[: RANKS.index(rank(top))]]
    if opponents_out_of_trump or all(accounted_for.count(card) == copies_in_pack(rules) for card in higher):
        return top
    if must_lead_trump or not side:
        return lowest(trumps)
    return highest(side)


def follow(
    hand: list[str], trick: list[str], trump: str, rules: Rules, last: bool, partner_winning: bool
) -> str:
    choices = legal(hand, trick, trump, rules)
    beating = [card for card in choices if beats(card, trick, trump)]
    if beating:
        trumping = suit(trick[0]) != trump and suit(beating[0]) == trump
        return lowest(beating) if last or trumping else highest(beating)
    counters = [card for card in choices if rank(card) in "ATK"]
    if partner_winning and counters:
        return lowest(counters)
    return lowest(choices)
