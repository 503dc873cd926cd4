import pickle
from dataclasses import fields
from pathlib import Path

import pytest

from engine import Rules, RulesError, make_rules
from engine.rules.games import PRESETS
from engine.rules.house_rules import ContradictionError, rules_from_toml, rules_to_toml

FORMAT_1 = (Path(__file__).parent / "fixtures" / "rules_format_1.toml").read_text()
HOUSE = make_rules(
    trick_points="classic",
    min_bid=200,
    target=1200,
    all_pass="redeal",
    throw_in=False,
    meld_values={"pinochle": [150, 300]},
)


def test_a_format_1_file_reads_and_is_written_back_unchanged():
    assert rules_from_toml(FORMAT_1) == HOUSE
    assert rules_to_toml(HOUSE) == FORMAT_1


@pytest.mark.parametrize("base", PRESETS)
@pytest.mark.parametrize("scale", ["tens", "ones"])
def test_every_game_round_trips_on_either_scale(base, scale):
    rules = make_rules(base, scale=scale, target=777, meld_values={"aces": 11})
    assert rules_from_toml(rules_to_toml(rules)) == rules


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + FORMAT_1.replace("\n", "\r\n"),
        FORMAT_1.upper(),
        f"```toml\n{FORMAT_1}```\n",
        FORMAT_1.replace(" ", "\u00a0"),
        FORMAT_1.replace('"classic"', "“classic”"),
        FORMAT_1.replace("partnership", "ｐａｒｔｎｅｒｓｈｉｐ"),
        FORMAT_1.replace("1200", '"1200"').replace("150", '"150"').replace("false", '"false"'),
    ],
    ids=["notepad", "capitals", "fenced", "hard spaces", "curly quotes", "wide letters", "quoted figures"],
)
def test_a_file_that_was_passed_around_means_the_same(text):
    assert rules_from_toml(text) == HOUSE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("target = 1,500\nmoon = 0", 'Look at "target = 1,500"'),
        ("scale = ones", 'Look at "scale = ones"'),
        ('scale = "ones', "not valid TOML"),
        ("minbid = 200", 'Did you mean "min_bid"'),
        ('base = "two handed"', 'Did you mean "two-handed"'),
        ("target = 1.500", "valid integer"),
        ("pass_cards = 5", "less than or equal to 4"),
        ("format = 2\nkitty = 4", "in format 2"),
        ("[meld_values]\ntarget = 1000", "put it above"),
        ("[meld_values]\npinocle = 50", 'Did you mean "pinochle"'),
        ("[meld_values]\naces = 50\naces_around = 60", "aces_around twice"),
        ("[meld_values]\nrun = []", "one to four whole numbers"),
    ],
)
def test_a_bad_file_is_told_its_fault(text, message):
    with pytest.raises(RulesError, match=message):
        rules_from_toml(text)


@pytest.mark.parametrize(
    ("base", "house", "key", "reason"),
    [
        ("partnership", {"scale": "ones", "trick_points": "fives"}, "trick_points", "brings counters"),
        ("two-handed", {"min_bid": 300}, "min_bid", "no bidding"),
        ("two-handed", {"both_out": "bidder"}, "both_out", "no bidder"),
        ("two-handed", {"run_extras": True}, "run_extras", "laid singly"),
        ("three-handed", {"pass_cards": 3}, "pass_cards", "nobody has a partner"),
        ("double-deck", {"redeal_nines": 5}, "redeal_nines", "no nines"),
        ("double-deck", {"min_bid": 501}, "min_bid", "limit is 500"),
        ("partnership", {"all_pass": "dealer-stuck-under", "min_bid": 10}, "all_pass", "bidding nothing"),
        ("partnership", {"min_trick_points": 260}, "min_trick_points", "worth 250"),
        (
            "partnership",
            {"meld_values": {"pinochle": 400}},
            "meld_values.pinochle",
            "more than the one before",
        ),
        (
            "partnership",
            {"meld_values": {"run": [150, 900]}, "double_bonus": False},
            "meld_values.run",
            "twice",
        ),
    ],
)
def test_a_contradiction_names_its_key_and_reason(base, house, key, reason):
    with pytest.raises(ContradictionError, match=reason) as refusal:
        make_rules(base, **house)
    assert refusal.value.key == key
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


def test_a_double_that_two_handed_never_scores_contradicts_nothing():
    assert make_rules("two-handed", meld_values={"run": 2000}).meld_figures("run")[0] == 2000


def test_the_manual_lists_every_key_and_shows_the_fixture():
    manual = (Path(__file__).parents[3] / "docs/players/rules.md").read_text()
    assert [key.name for key in fields(Rules) if f"| `{key.name}` |" not in manual] == []
    assert FORMAT_1 in manual
