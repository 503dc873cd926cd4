"""`pinochle-tutor review`"""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

import engine
from engine import PinochleError, State
from engine.basics.cards import SEAT_NAMES, Seat
from engine.basics.schema import unknown
from engine.strategies.policy import make_policy
from engine.text.files import read_text
from tutor import coach
from tutor.cli.common import JsonOption, compile_kernel, print_json, progress
from tutor.cli.protocol import Reply, grade_reply
from tutor.coach.figures import signed
from tutor.coach.moments import Moment, PhaseLoss
from tutor.coach.words import listing, plural
from tutor.data.record_files import read_record
from tutor.features.review import hands as reviews
from tutor.features.review.curve import Curve
from tutor.features.review.hands import Review

_WIDTH = 100


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A hand's record, as JSON.")],
    seat: Annotated[
        list[str] | None,
        typer.Option(help="A seat to grade; may be repeated. Every seat whose cards are known if not given."),
    ] = None,
    against: Annotated[str, typer.Option(help="The yardstick: standard, veteran or expert.")] = "standard",
    players: Annotated[
        str,
        typer.Option(
            "--players", "--policy", help="The players to assume: standard, veteran, expert or mixed."
        ),
    ] = "expert",
    as_json: JsonOption = False,
) -> None:
    """Grade the decisions of a recorded hand."""
    text, policy = read_text(file), make_policy(players)
    compile_kernel()
    state = engine.from_record(read_record(text))
    seats = _seats(state, seat or [])
    with progress("Grading", reviews.count_decisions(state, seats) + 1) as step:
        found = reviews.review(state, seats, against, step, policy=policy)
        hindsight = found.hindsight
    if as_json:
        print_json(_figures(found) | {"hindsight": hindsight})
    else:
        print("\n".join(_lines(found, hindsight)))


def _seats(state: State, written: list[str]) -> list[Seat]:
    seats = state.rules.seats
    positions = (state, *(before for before, _ in state.history()))
    known = [seat for seat in seats if any(seat in position.hands for position in positions)]
    by_name = {name: seat for seat in seats for name in (seat, SEAT_NAMES[seat].upper())}
    for name in written:
        if name.upper() not in by_name:
            raise PinochleError(unknown("seat", name, seats))
        if (seat := by_name[name.upper()]) not in known:
            raise PinochleError(
                f"The record does not give {SEAT_NAMES[seat]}'s cards, so they cannot be graded."
            )
    if not known:
        raise PinochleError('The record gives no cards to grade: it needs "hands" or "holding".')
    return [by_name[name.upper()] for name in written] or known


def _curves(found: Review) -> list[Curve]:
    by_side = {found.state.rules.side_of(seat): seat for seat in found.seats}
    return [curve for seat in by_side.values() if (curve := found.curve_for(seat)).points]


def _figures(found: Review) -> Reply:
    return {
        "seats": found.seats,
        "against": found.against,
        "decisions": [
            {"move": moment.move, "phase": moment.phase, **grade_reply(moment.view, moment.grade)}
            for moment in found.moments
        ],
        "costliest": [moment.move for moment in found.costliest],
        "phases": [vars(loss) | {"per_decision": loss.per_decision} for loss in found.by_phase],
        "sides": {
            curve.side: {"net": curve.net, "luck": curve.luck, "skill": curve.skill, "final": curve.is_final}
            for curve in _curves(found)
        },
        "version": engine.VERSION,
    }


def _lines(found: Review, hindsight: str | None) -> Iterator[str]:
    names = listing(SEAT_NAMES[seat] for seat in found.seats)
    yield f"{names}: {plural(len(found.moments), 'unforced decision')}, against {found.against.title()}."
    if found.costliest:
        yield "\nCostliest moments"
    for moment in found.costliest:
        yield _wrapped(f"{moment.when}: {_choice(moment)}.", "  ", "    ")
        yield _wrapped(moment.explanation.text, "    ")
    if found.moments:
        yield "\nEvery decision"
        for moment in found.moments:
            told = moment.explanation
            yield _wrapped(
                f"{moment.when}: {_choice(moment)}. {told.headline} {told.stronger or ''}", "  ", "    "
            )
        yield "\nLost beside the coach's moves"
        yield from (f"  {loss.name}: {_lost(loss)}" for loss in found.by_phase)
    if curves := _curves(found):
        yield "\nNet score (luck is the cards and everyone else's choices)"
    for curve in curves:
        net, skill, luck = map(signed, (curve.net, curve.skill, curve.luck))
        so_far = "" if curve.is_final else " expected after the last decision graded"
        yield f"  {coach.side_name(curve.side)}: {net}{so_far}, of which skill {skill} and luck {luck}"
    if hindsight:
        yield "\n" + _wrapped(hindsight)
    if found.moments:
        yield "\n" + _wrapped(coach.assumed_players(found.policy, found.state.rules))


def _choice(moment: Moment) -> str:
    return f"{SEAT_NAMES[moment.seat]} chose to {coach.describe_action(moment.view, moment.action)}"


def _lost(loss: PhaseLoss) -> str:
    parts = []
    if loss.decisions:
        parts.append(f"{loss.per_decision:.1f} points a decision, over {loss.decisions}")
    if loss.game_decisions:
        parts.append(f"{loss.win_chance:.1%} of a game, over {plural(loss.game_decisions, 'decision')}")
    return "; ".join(parts)


def _wrapped(text: str, indent: str = "", hanging: str | None = None) -> str:
    return textwrap.fill(text, _WIDTH, initial_indent=indent, subsequent_indent=hanging or indent)
