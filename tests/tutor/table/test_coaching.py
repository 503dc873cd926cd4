import engine
from engine.analysis.grades import is_forced
from engine.analysis.judgement import judge
from engine.basics.cards import label
from engine.play.equals import equal_cards
from tests.tutor.table.games import first
from tutor.table.coaching import comment_on, graded_note
from tutor.table.hints import advice_at
from tutor.table.judging import grade_at
from tutor.table.scenes import scene_of

RECORD = {"dealer": "W", "hands": {"S": "AJ9.KQ9.T9.ATJ9"}, "auction": [300, *["pass"] * 3], "trump": "H"}
VIEW = engine.from_record(RECORD).view("S")
STANDARDS = engine.decide(VIEW).action


def test_the_instant_comment_praises_only_the_coachs_move_and_blames_none():
    judgement = judge(VIEW, "veteran")
    assert comment_on(VIEW, judgement.move, judgement).tone == "agrees"
    assert comment_on(VIEW, STANDARDS, judgement).tone == "waiting"
    assert comment_on(VIEW, judgement.move, None).tone == "waiting"


def test_a_note_names_one_better_move_and_folds_away_what_other_players_would_do():
    note = graded_note(VIEW, grade_at(VIEW, STANDARDS, "veteran"))
    assert note.text.startswith("Better:") and "Standard" not in note.text
    assert any(detail.startswith("Standard would") for detail in note.details)


def test_a_reason_under_the_moves_name_does_not_begin_with_it_again():
    table = first(lambda each: each.is_deciding and each.view.trick.cards and not is_forced(each.view))
    advice = advice_at(table.view, table.policy)
    assert advice.reason.startswith(advice.headline[:-1])
    hint = scene_of(table.with_hint().with_hint()).notes[0]
    comment = graded_note(table.view, grade_at(table.view, advice.action, table.policy))
    assert hint.title == advice.headline and hint.text in comment.text
    assert advice.headline[:-1] not in hint.text + comment.text


def test_a_note_on_an_equal_card_names_the_one_that_was_played():
    def equal_to_the_coachs(table):
        view = table.view
        cards = view.legal_actions() if table.is_deciding and len(view.tricks) > 7 else ()
        if not cards or is_forced(view):
            return None
        move = judge(view, "veteran").move
        return next((card for card in cards if card != move and equal_cards(view, card, move)), None)

    table = first(equal_to_the_coachs)
    card = equal_to_the_coachs(table)
    assert graded_note(table.view, grade_at(table.view, card, "veteran")).text.startswith(
        f"Your {label(card)} and"
    )
