import random

import pytest

from engine import make_rules
from engine.play.dealer import deal
from engine.rules.games import PRESETS
from engine.rules.scoring import Ending, opening_standing
from tutor.features.score_pad.entry import Course, Entry, EntryError
from tutor.features.score_pad.pad import Pad
from tutor.features.score_pad.reckoning import score_entry, trick_questions

USUAL = PRESETS["partnership"]
COURSE_OF = {
    Ending.THROWN_IN: Course.THROWN_IN,
    Ending.NO_MARRIAGE: Course.NO_MARRIAGE,
    Ending.MOON_MADE: Course.MOON,
    Ending.MOON_LOST: Course.MOON,
    Ending.DECLARED_OUT: Course.DECLARED_OUT,
    Ending.DECLARED_SHORT: Course.DECLARED_OUT,
}


def hand(ns_points=150, **figures):
    usual = {"side": "NS", "bid": 300, "melds": {"NS": 150, "EW": 140}, "trick_points": {"NS": ns_points}}
    return Entry(**{**usual, **figures})


def score(entry, rules=USUAL):
    result = score_entry(entry, rules, opening_standing(rules))
    return result.ending, *result.scores.values()


def random_result(rules, number):
    state, chance = deal(rules, number), random.Random(number)
    while not state.result:
        actions = state.legal_actions()
        # Low bids and few announcements, so that most hands are played.
        state = state.apply(chance.choice(actions[:2] if chance.random() < 0.9 else actions[:12]))
    return state.result


@pytest.mark.parametrize(
    "rules",
    [
        *PRESETS.values(),
        make_rules(min_bid=100, trick_points="fives", save_meld="trick", moon=500, last_trick=0),
        make_rules("three-handed", min_bid=50, trick_points="classic", moon=300),
        make_rules("three-handed", scale="ones", min_bid=5, save_meld="trick"),
        make_rules("two-handed", scale="ones", save_meld="points"),
    ],
    ids=repr,
)
def test_the_pad_accepts_every_real_hand_and_scores_it_as_the_table_did(rules):
    for number in range(25):
        result = random_result(rules, number)
        tallies = result.tallies.items()
        entry = Entry(
            course=COURSE_OF.get(result.ending, Course.PLAYED),
            side=result.side,
            bid=result.bid,
            melds={side: tally.meld for side, tally in tallies},
            trick_points={side: tally.trick_points for side, tally in tallies},
            won_a_trick={side: tally.tricks > 0 for side, tally in tallies},
        )
        assert score(entry, rules) == (result.ending, *result.scores.values())


@pytest.mark.parametrize(
    ("entry", "scored"),
    [
        (hand(150), (Ending.MADE, 300, 240)),
        (hand(140), (Ending.SET, -300, 250)),
        (hand(250), (Ending.MADE, 400, 0)),
        (hand(course=Course.THROWN_IN, trick_points={}), (Ending.THROWN_IN, -300, 140)),
        (hand(bid=410, trick_points={}), (Ending.OUT_OF_REACH, -410, 140)),
    ],
)
def test_partnership_hands(entry, scored):
    assert score(entry) == scored


def test_double_deck_bidders_without_meld_or_marriage_are_set_unplayed():
    entry, rules = Entry(side="EW", bid=50, melds={"NS": 24, "EW": 18}), PRESETS["double-deck"]
    assert score(entry, rules) == (Ending.SHORT_OF_MELD, 24, -50)
    assert score(Entry(course=Course.NO_MARRIAGE, side="EW", bid=50), rules) == (Ending.NO_MARRIAGE, 0, -50)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        (Entry(), "who won the bid"),
        (hand(bid=None), "Enter the bid"),
        (hand(bid=25), "lowest is 250"),
        (hand(bid=305), "300 or 310"),
        (hand(melds={"EW": 20}), "Enter the meld of North–South"),
        (hand(melds={"NS": 15}), "multiples of 10"),
        (hand(trick_points={}), "Enter the trick points"),
        (
            hand(trick_points={"NS": 140, "EW": 100}),
            "10 too few: a hand has 250. Was the 10 for the last trick counted",
        ),
        (hand(260), "10 too many"),
        (hand(145), "multiples of 10"),
        (hand(course=Course.MOON), "no .moon."),
    ],
)
def test_what_is_missing_or_impossible_is_named(entry, message):
    with pytest.raises(EntryError, match=message):
        score(entry)


