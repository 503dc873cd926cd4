"""The operations of the machine interface, as requests and replies ready for JSON."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Annotated, Any

from pydantic import Field

import engine
from engine import PinochleError, View
from engine.analysis.bids import STANDARD_ROUNDS, Bids
from engine.analysis.pool import MOST_SAMPLES, MOST_THREADS
from engine.cards import SEAT_NAMES
from engine.choices import hand_to_act
from engine.melds import HandMeld
from engine.schema import Schema, quoted, unknown, validate
from tutor import coach

Reply = dict[str, Any]


class Request(Schema):
    op: str
    id: Any = None  # echoed in the reply
    seed: Annotated[int, Field(ge=-(2**63), lt=2**64)] = 0
    samples: Annotated[int, Field(ge=1, le=MOST_SAMPLES)] | None = None
    threads: Annotated[int, Field(ge=1, le=MOST_THREADS)] | None = None


class _Parse(Request):
    text: str
    rules: Any = "partnership"


class _Bids(Request):
    hand: str
    rules: Any = "partnership"


class _Meld(_Bids):
    trump: str | None


class _Legal(_Bids):
    trick: str = ""
    trump: str


class RecordRequest(Request):
    record: dict[str, Any]

    def view(self) -> View:
        """That of the seat to act."""
        state = engine.from_record(self.record)
        hand_to_act(state)
        return state.view(state.to_act or "")


class _Decide(RecordRequest):
    strategy: str = "standard"


def meld_reply(meld: HandMeld) -> Reply:
    melds = [{"name": each.name, "cards": str(each.cards), "points": each.points} for each in meld.melds]
    return {"total": meld.total, "shown": str(meld.shown), "melds": melds}


def bids_reply(bids: Bids) -> Reply:
    suits = {
        suit: {
            "mean": round(outlook.mean, 2),
            "safe": outlook.safe,
            "standard": outlook.standard,
            "bold": outlook.bold,
        }
        for suit, outlook in bids.suits.items()
    }
    return {
        "trump": bids.trump,
        "rounds": bids.rounds,
        "suits": suits,
        "policy": "standard",
        "version": engine.VERSION,
    }


def _parse(request: _Parse) -> Reply:
    return {"cards": str(engine.parse(request.text, request.rules))}


def _meld(request: _Meld) -> Reply:
    return meld_reply(engine.meld(request.hand, request.trump, request.rules))


def _legal(request: _Legal) -> Reply:
    legal = engine.legal(request.hand, request.trick, request.trump, request.rules)
    return {"cards": str(legal.cards), "reason": legal.reason}


def _score(request: RecordRequest) -> Reply:
    state = engine.from_record(request.record)
    if state.to_act:
        raise PinochleError(
            f"The hand is not finished: it is {SEAT_NAMES[state.to_act]}'s turn ({state.phase})."
        )
    if state.result is None:
        raise PinochleError("The hand cannot be scored without every player's cards or meld.")
    reasons = coach.explain_result(state.result, state.rules)
    return {"scores": state.result.scores, "ending": state.result.ending, "reasons": reasons}


def _bids(request: _Bids) -> Reply:
    samples = request.samples or STANDARD_ROUNDS
    return bids_reply(
        engine.bids(request.hand, request.rules, samples=samples, seed=request.seed, threads=request.threads)
    )


def _decide(request: _Decide) -> Reply:
    view = request.view()
    decision = engine.decide(view, request.strategy, request.seed)
    reason = coach.hint(view).reason if request.strategy == "standard" else _RANDOM_REASONS[decision.rule]
    return {"seat": view.seat, "action": decision.action, "reason": reason, "rule": decision.rule}


_RANDOM_REASONS = {
    "random-ceiling": "Random bids one step at a time up to a limit that it drew by chance.",
    "highest-ranks": "Random names the suit whose ranks add up to most.",
    "random": "Random chose by chance among the legal actions.",
}

_OPERATIONS: dict[str, tuple[type[Request], Callable[[Any], Reply]]] = {
    "parse": (_Parse, _parse),
    "meld": (_Meld, _meld),
    "legal": (_Legal, _legal),
    "score": (RecordRequest, _score),
    "bids": (_Bids, _bids),
    "decide": (_Decide, _decide),
}


def answer(keys: object) -> Reply:
    if not isinstance(keys, Mapping) or not isinstance(keys.get("op"), str):
        raise PinochleError(f'A request is a JSON object that names an "op", not {quoted(keys)}.')
    if keys["op"] not in _OPERATIONS:
        raise PinochleError(unknown("op", keys["op"], _OPERATIONS))
    shape, operation = _OPERATIONS[keys["op"]]
    if issubclass(shape, RecordRequest) and "rules" in keys:
        raise PinochleError('For this op, "rules" goes inside the record.')
    request = validate(shape, keys, "request", PinochleError)
    return operation(request) | ({} if request.id is None else {"id": request.id})
