"""Why some cards are better than others to pass, pass back or bury."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import engine
from engine import Cards, Phase
from engine.basics.cards import RANKS, SUIT_NAMES, SUITS, Card, Suit
from engine.rules.melds import meld_points
from tutor.coach.contrast import NOTABLE_SHARE, Contrast, Idea
from tutor.coach.reading import outranks, suit_count
from tutor.coach.words import card_list, listing, meld_name, plural

_LONG = 4  # cards of a side suit
_BIG_MELD = 60  # on the tens scale


class _Swap:
    """The cards by which two choices differ, and the hands that they leave."""

    def __init__(self, pair: Contrast) -> None:
        self.trump, self.given, self.other = pair.view.trump or "", *pair.cards
        self.goes, self.stays = self.given.without(self.other), self.other.without(self.given)
        self.kept, self.left = (pair.view.hand.without(cards) for cards in pair.cards)
        self.side_suits = [suit for suit in SUITS if suit != self.trump]

    def side_aces(self, cards: Cards) -> Cards:
        return Cards(card for card in cards if card[0] == "A" and card[1] != self.trump)


def ideas(pair: Contrast) -> Iterator[Idea]:
    swap = _Swap(pair)
    if pair.view.phase is Phase.PASS:
        for_meld, for_tricks = (
            [*_whole_meld(pair, swap), *_run(pair, swap), *_own_meld(pair, swap), *_bidders_meld(pair, swap)],
            _send(pair, swap),
        )
    else:
        for_meld, for_tricks = [*_own_meld(pair, swap), *_partners_meld(pair, swap)], _keep(pair, swap)
    kept, left = (meld_points(cards, swap.trump, pair.rules) for cards in (swap.kept, swap.left))
    if kept - left >= pair.rules.scaled(_BIG_MELD):
        yield from _own_meld(pair, swap)
        for_meld = [idea for idea in for_meld if idea.theme != "keep-meld-whole"]
    yield from [*for_meld, *for_tricks] if pair.meld_gain > pair.trick_gain else [*for_tricks, *for_meld]


def _it(cards: Sequence[Card], one: str, more: str) -> str:
    return f"the {card_list(cards)} {one if len(cards) == 1 else more}"


def _own_meld(pair: Contrast, swap: _Swap) -> Iterator[Idea]:
    kept, left = (engine.meld(cards, swap.trump, pair.rules) for cards in (swap.kept, swap.left))
    if kept.total <= left.total or pair.meld_gain <= 0:
        return
    whole = {(meld.kind, meld.cards[0][1]): meld.points for meld in left.melds}
    broken = [meld for meld in kept.melds if whole.get((meld.kind, meld.cards[0][1]), 0) < meld.points]
    parted = Cards(card for card in swap.stays if any(card in meld.cards for meld in broken)).distinct()
    yield Idea(
        "keep-meld-whole",
        fault=f"giving up the {card_list(parted)} breaks your {listing(map(meld_name, broken))}: "
        f"the cards that you keep meld {left.total or 'nothing'} instead of {kept.total}",
    )


def _run(pair: Contrast, swap: _Swap) -> Iterator[Idea]:
    more = Cards(
        card
        for card in swap.given.of_suit(swap.trump).distinct()
        if card[0] != "9" and card not in swap.other
    )
    if more and pair.good.our_run - pair.bad.our_run >= NOTABLE_SHARE / 2:
        yield Idea(
            "send-trump",
            f"partner named {SUIT_NAMES[swap.trump]} and may need the {card_list(more)} for a run, which comes "
            f"{pair.shares(pair.good.our_run, pair.bad.our_run)}",
        )


def _bidders_meld(pair: Contrast, swap: _Swap) -> Iterator[Idea]:
    if not pair.is_notable(pair.meld_gain):
        return
    if aces := Cards(card for card in swap.goes if card[0] == "A" and card not in swap.other).distinct():
        yield Idea(
            "send-aces",
            f"the {card_list(aces)} may complete aces around for the bidder, who is likely to hold aces",
        )
    if halves := Cards(card for card in swap.goes if card in ("QS", "JD")).distinct():
        yield Idea(
            "send-pinochle-cards",
            f"the {card_list(halves)} may make a pinochle, or a double one, in the bidder's hand",
            lesson="A queen of spades or jack of diamonds that your own meld does not "
            "need may be worth a pinochle to the bidder.",
        )


def _send(pair: Contrast, swap: _Swap) -> Iterator[Idea]:
    trumps, aces = swap.goes.of_suit(swap.trump), swap.side_aces(swap.goes)
    instead = swap.stays.of_suit(swap.trump)
    weak = Cards(card for card in swap.stays if card[0] != "A" and card[1] != swap.trump)
    fault = f"{_it(weak, 'is', 'are')} likely to lose in the bidder's hand" if weak else ""
    more_trumps, more_aces = len(trumps) - len(instead), len(aces) - len(swap.side_aces(swap.stays))
    lesson = (
        "A side ace is a trick for the bidder, and can be worth more than a small trump." if instead else ""
    )
    cashing = Idea(
        "send-aces",
        f"the bidder can take {'a trick' if len(aces) == 1 else 'tricks'} with the {card_list(aces)}",
        fault,
        lesson,
    )
    if more_aces > max(more_trumps, 0):
        yield cashing
    if more_trumps > 0:
        merit = (
            f"partner named {SUIT_NAMES[swap.trump]}, "
            f"and the {card_list(trumps)} would lengthen the suit that must win the tricks"
        )
        yield Idea("send-trump", merit, fault)
    if 0 < more_aces <= more_trumps:
        yield cashing
    if trumps and instead and outranks(trumps[0], instead[0]):
        yield Idea(
            "send-trump",
            f"{_it(trumps[:1], 'is', '')} a higher trump than the {card_list(instead[:1])}",
            lesson="Give the bidder your best trumps: they draw the opponents' and keep the lead.",
        )
    suits, other = ({card[1] for card in cards} - {swap.trump} for cards in (swap.given, swap.other))
    if len(suits) < len(other):
        yield Idea(
            "send-high-cards",
            f"that puts your side cards in {plural(len(suits), 'suit')} instead of {len(other)}, "
            "so the bidder can more easily empty a suit",
        )
    if weak and all(outranks(card, weak[-1]) for card in swap.goes):
        yield Idea("send-high-cards", f"{_it(swap.goes, 'has', 'have')} the better chance of a trick", fault)
    if kept_aces := swap.side_aces(swap.stays):
        yield Idea(
            "pass-choice",
            f"the {card_list(kept_aces)} can win a trick in your own hand, and give you the lead",
            lesson="Not every ace need go: one that you keep can still win a trick for your side.",
        )


def _whole_meld(pair: Contrast, swap: _Swap) -> Iterator[Idea]:
    sent, other = (engine.meld(cards, swap.trump, pair.rules) for cards in (swap.given, swap.other))
    is_back = pair.view.phase is Phase.RETURN
    # A marriage or a dix goes to the bidder as trump, which is the better reason.
    if (
        sent.total > other.total
        and (is_back or any(card[1] != swap.trump for card in sent.shown))
        and pair.meld_gain > 0
    ):
        yield Idea(
            "return-meld-cards" if is_back else "pass-choice",
            f"the {card_list(sent.shown)} will score {sent.total} in partner's hand, whatever else is there",
            lesson="Meld counts in either hand, so a whole meld can go to partner and still score.",
        )


def _partners_meld(pair: Contrast, swap: _Swap) -> Iterator[Idea]:
    if pair.view.phase is not Phase.RETURN or not pair.is_notable(pair.meld_gain):
        return
    if whole := next(_whole_meld(pair, swap), None):
        yield whole
    elif (run := swap.given.of_suit(swap.trump).distinct().without([f"9{swap.trump}"])) and 3 <= len(run) < 5:
        lacks = Cards(rank + swap.trump for rank in "ATKQJ").without(run)
        yield Idea(
            "return-meld-cards",
            f"the {card_list(run)} make a run in partner's hand if partner holds the {card_list(lacks)}",
            lesson="When you need more meld, spare trumps can go back to partner to try for a run there.",
        )
    elif useful := Cards(
        card for card in swap.goes if (card[0] in "KQ" or card == "JD") and card not in swap.other
    ).distinct():
        lost = meld_points(swap.left, swap.trump, pair.rules) > meld_points(swap.kept, swap.trump, pair.rules)
        spare = "" if lost else ", at no more cost to your own"
        yield Idea("return-meld-cards", f"the {card_list(useful)} may make meld in partner's hand{spare}")


def _keep(pair: Contrast, swap: _Swap) -> Iterator[Idea]:
    """For the bidder, what the cards kept do for the tricks."""
    if pair.trick_gain <= 0:
        return
    yield from _strength(swap)
    yield from _void(swap)
    more, less = (sum(map(pair.rules.card_points, cards)) for cards in pair.cards)
    if pair.view.phase is Phase.BURY and more - less >= pair.trick_gain / 2:
        merit = (
            f"that buries {more} points instead of {less or 'none'}, and they count for you without a fight"
        )
        yield Idea("bury-counters", merit)
    for finder in (_winners_kept, _long_suit, _no_loser):
        for suit in swap.side_suits:
            yield from finder(pair, swap.kept.of_suit(suit), swap.left.of_suit(suit), suit)
    if more > less:
        yield from _loose_counters(pair, swap)
    for suit in swap.side_suits:
        yield from _shape(swap.kept.of_suit(suit), swap.left.of_suit(suit), suit)


def _strength(swap: _Swap) -> Iterator[Idea]:
    trumps = len(swap.kept.of_suit(swap.trump)) - len(swap.left.of_suit(swap.trump))
    aces = len(swap.side_aces(swap.kept)) - len(swap.side_aces(swap.left))
    strong = Cards([*swap.stays.of_suit(swap.trump) * (trumps > 0), *swap.side_aces(swap.stays) * (aces > 0)])
    if strong:
        cost = listing(
            plural(count, noun) for count, noun in ((trumps, "trump"), (aces, "side ace")) if count > 0
        )
        yield Idea(
            "keep-trump-and-aces",
            fault=f"giving up the {card_list(strong)} leaves you {cost} fewer",
            lesson="As the bidder, give up trumps and aces last of all: they take your tricks.",
        )


def _void(swap: _Swap) -> Iterator[Idea]:
    emptied, other = (
        [suit for suit in swap.side_suits if not hand.of_suit(suit)] for hand in (swap.kept, swap.left)
    )
    if len(emptied) > len(other) and swap.kept.of_suit(swap.trump):
        suits = [suit for suit in emptied if suit not in other]
        yield Idea(
            "empty-a-suit",
            f"that leaves you no {listing((SUIT_NAMES[suit] for suit in suits), 'or')}, so you can trump them",
            f"otherwise you must follow suit with the {card_list(card for card in swap.left if card[1] in suits)}",
            "Empty a side suit if you can, so that you can trump it.",
        )


def _winners_kept(pair: Contrast, kept: Cards, left: Cards, suit: Suit) -> Iterator[Idea]:
    won = _winners(kept, pair.rules.copies).without(_winners(left, pair.rules.copies))
    if won and won[0][0] != "A":
        yield Idea(
            "gave-up-strength",
            f"with every higher card in {SUIT_NAMES[suit]} in your hand, the {card_list(won)} can win too",
            lesson="Keep a card that stands behind your own aces: it is a winner, not a loser.",
        )
    elif f"T{suit}" in kept and f"T{suit}" not in left and kept[0][0] == "A" and len(kept) > 2:
        yield Idea(
            "gave-up-strength",
            f"that keeps the {card_list(kept)}, and the ten can win once the other ace has gone",
            lesson="A guarded ten behind your own ace is a likely winner: keep it, and give up a smaller card.",
        )


def _long_suit(pair: Contrast, kept: Cards, left: Cards, suit: Suit) -> Iterator[Idea]:
    if len(kept) >= _LONG and len(kept) > len(left):
        yield Idea(
            "keep-the-side-suit",
            f"that keeps {suit_count(len(kept), suit)}, a second suit whose small cards may win once trump is drawn",
            f"giving up the {card_list(kept.without(left))} shortens it",
        )


def _no_loser(pair: Contrast, kept: Cards, left: Cards, suit: Suit) -> Iterator[Idea]:
    if len(kept) < min(len(left), _LONG - 1) and all(card[0] == "A" for card in kept) and left[-1][0] != "A":
        held = f"only the {card_list(kept)} in {SUIT_NAMES[suit]}" if kept else suit_count(0, suit)
        yield Idea(
            "empty-a-suit",
            f"that leaves you {held}, so you have no loser there",
            f"otherwise you are left with the {card_list(left)}",
            "Get rid of all the losers in a side suit, so that you can trump it.",
        )


def _loose_counters(pair: Contrast, swap: _Swap) -> Iterator[Idea]:
    rules = pair.rules
    counters = [card for card in swap.goes if card[0] in "TK" and card[1] != swap.trump]
    if loose := [card for card in counters if card not in _winners(swap.left.of_suit(card[1]), rules.copies)]:
        safe = (
            "buried counters score for you"
            if rules.widow_size
            else "partner can drop counters on your winners"
        )
        yield Idea(
            "bury-counters" if rules.widow_size else "pass-choice",
            f"in your hand the {card_list(loose)} may well be caught, and {safe}",
            lesson="Get rid of counters that are likely to lose, before small cards that cost nothing to lose.",
        )


def _shape(kept: Cards, left: Cards, suit: Suit) -> Iterator[Idea]:
    if len(kept) > max(len(left), 2) and kept[0][0] == "T":
        yield Idea(
            "gave-up-strength",
            f"that keeps the {card_list(kept)} together, so the ten can win once the aces are gone",
            lesson="A ten with cards beside it can take a trick: keep them together, and shorten another suit.",
        )
    elif len(kept) < min(len(left), _LONG - 1):
        yield Idea(
            "empty-a-suit",
            f"that leaves you {suit_count(len(kept), suit)} instead of {len(left)}, so you can trump them sooner",
            lesson="Shorten a side suit in which you have losers, so that you can trump it sooner.",
        )


def _winners(held: Cards, copies: int) -> Cards:
    """Of one suit: the aces, and each card below them that has every higher card with it."""
    return Cards(
        card for card in held if sum(outranks(each, card) for each in held) == copies * RANKS.index(card[0])
    )
