"""Pictures of the table, one for each move. They are made from views, so no hidden card can be in one.

Practice with all hands face up hands in the other seats' views as well.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from engine import Cards, Phase, State, View
from engine.basics.cards import Card, Seat, Side, label
from engine.play.position import DRAW
from engine.rules import tricks
from engine.rules.conventions import calls_shown
from tutor.table.board import board_data
from tutor.table.hand_order import as_held
from tutor.table.names import seat_name, side_name, sides_in_order, told
from tutor.table.scene import Call, Frame, Pile, Player, Score, Trick

# In beats, how long a frame stays up: one's own move needs no reading, and a full trick needs most.
_GLANCE, _LOOK, _STUDY = 0.6, 1.0, 1.9

_SHOWS = {"meld": "shows {meld} meld", "asks-meld": "asks for meld", "aces": "shows aces", "save": "a save"}


class ViewsOf:
    """One seat's views of these states. Each is made when it is asked for, and a redraw needs only the last few."""

    def __init__(self, states: Sequence[State], seat: Seat) -> None:
        self._states, self._seat = states, seat
        self._views: dict[int, View] = {}

    def __len__(self) -> int:
        return len(self._states)

    def __getitem__(self, place: int) -> View:
        if (place := place % len(self)) not in self._views:
            self._views[place] = self._states[place].view(self._seat)
        return self._views[place]


def frames_of(
    views: Sequence[View] | ViewsOf,
    watched: int | None,
    hide_count: bool,
    others: Callable[[int], Sequence[View]] = lambda _: (),
) -> list[Frame]:
    """The moves after the first `watched`, then the table as it stands.

    `views` are one seat's views of the hand: as dealt, and after each move. `others` gives the views of the
    seats whose cards lie face up, after so many moves.
    """

    def after(made: int) -> Frame:
        frame = frame_of(views[made], hide_count, _cards_received(views, made))
        shown = {each.seat: _in_hand(each) for each in others(made)}
        return replace(
            frame, players=[replace(each, shown=shown.get(each.seat, ())) for each in frame.players]
        )

    frames = []
    if watched is not None:
        if watched == 0 and views[0].to_act != views[0].seat:
            frames.append(replace(after(0), caption="The cards are dealt."))
        for made in range(watched + 1, len(views)):
            frames.append(just_after_move(after(made), views[made - 1], views[made]))
    now = after(len(views) - 1)
    # A plain move by the player on the right leads straight into one's own turn.
    if frames and frames[-1].beats <= _LOOK and views[-1].to_act == views[-1].seat:
        now = replace(now, caption=frames.pop().caption)
    return [*frames, now]


def frame_of(view: View, hide_count: bool = False, received: Sequence[Card] = ()) -> Frame:
    # A two-handed trick lies where it fell until its winner has melded and drawn.
    melding = view.phase is Phase.MELD
    return Frame(
        players=[_player(seat, view) for seat in view.rules.seats],
        hand=_in_hand(view),
        received=received,
        trick=_won(view.tricks[-1]) if melding else _trick(view.trick),
        last_trick=_last_trick(view.tricks[:-1] if melding else view.tricks, view),
        calls=[] if view.trump else _calls(view),
        pile=_widow(view) if view.rules.has_auction else _stock(view),
        trump=view.trump,
        contract=_contract(view),
        scores=[_score(side, view, hide_count) for side in sides_in_order(view)],
        board=_board(view, hide_count),
        viewer=view.seat,
    )


def _in_hand(view: View) -> list[Card]:
    return as_held(view.hand.without(view.face_up(view.seat)), view)


def _cards_received(views: Sequence[View] | ViewsOf, made: int) -> Cards:
    """The cards that last came into the hand, after so many moves. Parting with a card clears them."""
    for place in range(made, 0, -1):
        before, after = views[place - 1], views[place]
        move = after.moves[-1]
        if after.hand != before.hand and (gained := after.hand.without(before.hand)):
            return gained
        if move.seat == after.seat and move.phase not in (Phase.TRUMP, Phase.MELD):
            break
    return Cards()


