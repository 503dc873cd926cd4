"""The first place at which you and a rival did different things with the same deal."""

from __future__ import annotations

from dataclasses import dataclass

from engine import State, View
from engine.basics.cards import SUIT_NAMES
from engine.play.position import Action
from engine.rules.scoring import Ending
from tutor import coach
from tutor.coach.figures import signed
from tutor.coach.words import capital, listing, stage
from tutor.features.today.deals import SEAT
from tutor.features.today.scorecard import RIVALS, PlayedDeal, Playing
from tutor.table.names import seat_name, told

_MOVES_TOLD = 4
_ENDINGS = {
    Ending.MADE: "made {bid}",
    Ending.THROWN_IN: "threw in at {bid}",
    Ending.MOON_MADE: "shot the moon",
    Ending.MOON_LOST: "missed the moon",
}


@dataclass(frozen=True)
class Branch:
    """What one player did there, and what came of the deal."""

    player: str
    move: str
    result: str
    net: str


@dataclass(frozen=True)
class Parting:
    view: View
    branches: tuple[Branch, ...]  # yours first
    reason: str  # Veteran's, if it is one of them

    @property
    def title(self) -> str:
        return (
            f"{stage(self.view)}: where you parted from {listing(each.player for each in self.branches[1:])}"
        )

    @property
    def setting(self) -> str:
        """What had just happened."""
        view = self.view
        if not view.trump:
            moves = view.moves[-_MOVES_TOLD:]
            return " ".join(f"{told(move, view)}." for move in moves) or "You were first to call."
        contract = f"{seat_name(view.bidder, view)} took the bid at {view.bid}. " if view.bidder else ""
        trick = view.moves[len(view.moves) - len(view.trick.cards) :]
        played = "".join(f" {told(move, view)}." for move in trick)
        return f"{contract}{capital(SUIT_NAMES[view.trump])} were trump.{played}"


def partings(deal: PlayedDeal) -> list[Parting]:
    """In the order of play. Rivals who left you at the same move share one, and one who never did has none."""
    mine = deal.you.hand
    by_move: dict[int, dict[str, Playing]] = {}
    for rival in RIVALS:
        if (move := _first_difference(mine, deal.by(rival).hand)) is not None:
            by_move.setdefault(move, {"You": deal.you})[rival.capitalize()] = deal.by(rival)
    return [_parting(mine, move, by_move[move]) for move in sorted(by_move)]


def _first_difference(mine: State, theirs: State) -> int | None:
    for place, (my_move, their_move) in enumerate(zip(mine.moves, theirs.moves, strict=False)):
        if my_move != their_move:
            return place if my_move.seat == SEAT else None  # another seat's, only if an upgrade came mid-deal
    return None


def _parting(mine: State, move: int, playings: dict[str, Playing]) -> Parting:
    view = list(mine.history())[move][0].view(SEAT)
    actions = {player: playing.hand.moves[move].action for player, playing in playings.items()}
    branches = tuple(_branch(view, player, actions[player], playing) for player, playing in playings.items())
    # The Veteran of a later release may choose differently, and then has no reason to give for this move.
    advice = coach.hint(view, "veteran")
    return Parting(view, branches, advice.reason if advice.action == actions.get("Veteran") else "")


def _branch(view: View, player: str, action: Action, playing: Playing) -> Branch:
    move = capital(coach.describe_action(view, action))
    return Branch(player, move, _result(playing.hand), signed(playing.net))


def _result(hand: State) -> str:
    result = hand.result
    assert result
    if result.is_void:
        return "The hand was not played."
    if not result.side or not result.bid:
        return f"Scored {result.scores[hand.rules.side_of(SEAT)]}."
    who = (
        ("We" if SEAT in result.side else "They") if hand.rules.has_partners else coach.side_name(result.side)
    )
    return f"{who} {_ENDINGS.get(result.ending, 'went set at {bid}').format(bid=result.bid)}."
