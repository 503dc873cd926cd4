import pytest

from engine import Cards, PinochleError, make_rules, parse
from engine.basics.frozen import FrozenDict
from engine.rules.scoring import Standing, Tally
from tutor.features.analyse.position import rulings
from tutor.report.content import Note

RULES = make_rules()


def words(section):
    return " ".join(block for block in section.blocks if isinstance(block, str))


def test_a_failure_to_beat_names_the_house_rules_that_allow_it():
    ruling = rulings.play_ruling(Cards("AH 9H"), ("KH",), "9H", "S", RULES)
    assert ruling.title == "The 9♥ was not legal" and "had to be the A♥" in words(ruling)
    assert words(ruling).count("the 9♥ is legal") == 2


def test_no_house_rule_excuses_a_failure_to_trump():
    ruling = rulings.play_ruling(Cards("QS 9S AD"), ("KH", "AS"), "AD", "S", RULES)
    assert "must play a trump" in words(ruling) and ruling.blocks[-1] == Note(
        "No common house rule changes this."
    )


@pytest.mark.parametrize(
    ("game", "cards", "title", "elsewhere"),
    [
        ("partnership", ".ATKKQJ..", "Worth 150", "it is worth 190"),
        ("three-handed", "QQ..JJ.", "Worth 300", "it is worth 80"),
        ("double-deck", "QQ..JJ.", "Worth 30", "it is worth 8"),
        ("two-handed", "9.ATKQJ..", "Worth 190", "best order"),
    ],
)
def test_a_meld_is_counted_here_and_under_other_rules(game, cards, title, elsewhere):
    ruling = rulings.meld_ruling(parse(cards), "H", make_rules(game))
    assert ruling.title.startswith(title + " ") and elsewhere in words(ruling)


def test_the_bidder_goes_out_first_unless_the_higher_score_wins():
    before = Standing(FrozenDict({"NS": 1250, "EW": 1480}), 1500)
    tallies = {"NS": Tally(120, 150, 7), "EW": Tally(60, 100, 5)}
    ruling = rulings.totals_ruling(before, tallies, RULES, "NS", 250)
    assert ruling.title == "North–South went out" and "The bidder goes out first" in words(ruling)
    assert (
        "higher score wins when both go out, the score is North–South 1520 and East–West 1640, "
        "and the game goes to East–West" in words(ruling)
    )
    with pytest.raises(PinochleError, match="come to 260"):
        rulings.totals_ruling(before, tallies | {"EW": Tally(60, 110, 5)}, RULES, "NS", 250)