def just_after_move(frame: Frame, before: View, view: View) -> Frame:
    """The frame with the move told, and with the trick that it completed still lying there."""
    move = view.moves[-1]
    caption = f"{told(move, view)}."
    beats = _GLANCE if move.seat == view.seat or move.action == DRAW else _LOOK
    if len(view.tricks) > len(before.tricks):
        trick = view.tricks[-1]
        assert trick.winner
        caption = f"{seat_name(trick.winner, view)} took the trick with the {label(trick.winning_card)}."
        frame, beats = replace(frame, trick=_won(trick), last_trick=_last_trick(before.tricks, view)), _STUDY
    elif view.bidder and not before.bidder:
        caption = f"{caption} {seat_name(view.bidder, view)} took the bid at {view.bid}."
        beats = _STUDY
    elif move.seat != view.seat and move.phase not in (Phase.AUCTION, Phase.PLAY) and move.action != DRAW:
        beats = _STUDY
    return replace(frame, caption=caption, beats=beats)


def _player(seat: Seat, view: View) -> Player:
    laid = view.face_up(seat)
    return Player(
        seat=seat,
        name=seat_name(seat, view),
        held=view.cards_left(seat) - len(laid),
        laid=laid,
        role="partner" if seat == view.rules.partner_of(view.seat) else "",
        says=_says(seat, view),
        to_act=seat == view.to_act,
        deals=seat == view.dealer,
    )


def _says(seat: Seat, view: View) -> str:
    """A seat's last call, or in two-handed what it melded after the last trick."""
    if view.phase is Phase.AUCTION:
        return next((str(call.bid or "Pass") for call in reversed(view.auction) if call.seat == seat), "")
    points = sum(
        laid.meld.points for laid in view.laid if (laid.seat, laid.trick) == (seat, len(view.tricks))
    )
    return f"Meld {points}" if points else ""


def _trick(trick: tricks.Trick) -> Trick:
    return Trick(list(zip(trick.seats, trick.cards, strict=True)))


def _won(trick: tricks.Trick) -> Trick:
    return replace(_trick(trick), winner=trick.winner)


def _last_trick(played: Sequence[tricks.Trick], view: View) -> Trick | None:
    if not played or not (winner := played[-1].winner):
        return None
    return replace(_won(played[-1]), label=f"Last trick: {seat_name(winner, view)}")


def _calls(view: View) -> list[Call]:
    return [
        Call(seat_name(call.seat, view), str(call.bid or "Pass"), _SHOWS.get(meaning, "").format(meld=meld))
        for call, meaning, meld in calls_shown(view.auction, view.dealer, view.rules)
    ]


def _widow(view: View) -> Pile | None:
    name = "Kitty" if view.rules.has_partners else "Widow"
    if view.widow:
        return Pile(f"{name} (taken)", view.widow)
    return Pile(name, face_down=view.rules.widow_size) if view.rules.widow_size else None


def _stock(view: View) -> Pile | None:
    if view.stock_left and view.turned:
        return Pile(f"Stock: {view.stock_left}", [view.turned], view.stock_left)
    # The last stock card is shown, and stays on view for a trick.
    last_card, drawer = view.stock[-1], view.tricks[view.draws - 1].winner
    if len(view.tricks) == view.draws and last_card and drawer:
        return Pile(f"{seat_name(drawer, view)} drew last", [last_card])
    return None


def _contract(view: View) -> str:
    if not view.bidder:
        return ""
    whose = "Your" if view.bidder == view.seat else f"{seat_name(view.bidder, view)}’s"
    return f"{whose} bid: {'the moon' if view.moon else view.bid}"


def _score(side: Side, view: View, hide_count: bool) -> Score:
    tally = view.tally(side)
    in_play = view.shown or not view.rules.has_auction
    this_hand = f"meld {tally.meld} · tricks {'?' if hide_count else tally.trick_points}" if in_play else ""
    return Score(side_name(side, view), view.scores[side], this_hand)


def _board(view: View, hide_count: bool) -> dict[str, Any] | None:
    if not _has_board(view):
        return None

    def so_far(side: Side) -> int:
        tally = view.tally(side)
        return view.scores[side] + tally.meld + (0 if hide_count else tally.trick_points)

    return pegged({side: so_far(side) for side in view.rules.sides}, view.target, view)


def _has_board(view: View) -> bool:
    return not view.rules.has_auction and view.rules.scale == "ones" and view.rules.deals <= 1


def pegged(scores: dict[Side, int], target: int, view: View) -> dict[str, Any] | None:
    """The cribbage board, in the game that uses one. The back pegs stand where the hand began."""
    if not _has_board(view):
        return None
    names = {side_name(side, view): side for side in sides_in_order(view)}
    now = {name: scores[side] for name, side in names.items()}
    return board_data(now, {name: view.scores[side] for name, side in names.items()}, target)
