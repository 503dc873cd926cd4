"""The operations that simulate or solve, on whole and on half-remembered records."""

import json
import random

import pytest

import engine
from tests.support.decisions import decisions, half_remembered
from tests.support.games import EXAMPLE_RECORD, GAMES, any_action, course
from tutor.cli.api import reply_to


def ask(op, **keys):
    return json.loads(json.dumps(reply_to(json.dumps({"op": op, **keys}).encode()), allow_nan=False))


def requests(state, dice):
    return [
        {"op": "analyze", "policy": dice.choice(["expert", "standard"])},
        {"op": "grade", "action": any_action(state, dice), "against": dice.choice(["standard", "expert"])},
        {"op": "decide", "strategy": "expert"},
    ]


def test_analyze():
    reply = ask("analyze", record=EXAMPLE_RECORD, samples=64, policy="standard")
    options, values = reply["options"], [option["value"] for option in reply["options"]]
    assert (reply["seat"], reply["policy"], reply["version"]) == ("N", "standard", engine.VERSION)
    assert {option["action"] for option in options} == set(engine.from_record(EXAMPLE_RECORD).legal_actions())
    assert values == sorted(values, reverse=True)
    assert (options[0]["stderr"], options[0]["samples"]) == (0, 64)
    assert ask("analyze", record=EXAMPLE_RECORD, samples=64, policy="standard", seed=1) != reply


def test_grade():
    reply = ask("grade", record=EXAMPLE_RECORD, action="as", samples=64)
    assert {"stderr", "best", "loss", "reason", "policy", "version"} <= set(reply)
    assert [reply[key] for key in ("grade", "matches", "reference", "difference")] == ["good", True, "AS", 0]


def test_decide_with_no_budget_is_expert_itself():
    reply = ask("decide", record=EXAMPLE_RECORD, strategy="expert", seed=3)
    assert reply["action"] == engine.decide(engine.from_record(EXAMPLE_RECORD).view("N"), "expert", 3).action
    assert reply["policy"] == "expert"


def test_solve():
    *_, before, _, _, _, end = course(engine.deal("partnership", 3))
    reply = ask("solve", record=engine.to_record(before))
    points = end.result.tallies[reply["side"]].trick_points
    assert reply["options"] == [{"action": before.hands[before.to_act][0], "points": points}]
    start = next(state for state, move in end.history() if move.phase == "play")
    assert "budget" in ask("solve", record=engine.to_record(start), budget=10)["error"]


@pytest.mark.parametrize(
    ("request_keys", "message"),
    [
        ({"op": "solve"}, "every hand"),
        ({"op": "solve", "budget": 0}, "budget"),
        ({"op": "grade"}, "action"),
        ({"op": "grade", "action": None}, "not an action"),
        ({"op": "grade", "action": "QC"}, "does not hold"),
        ({"op": "grade", "action": "AS", "against": "random"}, "yardstick"),
        ({"op": "analyze", "policy": "exprt"}, "expert"),
        ({"op": "analyze", "samples": 1_000_001}, "samples"),
        ({"op": "decide", "policy": "exprt"}, "expert"),
    ],
)
def test_a_bad_request_says_what_is_wrong(request_keys, message):
    assert message in ask(record=EXAMPLE_RECORD, **request_keys)["error"]


@pytest.mark.parametrize("game", GAMES)
def test_neither_the_other_hands_nor_the_threads_change_a_reply(game):
    dice = random.Random(game)
    for state in decisions(game, 2, cards=1)[::2]:
        request = {**dice.choice(requests(state, dice)), "samples": 140}
        whole = ask(record=engine.to_record(state), threads=1, **request)
        assert "error" not in whole
        assert whole == ask(record=engine.to_record(state.view(state.to_act)), threads=3, **request)


@pytest.mark.parametrize("game", GAMES)
def test_a_half_remembered_record_gets_a_reply(game):
    dice = random.Random(game)
    for state in (state for seed in (1, 5) for state in decisions(game, seed, cards=1)):
        request = {**dice.choice(requests(state, dice)), "samples": dice.choice([1, 2, 40])}
        reply = ask(record=half_remembered(state, dice), **request)
        assert reply.get("seat") == state.to_act, reply


def test_the_coach_is_graded_as_the_app_grades_it():
    keys = {
        "record": EXAMPLE_RECORD,
        "samples": 64,
        "policy": {"partner": "standard", "opponents": "veteran"},
    }
    hint = ask("decide", strategy="coach", **keys)
    graded = ask("grade", action=hint["action"], against="veteran", **keys)
    assert hint["policy"] == graded["policy"] == "veteran/standard/veteran"
    assert (graded["coach"], graded["best"], graded["loss"]) == (hint["action"], hint["action"], 0)
    assert "coach" not in ask("grade", action=hint["action"], **keys)


def test_limit():
    reply, junk = (ask("limit", hand=hand, samples=256) for hand in ("ATKQJ9.A9.J9.K9", "KJ9.QJ9.T99.QJ9"))
    assert (reply["trump"], reply["policy"], reply["limit"] % 10) == ("S", "mixed", 0)
    assert reply["make_chance"] >= 0.55 and reply["count"]["rows"][0] == {"label": "Meld", "points": 200}
    assert sum(row["points"] for row in reply["count"]["rows"]) == reply["count"]["total"]
    assert (junk["limit"], junk["make_chance"]) == (None, None)
    assert "12" in ask("limit", hand="AKQ...")["error"]
    assert "policy" in ask("limit", hand="ATKQJ9.A9.J9.K9", policy=7)["error"]
