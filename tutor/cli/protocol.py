"""The operations of the machine interface, as requests and replies ready for JSON."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Annotated, Any

from pydantic import Field

import engine
from engine import PinochleError, View
from engine.analysis.deciding import COACH
from engine.analysis.grades import Grade, grade
from engine.analysis.judgement import JUDGEMENT_SAMPLES
from engine.analysis.limit import LIMIT_SAMPLES
from engine.analysis.values import SAMPLES, Option, analyze
from engine.basics.cards import SEAT_NAMES
from engine.basics.schema import Schema, quoted, unknown, validate
from engine.play.choices import hand_to_act
from engine.simulation.bids import STANDARD_ROUNDS
from engine.simulation.pool import MOST_SAMPLES, MOST_THREADS
from engine.simulation.solve import BUDGET, solve
from engine.strategies.policy import MIXED, make_policy
from tutor import coach
from tutor.coach.expert import expert_choice
from tutor.report.replies import bids_reply, meld_reply

Reply = dict[str, Any]

MOST_NODES = 10 * BUDGET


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


class _Limit(_Bids):
    policy: Any = MIXED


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


class _Simulated(RecordRequest):
    policy: Any = "expert"


class _Decide(_Simulated):
    strategy: str = "standard"


class _Grade(_Simulated):
    action: Any
    against: str = "standard"


class _Solve(RecordRequest):
    budget: Annotated[int, Field(ge=1, le=MOST_NODES)] = BUDGET


def _rounded(figure: float | None) -> float | None:
    return None if figure is None else round(figure, 4) + 0.0


def option_reply(option: Option) -> Reply:
    return {
        "action": option.action,
        "value": _rounded(option.value),
        "stderr": _rounded(option.stderr),
        "samples": option.samples,
        "points": _rounded(option.points),
        "make_chance": _rounded(option.make_chance),
        "win_chance": _rounded(option.win_chance),
    }


def grade_reply(view: View, graded: Grade) -> Reply:
    told = coach.explain_grade(view, graded)
    parts = told.breakdown and {
        "title": told.breakdown.title,
        "rows": [{"label": row.label, "points": row.points} for row in told.breakdown.rows],
        "total": told.breakdown.total.points,
    }
    return {
        "seat": view.seat,
        "action": graded.chosen.action,
        "grade": graded.mark.value,
        "matches": graded.matches,
        "reference": graded.reference.action,
        "difference": _rounded(graded.difference),
        "stderr": _rounded(graded.stderr),
        "best": graded.best.action,
        "loss": _rounded(graded.loss),
        "loss_is_clear": graded.loss_is_clear,
        "reason": told.text,
        "theme": told.theme,
        "breakdown": parts,
        "samples": graded.chosen.samples,
        "for_game": graded.for_game,
        "against": graded.against,
        "policy": graded.policy,
        "version": graded.version,
    } | ({"coach": graded.judgement.move} if graded.judgement else {})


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


def _limit(request: _Limit) -> Reply:
    found = engine.limit(
        request.hand,
        request.rules,
        policy=request.policy,
        samples=request.samples or LIMIT_SAMPLES,
        seed=request.seed,
        threads=request.threads,
    )
    rows = [{"label": row.label, "points": row.points} for row in found.count.rows]
    return {
        "limit": found.limit,
        "trump": found.trump,
        "make_chance": _rounded(found.make_chance) if found.limit else None,
        "count": {"rows": rows, "total": found.count.total},
        "policy": found.policy,
        "version": engine.VERSION,
    }


def _decide(request: _Decide) -> Reply:
    view, named = request.view(), {"version": engine.VERSION}
    policy = str(make_policy(request.policy))
    if request.strategy == COACH:
        samples = request.samples or JUDGEMENT_SAMPLES
        judgement = engine.judge(view, policy, request.seed, samples=samples, threads=request.threads)
        decision, reason, named["policy"] = (
            judgement.coach,
            coach.hint(judgement).reason,
            str(judgement.policy),
        )
    elif request.strategy == "expert":
        decision, _, reason = expert_choice(
            view, seed=request.seed, samples=request.samples, policy=policy, threads=request.threads
        )
        named["policy"] = policy
    else:
        decision = engine.decide(view, request.strategy, request.seed)
        is_random = request.strategy == "random"
        reason = _RANDOM_REASONS[decision.rule] if is_random else coach.hint(view, request.strategy).reason
    return {"seat": view.seat, "action": decision.action, "reason": reason, "rule": decision.rule, **named}


def _analyze(request: _Simulated) -> Reply:
    view, samples = request.view(), request.samples or SAMPLES
    found = analyze(view, samples=samples, seed=request.seed, policy=request.policy, threads=request.threads)
    return {
        "seat": found.seat,
        "options": [
            option_reply(option) | {"reason": coach.explain_option(view, option, found)}
            for option in found.options
        ],
        "for_game": found.for_game,
        "policy": found.policy,
        "version": found.version,
    }


def _grade(request: _Grade) -> Reply:
    view = request.view()
    graded = grade(
        view,
        request.action,
        request.against,
        samples=request.samples,
        seed=request.seed,
        policy=request.policy,
        threads=request.threads,
    )
    return grade_reply(view, graded)


def _solve(request: _Solve) -> Reply:
    found = solve(engine.from_record(request.record), budget=request.budget)
    if found.stopped:
        raise PinochleError(found.stopped)
    options = [option._asdict() for option in found.options]
    return {
        "seat": found.seat,
        "side": found.side,
        "options": options,
        "nodes": found.nodes,
        "version": engine.VERSION,
    }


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
    "limit": (_Limit, _limit),
    "decide": (_Decide, _decide),
    "analyze": (_Simulated, _analyze),
    "grade": (_Grade, _grade),
    "solve": (_Solve, _solve),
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
