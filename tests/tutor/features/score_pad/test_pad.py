import pytest

from engine import make_rules
from tutor.data.store import Store
from tutor.features.score_pad.controller import PadController
from tutor.features.score_pad.entry import Entry, EntryError
from tutor.features.score_pad.pad import Pad
from tutor.ui.score_pad.sheet import game_chart, hands_html, totals_html


def made(ns_meld=150, ew_meld=0):
    return Entry(side="NS", bid=250, melds={"NS": ns_meld, "EW": ew_meld}, trick_points={"NS": 150})


TWO_HANDS = Pad(make_rules(target=1000)).with_hand(made()).with_hand(made())


def test_the_bidders_go_out_first_and_the_pad_says_so():
    pad = TWO_HANDS.named({"NS": "We", "EW": "They"}).with_hand(made(250, 900))
    assert pad.standing.scores == {"NS": 1000, "EW": 1200}
    assert pad.explain_game().endswith("The bidder goes out first, so We win.")
    with pytest.raises(EntryError, match="game is over"):
        pad.with_hand(made())


def test_a_correction_that_ends_the_game_keeps_the_later_hands_uncounted():
    early = TWO_HANDS.corrected(1, made(1000))
    assert ([line.counts for line in early.lines], early.standing.scores["NS"]) == ([True, False], 1150)
    assert "not counted" in hands_html(early)
    assert early.corrected(1, made()) == TWO_HANDS


def test_removing_a_hand_recomputes_the_rest():
    assert TWO_HANDS.without_hand(1).standing.scores == {"NS": 300, "EW": 100}


def test_a_name_may_be_another_sides_seat_but_not_its_name():
    swapped = TWO_HANDS.named({"NS": "East–West", "EW": "North–South"})
    assert swapped.with_names("North–South set East–West") == "East–West set North–South"
    with pytest.raises(EntryError, match="different name"):
        TWO_HANDS.named({"NS": "us", "EW": "Us"})


def test_names_stay_text():
    pad = TWO_HANDS.named({"NS": "<i>We"})
    line = game_chart(pad).data[0]
    assert (line.name, line.y) == ("&lt;i&gt;We", (0, 300, 600))
    assert "<i>" not in totals_html(pad) + hands_html(pad)


def test_undoing_a_removal_leaves_the_hand_in_play():
    controller = PadController(Store())
    controller.change(TWO_HANDS, "")
    controller.change(controller.pad.without_hand(1), "")
    controller.note(Entry(bid=300))
    controller.undo()
    assert (controller.pad.hands, controller.pad.draft.bid) == (TWO_HANDS.hands, 300)


def test_a_stale_tab_cannot_undo_over_another_tabs_hand():
    stale, other = PadController(Store()), PadController(Store())
    stale.refresh()
    stale.change(TWO_HANDS, "")
    other.refresh()
    other.change(other.pad.with_hand(made()), "")
    stale.undo()
    stale.refresh()
    assert (len(stale.pad.hands), "another tab" in stale.trouble) == (3, True)
