"""Who wins a trick, and the duties in play."""

from .cards import Rules, height, of_suit, suit


def winner(trick: list[str], trump: str) -> int:
    """The index of the winning card. Of two identical cards the earlier wins."""
    contenders = of_suit(trick, trump) or of_suit(trick, suit(trick[0]))
    return trick.index(max(contenders, key=height))


def beats(card: str, trick: list[str], trump: str) -> bool:
    return winner([*trick, card], trump) == len(trick)


def legal(hand: list[str], trick: list[str], trump: str, rules: Rules) -> set[str]:
    if not trick:
        return set(hand)
    led = suit(trick[0])
    allowed = set(of_suit(hand, led) or of_suit(hand, trump) or hand)
    must_beat = {"always": True, "suit": True, "trump-leads": led == trump, "never": False}[
        rules["must_beat"]
    ]
    beating = {card for card in allowed if beats(card, trick, trump)}
    if rules["must_beat"] == "suit" and of_suit(hand, led):
        top = max(height(card) for card in of_suit(trick, led))
        beating = {card for card in allowed if height(card) > top}
    return beating if must_beat and beating else allowed


def is_discard(card: str, trick: list[str], trump: str) -> bool:
    """Whether playing this card to the trick shows that the player has no trump."""
    return bool(trick) and suit(card) not in (suit(trick[0]), trump)
