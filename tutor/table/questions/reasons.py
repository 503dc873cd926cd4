"""Why a card wins or loses a trick, and the common slips in counting meld and in scoring a hand."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine import Rules
from engine.basics.cards import RANK_NAMES, RANKS, SUIT_NAMES, Card, Side, Suit, label
from engine.rules.melds import Meld
from engine.rules.scoring import Ending, Result, counted
from tutor.coach.words import card_list, meld_name


class Slip(NamedTuple):
    """A common error, and what it does to the total."""

    change: int
    sentence: str  # follows "Perhaps you": one figure can come of several slips, so none is put as a fact

    def figure(self, total: int) -> tuple[int, str]:
        return total + self.change, f"Perhaps you {self.sentence}"


def rank_order(rules: Rules) -> str:
    ranks = [RANK_NAMES[rank] for rank in RANKS if rank + "S" in rules.pack]
    return f"From the top, the order is {', '.join(ranks)}."


def why_it_wins(card: Card, trump: Suit | None) -> str:
    if card[1] != trump:
        untrumped = "Nobody played a trump, and the" if trump else "The"
        return f"{untrumped} {label(card)} is the highest card of the suit led."
    return f"The {label(card)} is the highest trump in the trick."


def why_it_loses(card: Card, best: Card, led: Suit, trump: Suit | None, rules: Rules) -> str:
    the, winner = f"The {label(card)}", label(best)
    if card == best:
        return f"{the} only equals the {winner} that came before it, and of two equal cards the first wins."
    if card[1] == best[1]:
        return f"{the} ranks below the {winner}. {rank_order(rules)}"
    if card[1] == led:
        return f"{the} loses to the {winner}: any trump beats any card of another suit."
    nor = " and is not a trump," if trump else ""
    return f"{the} is not in the suit led, {SUIT_NAMES[led]},{nor} so it cannot win."


def misvalued_melds(melds: Sequence[Meld], rules: Rules) -> Iterator[Slip]:
    if any(meld.kind == "run" for meld in melds):
        royal = rules.meld_figures("royal_marriage")[0]
        yield Slip(royal, "counted the king and queen of the run again. A run includes its marriage.")
    for meld in melds:
        if meld.sets > 1:
            change = rules.meld_figures(meld.kind)[0] * meld.sets - meld.points
            yield Slip(change, f"counted the {meld_name(meld)} as singles. It is worth {meld.points}.")


def missed_melds(melds: Sequence[Meld]) -> list[Slip]:
    """The smallest first, as the likeliest."""
    return [
        Slip(-meld.points, f"missed the {meld_name(meld)} ({card_list(meld.cards)}), worth {meld.points}.")
        for meld in sorted(melds, key=lambda meld: meld.points)
    ]


def scoring_slips(result: Result, side: Side, rules: Rules) -> list[Slip]:
    """The likeliest first."""
    tally, score, bid = result.tallies[side], result.scores[side], result.bid or 0
    meld, points = counted(tally, rules)
    whole = tally.meld + tally.trick_points
    written = [(points, f"left out the {meld} meld."), (meld, f"left out the {points} in tricks.")]
    if (meld, points) != tally[:2]:
        written.insert(0, (whole, "counted everything. Meld and tricks count only once they qualify."))
    if side == result.side and result.ending is Ending.SET:
        unmade = f"scored what was taken. It does not make the bid of {bid}, so none of it counts."
        written[:0] = (
            [
                (whole, unmade),
                (meld + points, unmade),
                (-bid, "took off the bid. Under these rules a side that goes set just scores nothing."),
                (
                    whole - bid,
                    "took off the shortfall. Under these rules a side that goes set just scores nothing.",
                ),
            ]
            if not score
            else [
                (whole, unmade),
                (whole - bid, "took off only the shortfall. The whole bid is lost."),
                (0, "forgot the penalty. A side that goes set also loses its bid."),
                (bid, "left out the minus. The bid was not made, so it is taken off."),
                (meld + points, unmade),
                (meld + points - bid, "took off only the shortfall. The whole bid is lost."),
            ]
        )
    elif result.ending is Ending.SET and rules.set_scores == "to-defenders":
        written.insert(
            0, (meld + points, "forgot the bid. Under these rules a set gives it to the defenders.")
        )
    elif result.ending is Ending.PLAYED_OUT and score != meld + points:
        written.insert(0, (meld + points, "did not round the trick points to tens."))
    elif side == result.side:
        written[:0] = [
            (bid, "scored only the bid. A side that makes its bid scores all that it took."),
            (-bid, f"thought that the bid was lost. {meld + points} is enough to make {bid}."),
        ]
        written.append((score + bid, "added the bid. It is a target, and scores nothing itself."))
    return [Slip(figure - score, sentence) for figure, sentence in written]
