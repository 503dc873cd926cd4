"""Two-handed: melding one trick at a time, the dix, the stock and declaring out."""

import pytest

import engine
from engine import IllegalActionError
from engine.rules.scoring import Ending, standing_after

SOUTH = "9H 9H JH JH QH QH 9C 9C JC JC QC QC"


def won_a_trick(north, turned="TS", **keys):
    """Spades are trump, and North has won the first trick. North draws diamonds, and South kings and tens."""
    stock = "9D KC 9D KC KD TC KD TC"
    record = {"rules": "two-handed", "dealer": "S", "hands": {"N": north, "S": SOUTH}, "turned": turned}
    return win(engine.from_record({**record, "stock": stock, **keys}), "AH")


def win(state, card):
    state = state.apply("draw") if state.phase == "meld" else state
    return state.apply(card).apply(state.hands["S"][0])


RUN = "ATKQJ9.AA.AT.AA"
PINOCHLES = "KQQ.AA.AAJJT.AA"


def test_one_meld_a_trick_and_the_dix_besides():
    state = won_a_trick(RUN).apply("meld KS QS").apply("dix")
    assert (state.meld_of("N"), state.turned, state.hands["N"].count("TS")) == (50, "9S", 2)
    with pytest.raises(IllegalActionError, match="Only one meld"):
        state.apply("meld AS AH AD AC")


def test_a_marriage_grows_into_a_run_but_not_the_reverse():
    assert win(won_a_trick(RUN).apply("meld KS QS"), "AH").apply("meld AS TS KS QS JS").meld_of("N") == 190
    with pytest.raises(IllegalActionError, match="fresh from the hand"):
        win(won_a_trick(RUN).apply("meld AS TS KS QS JS"), "AH").apply("meld KS QS")


def test_a_card_serves_again_in_another_class_only():
    state = win(won_a_trick("KKQ.AA.AAJJT.AA").apply("meld KS QS"), "AH")
    assert state.apply("meld QS JD").meld_of("N") == 80
    with pytest.raises(IllegalActionError, match="another class"):
        state.apply("meld KS QS")


def test_the_second_pinochle():
    first = won_a_trick(PINOCHLES).apply("meld QS JD")
    assert win(first, "AH").apply("meld QS JD").meld_of("N") == 300
    assert win(first, "JD").apply("meld QS JD").meld_of("N") == 80
    assert won_a_trick(PINOCHLES).apply("meld QS QS JD JD").meld_of("N") == 300


def test_other_double_melds_are_not_laid_at_once():
    with pytest.raises(IllegalActionError, match="not a single meld"):
        won_a_trick("KKQQ.AA.AAJT.AA").apply("meld KS KS QS QS")


def test_a_turned_up_dix_is_the_dealers_and_the_second_is_only_shown():
    state = won_a_trick(RUN, turned="9S").apply("dix")
    assert (state.meld_of("S"), state.meld_of("N"), state.face_up("N")) == (10, 10, ("9S",))
    assert "dix" not in state.legal_actions()


def test_the_last_stock_card_is_shown_and_the_loser_takes_the_turned_up_card():
    state = engine.deal("two-handed", 4)
    while state.draws < 11 or state.phase != "meld":
        assert state.phase == "meld" or set(state.hands[state.to_act]) <= set(state.legal_actions())
        state = state.apply(engine.decide(state.view(state.to_act), "random").action)
    winner, loser, after = state.to_act, state.rules.left_of(state.to_act), state.apply("draw")
    assert after.hands[winner] == state.hands[winner].plus([state.stock[-1]])
    assert after.hands[loser] == state.hands[loser].plus([state.turned])
    assert after.view(loser).stock[-1] == state.stock[-1]
    assert not after.face_up(winner) + after.face_up(loser)


@pytest.mark.parametrize(
    ("score", "ending", "winner"), [(986, Ending.DECLARED_OUT, "N"), (985, Ending.DECLARED_SHORT, "S")]
)
def test_declaring_out_wins_even_from_behind_and_loses_if_short(score, ending, winner):
    state = won_a_trick(RUN, scores={"N": score, "S": 1200})
    assert (engine.decide(state.view("N")).action == "declare out") == (winner == "N")
    result = state.apply("declare out").result
    assert (result.ending, standing_after(state.standing, result, state.rules).winner) == (ending, winner)
