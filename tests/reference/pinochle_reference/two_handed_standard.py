"""Two-handed Standard while the stock lasts.

`seen` is always the cards played so far (the lead to this trick too) and those face up before the opponent.
"""

from .cards import Rules, copies_in_pack, highest, lowest, of_suit, rank, side_cards, suit
from .melds import figure
from .tricks import beats
from .two_handed_melds import DOUBLE_PINOCHLE, Holding, Meld, all_melds, can_lay, waiting_melds, worth

# With fewer stock cards than this, the run may never get a turn after its marriage.
STOCK_FOR_MARRIAGE_BEFORE_RUN = 7


def has_fresh_dix(holding: Holding, trump: str, rules: Rules) -> bool:
    return "9" + trump in holding.fresh and figure("dix", 1, rules) > 0


def lead(holding: Holding, seen: list[str], trump: str, rules: Rules) -> str:
    spare = _spare(holding, seen, trump, rules)
    top_trumps = [card for card in of_suit(spare, trump) if rank(card) in "AT"]
    if top_trumps and waiting_melds(holding, trump, rules):
        return highest(top_trumps)
    return _cheapest(holding, spare, trump, rules)


def follow(holding: Holding, led: str, seen: list[str], trump: str, rules: Rules) -> str:
    spare = _spare(holding, seen, trump, rules)
    side_lead = suit(led) != trump
    winning = [card for card in of_suit(spare, suit(led)) if beats(card, [led], trump)]
    ten = "T" + suit(led)
    if side_lead and ten in winning:
        return ten
    if waiting_melds(holding, trump, rules) or rank(led) in "AT":
        if winning:
            return lowest(winning)
        if side_lead and of_suit(spare, trump):
            return lowest(of_suit(spare, trump))
    return _cheapest(holding, spare, trump, rules)


def choose_meld(holding: Holding, stock_size: int, trump: str, rules: Rules) -> Meld | None:
    waiting = waiting_melds(holding, trump, rules)
    if not waiting:
        return None
    best = max(waiting, key=lambda meld: worth(holding, meld, rules))
    if best.name == "run" and stock_size >= STOCK_FOR_MARRIAGE_BEFORE_RUN:
        for meld in waiting:
            if meld.name == "royal_marriage":
                return meld
    return best


def _wanted(holding: Holding, seen: list[str], trump: str, rules: Rules) -> set[str]:
    """The faces of the melds that can be laid, or that lack only one card which may still come."""
    visible = holding.cards() + seen
    wanted = {"9" + trump} if has_fresh_dix(holding, trump, rules) else set()
    for meld in all_melds(trump, rules):
        if meld == DOUBLE_PINOCHLE:
            continue
        missing = [card for card in meld.cards if not holding.usable(card, meld.kind)]
        one_away = len(missing) == 1 and visible.count(missing[0]) < copies_in_pack(rules)
        if one_away or can_lay(holding, meld):
            wanted.update(meld.cards)
    return wanted


def _spare(holding: Holding, seen: list[str], trump: str, rules: Rules) -> list[str]:
    hand, wanted = holding.cards(), _wanted(holding, seen, trump, rules)
    return [card for card in hand if card not in wanted or hand.count(card) == 2]


def _cheapest(holding: Holding, spare: list[str], trump: str, rules: Rules) -> str:
    hand = holding.cards()
    small_spare = [card for card in spare if rank(card) not in "AT"]
    in_waiting_meld = {card for meld in waiting_melds(holding, trump, rules) for card in meld.cards}
    free = [card for card in hand if card not in in_waiting_meld]
    return lowest(
        side_cards(small_spare, trump)
        or of_suit(small_spare, trump)
        or side_cards(free, trump)
        or free
        or hand
    )
