"""The position told back in words and cards."""

from __future__ import annotations

from engine import Cards, Phase, State
from engine.basics.cards import SEAT_NAMES, SUIT_NAMES, label, labels
from engine.play.position import HIDDEN
from tutor.coach import describe_action, side_name
from tutor.coach.rules import rules_title
from tutor.coach.words import capital, goal, listing, stage
from tutor.features.analyse.position.recorded import RecordedPosition
from tutor.report.content import Block, Section, Table


def own_cards(position: RecordedPosition) -> Cards:
    """As dealt, or else as play began."""
    hands = (state.hands[position.seat] for state in position.line if position.seat in state.hands)
    return position.state.dealt.get(position.seat) or next(hands, Cards())


def cards_at_meld(position: RecordedPosition) -> Cards:
    """As play began, or else as dealt."""
    leads = (state.hands.get(position.seat) for state in position.line if state.shown)
    return next(leads, None) or own_cards(position)


def play_at(position: RecordedPosition, step: int) -> tuple[str, str, str]:
    """The mover's cards, the trick so far and the card played, where a card could be illegal."""
    state, renege = position.line[step], position.renege
    if (
        state.phase is not Phase.PLAY
        or state.awaits_bidder
        or state.to_act not in state.hands
        or state.stock_left
    ):
        return "", "", ""
    chosen = renege.card if renege and state is position.state else position.chosen_at(step)
    card = label(str(chosen)) if chosen in position.rules.pack else ""
    return labels(state.hands[state.to_act or ""]), labels(state.trick.cards), card


def summary(position: RecordedPosition) -> str:
    state = position.state
    first = SEAT_NAMES[position.rules.left_of(state.dealer)]
    parts = [f"{rules_title(position.rules)}, from {SEAT_NAMES[position.seat]}’s seat."]
    if state.bidder:
        trump = f" and named {SUIT_NAMES[state.trump]}" if state.trump else ""
        parts.append(f"{SEAT_NAMES[state.bidder]} won the bid at {state.bid}{trump}.")
    elif state.first_turned:
        parts.append(f"The {label(state.first_turned)} was turned up, and {first} leads.")
    elif not state.auction:
        parts.append(f"{first} is first to call.")
    if any(state.scores.values()):
        parts.append(
            f"The score was {listing(f'{side_name(side)} {n}' for side, n in state.scores.items())}."
        )
    if position.rules.deals > 1:
        parts.append(f"It is {goal(state.standing, position.rules)}.")
    parts += [f"{SEAT_NAMES[seat]} is known to hold {labels(cards)}." for seat, cards in state.known.items()]
    return " ".join(parts)


def step_name(position: RecordedPosition, step: int) -> str:
    state, chosen = position.line[step], position.chosen_at(step)
    if not state.to_act:
        return stage(state)
    what = f"{SEAT_NAMES[state.to_act]} to act"
    if chosen is not None:
        what = f"{SEAT_NAMES[state.to_act]} chose to {describe_action(state, chosen)}"
    elif step < len(position.state.moves) and position.state.moves[step].action == HIDDEN:
        what = f"{SEAT_NAMES[state.to_act]}’s cards are not known"
    return f"{stage(state)}: {what}"


def table_now(state: State) -> str:
    """What lies on the table, in a sentence or two."""
    if state.phase is Phase.AUCTION:
        calls = [f"{SEAT_NAMES[call.seat]} {call.bid or 'pass'}" for call in state.auction]
        return f"Calls so far: {', '.join(calls)}." if calls else "Nobody has called yet."
    trick = [
        f"{SEAT_NAMES[who]} {label(card)}"
        for who, card in zip(state.trick.seats, state.trick.cards, strict=True)
    ]
    parts = [f"{capital(SUIT_NAMES[state.trump])} are trump."] if state.trump else []
    parts += [f"On the table: {', '.join(trick)}."] if trick else []
    if state.tricks:
        taken = (f"{side_name(side)} {state.tally(side).trick_points}" for side in state.rules.sides)
        parts.append(f"Trick points so far: {', '.join(taken)}.")
    return " ".join(parts)


def play_section(position: RecordedPosition) -> Section | None:
    state, seats = position.state, position.rules.seats
    tricks = [trick for trick in (*state.tricks, state.trick) if trick.cards]
    rows: list[tuple[str, ...]] = []
    for number, trick in enumerate(tricks, 1):
        cards = {seat: label(card) for seat, card in zip(trick.seats, trick.cards, strict=True)}
        cards[trick.seats[0]] = "›\u00a0" + cards[trick.seats[0]]
        winner = SEAT_NAMES[trick.winner] if trick.winner and len(cards) == len(seats) else ""
        rows.append((str(number), *(cards.get(seat, "") for seat in seats), winner))
    blocks: list[Block] = [Table(("Trick", *(SEAT_NAMES[seat] for seat in seats), "Won by"), rows)]
    return Section("The play (› marks the lead)", blocks) if rows else None
