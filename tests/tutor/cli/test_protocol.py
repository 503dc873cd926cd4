"""Each operation of the machine interface, and that nothing sent to it raises anything but its own error."""

import copy
import json
import random

import pytest

import engine
from tests.support.games import EXAMPLE_RECORD, GAMES, any_action, course, generated_rules
from tutor.cli.api import LONGEST_LINE, reply_to

HAND = "ATKQJ9.A9.J9.K9"


def ask(op, **keys):
    return json.loads(json.dumps(reply_to(json.dumps({"op": op, **keys}).encode()), allow_nan=False))


def test_parse():
    assert ask("parse", text="9d 10s as", id=7) == {"cards": "AS TS 9D", "id": 7}


def test_meld():
    pinochle = {"name": "pinochle", "cards": "QS JD", "points": 40}
    assert ask("meld", hand="JD QS AH", trump="C") == {"total": 40, "shown": "QS JD", "melds": [pinochle]}


def test_legal():
    reply = ask("legal", hand="QS QS 9S AD", trick="KH AS", trump="S")
    assert reply["cards"] == "QS 9S"
    assert "must play a trump" in reply["reason"]


def test_bids():
    reply = ask("bids", hand=HAND, samples=500, seed=1)
    spades = reply["suits"]["S"]
    assert (reply["trump"], reply["rounds"]) == ("S", 2000)
    assert spades["safe"] <= spades["standard"] <= spades["bold"]
    assert ask("bids", hand=HAND, samples=500, seed=2) != reply


def test_decide():
    reply = ask("decide", record=EXAMPLE_RECORD, strategy="standard")
    assert (reply["seat"], reply["action"]) == ("N", "AS")
    assert "A♠" in reply["reason"]


@pytest.mark.parametrize("game", GAMES)
def test_score_and_that_the_other_hands_change_no_decision(game):
    *states, end = course(engine.deal(game, 3))
    assert ask("score", record=engine.to_record(end))["scores"] == end.result.scores
    assert "not finished" in ask("score", record=engine.to_record(states[-1]))["error"]
    for state in states[::7]:
        for strategy in ("standard", "random"):
            whole, own = (
                ask("decide", record=engine.to_record(each), strategy=strategy)
                for each in (state, state.view(state.to_act))
            )
            assert whole == own
            assert whole["action"] in state.legal_actions()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b"{", "not valid JSON"),
        (b"[]", '"op"'),
        (b'{"op": "melds"}', 'Did you mean "meld"'),
        (b'{"op": "parse"}', '"text" is missing'),
        (b'{"op": "parse", "text": "AS AS AS"}', "A♠ appears 3 times"),
        (b'{"op": "parse", "text": "AS", "text": "KS"}', '"text" more than once'),
        (b'{"op": "parse", "text": "AS", "id": NaN}', "NaN"),
        (b'{"op": "parse", "text": "AS", "id": 1e999}', "1e999"),
        (b'{"op": "bids", "hand": "AS"}', "11 too few"),
        (b'{"op": "bids", "hand": "AS", "samples": 1000001}', "samples"),
        (b'{"op": "bids", "hand": "AS", "threads": 0}', "threads"),
        (b"\xff", "not UTF-8"),
        (b"[" * 900 + b"]" * 900, "nested"),
        (b"[" * 9000, "nested"),
        (b"9" * 9000, "too long"),
        (b" " * LONGEST_LINE + b"{}", "longer than the limit"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_is_told_what_is_wrong(line, message):
    assert message in reply_to(line)["error"]


def test_an_error_carries_the_requests_id():
    assert ask("parse", id="mine")["id"] == "mine"


ODD_VALUES = [
    *(
        None,
        True,
        0,
        -1,
        250,
        2.5,
        10**30,
        "",
        " ",
        "N",
        "S",
        "pass",
        "AS",
        "9S 9S",
        "??",
        "hidden",
        "\ud800",
    ),
    *("redeal", "throw in", "moon", "declare out", "dix", "draw", "meld", "meld KS QS with AH", HAND, *GAMES),
    *([], [[]], ["redeal"], ["dix"], {}, {"N": ""}, {"S": HAND}, {"S": "KS QS"}, {"seat": "S", "bid": 250}),
]
RECORD_KEYS = list(engine.record.shape.Record.model_fields)


def damaged(keys, dice, spare_keys):
    keys = copy.deepcopy(keys)
    key = dice.choice(spare_keys if dice.random() < 0.3 or not keys else list(keys))
    value, how = keys.get(key), dice.random()
    if how < 0.25:
        keys.pop(key, None)
    elif how < 0.7 and value and isinstance(value, dict):
        keys[key] = damaged(value, dice, list("NESW"))
    elif how < 0.7 and value and isinstance(value, str | list):
        parts = value.split(" ") if isinstance(value, str) else value
        place = dice.randrange(len(parts))
        odd = dice.choice(parts if isinstance(value, str) else [*parts, *ODD_VALUES])
        parts = dice.choice([parts[:place], [*parts[:place], odd, *parts[place + 1 :]]])
        keys[key] = " ".join(parts) if isinstance(value, str) else parts
    else:
        keys[key] = dice.choice(ODD_VALUES)
    return keys


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_record_gets_a_legal_answer_or_an_error(game, seed):
    dice = random.Random(seed)
    states = course(engine.deal(generated_rules(game, seed), seed), any_action, seed)
    for _ in range(40):
        state = dice.choice(dice.choice([states[:14], states[:14], states, states[-1:]]))
        record = engine.to_record(dice.choice([state, state.view(state.to_act or "S")]))
        for _ in range(dice.randint(1, 3)):
            record = damaged(record, dice, RECORD_KEYS)
        reply = ask("decide" if state.to_act else "score", record=record)
        if "action" in reply:
            assert reply["action"] in engine.from_record(record).legal_actions()
        else:
            assert reply.get("error") or reply["scores"]


def test_a_damaged_request_gets_its_answer_or_an_error():
    dice = random.Random(0)
    requests = [
        ({"op": "parse", "text": HAND}, "cards"),
        ({"op": "meld", "hand": HAND, "trump": "S"}, "total"),
        ({"op": "legal", "hand": HAND, "trick": "KH QH", "trump": "S"}, "cards"),
        ({"op": "bids", "hand": HAND, "samples": 10}, "suits"),
        ({"op": "decide", "record": EXAMPLE_RECORD, "strategy": "random"}, "action"),
    ]
    for request, key in requests * 100:
        keys = damaged(request, dice, ["rules", "seed", "samples", "threads", "id"])
        reply = reply_to(json.dumps(keys).encode())
        assert (key in reply) != ("error" in reply)
