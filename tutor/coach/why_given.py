"""Why some cards are better than others to pass, bury or meld."""

from __future__ import annotations

from collections.abc import Iterator

import engine
from engine import Cards, Phase, View
from engine.basics.cards import SUIT_NAMES, SUITS
from engine.play import choices
from engine.play.position import Action
from engine.play.stock_melds import meld_action
from tutor.coach.contrast import NOTABLE_SHARE, Claim, Contrast
from tutor.coach.words import capital, card_list, listing, meld_name, plural


def swap(pair: Contrast) -> str:
    return f"{capital(pair.this)} is a better choice than {pair.that}."


def pass_claims(pair: Contrast) -> Iterator[Claim]:
    """The most telling first."""
    for_meld, for_tricks = list(_meld(pair)), list(_strength(pair))
    yield from for_meld + for_tricks if pair.meld_gain > pair.trick_gain else for_tricks + for_meld


def _meld(pair: Contrast) -> Iterator[Claim]:
    view = pair.view
    if not pair.is_notable(pair.meld_gain):
        return
    kept, left = (engine.meld(view.hand.without(cards), view.trump, view.rules) for cards in pair.cards)
    if kept.total > left.total:
        whole = {(meld.kind, meld.cards[0][1]): meld.points for meld in left.melds}
        broken = [meld for meld in kept.melds if whole.get((meld.kind, meld.cards[0][1]), 0) < meld.points]
        needed = {card for meld in broken for card in meld.cards}
        parted = Cards(card for card in pair.cards[1].without(pair.cards[0]) if card in needed).distinct()
        yield Claim(
            f"Giving up the {card_list(parted)} breaks your {listing(map(meld_name, broken))}: "
            f"the cards that you keep meld {left.total or 'nothing'} instead of {kept.total}.",
            "broke-meld" if 2 * (kept.total - left.total) >= pair.meld_gain else None,
        )
    if pair.good.our_run - pair.bad.our_run >= NOTABLE_SHARE and view.phase is Phase.PASS:
        theme = "kept-trump" if _sends_more_trump(pair) else "missed-meld"
        yield Claim(
            f"Your partner ends with a run {pair.shares(pair.good.our_run, pair.bad.our_run)}.", theme
        )


def _sends_more_trump(pair: Contrast) -> bool:
    good, bad = (len(cards.of_suit(pair.view.trump or "")) for cards in pair.cards)
    return good > bad


def _strength(pair: Contrast) -> Iterator[Claim]:
    view, trump = pair.view, pair.view.trump or ""
    if not pair.is_notable(pair.trick_gain):
        return
    sends = view.phase is Phase.PASS
    hands = pair.cards if sends else tuple(view.hand.without(cards) for cards in pair.cards)
    trumps = [len(cards.of_suit(trump)) for cards in hands]
    aces = [sum(card[0] == "A" and card[1] != trump for card in cards) for cards in hands]
    held = [
        f"{plural(more, noun)} instead of {fewer or 'none'}"
        for noun, (more, fewer) in (("trump", trumps), ("side ace", aces))
        if more > fewer
    ]
    if held and sends:
        theme = "kept-trump" if trumps[0] > trumps[1] else None
        yield Claim(f"The better choice gives the bidder {', and '.join(held)}.", theme)
    elif held:
        yield Claim(f"The better choice leaves you {', and '.join(held)}.", "gave-up-strength")
    if sends:
        return
    emptied = [
        SUIT_NAMES[suit]
        for suit in SUITS
        if suit != trump and hands[1].of_suit(suit) and not hands[0].of_suit(suit)
    ]
    if emptied and trumps[0]:
        suits = listing(emptied, "or")
        yield Claim(
            f"The better choice leaves you no {suits}, so you can trump when they are led.", "missed-void"
        )
    if view.phase is Phase.BURY:
        more, less = (_points(view, cards) for cards in pair.cards)
        if more > less:
            yield Claim(
                f"Buried points count for you: {more} {pair.after_this}, and {less or 'none'} {pair.after_that}."
            )


def _points(view: View, cards: Cards) -> int:
    return sum(map(view.rules.card_points, cards))


def meld_scored(view: View, action: Action) -> int:
    """What an action in the two-handed meld phase scores at once."""
    melds = choices.holding_to_act(view).melds().values()
    return next((meld.points for meld in melds if meld_action(meld) == action), 0)


def meld_claims(pair: Contrast) -> Iterator[Claim]:
    now, instead = (meld_scored(pair.view, option.action) for option in (pair.better, pair.worse))
    if now > instead:
        text = f"{capital(pair.this)} scores {now} now, and {pair.that} scores {instead or 'nothing'}."
        yield Claim(text, "meld-order" if instead else "missed-meld")
    elif now < instead and pair.is_notable(pair.meld_gain):
        yield Claim(
            f"{capital(pair.that)} scores more now, {instead} against {now or 'nothing'}, but less in the end."
        )
