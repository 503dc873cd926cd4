import re

import pytest

from engine import make_rules
from tests.support.course import LESSONS, offered
from tutor.features.course.exercises import exercises
from tutor.features.course.glossary import TERMS, pieces, taught_in, terms_about, terms_in
from tutor.features.course.whole_hand import PLAY_ON, CoachedHand


def all_that_is_said(exercise, rules):
    yield exercise.say
    if question := exercise.question:
        yield question.turn.prompt
        yield from (choice.label for choice in question.turn.choices)
        yield from (question.judge(answer).text for answer in offered(question))
        return
    hand = CoachedHand.after(rules, exercise.step.deal, [])
    while not hand.is_over:
        scene = hand.scene(0, None, can_undo=False)
        yield from (scene.turn.prompt, *(f"{note.title} {note.text}" for note in scene.notes))
        hand = hand.act(scene.suggested or PLAY_ON)
    yield from hand.scene(0, None, can_undo=False).outcome.reasons


@pytest.mark.parametrize(
    "house",
    [
        {},
        {"scale": "ones"},
        {"must_beat": "never", "pass_cards": 0, "save_meld": "always"},
        {"widow": 4, "one_bid": True},
    ],
)
def test_the_core_path_uses_no_term_before_it_is_taught(house):
    rules, taught, early = make_rules(**house), set(), set()
    for lesson in (each for each in LESSONS.values() if each.path == "core"):
        for exercise in exercises(lesson, rules):
            taught.update(taught_in(exercise.say))
            used = {term for text in all_that_is_said(exercise, rules) for term in terms_in(text)}
            early |= {(lesson.id, exercise.place, term.name) for term in used - taught}
    assert early == set()
    assert len(taught) > 25


def test_each_term_is_found_by_its_own_name():
    for term in TERMS:
        is_player = term.name in ("Standard", "Veteran", "Expert")
        said = {"Set": "go set", "Count": "the count"}.get(
            term.name, term.name if is_player else term.name.lower()
        )
        assert terms_in(said) == [term]


@pytest.mark.parametrize(
    ("sought", "first"), [("", "Around"), ("led", "Lead"), ("aces around", "Around"), ("MARR", "Marriage")]
)
def test_a_word_is_found_in_the_form_that_it_was_heard(sought, first):
    assert terms_about(sought, make_rules())[0].name == first


def test_a_term_carries_its_meaning_once_with_the_tables_figure():
    cut = pieces("A run? A *run* is a <b>run</b>.", make_rules(scale="ones"))
    assert "".join(piece.text for piece in cut) == "A run? A run is a <b>run</b>."
    [term] = [piece for piece in cut if piece.meaning]
    assert term.is_new and term.meaning.endswith("Worth 15.")


@pytest.mark.parametrize(
    ("house", "absent"),
    [
        ({"base": "double-deck"}, "dix|nine|widow|stock|moon"),
        ({"base": "two-handed"}, "bid|partner|widow"),
        ({"pass_cards": 0, "set_scores": "nothing", "throw_in": False}, "hand cards|taken off|throw"),
    ],
)
def test_the_glossary_lists_nothing_that_is_not_in_force(house, absent):
    rules = make_rules(house)
    entries = " ".join(f"{term.name} {term.explained(rules)}" for term in terms_about("", rules))
    assert len(entries) > 1000 and not re.search(absent, entries, re.IGNORECASE)


def test_a_word_that_is_not_in_force_can_still_be_looked_up():
    rules = make_rules("double-deck")
    assert terms_about("dix", rules)[0].explained(rules).endswith("not used at this table.")
