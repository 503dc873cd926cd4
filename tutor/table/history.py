"""The hand so far, in words."""

from __future__ import annotations

from engine import Phase, View
from engine.basics.cards import label, labels
from tutor.coach.conventions import explain_call, explain_signal
from tutor.table.names import seat_name, told


def hand_so_far(view: View) -> list[str]:
    """The advice rests on all that the seat has seen, so the learner must be able to see it too."""
    highest = {call.seat: call.bid for call in view.auction if call.bid}
    calls = [
        f"{seat_name(seat, view)} " + (f"bid up to {highest[seat]}" if seat in highest else "passed")
        for seat in dict.fromkeys(call.seat for call in view.auction)
    ]
    lines = [f"{'; '.join(calls)}."] if calls else []
    lines += filter(
        None, (explain_call(view.auction, place, view.rules) for place in range(len(view.auction)))
    )
    lines += [f"The widow was {labels(view.widow)}."] if view.widow else []
    giving = (Phase.PASS, Phase.RETURN, Phase.BURY)
    lines += [f"{told(move, view)}." for move in view.moves if move.phase in giving]
    lines += [
        f"{seat_name(seat, view)} melded {labels(cards) or 'nothing'}." for seat, cards in view.shown.items()
    ]
    lines += [
        f"{seat_name(seat, view)} is known to hold {labels(cards)}." for seat, cards in view.known.items()
    ]
    for number, trick in enumerate(view.tricks, 1):
        cards = ", ".join(
            f"{seat_name(seat, view)} {label(card)}"
            for seat, card in zip(trick.seats, trick.cards, strict=True)
        )
        lines.append(f"Trick {number}: {cards}. {seat_name(trick.winner or '', view)} took it.")
        lines += filter(None, [explain_signal(trick, view)])
    return lines
