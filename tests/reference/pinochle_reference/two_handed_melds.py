"""Meld in the two-handed game, where melds are laid one at a time and stay face up."""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from .cards import SUITS, Rules, lowest, without
from .melds import AROUNDS, PINOCHLE, around_cards, figure, marriage_cards, run_cards

# For each kind of meld, the kinds that a face-up card may not already have served in.
BARRED_BY = {
    "run": {"run"},
    "marriage": {"marriage", "run"},
    "around": {"around"},
    "pinochle": {"pinochle"},
}


class Meld(NamedTuple):
    name: str
    kind: str
    cards: list[str]


DOUBLE_PINOCHLE = Meld("double_pinochle", "pinochle", ["QS", "QS", "JD", "JD"])


class FaceUp(NamedTuple):
    card: str
    served: frozenset[str]


@dataclass(frozen=True)
class Holding:
    """One player's cards. Of two face-up twins, the one laid first comes first."""

    fresh: tuple[str, ...]
    face_up: tuple[FaceUp, ...] = ()

    def face_up_cards(self) -> list[str]:
        return [copy.card for copy in self.face_up]

    def cards(self) -> list[str]:
        return [*self.fresh, *self.face_up_cards()]

    def take(self, card: str) -> "Holding":
        return replace(self, fresh=(*self.fresh, card))

    def give_fresh(self, card: str) -> "Holding":
        return replace(self, fresh=tuple(without(self.fresh, [card])))

    def play(self, card: str) -> "Holding":
        if card not in self.face_up_cards():
            return self.give_fresh(card)
        place = self.face_up_cards().index(card)
        return replace(self, face_up=self.face_up[:place] + self.face_up[place + 1 :])

    def lay_fresh(self, card: str, kind: str) -> "Holding":
        return replace(self.give_fresh(card), face_up=(*self.face_up, FaceUp(card, frozenset([kind]))))

    def reusable(self, card: str, kind: str) -> list[int]:
        """The places of the face-up copies that may serve in this kind of meld."""
        return [
            place
            for place, copy in enumerate(self.face_up)
            if copy.card == card and not copy.served & BARRED_BY[kind]
        ]

    def reuse(self, card: str, kind: str) -> "Holding":
        place = self.reusable(card, kind)[0]
        face_up = list(self.face_up)
        face_up[place] = FaceUp(card, face_up[place].served | {kind})
        return replace(self, face_up=tuple(face_up))

    def usable(self, card: str, kind: str) -> int:
        """How many copies could serve in this kind of meld now."""
        return self.fresh.count(card) + len(self.reusable(card, kind))


def all_melds(trump: str, rules: Rules) -> list[Meld]:
    """Every meld that scores, except the dix, in the order that breaks Standard's ties."""
    melds = [Meld("run", "run", run_cards(trump)), Meld("royal_marriage", "marriage", marriage_cards(trump))]
    melds += [Meld("marriage", "marriage", marriage_cards(suit)) for suit in SUITS if suit != trump]
    melds += [Meld(name, "around", around_cards(rank)) for name, rank in AROUNDS.items()]
    melds += [DOUBLE_PINOCHLE, Meld("pinochle", "pinochle", PINOCHLE)]
    return [meld for meld in melds if _figure(meld, rules)]


def can_lay(holding: Holding, meld: Meld) -> bool:
    complete = all(holding.usable(card, meld.kind) >= meld.cards.count(card) for card in meld.cards)
    return complete and any(card in holding.fresh for card in meld.cards)


def waiting_melds(holding: Holding, trump: str, rules: Rules) -> list[Meld]:
    """The melds that could be laid now."""
    return [meld for meld in all_melds(trump, rules) if can_lay(holding, meld)]


def worth(holding: Holding, meld: Meld, rules: Rules) -> int:
    """What laying this meld would score now."""
    in_a_pinochle = {copy.card for copy in holding.face_up if "pinochle" in copy.served}
    if meld.name == "pinochle" and in_a_pinochle == set(PINOCHLE):
        return figure("pinochle", 2, rules) - figure("pinochle", 1, rules)
    return _figure(meld, rules)


def lay(holding: Holding, meld: Meld) -> Holding:
    """Lay a meld that `can_lay` allows, using as few fresh cards as the rules permit."""
    cards = list(meld.cards)
    if all(len(holding.reusable(card, meld.kind)) >= cards.count(card) for card in cards):
        forced = lowest([card for card in cards if card in holding.fresh])
        holding = holding.lay_fresh(forced, meld.kind)
        cards.remove(forced)
    for card in cards:
        if holding.reusable(card, meld.kind):
            holding = holding.reuse(card, meld.kind)
        else:
            holding = holding.lay_fresh(card, meld.kind)
    return holding


def best_meld_order_total(hand: list[str], trump: str, rules: Rules) -> int:
    """The most that this hand's melds (not the dix) can score, with no card played or drawn."""

    @cache
    def best(holding: Holding) -> int:
        return max(
            (
                worth(holding, meld, rules) + best(_sorted(lay(holding, meld)))
                for meld in waiting_melds(holding, trump, rules)
            ),
            default=0,
        )

    return best(Holding(tuple(hand)))


def _figure(meld: Meld, rules: Rules) -> int:
    return figure("pinochle", 2, rules) if meld == DOUBLE_PINOCHLE else figure(meld.name, 1, rules)


def _sorted(holding: Holding) -> Holding:
    """One form for holdings reached in different orders. The sort is stable, so twins keep theirs."""
    return Holding(tuple(sorted(holding.fresh)), tuple(sorted(holding.face_up, key=lambda copy: copy.card)))