def test_a_bid_between_two_steps_is_offered_both():
    with pytest.raises(EntryError, match="60 or 65"):
        score(hand(bid=62), PRESETS["double-deck"])


def test_classic_cards_cannot_make_one_point():
    with pytest.raises(EntryError, match="No tricks can give 249 and 1"):
        score(hand(249), make_rules(trick_points="classic"))


def test_the_dealer_may_be_stuck_under_the_lowest_bid():
    assert score(hand(bid=240), make_rules(all_pass="dealer-stuck-under"))[0] is Ending.MADE


def test_tricks_are_asked_about_only_when_the_score_depends_on_them():
    by_trick = make_rules(save_meld="trick")
    assert trick_questions(hand(250), USUAL) == []
    assert trick_questions(hand(240), by_trick) == []
    assert trick_questions(hand(250, melds={"NS": 150}), by_trick) == []
    assert trick_questions(hand(250), by_trick) == ["EW"]
    with pytest.raises(EntryError, match="whether East–West won a trick"):
        score(hand(250), by_trick)
    assert score(hand(250, won_a_trick={"EW": True}), by_trick) == (Ending.MADE, 400, 140)
    assert score(hand(250, won_a_trick={"EW": False}), by_trick) == (Ending.MADE, 400, 0)


def test_the_moon_needs_every_trick_and_not_just_every_point():
    rules = make_rules(moon=500)
    assert score(hand(250, course=Course.MOON, won_a_trick={"EW": False}), rules) == (
        Ending.MOON_MADE,
        500,
        0,
    )
    assert score(hand(250, course=Course.MOON, won_a_trick={"EW": True}), rules) == (
        Ending.MOON_LOST,
        -500,
        0,
    )
    assert score(hand(240, course=Course.MOON), rules) == (Ending.MOON_LOST, -500, 150)


def test_buried_points_alone_do_not_save_the_bidders_meld():
    entry = Entry(side="S", bid=250, melds={"S": 300}, trick_points={"S": 20, "E": 100})
    assert trick_questions(entry, PRESETS["three-handed"]) == ["S"]
    no_trick = entry.model_copy(update={"won_a_trick": {"S": False}})
    assert score(no_trick, PRESETS["three-handed"]) == (Ending.SET, 100, -250, 130)


def test_declaring_out_counts_the_points_so_far():
    entry = Entry(course=Course.DECLARED_OUT, side="S", melds={"S": 150}, trick_points={"N": 31, "S": 50})
    assert score(entry, make_rules("two-handed", target=200)) == (Ending.DECLARED_OUT, 31, 200)
    assert score(entry, make_rules("two-handed", target=201))[0] is Ending.DECLARED_SHORT


@pytest.mark.parametrize(
    ("house", "entry", "said"),
    [
        ({"set_scores": "nothing"}, hand(140), "set and scores 0."),
        ({"set_scores": "to-defenders"}, hand(140), "= 250. The set adds the bid of 300, which makes 550."),
        ({"unplayed_bonus": 250}, hand(course=Course.THROWN_IN), "a bonus of 250, which makes 390."),
        (
            {"trump_needs_marriage": True, "no_marriage_meld": True},
            hand(course=Course.NO_MARRIAGE),
            "East–West: 140 for the meld that needs no trump.",
        ),
        ({"base": "two-handed", "round_tricks": True}, Entry(trick_points={"N": 127}), "rounded to 130"),
        ({"deals": 4}, hand(), "3 deals to go, of 4."),
        ({"lose_at": -300}, hand(140), "falls to −300 loses the game, so East–West win."),
        ({"moon": 500, "moon_wins": True}, hand(course=Course.MOON), "Missing the moon loses the game"),
    ],
)
def test_the_pad_says_what_a_familys_rule_did(house, entry, said):
    pad = Pad(make_rules(house)).with_hand(entry)
    assert said in " ".join([*pad.explain_hand(pad.lines[0]), pad.explain_game()])
