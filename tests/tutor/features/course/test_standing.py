import pytest

from engine import make_rules
from engine.rules.ways import WAYS
from tests.support.course import LESSONS
from tutor import coach
from tutor.data import progress
from tutor.data.store import Store
from tutor.features.course.card import principles_card
from tutor.features.course.practice import own_position
from tutor.features.course.standing import Standing, State, standings
from tutor.table.judging import grade_at

RULES = make_rules()


def decide(store, lesson, action, **how):
    view = own_position(LESSONS[lesson].practice, RULES).view
    grade = grade_at(view, action, "mixed")
    theme = coach.explain_grade(view, grade).theme or ""
    progress.record_decision(store, view, grade, theme=theme, source="play", **how)


def met(store, rules=RULES):
    return {each.principle.name: (each.kept, each.met) for each in standings(store, rules) if each.met}


def test_real_decisions_count_for_and_against_their_principles():
    store = Store()
    decide(store, "cash-bare-aces", "AH")
    decide(store, "counter-to-partner", "9D")
    decide(store, "name-the-best-suit", "S", assisted=True)
    assert met(store) == {"cash-bare-aces": (1, 1), "counter-to-partner": (0, 1)}
    assert met(store, make_rules("double-deck")) == {}


def test_a_bad_pass_counts_only_against_the_principle_that_it_broke():
    decide(store := Store(), "send-aces", "TC KC QD JS")
    assert met(store) == {"send-aces": (0, 1)}


def test_a_near_tie_counts_neither_way():
    decide(store := Store(), "defending", "JS")
    assert met(store) == {}


@pytest.mark.parametrize(
    ("kept", "met", "state"),
    [
        (0, 0, "NOT_MET"),
        (4, 4, "NOT_MET"),
        (5, 5, "MASTERED"),
        (18, 20, "MASTERED"),
        (17, 20, "SHAKY"),
        (0, 1, "SHAKY"),
    ],
)
def test_the_three_states(kept, met, state):
    assert Standing(None, None, kept, met).state is State[state]


@pytest.mark.parametrize(
    ("way", "present", "absent"),
    [
        ("partnership", "+ 130|Send trump|Throw in|50 to spare", "Conventions|stock"),
        ("firehouse", "With one bid each", "step at a time|Throw in|Send |Pass back"),
        ("kitty", "+ 110|Keep meld whole", "Send |Pass back"),
        ("three-handed", "Empty a suit", "partner"),
        ("two-handed", "Keep meld chances", "The count|partner|bid"),
        ("club", "+ 18|Aces bid|5 to spare", "Send |Cash bare aces"),
    ],
)
def test_the_card_has_only_what_is_in_force(way, present, absent):
    card = principles_card(WAYS[way].rules).split("<main>")[1]
    assert [each for each in present.split("|") if each not in card] == []
    assert [each for each in absent.split("|") if each in card] == []
