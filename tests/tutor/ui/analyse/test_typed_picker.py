import pytest

from engine import Cards
from tutor.ui.analyse.typed_picker import Grid


@pytest.mark.parametrize("is_redrawn", [False, True])
@pytest.mark.parametrize(
    ("old", "typed", "picked", "is_taken"),
    [
        ("AS KS", "AH KH QH", "AS KS 9C", False),
        ("AS KS", "AS KS QS", "AS KS 9C", False),
        ("AS KS QS JS", "", "AS KS QS", False),
        ("AS KS", "AH KH", "AH KH 9C", True),
        ("AS KS", "AH KH", "AH KH 9C 9D JD", True),
        ("AS KS", "AS", "AS KS", True),
        ("AS", "AH KH QH", "", True),
    ],
)
def test_a_tap_on_the_old_hand_does_not_overwrite_what_was_typed(old, typed, picked, is_taken, is_redrawn):
    grid = Grid()
    for hand in [old, typed][: 1 + is_redrawn]:
        grid.show(Cards(hand))
    assert grid.accepts(Cards(typed), Cards(picked)) is is_taken


def test_quick_taps_count_while_the_box_still_sends_its_old_text():
    grid, typed = Grid(), Cards("AS")
    grid.show(typed)
    for picked in map(Cards, ("AS KS", "AS KS QS", "AS KS QS JS")):
        assert grid.accepts(typed, picked)
        grid.show(picked)


def test_a_hand_that_was_once_tapped_is_guarded_when_it_is_typed_again():
    grid = Grid()
    assert grid.accepts(Cards("AS KS"), Cards("AS KS QS"))
    grid.show(Cards("AH KH QH JH"))
    assert not grid.accepts(Cards("AS KS"), Cards("AH KH QH JH 9C"))
